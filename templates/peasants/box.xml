{% import "shared/footers.xml" as footers with context %}
{% from "peasants/parts.xml" import portrait with context %}

{# Millimetres. A card is as thick as heavy card stock, and the box leaves it room to slide. #}
{% set thickness, slack, glue, tuck, least_depth, words = 0.34, 2, 9, 14, 9, 42 %}
{% set card = card_size("poker") %}
{% set wide, tall = card[0] + slack, card[1] + slack %}

{# The sheet lies on its side if the box would not fit upright. #}
{% set short, long = paper.width - 2 * paper.margin - 8, paper.height - 2 * paper.margin - 2 %}
{% set upright = 2 * (wide + least_depth) + glue + 8 <= short %}
{% set across, down = (short, long) if upright else (long, short) %}
{% set deepest = [(across - 8 - glue - (0 if upright else words)) / 2 - wide, (down - 8 - (words if upright else 0) - tall) / 2 - tuck, wide / 2] | min %}
{% set most = ((deepest - slack) / thickness) | int %}

{% macro cut(x, y, steps) %}
{% set at = namespace(x=x, y=y) %}
{% for right, lower in steps %}
<line x="{{ at.x }}" y="{{ at.y }}" to="{{ right }} {{ lower }}" weight="0.9"/>
{% set at.x, at.y = at.x + right, at.y + lower %}
{% endfor %}
{% endmacro %}

{% macro fold(x, y, right, lower) %}<line x="{{ x }}" y="{{ y }}" to="{{ right }} {{ lower }}" weight="0.4" dash="1.2"/>{% endmacro %}

{% macro panel(x, y) %}
<box x="{{ x }}" y="{{ y }}" width="{{ wide }}" height="{{ tall }}" pad="3.5">
  <box grow="1" border="1.1" radius="2.5" pad="3 2.5 2 2.5" align="center" justify="spread">{{ caller() }}</box>
</box>
{% endmacro %}

{% macro net(cards, depth) %}
{% set top, dust = tuck + depth, [depth + 4, tuck] | min %}
{% set back, front = glue, glue + wide + depth %}
<stack width="{{ glue + 2 * (wide + depth) }}" height="{{ tall + 2 * top }}">
  {% for y, out in ((top, -1), (top + tall, 1)) %}
  {% set flap = [(1, out * dust), (depth - 2, 0), (1, -out * dust)] %}
  {% set lid = [(0, out * depth), (1, out * (tuck - 5)), (5, out * 5), (wide - 12, 0), (5, -out * 5), (1, -out * (tuck - 5)), (0, -out * depth)] %}
  {{ cut(0, y - out * 4, [(glue, out * 4)] + lid + flap + [(wide, 0)] + flap) }}
  {{ fold(back, y, wide + depth, 0) }}{{ fold(front + wide, y, depth, 0) }}{{ fold(back, y + out * depth, wide, 0) }}
  {% endfor %}
  {{ cut(0, top + 4, [(0, tall - 8)]) }}{{ cut(front + wide + depth, top, [(0, tall)]) }}
  {% for x in (back, back + wide, front, front + wide) %}{{ fold(x, top, 0, tall) }}{% endfor %}
  <text x="0" y="{{ top + tall / 2 - 2 }}" width="{{ glue }}" align="center" italic="yes">glue</text>
  {% for x in (back + wide, front + wide) %}
  <box x="{{ x }}" y="{{ top }}" width="{{ depth }}" height="{{ tall }}" pad="6 0" place="center" justify="spread" ink="{{ second_spot }}">
    {% for icon in ("pitchfork", "turnip", "goose", "torch") %}<icon name="{{ icon }}" height="{{ [depth - 3, 12] | min }}" width="{{ depth - 3 }}"/>{% endfor %}
  </box>
  {% endfor %}
  {% for y, turn in ((tuck, 180), (top + tall, 0)) %}
  <text x="{{ back }}" y="{{ y }}" width="{{ wide }}" height="{{ depth }}" pad="0 2" turn="{{ turn }}" style="name lid">{{ game.title }}</text>
  {% endfor %}
  {% call panel(front, top) %}
  <text style="name box-title" height="{{ tall / 4 }}">{{ game.title }}</text>
  <row justify="center">{% for who in cards[:2] %}{{ portrait(face(who), (wide - 14) * 0.6) }}{% endfor %}</row>
  <icon name="flourish" height="4" width="{{ wide - 14 }}"/>
  <text italic="yes">{{ cards | length }} {{ plural(cards | length, "villager") }}, lightly used</text>
  {% endcall %}
  {% call panel(back, top) %}
  <icon name="village" width="{{ wide - 13 }}"/>
  <text>Take one peasant. When that one runs out, take another.</text>
  <box><text italic="yes" align="left">These belong to</text><field weight="0.4"/></box>
  {{ footers.card_footer("Cards %d to %d" % (cards[0].card, cards[-1].card)) }}
  {% endcall %}
</stack>
{% endmacro %}

{% macro steps(cards) %}
<text><b>Cut</b> along the heavy line. Card stock makes the best box, and it holds {{ cards | length }} {{ plural(cards | length, "card") }} without sleeves.</text>
<text><b>Fold</b> each dashed line away from you. Run a blunt knife along it first, against a ruler.</text>
<text><b>Glue</b> the marked flap inside the far side. Fold in the small flaps, and tuck in both lids.</text>
{% endmacro %}

<document title="{{ game.title }}: a box for the deck">
  {% include "peasants/styles.xml" %}
  <style name="lid" size="14"/>
  <style name="box-title" size="24" ink="{{ spot }}"/>
  <style name="box-heading" font="display" size="24" leading="1" ink="{{ spot }}"/>
  <style name="box-sheet" size="10" pad="4" gap="2" justify="spread"/>
  <stock name="box" width="{{ across }}" height="{{ down }}" safe="3"/>
  <cut stock="box">
    {{ footers.margins("a box for the deck") }}
    {% if deepest < least_depth %}
    <card style="box-sheet" name="the note"><text>A box for cards of this size does not fit on this paper. Choose a larger paper.</text></card>
    {% else %}
    {% set boxes = (peasants | length / most) | round(0, "ceil") | int %}
    {% for cards in peasants | slice(boxes) %}
    <card style="box-sheet" name="box {{ loop.index }}" kind="box">
      {% set heading %}<text style="box-heading">A Box for the Deck{% if boxes > 1 %}: {{ loop.index }} of {{ boxes }}{% endif %}</text>{% endset %}
      {% set drawing = net(cards, [cards | length * thickness + slack, least_depth] | max) %}
      {% if upright %}
      {{ heading }}<row justify="center">{{ drawing }}</row><grid columns="3" gutter="5">{{ steps(cards) }}</grid>
      {% else %}
      <row grow="1" gap="4" place="center"><box grow="1" gap="4">{{ heading }}{{ steps(cards) }}</box>{{ drawing }}</row>
      {% endif %}
    </card>
    {% endfor %}
    {% endif %}
  </cut>
</document>
