{% extends "shared/adventure-frame.xml" %}
{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}

{% set dice_with_icons = (4, 6, 8, 10, 12, 20) %}
{% set weapons = {"plain": ("turnip", "Not deadly"), "small": ("dagger", "Small weapon"), "big": ("pitchfork", "Big weapon")} %}
{% set two_sided = printer.duplex != "none" and not card_back %}

{% block styles %}
{% include "peasants/styles.xml" %}
<style name="story-page" pad="9 12 8 12" gap="2.6" size="9.5" leading="1.2"/>
<style name="md-h1" font="display" bold="no" size="19" ink="{{ spot }}"/>
<style name="md-h2" font="display" bold="no" size="14.5" ink="{{ spot }}"/>
<style name="aside" size="9"/>
<style name="long-title" size="22"/>
<style name="byline" italic="yes" size="11"/>
<style name="scene-title" size="19"/>
<style name="foe-name" bold="yes" size="10.5"/>
<style name="table-die" size="11"/>
<style name="table-name" size="13"/>
<style name="key-number" size="22" ink="{{ spot }}"/>
<style name="story-card" pad="3.5"/>
<style name="story-face" grow="1" pad="1.1 1.5 1 1.5" gap="0.6" ink="black"/>
<style name="handout-title" size="40"/>
<style name="long-handout-title" size="26"/>
<style name="handout-brief" size="22"/>
<style name="handout-short" size="19"/>
<style name="handout-full" size="14"/>
<style name="handout-long" size="{{ 17 if printer.large_print else 13 }}"/>
{% endblock %}

{# For a monster with no picture. #}
{% macro emblem(monster) -%}
{{ monster.name.lower().split() | select("in", ("goose", "wolf", "rat", "cat", "fox", "pigeon", "turnip")) | first | default("skull") }}
{%- endmacro %}

{% macro figure(label, width) %}
<box width="{{ width }}" align="center"><text style="number" ink="{{ spot }}">{{ caller() }}</text><text italic="yes" leading="1">{{ label }}</text></box>
{% endmacro %}

{% macro threat(each, verb) %}
{% call figure(verb, 11.5) %}d{{ each.die }}<span style="mark">{{ mark("rolls.elder_dice") }}</span>{% endcall %}
{% call figure("kills", 12) %}{{ each.kills }}<span style="mark">{{ mark("rolls", "luck", "stats.min", "stats.max") }}</span>{% endcall %}
{% endmacro %}

{% macro foe(monster, count=1) %}
{% set is_brief = monster.habit | length < 36 and not monster.habit | secrets and "![" not in monster.habit %}
<row gap="1.2" place="center" anchor="{{ monster.name }}">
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

{# Groups of tick boxes, shared evenly between their lines, so that no box is left alone on the last. #}
{% macro even_lines(groups, columns) %}
<box gap="1.2">{% for line in groups | slice((groups | length + columns - 1) // columns) %}<grid columns="{{ columns }}" gap="1.2">{% for size in line %}{{ once(ticks, size) }}{% endfor %}</grid>{% endfor %}</box>
{% endmacro %}

{# A box for each point of each foe's toughness, or a line to write on where they would be too many. #}
{% macro damage_ticks(count, toughness) %}
{% if count > 24 and toughness > 100 / count %}
<row gap="1" place="baseline"><text italic="yes">Felled so far</text><field grow="1" weight="0.4"/></row>
{% elif toughness > 100 / count %}
<grid columns="{{ [count, 4] | min }}" gutter="2">
  {% for _ in range(count) %}<row gap="0.8" place="end"><tick height="3.6"/><field grow="1" weight="0.4"/></row>{% endfor %}
</grid>
{% elif toughness <= 8 %}
{{ even_lines([toughness] * count, (70 / (3.9 * toughness + 2.2)) | int) }}
{% else %}
{% for number in range(1, count + 1) %}
<row gap="1.5">
  {% if count > 1 %}<text bold="yes" width="4">{{ number }}</text>{% endif %}
  <box grow="1">{{ even_lines(range(toughness) | batch(5) | map("length") | list, 3) }}</box>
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
    {% if scene.win %}
    <text>Won: <b>{{ scene.win }}</b>{{ "†" if house_ruled }}</text>
    <icon name="skull" height="3.6"/>
    <text>Deaths: <b>{{ scene.deaths }}</b>{{ "†" if house_ruled }}</text>
    {% endif %}
  </row>
</box>
{% endmacro %}

{% block masthead %}
<box gap="0.5">
  <row style="aside" gap="4" place="baseline" pad="0 0 0.4 0">
    <text grow="1" italic="yes">{{ adventure.title }}</text>
    <text style="label">For the Elder’s eyes only · <page-number/></text>
  </row>
  <rule weight="0.4"/>
</box>
{% endblock %}

{% block opening %}
{# A short last word takes its neighbour with it, so that it is not left alone on a line. #}
{% set words = adventure.title.split(" ") %}
{% set headline = words[:-1] | join(" ") ~ "\u00a0" ~ words[-1] if words | length > 3 and words[-2:] | join | length < 10 else adventure.title %}
<box gap="0.6" pad="0 0 1 0">
  <box border="1.8" pad="0.8" ink="{{ spot }}">
    <box border="0.4" pad="3 4" gap="1.8" align="center" ink="black">
      <text style="label">An adventure for {{ game.title }}</text>
      <text style="title {{ 'long-title' if adventure.title | length >= 40 }}" leading="0.95">{{ headline }}</text>
      {% if adventure.picture %}<image src="{{ adventure.picture }}" height="42" alt="{{ adventure.title }}"/>
      {% else %}<row justify="center"><icon name="village" height="24"/></row>{% endif %}
      {% if adventure.is_ours %}<text style="aside" italic="yes">It is unofficial: it is not by the game’s author.</text>
      {% elif adventure.author %}<text style="byline">by {{ adventure.author }}</text>{% endif %}
    </box>
  </box>
</box>
{% endblock %}

{% block heading %}<box keep="yes" pad="1.5 0 0 0">{{ parts.heading(icon, words) }}</box>{% endblock %}

{% block before_scenes %}
{% if keyed_map %}
<box place="center">
  <stack width="84">
    <image src="{{ keyed_map }}" alt="The map, with the number of each scene"/>
    {% for pin in map_pins %}
    {% set words = pin.numbers | join(", ") %}
    <box at="{{ pin.at | join(' ') }}" width="{{ [5.2 + 2 * (words | length), 40] | min }}" radius="3.6" fill="white" pad="0.6">
      <text radius="3" pad="1.06 0" fill="{{ spot }}" ink="white" size="11" bold="yes" leading="1" align="center">{{ words }}</text>
    </box>
    {% endfor %}
  </stack>
</box>
{% endif %}
{% if clock %}
<box gap="1.4">
  {{ heading("gear-bell", "The Clock") }}
  {% for step in clock %}<row gap="2" place="start"><tick height="4"/><markdown reader="gm" grow="1">{{ step }}</markdown></row>{% endfor %}
</box>
{% endif %}
{% if forecast %}
<row style="panel" gap="2" place="center">
  <icon name="skull" height="6"/>
  <text grow="1" bold="yes">{{ forecast.headline }}{{ "†" if house_ruled }}</text>
</row>
{% elif is_too_long_to_forecast %}
<box style="panel"><text>The chance of winning was not worked out: this adventure is too long to play while printing. For it, run “playaids forecast”.</text></box>
{% endif %}
{% if forecast or monsters %}
<text style="aside">
  A monster’s <b>toughness</b> is the damage that fells it: tick its boxes. To <b>attack</b>, roll its die: over the peasant’s Luck is a hit.
  If the monster has disadvantage, roll twice and keep the lower.
  <b>Kills</b> is the chance that one roll kills a peasant with scores of {{ typical_stat }}{{ mark("stats.min", "stats.max") }} and no armor, counting the last chance that their Luck buys.
</text>
{% endif %}
{% endblock %}

{% block scene_heading %}
<box keep="yes" pad="2 0 0 0" gap="0.5">
  <row gap="2" place="center" pad="0 0 0.5 0">
    {% if scene.label %}<text width="{{ [7.4, 1 + 3 * scene.label | length] | max }}" height="7.4" radius="3.7" fill="{{ spot }}" ink="white" style="number" justify="center">{{ scene.label }}</text>{% endif %}
    <text style="heading scene-title" grow="1">{{ scene.title }}</text>
  </row>
  <rule weight="1.4" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endblock %}

{% block above_text %}
{% if scene.picture %}<image src="{{ scene.picture }}" height="38" keep="{{ scene.is_dangerous }}" alt="{{ scene.title }}"/>{% endif %}
{% if scene.is_dangerous %}{{ dangers(scene) }}{% endif %}
{% endblock %}

{% block below_text %}
{% for table in scene.earlier_tables %}<text italic="yes">The table “{{ table.name }}” is with scene {{ table.scene }}.</text>{% endfor %}
{% if not (scene.picture or scene.text or scene.text | secrets or scene.is_dangerous or scene.tables or scene.earlier_tables) %}<field weight="0.4"/>{% endif %}
{% endblock %}

{% block table %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.6" style="aside" place="baseline" pad="0.5 0" anchor="{{ table.name }}">
  <row keep="yes"><text style="number table-die">{{ table.die }}</text><text style="heading table-name">{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="center">{{ row.roll }}</text>{{ shared.entry(row.text, row.markdown) }}</row>{% endfor %}
</table>
{% endblock %}

{% block lists %}
{% if items %}
{{ heading("sack", "Things to Find") }}
<table columns="* 2*" gutter="2.5" lines="0.3" gap="0.6" style="aside" place="baseline">
  {% for item in items %}{% if loop.changed(item) %}
  <row>
    <text bold="yes" anchor="{{ item.name }}">{{ item.name }}</text>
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
{% endif %}
{% if other_monsters %}{{ heading("wolf", "More Monsters" if scenes else "Monsters") }}{% endif %}
{% for monster in other_monsters %}<box style="panel aside">{{ foe(monster) }}</box>{% endfor %}
{% endblock %}

{% block tables_heading %}{{ heading("d6", "Tables to Roll On") }}{% endblock %}

{% block closing %}
{% if forecast %}
{% set assumed, win = forecast.assumed, forecast.win %}
{{ heading("skull", "What the Forecast Assumes") }}
<text style="aside">
  {{ "{:,}".format(forecast.nights) }} simulated nights{{ " with your house rules†" if house_ruled }} put the chance of winning
  {% if win.high == 100 %}above {{ win.low }}%{% elif win.low == 0 %}below {{ win.high }}%{% else %}between {{ win.low }}% and {{ win.high }}%{% endif %}.
  A scene is <b>won</b> if the mob still stands, and its foes fall within {{ assumed.max_rounds }} {{ plural(assumed.max_rounds, "round") }} or its own rounds are survived.
  They fight everything, use nothing that they find, and try no goal that only the text gives. Deaths are averages.
  {% if forecast.party %}We play {{ forecast.party | join(", ") }} as their sheets stand.{% endif %}
</text>
{% endif %}
{% endblock %}

{% block notes %}
<box grow="1">
  <box room="38" grow="1" pad="2 0 3 0">{{ parts.heading("feather", "What Really Happened", "the Elder’s notes") }}<field grow="1" spacing="7" weight="0.4"/></box>
</box>
{% endblock %}

{% block footer %}{{ footers.page_footer("† house rule" if house_ruled else "") }}{% endblock %}

{# The rest is handed to the players, so it may give away no secret. #}
{% macro card_face(kind, each, icon, words) %}
<text style="label" align="center" border="0.4" sides="bottom" pad="0.4 0 0.8 0">{{ kind }}</text>
<text style="name" ink="{{ spot }}" height="{{ 9 if each.name | length < 22 else 13 }}">{{ each.name }}</text>
{% if each.picture %}<image src="{{ each.picture }}" grow="1" pad="2 6" alt="{{ each.name }}"/>
{% else %}<box grow="1" justify="center" place="center"><icon name="{{ icon }}" height="{{ 26 if words | length < 120 else 10 }}"/></box>{% endif %}
{% if words %}<markdown style="aside" align="center" pad="0.8 0.5">{{ words }}</markdown>{% endif %}
{% endmacro %}

{% macro stat(number, marked, words) %}
<row gap="2" place="center" border="0.4" sides="top" pad="0.9 0.5 0.3 0.5">
  <text style="number key-number">{{ number }}<span style="mark">{{ marked }}</span></text>
  <text grow="1" leading="1.08">{{ words }}</text>
</row>
{% endmacro %}

{# One back serves every card of a kind, so that it gives nothing away. #}
{% macro back(kind, icon) %}
<back style="card story-card">
  <box style="frame" ink="{{ spot }}" gap="3" justify="spread">
    <text style="heading" align="center" pad="5 0 0 0">{{ game.title }}</text>
    {% for picture, height in (("flourish", 4), (icon, 24), ("flourish", 4)) %}
    <row justify="center"><icon name="{{ picture }}" height="{{ height }}" width="44"/></row>
    {% endfor %}
    <text style="name" ink="black">{{ kind }}</text>
    <box ink="black">{{ footers.card_footer() }}</box>
  </box>
</back>
{% endmacro %}

{% block monster_card %}
<card style="card story-card" name="{{ monster.name }}" kind="monster">
  <box style="frame" ink="{{ spot }}" pad="0"><box style="story-face">
    {{ card_face("Monster", monster, emblem(monster), monster.looks) }}
    {{ once(stat, "d%d" % monster.die, mark("rolls.elder_dice"), "It hits you if the Elder rolls over your Luck.") }}
    <row gap="1" place="baseline" pad="0 0.5 0.8 0.5"><text italic="yes">Damage so far</text><field grow="1" weight="0.4"/></row>
    {{ once(footers.card_footer, "Show this when it appears") }}
  </box></box>
  {{ back("Monster", "skull") if two_sided }}
</card>
{% endblock %}

{% block item_card %}
{% set worn = {"helmet": "helmet", "shield": "shield"}.get(item.armor) %}
<card style="card story-card" name="{{ item.name }}" kind="item">
  <box style="frame" ink="{{ spot }}" pad="0"><box style="story-face">
    {{ card_face(
      weapons[item.kind][1] if item.kind else worn or (item.armor ~ " armor" if item.armor else "Item"), item,
      weapons[item.kind][0] if item.kind else worn or ("shield" if item.armor else "sack"), item.text,
    ) }}
    {% if item.kind %}
    {% set key = "damage.weapons." ~ item.kind %}
    {{ stat(damage[item.kind].plain, mark(key), "damage, or %d%s if you attack with a Trick." % (damage[item.kind].trick, mark(key, "damage.trick_bonus"))) }}
    {% endif %}
    {% if item.armor %}
    {{ stat(("+" if worn else "") ~ item.av, mark(item.armor_key), "armor. When you are hit, roll your armor or less on a d%s to live." % plain_rule("armor.die")) }}
    {% endif %}
    {{ once(footers.card_footer, "Keep it while you carry it") }}
  </box></box>
  {{ back("Item", "sack") if two_sided }}
</card>
{% endblock %}

{% block half_handout %}
{% set words %}
<box grow="1" gap="2.5" justify="center">
  <text style="title long-handout-title" align="center">{{ handout.title }}</text>
  <row justify="center"><icon name="flourish" height="4.5" ink="{{ second_spot }}"/></row>
  <markdown size="{{ 13 if handout.picture else 18 if handout.lines < 6 else 14 }}">{{ handout.text }}</markdown>
</box>
{% endset %}
<card style="half" name="{{ handout.title }}" kind="handout" gap="1.5">
  <box grow="1" border="2.2" pad="1.2" ink="{{ spot }}">
    <row grow="1" border="0.5" ink="black" pad="{{ '1.5 6' if handout.picture else '2 16' }}" gap="6">
      {% if handout.picture %}<image src="{{ handout.picture }}" grow="1.7" alt="{{ handout.title }}"/>{% endif %}
      {{ words }}
    </row>
  </box>
  {{ footers.page_footer("A handout for the players") }}
</card>
{% endblock %}

{% macro flourish() %}<row justify="center"><icon name="flourish" height="7" ink="{{ second_spot }}"/></row>{% endmacro %}

{% block handout %}
{# Roughly how many lines it takes in 14 point, which decides how large it can be set. #}
{% set lines = (handout.text | length) / 70 + handout.text.count("\n") * 0.8 + (14 if handout.picture or "![" in handout.text else 0) %}
{% set title %}<text style="title {{ 'handout-title' if handout.title | length < 28 else 'long-handout-title' }}" align="center">{{ handout.title }}</text>{% endset %}
{# Its type is big already, so large print only raises the smallest. #}
<page kind="handout" style="page" zoom="{{ zoom.paper }}" pad="12 14 8 14" gap="3" leading="1.3">
  {% if not handout.text %}
  <box grow="1" border="2.2" pad="1.2" ink="{{ spot }}">
    <box grow="1" border="0.5" ink="black" pad="6 4 4 4">{{ title }}<image src="{{ handout.picture }}" grow="1" alt="{{ handout.title }}"/></box>
  </box>
  {% elif lines > (22 if printer.large_print else 32) %}
  {{ title }}
  {{ flourish() }}
  <flow style="handout-long" pad="2 14" gap="4">
    {% if handout.picture %}<image src="{{ handout.picture }}" height="90" alt="{{ handout.title }}"/>{% endif %}
    <markdown>{{ handout.text }}</markdown>
  </flow>
  <space grow="1"/>
  {% if printer.large_print %}<text style="handout-full" align="right">Page <page-number/></text>{% endif %}
  {% else %}
  <box grow="1" border="2.2" pad="1.2" ink="{{ spot }}">
    <box grow="1" border="0.5" ink="black" pad="{{ '5 6' if paper.is_small else '10 12' }}" gap="{{ 3 if paper.is_small else 7 }}" justify="center">
      {{ title }}
      {{ flourish() }}
      {% if handout.picture %}<image src="{{ handout.picture }}" {% if paper.is_small %}height="100"{% else %}grow="1"{% endif %} alt="{{ handout.title }}"/>{% endif %}
      <markdown {% if paper.is_small %}size="12" {% endif %}style="handout-{{ 'brief' if lines < 14 else 'short' if lines < 22 else 'full' }}">{{ handout.text }}</markdown>
      {{ flourish() }}
    </box>
  </box>
  {% endif %}
  {{ footers.page_footer("A handout for the players") }}
</page>
{% endblock %}
