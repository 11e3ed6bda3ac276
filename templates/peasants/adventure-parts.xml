{# The blocks of the Elder's pages in an adventure. #}
{% import "peasants/parts.xml" as parts with context %}
{% import "shared/secrets.xml" as secrets %}

{% set dice_with_icons = (4, 6, 8, 10, 12, 20) %}

{# For a monster with no picture. #}
{% macro emblem(monster) -%}
{{ monster.name.lower().split() | select("in", ("goose", "wolf", "rat", "cat", "fox", "pigeon", "turnip")) | first | default("skull") }}
{%- endmacro %}

{% macro title_block() %}
<box gap="0.6" pad="0 0 1 0">
  <box border="1.8" pad="0.8" ink="{{ spot }}">
    <box border="0.4" pad="3 4" gap="1.8" align="center" ink="black">
      <text style="label">An adventure for {{ game.title }}</text>
      <text style="title {{ 'long-title' if adventure.title | length >= 40 }}" leading="0.95">{{ adventure.title }}</text>
      {% if adventure.picture %}<image src="{{ adventure.picture }}" height="42" alt="{{ adventure.title }}"/>
      {% else %}<row justify="center"><icon name="village" height="24"/></row>{% endif %}
      {% if adventure.is_ours %}<text style="aside" italic="yes">It is unofficial: it is not by the game’s author.</text>
      {% elif adventure.author %}<text style="byline">by {{ adventure.author }}</text>{% endif %}
    </box>
  </box>
</box>
{% endmacro %}

{% macro heading(icon, words) %}
<box keep="yes" pad="1.5 0 0 0">{{ parts.heading(icon, words) }}</box>
{% endmacro %}

{% macro scene_heading(scene) %}
<box keep="yes" pad="2 0 0 0" gap="0.5">
  <row gap="2" place="center" pad="0 0 0.5 0">
    <text width="{{ 7.4 if scene.number < 100 else 10 }}" height="7.4" radius="3.7" fill="{{ spot }}" ink="white" style="number" justify="center">{{ scene.number }}</text>
    <text style="heading scene-title" grow="1">{{ scene.title }}</text>
  </row>
  <rule weight="1.4" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro figure(label, width) %}
<box width="{{ width }}" align="center"><text style="number" ink="{{ spot }}">{{ caller() }}</text><text italic="yes" leading="1">{{ label }}</text></box>
{% endmacro %}

{% macro threat(each, verb) %}
{% call figure(verb, 11.5) %}d{{ each.die }}<span style="mark">{{ mark("rolls.elder_dice") }}</span>{% endcall %}
{% call figure("kills", 12) %}{{ each.kills }}<span style="mark">{{ mark("rolls", "luck", "stats.min", "stats.max") }}</span>{% endcall %}
{% endmacro %}

{% macro foe(monster, count=1) %}
{% set is_brief = monster.habit | length < 36 and not monster.habit | secrets and "![" not in monster.habit %}
<row gap="1.2" place="center">
  {% if monster.picture %}<image src="{{ monster.picture }}" width="14" height="14" alt="{{ monster.name }}"/>
  {% else %}<icon name="{{ emblem(monster) }}" width="14" height="10"/>{% endif %}
  <box grow="1" leading="1.1"><text><span style="foe-name">{% if monster.get("dice") or count > 1 %}{{ monster.get("dice") or count }} × {% endif %}{{ monster.name }}</span></text>
    {% if monster.habit and is_brief %}<markdown italic="yes">{{ monster.habit }}</markdown>{% endif %}</box>
  {% if monster.toughness %}{% call figure("toughness", 15) %}{{ monster.toughness }}{% endcall %}
  {% else %}<text width="15" bold="yes" align="center" leading="1.05">Cannot be killed</text>{% endif %}
  {{ threat(monster, "attack") }}
</row>
{% if not is_brief %}<markdown reader="gm" italic="yes">{{ monster.habit }}</markdown>{% endif %}
{% if monster.looks | secrets %}<markdown reader="gm">{{ monster.looks }}</markdown>{% endif %}
{% if monster.effects %}<text>At each hit, roll on <b>{{ monster.effects }}</b>.</text>{% endif %}
{% endmacro %}

{% macro ticks(count) %}<row gap="0.3">{% for _ in range(count) %}<tick height="3.6"/>{% endfor %}</row>{% endmacro %}

{# A box for each point of each foe's toughness, or a line to write on where they would be too many. #}
{% macro damage_ticks(count, toughness) %}
{% if count > 24 and toughness > 100 / count %}
<row gap="1" place="baseline"><text italic="yes">Felled so far</text><field grow="1" weight="0.4"/></row>
{% elif toughness > 100 / count %}
<grid columns="{{ [count, 4] | min }}" gutter="2">
  {% for _ in range(count) %}<row gap="0.8" place="end"><tick height="3.6"/><field grow="1" weight="0.4"/></row>{% endfor %}
</grid>
{% elif toughness <= 8 %}
<grid columns="{{ (70 / (3.9 * toughness + 2.2)) | int }}" gap="1.2">{% for _ in range(count) %}{{ once(ticks, toughness) }}{% endfor %}</grid>
{% else %}
{% for number in range(1, count + 1) %}
<row gap="1.5">
  {% if count > 1 %}<text bold="yes" width="4">{{ number }}</text>{% endif %}
  <grid grow="1" columns="3" gap="1.2">{% for five in range(toughness) | batch(5) %}{{ once(ticks, five | length) }}{% endfor %}</grid>
</row>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro dangers(scene) %}
<box style="panel aside" gap="1.1" keep="{{ scene.foes | length < 4 and scene.text != "" }}">
  {% for monster in scene.foes %}
  {{ foe(monster, monster.count) }}
  {% if monster.toughness %}{{ damage_ticks(monster.count, monster.toughness) }}{% endif %}
  <rule weight="0.3"/>
  {% endfor %}
  {% for hazard in scene.hazards %}
  <row gap="1.2" place="center">
    <box width="14" place="center"><icon name="{{ 'd%d' % hazard.die if hazard.die in dice_with_icons else 'bolt' }}" height="9"/></box>
    <text grow="1" leading="1.1"><span style="foe-name">{% if hazard.count > 1 %}{{ hazard.count }} × {% endif %}Hazard</span><br/><i>Roll against one peasant’s Luck.</i></text>
    {{ threat(hazard, "roll") }}
  </row>
  <rule weight="0.3"/>
  {% endfor %}
  <row gap="1.2" place="center">
    {% if scene.rounds and scene.foes %}
    <text>At most <b>{{ scene.rounds }} {{ plural(scene.rounds, "round") }}</b></text>
    {% if scene.rounds <= 5 %}{{ ticks(scene.rounds) }}{% endif %}
    {% endif %}
    <space grow="1"/>
    <icon name="skull" height="3.6"/>
    <text>Expected deaths: <b>{{ scene.deaths }}</b></text>
  </row>
</box>
{% endmacro %}

{# In a box, a short table stays whole. #}
{% macro dice_table(table) %}
{% if table.rows | length <= 12 %}<box>{{ rolls(table) }}</box>{% else %}{{ rolls(table) }}{% endif %}
{% endmacro %}

{% macro rolls(table) %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.6" style="aside" place="baseline" pad="0.5 0">
  <row keep="yes"><text style="number table-die">{{ table.die }}</text><text style="heading table-name">{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="center">{{ row.roll }}</text>{{ secrets.entry(row.text) }}</row>{% endfor %}
</table>
{% endmacro %}

{% macro item_list() %}
<table columns="* 2*" gutter="2.5" lines="0.3" gap="0.6" style="aside" place="baseline">
  {% for item in items %}{% if loop.changed(item) %}
  <row>
    <text bold="yes">{{ item.name }}</text>
    <box>
      {% if item.text or item.text | secrets %}<markdown reader="gm">{{ item.text }}</markdown>{% endif %}
      {% if item.kind or item.armor %}<text italic="yes">
        {% if item.kind %}It deals {{ damage[item.kind].plain }}{{ mark("damage.weapons." ~ item.kind) }} damage.{% endif %}
        {% if item.armor %}It {{ "adds" if item.armor in ("helmet", "shield") else "gives" }} {{ item.av }}{{ mark(item.armor_key) }} armor.{% endif %}
      </text>{% endif %}
    </box>
  </row>
  {% endif %}{% endfor %}
</table>
{% endmacro %}

{% macro how_deadly() %}
{% set assumed = forecast.assumed %}
{{ heading("skull", "What the Forecast Assumes") }}
<text style="aside">
  The deaths are estimates from {{ "{:,}".format(forecast.nights) }} simulated nights{{ ", with your house rules†" if house_ruled }}, which put the chance that the mob of {{ mob }}{{ mark("mob.per_player." ~ difficulty) }} lasts
  {% if forecast.high == 100 %}above {{ forecast.low }}%{% elif forecast.low == 0 %}below {{ forecast.high }}%{% else %}between {{ forecast.low }}% and {{ forecast.high }}%{% endif %}.
  <b>We assume</b> that every scene is played once, and that nobody talks a way out or uses what they find.
  {% if forecast.party %}We play {{ forecast.party | join(", ") }} just as their sheets stand.{% endif %}
  New peasants {{ "have armor %d" % assumed.av if assumed.av else "wear no armor" }}. They {{ "choose a" if assumed.leader else "choose no" }} Leader,
  and attack the weakest foe first, {{ {"never": "never with a Trick", "when better": "with a Trick if they are better at that", "always": "always with a Trick"}[assumed.tricks] }}.
  {% if assumed.tricks != "never" %}A failed Trick {{ {"nothing": "costs nothing", "attack": "draws an attack", "hit": "brings a hit"}[assumed.failed_trick] }}.{% endif %}
  They {{ {"never": "never spend Luck", "last chance": "spend Luck only to escape death", "freely": "spend Luck freely"}[assumed.spend_luck] }},
  leave alone what cannot be killed, and run after {{ assumed.max_rounds }} {{ plural(assumed.max_rounds, "round") }} unless the scene gives a number.
</text>
{% endmacro %}

{% macro how_to_read() %}
<text style="aside">
  A monster’s <b>toughness</b> is the damage that fells it: tick its boxes. To <b>attack</b>, roll its die: over the peasant’s Luck is a hit.
  If the monster has disadvantage, roll twice and keep the lower.
  <b>Kills</b> is the chance that one roll kills a peasant with scores of {{ typical_stat }} and no armor, counting the last chance that their Luck buys.
</text>
{% endmacro %}
