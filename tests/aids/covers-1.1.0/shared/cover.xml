{# A kit's contents, in the order of its pages. #}
{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit.xml" as kit with context %}

{# In large print, what to do goes under what it is. #}
{% macro narrow_table() %}
<table columns="auto * auto" gutter="3" lines="0.3" gap="0.7" place="center" grow="1">
  <row italic="yes"><space/><text>What it is, and what to do</text><text align="right">PDF pages</text></row>
  {{ caller() }}
</table>
{% endmacro %}

{% macro narrow_part(aid, icon, name, what, action, cut=false) %}
{% set first, last = contents[aid].first_page, contents[aid].last_page %}
<row grow="1">
  <icon name="{{ icon }}" height="6.5" ink="{{ spot }}"/>
  <box>
    <text><b>{{ name }}.</b> {{ what }}.</text>
    <row gap="1.2" place="center">{% if cut %}<icon name="scissors" height="3.4"/>{% endif %}<text grow="1" italic="yes">{{ action }}.</text></row>
  </box>
  <text bold="yes" align="right">{{ first }}{% if last > first %}–{{ last }}{% endif %}</text>
</row>
{% endmacro %}

{# `described` gives an aid its icon, name, what it is, what to do, and whether it is cut. #}
{% macro contents_of(described) %}
{% set table, part = (narrow_table, narrow_part) if printer.large_print else (kit.contents_table, kit.part) %}
{% call table() %}
{% for aid in contents %}
{% set words = described.get(aid, ("feather", aid, "Also in this kit", "See its own pages")) %}
{{ part(aid, *words) }}
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro pieces(aid, kind) %}{{ contents[aid].pieces.get(kind, 0) if aid in contents else 0 }}{% endmacro %}

{# True to size on a page with this zoom. A copy of footers.xml may have rulers that take no scale. #}
{% macro rulers(scale) %}<row justify="center">{{ footers.rulers(scale) if scale > 1 else footers.rulers() }}</row>{% endmacro %}

{# What to do with character sheets, and whether that takes scissors. #}
{% set sheets_across = 2 if paper.is_double and not printer.fillable else 1 %}
{% set sheet_cutting = {
  1: ("Hand them out whole", false), 2: ("Cut each page in half", true), 4: ("Cut each page in four", true),
}[sheets_across * (1 if printer.large_print else 2)] %}

{% set table_label = "Table %d of %d · " % (group, groups) if groups > 1 else "" %}
