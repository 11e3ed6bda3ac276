{# An adventure for no game, or for a game in a folder: the GM's pages, then what is handed out.
   Only a <markdown reader="gm"> prints secrets, so no card or handout may have one. #}
{% import "shared/footers.xml" as footers with context %}
{% import "shared/parts.xml" as shared with context %}
{% import "plain/parts.xml" as parts with context %}
{% import "plain/pieces.xml" as pieces with context %}

{% macro for_gm(text) %}{% if text or text | secrets %}<markdown reader="gm" stat-boxes="yes">{{ text }}</markdown>{% endif %}{% endmacro %}

{% macro heading(words, level=2, icon="") %}
<box keep="yes" level="{{ level }}" anchor="{{ words }}" pad="2.5 0 0 0">
  <row style="{{ 'chapter' if level == 1 else 'heading' }}" gap="2" place="center">
    {% if icon %}<icon name="{{ icon }}" height="5.2" ink="{{ second_spot }}"/>{% endif %}<markdown grow="1">{{ literal(words) }}</markdown>
  </row>
</box>
{% endmacro %}

{% macro dice_table(table, level=none) %}
<table style="dice-table" columns="auto *" gutter="3" lines="0.25" anchor="{{ table.name }}"{% if level %} level="{{ level }}"{% endif %}>
  <row keep="yes" bold="yes" size="10.5" ink="{{ spot }}"><text align="right">{{ table.die }}</text><markdown>{{ literal(table.name) }}</markdown></row>
  {% for row in table.rows %}<row><text bold="yes" align="right">{{ row.roll }}</text><markdown reader="gm">{{ row.markdown or row.text }}</markdown></row>{% endfor %}
</table>
{% if table.note or table.note | secrets %}<markdown reader="gm">{{ table.note }}</markdown>{% endif %}
{% endmacro %}

{% macro entry(each) %}
<markdown style="name" keep="yes">{{ literal(each.name) }}</markdown>
{% if each.stats %}<box style="stats" gap="0.4">{{ parts.stat_lines(each.stats, "gm") }}</box>{% endif %}
{{ for_gm(each.text) }}
{% endmacro %}

<document title="{{ adventure.title }}">
  {% include "plain/styles.xml" %}
  <page reader="gm" style="page" zoom="{{ zoom.paper }}" links="{{ fixed_word('page') }}">
    <flow columns="2" gutter="7" gap="2.2" keep-sections="yes">
      <box across="yes" gap="3" pad="3 0 3 0">
        <markdown style="title {{ 'long-title' if adventure.title[28:] }}">{{ literal(adventure.title) }}</markdown>
        {% if adventure.author %}<markdown style="author">{{ literal(fixed_word("by_author", name=adventure.author)) }}</markdown>{% endif %}
        {% if adventure.picture %}<image src="{{ adventure.picture }}" alt="{{ adventure.title }}" height="70"/>{% endif %}
        <row gap="3" place="center"><rule grow="1" weight="0.6"/><icon name="flourish" height="5" ink="{{ second_spot }}"/><rule grow="1" weight="0.6"/></row>
      </box>
      {{ for_gm(adventure.intro) }}
      <contents depth="{{ contents_depth }}" from-pages="8" font="sans" size="9" leading="1.15">
        <box keep="yes" pad="2.5 0 1.5 0"><text style="heading" font="text">{{ fixed_word("contents") }}</text></box>
      </contents>
      {% for scene in scenes %}
      {% set name = (scene.number ~ ". " if scene.number else "") ~ scene.title %}
      {% if scene.is_monster %}
      <markdown reader="gm" stat-boxes="yes">## {{ literal(name) }}&#10;{{ scene.text }}</markdown>
      {{ for_gm(scene.picture_as_text) }}
      {% else %}
      {{ heading(name, scene.level) }}
      {{ for_gm(scene.picture_as_text) }}
      {{ for_gm(scene.text) }}
      {% endif %}
      {% for table in scene.tables %}{{ dice_table(table) }}{% endfor %}
      {% endfor %}
      {% for monster in other_monsters %}
      {{ heading(fixed_word("monsters"), icon="skull") if loop.first }}
      <box style="stat-box" together="yes" gap="1.4" level="3" anchor="{{ monster.name }}">{{ entry(monster) }}</box>
      {% endfor %}
      {% for item in items | unique(attribute="name") %}
      {{ heading(fixed_word("things_to_find"), icon="sack") if loop.first }}
      <box gap="0.8" together="yes" level="3" anchor="{{ item.name }}">{{ entry(item) }}</box>
      {% endfor %}
      {% for table in other_tables %}
      {{ heading(fixed_word("tables"), icon="d6") if loop.first }}
      {{ dice_table(table, level=3) }}
      {% endfor %}
      {% for handout in handouts if handout.text | secrets %}
      {{ heading(fixed_word("handouts"), icon="feather") if loop.first }}
      <box gap="0.8" together="yes" level="3" anchor="{{ handout.title }}"><markdown style="name" keep="yes">{{ literal(handout.title) }}</markdown><markdown reader="gm">{{ handout.text }}</markdown></box>
      {% endfor %}
    </flow>
    <box grow="1"><box room="45" grow="1" pad="2 0 2 0"><text font="sans" bold="yes" caps="yes" size="8.5" tracking="0.8" ink="{{ spot }}">{{ fixed_word("notes") }}</text><field grow="1" spacing="7.5" weight="0.3"/></box></box>
    <row style="small-print" gap="4" place="center" border="0.4" sides="top" pad="1.2 0 0 0">
      <markdown grow="1">{{ literal(parts.credit) }}</markdown>
      <text style="folio" font="text"><page-number/></text>
      <row grow="1" gap="3" justify="end" place="center">{{ footers.in_footer() }}<text align="right">{{ fixed_word("gm_only") }}</text></row>
    </row>
  </page>
  {{ pieces.cards() }}
  {{ pieces.handouts_of_any_size() }}
</document>
