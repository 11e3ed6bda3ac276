{# What the peasants' cards and character sheet have in common. #}

{# A long track takes two rows. `width` is the least room that it will have. #}
{% macro luck_boxes(start=none, width=55.5, most_across=13, name="") %}
{% set rows = 1 if luck_track | length <= most_across else 2 %}
{% set across = (luck_track | length / rows) | round(0, "ceil") | int %}
{% set tall = [width / across - 0.6, width / (12 if rows == 1 else 15)] | min %}
<grid columns="{{ across }}" gutter="0.4" gap="0.4">
  {% for point in luck_track %}
  {% set outline %}
  <text {% if rows == 1 %}width="{{ tall }}"{% endif %} height="{{ tall }}" align="center" justify="center" leading="1" radius="{{ tall / 2 if rows == 1 else 1 }}" 
    border="{{ 1.7 if point == start else 0.4 }}" bold="{{ point == start }}">{{ point }}</text>
  {% endset %}
  {% if name %}
  <stack {% if rows == 1 %}width="{{ tall }}"{% endif %}>{{ outline }}<tick height="{{ tall }}" weight="0" name="{{ name }}-{{ point }}" tip="Luck is {{ point }}"/></stack>
  {% else %}{{ outline }}{% endif %}
  {% endfor %}
</grid>
{% endmacro %}

{% set pieces = [
  ("Light", "armor.body.light", ""), ("Medium", "armor.body.medium", ""), ("Heavy", "armor.body.heavy", ""),
  ("Helmet", "armor.helmet", "+"), ("Shield", "armor.shield", "+"),
] %}

{% macro armor_ticks(size=3.6, fillable=false) %}
<row justify="spread">
  {% for label, key, sign in pieces %}
  <box gap="0.3" place="center">
    <text align="center">{{ label }}</text>
    <row gap="0.9" place="center" justify="center">
      <tick height="{{ size }}" {% if fillable %}name="armor-{{ label | lower }}" tip="{{ label }}: tick if worn"{% endif %}/>
      <text bold="yes">{{ sign }}{{ rule(key) }}</text>
    </row>
  </box>
  {% endfor %}
</row>
{% endmacro %}

{% set wrecking_roll = rule("armor.wrecked_on") ~ ("+" if value("armor.wrecked_on") < value("armor.die") else "") %}
{% set all_luck = "all Luck" ~ (" (%s or more)" % rule("luck.last_chance_minimum") if mark("luck.last_chance_minimum") else "") %}

{% set other_hand = {1: "Notes", 2: "Other hand"}.get(value("carrying.hands"), "Other hands") ~ mark("carrying.hands") %}

{% macro when_hit() %}
<b>Hit?</b> Roll a d{{ rule("armor.die") }}: your armor total or less saves you; {{ wrecking_roll }}&nbsp;wrecks a piece.
Else* spend {{ all_luck }} on a Handy or Tricky roll, or die.
{% endmacro %}
