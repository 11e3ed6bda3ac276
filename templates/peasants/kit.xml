{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit.xml" as kit with context %}
{% import "peasants/parts.xml" as parts with context %}

<document title="{{ game.title }}: the night’s kit">
  {% include "peasants/styles.xml" %}
  <page style="page" size="10.5" gap="5" pad="12 16 8 16">
    <box gap="1.5" align="center">
      <text style="title" size="50">{{ game.title }}</text>
      <text italic="yes" size="15" height="8" justify="center">{{ title or "Everything for one night of poor decisions" }}</text>
      <row justify="center"><icon name="village" height="56"/></row>
      <box gap="0.5"><rule weight="2"/><rule weight="0.4"/></box>
      <text size="12">
        <b>{{ players }} {{ plural(players, "player") }}</b> · {{ difficulty }} · a mob of <b>{{ mob }}{{ standing("mob.per_player." ~ difficulty) }}</b> · seed {{ seed }}
      </text>
    </box>
    <box style="section" grow="1">
      {{ parts.heading("sack", "What Is Inside") }}
      {% call kit.contents_table() %}
      {% set cards = contents["peasants-deck"].pieces %}
      {{ kit.part("peasants-quickstart", "goose", "Quick-start", "The whole game on one side", "Hand one to each player") }}
      {{ kit.part("peasants-sheet", "pencil", "Character sheets", "For those who roll their own", "Cut each page in half", true) }}
      {{ kit.part("peasants-deck", "mob", "Pre-generated peasants", "%d ready to die, and %d blank cards" % (cards.get("peasant", 0), cards.get("blank", 0)), footers.how_to_cut_cards(), true) }}
      {{ kit.part("peasants-reference", "crown", "Rules cards", "A pair for each player, and the Leader’s", footers.how_to_cut_cards(), true) }}
      {{ kit.part("peasants-elder", "skull", "The Elder’s sheet", "Odds, the mob, monsters and graves", "Keep it to yourself") }}
      {{ kit.part("peasants-rulings", "feather", "Rules and rulings", "What is the author’s, and what is ours", "Settle arguments with it") }}
      {% endcall %}
    </box>
    <grid columns="3" gutter="6">
      <box style="section">{{ parts.heading("scissors", "To Print") }}{{ kit.how_to_print() }}</box>
      <box style="section">
        {{ parts.heading("d20", "To Bring") }}
        <text>Scissors, pencils and an eraser.</text>
        <text><b>Players:</b> {{ value("rolls.extra_dice") + 1 }}{{ mark("rolls.extra_dice") }}d{{ rule("rolls.die") }} and a d{{ rule("armor.die") }}{% if value("stats.die") != value("armor.die") %}, and a d{{ rule("stats.die") }} for stats{% endif %}.</text>
        <text><b>The Elder:</b> d{{ value("rolls.elder_dice") | join(", d") }}{{ mark("rolls.elder_dice") }}, and something that threatens the village.</text>
      </box>
      <box style="section">
        {{ parts.heading("torch", "To Begin") }}
        <text>Deal each player a peasant, or let them roll one. Shuffle the rest, for when they die.</text>
        <text>Vote for a Leader, who takes that card. Then say what came out of the woods.</text>
      </box>
    </grid>
    <box gap="1.5"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer() }}</box>
  </page>
</document>
