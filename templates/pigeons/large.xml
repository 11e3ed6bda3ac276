{# What the players' pages need in large print, where a side is one narrow column. #}
{% import "shared/footers.xml" as footers with context %}

{# A big paper gets the same sides as a small one, larger still, so that none is half empty. #}
{% set scale = zoom.large * zoom.paper %}
{% set width, height = paper.width / scale, paper.height / scale %}

{% macro masthead(name, subtitle) %}
<box>
  <row gap="2" place="end">
    <text style="title large-title" grow="1" pad="0 0 0.8 0">{{ name }}</text>
    <icon name="skyline" height="11"/>
  </row>
  <box fill="{{ spot }}" ink="white" pad="0.7 0 0 0"><rule weight="0.4"/><text style="small" bold="yes" pad="0.7 2">{{ subtitle }}</text></box>
</box>
{% endmacro %}

{% macro footer(name, note="") %}
<box gap="0.6">
  <rule weight="0.3"/>
  <row gap="3" place="center">
    <text style="large-credit" grow="1">{{ game.title }} · {{ game.site }} · unofficial play aid{% if note %}<br/>{{ note }}{% endif %}</text>
    {{ footers.in_footer() }}
    <text style="small" bold="yes">{{ name }}, page <page-number/></text>
  </row>
</box>
{% endmacro %}
