{% extends "shared/adventure-frame.xml" %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/maps.xml" as maps with context %}
{% import "pigeons/tokens.xml" as figures with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/large.xml" as large with context %}
{% from "shared/parts.xml" import tracker %}

{% set scoring = mark("tiles", "multipliers.straight") %}
{# A forecast plays every rule, and the word list. #}
{% set pace = "†" if house_ruled else "" %}
{% set mapped = scenes | selectattr("map") | list %}
{# A small map’s square may be too small for a long number. #}
{% set is_crowded = foe_tokens > 99 %}
{% set byline = "An unofficial adventure of our own" ~ (", from playaids" if paper.width > 160 else "") if adventure.is_ours else "By " ~ adventure.author if adventure.author else "An adventure" %}
{% set gutter = 6 %}
{# One short handout would save no paper on half a sheet. #}
{% set fewest_halves = 2 %}

{% block title %}{{ game.title }}: {{ adventure.title }}{% endblock %}

{% block styles %}
{% include "pigeons/styles.xml" %}
{% include "pigeons/tokens.xml" %}
<style name="md-h1" font="display" size="14" bold="no" caps="yes" ink="{{ spot }}"/>
<style name="md-h2" font="display" size="12" bold="no" caps="yes" ink="{{ spot }}"/>
<style name="md-h3" font="display" size="12" bold="no" caps="yes" ink="{{ spot }}"/>
<style name="story-flow" gap="2.4"/>
<style name="story" size="{{ 12.5 if paper.height / zoom.paper > 340 else 11.5 if paper.height / zoom.paper > 310 else 10.5 }}"/>
<style name="detail" size="9.5"/>
<style name="small-print" size="9"/>
<style name="scene-title" font="display" caps="yes" size="16" leading="1.15" ink="{{ spot }}"/>
<style name="foe-name" bold="yes" size="11"/>
<style name="foe-toughness" bold="yes" size="13" leading="1" ink="{{ spot }}"/>
<style name="fight-length" bold="yes" size="20" leading="1" ink="{{ spot }}"/>
<style name="map-title" font="display" caps="yes" size="22" leading="1" ink="{{ spot }}"/>
<style name="map-crowded" size="6" fine="yes"/>
{# In large print a handout is enlarged, but what was large already need not grow. #}
<style name="handout" size="{{ 15 / zoom.large if paper.height / zoom.paper > 310 else 9 if printer.large_print else 12.5 }}"/>
<style name="handout-short" size="{{ 18 / zoom.large }}"/>
<style name="handout-note" size="{{ 32 / zoom.large }}"/>
<style name="splash" font="display" caps="yes" size="{{ 60 / zoom.large }}" leading="1.15" align="center"/>
<style name="long-splash" font="display" caps="yes" size="{{ 40 / zoom.large }}" leading="1.15" align="center"/>
<style name="subhead" font="display" caps="yes" size="{{ 21 / zoom.large }}" leading="1.2" align="center" ink="{{ second_spot }}"/>
<style name="handout-title" size="{{ 36 / zoom.large }}"/>
<style name="handout-long-title" size="{{ 28 / zoom.large }}"/>
{% endblock %}
{% block page_style %}page story{% endblock %}

{% macro signpost(bullet, words) %}
<box gap="1" keep="yes" pad="1.5 0 0 0">
  <rule weight="2.2"/>
  <row gap="2" place="center">{{ bullet }}<text style="scene-title" grow="1">{{ words }}</text></row>
</box>
{% endmacro %}

{% macro stat_block(monster) %}
<box pad="1 0" gap="0.5" style="detail" anchor="{{ monster.name }}">
  <row gap="2" place="center" keep="yes">
    {% if monster.picture %}<image src="{{ monster.picture }}" alt="{{ monster.name }}" width="9" height="9"/>
    {% elif parts.drawing(monster.name, monster.icon) %}<icon name="{{ parts.drawing(monster.name, monster.icon) }}" height="9"/>{% endif %}
    <text grow="1"><span style="foe-name">{{ monster.name }}</span>{% if not monster.tokens %}, toughness&nbsp;<b>{{ monster.toughness }}</b>{% endif %}<br/>Moves <b>{{ monster.move }}</b>. Attacks with <b>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</b>, typically for {{ monster.typical }}{{ scoring }}.</text>
  </row>
  {% if monster.habit or monster.habit | secrets %}<markdown reader="gm" italic="yes">{{ monster.habit }}</markdown>{% endif %}
  {% for tokens in monster.tokens | batch(2 if monster.tokens | length > 1 and monster.toughness <= 40 and not is_crowded else 1) %}
  <row gap="1.5" place="end">
    {% for number in tokens %}{{ maps.token_number(number, 5) }}{% if is_crowded %}<text style="small-print">On {{ monster.squares[number] }}.</text>{% endif %}<text style="small-print">Toughness</text><text style="foe-toughness">{{ monster.toughness }}</text><field grow="1" height="7" weight="0.4"/>{% endfor %}
  </row>
  {% endfor %}
</box>
{% endmacro %}

{% macro fit_table() %}
<table columns="*{{ ' auto' * fit.from | length }}" gutter="3" lines="0.3" gap="0.4" align="right" style="small-print">
  <row bold="yes" ink="{{ spot }}"><text align="left">Punch from</text>{% for punch in fit.from %}<text>{{ punch }}</text>{% endfor %}</row>
  {% for monster in fit.monsters %}
  <row><text align="left">{{ monster.name }}</text>{% for toughness in monster.toughness %}<text bold="{{ 'yes' if loop.index0 == fit.band else 'no' }}">{{ toughness }}</text>{% endfor %}</row>
  {% endfor %}
</table>
{% endmacro %}

{% macro outlook(scene) %}
<box style="panel detail">
  {% set verdict, _, advice = scene.verdict.partition(":") %}
  <text><b>{{ verdict }}:</b>{{ advice }}{{ pace }}</text>
  {% if scene.without_items %}
  {% set lacking = scene.without_items %}
  <text>Without {{ lacking["items"][:-1] | join(", ") }}{{ " or " if lacking["items"][1:] }}{{ lacking["items"][-1] }}, careless players win {{ often(lacking.low) }}, and careful ones {{ often(lacking.high) }}.{{ pace }}</text>
  {% endif %}
  {% for rounds in range(1, (scene.rounds or 0) + 1) | batch(6) %}
  <row gap="1" place="center"><text bold="yes" width="12">{{ "Round" if loop.first }}</text>{% for round in rounds %}<tick height="4.2"/><text width="5">{{ round }}</text>{% endfor %}</row>
  {% endfor %}
</box>
{% endmacro %}

{% block heading %}{% set bullet %}<icon name="{{ icon }}" height="6" ink="{{ second_spot }}"/>{% endset %}{{ signpost(bullet, words) }}{% endblock %}
{% block scene_heading %}{{ signpost(parts.bullet(scene.label, [7, 1 + 3 * scene.label | length] | max) if scene.label else "", scene.title) }}{% endblock %}

{% block masthead %}
{% if is_first %}{{ parts.masthead(adventure.title, "For the GM’s eyes only · " ~ byline) }}
{% else %}<box fill="{{ spot }}" ink="white" pad="0.7 0 0 0"><rule weight="0.4"/><text style="label" pad="0.7 1.8">For the GM’s eyes only · {{ adventure.title }}</text></box>{% endif %}
{% endblock %}

{% block opening %}{% if adventure.picture %}<image src="{{ adventure.picture }}" alt="{{ adventure.title }}" height="{{ 32 if fit else 50 }}"/>{% endif %}{% endblock %}

{% block table %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.7" style="detail" anchor="{{ table.name }}">
  <row bold="yes" style="story" ink="{{ spot }}"><text align="right">{{ table.die }}</text><text>{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="right">{{ row.roll }}</text>{{ shared.entry(row.text, row.markdown) }}</row>{% endfor %}
</table>
{% endblock %}

{% block below_text %}
{% for name in scene.table_names if name not in scene.tables | map(attribute="name") %}<text italic="yes">The table “{{ name }}” is in an earlier scene.</text>{% endfor %}
{% if scene.map %}<box gap="1.5">{{ maps.key_map(scene, (paper.width / zoom.paper - 30) / 2) }}{% if scene.foes %}{{ outlook(scene) }}{% endif %}</box>{% endif %}
{% for monster in scene.monsters %}{{ stat_block(monster) }}{% endfor %}
{% endblock %}

{% block lists %}
{% for monster in monsters if not monster.tokens %}{% if loop.first %}{{ heading("rat", "Other monsters") }}{% endif %}{{ stat_block(monster) }}{% endfor %}
{% for item in items | unique(attribute="name") if item.text | secrets %}{% if loop.first %}{{ heading("sack", "Items with secrets") }}{% endif %}
<box style="detail" gap="0.5" anchor="{{ item.name }}"><text style="foe-name">{{ item.name }}</text><markdown reader="gm">{{ item.text }}</markdown></box>
{% endfor %}
{% endblock %}

{% block closing %}
{% if is_first and monsters %}
{{ heading("cat", "How a monster attacks") }}
<text>{{ figures.how_monsters_attack }} A monster with no toughness left is out.{{ "" if adventure.is_ours else " These rules are ours, not the game’s." }}</text>
{% endif %}
{% if is_first and foe_tokens %}
{{ heading("bulb", "The maps") }}
<text>Each fight has a big map for the table. Your small map shows where each numbered token stands. Pigeons start on a pigeon, or next to one if all are taken. A wrench is a tool. The edge is a wall, and so is anything with a thick outline. The numbers are those for {{ flock.names | length }} {{ plural(flock.names | length, "player") }}.</text>
{% endif %}
{% if is_first and monsters and (fit or difficulty != "normal") %}
<box keep="yes" gap="1.5">
  {{ heading("bolt", "Toughness tonight") }}
  {% if difficulty != "normal" %}<text style="detail">{{ say.difficulty_note }}</text>{% endif %}
  {% if fit %}<text style="detail">New pigeons? Multiply each one’s GRIT by its STREET SMARTS, and add up: that is the flock’s <b>punch</b>. These pages and cards are for a punch of {{ fit.punch }}, in bold.</text>{% endif %}
</box>
{% if fit %}{{ fit_table() }}{% endif %}
{% endif %}
{% if is_last and foe_tokens %}
<text style="small-print" leading="1.1" border="0.6" sides="top" pad="1 0 0 0"><b>What the forecasts assume.</b> The flock is {{ say.listed(flock.names) }}. {{ assumptions | join(" ") }}{{ pace }}</text>
{% endif %}
{% endblock %}

{% block notes %}
{% set fights = spread | selectattr("monsters") | list %}
{# Two pigeons to a line. #}
{% set turns = (("Turn order", 3), ("Pigeon", 4), ("Health", 5)) %}
<box room="{{ 5 + 7 * ((flock.names | length + 1) // 2) if fights else 24 }}" grow="1" style="section">
  {% if fights %}<row gap="6" grow="1" style="detail" border="2.2" sides="top" pad="1.4 0 0 0">{{ tracker(turns) }}{{ tracker(turns) }}</row>
  {% else %}{{ parts.sign("pencil", "Notes") }}<field grow="1" spacing="7" weight="0.4"/>{% endif %}
</box>
<space grow="0.001"/>
{% endblock %}

{% block footer %}{% set note %}{{ footers.legend() }} · GM’s page <page-number/>{% endset %}{{ footers.page_footer(note) }}{% endblock %}

{# The rest is handed to the players, so it may give away no secret. #}
{% block monster_card %}{{ figures.monster_card(monster) }}{% endblock %}

{% block item_card %}
{% call figures.poster("item", item.name, "Lost and found") %}
<text style="poster-name">{{ item.name }}</text>
{% if item.picture or item.text | length < 400 %}{{ figures.portrait(item, item.icon or "sack", 25 if item.text | length < 160 else 14) }}{% endif %}
{% if item.text %}<markdown border="0.6" sides="top" pad="1.4 0 0 0">{{ item.text }}</markdown>{% endif %}
{% endcall %}
{% endblock %}

{% block handout %}
{% set length = handout.text | length %}
{% set page_number %}Page <page-number/>{% endset %}
<page kind="handout" style="page {{ 'handout' if handout.picture or '![' in handout.text or length > 900 else 'handout-short' if length > 250 else 'handout-note' }}" leading="{{ 1.2 if printer.large_print else 1.3 }}" pad="{{ '6 8 5 8' if printer.large_print else '12 20 8 20' }}" gap="{{ 4 / zoom.large }}" zoom="{{ large.scale }}">
  <box gap="1.5"><rule weight="2.2"/><text style="title {{ 'handout-title' if handout.title | length < 24 else 'handout-long-title' }}" align="center">{{ handout.title }}</text><rule weight="0.6"/></box>
  <flow gap="{{ 4 / zoom.large }}" grow="1">
    {% if handout.headline %}<text style="{{ 'splash' if handout.headline | length < 40 else 'long-splash' }}">{{ handout.headline }}</text>{% endif %}
    {% if handout.subhead %}<text style="subhead">{{ handout.subhead }}</text>{% endif %}
    {% if handout.picture %}<image src="{{ handout.picture }}" alt="{{ handout.title }}" height="{{ large.height * (0.28 if handout.text else 0.65) }}"/>{% endif %}
    {% if handout.story | trim %}<markdown>{{ handout.story }}</markdown>{% endif %}
  </flow>
  <row justify="center"><icon name="skyline" height="{{ 7 if printer.large_print else 18 }}" ink="{{ spot }}"/></row>
  {{ footers.page_footer(page_number if printer.large_print else "") }}
</page>
{% endblock %}

{% block pieces %}
{% for scene in mapped %}{{ maps.sheets(scene, scene.label or scene.title) }}{% endfor %}
{{ handout_pages() }}{{ half_sheets() }}{{ cards() }}
{% if mapped %}
<cut stock="stand-up">
  {{ footers.margins(figures.how_to_fold) }}
  {% for pigeon in pigeon_tokens %}{{ figures.pigeon_token(pigeon) }}{% endfor %}
  {% for monster in monsters %}{% for number in monster.tokens %}{{ figures.monster_token(monster, number) }}{% endfor %}{% endfor %}
  {% for index in range(tool_tokens + 1) %}{{ figures.tool_token(index) }}{% endfor %}
</cut>
{% endif %}
{% endblock %}
