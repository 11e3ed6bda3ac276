{# What an adventure hands out: item cards and letters. Nothing here is secret. #}
{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/figures-parts.xml" as figures with context %}
{% import "pigeons/large.xml" as large with context %}

{% macro banner(words) %}
<box fill="{{ spot }}" ink="white" pad="0.7 0 0 0"><rule weight="0.4"/><text style="label" pad="0.7 1.8">{{ words }}</text></box>
{% endmacro %}

{% macro item_card(item) %}
{% call figures.poster("item", item.name, "Lost and found") %}
<text style="poster-name">{{ item.name }}</text>
{% if item.picture or item.text | length < 400 %}{{ figures.portrait(item, item.icon or "sack", 25 if item.text | length < 160 else 14) }}{% endif %}
{% if item.text %}<markdown border="0.6" sides="top" pad="1.4 0 0 0">{{ item.text }}</markdown>{% endif %}
{% endcall %}
{% endmacro %}

{% macro handout(each) %}
{% set length = each.text | length %}
{% set page_number %}Page <page-number/>{% endset %}
<page kind="handout" style="page {{ 'handout' if each.picture or length > 900 else 'handout-short' if length > 250 else 'handout-note' }}" leading="{{ 1.2 if printer.large_print else 1.3 }}" pad="{{ '6 8 5 8' if printer.large_print else '12 20 8 20' }}" gap="{{ 4 / zoom.large }}" zoom="{{ large.scale }}">
  <box gap="1.5"><rule weight="2.2"/><text style="title {{ 'handout-title' if each.title | length < 24 else 'handout-long-title' }}" align="center">{{ each.title }}</text><rule weight="0.6"/></box>
  <flow gap="{{ 4 / zoom.large }}" grow="1">
    {% if each.headline %}<text style="{{ 'splash' if each.headline | length < 40 else 'long-splash' }}">{{ each.headline }}</text>{% endif %}
    {% if each.subhead %}<text style="subhead">{{ each.subhead }}</text>{% endif %}
    {% if each.picture %}<image src="{{ each.picture }}" alt="{{ each.title }}" height="{{ large.height * (0.28 if each.text else 0.65) }}"/>{% endif %}
    {% if each.story | trim %}<markdown>{{ each.story }}</markdown>{% endif %}
  </flow>
  <row justify="center"><icon name="skyline" height="{{ 7 if printer.large_print else 18 }}" ink="{{ spot }}"/></row>
  {{ footers.page_footer(page_number if printer.large_print else "") }}
</page>
{% endmacro %}
