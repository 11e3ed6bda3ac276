{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit.xml" as kit with context %}
{% import "shared/cover.xml" as cover with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}

{% set adventure = contents.get("pigeons-adventure") %}
{% set blank_sheets = cover.pieces("pigeons-sheet", "blank") | int %}

<document title="{{ game.title }}: the night’s kit">
  {% include "pigeons/styles.xml" %}
  <page style="page" size="10.5" gap="4" pad="11 16 8 16">
    <box>
      <text style="title" size="56" align="center" height="22">{{ game.title }}</text>
      <row justify="center"><icon name="skyline" height="42"/></row>
      <box fill="{{ spot }}" ink="white" pad="1 0 0 0">
        <rule weight="0.5"/>
        <row bold="yes" size="13" height="7.5" pad="0 3" gap="4" place="center">
          <text grow="1">{{ title or "Everything for one night on the sidewalk" }}</text>
          <text>{{ cover.table_label }}{{ players }} {{ plural(players, "player") }}</text>
        </row>
      </box>
    </box>
    {{ cover.contents_of({
      "pigeons-adventure": ("pizza", "The adventure", "Your pages come before the handouts", "Keep it secret from the players"),
      "pigeons-quickstart": ("pigeon", "Quick-start", "It teaches the game on one side", "Hand one to each player" ~ (", keep one" if contents.get("pigeons-quickstart", {}).get("copies") == seats else "")),
      "pigeons-sheet": ("pencil", "Character sheets", "Each player gets a pigeon", "Cut each page in half", true),
      "pigeons-reference": ("bolt", "Reference cards", "Each player gets a pair", footers.how_to_cut_cards(), true),
      "pigeons-gm": ("cat", "The GM’s sheet", "It lists monsters and tracks the fight", "Keep it to yourself"),
      "pigeons-words": ("bulb", "Short Words", "It shows what not to spell", "Leave it in the middle"),
      "pigeons-tiles": ("pretzel", "Letter tiles", "Skip them if you own a set", "Cut into strips, then squares", true),
      "pigeons-figures": ("rat", "Figures", "These are stand-up tokens and monster cards", "Cut them out, and fold the tokens", true),
      "pigeons-board": ("foot", "The board", "Skip it if you own one", "Cut the dashed edges, and tape", true),
      "pigeons-rulings": ("feather", "Rules and Rulings", "It says which rules are ours", "Settle arguments with it"),
    }) }}
    <grid columns="3" gutter="6">
      <box style="section">{{ parts.sign("scissors", "To print") }}{{ kit.how_to_print() }}</box>
      <box style="section">
        {{ parts.sign("d20", "To bring") }}
        <text>Bring scissors, tape, pencils, a <b>{{ plain_rule("turn.initiative_die") }}-sided die</b>, and a hat or mug to draw tiles from.</text>
        <text>For longer words, the game’s dictionary is Merriam-Webster.</text>
      </box>
      <box style="section">
        {{ parts.sign("pizza", "To begin") }}
        <text>Everyone takes a pigeon’s sheet.{% if blank_sheets %} A blank one says how to make your own.{% endif %}</text>
        {% if adventure %}<text>Then begin with the adventure, on page&nbsp;{{ adventure.first_page }}.</text>
        {% else %}<text>Put down monsters and a few tools, draw hands, roll for turn order, and defend that slice.</text>{% endif %}
      </box>
    </grid>
    <box gap="1.5"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer(say.legend) }}</box>
  </page>
</document>
