{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/card-parts.xml" as cards with context %}
{% from "shared/blanks.xml" import blank %}

{% macro stat(who, key, icon) %}
<row gap="2.4" place="center" grow="1">
  <box width="19" height="16" border="1.1">{{ blank(key, key | capitalize, who.get(key), size=30, line=false, height=16, align="center") }}</box>
  <box grow="1" gap="0.3">
    <row gap="1.2" place="center"><icon name="{{ icon }}" height="4.6"/><text style="heading">{{ key | capitalize }}</text></row>
    <text size="10">{{ caller() }}</text>
  </box>
</row>
{% endmacro %}

{# Notes longer than this get a sheet of their own. #}
{% set short_note = 300 %}

{% macro ticked(on, size, name, tip) %}
{% if on %}<text width="{{ size }}" height="{{ size }}" border="0.9" bold="yes" leading="1" align="center" justify="center">X</text>
{% else %}<tick height="{{ size }}" name="{{ name }}" tip="{{ tip }}"/>{% endif %}
{% endmacro %}

{% macro armor_ticks(armor) %}
<row justify="spread">
  {% for label, key, sign in cards.pieces %}
  <box gap="0.3" place="center">
    <text align="center">{{ label }}</text>
    <row gap="0.9" place="center" justify="center">
      {{ ticked(armor.get("body") == label | lower or armor.get(label | lower), 4.2, "armor-" ~ label | lower, label ~ ": tick if worn") }}
      <text bold="yes">{{ sign }}{{ rule(key) }}</text>
    </row>
  </box>
  {% endfor %}
</row>
{% endmacro %}

{% macro listed(things) %}{% for thing in things %}{{ thing }}{{ "; " if not loop.last }}{% endfor %}{% endmacro %}

{% macro long_notes(who) %}
<card style="half" name="the notes of {{ who.name }}" kind="notes">
  {{ parts.heading("feather", "Notes", who.name) }}
  <flow grow="1" columns="2" gutter="6"><text>{{ who.notes }}</text></flow>
  {{ footers.page_footer() }}
</card>
{% endmacro %}

{% macro sheet(who, filler=false) %}
{% set gear = who.get("gear") or {} %}
{% set in_hand = who.get("in_hand", []) %}
{% set hands = [[], in_hand] if gear else [in_hand[:1], in_hand[1:]] %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="{{ 'sheet' if who else 'blank' }}" filler="{{ filler }}" justify="spread">
  <box gap="0.5">
    <row gap="3" place="end" pad="0 0 1 0">
      <row grow="1" gap="2" place="baseline"><text style="heading" size="20">Name</text>{{ blank("name", "Name", who.get("name"), size=18, height=10) }}</row>
      {% if who.get("picture") %}<image src="{{ who.picture }}" width="24" height="22" alt="{{ who.name }}"/>{% else %}<icon name="village" height="14"/>{% endif %}
    </row>
    <rule weight="2"/>
    <rule weight="0.4"/>
  </box>
  <grid columns="3" gutter="4">
    {% for key in ("look", "trait", "occupation") %}
    <row gap="1.5" place="baseline"><text style="label">{{ key }}</text>{{ blank(key, key | capitalize, who.get(key), size=10) }}</row>
    {% endfor %}
  </grid>
  <row gap="5" grow="1">
    <box grow="11" gap="1.4">
      {% call stat(who, "handy", "hand") %}<b>A risky action.</b> Roll this or less on a d{{ rule("rolls.die") }}.{% endcall %}
      {% call stat(who, "tricky", "fox") %}<b>A plan.</b> Likewise. Gain {{ rule("luck.reward") }} Luck, or it backfires.{% endcall %}
      {% call stat(who, "lucky", "clover") %}<b>What befalls you.</b> The Elder rolls; over is bad.{% endcall %}
      <box gap="0.8">
        <text><span style="label">Luck{{ mark("luck.cap", "luck.floor") }}</span> <i>Your Lucky rises and falls with it. Spend {{ rule("luck.extra_action_cost") }} to act again.</i></text>
        {{ cards.luck_boxes(who.get("lucky"), 98, 16, "luck") }}
      </box>
      <row style="panel" gap="2" place="center" pad="1.2 2">
        {{ ticked(who.get("leader"), 4.6, "leader", "Tick while you are the Leader") }}
        <icon name="crown" height="5"/>
        <text grow="1"><b>{{ "You are the Leader" if who.get("leader") else "Leader" }}:</b> +{{ rule("damage.leader_bonus") }} damage. Lose {{ rule("leader.death_penalty") }} Luck when another dies.</text>
      </row>
    </box>
    <box grow="9" gap="1.4" justify="spread">
      {% for things in hands %}
      {% set item = gear if loop.first else {} %}
      <row gap="1.5" place="baseline">
        <text style="label">{{ "Gear" if loop.first else cards.other_hand }}</text>
        {% if things %}<text grow="1" size="10" bold="yes" leading="1" border="0.4" sides="bottom" pad="2 0.6 0.4 0.6">{{ listed(things) }}</text>
        {% else %}{{ blank("gear" if loop.first else "other-hand", "What this hand holds", item.get("name"), size=10) }}{% endif %}
        <text italic="yes">damage</text>
        <row width="9">{{ blank("gear-damage" if loop.first else "other-hand-damage", "Its damage", damage[item.kind].plain ~ mark("damage.weapons." ~ item.kind) if item else none, size=14, align="center") }}</row>
      </row>
      {% endfor %}
      <text italic="yes">Fists or not deadly {{ rule("damage.weapons.plain") }}, small {{ rule("damage.weapons.small") }}, big {{ rule("damage.weapons.big") }}; +{{ rule("damage.trick_bonus") }} as a Trick.</text>
      <box style="panel" grow="1" gap="0" pad="1.2 2 2 2">
        <row gap="1.2" place="center"><icon name="sack" height="4.2"/><text style="label">Container</text><text italic="yes" grow="1" align="right">{{ "you need one for these" if who.get("stowed") else "if you find one" }}</text></row>
        {% if who.get("stowed") %}<text bold="yes" pad="0.8 0 0 0">{{ listed(who.stowed) }}</text>{% endif %}
        <field grow="1" spacing="7" weight="0.4" name="container" tip="Your container, and what is in it"/>
      </box>
      <box style="panel" pad="1.2 2">
        <row gap="1.2" place="center"><icon name="shield" height="4.2"/><text style="label">Armor</text>
          {% if who.get("av") %}<text grow="1" align="right">your total: <span style="number">AV {{ who.av }}</span>{{ mark("armor.body", "armor.helmet", "armor.shield") }}</text>
          {% else %}<text italic="yes" grow="1" align="right">add up what you tick</text>{% endif %}
        </row>
        {{ armor_ticks(who.get("armor", {})) }}
        <text>{{ cards.when_hit() }}</text>
      </box>
    </box>
  </row>
  {% if who.get("notes") %}
  <text><span style="label">Notes</span> {{ who.notes if who.notes | length <= short_note else "They have a sheet of their own." }}</text>
  {% elif who %}
  <row gap="1.5" place="baseline"><text style="label">Notes</text>{{ blank("notes", "Notes", size=10) }}</row>
  {% else %}
  <text>
    <b>To roll up a peasant:</b> roll a d{{ rule("stats.die") }} each for Handy, Tricky and Lucky, in order*, and add {{ rule("stats.player_lucky_bonus") }} to Lucky*.
    {% if mark("stats.min", "stats.max") %}Stats run from {{ rule("stats.min") }} to {{ rule("stats.max") }}.{% endif %}
    {% if mark("luck.floor", "luck.cap") %}Lucky stays within {{ rule("luck.floor") }} to {{ rule("luck.cap") }}.{% endif %}
    Pick a look, a trait, an occupation and one piece of gear. Do not get attached.
  </text>
  {% endif %}
  {{ footers.page_footer() }}
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document title="{{ game.title }}: character sheets">
  {% include "peasants/styles.xml" %}
  <cut stock="half">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{{ long_notes(who) if who.notes | length > short_note }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {% if fill_page %}{{ once(blank_sheet, true) }}{% endif %}
  </cut>
</document>
