{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set square, border = 20, 12 %}

{# Half a diamond on a joining edge. The next sheet has the other half. #}
{% macro half_diamond(x, y, across, down) %}
{% for side in (-2.5, 2.5) %}
<line x="{{ x + side * (down | abs) }}" y="{{ y + side * (across | abs) }}" to="{{ 2.5 * across - side * (down | abs) }} {{ 2.5 * down - side * (across | abs) }}" weight="0.9"/>
{% endfor %}
{% endmacro %}

{% macro sheet(panel) %}
{% set wide, tall = square * panel.columns | length, square * panel.rows | length %}
<stack width="{{ wide + 2 * border }}" height="{{ tall + 2 * border }}">
  <stack x="{{ border }}" y="{{ border }}" width="{{ wide }}" height="{{ tall }}">
    {% for column in range(panel.columns | length + 1) %}
    {% set outer = loop.first or (loop.last and not panel.right) %}
    {% if not (loop.first and panel.left) %}<line x="{{ column * square }}" to="0 {{ tall }}" weight="{{ 2.4 if outer else 0.6 }}"/>{% endif %}
    {% endfor %}
    {% for row in range(panel.rows | length + 1) %}
    {% set outer = loop.first or (loop.last and not panel.below) %}
    {% if not (loop.first and panel.above) %}<line y="{{ row * square }}" to="{{ wide }} 0" weight="{{ 2.4 if outer else 0.6 }}"/>{% endif %}
    {% endfor %}
    {% for row in panel.rows %}
    {% set y = loop.index0 * square %}
    {% for column in panel.columns %}<text x="{{ loop.index0 * square + 3 }}" y="{{ y + 3 }}" width="12" size="9" leading="1">{{ column }}{{ row }}</text>{% endfor %}
    {% endfor %}
    {% for at in (square * 1.5, tall - square * 1.5) %}
    {% if panel.left %}{{ half_diamond(0, at, 1, 0) }}{% endif %}{% if panel.right %}{{ half_diamond(wide, at, -1, 0) }}{% endif %}
    {% endfor %}
    {% for at in (square * 1.5, wide - square * 1.5) %}
    {% if panel.above %}{{ half_diamond(at, 0, 0, 1) }}{% endif %}{% if panel.below %}{{ half_diamond(at, tall, 0, -1) }}{% endif %}
    {% endfor %}
  </stack>

  {% for shown, y in ((not panel.above, 3), (not panel.below, border + tall + 3)) if shown %}
  {% for column in panel.columns %}<box x="{{ border + loop.index0 * square + 7 }}" y="{{ y }}" width="6" height="6">{{ parts.bullet(column) }}</box>{% endfor %}
  {% endfor %}
  {% for shown, x in ((not panel.left, 1), (not panel.right, border + wide + 1)) if shown %}
  {% for row in panel.rows %}<text x="{{ x }}" y="{{ border + loop.index0 * square }}" width="10" height="{{ square }}" style="number" justify="center">{{ row }}</text>{% endfor %}
  {% endfor %}

  {% if panel.left %}
  <line x="{{ border }}" to="0 {{ tall + 2 * border }}" weight="0.6" dash="1.2"/>
  <box y="{{ border + tall / 2 - 6 }}" width="{{ border - 3 }}" height="12" place="center" gap="1"><icon name="scissors" height="6"/><text align="center" bold="yes">cut</text></box>
  {% endif %}
  {% if panel.above %}
  <line y="{{ border }}" to="{{ wide + 2 * border }} 0" weight="0.6" dash="1.2"/>
  <row x="{{ border }}" y="3" width="{{ wide }}" height="6" justify="center" place="center" gap="2"><icon name="scissors" height="6"/><text bold="yes">cut this strip off</text></row>
  {% endif %}
  {% if panel.right %}
  <text x="{{ border + wide + 2.5 }}" y="{{ border + tall / 2 - 8 }}" width="{{ border - 2.5 }}" align="center" italic="yes">sheet {{ panel.right }} goes here</text>
  {% endif %}
  {% if panel.below %}
  <text x="{{ border }}" y="{{ border + tall + 4 }}" width="{{ wide }}" align="center" italic="yes">sheet {{ panel.below }} goes here</text>
  {% endif %}
</stack>
{% endmacro %}

<document title="{{ game.title }}: the board">
  {% include "pigeons/styles.xml" %}
  {% for panel in panels %}
  <page style="page" justify="spread">
    {{ parts.masthead("The board: %d of %d" % (panel.number, panels | length), "%s × %s squares. This sheet has %s%d to %s%d." % (value("board.size"), rule("board.size"), panel.columns[0], panel.rows[0], panel.columns[-1], panel.rows[-1])) }}
    <row justify="center">{{ sheet(panel) }}</row>
    <row gap="4" place="center">
      <grid columns="{{ across }}" width="{{ across * 6 }}">
        {% for other in panels %}
        <text height="{{ 6 if across < 4 else 5 }}" border="0.6" bold="yes" align="center" justify="center" {% if other.number == panel.number %}fill="black" ink="white"{% endif %}>{{ other.number }}</text>
        {% endfor %}
      </grid>
      <text grow="1">Cut only along the dashed edges. Lay each cut edge over its neighbor’s margin so that the half diamonds meet, and tape it down. Fold the headings under.</text>
    </row>
    <box gap="1.5"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer() }}</box>
  </page>
  {% endfor %}
</document>
