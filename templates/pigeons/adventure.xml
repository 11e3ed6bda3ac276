{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/small-handouts.xml" as halves with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/street.xml" as street with context %}
{% import "pigeons/adventure-pieces.xml" as pieces with context %}
{% import "pigeons/figures-parts.xml" as figures with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/art.xml" as art %}
{% import "shared/secrets.xml" as secrets %}
{% from "shared/blanks.xml" import tracker %}

{% set scoring = mark("tiles", "multipliers.straight") %}
{# A forecast plays every rule, and the word list. #}
{% set pace = "†" if house_ruled else "" %}
{% set mapped = scenes | selectattr("map") | list %}
{# A small map’s square may be too small for a long number. #}
{% set is_crowded = foe_tokens > 99 %}
{% set byline = "An unofficial adventure of our own" ~ (", from playaids" if paper.width > 160 else "") if adventure.is_ours else "By " ~ adventure.author if adventure.author else "An adventure" %}

{% macro heading(bullet, words) %}
<box gap="1" keep="yes" pad="1.5 0 0 0">
  <rule weight="2.2"/>
  <row gap="2" place="center">{{ bullet }}<text style="scene-title" grow="1">{{ words }}</text></row>
</box>
{% endmacro %}

{% macro icon(name) %}<icon name="{{ name }}" height="6" ink="{{ second_spot }}"/>{% endmacro %}

{% macro dice_table(table) %}
{# In a box, a table breaks only if it is taller than a column. #}
{% set is_short = table.rows | length <= 12 %}
{% if is_short %}<box>{% endif %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.7" style="detail">
  <row bold="yes" style="story" ink="{{ spot }}"><text align="right">{{ table.die }}</text><text>{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="right">{{ row.roll }}</text>{{ secrets.entry(row.text) }}</row>{% endfor %}
</table>
{% if is_short %}</box>{% endif %}
{% endmacro %}

{% macro stat_block(monster) %}
<box pad="1 0" gap="0.5" style="detail">
  <row gap="2" place="center" keep="yes">
    {% if monster.picture %}<image src="{{ monster.picture }}" alt="{{ monster.name }}" width="9" height="9"/>
    {% elif art.drawing(monster.name, monster.icon) %}<icon name="{{ art.drawing(monster.name, monster.icon) }}" height="9"/>{% endif %}
    <text grow="1"><span style="foe-name">{{ monster.name }}</span>{% if not monster.tokens %}, toughness&nbsp;<b>{{ monster.toughness }}</b>{% endif %}<br/>Moves <b>{{ monster.move }}</b>. Attacks with <b>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</b>, typically for {{ monster.typical }}{{ scoring }}.</text>
  </row>
  {% if monster.habit or monster.habit | secrets %}<markdown reader="gm" italic="yes">{{ monster.habit }}</markdown>{% endif %}
  {% for tokens in monster.tokens | batch(2 if monster.tokens | length > 1 and monster.toughness <= 40 and not is_crowded else 1) %}
  <row gap="1.5" place="end">
    {% for number in tokens %}{{ street.token_number(number, 5) }}{% if is_crowded %}<text style="small-print">On {{ monster.squares[number] }}.</text>{% endif %}<text style="small-print">Toughness</text><text style="foe-toughness">{{ monster.toughness }}</text><field grow="1" height="7" weight="0.4"/>{% endfor %}
  </row>
  {% endfor %}
</box>
{% endmacro %}

{% macro outlook(scene) %}
<box style="panel detail">
  {% set verdict, _, advice = scene.verdict.partition(":") %}
  <text><b>{{ verdict }}:</b>{{ advice }}{{ pace }}</text>
  {% if scene.without_items %}
  {% set lacking = scene.without_items %}
  <text>Without {{ lacking["items"] | join(" or ") }}, careless players win {{ often(lacking.low) }}, and careful ones {{ often(lacking.high) }}.</text>
  {% endif %}
  {% for rounds in range(1, (scene.rounds or 0) + 1) | batch(6) %}
  <row gap="1" place="center"><text bold="yes" width="12">{{ "Round" if loop.first }}</text>{% for round in rounds %}<tick height="4.2"/><text width="5">{{ round }}</text>{% endfor %}</row>
  {% endfor %}
</box>
{% endmacro %}

{% macro scene_of(scene) %}
{{ heading(parts.bullet(scene.number, 7 if scene.number < 100 else 10), scene.title) }}
{% if scene.picture %}<image src="{{ scene.picture }}" alt="{{ scene.title }}" height="45"/>{% endif %}
{% if scene.text or scene.text | secrets %}<markdown reader="gm">{{ scene.text }}</markdown>{% endif %}
{% for table in scene.tables %}{{ dice_table(table) }}{% endfor %}
{% for name in scene.table_names if name not in scene.tables | map(attribute="name") %}<text italic="yes">The table “{{ name }}” is in an earlier scene.</text>{% endfor %}
{% if scene.map %}<box gap="1.5">{{ street.key_map(scene, (paper.width / zoom.paper - 30) / 2) }}{% if scene.foes %}{{ outlook(scene) }}{% endif %}</box>{% endif %}
{% for monster in scene.monsters %}{{ stat_block(monster) }}{% endfor %}
{% endmacro %}

<document title="{{ game.title }}: {{ adventure.title }}">
  {% include "pigeons/styles.xml" %}
  {% include "pigeons/figures-styles.xml" %}
  {% include "pigeons/adventure-styles.xml" %}
  <style name="md-h1" font="display" size="14" bold="no" caps="yes" ink="{{ spot }}"/>
  <style name="md-h2" font="display" size="12" bold="no" caps="yes" ink="{{ spot }}"/>
  {% for spread in spreads %}
  {% set is_first, is_last, fights = loop.first, loop.last, spread | selectattr("outlook") | list %}
  <page reader="gm" style="page story" zoom="{{ zoom.paper }}">
    {% if is_first %}{{ parts.masthead(adventure.title, "For the GM’s eyes only · " ~ byline) }}
    {% else %}{{ pieces.banner("For the GM’s eyes only · " ~ adventure.title) }}{% endif %}
    <flow columns="2" gutter="6" gap="2.4">
      {% if is_first and adventure.picture %}<image src="{{ adventure.picture }}" alt="{{ adventure.title }}" height="50"/>{% endif %}
      {% if is_first and (adventure.intro or adventure.intro | secrets) %}<markdown reader="gm">{{ adventure.intro }}</markdown>{% endif %}
      {% for scene in spread %}<box together="yes" gap="2.4">{{ scene_of(scene) }}</box>{% endfor %}
      {% if is_last %}
      {% for monster in monsters if not monster.tokens %}{% if loop.first %}{{ heading(icon("rat"), "Other monsters") }}{% endif %}{{ stat_block(monster) }}{% endfor %}
      {% for item in items | unique(attribute="name") if item.text | secrets %}{% if loop.first %}{{ heading(icon("sack"), "Items with secrets") }}{% endif %}
      <box style="detail" gap="0.5"><text style="foe-name">{{ item.name }}</text><markdown reader="gm">{{ item.text }}</markdown></box>
      {% endfor %}
      {% for table in other_tables %}{% if loop.first %}{{ heading(icon("d6"), "Tables") }}{% endif %}{{ dice_table(table) }}{% endfor %}
      {% endif %}
      {% if is_first and monsters %}
      {{ heading(icon("cat"), "How a monster attacks") }}
      <text>{{ figures.how_monsters_attack }} A monster with no toughness left is out.{{ "" if adventure.is_ours else " These rules are ours, not the game’s." }}</text>
      {% endif %}
      {% if is_first and foe_tokens %}
      {{ heading(icon("bulb"), "The maps") }}
      <text>Each fight has a big map for the table. Your small map shows where each numbered token stands. Pigeons start on a pigeon, or next to one if all are taken. A wrench is a tool. The edge is a wall, and so is anything with a thick outline. The numbers are those for {{ flock.names | length }} {{ plural(flock.names | length, "player") }}.</text>
      {% endif %}
      {% if is_last and foe_tokens %}
      <text style="small-print" leading="1.1" border="0.6" sides="top" pad="1 0 0 0"><b>What the forecasts assume.</b> The flock is {{ say.listed(flock.names) }}. {{ assumptions | join(" ") }}</text>
      {% endif %}
    </flow>
    {# Two pigeons to a line. #}
    {% set turns = (("Turn order", 3), ("Pigeon", 4), ("Health", 5)) %}
    <box room="{{ 5 + 7 * ((flock.names | length + 1) // 2) if fights else 24 }}" grow="1" style="section">
      {% if fights %}<row gap="6" grow="1" style="detail" border="2.2" sides="top" pad="1.4 0 0 0">{{ tracker(turns) }}{{ tracker(turns) }}</row>
      {% else %}{{ parts.sign("pencil", "Notes") }}<field grow="1" spacing="7" weight="0.4"/>{% endif %}
    </box>
    <space grow="0.001"/>
    {% set note %}{{ footers.legend() }} · GM’s page <page-number/>{% endset %}
    {{ footers.page_footer(note) }}
  </page>
  {% endfor %}

  {% for scene in mapped %}{{ street.sheets(scene, scene.number) }}{% endfor %}
  {% for each in (big_handouts if halves.are_used else handouts) %}{{ pieces.handout(each) }}{% endfor %}
  {{ halves.sheets() if halves.are_used }}
  {% if monsters or items %}
  <cut reader="gm" stock="poker">
    {{ footers.margins("monsters and items", cards=true) }}
    {% for monster in monsters %}{{ figures.monster_card(monster) }}{% endfor %}
    {% for item in items %}{{ pieces.item_card(item) }}{% endfor %}
  </cut>
  {% endif %}
  {% if mapped %}
  <cut stock="stand-up">
    {{ footers.margins(figures.how_to_fold) }}
    {% for pigeon in pigeon_tokens %}{{ figures.pigeon_token(pigeon) }}{% endfor %}
    {% for monster in monsters %}{% for number in monster.tokens %}{{ figures.monster_token(monster, number) }}{% endfor %}{% endfor %}
    {% for index in range(tool_tokens + 1) %}{{ figures.tool_token(index) }}{% endfor %}
  </cut>
  {% endif %}
</document>
