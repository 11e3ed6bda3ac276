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

{% macro sheet(who, filler=false) %}
{% set gear = who.get("gear") or {} %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="sheet" filler="{{ filler }}" justify="spread">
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
        <tick height="4.6" name="leader" tip="Tick while you are the Leader"/>
        <icon name="crown" height="5"/>
        <text grow="1"><b>Leader:</b> +{{ rule("damage.leader_bonus") }} damage. Lose {{ rule("leader.death_penalty") }} Luck when another dies.</text>
      </row>
    </box>
    <box grow="9" gap="1.4" justify="spread">
      {% for hand in range(2) %}
      {% set item = gear if loop.first else {} %}
      <row gap="1.5" place="baseline">
        <text style="label">{{ "Gear" if loop.first else cards.other_hand }}</text>
        {{ blank("gear" if loop.first else "other-hand", "What this hand holds", item.get("name"), size=10) }}
        <text italic="yes">damage</text>
        <row width="9">{{ blank("gear-damage" if loop.first else "other-hand-damage", "Its damage", damage[item.kind].plain ~ mark("damage.weapons." ~ item.kind) if item else none, size=14, align="center") }}</row>
      </row>
      {% endfor %}
      <text italic="yes">Fists or not deadly {{ rule("damage.weapons.plain") }}, small {{ rule("damage.weapons.small") }}, big {{ rule("damage.weapons.big") }}; +{{ rule("damage.trick_bonus") }} as a Trick.</text>
      <box style="panel" grow="1" gap="0" pad="1.2 2 2 2">
        <row gap="1.2" place="center"><icon name="sack" height="4.2"/><text style="label">Container</text><text italic="yes" grow="1" align="right">if you find one</text></row>
        <field grow="1" spacing="7" weight="0.4" name="container" tip="Your container, and what is in it"/>
      </box>
      <box style="panel" pad="1.2 2">
        <row gap="1.2" place="center"><icon name="shield" height="4.2"/><text style="label">Armor</text><text italic="yes" grow="1" align="right">add up what you tick</text></row>
        {{ cards.armor_ticks(4.2, true) }}
        <text>{{ cards.when_hit() }}</text>
      </box>
    </box>
  </row>
  <text>
    <b>To roll up a peasant:</b> roll a d{{ rule("stats.die") }} each for Handy, Tricky and Lucky, in order*, and add {{ rule("stats.player_lucky_bonus") }} to Lucky*.
    {% if mark("stats.min", "stats.max") %}Stats run from {{ rule("stats.min") }} to {{ rule("stats.max") }}.{% endif %}
    {% if mark("luck.floor", "luck.cap") %}Lucky stays within {{ rule("luck.floor") }} to {{ rule("luck.cap") }}.{% endif %}
    Pick a look, a trait, an occupation and one piece of gear. Do not get attached.
  </text>
  {{ footers.page_footer() }}
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document title="{{ game.title }}: character sheets">
  {% include "peasants/styles.xml" %}
  <cut stock="half">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {{ once(blank_sheet, true) }}
  </cut>
</document>
