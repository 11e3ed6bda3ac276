{% import "shared/footers.xml" as footers with context %}

{# What stands round the board. Each macro dresses one edge of a panel. #}
{% set square, depth, width = 20, 22, 18 %}
{% set shops = (
  ("Lipsky’s Bagels", "city-bagel"), ("Bodega", "cat"), ("Dollar Slice", "pizza"),
  ("Hardware", "wrench"), ("Pretzels", "pretzel"), ("Pest Control", "rat"),
  ("Pillows", "feather"), ("Shoe Repair", "foot"), ("Psychic", "hand"), ("Lighting", "bulb"),
  ("Umbrellas", "tool-umbrella"), ("Plumber", "tool-plunger"), ("Barber", "scissors"),
) %}
{% set furniture = ("city-lamp", "Subway", "city-trash", "city-cart", "No Feeding", "city-tree", "city-hydrant", "Bus Stop") %}

{% macro shop(number, squares) %}
{% set name, goods = shops[number % shops | length] %}
<stack width="{{ squares * square }}" height="{{ depth }}">
  <text x="0.6" width="{{ squares * square - 1.2 }}" height="7" style="shop-sign">{{ name }}</text>
  {% for at in range(squares) %}
  <icon x="{{ at * square }}" y="7" name="{{ 'city-door' if at == 1 else 'city-window' }}" height="15"/>
  {% if at != 1 %}<icon x="{{ at * square + 6.7 }}" y="11.7" name="{{ goods }}" height="6.6" ink="{{ second_spot }}"/>{% endif %}
  {% endfor %}
</stack>
{% endmacro %}

{% macro signpost(words, wide) %}
<box width="{{ wide }}" place="center">
  <text style="street-sign" width="{{ wide - 2 }}">{{ words }}</text>
  <box width="0.7" height="7" fill="black"/>
</box>
{% endmacro %}

{# Shops line the sidewalk, and a taxi waits where the road runs off the board. #}
{% macro frontage(squares, sidewalk, first_shop) %}
{% set paved = squares | select("lt", sidewalk) | list | length %}
{% set road = squares | length - paved %}
<row width="{{ squares | length * square }}" height="{{ depth }}" place="end">
  {% for at in range(paved // 2) %}{{ shop(first_shop + (squares[0] + 1) // 2 + at, 2 + (paved % 2 if loop.last else 0)) }}{% endfor %}
  {% if paved == 1 %}<icon name="city-tree" height="{{ square }}"/>{% endif %}
  {% if road %}
  <row grow="1" justify="spread" place="end" pad="0 2 0.6 2">
    {{ signpost("Crumb Street", width) }}{% if road > 2 %}<icon name="city-taxi" height="19" ink="{{ second_spot }}"/>{{ signpost("One Way", width) }}{% endif %}
  </row>
  {% endif %}
</row>
{% endmacro %}

{% macro curbside(squares, sidewalk, first_thing) %}
<box width="{{ width }}">
  {% for at in squares %}
  {% set thing = "Coo Avenue" if at == sidewalk else "city-taxi" if at == sidewalk + 2 else "" if at > sidewalk else furniture[(first_thing + at) % furniture | length] %}
  <box height="{{ square }}" place="center" justify="end" pad="0 0 1 0">
    {% if thing.startswith("city-") %}<icon name="{{ thing }}" height="16" ink="{{ second_spot if thing in ('city-taxi', 'city-hydrant') else 'black' }}"/>
    {% elif thing %}{{ signpost(thing, width) }}{% endif %}
  </box>
  {% endfor %}
</box>
{% endmacro %}

{% set side, end = width, depth %}
{% set headings = 58 %}
{% set board = board_in(((paper.width - 2 * (paper.margin + side) - 1) // square) | int, ((paper.height - 2 * (paper.margin + end) - headings) // square) | int) %}
{% set size = value("board.size") %}

{# Half a diamond on a joining edge. The next sheet has the other half. #}
{% macro half_diamond(x, y, across, down) %}
{% for side in (-2.5, 2.5) %}
<line x="{{ x + side * (down | abs) }}" y="{{ y + side * (across | abs) }}" to="{{ 2.5 * across - side * (down | abs) }} {{ 2.5 * down - side * (across | abs) }}" weight="0.7"/>
{% endfor %}
{% endmacro %}

{% macro sheet(panel) %}
{% set wide, tall = square * panel.columns | length, square * panel.rows | length %}
<stack width="{{ wide + 2 * side }}" height="{{ tall + 2 * end }}">
  {% if not panel.above %}<box x="{{ side }}">{{ frontage(panel.xs, board.sidewalk, 0) }}</box>{% endif %}
  {% if not panel.below %}<box x="{{ side }}" y="{{ end + tall }}" width="{{ wide }}" turn="180">{{ frontage(panel.xs, size, 5) }}</box>{% endif %}
  {% if not panel.left %}<box y="{{ end }}">{{ curbside(panel.ys, board.sidewalk, 0) }}</box>{% endif %}
  {% if not panel.right %}<box x="{{ side + wide }}" y="{{ end }}">{{ curbside(panel.ys, size, 5) }}</box>{% endif %}

  <stack x="{{ side }}" y="{{ end }}" width="{{ wide }}" height="{{ tall }}">
    {% for x, y, mark in panel.marks %}<icon x="{{ x * square }}" y="{{ y * square }}" name="street-{{ mark }}" height="{{ square }}" ink="{{ spot }}"/>{% endfor %}
    {% for column in range(panel.columns | length + 1) %}
    {% set outer = loop.first or (loop.last and not panel.right) %}
    {% if not (loop.first and panel.left) %}<line x="{{ column * square }}" to="0 {{ tall }}" weight="{{ 2.4 if outer else 0.9 }}"/>{% endif %}
    {% endfor %}
    {% for row in range(panel.rows | length + 1) %}
    {% set outer = loop.first or (loop.last and not panel.below) %}
    {% if not (loop.first and panel.above) %}<line y="{{ row * square }}" to="{{ wide }} 0" weight="{{ 2.4 if outer else 0.9 }}"/>{% endif %}
    {% endfor %}
    {% for row in panel.rows %}
    {% set y = loop.index0 * square %}
    {% for column in panel.columns %}<text x="{{ loop.index0 * square + 1.6 }}" y="{{ y + 1.5 }}" width="10" style="square-name">{{ column }}{{ row }}</text>{% endfor %}
    {% endfor %}
    {% for at in (square * 1.5, tall - square * 1.5) %}
    {% if panel.left %}{{ half_diamond(0, at, 1, 0) }}{% endif %}{% if panel.right %}{{ half_diamond(wide, at, -1, 0) }}{% endif %}
    {% endfor %}
    {% for at in (square * 1.5, wide - square * 1.5) %}
    {% if panel.above %}{{ half_diamond(at, 0, 0, 1) }}{% endif %}{% if panel.below %}{{ half_diamond(at, tall, 0, -1) }}{% endif %}
    {% endfor %}
  </stack>

  {% if panel.left %}
  <line x="{{ side }}" to="0 {{ tall + 2 * end }}" weight="0.6" dash="1.2"/>
  <box y="{{ end + tall / 2 - 6 }}" width="{{ side - 3 }}" height="12" place="center" gap="1"><icon name="scissors" height="6"/><text align="center" bold="yes">cut</text></box>
  {% endif %}
  {% if panel.above %}
  <line y="{{ end }}" to="{{ wide + 2 * side }} 0" weight="0.6" dash="1.2"/>
  <row x="{{ side }}" y="{{ end - 9 }}" width="{{ wide }}" height="6" justify="center" place="center" gap="2"><icon name="scissors" height="6"/><text bold="yes">cut this strip off</text></row>
  {% endif %}
  {% if panel.right %}
  <text x="{{ side + wide + 3 }}" y="{{ end + tall / 2 - 8 }}" width="12" align="center" italic="yes">sheet {{ panel.right }} goes here</text>
  {% endif %}
  {% if panel.below %}
  <text x="{{ side }}" y="{{ end + tall + 4 }}" width="{{ wide }}" align="center" italic="yes">sheet {{ panel.below }} goes here</text>
  {% endif %}
</stack>
{% endmacro %}

<document title="{{ game.title }}: the board">
  {% include "pigeons/styles.xml" %}
  <style name="board-title" font="display" size="24" leading="1.1" caps="yes" ink="{{ spot }}"/>
  <style name="square-name" size="9" leading="1"/>
  <style name="shop-sign" font="display" size="12" leading="1" caps="yes" tracking="0.5" align="center" justify="center" border="1" ink="{{ spot }}"/>
  <style name="street-sign" font="display" size="9" leading="1.1" caps="yes" align="center" pad="1 0.5" radius="1" fill="{{ spot }}" ink="white"/>
  {% for panel in board.panels %}
  <page whole-sheet="yes" style="page" pad="{{ paper.margin + 2 }} {{ paper.margin + 0.4 }}" gap="2" justify="spread">
    <row gap="5" place="center" pad="0 4 1.5 4" border="2.2" sides="bottom">
      <text style="board-title">The board: {{ loop.index }} of {{ loop.length }}</text>
      <text grow="1" align="right"><b>This sheet has {{ panel.columns[0] }}{{ panel.rows[0] }} to {{ panel.columns[-1] }}{{ panel.rows[-1] }}, of {{ size }} × {{ plain_rule("board.size") }} squares.</b><br/>You can stand on every square. The drawings are only scenery.</text>
    </row>
    <row justify="center">{{ sheet(panel) }}</row>
    <box gap="1.5" pad="0 4">
      {% if loop.length > 1 %}
      <row gap="4" place="center">
        <grid columns="{{ board.across }}" width="{{ board.across * 6 }}">
          {% for other in board.panels %}
          <text height="5" border="0.6" bold="yes" align="center" justify="center" {% if other.number == panel.number %}fill="black" ink="white"{% endif %}>{{ other.number }}</text>
          {% endfor %}
        </grid>
        <text grow="1">Cut only along the dashed edges. Lay each cut edge over its neighbor’s margin so that the half diamonds meet, and tape it down. Fold the headings under.</text>
      </row>
      {% endif %}
      <row justify="center">{{ footers.rulers() }}</row>
      {{ footers.page_footer("† house rule" if house_ruled else "") }}
    </box>
  </page>
  {% endfor %}
</document>
