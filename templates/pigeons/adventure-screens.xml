{# The players' maps, which show no foes, and the tokens that stand on them. #}
{% import "pigeons/maps.xml" as maps with context %}
{% set square = maps.square %}
<screens>
  {% include "pigeons/styles.xml" %}
  {{ maps.styles() }}
  {% for scene in scenes if scene.map %}
  {% set map = scene.panels(scene.map.columns, scene.map.rows)[0] %}
  <screen name="map {{ scene.number }}" squares="{{ map.columns }} {{ map.rows }}" square="{{ square }}">
    <stack width="{{ map.columns * square }}" height="{{ map.rows * square }}">
      {{ maps.plan(map, square, {"grid": 0.6, "curb": 2.4}) }}
      {% for squares, icon in ((map.tools, "wrench"), (map.starts, "pigeon")) %}
      {% for x, y in squares %}<icon x="{{ x * square + 5 }}" y="{{ y * square + 6.5 }}" name="{{ icon }}" height="10" ink="{{ spot }}"/>{% endfor %}
      {% endfor %}
      {% for x, y, name in map.names %}<text x="{{ x * square + 1.4 }}" y="{{ y * square + 1.2 }}" width="10" style="screen-square">{{ name }}</text>{% endfor %}
    </stack>
  </screen>
  {% endfor %}
  {% if scenes | selectattr("map") | list %}
  {% for pigeon in pigeon_tokens %}{{ maps.pigeon_token(pigeon) }}{% endfor %}
  {% for monster in monsters %}{% for number in monster.tokens %}{{ maps.monster_token(monster, number) }}{% endfor %}{% endfor %}
  {{ maps.tool_tokens() }}
  {% endif %}
</screens>
