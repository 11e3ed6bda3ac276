{# A play, drawn on its squares and worked as a sum. #}
{% import "pigeons/parts.xml" as parts with context %}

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
  <box {{ at(laid.square, square, 0.04 if on_tool else 0.07) }} width="{{ side }}" height="{{ side }}">{{ parts.tile(laid.letter, laid.value, side) }}</box>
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
  {{ term("= ", play.damage, "damage", "big-figure") }}
</row>
{% endmacro %}
