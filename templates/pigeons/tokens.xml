{# Stand-up tokens, and the cards of monsters and items. Include it for its styles, and import it for its macros. #}
{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
<stock name="stand-up" width="20" height="84" safe="3"/>
<style name="token-name" font="display" size="9" leading="1.35" align="center"/>
<style name="token-number" bold="yes" size="14" leading="1" align="center"/>
<style name="token-initial" font="display" size="30" leading="1" align="center" justify="center"/>
<style name="token-foot" size="9" leading="1.1" italic="yes" align="center" justify="center"/>
<style name="poster" pad="3.6" gap="1" size="9" leading="1.14"/>
<style name="poster-frame" border="0.8" pad="1.8 2.2" gap="1.2" grow="1"/>
<style name="poster-kicker" bold="yes" caps="yes" tracking="2" align="center" border="0.6" sides="bottom" pad="0 0 0.8 0" ink="{{ second_spot }}"/>
<style name="poster-name" font="display" caps="yes" size="18" leading="1.1" align="center" ink="{{ spot }}"/>
<style name="poster-initial" font="display" size="60" leading="1" align="center" justify="center"/>
<style name="poster-number" bold="yes" size="20" leading="1" align="center" ink="{{ spot }}"/>
<style name="poster-aside" italic="yes" align="center"/>
<style name="poster-back" font="display" caps="yes" size="25" pad="0 4" leading="1.1" align="center" ink="{{ spot }}"/>

{% set how_to_fold = "Cut on the solid lines, fold on the dashes, and tape one foot over the other" %}
{% set how_monsters_attack %}On its turn, a monster moves, then attacks one pigeon next to it. Draw its tiles from the bag, add them up, and multiply by its GRIT. The pigeon loses that much health. Put the tiles back.{% endset %}

{% set fold %}<box pad="0 1"><rule weight="0.4" dash="1"/></box>{% endset %}

{# The strip folds into a triangle whose base, the two feet, lies within a square. #}
{% macro stand_up(kind, name, picture, icon, label, filler=false) %}
{% set side %}
<box grow="1" pad="1.4 0 0.6 0" gap="0.4" place="center" justify="end">
  {% if picture %}<image src="{{ picture }}" alt="{{ name }}" width="16.4" height="16.4"/>
  {% elif icon %}<icon name="{{ icon }}" height="16.4" ink="{{ spot if kind == 'pigeon' else 'black' }}"/>
  {% else %}<text style="token-initial" width="14" height="16.4">{{ name[0] }}</text>{% endif %}
  {% if kind == "monster" %}<box width="14" height="8.8" justify="center"><text style="token-number" width="14" height="7" justify="center" border="0.5" radius="1.4" ink="{{ second_spot }}">{{ label }}</text></box>
  {% else %}<text style="token-name" width="14" height="8.8" justify="center">{{ label }}</text>{% endif %}
</box>
{{ fold }}
<text style="token-foot" height="14" pad="0 3">fold under</text>
{% endset %}
<card name="{{ name }}" kind="{{ kind }}" {% if filler %}filler="yes"{% endif %}>
  <box height="42" turn="180">{{ side }}</box>
  <box height="42">{{ fold }}{{ side }}</box>
</card>
{% endmacro %}

{% macro pigeon_token(pigeon) %}{{ stand_up("pigeon", pigeon.name, pigeon.picture, parts.drawing(pigeon.name), pigeon.label) }}{% endmacro %}

{% macro monster_token(monster, number, filler=false) %}
{{ stand_up("monster", monster.name ~ " " ~ number, monster.picture, parts.drawing(monster.name, monster.icon), number, filler) }}
{% endmacro %}

{% macro tool_token(index, filler=false) %}
{% set name, icon = parts.tools[index % parts.tools | length] %}
{{ stand_up("tool", "%s %d" % (name, index // parts.tools | length + 1), "", icon, "TOOL", filler) }}
{% endmacro %}

{# Alike for every card of a kind, so that one lying face down gives nothing away. #}
{% macro poster_back(icon, words) %}
<back style="poster">
  <box style="poster-frame" pad="5 1.5 4 1.5" justify="spread">
    <text style="poster-back">{{ game.title }}</text>
    <row justify="center"><icon name="{{ icon }}" height="26"/></row>
    <text style="poster-name" ink="{{ second_spot }}">{{ words }}</text>
  </box>
  {{ footers.card_footer() }}
</back>
{% endmacro %}

{% macro poster(kind, name, kicker, filler=false) %}
<card style="poster" name="{{ name }}" kind="{{ kind }}" {% if filler %}filler="yes"{% endif %}>
  <box style="poster-frame"><text style="poster-kicker">{{ kicker }}</text>{{ caller() }}</box>
  {{ footers.card_footer() }}
  {% if not card_back %}{{ once(poster_back, *{"item": ("sack", "An item"), "rules card": ("bulb", "For the GM")}.get(kind, ("cat", "A monster"))) }}{% endif %}
</card>
{% endmacro %}

{% macro portrait(thing, icon, height) %}
{% if thing.picture %}<box grow="1" pad="0 8"><image src="{{ thing.picture }}" alt="{{ thing.name }}" grow="1"/></box>
{% elif icon %}<box grow="1" justify="center" place="center"><icon name="{{ icon }}" height="{{ height }}"/></box>
{% else %}<text grow="1" style="poster-initial">{{ thing.name[0] }}</text>{% endif %}
{% endmacro %}

{% macro numbers(monster=none) %}
<row border="0.6" sides="top bottom" pad="1.2 0" gap="2" justify="spread">
  {% for key, label in (("toughness", "Toughness"), ("move", "Move"), ("tiles", "Tiles"), ("grit", "GRIT")) %}
  <box grow="{{ 2 if loop.first else 1 }}">
    {% if monster %}<text style="poster-number">{{ monster[key] }}</text>{% else %}<field height="7" weight="0.4"/>{% endif %}
    <text bold="yes" align="center">{{ label }}</text>
  </box>
  {% endfor %}
</row>
{% endmacro %}

{% macro monster_card(monster, note="") %}
{% call poster("monster card", monster.name, "Wanted") %}
<text style="poster-name">{{ monster.name }}</text>
{{ portrait(monster, parts.drawing(monster.name, monster.icon), 31 if monster.name | length < 16 else 20) }}
{{ numbers(monster) }}
<text align="center">It attacks with <b>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</b>,<br/>typically for <b>{{ monster.typical }}</b>{{ mark("tiles", "multipliers.straight") }} damage.</text>
{% if note %}<text style="poster-aside">{{ note }}</text>{% endif %}
{% endcall %}
{% endmacro %}
