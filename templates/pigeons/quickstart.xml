{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set square = 43.5 / columns %}

{% macro step(number) %}
<row gap="2" place="start">{{ parts.bullet(number, 5) }}<text grow="1" pad="0.4 0 0 0">{{ caller() }}</text></row>
{% endmacro %}

{% macro on(place, inset=0) %}x="{{ place[0] * square + inset }}" y="{{ place[1] * square + inset }}"{% endmacro %}

{% macro diagram(example) %}
{% set covered = example.line | map(attribute="square") | list %}
<stack width="{{ columns * square }}" height="{{ rows * square }}" border="0.8">
  {% for column in range(1, columns) %}<line x="{{ column * square }}" to="0 {{ rows * square }}" weight="0.25"/>{% endfor %}
  {% for row in range(1, rows) %}<line y="{{ row * square }}" to="{{ columns * square }} 0" weight="0.25"/>{% endfor %}
  {% if example.start != example.origin %}
  {% set across, down = example.origin[0] - example.start[0], example.origin[1] - example.start[1] %}
  {% set reach = square * (1 - 0.5 / ([across | abs, down | abs] | max)) %}
  <line {{ on(example.start, square / 2) }} to="{{ across * reach }} {{ down * reach }}" weight="1" dash="0.8" arrow="yes"/>
  {% endif %}
  <icon {{ on(example.origin, 0.6) }} name="pigeon" height="{{ square - 1.2 }}"/>
  {% for icon, places in (("cat", example.enemies), ("wrench", example.tools)) %}
  {% for place in places %}
  {% if place in covered %}
  <icon {{ on(place, square * 0.46) }} name="{{ icon }}" height="{{ square * 0.52 }}"/>
  {% else %}
  <icon {{ on(place, 0.6) }} name="{{ icon }}" height="{{ square - 1.2 }}"/>
  {% endif %}
  {% endfor %}
  {% endfor %}
  {% for laid in example.line %}
  {% if laid.square in example.enemies or laid.square in example.tools %}
  <text {{ on(laid.square, 0.35) }} width="{{ square * 0.52 }}" height="{{ square * 0.52 }}" border="0.7" radius="0.6" fill="white" bold="yes" size="10" leading="1" align="center" justify="center">{{ laid.letter }}</text>
  {% else %}
  <box {{ on(laid.square, 0.45) }} width="{{ square - 0.9 }}" height="{{ square - 0.9 }}">{{ parts.tile(laid.letter, laid.value, square - 0.9) }}</box>
  {% endif %}
  {% endfor %}
</stack>
{% endmacro %}

{% macro worked(example, number) %}
{% set reasons = example.steps | map(attribute="reason") | list %}
<box gap="1.1" size="9">
  <text style="headline">{{ number }}. {{ "Overshot!" if "miss" in reasons else "Word shock" if "word" in reasons else "Tool terror" if "tool" in reasons else "Direct hit" }}</text>
  {{ diagram(example) }}
  <text grow="1">{{ example.story }}</text>
  <text italic="yes">HUSTLE {{ example.hustle }}, SMARTS {{ example.street_smarts }}.<br/>{{ example.movement_left }}{{ mark("turn.move_per_hustle", "turn.diagonal_step") }} {{ plural(example.movement_left, "square") }} of move left.</text>
  <rule weight="0.4"/>
  <row gap="1" height="15.5">
    <text grow="1">
      <b>{{ example.line | map(attribute="value") | join(" + ") }}{% if example.line | length > 1 %} = {{ example.letter_sum }}{% endif %}{% for laid in example.line %}{{ mark("tiles.letters.%s.value" % laid.letter) if laid.letter != "?" }}{% endfor %}</b>
      {% for step in example.steps %}
      <br/>× {{ step.factor }}{{ "" if step.reason == "grit" else mark("multipliers." ~ step.reason) }} {{ {"grit": "GRIT", "straight": "across or down"}.get(step.reason, step.reason) }}
      {% endfor %}
    </text>
    <box justify="end"><text font="display" size="26" leading="1.1" align="right">{{ example.damage }}</text><text align="right" bold="yes">damage</text></box>
  </row>
</box>
{% endmacro %}

<document title="{{ game.title }}: quick-start">
  {% include "pigeons/styles.xml" %}
  <page style="page" gap="2" justify="spread" size="{{ 11 if paper.height > 290 else 10 }}">
    {{ parts.masthead(game.title, "Easy Scrabble combat. Lay gibberish at your enemies: a real word never hurt anyone." if not value("multipliers.word") else "Easy Scrabble combat. Lay gibberish at your enemies.") }}

    <box style="section">
      {{ parts.sign("d20", "Set up", "GRIT hurts, HUSTLE moves, STREET SMARTS lays tiles") }}
      <grid columns="3" gutter="5">
        <text><b>Take a pigeon</b> from the list on your sheet, or make one. Monsters hit back: at no Health, you are out*.</text>
        <text><b>Draw</b> as many tiles as your {{ parts.times("HUSTLE", "turn.hand_per_hustle") }}. The GM places pigeons, enemies, walls and tools (the wrenches).</text>
        <text><b>Roll a d{{ rule("turn.initiative_die") }}.</b> Highest goes first, and ties roll again*. The GM slots the monsters in.</text>
      </grid>
    </box>

    <grid columns="2" gutter="6">
      <box style="section" gap="1.8">
        {{ parts.sign("foot", "Your turn") }}
        {% call step(1) %}<b>Move</b> up to <b>{{ parts.times("HUSTLE", "turn.move_per_hustle") }}</b> squares, before or after you attack, or both. A diagonal step costs&nbsp;{{ rule("turn.diagonal_step") }}.{% endcall %}
        {% call step(2) %}<b>Attack</b> {{ parts.attacks }}, if you like. Lay up to <b>{{ parts.times("STREET SMARTS", "turn.play_per_street_smarts") }}</b> tiles in a line, starting next to you*. It may cross figures but not walls, and hurts one enemy*. Then discard the tiles*.{% endcall %}
        {% call step(3) %}<b>Draw</b> as many tiles as your <b>{{ parts.times("STREET SMARTS", "turn.draw_per_street_smarts") }}</b>, attack or not*, and deliver a one-liner. A hand has no limit, and the discards refill an empty bag*.{% endcall %}
      </box>
      <box style="section">
        {{ parts.sign("bolt", "Damage", "add up the tiles, then in order:") }}
        <table columns="auto *" gutter="2.5" lines="0.3" gap="0.5" place="center" grow="1">
          <row grow="1">{{ parts.factor("miss", 17) }}<text><b>A miss:</b> your farthest tile is not on an enemy or next to one ({{ parts.corners }}).</text></row>
          <row grow="1">{{ parts.factor("word", 17) }}<text><b>A word:</b> the whole line, {{ parts.reading }}. Names and abbreviations are not words*.</text></row>
          <row grow="1">{{ parts.factor("diagonal", 17) }}<text><b>A diagonal line.</b> Across or down is ×{{ rule("multipliers.straight") }}.</text></row>
          <row grow="1">{{ parts.factor("tool", 17) }}<text><b>A tool</b> under a tile. It leaves play; of several, {{ parts.stacking }}.</text></row>
          <row grow="1" pad="1.2 0"><text style="number" size="13" align="left">×GRIT</text><text><b>Always.</b> Round down once, at the end*.</text></row>
        </table>
      </box>
    </grid>

    <box style="section">
      {{ parts.sign("pretzel", "The tiles", "%d%s in all, counted in brackets. %s" % (bag.tiles, bag.mark, parts.blanks)) }}
      <box size="9">{{ parts.tile_chart(14, 10.6) }}</box>
      <text size="9" align="center">
        Typical sums of random tiles{{ mark("tiles") }}:
        {% for size, total in typical_sums.items() %}<b>{{ total }}</b> for {{ size }} {{ plural(size, "tile") }}{{ "." if loop.last else "," }} {% endfor %}
        Beat that with the big letters.
      </text>
    </box>

    <box style="section">
      {{ parts.sign("cat", "Four shots at one cat" if examples | length == 4 else "Examples", "the first three are published; the positions and sums are ours") }}
      <grid columns="{{ examples | length }}" gutter="4.6">{% for example in examples %}{{ worked(example, loop.index) }}{% endfor %}</grid>
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
