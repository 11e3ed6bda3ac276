{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit.xml" as kit with context %}
{% import "shared/cover.xml" as cover with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/large.xml" as large with context %}

{% set adventure = contents.get("pigeons-adventure") %}
{% set blank_sheets = cover.pieces("pigeons-sheet", "blank") | int %}

{% macro heading(title_height, skyline_height) %}
<box>
  <text style="title cover-title" align="center" height="{{ title_height }}">{{ game.title }}</text>
  <row justify="center"><icon name="skyline" height="{{ skyline_height }}"/></row>
  <box fill="{{ spot }}" ink="white" pad="1 0 0 0">
    <rule weight="0.5"/>
    <row style="cover-banner" gap="4" place="center">
      <text grow="1">{{ title or "Everything for one night on the sidewalk" }}</text>
      <text>{{ cover.table_label }}{{ players }} {{ plural(players, "player") }}</text>
    </row>
  </box>
</box>
{% endmacro %}

{% macro listing() %}
{{ cover.contents_of({
  "pigeons-adventure": ("pizza", "The adventure", "Your pages come before the handouts", "Keep it secret from the players"),
  "pigeons-quickstart": ("pigeon", "Quick-start", "It teaches the game" ~ ("" if printer.large_print else " on one side"), ("Hand a copy to each player" if printer.large_print else "Hand one to each player") ~ (", keep one" if contents.get("pigeons-quickstart", {}).get("copies") == seats else "")),
  "pigeons-sheet": ("pencil", "Character sheets", "Each player gets a pigeon") + cover.sheet_cutting,
  "pigeons-reference": ("bolt", "Reference cards", "Each player gets a pair", footers.how_to_cut_cards(), true),
  "pigeons-gm": ("cat", "The GM’s sheet", "It lists monsters and tracks the fight", "Keep it to yourself"),
  "pigeons-words": ("bulb", "Short Words", "It shows what not to spell", "Leave it in the middle"),
  "pigeons-tiles": ("pretzel", "Letter tiles", "Skip them if you own a set", "Cut into strips, then squares", true),
  "pigeons-figures": ("rat", "Figures", "These are stand-up tokens and monster cards", "Cut them out, and fold the tokens", true),
  "pigeons-board": ("foot", "The board", "Skip it if you own one", "Cut the dashed edges, and tape", true),
  "pigeons-rulings": ("feather", "Rules and Rulings", "It says which rules are ours", "Settle arguments with it"),
}) }}
{% endmacro %}

{% macro steps() %}
<box style="section">{{ parts.sign("scissors", "To print") }}{{ kit.how_to_print() }}</box>
<box style="section">
  {{ parts.sign("d20", "To bring") }}
  <text>Bring scissors, tape, pencils, a <b>{{ plain_rule("turn.initiative_die") }}-sided die</b>, and a hat or mug to draw tiles from.</text>
  <text>{% if game.words.name %}The word list is {{ game.words.name }}†.{% else %}For longer words, the game’s dictionary is Merriam-Webster.{% endif %}</text>
</box>
<box style="section">
  {{ parts.sign("pizza", "To begin") }}
  <text>Everyone takes a pigeon’s sheet.{% if blank_sheets %} A blank one says how to make your own.{% endif %}</text>
  {% if adventure %}<text>Then begin with the adventure, on page&nbsp;{{ adventure.first_page }}.</text>
  {% else %}<text>Put down monsters and a few tools, draw hands, roll for turn order, and defend that slice.</text>{% endif %}
</box>
{% endmacro %}

<document title="{{ game.title }}: the night’s kit">
  {% include "pigeons/styles.xml" %}
  {% if printer.large_print %}
  {% include "pigeons/page-styles.xml" %}
  <style name="cover-title" size="34"/>
  <style name="cover-banner" bold="yes" size="9.5" pad="1 2"/>
  <style name="cover-steps" size="{{ 15 if large.height > 200 else 13.5 }}"/>
  <page style="large-page" zoom="{{ large.scale }}">
    {{ heading(14, 26 if large.height > 200 else 16) }}
    {{ listing() }}
    {{ large.footer("Cover", say.legend) }}
  </page>
  <page style="large-page cover-steps" zoom="{{ large.scale }}" justify="spread">
    <row justify="spread">{% for icon in ("pigeon-bagel", "pigeon-big-sal", "pigeon-express", "pigeon-professor") %}<icon name="{{ icon }}" height="26"/>{% endfor %}</row>
    {{ steps() }}
    <box gap="1.5">{{ cover.rulers(large.scale) }}{{ large.footer("Cover", say.legend) }}</box>
  </page>
  {% else %}
  <style name="cover" size="{{ 12 if large.height > 340 else 10.5 }}"/>
  <style name="cover-title" size="56"/>
  <style name="cover-banner" bold="yes" size="13" height="7.5" pad="0 3"/>
  <page style="page cover" gap="4" pad="11 16 8 16" zoom="{{ zoom.paper }}">
    {{ heading(22, 42) }}
    {{ listing() }}
    <grid columns="3" gutter="6">{{ steps() }}</grid>
    <box gap="1.5">{{ cover.rulers(zoom.paper) }}{{ footers.page_footer(say.legend) }}</box>
  </page>
  {% endif %}
</document>
