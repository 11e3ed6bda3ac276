{% import "shared/footers.xml" as footers with context %}

{# Flat tokens fill out the last row, so that every cut runs right across. A manifest with no
   stand-up tokens gets a full set of flat ones. #}
{% set across = ((paper.width - 2 * paper.margin - 1) // 19) | int %}
{% set pigeons, fewest_others = (0, 0) if pigeon_tokens is defined else (players, 10) %}
{% set others = fewest_others + (-(bag.tiles + pigeons + fewest_others)) % across %}
{% set tools = others * 2 // 5 %}

{% macro token(kind, icon, number="") %}
<card name="{{ kind }} {{ number }}" kind="{{ kind }}" pad="1.4">
  <stack grow="1" border="0.8" radius="{{ 9 if kind == 'pigeon' else 0 if kind == 'enemy' else 3 }}">
    <icon x="{{ 3.8 if number else 2.6 }}" y="{{ 1.3 if number else 2.6 }}" name="{{ icon }}" height="{{ 8.6 if number else 11 }}"/>
    {% if number %}<text y="10.2" bold="yes" style="flat-number">{{ number }}</text>{% endif %}
  </stack>
</card>
{% endmacro %}

<document title="{{ game.title }}: the tiles">
  {% include "pigeons/styles.xml" %}
  <style name="tile-face" size="27" bold="yes" leading="1" align="center"/>
  <style name="tile-points" size="10" bold="yes" leading="1" align="right" ink="{{ spot }}"/>
  <style name="flat-number" size="11" leading="1" align="center"/>
  <cut stock="tile">
    {{ footers.margins("%d%s tiles worth %d%s%s%s" % (bag.tiles, bag.mark, bag.points, mark("tiles"), ", then tokens" if others else "", " · † house rule" if house_ruled else "")) }}
    {% for tile in tile_set %}
    {% set face %}
    <card name="tile {{ tile.letter or 'blank' }}" kind="tile" pad="3">
      <stack grow="1">
        <text width="10" y="0" style="tile-face">{{ tile.letter }}</text>
        <line x="1.8" y="11" to="6.4 0" weight="1.3"/>
        <text y="8.9" style="tile-points">{{ tile.value }}</text>
        {% if mark(tile.key ~ ".value") %}<text y="0.4" style="mark" leading="1" align="right">{{ mark(tile.key ~ ".value") }}</text>{% endif %}
      </stack>
    </card>
    {% endset %}
    {% for _ in range(tile.count) %}{{ face }}{% endfor %}
    {% endfor %}
    {% for number in range(1, pigeons + 1) %}{{ token("pigeon", "pigeon", number) }}{% endfor %}
    {% for number in range(1, others - tools + 1) %}{{ token("enemy", loop.cycle("cat", "rat"), number) }}{% endfor %}
    {% for _ in range(tools) %}{{ token("tool", "wrench") }}{% endfor %}
  </cut>
</document>
