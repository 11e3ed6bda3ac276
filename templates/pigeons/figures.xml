{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/tokens.xml" as tokens with context %}
{% import "shared/parts.xml" as shared with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set spare_rounds = 3 %}

<document reader="players" title="{{ game.title }}: stand-up tokens and monster cards">
  {% include "pigeons/styles.xml" %}
  {% include "pigeons/tokens.xml" %}
  <cut stock="stand-up">
    {{ footers.margins(tokens.how_to_fold) }}
    {% for pigeon in pigeon_tokens %}{{ tokens.pigeon_token(pigeon) }}{% endfor %}
    {% for monster in monsters %}{% for number in range(1, monster.count + 1) %}{{ tokens.monster_token(monster, number) }}{% endfor %}{% endfor %}
    {% for _ in parts.tools %}{{ tokens.tool_token(loop.index0) }}{% endfor %}
    {% for spare in range(1, spare_rounds + 1) %}
    {% for monster in monsters if monster.count > 1 %}{{ tokens.monster_token(monster, monster.count + spare, filler=true) }}{% endfor %}
    {{ tokens.tool_token(parts.tools | length + spare - 1, filler=true) }}
    {% endfor %}
  </cut>
  {% if monsters %}
  {# An adventure's monsters are a secret until they appear. #}
  <cut stock="poker" reader="{{ 'gm' if monsters_from else 'players' }}">
    {{ footers.margins("monsters", cards=true) }}
    {% for monster in monsters if not cards_are_elsewhere | default(false) %}{{ tokens.monster_card(monster, "" if monsters_from else "This monster is our suggestion.") }}{% endfor %}
    {% call tokens.poster("rules card", "How monsters fight", "For the GM") %}
    <text style="poster-name">A monster’s turn</text>
    <row justify="center" gap="2" grow="1" place="center">{% for icon in ("monster-rat", "pigeon-express") %}<icon name="{{ icon }}" height="17"/>{% endfor %}</row>
    <box gap="1.2">
      {% for step in (
        ("Move", "next to a pigeon."),
        ("Draw", "its tiles. Add them, multiply by its GRIT, and put them back."),
        ("Hurt", "the pigeon: it loses that much health."),
      ) %}
      <row gap="1.4" place="start">{{ shared.bullet(loop.index, 4.5) }}<text grow="1" pad="0.4 0 0 0"><b>{{ step[0] }}</b> {{ step[1] }}</text></row>
      {% endfor %}
      <text border="0.6" sides="top" pad="1.2 0 0 0"><b>Toughness</b> is how much damage knocks a monster out.</text>
      <text style="poster-aside">These rules are ours, not the game’s.</text>
    </box>
    {% endcall %}
    {% for number in (1, 2) %}
    {% call tokens.poster("blank card", "Your own monster %d" % number, "Wanted", filler=true) %}
    <field height="8" weight="0.4"/>
    <text style="poster-aside" grow="1" justify="end">Name and draw your own monster.</text>
    {{ tokens.numbers() }}
    {% endcall %}
    {% endfor %}
  </cut>
  {% endif %}
</document>
