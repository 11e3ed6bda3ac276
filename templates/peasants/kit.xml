{% extends "shared/cover-frame.xml" %}
{% import "peasants/large.xml" as large with context %}
{% import "peasants/pages.xml" as pages with context %}

{% set cards, blank_sheets = count_pieces("deck", "peasant"), count_pieces("sheet", "blank") %}
{% set has_rules_cards = count_pieces("reference", "rules") %}
{% set mob_mark = standing("mob.per_player." ~ difficulty) %}
{% set of_each = {1: "one", 2: "two", 3: "three", 4: "four"}[value("rolls.extra_dice") + 1] ~ mark("rolls.extra_dice") %}

{% set described = {
  "quickstart": {"icon": "goose", "what": "It teaches the game" ~ ("" if printer.large_print else " on one side")},
  "sheet": {"what": "Players who roll their own write here" if newcomers == players else "These hold the peasants who came back"},
  "tables": {"icon": "d6", "name": "Roll a peasant", "what": "Its tables make a peasant with dice", "action": "Pass it around the table"},
  "deck": {"icon": "mob", "name": "Pre-generated peasants", "what": "Here %s %d ready to die" % ("is" if cards == 1 else "are", cards)},
  "reference": {"icon": "crown", "name": "Rules cards" if has_rules_cards else "The Leader’s card", "what": "Players keep these beside them" if has_rules_cards else "It goes to whoever wins the vote"},
  "elder": {"icon": "skull", "name": "The Elder’s sheet", "what": "It has your rules, odds and graveyard", "action": "Keep it to yourself"},
  "rulings": {"name": "Rules and rulings", "what": "It tells the author’s rules from ours", "action": "Settle arguments with it"},
} %}
{% set headings = {
  "print": ("scissors", "To Print"), "bring": ("d20", "To Bring"), "begin": ("torch", "To Begin"),
  "notes": ("feather", "The Story So Far" if kit_kind == "returning" else "Notes"),
} %}

{% block styles %}
{% include "peasants/styles.xml" %}
{% include "peasants/pages.xml" %}
{% include "peasants/large.xml" %}
<style name="cover" gap="4"/>
{% endblock %}
{% block page_style %}{{ "large-page" if printer.large_print else "cover-page cover" }}{% endblock %}

{% block masthead %}
{% set tagline = named_night or "Everything for one night of poor decisions" %}
{% set night %}<b>{{ table_label }}{{ players }} {{ plural(players, "player") }}</b> · {{ difficulty }} · a mob of <b>{{ mob }}{{ mob_mark }}</b> · seed {{ seed }}{{ kit_label }}{% endset %}
{% if printer.large_print %}
<box gap="1" align="center">
  <text style="banner">{{ game.title }}</text>
  <text style="large-subtitle">{{ tagline }}</text>
  {{ picture("village", [26, 72 - 7 * contents | length] | min) }}
  <box gap="0.5" ink="{{ spot }}"><rule weight="1.6"/><rule weight="0.4"/></box>
  <text>{{ night }}</text>
</box>
{% else %}
<box gap="1.5" align="center">
  <text style="cover-title">{{ game.title }}</text>
  <text style="cover-line" height="8" justify="center">{{ tagline }}</text>
  {{ picture("village", [80 if tonight and tonight.picture else 46, 110 - 10 * contents | length + paper.height / zoom.paper - 279] | min) }}
  <box gap="0.5" ink="{{ spot }}"><rule weight="2"/><rule weight="0.4"/></box>
  <text style="lead">{{ night }}</text>
</box>
{% endif %}
{% endblock %}

{% block heading %}{{ pages.heading(icon, words) }}{% endblock %}
{% block above_list %}{{ heading("sack", "What Is Inside") }}{% endblock %}
{% block steps %}{{ super() }}{% if printer.large_print %}<row justify="center"><icon name="mob" height="16" ink="{{ spot }}"/></row>{% endif %}{% endblock %}

{% block to_bring %}
<text>Bring {% if kit_kind == "returning" %}<b>last time’s kit</b>, {% endif %}scissors, pencils, an eraser and dice. A d{{ plain_rule("rolls.die") }} is a die with {{ plain_rule("rolls.die") }} sides.</text>
<text><b>The players</b> need {{ of_each }} d{{ plain_rule("rolls.die") }} and a d{{ plain_rule("armor.die") }}{% if value("stats.die") != value("armor.die") %}, and a d{{ plain_rule("stats.die") }} for their scores{% endif %}.</text>
<text><b>You, the Elder,</b> need {{ of_each }} each of d{{ value("rolls.elder_dice") | join(", d") }}{{ mark("rolls.elder_dice") }}{{ ", and something that threatens the village" if not adventure }}.
  {% set more = dice_named() | reject("in", value("rolls.elder_dice") | list + [value("rolls.die"), value("armor.die"), value("stats.die")]) | list %}
  {% if more %}Also bring {{ some_dice(more) }}.{% endif %}
</text>
{% endblock %}

{% block to_begin %}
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
{% endblock %}

{% block next_week %}
{% if cards and next_week is defined %}<text align="center"><b>Next week,</b> for new peasants, keep this seed and ask for <b>--kit&nbsp;returning --{{ next_week.option }}&nbsp;{{ next_week.number }}</b></text>{% endif %}
{% endblock %}

{% block footer %}
{% set note = none if mob_mark == "*" and side == 1 else pages.house_note %}
{{ large.footer("Cover", note) if printer.large_print else footers.page_footer(note) }}
{% endblock %}
