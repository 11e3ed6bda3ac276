{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/street.xml" as street with context %}
{% import "pigeons/adventure-pieces.xml" as pieces with context %}

{% set scoring = mark("tiles", "multipliers.straight") %}
{% set pace = mark("tiles", "multipliers.straight", "turn", "stats") %}
{% set mapped = scenes | selectattr("map") | list %}
{% set byline = "An unofficial adventure of our own, from playaids" if adventure.is_ours else "By " ~ adventure.author if adventure.author else "An adventure" %}

{% macro heading(bullet, words) %}
<box gap="1" keep="yes" pad="1.5 0 0 0">
  <rule weight="2.2"/>
  <row gap="2" place="center">{{ bullet }}<text style="headline" size="16" grow="1">{{ words }}</text></row>
</box>
{% endmacro %}

{% macro icon(name) %}<icon name="{{ name }}" height="6"/>{% endmacro %}

{% macro dice_table(table) %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.7" size="9.5">
  <row bold="yes" size="10.5"><text align="right">{{ table.die }}</text><text>{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="right">{{ row.roll }}</text><text>{{ row.text }}</text></row>{% endfor %}
</table>
{% endmacro %}

{% macro stat_block(monster) %}
<box border="0.8" sides="top" pad="1 0 0 0" gap="0.5" size="9.5">
  <row gap="2" place="center" keep="yes">
    {% if monster.icon %}<icon name="{{ monster.icon }}" height="7"/>{% endif %}
    <text grow="1"><span bold="yes" size="11">{{ monster.name }}</span><br/>Moves <b>{{ monster.move }}</b>. Attacks with <b>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</b>, typically for {{ monster.typical }}{{ scoring }}.{{ "" if monster.tokens else " Toughness %d." % monster.toughness }}</text>
  </row>
  {% if monster.habit %}<text italic="yes">{{ monster.habit }}</text>{% endif %}
  {% for tokens in monster.tokens | batch(2 if monster.tokens | length > 1 and monster.toughness <= 40 else 1) %}
  <row gap="1.5" place="end">
    {% for number in tokens %}{{ street.token_number(number, 5) }}<text size="9">Toughness</text><text style="number" size="13">{{ monster.toughness }}</text><field grow="1" height="7" weight="0.4"/>{% endfor %}
  </row>
  {% endfor %}
</box>
{% endmacro %}

{% macro outlook(scene) %}
<row style="panel" gap="2.5" place="center">
  {% if scene.outlook %}
  <text style="number" size="20">{{ "%.1f" % scene.outlook.rounds }}<span style="mark">{{ pace }}</span></text>
  <text grow="1" size="9.5"><b>rounds</b> is this fight’s average length. The flock can expect <b>{{ "%.0f" % scene.outlook.damage }} damage</b>, out of {{ flock.health }} health in all.</text>
  {% else %}<text grow="1">This fight never ends: under your rules the flock deals no damage.</text>{% endif %}
</row>
{% endmacro %}

<document title="{{ game.title }}: {{ adventure.title }}">
  {% include "pigeons/styles.xml" %}
  <style name="md-h1" font="display" size="14" bold="no" caps="yes"/>
  <style name="md-h2" font="display" size="12" bold="no" caps="yes"/>
  <page style="page">
    {{ parts.masthead(adventure.title, "For the GM’s eyes only · " ~ byline) }}
    <flow columns="2" gutter="6" gap="2" grow="1">
      {% if adventure.picture %}<image src="{{ adventure.picture }}" alt="{{ adventure.title }}" height="55"/>{% endif %}
      {% if adventure.intro %}<markdown>{{ adventure.intro }}</markdown>{% endif %}
      {% if foe_tokens %}
      {{ heading(icon("bulb"), "How to set up a fight") }}
      <text>Lay out the map with the scene’s number. The small map in the scene shows where each numbered foe stands. Pigeons start on a pigeon’s square, or next to one if all are taken. A wrench is a tool. Bricks, windows and the map’s edge are walls.</text>
      <text>A monster moves, then attacks a pigeon next to it*: draw its tiles, add them up, multiply, and put them back. Count down its toughness on the line. At 0 it is out.</text>
      {% endif %}
      {% for scene in scenes %}
      {{ heading(parts.bullet(loop.index, 7), scene.title) }}
      {% if scene.picture %}<image src="{{ scene.picture }}" alt="{{ scene.title }}" height="45"/>{% endif %}
      {% if scene.text %}<markdown>{{ scene.text }}</markdown>{% endif %}
      {% if scene.map %}<box gap="1.5">{{ street.key_map(scene, (paper.width - 30) / 2) }}{% if scene.foes %}{{ outlook(scene) }}{% endif %}</box>{% endif %}
      {% for monster in scene.monsters %}{{ stat_block(monster) }}{% endfor %}
      {% for table in scene.tables %}{{ dice_table(table) }}{% endfor %}
      {% for name in scene.table_names if name not in scene.tables | map(attribute="name") %}<text italic="yes">The table “{{ name }}” is in an earlier scene.</text>{% endfor %}
      {% endfor %}
      {% for monster in monsters if not monster.tokens %}{% if loop.first %}{{ heading(icon("rat"), "Other monsters") }}{% endif %}{{ stat_block(monster) }}{% endfor %}
      {% for table in other_tables %}{% if loop.first %}{{ heading(icon("d6"), "Tables") }}{% endif %}{{ dice_table(table) }}{% endfor %}
      {% if foe_tokens %}
      {{ heading(icon("d20"), "What the numbers assume") }}
      <text size="9">They come from the exact odds of the tiles, for {{ flock.names | join(", ") }}. {{ assumed | join(" ") }} Walking, misses and words make a real fight longer; tools and well-chosen tiles make it shorter.</text>
      {% endif %}
    </flow>
    <box room="30" grow="1" style="section">{{ parts.sign("pencil", "Notes") }}<field grow="1" spacing="7" weight="0.4"/></box>
    {{ footers.page_footer() }}
  </page>

  {% for scene in scenes %}{% if scene.map %}{{ street.sheets(scene, loop.index) }}{% endif %}{% endfor %}
  {% for each in handouts %}{{ pieces.handout(each) }}{% endfor %}
  {% if monsters or items %}
  <cut stock="poker">
    {{ footers.margins("monsters and items", cards=true) }}
    {% for monster in monsters %}{{ pieces.monster_card(monster) }}{% endfor %}
    {% for item in items %}{{ pieces.item_card(item) }}{% endfor %}
  </cut>
  {% endif %}
  {% if mapped %}
  <cut stock="tile">
    {{ footers.margins("tokens") }}
    {% for monster in monsters %}{% for number in monster.tokens %}{{ pieces.token("enemy", number, monster.icon, monster) }}{% endfor %}{% endfor %}
    {% for _ in flock.names %}{{ pieces.token("pigeon", loop.index, "pigeon") }}{% endfor %}
    {% for _ in range(tool_tokens) %}{{ pieces.token("tool", "", "wrench") }}{% endfor %}
  </cut>
  {% endif %}
</document>
