{# Tokens for a virtual table: round, upright and one square each. #}
{% import "pigeons/art.xml" as art %}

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
{% set initials = "" if pigeon.picture or art.drawing(pigeon.name, "") else pigeon.name.split()[:2] | map("first") | join %}
{{ token("pigeon", pigeon.name, pigeon.picture, art.drawing(pigeon.name), initials) }}
{% endmacro %}

{% macro monster_token(monster, number) %}
{{ token("monster", monster.name ~ " " ~ number, monster.picture, art.drawing(monster.name, monster.icon), number) }}
{% endmacro %}

{% macro tool_tokens() %}{% for name, icon in art.tools %}{{ token("tool", name, "", icon) }}{% endfor %}{% endmacro %}
