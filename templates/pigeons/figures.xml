{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/figures-parts.xml" as figures with context %}
{% import "pigeons/art.xml" as art %}

{% set spare_rounds = 3 %}

<document title="{{ game.title }}: stand-up tokens and monster cards">
  {% include "pigeons/styles.xml" %}
  {% include "pigeons/figures-styles.xml" %}
  <cut stock="stand-up">
    {{ footers.margins(figures.how_to_fold) }}
    {% for pigeon in pigeon_tokens %}{{ figures.pigeon_token(pigeon) }}{% endfor %}
    {% for monster in monsters %}{% for number in range(1, monster.count + 1) %}{{ figures.monster_token(monster, number) }}{% endfor %}{% endfor %}
    {% for _ in art.tools %}{{ figures.tool_token(loop.index0) }}{% endfor %}
    {% for spare in range(1, spare_rounds + 1) %}
    {% for monster in monsters if monster.count > 1 %}{{ figures.monster_token(monster, monster.count + spare, filler=true) }}{% endfor %}
    {{ figures.tool_token(art.tools | length + spare - 1, filler=true) }}
    {% endfor %}
  </cut>
  {% if monsters %}
  <cut stock="poker">
    {{ footers.margins("monsters", cards=true) }}
    {% for monster in monsters %}{{ figures.monster_card(monster, "This monster is our suggestion.") }}{% endfor %}
    {% call figures.poster("rules card", "How monsters fight", "For the GM") %}
    <text style="poster-name">Monsters</text>
    <row justify="center" gap="2" grow="1" place="center">{% for icon in ("monster-rat", "pigeon-express") %}<icon name="{{ icon }}" height="14"/>{% endfor %}</row>
    <box gap="1.2">
      <text>The game has no monsters of its own, so these rules are ours.</text>
      <text><b>Toughness</b> is how much damage it takes to knock a monster out.</text>
      <text><b>Move</b> is how many squares it may go in a turn.</text>
      <text>{{ figures.how_monsters_attack }}</text>
    </box>
    {% endcall %}
    {% for number in (1, 2) %}
    {% call figures.poster("blank card", "Your own monster %d" % number, "Wanted", filler=true) %}
    <field height="8" weight="0.4"/>
    <text style="poster-aside" grow="1" justify="end">Name and draw your own monster.</text>
    {{ figures.numbers() }}
    {% endcall %}
    {% endfor %}
  </cut>
  {% endif %}
</document>
