{# The headings, tiles, drawings and diagrams that several of the pigeons' aids share. #}
{% import "shared/parts.xml" as shared with context %}
{% set sign, bullet = shared.sign, shared.bullet %}

{% macro masthead(name, subtitle) %}
<box>
  <row gap="4" place="end">
    <box grow="1" pad="0 0 1.4 0"><text style="title" height="15" justify="end">{{ name }}</text></box>
    <icon name="skyline" height="19"/>
  </row>
  <box fill="{{ spot }}" ink="white" pad="0.9 0 0 0">
    <rule weight="0.5"/>
    <text bold="yes" size="11" height="6" pad="0 2.5" justify="center">{{ subtitle }}</text>
  </box>
</box>
{% endmacro %}

{# A tile, `size` mm square. #}
{% macro tile(letter, points, size, note="") %}
<stack width="{{ size }}" height="{{ size }}" border="0.7" radius="{{ size / 10 }}" fill="white">
  <text x="0" width="{{ size * 0.8 }}" height="{{ size * 0.86 }}" bold="yes" size="{{ (size * 1.6) | round(1) }}" leading="1" align="center" justify="center">{{ letter }}</text>
  <text y="{{ size * 0.56 }}" width="{{ size * 0.94 }}" size="{{ [6, (size * 0.86) | round(1)] | max }}" fine="yes" bold="yes" leading="1" align="right" pad="{{ size * 0.08 }} 0 0 0">{{ points }}</text>
  {% if note %}<text y="0.5" width="{{ size * 0.94 }}" size="7" leading="1" align="right">{{ note }}</text>{% endif %}
</stack>
{% endmacro %}

{% macro words_in_columns(words, across) %}
<grid columns="{{ across }}" gap="0.2" caps="yes">{% for word in words %}<text>{{ word }}</text>{% endfor %}</grid>
{% endmacro %}

{# The icon for a ready-made pigeon or monster. Every drawing is square. #}
{% macro drawing(name, otherwise="pigeon") -%}
{{ {
  "bagel": "pigeon-bagel", "big sal": "pigeon-big-sal", "express": "pigeon-express",
  "the professor": "pigeon-professor", "one-foot rita": "pigeon-rita", "crumb": "pigeon-crumb",
  "pizza rat": "monster-rat", "park squirrel": "monster-squirrel", "ferry gull": "monster-gull",
  "bodega cat": "monster-cat", "loose toddler": "monster-toddler", "penthouse hawk": "monster-hawk",
}.get(name | lower, otherwise) }}
{%- endmacro %}

{% set tools = (("wrench", "wrench"), ("cone", "tool-cone"), ("plunger", "tool-plunger"), ("umbrella", "tool-umbrella")) %}

{# A play, drawn on its squares and worked as a sum. #}
{% macro at(place, square, inset=0) %}x="{{ (place[0] + inset) * square }}" y="{{ (place[1] + inset) * square }}"{% endmacro %}

{% macro figure(icon, place, square) %}
<icon {{ at(place, square, 0.06) }} name="{{ icon }}" width="{{ square * 0.88 }}" height="{{ square * 0.88 }}"/>
{% endmacro %}

{% macro diagram(play, columns, rows, square) %}
<stack width="{{ columns * square }}" height="{{ rows * square }}" border="1">
  {% for column in range(1, columns) %}<line x="{{ column * square }}" to="0 {{ rows * square }}" weight="0.25"/>{% endfor %}
  {% for row in range(1, rows) %}<line y="{{ row * square }}" to="{{ columns * square }} 0" weight="0.25"/>{% endfor %}
  {% for place in play.path %}
  {% set last = play.start if loop.first else loop.previtem %}
  {% set reach = square * (0.55 if loop.last else 1) %}
  <line {{ at(last, square, 0.5) }} to="{{ (place[0] - last[0]) * reach }} {{ (place[1] - last[1]) * reach }}" weight="1.6" dash="1" ink="{{ spot }}" arrow="{{ loop.last }}"/>
  {% endfor %}
  {% if play.path %}<box {{ at(play.start, square, 0.2) }} width="{{ square * 0.6 }}" height="{{ square * 0.6 }}" fill="white" place="center" justify="center"><icon name="foot" height="{{ square * 0.5 }}" ink="{{ spot }}"/></box>{% endif %}
  {{ figure("pigeon", play.origin, square) }}
  {% for place in play.enemies %}{{ figure("cat", place, square) }}{% endfor %}
  {% for laid in play.line %}
  {% set on_tool = laid.square in play.tools %}
  {% set side = square * (0.6 if on_tool else 0.86) %}
  {% if on_tool %}<icon {{ at(laid.square, square, 0.44) }} name="wrench" height="{{ square * 0.54 }}" ink="{{ spot }}"/>{% endif %}
  <box {{ at(laid.square, square, 0.04 if on_tool else 0.07) }} width="{{ side }}" height="{{ side }}">{{ tile(laid.letter, laid.value, side, mark("tiles.letters.%s.value" % laid.letter) if laid.letter) }}</box>
  {% endfor %}
</stack>
{% endmacro %}

{% macro term(operator, number, label, style="figure") %}
<box><text style="{{ style }}"><span style="operator">{{ operator }}</span>{{ number }}</text><text align="center" bold="yes">{{ label }}</text></box>
{% endmacro %}

{% macro working(play) %}
<row justify="spread" place="end" gap="2">
  {% set changed %}{% for laid in play.line %}{{ mark("tiles.letters.%s.value" % laid.letter) }}{% endfor %}{% endset %}
  {{ term("", play.letter_sum ~ changed[:1], "points") }}
  {% for step in play.steps if step.reason != "straight" or mark("multipliers.straight") %}
  {{ term("× ", step.factor ~ ("" if step.reason == "grit" else mark("multipliers." ~ step.reason)), "GRIT" if step.reason == "grit" else step.reason) }}
  {% endfor %}
  {% set factors %}{% for step in play.steps %}{{ mark("stats" if step.reason == "grit" else "multipliers." ~ step.reason) }}{% endfor %}{% endset %}
  {{ term("= ", play.damage ~ (changed ~ factors)[:1], "damage", "big-figure") }}
</row>
{% endmacro %}
