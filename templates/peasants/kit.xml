{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit.xml" as kit with context %}
{% import "shared/cover.xml" as cover with context %}
{% import "peasants/parts.xml" as parts with context %}

{% set adventure = contents.get("peasants-adventure") %}
{% set cards = cover.pieces("peasants-deck", "peasant") | int %}
{% set blank_sheets = cover.pieces("peasants-sheet", "blank") | int %}
{% set of_each = {2: "two", 3: "three", 4: "four"}[value("rolls.extra_dice") + 1] ~ mark("rolls.extra_dice") %}

<document title="{{ game.title }}: the night’s kit">
  {% include "peasants/styles.xml" %}
  <page style="page" size="10.5" gap="5" pad="12 16 8 16">
    <box gap="1.5" align="center">
      <text style="title" size="50">{{ game.title }}</text>
      <text italic="yes" size="15" height="8" justify="center">{{ title or "Everything for one night of poor decisions" }}</text>
      <row justify="center"><icon name="village" height="{{ 36 if adventure else 46 }}"/></row>
      <box gap="0.5"><rule weight="2"/><rule weight="0.4"/></box>
      <text size="12">
        <b>{{ cover.table_label }}{{ players }} {{ plural(players, "player") }}</b> · {{ difficulty }} · a mob of <b>{{ mob }}{{ standing("mob.per_player." ~ difficulty) }}</b> · seed {{ seed }}
      </text>
    </box>
    <box style="section" grow="1">
      {{ parts.heading("sack", "What Is Inside") }}
      {{ cover.contents_of({
        "peasants-adventure": ("torch", "The adventure", "Your pages, then what you hand out", "Keep it secret from the players"),
        "peasants-quickstart": ("goose", "Quick-start", "The whole game on one side", "Hand one to each player" ~ (", keep one" if contents.get("peasants-quickstart", {}).get("copies") == seats else "")),
        "peasants-sheet": ("pencil", "Character sheets", "For those who roll their own" if newcomers == players else "For those who came back", "Cut each page in half", true),
        "peasants-deck": ("mob", "Pre-generated peasants", "%d ready to die" % cards, footers.how_to_cut_cards(), true),
        "peasants-reference": ("crown", "Rules cards", "A pair for each player, and the Leader’s", footers.how_to_cut_cards(), true),
        "peasants-elder": ("skull", "The Elder’s sheet", "Odds, the mob, monsters and graves", "Keep it to yourself"),
        "peasants-rulings": ("feather", "Rules and rulings", "What is the author’s, and what is ours", "Settle arguments with it"),
      }) }}
    </box>
    <grid columns="3" gutter="6">
      <box style="section">{{ parts.heading("scissors", "To Print") }}{{ kit.how_to_print() }}</box>
      <box style="section">
        {{ parts.heading("d20", "To Bring") }}
        <text>Scissors, pencils and an eraser.</text>
        <text><b>Players:</b> {{ of_each }} d{{ rule("rolls.die") }} and a d{{ rule("armor.die") }}{% if value("stats.die") != value("armor.die") %}, and a d{{ rule("stats.die") }} for stats{% endif %}.</text>
        <text><b>The Elder:</b> {{ of_each }} each of d{{ value("rolls.elder_dice") | join(", d") }}{{ mark("rolls.elder_dice") }}{{ ", and something that threatens the village" if not adventure }}.</text>
      </box>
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
    </grid>
    <box gap="1.5"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer() }}</box>
  </page>
</document>
