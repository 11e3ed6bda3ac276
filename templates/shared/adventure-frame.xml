{# An adventure, which a game extends: the GM's pages, then what is handed out.
   Only a <markdown reader="gm"> prints secrets, so no card or handout may have one. #}
{% import "shared/footers.xml" as footers with context %}
{% import "shared/parts.xml" as shared with context %}

{% set has_halves = small_handouts | length >= fewest_halves | default(1) and not printer.large_print %}

{% macro for_gm(text) %}{% if text or text | secrets %}<markdown reader="gm">{{ text }}</markdown>{% endif %}{% endmacro %}

{% macro heading(icon, words) %}{% block heading scoped %}
<row keep="yes" gap="1.8" place="center" border="0.8" sides="bottom" pad="2 0 0.6 0">
  {% if icon %}<icon name="{{ icon }}" height="5" ink="{{ second_spot }}"/>{% endif %}<text style="heading" grow="1">{{ words }}</text>
</row>
{% endblock %}{% endmacro %}

{% macro rolls(table) %}{% block table scoped %}
<table columns="auto *" gutter="2.5" lines="0.3" gap="0.7" anchor="{{ table.name }}">
  <row keep="yes" bold="yes" ink="{{ spot }}"><text align="right">{{ table.die }}</text><text>{{ table.name }}</text></row>
  {% for row in table.rows %}<row><text bold="yes" align="right">{{ row.roll }}</text>{{ shared.entry(row.text, row.markdown) }}</row>{% endfor %}
</table>
{% endblock %}{{ for_gm(table.note) }}{% endmacro %}

{# In a box, a short table stays whole. #}
{% macro dice_table(table) %}{% if table.rows | length <= 12 %}<box>{{ rolls(table) }}</box>{% else %}{{ rolls(table) }}{% endif %}{% endmacro %}

{% macro plain_footer(note) %}
{% if game is defined %}{{ footers.page_footer(note ~ (" · † " ~ fixed_word("house_rule") if house_ruled else "")) }}
{% else %}<text size="6.5" fine="yes" align="right" border="0.4" sides="top" pad="0.8 0 0 0">{{ note }}</text>{% endif %}
{% endmacro %}

{% macro plain_card(kind, icon, each, words) %}
<card name="{{ each.name }}" kind="{{ kind }}" pad="3.6" size="9">
  <box grow="1" border="0.8" radius="2" pad="2.4" gap="1.5" align="center">
    <text style="heading">{{ each.name }}</text>
    {% if each.picture %}<image src="{{ each.picture }}" grow="1" alt="{{ each.name }}"/>
    {% else %}<box grow="1" justify="center" place="center"><icon name="{{ icon }}" height="{{ 26 if words | length < 120 else 10 }}"/></box>{% endif %}
    {% if words %}<markdown>{{ words }}</markdown>{% endif %}
  </box>
</card>
{% endmacro %}

{% macro cards() %}
{% if monsters or items %}
<cut reader="gm" stock="poker">
  {{ footers.margins(fixed_word("to_hand_out"), cards=true) if game is defined }}
  {% for monster in monsters %}{% block monster_card scoped %}{{ plain_card("monster", "skull", monster, monster.looks | default("")) }}{% endblock %}{% endfor %}
  {% for item in items %}{% block item_card scoped %}{{ plain_card("item", "sack", item, item.text) }}{% endblock %}{% endfor %}
</cut>
{% endif %}
{% endmacro %}

{% macro half_sheets() %}
{% if has_halves %}
<cut stock="half">
  {{ footers.half_margins() }}
  {% for handout in small_handouts %}{% block half_handout scoped %}
  <card name="{{ handout.title }}" kind="handout" pad="4 8" gap="3">
    <box gap="1.5"><rule weight="2.2"/><text style="title half-title" align="center">{{ handout.title }}</text><rule weight="0.6"/></box>
    <row grow="1" gap="6" pad="0 4">
      {% if handout.picture %}<image src="{{ handout.picture }}" grow="1" alt="{{ handout.title }}"/>{% endif %}
      <box grow="1" gap="2.5" justify="center"><markdown size="{{ 13 if handout.picture else 20 if handout.lines < 6 else 14 }}">{{ handout.text }}</markdown></box>
    </row>
    {{ plain_footer(fixed_word("a_handout")) }}
  </card>
  {% endblock %}{% endfor %}
</cut>
{% endif %}
{% endmacro %}

{% macro handout_pages() %}
{% for handout in (big_handouts if has_halves else handouts) %}{% block handout scoped %}
<page kind="handout" pad="12 20 8 20" gap="4" size="{{ 17 if printer.large_print else 14 }}" leading="1.3" zoom="{{ zoom.paper }}">
  <box gap="1.5"><rule weight="2.2"/><text style="title" align="center">{{ handout.title }}</text><rule weight="0.6"/></box>
  <flow gap="4" grow="1">
    {% if handout.picture %}<image src="{{ handout.picture }}" alt="{{ handout.title }}" height="{{ paper.height / zoom.paper * (0.28 if handout.text else 0.65) }}"/>{% endif %}
    {% if handout.text %}<markdown>{{ handout.text }}</markdown>{% endif %}
  </flow>
  {{ plain_footer(fixed_word("a_handout")) }}
</page>
{% endblock %}{% endfor %}
{% endmacro %}

<document lang="{% block language %}{{ story_language | default("") }}{% endblock %}" title="{% block title %}{{ adventure.title }}{% endblock %}">
  <style name="title" bold="yes" size="28"/>
  <style name="half-title" size="26"/>
  <style name="heading" bold="yes" size="13"/>
  <style name="story-page" pad="10 12 8 12" gap="2.6" size="10" leading="1.2"/>
  <style name="story-flow" gap="2"/>
  {% block styles %}{% endblock %}
  {# Each of a game's `spreads` is a list of scenes that starts a page. #}
  {% for spread in spreads | default([scenes]) %}
  {% set is_first, is_last = loop.first, loop.last %}
  <page reader="gm" links="{{ fixed_word('page') }}" style="{% block page_style %}story-page{% endblock %}" zoom="{{ zoom.paper }}">
    {% block masthead scoped %}<row gap="4" size="9" border="0.4" sides="bottom" pad="0 0 0.8 0"><text grow="1" italic="yes">{{ adventure.title }}</text><text bold="yes">{{ fixed_word("gm_only") }}</text></row>{% endblock %}
    <flow columns="2" gutter="{{ gutter | default(7) }}" style="story-flow">
      {% if is_first %}
      {% block opening %}
      <box gap="1.5"><text style="title">{{ adventure.title }}</text>{% if adventure.author %}<text italic="yes">{{ fixed_word("by_author", name=adventure.author) }}</text>{% endif %}</box>
      {% if adventure.picture %}<image src="{{ adventure.picture }}" alt="{{ adventure.title }}" height="50"/>{% endif %}
      {% endblock %}
      {{ for_gm(adventure.intro) }}
      {% block before_scenes %}{% endblock %}
      {% endif %}
      {% for scene in spread %}
      <box together="{{ 'no' if scene.in_one_column | default(false) else 'yes' }}" style="story-flow" anchor="{{ scene.title }}" level="2">
        {% block scene_heading scoped %}{% set label = scene.label | default(scene.number) %}{{ heading("", label ~ ". " ~ scene.title if label else scene.title) }}{% endblock %}
        {% block above_text scoped %}{% if scene.picture %}<image src="{{ scene.picture }}" alt="{{ scene.title }}" height="45"/>{% endif %}{% endblock %}
        {{ for_gm(scene.text) }}
        {% for table in scene.tables %}{{ dice_table(table) }}{% endfor %}
        {% block below_text scoped %}{% endblock %}
      </box>
      {% endfor %}
      {% if is_last %}
      {% block lists %}
      {% for monster in monsters %}{{ heading("skull", fixed_word("monsters")) if loop.first }}
      <box gap="0.5"><text bold="yes">{{ monster.name }}</text>{{ for_gm(monster.looks | default("")) }}{{ for_gm(monster.habit | default("")) }}</box>
      {% endfor %}
      {% for item in items | unique(attribute="name") %}{{ heading("sack", fixed_word("things_to_find")) if loop.first }}
      <box gap="0.5"><text bold="yes">{{ item.name }}</text>{{ for_gm(item.text) }}</box>
      {% endfor %}
      {% endblock %}
      {% if other_tables %}{% block tables_heading %}{{ heading("d6", fixed_word("tables")) }}{% endblock %}{% endif %}
      {% for table in other_tables %}{{ dice_table(table) }}{% endfor %}
      {% for handout in handouts if handout.text | secrets %}{{ heading("feather", fixed_word("handouts")) if loop.first }}
      <box gap="0.8" together="yes" anchor="{{ handout.title }}"><text bold="yes" keep="yes">{{ handout.title }}</text>{{ for_gm(handout.text) }}</box>
      {% endfor %}
      {% endif %}
      {% block closing scoped %}{% endblock %}
    </flow>
    {% block notes scoped %}<box grow="1"><box room="30" grow="1" pad="0 0 3 0">{{ heading("pencil", fixed_word("notes")) }}<field grow="1" spacing="7" weight="0.4"/></box></box>{% endblock %}
    {% block footer %}{% set note %}{{ fixed_word("gm_page") }} <page-number/>{% endset %}{{ plain_footer(note) }}{% endblock %}
  </page>
  {% endfor %}
  {% block pieces %}{{ cards() }}{{ half_sheets() }}{{ handout_pages() }}{% endblock %}
</document>
