{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}

{% set most_words = 135 %}
{% set is_resized = printer.card_size not in ("", "poker") %}

{% macro heading(icon, words, aside="") %}
<box gap="0.8">
  <rule weight="2.2" ink="{{ spot }}"/>
  <row gap="1.4" place="center"><icon name="{{ icon }}" height="4.8" ink="{{ spot }}"/><text style="subhead">{{ words }}</text><text grow="1" align="right" italic="yes">{{ aside }}</text></row>
</box>
{% endmacro %}

{% macro card(name, icon) %}
<card style="card" name="{{ name }}" kind="{{ 'stunts' if name == 'Stunts' else 'reference' }}" pad="3.4">
  {{ caller() }}
  {{ footers.card_footer(name) }}
  {% if not card_back %}
  <back style="card" pad="3.5">
    <box grow="1" border="1.1" pad="6 1 1.2 1" justify="spread">
      <text style="title back-title" align="center" pad="0 4">{{ game.title }}</text>
      <row justify="center"><icon name="skyline" height="13"/></row>
      <row gap="2" place="center" justify="center"><icon name="{{ icon }}" height="8"/><text style="sign back-name">{{ name }}</text></row>
      {{ footers.card_footer() }}
    </box>
  </back>
  {% endif %}
</card>
{% endmacro %}

{# A true tile's value is too small for large print. #}
{% macro wide_tile(each) %}
<row gap="0.4" place="center">
  <text style="tile-value" pad="1.1 0" grow="8" border="0.6" radius="0.8"><span style="tile-letter">{{ each.letter }}</span> {{ each.value }}{{ mark(each.key ~ ".value") }}</text>
  <text grow="6">({{ each.count }}{{ mark(each.key ~ ".count") }})</text>
</row>
{% endmacro %}

{% macro tiles() %}
{% call card("The tiles", "pretzel") %}
{{ heading("pretzel", "The tiles", "%d%s in all" % (bag.tiles, bag.mark)) }}
{% if printer.large_print %}
<flow style="card-small" grow="1" gap="1.2" pad="0.6 0 0 0">
  {% for line in tile_set | batch(4) %}<grid columns="4" grow="1">{% for each in line %}{{ wide_tile(each) }}{% endfor %}</grid>{% endfor %}
</flow>
{% else %}
{% set across = 6 if is_resized else 7 %}
{% set is_long = tile_set | length > 28 %}
<flow style="card-small" grow="1" gap="{{ 0.2 if is_long else 0.6 if is_resized else 2.6 }}" pad="{{ 0 if is_long else 0.6 if is_resized else 2 }} 0 0 0">
  {% for line in tile_set | batch(across) %}
  <grid columns="{{ across }}" {% if is_resized or is_long %}grow="1"{% endif %}>
    {% for each in line %}
    <box place="center" gap="0.2">
      {{ parts.tile(each.letter, each.value, 7.1, mark(each.key ~ ".value")) }}
      <text align="center" leading="1.05">({{ each.count }}{{ mark(each.key ~ ".count") }})</text>
    </box>
    {% endfor %}
  </grid>
  {% endfor %}
</flow>
{% endif %}
<text style="card-small">
  Brackets show how many there are. {{ say.blanks }}{% if tile_set | length <= 28 %} Three random tiles add up to about {{ typical_sums[3] }}{{ mark("tiles") }}.{% endif %}
</text>
{% endcall %}
{% endmacro %}

{% macro step(number) %}
<row gap="1.4" place="start">{{ parts.bullet(number, 4.2) }}<text grow="1" pad="0.3 0 0 0">{{ caller() }}</text></row>
{% endmacro %}

{% macro factor(figure) %}
<row><text style="subhead" ink="{{ spot }}"><span style="operator">×</span>{{ figure }}</text><text>{{ caller() }}</text></row>
{% endmacro %}

{% macro turn() %}
{% call card("Turn and damage", "bolt") %}
<box style="small" gap="0.7" leading="1.08">
  {{ heading("foot", "Your turn") }}
  {% call step(1) %}<b>Move</b> up to {{ say.times("HUSTLE", "turn.move_per_hustle") }} squares. A diagonal step costs {{ plain_rule("turn.diagonal_step") }}.{% endcall %}
  {% call step(2) %}<b>Attack</b> {{ say.attacks }}, with a line of up to {{ say.times("STREET SMARTS", "turn.play_per_street_smarts") }} tiles.{% endcall %}
  {% call step(3) %}<b>Draw</b> {{ say.times("STREET SMARTS", "turn.draw_per_street_smarts") }} tiles.{% endcall %}
</box>
<box style="small" gap="0.7" leading="1.08">
  {{ heading("bolt", "Damage", "Add the tiles first.") }}
  <table columns="auto *" gutter="1.6" gap="0.25" lines="0.25" place="center">
    {% call factor(plain_rule("multipliers.miss")) %}<b>You miss:</b> the last tile is not on or next to an enemy. {{ say.corners }}.{% endcall %}
    {% call factor(plain_rule("multipliers.word")) %}<b>It is a word,</b> {{ say.reading }}.{% endcall %}
    {% call factor(plain_rule("multipliers.diagonal")) %}<b>It is diagonal.</b>{% if mark("multipliers.straight") %} If not, use ×{{ plain_rule("multipliers.straight") }}.{% endif %}{% endcall %}
    {% call factor(plain_rule("multipliers.tool")) %}<b>It covers a tool,</b> using it up.{% endcall %}
  </table>
  <text>Then multiply by <b>GRIT</b>, and round down.</text>
</box>
{% endcall %}
{% endmacro %}

<document reader="players" title="{{ game.title }}: reference cards">
  {% include "pigeons/styles.xml" %}
  <style name="back-title" size="25"/>
  <style name="back-name" size="{{ 12 if is_resized else 14 }}"/>
  <style name="tile-letter" size="12"/>
  <style name="tile-value" bold="yes" leading="1" align="center"/>
  <cut stock="poker">
    {{ footers.margins("reference cards", cards=true) }}
    {% call card("Short words", "bulb") %}
    {{ heading("bulb", "Two-letter words", "×" ~ plain_rule("multipliers.word")) }}
    {% if two_letter_words | length > most_words %}<text>The {{ two_letter_words | length }} two-letter words do not fit on a card. They are on the Short Words page.</text>
    {% elif two_letter_words %}<box style="{{ 'small' if two_letter_words | length <= 112 else 'card-small' }}">{{ parts.words_in_columns(two_letter_words, 8 if two_letter_words | length <= 112 else 9) }}</box>
    {% else %}<text>The word list has no two-letter words.</text>{% endif %}
    <text style="card-small">{{ say.one_letter() }} {% if say.own_list %}{{ say.own_list }} The{% else %}This list is from SCOWL, and the{% endif %} GM has the last say.</text>
    {% endcall %}
    {% if stunts %}
    {% call card("Stunts", "pizza") %}
    {{ heading("pizza", "Stunts", "your GM’s own") }}
    <flow gap="1.2" grow="1">
      {% for each in tile_set if each.letter in stunts %}
      <row gap="2" place="center">{{ parts.tile(each.letter, each.value, 9.4 if printer.large_print else 8, mark(each.key ~ ".value")) }}<text grow="1">{{ stunts[each.letter] }}</text></row>
      {% endfor %}
    </flow>
    {% endcall %}
    {% endif %}
    {% for _ in range(players) %}{{ once(tiles) }}{{ once(turn) }}{% endfor %}
  </cut>
</document>
