{# What the peasants' large-print pages share. It needs large-styles.xml. #}
{% import "shared/footers.xml" as footers with context %}

{# A big paper takes the same layout, and so gets larger type still. #}
{% set scale = zoom.large * zoom.paper %}

{% macro masthead(name, subtitle) %}
<box gap="0.5" keep="yes">
  <row gap="3" place="end">
    <box grow="1" pad="0 0 1 0"><text style="large-banner">{{ name }}</text><text style="large-subtitle">{{ subtitle }}</text></box>
    <icon name="village" height="11"/>
  </row>
  <rule weight="1.6" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro footer(name, note) %}
<box gap="0.4"><text style="side-number">{{ name }}, side <page-number/></text>{{ footers.page_footer(note) }}</box>
{% endmacro %}
