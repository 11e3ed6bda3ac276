{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/cards.xml" as cards with context %}
{% from "peasants/parts.xml" import portrait with context %}
{% from "shared/parts.xml" import blank %}

{# Notes longer than this get a sheet of their own. #}
{% set short_note = 300 %}
{% set large = printer.large_print %}
{% set portrait_height = 23 if large else 28 %}
{# Large print is enlarged, so its lines and boxes start smaller. #}
{% set line_height, name_height, stat_height = (5, 7.5, 11) if large else (7, 10, 14.5) %}
{# Further hands share the last line. #}
{% set hand_lines = [[value("carrying.hands"), 1] | max, 3] | min %}

{% macro listed(things) %}{% for thing in things %}{{ thing }}{{ "; " if not loop.last }}{% endfor %}{% endmacro %}

{% macro ticked(on, name, tip, size=3.6 if large else 4.2) %}
{% if on %}<text width="{{ size }}" height="{{ size }}" border="0.9" bold="yes" leading="1" align="center" justify="center">X</text>
{% else %}<tick height="{{ size }}" name="{{ name }}" tip="{{ tip }}"/>{% endif %}
{% endmacro %}

{% macro likeness(who) %}
{% set width = portrait_height * 5 / 6 %}
{% if who.get("picture") %}<image src="{{ who.picture }}" width="{{ width }}" height="{{ portrait_height }}" alt="{{ who.name }}"/>
{% elif who %}{{ portrait(face(who), portrait_height) }}
{% else %}<text style="aside" width="{{ width }}" height="{{ portrait_height }}" border="1.1" radius="1.6" pad="0.8" align="center" justify="end">Your face</text>{% endif %}
{% endmacro %}

{# Large print may not shrink, so given words wrap and take the height that they need. #}
{% macro line_for(name, tip, given) %}
{% if large and given %}<text grow="1" style="written">{{ given }}</text>{% else %}{{ blank(name, tip, given, size=10, height=line_height) }}{% endif %}
{% endmacro %}

{% macro described(who, key) %}
<row grow="1" gap="1.5" place="baseline"><text style="label">{{ key }}</text>{{ line_for(key, key | capitalize, who.get(key)) }}</row>
{% endmacro %}

{% macro leader(who) %}
<row gap="1.6" place="center">
  {{ ticked(who.get("leader"), "leader", "Tick while you are the Leader") }}
  <icon name="crown" height="{{ 4 if large else 5 }}" ink="{{ spot }}"/>
  <text grow="1">{% if who.get("leader") %}<b>You are the Leader.</b> Take the Leader’s card.{% else %}Tick this while you are the Leader.{% endif %}</text>
</row>
{% endmacro %}

{% macro identity(who) %}
<row gap="4" border="1.6" sides="bottom" pad="0 0 1.6 0">
  {{ likeness(who) }}
  <box grow="1" justify="spread" pad="0 0 0.6 0">
    <row gap="2" place="baseline"><text style="sheet-title">Name</text>{{ blank("name", "Name", who.get("name"), size=16 if large else 18, height=name_height) }}</row>
    {% if large %}{% for key in ("look", "trait", "occupation") %}<box>{{ described(who, key) }}</box>{% endfor %}
    {% else %}
    <grid columns="2" gutter="4">{{ described(who, "look") }}{{ described(who, "trait") }}</grid>
    <grid columns="2" gutter="4">{{ described(who, "occupation") }}{{ leader(who) }}</grid>
    {% endif %}
  </box>
</row>
{% endmacro %}

{% macro stat(who, key, name, icon, ink=spot) %}
<row gap="2.6" place="center" grow="1">
  <box width="17" height="{{ stat_height }}" border="1.1" radius="1.6">{{ blank(key, name, who.get(key), size=24 if large else 30, line=false, height=stat_height, align="center") }}</box>
  {% set emblem %}<icon name="{{ icon }}" height="4.6" ink="{{ ink }}"/>{% endset %}
  {% set label %}<text style="step" ink="{{ ink }}">{{ name }}</text>{% endset %}
  {% if large %}<box width="15" align="center" gap="0.3"><row justify="center">{{ emblem }}</row>{{ label }}</box><text grow="1">{{ caller() }}</text>
  {% else %}<box grow="1" gap="0.4"><row gap="1.2" place="center">{{ emblem }}{{ label }}</row><text>{{ caller() }}</text></box>{% endif %}
</row>
{% endmacro %}

{% macro stats(who) %}
{% call stat(who, "handy", "Handy", "hand") %}To do something risky, roll this number or less on a&nbsp;{{ cards.die }}. A failure just fails.{% endcall %}
{% call stat(who, "tricky", "Tricky", "fox") %}To try a Trick (a plan, or any action you describe well), roll this or less. A pass earns {{ plain_rule("luck.reward") }} Luck. A failure backfires.{% endcall %}
{% call stat(who, "lucky", "Luck", "clover", second_spot) %}In danger, the Elder rolls, and over your Luck is bad. You may spend {{ plain_rule("luck.extra_action_cost") }} Luck on an extra action.{% endcall %}
<box gap="0.8">
  <text style="aside">Start at the number above. Keep track with a coin or a pencil.{{ mark("luck.cap", "luck.floor") }}</text>
  {{ cards.luck_steps(who.get("lucky"), (6 if large else 8) if luck_track | length <= 16 else 5, 16, "luck") }}
</box>
{% endmacro %}

{% macro hands(who) %}
{% set gear = who.get("gear") or {} %}
{% set held = ([gear.name] if gear else []) + who.get("in_hand", []) %}
<box>
  {% for line in range(hand_lines) %}
  {% set things = held[line:] if loop.last else held[line:line + 1] %}
  {% set name = ("gear", "other-hand", "third-hand")[line] %}
  {% set shared = loop.last and value("carrying.hands") > hand_lines %}
  <row gap="1.5" place="baseline">
    <text style="label">{{ "Other hands" if shared else name | replace("-", " ") | capitalize }}{{ mark("carrying.hands") if loop.last }}</text>
    {% if things | length > 1 %}<text grow="1" style="held" border="0.4" sides="bottom" pad="2 0.6 0.4 0.6">{{ listed(things) }}</text>
    {% else %}{{ line_for(name, "What this hand holds", things[0] if things else none) }}{% endif %}
    <text style="aside">damage</text>
    <row width="9">{{ blank(name ~ "-damage", "Its damage", damage[gear.kind].plain ~ mark("damage.weapons." ~ gear.kind) if gear and loop.first else none, size=12 if large else 14, height=line_height, align="center") }}</row>
  </row>
  {% endfor %}
  <text style="aside" pad="1 0 0 0">
    A deadly weapon does {{ plain_rule("damage.weapons.small") }} damage if small, or {{ plain_rule("damage.weapons.big") }} if big.
    Anything else does {{ plain_rule("damage.weapons.plain") }}. A Trick adds {{ plain_rule("damage.trick_bonus") }}, and the Leader adds {{ plain_rule("damage.leader_bonus") }}.
  </text>
</box>
{% endmacro %}

{% macro container(who) %}
<box style="panel" grow="1" gap="0" pad="1 2 1.2 2" radius="1.6">
  <row gap="1.2" place="center">
    <icon name="sack" height="4.2" ink="{{ spot }}"/><text style="stat-name">Container</text>
    <text style="aside" grow="1" align="right">{{ "You need one to carry these." if who.get("stowed") else "Find one to carry a little more." }}</text>
  </row>
  {% if who.get("stowed") %}<text bold="yes" pad="0.8 0 0 0">{{ listed(who.stowed) }}</text>{% endif %}
  <field grow="1" spacing="{{ line_height }}" weight="0.4" name="container" tip="Your container, and what is in it"/>
</box>
{% endmacro %}

{% macro piece(name, key, worn, sign="") %}
<row gap="1" place="center">
  {{ ticked(worn, "armor-" ~ name, name | capitalize ~ ": tick if worn") }}<text>{{ name | capitalize }} <b>{{ sign }}{{ plain_rule(key) }}</b></text>
</row>
{% endmacro %}

{% macro armor(who, narrow=false) %}
{% set worn = who.get("armor", {}) %}
<box style="panel" pad="1.2 2" radius="1.6">
  <row gap="1.2" place="center">
    <icon name="shield" height="4.2" ink="{{ spot }}"/><text style="stat-name" grow="1">Armor</text>
    {% if who.get("av") %}<text>Your armor is <span style="number">{{ who.av }}</span>{{ mark("armor.body", "armor.helmet", "armor.shield") }}</text>{% endif %}
  </row>
  {% if narrow %}
  <grid columns="3" gap="0.8">
    {% for name in ("light", "medium", "heavy") %}{{ piece(name, "armor.body." ~ name, worn.get("body") == name) }}{% endfor %}
    {% for name in ("helmet", "shield") %}{{ piece(name, "armor." ~ name, worn.get(name), "+") }}{% endfor %}
  </grid>
  {% else %}
  <table columns="auto auto auto *" gutter="2.4" gap="0.8" place="center">
    <row><text style="aside">Tick only one:</text>{% for name in ("light", "medium", "heavy") %}{{ piece(name, "armor.body." ~ name, worn.get("body") == name) }}{% endfor %}</row>
    <row><text style="aside">Then add:</text>{% for name in ("helmet", "shield") %}{{ piece(name, "armor." ~ name, worn.get(name), "+") }}{% endfor %}<space/></row>
  </table>
  {% endif %}
  <text>
    <b>If you are hit,</b> roll your armor or less on a {{ cards.armor_die }} to be saved. Rolling {{ cards.wrecking_roll }} wrecks one piece.
    As a last chance, spend all your Luck ({{ cards.least_luck }}) and pass a Handy or Tricky roll, or die.
  </text>
</box>
{% endmacro %}

{% macro notes(who) %}
{% if who.get("notes") %}
<text><span style="label">Notes</span> {{ who.notes if who.notes | length <= short_note else "They have a sheet of their own." }}</text>
{% elif who %}
<row gap="1.5" place="baseline"><text style="label">Notes</text>{{ line_for("notes", "Notes", none) }}</row>
{% else %}
<text>
  <span style="term">To roll up a peasant,</span> use our method. {{ cards.stat_method() }}
  {% if mark("stats.max") %}Handy and Tricky can be as high as {{ plain_rule("stats.max") }}.{% endif %}
  Then roll or choose a look, a trait, an occupation and one piece of gear.
</text>
{% endif %}
{% endmacro %}

{% macro long_notes(who) %}
<card style="half" name="the notes of {{ who.name }}" kind="notes">
  {{ parts.heading("feather", "Notes", who.name) }}
  <flow grow="{{ 0 if large else 1 }}" columns="{{ 1 if large else 2 }}" gutter="6"><text>{{ who.notes }}</text></flow>
  {% if large %}<box grow="1" pad="0 0 3 0"><field room="12" grow="1" spacing="6" weight="0.4"/></box>{% endif %}
  {{ footers.page_footer(cards.house_rule_note) }}
</card>
{% endmacro %}

{% macro sheet(who, filler=false) %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="{{ 'sheet' if who else 'blank' }}" filler="{{ filler }}" gap="1.3">
  {% if large %}
  {# One side holds it, unless a long list or note runs on to a second. #}
  <flow grow="1" gap="1" leading="1.1">
    {{ identity(who) }}{{ leader(who) }}
    <box gap="0.8" grow="1">{{ stats(who) }}</box>
    {{ hands(who) }}{{ container(who) }}{{ armor(who) }}<box>{{ notes(who) }}</box>
  </flow>
  {% else %}
  {{ identity(who) }}
  <row gap="5" grow="1">
    <box grow="1" gap="1.4" pad="1.5 0 0 0">{{ stats(who) }}</box>
    <box grow="1" gap="1.2">{{ hands(who) }}{{ container(who) }}{{ armor(who) }}</box>
  </row>
  {{ notes(who) }}
  {% endif %}
  {# The name tells whose a second side is. #}
  {{ footers.page_footer([who.get("name") if large, cards.house_rule_note] | select | join(" · ")) }}
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document reader="players" title="{{ game.title }}: character sheets">
  {% include "peasants/styles.xml" %}
  {% include "peasants/cards.xml" %}
  <style name="written" size="10" bold="yes" leading="1" border="0.4" sides="bottom" pad="1 0.6 0.4 0.6"/>
  <style name="sheet-title" font="display" size="20" leading="1" ink="{{ spot }}"/>
  {# A form cannot be turned on its side, so on a big paper it is enlarged instead. #}
  <cut stock="half" zoom="{{ zoom.large * (zoom.paper if printer.fillable else 1) }}">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{{ long_notes(who) if who.notes | length > short_note }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {% if fill_page %}{% for _ in range(3 if paper.is_double else 1) %}{{ once(blank_sheet, true) }}{% endfor %}{% endif %}
  </cut>
</document>
