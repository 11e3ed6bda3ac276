{# What an adventure hands out: cards, tokens and letters. Nothing here is secret. #}
{% import "shared/footers.xml" as footers with context %}

{% macro banner(words) %}
<box fill="black" ink="white" pad="0.7 0 0 0"><rule weight="0.4"/><text style="label" pad="0.7 1.8">{{ words }}</text></box>
{% endmacro %}

{% macro kicker(words) %}
<text style="label" border="0.8" sides="top bottom" pad="0.6 0" tracking="2" align="center">{{ words }}</text>
{% endmacro %}

{% macro portrait(thing, icon, height) %}
{% if thing.picture %}<box grow="1" pad="1 11"><image src="{{ thing.picture }}" alt="{{ thing.name }}" grow="1"/></box>
{% elif icon %}<box grow="1" justify="center" place="center"><icon name="{{ icon }}" height="{{ height }}"/></box>
{% else %}<text grow="1" style="title" size="60" leading="1" align="center" justify="center">{{ thing.name[0] }}</text>{% endif %}
{% endmacro %}

{% macro monster_card(monster) %}
<card style="card" name="{{ monster.name }}" kind="monster" gap="1.4">
  {{ kicker("Wanted") }}
  <text style="headline" size="18" leading="1.1" align="center">{{ monster.name }}</text>
  {{ portrait(monster, monster.icon, 32 if monster.name | length < 18 else 22) }}
  <row border="0.8" sides="top bottom" pad="1.2 0">
    {% for number, label in ((monster.toughness, "Toughness"), (monster.move, "Move")) %}
    <box grow="1"><text style="number" size="20">{{ number }}</text><text style="label" align="center">{{ label }}</text></box>
    {% endfor %}
  </row>
  <text align="center">It attacks with <b>{{ monster.tiles }} {{ plural(monster.tiles, "tile") }} × {{ monster.grit }}</b>,<br/>typically for {{ monster.typical }}{{ mark("tiles", "multipliers.straight") }} damage.</text>
  {{ footers.card_footer() }}
</card>
{% endmacro %}

{% macro item_card(item) %}
<card style="card" name="{{ item.name }}" kind="item" gap="1.4">
  {{ kicker("Lost and found") }}
  <text style="headline" size="18" leading="1.1" align="center">{{ item.name }}</text>
  {% if item.picture or item.text | length < 400 %}{{ portrait(item, item.icon or "sack", 25 if item.text | length < 160 else 14) }}{% endif %}
  {% if item.text %}<text size="9.5" border="0.8" sides="top" pad="1.4 0">{{ item.text }}</text>{% endif %}
  {{ footers.card_footer() }}
</card>
{% endmacro %}

{% macro token(kind, number, icon, monster=none) %}
<card name="{{ kind }} {{ number }}" kind="{{ kind }}" pad="1.4">
  <box grow="1" border="0.8" radius="{{ {'pigeon': 9, 'enemy': 0, 'tool': 3}[kind] }}" pad="1.7" place="center" justify="center">
    {% if monster and monster.picture %}<image src="{{ monster.picture }}" alt="{{ monster.name }}" width="12.6" height="8.8"/>
    {% elif icon %}<icon name="{{ icon }}" height="{{ 8.8 if number else 11 }}"/>
    {% else %}<text style="headline" size="19" leading="1" height="8.8" align="center" justify="center">{{ monster.name[0] }}</text>{% endif %}
    {% if number %}<text bold="yes" size="11" leading="1" align="center">{{ number }}</text>{% endif %}
  </box>
</card>
{% endmacro %}

{% macro handout(each) %}
{% set length = each.text | length %}
<page style="page" size="{{ 13 if each.picture or length > 900 else 18 if length > 250 else 32 }}" leading="1.3" pad="14 22 8 22" gap="5">
  <box gap="2"><rule weight="2.2"/><text style="title" size="{{ 48 if each.title | length < 24 else 30 }}" align="center">{{ each.title }}</text><rule weight="0.6"/></box>
  <flow gap="4" grow="1">
    {% if each.picture %}<image src="{{ each.picture }}" alt="{{ each.title }}" height="{{ paper.height * (0.28 if each.text else 0.65) }}"/>{% endif %}
    {% if each.text %}<markdown>{{ each.text }}</markdown>{% endif %}
  </flow>
  <row justify="center"><icon name="skyline" height="24"/></row>
  {{ footers.page_footer("") }}
</page>
{% endmacro %}
