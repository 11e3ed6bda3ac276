{% import "shared/footers.xml" as footers with context %}
{% import "peasants/large-parts.xml" as large with context %}
{% import "shared/kit.xml" as kit with context %}
{% import "shared/cover.xml" as cover with context %}
{% import "peasants/page-parts.xml" as parts with context %}

{% set adventure = contents.get("peasants-adventure") %}
{% set cards = cover.pieces("peasants-deck", "peasant") | int %}
{% set blank_sheets = cover.pieces("peasants-sheet", "blank") | int %}
{% set mob_mark = standing("mob.per_player." ~ difficulty) %}
{% set of_each = {1: "one", 2: "two", 3: "three", 4: "four"}[value("rolls.extra_dice") + 1] ~ mark("rolls.extra_dice") %}

{% set tagline = title or "Everything for one night of poor decisions" %}
{% set note = none if mob_mark == "*" else parts.house_note %}

{% macro night() %}
<b>{{ cover.table_label }}{{ players }} {{ plural(players, "player") }}</b> · {{ difficulty }} · a mob of <b>{{ mob }}{{ mob_mark }}</b> · seed {{ seed }}
{% endmacro %}

{% macro inside() %}
<box style="section" grow="1">
  {{ parts.heading("sack", "What Is Inside") }}
  {{ cover.contents_of({
    "peasants-adventure": ("torch", "The adventure", "Your pages come first, then the handouts", "Keep it secret from the players"),
    "peasants-quickstart": ("goose", "Quick-start", "It teaches the game" ~ ("" if printer.large_print else " on one side"), "Hand one to each player" ~ (", keep one" if contents.get("peasants-quickstart", {}).get("copies") == seats else "")),
    "peasants-sheet": ("pencil", "Character sheets", "Players who roll their own write here" if newcomers == players else "These hold the peasants who came back") + cover.sheet_cutting,
    "peasants-tables": ("d6", "Roll a peasant", "Its tables make a peasant with dice", "Pass it around the table"),
    "peasants-deck": ("mob", "Pre-generated peasants", "Here %s %d ready to die" % ("is" if cards == 1 else "are", cards), footers.how_to_cut_cards(), true),
    "peasants-reference": ("crown", "Rules cards", "Players keep these beside them", footers.how_to_cut_cards(), true),
    "peasants-elder": ("skull", "The Elder’s sheet", "It has your rules, odds and graveyard", "Keep it to yourself"),
    "peasants-rulings": ("feather", "Rules and rulings", "It tells the author’s rules from ours", "Settle arguments with it"),
  }) }}
</box>
{% endmacro %}

{% macro to_print() %}
<box style="section">{{ parts.heading("scissors", "To Print") }}{{ kit.how_to_print() }}</box>
{% endmacro %}

{% macro to_bring() %}
<box style="section">
  {{ parts.heading("d20", "To Bring") }}
  <text>Bring scissors, pencils, an eraser and dice. A d{{ shown("rolls.die") }} is a die with {{ shown("rolls.die") }} sides.</text>
  <text><b>The players</b> need {{ of_each }} d{{ plain_rule("rolls.die") }} and a d{{ plain_rule("armor.die") }}{% if value("stats.die") != value("armor.die") %}, and a d{{ plain_rule("stats.die") }} for their scores{% endif %}.</text>
  <text><b>You, the Elder,</b> need {{ of_each }} each of d{{ value("rolls.elder_dice") | join(", d") }}{{ mark("rolls.elder_dice") }}{{ ", and something that threatens the village" if not adventure }}.</text>
</box>
{% endmacro %}

{% macro to_begin() %}
<box style="section">
  {{ parts.heading("torch", "To Begin") }}
  <text>
    {% if newcomers < players %}Hand back the filled sheets.{% endif %}
    {% if cards %}
    {% if newcomers %}Deal a card to each {{ "player" if newcomers == players else "player without one" }}.{% endif %}
    {% if cards - newcomers == mob %}The <b>{{ mob }}</b> {{ plural(mob, "card") }}{{ " left" if newcomers }} {{ "is" if mob == 1 else "are" }} the mob: draw one at each death.
    {% else %}Count out <b>{{ mob }}</b> as the mob, and draw one at each death.{% endif %}
    {% if blank_sheets %}Anyone who rolls their own puts their card away.{% endif %}
    {% elif newcomers %}Each new player rolls a peasant.{% endif %}
  </text>
  <text>
    {% if has_leader %}Give the Leader their card.{% else %}Vote for a Leader, who takes that card.{% endif %}
    {% if adventure %}Then begin with the adventure, on page&nbsp;{{ adventure.first_page }}.{% else %}Then say what came out of the woods.{% endif %}
  </text>
</box>
{% endmacro %}

<document title="{{ game.title }}: the night’s kit">
  {% include "peasants/styles.xml" %}
  {% include "peasants/page-styles.xml" %}
  {% if printer.large_print %}
  {% include "peasants/large-styles.xml" %}
  <style name="large-steps" size="12"/>
  <page style="large-page" zoom="{{ large.scale }}">
    <box gap="1" align="center">
      <text style="banner">{{ game.title }}</text>
      <text style="large-subtitle">{{ tagline }}</text>
      <row justify="center"><icon name="village" height="{{ [26, 72 - 7 * contents | length] | min }}"/></row>
      <box gap="0.5" ink="{{ spot }}"><rule weight="1.6"/><rule weight="0.4"/></box>
      <text>{{ night() }}</text>
    </box>
    {{ inside() }}
    {{ large.footer("Cover", note) }}
  </page>
  <page style="large-page" zoom="{{ large.scale }}">
    <box style="large-steps" grow="1" gap="3" justify="spread">
      {{ to_print() }}{{ to_bring() }}{{ to_begin() }}
      <row justify="center"><icon name="mob" height="16" ink="{{ spot }}"/></row>
      {{ cover.rulers(large.scale) }}
    </box>
    {{ large.footer("Cover", parts.house_note) }}
  </page>
  {% else %}
  <page style="cover-page" gap="4" zoom="{{ zoom.paper }}">
    <box gap="1.5" align="center">
      <text style="cover-title">{{ game.title }}</text>
      <text style="cover-line" height="8" justify="center">{{ tagline }}</text>
      <row justify="center"><icon name="village" height="{{ [46, 102 - 9 * contents | length + (20 if paper.height / zoom.paper > 320 else 0)] | min }}"/></row>
      <box gap="0.5" ink="{{ spot }}"><rule weight="2"/><rule weight="0.4"/></box>
      <text style="lead">{{ night() }}</text>
    </box>
    {{ inside() }}
    <grid columns="3" gutter="6">{{ to_print() }}{{ to_bring() }}{{ to_begin() }}</grid>
    <box gap="1.5">{{ cover.rulers(zoom.paper) }}{{ footers.page_footer(note) }}</box>
  </page>
  {% endif %}
</document>
