{% import "pigeons/maps.xml" as maps with context %}
<screens>
  {% include "pigeons/styles.xml" %}
  {{ maps.styles() }}
  {% for pigeon in pigeon_tokens %}{{ maps.pigeon_token(pigeon) }}{% endfor %}
  {% for monster in monsters %}{% for number in range(1, monster.count + 1) %}{{ maps.monster_token(monster, number) }}{% endfor %}{% endfor %}
  {{ maps.tool_tokens() }}
</screens>
