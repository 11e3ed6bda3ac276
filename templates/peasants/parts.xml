{# Headings and rules text that several of the peasants' aids share. #}

{% macro masthead(name, subtitle) %}
<box gap="0.5">
  <row gap="4" place="end">
    <box grow="1" gap="0.6" pad="0 0 1 0">
      <text style="title" size="{{ 30 if name | length > 20 else 34 }}">{{ name }}</text>
      <text italic="yes" size="10.5" height="5" justify="center">{{ subtitle }}</text>
    </box>
    <icon name="village" height="20"/>
  </row>
  <rule weight="2" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro heading(icon, words, aside="") %}
<row gap="1.4" place="center" border="0.5" sides="bottom" pad="0 0 0.5 0">
  <icon name="{{ icon }}" height="5" ink="{{ second_spot }}"/>
  <text style="heading">{{ words }}</text>
  <text grow="1" align="right" italic="yes">{{ aside }}</text>
</row>
{% endmacro %}

{% set weapons = {"plain": "Fists, or not deadly", "small": "Small weapon", "big": "Big weapon"} %}

{% macro damage_table() %}
<table columns="* auto auto" gutter="2.2" lines="0.3" gap="0.3" place="baseline">
  <row italic="yes"><text>Damage</text><text align="center">Handy</text><text align="center">Trick</text></row>
  {% for kind, label in weapons.items() %}
  <row>
    <text>{{ label }}</text>
    <text style="number" size="11">{{ damage[kind].plain }}<span style="mark">{{ mark("damage.weapons." ~ kind) }}</span></text>
    <text style="number" size="11">{{ damage[kind].trick }}<span style="mark">{{ mark("damage.weapons." ~ kind, "damage.trick_bonus") }}</span></text>
  </row>
  {% endfor %}
</table>
{% endmacro %}

{# A long range is sampled, to fit a card. #}
{% macro skipped(numbers) %}
{% if numbers and numbers | last - numbers | first >= numbers | length %}<text italic="yes" align="right">This table skips some numbers.</text>{% endif %}
{% endmacro %}

{% macro odds_table(labels=("Advantage", "Plain", "Disadvantage")) %}
<table columns="auto{{ ' *' * pass_odds | length }}" lines="0.3" gap="0.25" align="right">
  <row bold="yes">
    <text align="left" bold="no" italic="yes">Stat{{ mark("rolls.die", "stats.min", "stats.max") }}</text>
    {% for odds in pass_odds %}<text>{{ odds.stat }}</text>{% endfor %}
  </row>
  {% for edge in ("advantage", "plain", "disadvantage") %}
  <row>
    <text align="left">{{ labels[loop.index0] }}</text>
    {% for odds in pass_odds %}<text>{{ odds[edge] }}</text>{% endfor %}
  </row>
  {% endfor %}
</table>
{{ skipped(pass_odds | map(attribute="stat") | list) }}
{% endmacro %}

{% macro armor_values() %}
Light <b>{{ rule("armor.body.light") }}</b>, medium <b>{{ rule("armor.body.medium") }}</b>, heavy <b>{{ rule("armor.body.heavy") }}</b>;
helmet <b>+{{ rule("armor.helmet") }}</b>, shield <b>+{{ rule("armor.shield") }}</b>.
{% endmacro %}

{% macro armor_table() %}
<table columns="auto{{ ' *' * armor_odds | length }}" lines="0.3" gap="0.25" align="right">
  <row bold="yes"><text align="left" bold="no" italic="yes">AV</text>{% for each in armor_odds %}<text>{{ each.av }}</text>{% endfor %}</row>
  <row><text align="left">Saves{{ mark("armor") }}</text>{% for each in armor_odds %}<text>{{ each.saves }}</text>{% endfor %}</row>
</table>
{{ skipped(armor_odds | map(attribute="av") | list) }}
{% endmacro %}
