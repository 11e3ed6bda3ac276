{% extends "shared/cover-frame.xml" %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/large.xml" as large with context %}

{% set described = {
  "adventure": {"icon": "pizza"},
  "quickstart": {"icon": "pigeon", "what": "It teaches the game" ~ ("" if printer.large_print else " on one side")},
  "sheet": {"what": "Each player gets a pigeon"},
  "reference": {"icon": "bolt", "name": "Reference cards", "what": "Each player gets a pair" if count_pieces("reference", "reference") else "Your stunts, to share"},
  "gm": {"icon": "cat", "name": "The GM’s sheet", "what": "It lists monsters and tracks the fight", "action": "Keep it to yourself"},
  "words": {"icon": "bulb", "name": "Short Words", "what": "It shows what not to spell", "action": "Leave it in the middle"},
  "tiles": {"icon": "pretzel", "name": "Letter tiles", "what": "Skip them if you own a set", "action": "Cut into strips, then squares"},
  "figures": {"icon": "rat", "name": "Figures", "what": "Keep the monsters secret until they appear" if contents.get("pigeons-figures", {}).get("is_secret") else "These are stand-up tokens and monster cards", "action": "Cut them out, and fold the tokens"},
  "board": {"icon": "foot", "name": "The board", "what": "Skip it if you own one", "action": "Cut the dashed edges, and tape", "cut": true},
  "rulings": {"name": "Rules and Rulings", "what": "It says which rules are ours", "action": "Settle arguments with it"},
} %}
{% set headings = {"begin": ("pizza", "To begin")} %}

{% block styles %}
{% include "pigeons/styles.xml" %}
{% if printer.large_print %}
<style name="cover-title" size="34" height="14"/>
<style name="cover-banner" bold="yes" size="9.5" pad="1 2"/>
<style name="cover-steps" size="{{ 15 if large.height > 200 else 13.5 }}"/>
{% else %}
<style name="cover" size="{{ 12 if large.height > 340 else 10.5 }}" gap="4" pad="11 16 8 16"/>
<style name="cover-title" size="56" height="22"/>
<style name="cover-banner" bold="yes" size="13" height="7.5" pad="0 3"/>
{% endif %}
{% endblock %}
{% block page_style %}{{ "large-page" if printer.large_print else "page cover" }}{% endblock %}

{% block masthead %}
<box>
  <text style="title cover-title" align="center">{{ game.title }}</text>
  {{ picture("skyline", 42 if not printer.large_print else 26 if large.height > 200 else 16, under=2) }}
  <box fill="{{ spot }}" ink="white" pad="1 0 0 0">
    <rule weight="0.5"/>
    <row style="cover-banner" gap="4" place="center">
      <text grow="1">{{ named_night or "Everything for one night on the sidewalk" }}</text>
      <text>{{ table_label }}{{ players }} {{ plural(players, "player") }}{{ " · %s night" % difficulty if difficulty != "normal" }}{{ kit_label }}</text>
    </row>
  </box>
</box>
{% endblock %}

{% block heading %}{{ parts.sign(icon, words) }}{% endblock %}

{% block steps %}
{% if printer.large_print %}<row justify="spread">{% for icon in ("pigeon-bagel", "pigeon-big-sal", "pigeon-express", "pigeon-professor") %}<icon name="{{ icon }}" height="26"/>{% endfor %}</row>{% endif %}
{{ super() }}
{% endblock %}

{% block to_bring %}
{% set needed = dice_named(but=["gm"]) | reject("eq", value("turn.initiative_die")) | list %}
{# The GM's sheet can roll for tiles. #}
{% set for_tiles = dice_named() | reject("in", needed + [value("turn.initiative_die")]) | list %}
<text>Bring {% if kit_kind == "returning" %}<b>last time’s kit</b>, {% endif %}scissors, tape, pencils, <b>a&nbsp;d{{ plain_rule("turn.initiative_die") }}</b>, {% for sides in needed %}<b>a&nbsp;d{{ sides }}</b>, {% endfor %}and a hat or mug to draw tiles from{% if for_tiles %} (or {{ some_dice(for_tiles) }}){% endif %}.</text>
<text>{% if game.words.name %}The word list is {{ game.words.name }}†.{% else %}For longer words, the game’s dictionary is Merriam-Webster.{% endif %}</text>
{% endblock %}

{% block to_begin %}
<text>Everyone takes a pigeon’s sheet.{% if count_pieces("sheet", "blank") %} A blank one says how to make your own.{% endif %}</text>
{% if adventure %}<text>Then begin with the adventure, on page&nbsp;{{ adventure.first_page }}.</text>
{% else %}<text>Put down monsters and a few tools, draw hands, roll for turn order, and defend that slice.</text>{% endif %}
{% endblock %}

{% block footer %}{{ large.footer("Cover", say.legend) if printer.large_print else footers.page_footer(say.legend) }}{% endblock %}
