{% import "pigeons/screen-parts.xml" as screen with context %}
<screens>
  {% include "pigeons/styles.xml" %}
  {{ screen.styles() }}
  {% for pigeon in pigeon_tokens %}{{ screen.pigeon_token(pigeon) }}{% endfor %}
  {% for monster in monsters %}{% for number in range(1, monster.count + 1) %}{{ screen.monster_token(monster, number) }}{% endfor %}{% endfor %}
  {{ screen.tool_tokens() }}
</screens>
