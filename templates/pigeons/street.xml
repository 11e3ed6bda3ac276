{# An adventure's maps: the GM's small key, and the sheets to play on. #}
{% import "shared/footers.xml" as footers with context %}

{% set square, heading, footing = 20, 11, 15 %}

{% macro marks(squares, icon, size, share=1) %}
{% set inset = size * (1 - share) / 2 %}
{% for x, y in squares %}<icon x="{{ x * size + inset }}" y="{{ y * size + inset }}" name="{{ icon }}" height="{{ size * share }}"/>{% endfor %}
{% endmacro %}

{% macro plan(map, size, weights) %}
{{ marks(map.walls, "bricks", size) }}{{ marks(map.buildings, "windows", size) }}
{% for kind, x, y, across, down in map.lines %}<line x="{{ x * size }}" y="{{ y * size }}" to="{{ across * size }} {{ down * size }}" weight="{{ weights[kind] }}"/>{% endfor %}
{% endmacro %}

{% macro token_number(number, size) %}
<text width="{{ [size, 1.7 * number | string | length] | max }}" height="{{ size }}" radius="{{ size / 5 }}" fill="black" ink="white" bold="yes" size="{{ 9 if size > 4 and number < 100 else 7 }}" leading="1" align="center" justify="center">{{ number }}</text>
{% endmacro %}

{% macro key_map(scene, width) %}
{% set map = scene.map %}
{% set size = [6.5, width / map.columns, width / map.rows] | min %}
<row justify="center" pad="1 0">
  <stack width="{{ map.columns * size }}" height="{{ map.rows * size }}">
    {{ plan(map, size, {"grid": 0.25, "curb": 1.3}) }}
    {{ marks(map.tools, "wrench", size, 0.72) }}{{ marks(map.starts, "pigeon", size, 0.8) }}
    {% for x, y, number in scene.foes %}<text x="{{ (x + 0.08) * size }}" y="{{ (y + 0.08) * size }}" width="{{ size * 0.84 }}" height="{{ size * 0.84 }}" radius="{{ size / 6 }}" fill="black" ink="white" bold="yes" size="9" leading="1" align="center" justify="center">{{ number }}</text>{% endfor %}
  </stack>
</row>
{% endmacro %}

{% macro sheets(scene, number) %}
{% set panels = scene.panels(((paper.width - 2 * paper.margin - 2) // square) | int, ((paper.height - 2 * paper.margin - heading - footing - 1) // square) | int) %}
{% for panel in panels %}
{% set wide, tall = panel.columns * square, panel.rows * square %}
<page size="9" leading="1.1" pad="{{ paper.margin + 0.4 }}" justify="spread">
  <row height="{{ heading - 1 }}" gap="3" place="center" pad="0 2">
    <text style="headline" size="22" leading="1">Map {{ number }}</text>
    <text grow="1">
      {% if loop.length > 1 %}<b>Sheet {{ loop.index }} of {{ loop.length }}.</b>
      {% if loop.first %}Leave it whole.{% else %}Cut along the dashes, and tape it
      {% if panel.cut_left %}to the right of sheet {{ loop.index - 1 }}{% endif %}{{ " and " if panel.cut_left and panel.cut_top }}{% if panel.cut_top %}below sheet {{ loop.index - panel.across }}{% endif %}.{% endif %}{% endif %}
      {% if panel.is_turned %}The right edge is the top of the GM’s map.{% endif %}
      Bricks and windows are walls. Start on a pigeon, and put a tool token on each wrench.
    </text>
  </row>
  <row justify="center">
    <stack width="{{ wide }}" height="{{ tall }}" border="0.3">
      {{ plan(panel, square, {"grid": 0.5, "curb": 2.2}) }}
      {% for squares, icon, word in ((panel.tools, "wrench", "tool"), (panel.starts, "pigeon", "start")) %}
      {% for x, y in squares %}
      <box x="{{ x * square + 3 }}" y="{{ y * square + 3.5 }}" width="{{ square - 6 }}" place="center" gap="0.8"><icon name="{{ icon }}" height="8.5"/><text style="label" align="center" leading="1">{{ word }}</text></box>
      {% endfor %}
      {% endfor %}
      {% if panel.cut_left %}<line to="0 {{ tall }}" weight="1.6" dash="2"/>{% endif %}
      {% if panel.cut_top %}<line to="{{ wide }} 0" weight="1.6" dash="2"/>{% endif %}
    </stack>
  </row>
  <box gap="1.2" pad="0 2 0.5 2"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer(adventure.title | truncate(60)) }}</box>
</page>
{% endfor %}
{% endmacro %}
