{# What both kits' first pages say alike. #}

{% macro contents_table(about) %}
<table columns="auto * 52 auto" gutter="4" lines="0.3" gap="1.3" place="center" grow="1">
  <row italic="yes"><space/><text>What it is</text><text>What to do</text><text align="right">Pages</text></row>
  {% for part in contents %}
  {% set icon, name, what, action, cut = about(part).split("|") | map("trim") %}
  <row grow="1">
    <icon name="{{ icon }}" height="7"/>
    <text><b>{{ name | safe }}</b><br/>{{ what | safe }}</text>
    <row gap="1.6" place="center">{% if cut %}<icon name="scissors" height="4.6"/>{% endif %}<text grow="1">{{ action | safe }}</text></row>
    <text bold="yes" size="12" align="right">{{ part.first_page }}{% if part.last_page > part.first_page %}–{{ part.last_page }}{% endif %}</text>
  </row>
  {% endfor %}
</table>
{% endmacro %}

{% macro how_to_print() %}
<text>
  Print at <b>actual size</b> (100%), never “fit to page”, on {{ sheets }} sheets of {{ paper.name | capitalize }} paper,
  {% if two_sided %}<b>two-sided, flipped on the {{ printer.duplex | replace("-", " ") }}</b>. The blank pages keep each sheet to itself.
  {% else %}<b>one-sided</b>.{% endif %}
  Black ink is all it takes. Check the ruler at the foot of this page before you cut.
</text>
{% endmacro %}
