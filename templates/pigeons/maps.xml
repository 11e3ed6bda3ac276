{# An adventure's maps: the GM's small key, the sheets to play on, and the tokens of a virtual table. #}
{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set square, heading, footing = 20, 11, 15 %}

{% macro marks(squares, icon, size, share=1) %}
{% set inset = size * (1 - share) / 2 %}
{% for x, y in squares %}<icon x="{{ x * size + inset }}" y="{{ y * size + inset }}" name="{{ icon }}" height="{{ size * share }}"/>{% endfor %}
{% endmacro %}

{% macro plan(map, size, weights) %}
{{ marks(map.walls | reject("in", map.pictured), "bricks", size) }}{{ marks(map.buildings, "windows", size) }}
{% for each in map.scenery %}
{# On a big map, open ground has its square's name at the top. #}
{% set inset = size * 0.08 %}
{% set top = inset if each.is_wall or size < square else size / 4 %}
<image x="{{ each.x * size + inset }}" y="{{ each.y * size + top }}" width="{{ each.across * size - 2 * inset }}" height="{{ each.down * size - top - inset }}" src="{{ each.picture }}" alt="{{ each.name }}"/>
{% endfor %}
{% for kind, x, y, across, down in map.lines %}<line x="{{ x * size }}" y="{{ y * size }}" to="{{ across * size }} {{ down * size }}" weight="{{ weights[kind] }}"/>{% endfor %}
{% endmacro %}

{% macro token_number(number, size) %}
<text width="{{ [size, 1.7 * number | string | length] | max }}" height="{{ size }}" radius="{{ size / 5 }}" fill="{{ second_spot }}" ink="white" bold="yes" size="{{ 9 if size > 4 and number < 100 else 7 }}" leading="1" align="center" justify="center">{{ number }}</text>
{% endmacro %}

{% macro key_map(scene, width) %}
{% set map = scene.map %}
{% set edge = 5 %}
{% set size = [6.5, (width - edge) / map.columns, width / map.rows] | min %}
<row justify="center" pad="0 0 1 0">
  <stack width="{{ edge + map.columns * size }}" height="{{ edge + map.rows * size }}" size="{{ 9 if size > 4.5 else 7 }}" bold="yes" leading="1" align="center">
    {% for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:map.columns] %}<text x="{{ edge + loop.index0 * size }}" y="0.8" width="{{ size }}">{{ letter }}</text>{% endfor %}
    {% for row in range(map.rows) %}<text y="{{ edge + row * size }}" width="{{ edge - 1 }}" height="{{ size }}" align="right" justify="center">{{ row + 1 }}</text>{% endfor %}
    <stack x="{{ edge }}" y="{{ edge }}" width="{{ map.columns * size }}" height="{{ map.rows * size }}" border="0.3">
      {{ plan(map, size, {"grid": 0.25, "curb": 1.5}) }}
      {{ marks(map.tools, "wrench", size, 0.72) }}{{ marks(map.starts, "pigeon", size, 0.75) }}
      {% set inset = size * 0.12 if size > 5.5 and foe_tokens < 100 else 0 %}
      {% for x, y, number in scene.foes %}<text x="{{ x * size + inset }}" y="{{ y * size + inset }}" width="{{ size - 2 * inset }}" height="{{ size - 2 * inset }}" radius="{{ size / 6 }}" fill="{{ second_spot }}" ink="white" justify="center" {% if number > 99 %}style="map-crowded"{% endif %}>{{ number if number | string | length < size / 1.2 else "•" }}</text>{% endfor %}
    </stack>
  </stack>
</row>
{% endmacro %}

{% macro sheets(scene, number) %}
{% set panels = scene.panels(((paper.width - 2 * paper.margin - 2) // square) | int, ((paper.height - 2 * paper.margin - heading - footing - 1) // square) | int) %}
{% for panel in panels %}
{% set wide, tall = panel.columns * square, panel.rows * square %}
<page kind="map" whole-sheet="yes" style="small-print" leading="1.1" pad="{{ paper.margin + 0.4 }}" justify="spread">
  <row height="{{ heading - 1 }}" gap="3" place="center" pad="0 2">
    <text style="map-title">Map {{ number }}</text>
    <text grow="1">
      {% if loop.length > 1 %}<b>Sheet {{ loop.index }} of {{ loop.length }}.</b>
      {% if loop.first %}Leave it whole.{% endif %}
      {% if panel.cut_left %}Cut off the left margin, and tape it to the right of sheet {{ loop.index - 1 }}.{% endif %}
      {% if panel.cut_top %}Cut off the top margin, and tape it below sheet {{ loop.index - panel.across }}.{% endif %}{% endif %}
      {% if panel.is_turned %}Row 1 is on the right.{% endif %}
      A thick outline is a wall: nobody flies over it. Start on a pigeon, and put a tool token on each wrench.
    </text>
  </row>
  <row justify="center">
    <stack width="{{ wide }}" height="{{ tall }}" border="0.3">
      {{ plan(panel, square, {"grid": 0.4, "curb": 2.4}) }}
      {% for squares, icon, word in ((panel.tools, "wrench", "tool"), (panel.starts, "pigeon", "start")) %}
      {% for x, y in squares %}
      <box x="{{ x * square + 3 }}" y="{{ y * square + 5.5 }}" width="{{ square - 6 }}" place="center" gap="0.8"><icon name="{{ icon }}" height="8.5" ink="{{ spot }}"/><text style="label" align="center" leading="1">{{ word }}</text></box>
      {% endfor %}
      {% endfor %}
      {% for x, y, name in panel.names %}<text x="{{ x * square + 1.4 }}" y="{{ y * square + 1.2 }}" width="8" leading="1">{{ name }}</text>{% endfor %}
    </stack>
  </row>
  <box gap="1.2" pad="0 2 0.5 2"><row justify="center">{{ footers.rulers() }}</row>{{ footers.page_footer(adventure.title | truncate(60)) }}</box>
</page>
{% endfor %}
{% endmacro %}

{# Tokens for a virtual table: round, upright and one square each. #}
{% macro styles() %}
<style name="screen-badge" bold="yes" size="11" leading="1" align="center" justify="center" ink="white"/>
<style name="screen-initial" font="display" size="24" leading="1" align="center" justify="center"/>
<style name="screen-square" size="9" leading="1"/>
{% endmacro %}

{# The ring tells the sides apart without colour: a monster's is heavy, and a tool's is dashed. #}
{% macro token(kind, name, picture, icon, badge="") %}
{% set ink = {"pigeon": spot, "monster": second_spot}.get(kind, "black") %}
<screen name="{{ kind }} {{ name }}" clear="yes">
  <stack width="20" height="20">
    <box x="0.3" y="0.3" width="19.4" height="19.4" radius="9.7" fill="white" ink="{{ ink }}" border="{{ 3 if kind == 'monster' else 1.4 }}" {% if kind == "tool" %}dash="1.5"{% endif %}/>
    {% if picture %}<image x="3.5" y="3.2" src="{{ picture }}" width="13" height="13"/>
    {% elif icon %}<icon x="3.3" y="3" name="{{ icon }}" width="13.4" height="13.4" ink="{{ spot if kind == 'pigeon' else 'black' }}"/>
    {% else %}<text x="3" y="3" width="14" height="11" style="screen-initial">{{ name[0] }}</text>{% endif %}
    {% if badge %}
    {% set wide = 2.4 + (2.2 if badge is number else 3.4) * badge | string | length %}
    <text x="{{ 19.8 - wide }}" y="15.2" width="{{ wide }}" height="4.6" radius="2.3" fill="{{ ink }}" style="screen-badge">{{ badge }}</text>
    {% endif %}
  </stack>
</screen>
{% endmacro %}

{# Pigeons with no drawing of their own are told apart by their initials. #}
{% macro pigeon_token(pigeon) %}
{% set initials = "" if pigeon.picture or parts.drawing(pigeon.name, "") else pigeon.name.split()[:2] | map("first") | join %}
{{ token("pigeon", pigeon.name, pigeon.picture, parts.drawing(pigeon.name), initials) }}
{% endmacro %}

{% macro monster_token(monster, number) %}
{{ token("monster", monster.name ~ " " ~ number, monster.picture, parts.drawing(monster.name, monster.icon), number) }}
{% endmacro %}

{% macro tool_tokens() %}{% for name, icon in parts.tools %}{{ token("tool", name, "", icon) }}{% endfor %}{% endmacro %}
