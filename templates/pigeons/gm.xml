{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% from "pigeons/parts.xml" import drawing with context %}
{% from "shared/parts.xml" import tracker %}

{% set scoring = mark("tiles", "multipliers.straight", "turn.play_per_street_smarts", "stats") %}
{% set most_words = 130 %}

{% macro monster(each) %}
<box gap="0.3" align="center">
  <row gap="1" place="center" justify="center">
    {% set size = 9 if monsters | length > 6 else 18 if each.toughness < 1000 else 13 %}
    {% if each.picture %}<image src="{{ each.picture }}" alt="{{ each.name }}" width="{{ size }}" height="{{ size }}"/>
    {% elif drawing(each.name, each.icon) %}<icon name="{{ drawing(each.name, each.icon) }}" width="{{ size }}" height="{{ size }}"/>
    {% else %}<space width="0.1" height="{{ size }}"/>{% endif %}
    <text style="figure">{{ each.toughness }}</text>
  </row>
  <text bold="yes">{{ each.name }}</text>
  <text style="small">Moves {{ each.move }}<br/>{{ each.tiles }} {{ plural(each.tiles, "tile") }} × {{ each.grit }}, about {{ each.typical }}{{ mark("tiles", "multipliers.straight") }}</text>
</box>
{% endmacro %}

<document reader="gm" title="{{ game.title }}: the GM’s sheet">
  {% include "pigeons/styles.xml" %}
  <page style="page small" gap="4.4" zoom="{{ zoom.paper }}">
    {{ parts.masthead("The GM’s sheet", title or (monsters_from | truncate(80)) or game.title) }}

    <box style="section">
      {{ parts.sign("cat", "Tonight’s suspects*" if monsters_from else "The usual suspects*", "The big number is toughness: the damage that a monster can take.") }}
      <grid columns="6" gutter="1.5" gap="2">{% for each in monsters %}{{ monster(each) }}{% endfor %}</grid>
      {% if more_monsters or say.difficulty_note %}<text italic="yes">{% if more_monsters %}The adventure’s own pages have {{ more_monsters }} more. {% endif %}{{ say.difficulty_note }}</text>{% endif %}
      <grid columns="2" gutter="6" pad="1.2 0 0 0">
        <text><b>A monster moves, then attacks</b> a pigeon next to it*. Draw its tiles, add them up, multiply, and put them back. Words do not matter. Anyone with no health or toughness left is out*.</text>
        <text><b>{{ "Scatter a few tools, and pencil in walls*." if needs_board else "The adventure’s maps show the tools and walls*." }}</b> Nobody crosses a wall or an enemy, or stops on a friend*. A line of tiles may cross figures, but not walls*.</text>
      </grid>
    </box>

    <row gap="6" grow="1">
      <box style="section" grow="1" gap="0.8">
        {{ parts.sign("d20", "The fight", "The highest d%s goes first. You place the monsters." % rule("turn.initiative_die")) }}
        {{ tracker((("Roll", 2), ("Pigeon or monster", 8), ("Health or toughness left", 10))) }}
      </box>
      <box style="section" width="76">
        {{ parts.sign("bolt", "Typical damage" ~ scoring) }}
        <table columns="auto{{ ' *' * stats | length }}" lines="0.3" gap="0.5" align="right" grow="1" place="center">
          <row bold="yes"><text align="left">GRIT →</text>{% for grit in stats %}<text>{{ grit }}</text>{% endfor %}</row>
          {% for smarts in stats %}
          <row grow="1"><text align="left" bold="yes">STREET SMARTS {{ smarts }}</text>{% for damage in typical_damage[loop.index0] %}<text>{{ damage }}</text>{% endfor %}</row>
          {% endfor %}
        </table>
        <text>This is a middling full line of random tiles. A miss is ×{{ rule("multipliers.miss") }}, a word ×{{ rule("multipliers.word") }}, a diagonal ×{{ rule("multipliers.diagonal") }} and a tool ×{{ rule("multipliers.tool") }}. A line misses unless its farthest tile is on or next to an enemy.</text>
        <text>
          <b>{{ "For fights of your own" if monsters_from else "Our advice" }}.</b> A pigeon with {{ advice.stat }} in every score deals about {{ advice.hit }}{{ scoring }}. For a fight of {{ advice.rounds }} {{ plural(advice.rounds, "round") }} against
          {{ players }} {{ plural(players, "player") }}, give the monsters about <b>{{ advice.budget }}{{ scoring }} toughness</b> in all.
        </text>
      </box>
    </row>

    <box style="section">
      {{ parts.sign("d10", "No bag? Roll a d%d%s" % (bag_die, mark("tiles")), "Each roll draws from a full bag." ~ (" Roll again if it is over %d%s." % (bag_faces[-1].high, mark("tiles")) if bag_faces[-1].high < bag_die else "")) }}
      {% set faces = bag_faces | length %}
      {% set has_three_rows = 28 < faces <= 42 or (14 < faces <= 28 and bag_die > 100 and two_letter_words | length <= 104) %}
      <grid columns="{{ (faces + 2) // 3 if has_three_rows else 14 }}" gap="1">
        {% for face in bag_faces %}
        {% set tile = tile_set | selectattr("letter", "eq", face.letter) | first %}
        <box place="center" gap="0.2">
          <text align="center" bold="yes">{{ face.low }}{% if face.high > face.low %}–{{ face.high }}{% endif %}</text>
          {{ parts.tile(face.letter, tile.value, 8, mark(tile.key ~ ".value")) }}
        </box>
        {% endfor %}
      </grid>
    </box>

    <box style="section">
      {{ parts.sign("bulb", "Two-letter words", say.one_letter("†" if game.words.name else "*")) }}
      {% if two_letter_words | length > most_words %}<text>The {{ two_letter_words | length }} two-letter words do not fit here. They are on the Short Words page.</text>
      {% elif two_letter_words %}{{ parts.words_in_columns(two_letter_words, 26) }}
      {% else %}<text>The word list has no two-letter words.</text>{% endif %}
      <text>{{ say.own_list or "The game’s dictionary is Merriam-Webster; our list is from SCOWL." }} Abbreviations are not words. Names are not either*, and you have the last say*.</text>
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
