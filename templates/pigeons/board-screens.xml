{% import "pigeons/maps.xml" as maps with context %}
{% set square, size = 20, value("board.size") %}
{% set board = board_in(size, size).panels[0] %}
<screens>
  {% include "pigeons/styles.xml" %}
  {{ maps.styles() }}
  <screen name="board" squares="{{ size }} {{ size }}" square="{{ square }}">
    <stack width="{{ size * square }}" height="{{ size * square }}">
      {% for x, y, mark in board.marks %}<icon x="{{ x * square }}" y="{{ y * square }}" name="street-{{ mark }}" height="{{ square }}" ink="{{ spot }}"/>{% endfor %}
      {% for at in range(size + 1) %}
      <line x="{{ at * square }}" to="0 {{ size * square }}" weight="1.1"/>
      <line y="{{ at * square }}" to="{{ size * square }} 0" weight="1.1"/>
      {% endfor %}
      {% for y in board.ys %}{% for x in board.xs %}
      <text x="{{ x * square + 1.6 }}" y="{{ y * square + 1.5 }}" width="10" style="screen-square">{{ board.columns[x] }}{{ board.rows[y] }}</text>
      {% endfor %}{% endfor %}
    </stack>
  </screen>
</screens>
