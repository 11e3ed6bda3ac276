{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% macro heading(icon, words, aside="") %}
<box gap="0.8">
  <rule weight="2.2"/>
  <row gap="1.4" place="center"><icon name="{{ icon }}" height="4.8"/><text style="headline" size="13">{{ words }}</text><text grow="1" align="right" italic="yes">{{ aside }}</text></row>
</box>
{% endmacro %}

{% macro card(name, icon) %}
<card style="card" name="{{ name }}" kind="reference">
  {{ caller() }}
  {{ footers.card_footer("* our ruling") }}
  {% if not card_back %}
  <back style="card" pad="2.3">
    <box grow="1" border="1.1" pad="6 2 1.2 2" justify="spread">
      <text style="title" size="25" align="center" pad="0 8">{{ game.title }}</text>
      <icon name="skyline" height="19" width="54.9"/>
      <row gap="2" place="center" justify="center"><icon name="{{ icon }}" height="8"/><text style="sign" size="16">{{ name }}</text></row>
      {{ footers.card_footer() }}
    </box>
  </back>
  {% endif %}
</card>
{% endmacro %}

{% macro tiles() %}
{% call card("The tiles", "pretzel") %}
{{ heading("pretzel", "The tiles", "%d%s in all" % (bag.tiles, bag.mark)) }}
<box size="8">{{ parts.tile_chart(6, 8.2) }}</box>
<text size="8">
  In brackets: how many. {{ parts.blanks }}Three random tiles add up to about {{ typical_sums[3] }}{{ mark("tiles") }}.
</text>
{% endcall %}
{% endmacro %}

{% macro turn() %}
{% call card("Turn and damage", "bolt") %}
<box gap="1" size="9">
  {{ heading("foot", "Your turn") }}
  <table columns="auto *" gutter="2" gap="0.7">
    <row><text bold="yes">Move</text><text>Up to {{ parts.times("HUSTLE", "turn.move_per_hustle") }} squares. A diagonal step costs {{ rule("turn.diagonal_step") }}.</text></row>
    <row><text bold="yes">Attack</text><text>{{ parts.attacks | capitalize }}: lay a line of up to {{ parts.times("STREET SMARTS", "turn.play_per_street_smarts") }} tiles.</text></row>
    <row><text bold="yes">Draw</text><text>{{ parts.times("STREET SMARTS", "turn.draw_per_street_smarts") }} tiles.</text></row>
  </table>
</box>
<box gap="1" size="9">
  {{ heading("bolt", "Damage", "add the tiles, then:") }}
  <table columns="auto *" gutter="2" gap="0.55" lines="0.25" place="center" leading="1.05">
    <row>{{ parts.factor("miss", 14) }}<text><b>Miss:</b> the last tile is not on or next to an enemy ({{ parts.corners }})</text></row>
    <row>{{ parts.factor("word", 14) }}<text><b>Word</b>, {{ parts.reading }}</text></row>
    <row>{{ parts.factor("diagonal", 14) }}<text><b>Diagonal</b> (otherwise ×{{ rule("multipliers.straight") }})</text></row>
    <row>{{ parts.factor("tool", 14) }}<text><b>Tool</b> covered; it leaves play</text></row>
    <row pad="0.5 0"><text style="number" size="11" align="left">×GRIT</text><text><b>Always.</b> Then round down.</text></row>
  </table>
</box>
{% endcall %}
{% endmacro %}

<document title="{{ game.title }}: reference cards">
  {% include "pigeons/styles.xml" %}
  <cut stock="poker">
    {{ footers.margins("a pair of cards for each player, and one to share", cards=true) }}
    {% call card("Short words", "bulb") %}
    {{ heading("bulb", "Two-letter words", "×" ~ rule("multipliers.word")) }}
    <box size="9.5" leading="1.3">{{ parts.words_in_columns(two_letter_words, 8) }}</box>
    <text size="8">A, I and O are words too*. This list is from SCOWL, and the GM has the last say*.</text>
    {% endcall %}
    {% if stunts %}
    {% call card("Stunts", "pizza") %}
    {{ heading("pizza", "Stunts", "your GM’s own") }}
    <flow gap="1.2" grow="1">
      {% for each in tile_set if each.letter in stunts %}
      <row gap="2" place="center">{{ parts.tile(each.letter, each.value, 8, mark(each.key ~ ".value")) }}<text grow="1">{{ stunts[each.letter] }}</text></row>
      {% endfor %}
    </flow>
    {% endcall %}
    {% endif %}
    {% for _ in range(players) %}{{ once(tiles) }}{{ once(turn) }}{% endfor %}
  </cut>
</document>
