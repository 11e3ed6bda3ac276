{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% from "pigeons/parts.xml" import drawing with context %}
{% from "shared/parts.xml" import blank %}

{% set tile_mm, boxes_in_a_row, blank_boxes, most_boxes = 19, 20 if printer.large_print else 25, 50, 75 %}
{# Sheets lie on their sides to share a big paper, but a form cannot, so it is enlarged. #}
{% set scale = zoom.large * (zoom.paper if printer.fillable else 1) %}

{% macro portrait(who, size=40) %}
<box width="{{ size }}" justify="center">
  {% if who.get("picture") %}<image src="{{ who.picture }}" width="{{ size }}" height="{{ size * 1.2 }}" alt="{{ who.name }}"/>
  {% else %}<icon name="{{ drawing(who.get('name', '')) | trim }}" width="{{ size }}" height="{{ size }}"/>{% endif %}
</box>
{% endmacro %}

{% macro turn_order() %}
<text style="small" align="right"><b>Turn order</b><br/>Roll a d{{ plain_rule("turn.initiative_die") }}.</text>
<box width="12" border="0.6" radius="1">{{ blank("initiative", "Roll for turn order", size=14, line=false, height=10, align="center") }}</box>
{% endmacro %}

{% macro name(who) %}
<row gap="4" place="end">
  <row grow="1" gap="2" place="end">
    {% if who %}<text style="title name" grow="1" height="12" justify="end">{{ who.name }}</text>
    {% else %}<text style="subhead">Name</text>{{ blank("name", "Name", size=18, height=10) }}{% endif %}
  </row>
  {% if not printer.large_print %}{{ turn_order() }}{% endif %}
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

{% macro formula(rate) %}= score{% if rate and (value(rate) != 1 or mark(rate)) %}&nbsp;×&nbsp;{{ plain_rule(rate) }}{% endif %}{% endmacro %}

{% macro follows(who, key, label, rate=none) %}
{% if printer.large_print %}
<row gap="1.2" place="center">
  <box width="12" height="10" border="0.6" radius="1">
    {% if who %}<text style="figure" height="10" justify="center">{{ who[key] }}<span style="mark">{{ mark(rate) if rate }}</span></text>
    {% else %}{{ blank(key, label, size=16, line=false, height=10, align="center") }}{% endif %}
  </box>
  <text style="small" grow="1" leading="1" pad="0 {{ 1.5 if who else 0 }} 0 0"><b>{{ label }}</b>{% if not who %}<br/>{{ formula(rate) }}{% endif %}</text>
</row>
{% else %}
<box grow="1" gap="0.6">
  <box height="13" border="0.6" radius="1">
    {% if who %}<text style="big-figure" height="13" justify="center">{{ who[key] }}<span style="mark">{{ mark(rate) if rate }}</span></text>
    {% else %}{{ blank(key, label, size=20, line=false, height=13, align="center") }}{% endif %}
  </box>
  <text style="small" bold="yes" align="center" leading="1">{{ label }}</text>
  {% if not who %}<text style="small" align="center" leading="1">{{ formula(rate) }}</text>{% endif %}
</box>
{% endif %}
{% endmacro %}

{% macro stat(who, key, label, icon, share) %}
{% if printer.large_print %}
<row gap="1.4" place="center" border="0.6" sides="top" pad="1.1 0 0 0">
  <icon name="{{ icon }}" width="5.4" height="5.4" ink="{{ spot }}"/>
  <text style="subhead" width="15" leading="1.05">{{ label }}</text>
  <box width="10" height="10" border="1.2" radius="5">{{ blank(key, label, who.get(key), size=15, line=false, height=10, align="center") }}</box>
  <text style="small" width="9.5">Score</text>
  <grid columns="2" gutter="1" grow="1">{{ caller() }}</grid>
</row>
{% else %}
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
{% endif %}
{% endmacro %}

{% macro stats(who) %}
  {% call stat(who, "grit", "GRIT", "bolt", 20) %}{{ follows(who, "multiplier", "Damage multiplier") }}{% endcall %}
  {% call stat(who, "hustle", "HUSTLE", "foot", 32) %}
  {{ follows(who, "opening_hand", "Tiles to start with", "turn.hand_per_hustle") }}
  {{ follows(who, "move", "Squares to move", "turn.move_per_hustle") }}
  {% endcall %}
  {% call stat(who, "street_smarts", "STREET SMARTS", "bulb", 32) %}
  {{ follows(who, "play", "Most tiles to play", "turn.play_per_street_smarts") }}
  {{ follows(who, "draw", "Tiles to draw", "turn.draw_per_street_smarts") }}
  {% endcall %}
{% endmacro %}

{% macro labeled(title, words, place) %}
{% if printer.large_print %}
<box gap="1" border="0.6" sides="top" pad="1 0 0 0">
  <row gap="2.5" place="baseline"><text style="subhead" ink="{{ spot }}">{{ title }}</text><text style="small" grow="1">{{ words }}</text></row>
  {{ caller() }}
</box>
{% else %}
<row gap="2.5" place="{{ place }}">
  <box width="29" gap="0.6"><text style="subhead" ink="{{ spot }}">{{ title }}</text><text style="small" leading="1.1">{{ words }}</text></box>
  {{ caller() }}
</row>
{% endif %}
{% endmacro %}

{% macro rack() %}
{% call labeled("Your hand", "Keep your tiles here. You may hold any number.", "center") %}
  <box grow="1" gap="0.7">
    <row justify="spread" pad="0 1">{% for _ in range(9 if printer.large_print and scale < 2 else 7) %}<box width="{{ tile_mm / scale }}" height="{{ tile_mm / scale }}" border="0.4" dash="0.8" radius="{{ 1.9 / scale }}"/>{% endfor %}</row>
    <box height="{{ 2 / scale }}" radius="{{ 1 / scale }}" fill="{{ spot }}"/>
  </box>
{% endcall %}
{% endmacro %}

{% macro term(key, label, share, operator="", factor=none) %}
{% set height = 7.5 if printer.large_print else 11 %}
{% if operator %}<text style="number" height="{{ height }}" justify="center">{{ operator }}</text>{% endif %}
<box grow="{{ share }}" gap="0.6">
  <box height="{{ height }}" border="{{ 1.6 if key == 'total' else 0.6 }}" radius="1">
    {% if key == "grit" and factor %}<text style="figure" height="{{ height }}" justify="center">{{ factor }}</text>
    {% else %}{{ blank("worksheet-" ~ key, "Attack: " ~ label, size=14, line=false, height=height, align="center") }}{% endif %}
  </box>
  {% if factor and key != "grit" and printer.large_print %}
  <text style="small" align="center" leading="1"><span style="factor">×{{ factor }}</span> {{ label }}</text>
  {% elif factor and key != "grit" %}
  <box><text style="subhead" align="center" leading="1.05" ink="{{ spot }}"><span style="operator">×</span>{{ factor }}</text><text style="small" align="center" leading="1">{{ label }}</text></box>
  {% else %}<text style="small" bold="yes" align="center">{{ label }}</text>{% endif %}
</box>
{% endmacro %}

{% macro attack(who) %}
{% set first_terms %}
    {{ term("tiles", "Tiles played", 19) }}
    <icon name="arrow-right" width="3.5" height="{{ 7.5 if printer.large_print else 11 }}"/>
    {{ term("sum", "Sum", 12) }}
    {{ term("miss", "if a miss", 13, "×", plain_rule("multipliers.miss")) }}
    {{ term("word", "if a word", 13, "×", plain_rule("multipliers.word")) }}
{% endset %}
{% set last_terms %}
    {{ term("diagonal", "if diagonal" ~ (", or else ×" ~ plain_rule("multipliers.straight") if mark("multipliers.straight") else ""), 16, "×", plain_rule("multipliers.diagonal")) }}
    {{ term("tool", "if on a tool", 15, "×", plain_rule("multipliers.tool")) }}
    {{ term("grit", "GRIT", 12, "×", who.get("multiplier")) }}
    {{ term("total", "Damage", 16, "=") }}
{% endset %}
{% call labeled("Your attack", "Skip what does not apply, and round down at the end.", "start") %}
{% for terms in (first_terms, last_terms) if printer.large_print %}<row gap="0.8" place="start">{{ terms }}</row>
{% else %}<row grow="1" gap="0.8" place="start">{{ first_terms }}{{ last_terms }}</row>{% endfor %}
{% endcall %}
{% endmacro %}

{% macro new_bird() %}
<text style="small">
  <b>To make a pigeon,</b> we suggest sharing <b>{{ suggested.stat_points }} points</b> among the scores, at least {{ plain_rule("stats.min") }} each{% if mark("stats.max") %} and at most {{ plain_rule("stats.max") }}{% endif %}.
  Health is {{ suggested.base_health }} + {{ suggested.health_per_grit }}&nbsp;×&nbsp;GRIT.
</text>
{% endmacro %}

{% macro sheet(who, filler=false) %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="{{ 'sheet' if who else 'blank' }}" filler="{{ filler }}" gap="1.4" justify="spread" {% if printer.large_print %}pad="2.2"{% endif %}>
  {% if printer.large_print %}
  <row gap="3" place="center">
    {{ portrait(who, 22) }}
    <box grow="1" gap="1">{{ name(who) }}<row gap="2" place="center" justify="end">{% if not who %}<box grow="1">{{ new_bird() }}</box>{% endif %}{{ turn_order() }}</row></box>
  </row>
  {{ health(who) }}
  <box gap="1.1">{{ stats(who) }}</box>
  {% else %}
  <row gap="4">
    {% if who %}{{ portrait(who) }}{% else %}<box width="40" justify="spread">{{ portrait(who) }}{{ new_bird() }}</box>{% endif %}
    <box grow="1" gap="2">{{ name(who) }}{{ health(who) }}<row gap="3.5">{{ stats(who) }}</row></box>
  </row>
  {% endif %}
  {{ once(rack) }}
  {{ attack(who) }}
  {% if paper.height / paper.width > 1.6 %}<box room="16" grow="1"><text style="subhead" ink="{{ spot }}">Notes</text><field grow="1" spacing="7" weight="0.4"/></box>{% endif %}
  {% set one_liner = blank("one-liner", "What you say as you draw", who.get("one_liner"), size=10 if printer.large_print else 12, height=5 if printer.large_print and not who.get("one_liner") else 7) %}
  <box gap="2">
    <row gap="2.5" place="end"><text style="subhead" {% if not printer.large_print %}width="29"{% endif %} ink="{{ spot }}">One-liner</text><text style="small">As you draw, you say:</text>{{ one_liner if not printer.large_print }}</row>
    {% if printer.large_print %}<row>{{ one_liner }}</row>{% endif %}
    {{ footers.page_footer(say.legend) }}
  </box>
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document reader="players" title="{{ game.title }}: character sheets">
  {% include "pigeons/styles.xml" %}
  <style name="name" size="{{ 24 if printer.large_print else 28 }}" caps="no"/>
  <style name="factor" bold="yes" size="12" ink="{{ spot }}"/>
  {% if printer.large_print %}<style name="subhead" font="display" size="11" leading="1.15" caps="yes"/><style name="figure" font="display" size="17" leading="1.1" align="center" ink="{{ spot }}"/>{% endif %}
  <cut stock="half" zoom="{{ scale }}">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {% for who in ready_sheets %}{{ sheet(who) }}{% endfor %}
    {% if fill_page %}{{ once(blank_sheet, true) }}{% endif %}
  </cut>
</document>
