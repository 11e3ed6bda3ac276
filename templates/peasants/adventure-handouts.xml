{# What the players are handed in an adventure. Nothing here may give away a secret. #}
{% import "shared/footers.xml" as footers with context %}
{% from "peasants/adventure-parts.xml" import emblem with context %}

{% set weapons = {"plain": ("turnip", "Not deadly"), "small": ("dagger", "Small weapon"), "big": ("pitchfork", "Big weapon")} %}

{% macro face(kind, each, icon, words) %}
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

{% set two_sided = printer.duplex != "none" and not card_back %}

{% macro monster_card(monster) %}
<card style="card story-card" name="{{ monster.name }}" kind="monster">
  <box style="frame" ink="{{ spot }}" pad="0"><box style="story-face">
    {{ face("Monster", monster, emblem(monster), monster.looks) }}
    {{ once(stat, "d%d" % monster.die, mark("rolls.elder_dice"), "It hits you if the Elder rolls over your Luck.") }}
    <row gap="1" place="baseline" pad="0 0.5 0.8 0.5"><text italic="yes">Damage so far</text><field grow="1" weight="0.4"/></row>
    {{ once(footers.card_footer, "Show this when it appears") }}
  </box></box>
  {{ back("Monster", "skull") if two_sided }}
</card>
{% endmacro %}

{% macro item_card(item) %}
{% set worn = {"helmet": "helmet", "shield": "shield"}.get(item.armor) %}
<card style="card story-card" name="{{ item.name }}" kind="item">
  <box style="frame" ink="{{ spot }}" pad="0"><box style="story-face">
    {{ face(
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
{% endmacro %}

{% macro flourish() %}<row justify="center"><icon name="flourish" height="7" ink="{{ second_spot }}"/></row>{% endmacro %}

{% macro handout_page(handout) %}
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
{% endmacro %}
