{# Signs, tiles and rules text that several of the pigeons' aids share. #}

{% macro masthead(name, subtitle) %}
<box>
  <row gap="4" place="end">
    <box grow="1" pad="0 0 1.4 0"><text style="title" height="15" justify="end">{{ name }}</text></box>
    <icon name="skyline" height="19"/>
  </row>
  <box fill="{{ spot }}" ink="white" pad="0.9 0 0 0">
    <rule weight="0.5"/>
    <text bold="yes" size="11" height="6" pad="0 2.5" justify="center">{{ subtitle }}</text>
  </box>
</box>
{% endmacro %}

{% import "shared/signs.xml" as signs with context %}
{% set sign, bullet = signs.sign, signs.bullet %}

{# A tile, `size` mm square. #}
{% macro tile(letter, points, size, note="") %}
<stack width="{{ size }}" height="{{ size }}" border="0.7" radius="{{ size / 10 }}" fill="white">
  <text x="0" width="{{ size * 0.8 }}" height="{{ size * 0.86 }}" bold="yes" size="{{ (size * 1.6) | round(1) }}" leading="1" align="center" justify="center">{{ letter }}</text>
  <text y="{{ size * 0.56 }}" width="{{ size * 0.94 }}" size="{{ [6, (size * 0.86) | round(1)] | max }}" fine="yes" bold="yes" leading="1" align="right" pad="{{ size * 0.08 }} 0 0 0">{{ points }}</text>
  {% if note %}<text y="0.5" width="{{ size * 0.94 }}" size="7" leading="1" align="right">{{ note }}</text>{% endif %}
</stack>
{% endmacro %}

{% macro tile_chart(across, size) %}
<grid columns="{{ across }}" gap="{{ size / 8 }}">
  {% for each in tile_set %}
  <box place="center" gap="0.2">
    {{ tile(each.letter, each.value, size, mark(each.key ~ ".value")) }}
    <text align="center" leading="1.05">({{ each.count }}{{ mark(each.key ~ ".count") }})</text>
  </box>
  {% endfor %}
</grid>
{% endmacro %}

{# A stat, times its rate unless that changes nothing. #}
{% macro times(stat, key) %}{{ stat }}{% if value(key) != 1 or mark(key) %}&nbsp;×&nbsp;{{ rule(key) }}{% endif %}{% endmacro %}

{% set attacks = "once" ~ mark("turn.attacks") if value("turn.attacks") == 1 else "up to %s times" % rule("turn.attacks") %}
{% set blanks = "A blank spoils a word*. " if value("tiles.blank.count") else "" %}
{% set corners = ("corners count" if value("multipliers.adjacent_includes_diagonals") else "not at a corner") ~ standing("multipliers.adjacent_includes_diagonals") %}
{% set reading = ("read either way" if value("multipliers.read_both_ways") else "read outward") ~ standing("multipliers.read_both_ways") %}
{% set stacking = ("each one counts" if value("multipliers.tools_stack") else "only the nearest counts") ~ standing("multipliers.tools_stack") %}

{% macro factor(key, size) %}
<text style="number" size="{{ size }}" align="left">×{{ shown("multipliers." ~ key) }}<span style="mark">{{ mark("multipliers." ~ key) }}</span></text>
{% endmacro %}

{% macro words_in_columns(words, across) %}
<grid columns="{{ across }}" gap="0.2" caps="yes">{% for word in words %}<text>{{ word }}</text>{% endfor %}</grid>
{% endmacro %}
