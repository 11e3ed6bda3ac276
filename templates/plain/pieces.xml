{# What a plain adventure hands out. No <markdown> here is for the GM, so none prints a secret. #}
{% import "shared/footers.xml" as footers with context %}
{% import "plain/parts.xml" as parts with context %}

{% macro tiles(runs) %}
{% for run in runs %}
{% if run.are_figures %}
{% for row in run.stats | batch(4 if run.stats | length in (4, 7, 8) else 3) %}
<row gap="1.2">{% for stat in row %}<box style="tile" grow="1"><text size="8">{{ stat.label }}</text><text bold="yes" size="15">{{ stat.value }}</text></box>{% endfor %}</row>
{% endfor %}
{% else %}{{ parts.stat_lines([run], "players") }}{% endif %}
{% endfor %}
{% endmacro %}

{% macro see_more() %}<text italic="yes" size="8">{{ fixed_word("more_on_gm_pages") }}</text>{% endmacro %}

{# A way to set a card: its type size, the least height of its picture, and what it holds. #}
{% macro card_layout(way, each, icon) %}
{% set size, picture, holds = way %}
<layout size="{{ size }}">
  {% if holds == "a flow" %}
  <markdown style="card-name" size="9">{{ literal(each.name | truncate(60, true, "…")) }}</markdown>
  <flow grow="1" gap="1"><box font="sans" gap="0.4">{{ parts.stat_lines(each.stats, "players") }}</box>{% if icon == "sack" %}<markdown>{{ each.text }}</markdown>{% elif each.text %}{{ see_more() }}{% endif %}</flow>
  {% else %}
  <box style="card-frame" grow="1">
    <markdown style="card-name" size="{{ size + 4 }}">{{ literal(each.name) }}</markdown>
    {% if each.picture %}<image src="{{ each.picture }}" alt="{{ each.name }}" height="{{ [picture, 14] | max }}" grow="1"/>
    {% elif picture %}<box grow="1" justify="center" place="center"><icon name="{{ icon }}" height="{{ picture }}" ink="{{ second_spot }}"/></box>{% endif %}
    {% if each.stats %}<box font="sans" gap="1.2" size="{{ size + 0.5 }}">{{ tiles(each.stats) if picture else parts.stat_lines(each.stats, "players") }}</box>{% endif %}
    {% if each.text and holds == "all" %}<markdown>{{ each.text }}</markdown>{% elif each.text %}{{ see_more() }}{% endif %}
  </box>
  {% endif %}
</layout>
{% endmacro %}

{% set with_text = [(10, 22, "all"), (9, 22, "all"), (9, 16, "all"), (8, 12, "all"), (8, 0, "all")] %}
{# A monster's text is on the GM's pages too, so a long one stays there. An item's runs on. #}
{% set ways = {"monster": with_text + [(10, 22, "stats"), (8, 0, "stats"), (8, 0, "a flow")], "item": with_text + [(8, 0, "a flow")]} %}

{% macro card(each, kind, icon) %}
<card style="card" name="{{ each.name }}" kind="{{ kind }}">
  <first-fit>{{ layouts(card_layout, ways[kind], each, icon) }}</first-fit>
  <markdown style="small-print" size="6" align="center">{{ literal(adventure.title | truncate(60, true, "…")) }}</markdown>
  {% if not card_back %}<back pad="4">{{ once(back, icon) }}</back>{% endif %}
</card>
{% endmacro %}

{% macro back(icon) %}
<box grow="1" border="1.6" radius="2" pad="1.2" ink="{{ spot }}"><box grow="1" border="0.5" radius="1.2" justify="center" place="center" gap="5">
  {{ parts.ornament(4) }}<icon name="{{ icon }}" height="22"/>{{ parts.ornament(4) }}
</box></box>
{% endmacro %}

{% macro cards() %}
{% if monsters or items %}
<cut reader="gm" stock="poker">
  <margin justify="center"><row justify="center">{{ footers.rulers() }}</row></margin>
  <margin justify="center" style="small-print"><text align="center">{{ parts.credit | truncate(60, true, "…") }} · {{ fixed_word("to_hand_out") }} · {{ footers.how_to_cut_cards() }}</text></margin>
  {% for monster in monsters %}{{ card(monster, "monster", "skull") }}{% endfor %}
  {% for item in items %}{{ card(item, "item", "sack") }}{% endfor %}
</cut>
{% endif %}
{% endmacro %}

{% macro handout_footer() %}<row style="small-print" gap="4"><markdown grow="1">{{ literal(parts.credit) }}</markdown>{{ footers.in_footer() }}<text align="right">{{ fixed_word("a_handout") }}</text></row>{% endmacro %}

{% macro framed(pad) %}
<box grow="1" border="1.8" pad="1.2" ink="{{ spot }}"><box grow="1" border="0.5" ink="black" pad="{{ pad }}" gap="4" justify="center">{{ caller() }}</box></box>
{% endmacro %}

{% macro half_layout(size, handout) %}
<layout size="{{ size }}">
  {% call framed("6 16") %}
  <markdown style="handout-title">{{ literal(handout.title) }}</markdown>{{ parts.ornament(4.5) }}
  <row justify="center" pad="2 0 0 0"><markdown>{{ handout.text }}</markdown></row>
  {% endcall %}
</layout>
{% endmacro %}

{# Size 0 is the way that runs on to more pages. #}
{% macro page_layout(size, handout) %}
<layout size="{{ size or (14 if printer.large_print and not paper.is_small else 12) }}">
  {% if size %}
  {% call framed("6" if paper.is_small else "10 14" if handout.text else "8 5 5 5") %}
  <markdown style="handout-title">{{ literal(handout.title) }}</markdown>{{ parts.ornament(5.5) if handout.text }}
  {% if handout.picture %}<image src="{{ handout.picture }}" alt="{{ handout.title }}" height="70" grow="1"/>{% endif %}
  {% if handout.text %}<markdown>{{ handout.text }}</markdown>{% endif %}
  {% endcall %}
  {% else %}
  <flow grow="1" gap="4" pad="2 8">
    <markdown style="handout-title" keep="yes">{{ literal(handout.title) }}</markdown>{{ parts.ornament(5.5) }}
    {% if handout.picture %}<image src="{{ handout.picture }}" alt="{{ handout.title }}" height="70"/>{% endif %}
    <markdown>{{ handout.text }}</markdown>
  </flow>
  {% endif %}
</layout>
{% endmacro %}

{% macro handout_page(handout) %}
<page kind="handout" pad="12 14 8 14" gap="2" leading="1.32" zoom="{{ zoom.paper }}">
  <first-fit>{{ layouts(page_layout, [18, 16, 14, 0] if printer.large_print and not paper.is_small else [18, 16, 14, 12, 0], handout) }}</first-fit>
  {{ handout_footer() }}
</page>
{% endmacro %}

{# Words that half a sheet holds share a sheet. A picture gets a page. #}
{% macro handouts_of_any_size() %}
{% set for_halves = [] if printer.large_print else handouts | rejectattr("has_picture") | list %}
{% if for_halves %}
<cut stock="half">
  {{ footers.half_margins() }}
  {% for handout in for_halves %}
  <card name="{{ handout.title }}" kind="handout" pad="4 8" gap="1.5" leading="1.3">
    <first-fit>{{ layouts(half_layout, [18, 15, 13], handout) }}</first-fit>
    {{ handout_footer() }}
    {{ handout_page(handout) }}
  </card>
  {% endfor %}
</cut>
{% endif %}
{% for handout in handouts if handout not in for_halves %}{{ handout_page(handout) }}{% endfor %}
{% endmacro %}
