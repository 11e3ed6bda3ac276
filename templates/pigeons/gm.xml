{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% from "shared/blanks.xml" import tracker %}

{% set scoring = mark("tiles", "multipliers.straight", "turn.play_per_street_smarts", "stats") %}

<document title="{{ game.title }}: the GM’s sheet">
  {% include "pigeons/styles.xml" %}
  <page style="page" size="9.5" gap="4.6">
    {{ parts.masthead("The GM’s sheet", title or game.title) }}

    <row gap="6" grow="1">
      <box style="section" width="80" gap="0.8">
        {{ parts.sign("d20", "Initiative", "d%s, highest first" % rule("turn.initiative_die")) }}
        {{ tracker((("Roll", 2), ("Who", 8), ("Health", 4))) }}
      </box>
      <box style="section" grow="1" gap="0.8">
        {{ parts.sign("rat", "Monsters", "slot them in as you please") }}
        {{ tracker((("Monster", 7), ("Toughness", 4), ("Attack", 4), ("Damage taken", 8))) }}
      </box>
    </row>

    <row gap="6">
      <box style="section" width="80">
        {{ parts.sign("bolt", "Typical damage" ~ scoring) }}
        <table columns="auto{{ ' *' * stats | length }}" lines="0.3" gap="0.65" align="right">
          <row bold="yes"><text align="left">GRIT →</text>{% for grit in stats %}<text>{{ grit }}</text>{% endfor %}</row>
          {% for smarts in stats %}
          <row><text align="left" bold="yes">SMARTS {{ smarts }}</text>{% for damage in typical_damage[loop.index0] %}<text>{{ damage }}</text>{% endfor %}</row>
          {% endfor %}
        </table>
        <text size="9">The median for a full line of random tiles. Then: a miss ×{{ rule("multipliers.miss") }}, a word ×{{ rule("multipliers.word") }}, a diagonal ×{{ rule("multipliers.diagonal") }}, a tool ×{{ rule("multipliers.tool") }}.</text>
        <text size="9">
          <b>Our advice.</b> A pigeon of {{ advice.stat }}s deals about {{ advice.hit }}{{ scoring }}. For a fight of {{ advice.rounds }} {{ plural(advice.rounds, "round") }} against
          {{ players }} {{ plural(players, "player") }}, share out about <b>{{ advice.budget }} toughness</b>.
        </text>
      </box>
      <box style="section" grow="1">
        {{ parts.sign("cat", "The usual suspects", "our suggestions") }}
        <table columns="* auto auto auto auto" gutter="4" lines="0.3" gap="0.65" align="center">
          <row italic="yes"><space/><text>Toughness</text><text>Move</text><text>Attack</text><text>Typically{{ mark("tiles", "multipliers.straight") }}</text></row>
          {% for monster in monsters %}
          <row>
            <text align="left" bold="yes">{{ monster.name }}</text><text bold="yes">{{ monster.toughness }}</text><text>{{ monster.move }}</text>
            <text>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</text><text>{{ monster.typical }}</text>
          </row>
          {% endfor %}
        </table>
        <text size="9">A monster moves, then attacks a pigeon next to it: draw that many tiles, add them up, multiply, and put them back. Monsters cannot spell.</text>
        <text size="9">At no toughness or health left, a fighter is out. Figures may pass through one another. Scatter a few <b>tools</b>, and pencil in any walls.</text>
      </box>
    </row>

    <box style="section">
      {{ parts.sign("d10", "No bag? Roll a d%d%s" % (bag_die, mark("tiles")), "the odds of a full bag" ~ ("; roll again over %d" % bag_faces[-1].high if bag_faces[-1].high < bag_die else "")) }}
      <grid columns="14" gap="2" size="9">
        {% for face in bag_faces %}
        {% set tile = tile_set | selectattr("letter", "eq", face.letter) | first %}
        <box place="center" gap="0.3">
          <text align="center" bold="yes">{{ face.low }}{% if face.high > face.low %}–{{ face.high }}{% endif %}</text>
          {{ parts.tile(face.letter, tile.value, 8, mark(tile.key ~ ".value")) }}
        </box>
        {% endfor %}
      </grid>
    </box>

    <box style="section">
      {{ parts.sign("bulb", "Two-letter words: ×" ~ rule("multipliers.word"), "and A, I and O*. From SCOWL; you have the last say*.") }}
      {{ parts.words_in_columns(two_letter_words, 26) }}
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
