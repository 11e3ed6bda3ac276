{# Large print: a page that is laid out about 120 mm wide, then enlarged. Include it for its styles. #}
{% import "shared/footers.xml" as footers with context %}
<style name="large-page" pad="6.5 8 5 8" gap="2" size="9" leading="1.2"/>
<style name="large-banner" font="display" size="25" leading="1" ink="{{ spot }}"/>
<style name="large-subtitle" italic="yes" size="10"/>
<style name="side-number" bold="yes" size="9" align="right"/>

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
