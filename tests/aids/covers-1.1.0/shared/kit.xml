{# What both kits' first pages say alike. #}

{% macro contents_table() %}
<table columns="auto * 62 auto" gutter="4" lines="0.3" gap="1" place="center" grow="1">
  <row italic="yes"><space/><text>What it is</text><text>What to do</text><text align="right">PDF pages</text></row>
  {{ caller() }}
</table>
{% endmacro %}

{% macro part(aid, icon, name, what, action, cut=false) %}
{% if aid in contents %}
{% set first, last = contents[aid].first_page, contents[aid].last_page %}
<row grow="1">
  <icon name="{{ icon }}" height="7.5" ink="{{ spot }}"/>
  <text><b>{{ name }}</b><br/>{{ what }}</text>
  <row gap="1.6" place="center">{% if cut %}<icon name="scissors" height="4.6"/>{% endif %}<text grow="1">{{ action }}</text></row>
  <text bold="yes" size="12" align="right">{{ first }}{% if last > first %}–{{ last }}{% endif %}</text>
</row>
{% endif %}
{% endmacro %}

{% macro how_to_print() %}
<text>
  Print at <b>actual size</b> (100%), never “fit to page”, on {{ sheets }} sheets of {{ paper.name | capitalize }} paper,
  {% if two_sided %}<b>two-sided, flipped on the {{ printer.duplex | replace("-", " ") }}</b>. The blank pages keep each sheet to itself.
  {% else %}<b>one-sided</b>.{% endif %}
  {{ "Black ink is all it takes." if spot == "black" else "Use a color printer." }} Check the ruler at the foot of this page before you cut.
</text>
{% endmacro %}
