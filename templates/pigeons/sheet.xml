{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% from "pigeons/art.xml" import drawing %}
{% from "shared/blanks.xml" import blank %}

{% set tile_mm, boxes_in_a_row, blank_boxes, most_boxes = 19, 25, 50, 75 %}

{% macro portrait(who) %}
<box width="40" justify="center">
  {% if who.get("picture") %}<image src="{{ who.picture }}" width="40" height="48" alt="{{ who.name }}"/>
  {% else %}<icon name="{{ drawing(who.get('name', '')) | trim }}" width="40" height="40"/>{% endif %}
</box>
{% endmacro %}

{% macro name(who) %}
<row gap="4" place="end">
  <row grow="1" gap="2" place="end">
    {% if who %}<text style="title name" grow="1" height="12" justify="end">{{ who.name }}</text>
    {% else %}<text style="subhead">Name</text>{{ blank("name", "Name", size=18, height=10) }}{% endif %}
  </row>
  <text style="small" align="right"><b>Turn order</b><br/>Roll a d{{ plain_rule("turn.initiative_die") }}.</text>
  <box width="12" border="0.6" radius="1">{{ blank("initiative", "Roll for turn order", size=14, line=false, height=10, align="center") }}</box>
</row>
{% endmacro %}

{% macro health(who) %}
{% set boxes = who.health if who else blank_boxes %}
<row gap="2.5" place="center">
  <icon name="heart" height="7" ink="{{ spot }}"/>
  <box width="14">
    {% if who %}<text style="figure">{{ who.health }}</text>{% else %}{{ blank("health", "Health", size=14, height=8, align="center") }}{% endif %}
    <text style="small" bold="yes" align="center">Health</text>
  </box>
  <box grow="1" gap="0.8">
    {% if boxes > most_boxes or (who and printer.fillable) %}
    {{ blank("health", "Health left", size=14, height=8) }}
    <text style="small" italic="yes">Write what you have left.{{ " This health is our suggestion." if who.get("health_is_ours") }}</text>
    {% else %}
    {% for line in range(boxes) | batch(boxes_in_a_row) %}
    <row gap="2">{% for five in line | batch(5) %}<row gap="0.5">{% for _ in five %}<tick width="3.6" height="3.6" weight="0.5"/>{% endfor %}</row>{% endfor %}</row>
    {% endfor %}
    <text style="small" italic="yes">{{ "Cross off a box for each point of damage." if who else "Outline as many boxes as your health. Cross them off as you take damage." }}{{ " This health is our suggestion." if who.get("health_is_ours") }}</text>
    {% endif %}
  </box>
</row>
{% endmacro %}

{% macro follows(who, key, label, rate=none) %}
<box grow="1" gap="0.6">
  <box height="13" border="0.6" radius="1">
    {% if who %}<text style="big-figure" height="13" justify="center">{{ who[key] }}<span style="mark">{{ mark(rate) if rate }}</span></text>
    {% else %}{{ blank(key, label, size=20, line=false, height=13, align="center") }}{% endif %}
  </box>
  <text style="small" bold="yes" align="center" leading="1">{{ label }}</text>
  {% if not who %}<text style="small" align="center" leading="1">= score{% if rate and (value(rate) != 1 or mark(rate)) %}&nbsp;×&nbsp;{{ plain_rule(rate) }}{% endif %}</text>{% endif %}
</box>
{% endmacro %}

{% macro stat(who, key, label, icon, share) %}
<box gap="1.2" grow="{{ share }}">
  {{ parts.sign(icon, label) }}
  <row gap="1.6" place="start">
    <box gap="0.6">
      <box width="13" height="13" border="1.4" radius="7">{{ blank(key, label, who.get(key), size=18, line=false, height=13, align="center") }}</box>
      <text style="small" align="center" leading="1">Score</text>
    </box>
    {{ caller() }}
  </row>
</box>
{% endmacro %}

{% macro stats(who) %}
<row gap="3.5">
  {% call stat(who, "grit", "GRIT", "bolt", 20) %}{{ follows(who, "multiplier", "Damage multiplier") }}{% endcall %}
  {% call stat(who, "hustle", "HUSTLE", "foot", 32) %}
  {{ follows(who, "opening_hand", "Tiles to start with", "turn.hand_per_hustle") }}
  {{ follows(who, "move", "Squares to move", "turn.move_per_hustle") }}
  {% endcall %}
  {% call stat(who, "street_smarts", "STREET SMARTS", "bulb", 32) %}
  {{ follows(who, "play", "Most tiles to play", "turn.play_per_street_smarts") }}
  {{ follows(who, "draw", "Tiles to draw", "turn.draw_per_street_smarts") }}
  {% endcall %}
</row>
{% endmacro %}

{% macro side_label(title, words) %}
<box width="29" gap="0.6"><text style="subhead" ink="{{ spot }}">{{ title }}</text><text style="small" leading="1.1">{{ words }}</text></box>
{% endmacro %}

{% macro rack() %}
<row gap="2.5" place="center">
  {{ side_label("Your hand", "Keep your tiles here. You may hold any number.") }}
  <box grow="1" gap="0.7">
    <row justify="spread" pad="0 1">{% for _ in range(7) %}<box width="{{ tile_mm }}" height="{{ tile_mm }}" border="0.4" dash="0.8" radius="1.9"/>{% endfor %}</row>
    <box height="2" radius="1" fill="{{ spot }}"/>
  </box>
</row>
{% endmacro %}

{% macro term(key, label, share, operator="", factor=none) %}
{% if operator %}<text style="number" height="11" justify="center">{{ operator }}</text>{% endif %}
<box grow="{{ share }}" gap="0.6">
  <box height="11" border="{{ 1.6 if key == 'total' else 0.6 }}" radius="1">
    {% if key == "grit" and factor %}<text style="figure" height="11" justify="center">{{ factor }}</text>
    {% else %}{{ blank("worksheet-" ~ key, "Attack: " ~ label, size=14, line=false, height=11, align="center") }}{% endif %}
  </box>
  {% if factor and key != "grit" %}
  <box><text style="subhead" align="center" leading="1.05" ink="{{ spot }}"><span style="operator">×</span>{{ factor }}</text><text style="small" align="center" leading="1">{{ label }}</text></box>
  {% else %}<text style="small" bold="yes" align="center">{{ label }}</text>{% endif %}
</box>
{% endmacro %}

{% macro attack(who) %}
<row gap="2.5" place="start">
  {{ side_label("Your attack", "Skip what does not apply, and round down at the end.") }}
  <row grow="1" gap="0.8" place="start">
    {{ term("tiles", "Tiles played", 19) }}
    <icon name="arrow-right" width="3.5" height="11"/>
    {{ term("sum", "Sum", 12) }}
    {{ term("miss", "if a miss", 13, "×", plain_rule("multipliers.miss")) }}
    {{ term("word", "if a word", 13, "×", plain_rule("multipliers.word")) }}
    {{ term("diagonal", "if diagonal" ~ (", or else ×" ~ plain_rule("multipliers.straight") if mark("multipliers.straight") else ""), 16, "×", plain_rule("multipliers.diagonal")) }}
    {{ term("tool", "if on a tool", 15, "×", plain_rule("multipliers.tool")) }}
    {{ term("grit", "GRIT", 12, "×", who.get("multiplier")) }}
    {{ term("total", "Damage", 16, "=") }}
  </row>
</row>
{% endmacro %}

{% macro new_bird() %}
<text style="small">
  <b>To make a pigeon,</b> we suggest sharing <b>{{ suggested.stat_points }} points</b> among the scores, at least {{ plain_rule("stats.min") }} each{% if mark("stats.max") %} and at most {{ plain_rule("stats.max") }}{% endif %}.
  Health is {{ suggested.base_health }} + {{ suggested.health_per_grit }}&nbsp;×&nbsp;GRIT.
</text>
{% endmacro %}

{% macro sheet(who, filler=false) %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="{{ 'sheet' if who else 'blank' }}" filler="{{ filler }}" gap="1.4" justify="spread">
  <row gap="4">
    {% if who %}{{ portrait(who) }}{% else %}<box width="40" justify="spread">{{ portrait(who) }}{{ new_bird() }}</box>{% endif %}
    <box grow="1" gap="2">{{ name(who) }}{{ health(who) }}{{ stats(who) }}</box>
  </row>
  {{ once(rack) }}
  {{ attack(who) }}
  <box gap="2">
    <row gap="2.5" place="end"><text style="subhead" width="29" ink="{{ spot }}">One-liner</text><text style="small">As you draw, you say:</text>{{ blank("one-liner", "What you say as you draw", who.get("one_liner"), size=12) }}</row>
    {{ footers.page_footer(say.legend) }}
  </box>
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document title="{{ game.title }}: character sheets">
  {% include "pigeons/styles.xml" %}
  {% include "pigeons/page-styles.xml" %}
  <style name="name" size="28" caps="no"/>
  <cut stock="half">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {% for who in ready_sheets %}{{ sheet(who) }}{% endfor %}
    {% if fill_page %}{{ once(blank_sheet, true) }}{% endif %}
  </cut>
</document>
