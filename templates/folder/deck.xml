{% import "folder/parts.xml" as parts with context %}

{% set least_zoom = 11 / 8 if printer.large_print else 1 %}
{% set plan = card_plan(characters, card_size("poker"), least_zoom) %}

{# The layouts to try, the handsomest first. `texts` are roomy, listed or run together. #}
{% set tried = namespace(ways=[]) %}
{% macro add(look, sizes, arrangements) %}
{% for size in sizes %}{% for rows in arrangements %}
{% set plain = {"zoom": 1, "frieze": 0, "notes": 0, "inline": false, "type": 8, "runs_on": false} %}
{% set tried.ways = tried.ways + [dict(dict(plain, **look), size=size, rows=rows)] %}
{% endfor %}{% endfor %}
{% endmacro %}
{# On a big card, the type grows only as far as everything has room to breathe. #}
{% for share in ([1, 0.75, 0.5, 0.25, 0] if parts.enlarged > least_zoom else [0]) %}
{% set roomy = {"zoom": 1 + (parts.enlarged / least_zoom - 1) * share, "frieze": 1, "texts": "roomy"} %}
{% set _ = add(dict(roomy, frieze=2, notes=24), [32], plan.tidy_rows) %}
{% for size in (32, 26, 20) %}{% set _ = add(dict(roomy, notes=10.5), [size], plan.tidy_rows) ~ add(roomy, [size], plan.tidy_rows) %}{% endfor %}
{% set _ = add(dict(roomy, texts="listed"), [24, 20, 16], plan.tidy_rows) ~ add(dict(roomy, texts="listed", inline=true), [16], plan.tidy_rows) %}
{% endfor %}
{% for texts, size, type in [("listed", 17, 8), ("listed", 13, 8), ("listed", 11, 8), ("run", 11, 8), ("run", 10, 7)] %}
{% for inline in (false, true) %}{% set _ = add({"texts": texts, "inline": inline, "type": type}, [size], plan.mixed_rows if texts == "run" else plan.packed_rows) %}{% endfor %}
{% endfor %}
{% set _ = add({"texts": "run", "runs_on": true}, [11], [none]) %}

{# A number, with room for its current value before it, and its modifiers after it. #}
{% macro tile(label, figure, modifiers, is_tracked, size, is_inline, is_roomy) %}
{% set small = [size * 0.68, 8] | max %}
{% set number %}<text style="number" size="{{ size }}">{{ figure }}{% if modifiers %}<span bold="no" size="{{ small }}">{{ modifiers }}</span>{% endif %}</text>{% endset %}
{% if is_tracked %}
{% set number %}<row justify="center" place="center" gap="0.3"><field width="6.5" height="{{ size * 0.25 }}" weight="0.3"/><text size="{{ small }}" leading="0.98">/</text>{{ number }}</row>{% endset %}
{% endif %}
{% if is_inline %}
<row style="tile" grow="1" pad="0.6 {{ 1.8 if size > 13 else 1.2 }}" gap="0.5" place="center"><text style="label" align="left" grow="1">{{ label }}</text>{{ number }}</row>
{% else %}
<box style="tile" grow="{{ 1.6 if is_tracked and size < 16 else 1 }}" pad="{{ 1.4 if is_roomy else 0.6 }} 0.7">{{ number }}<text style="label">{{ label }}</text></box>
{% endif %}
{% endmacro %}

{% macro tiles(rows, way, who) %}
{% for row in rows %}
<row grow="1" gap="1.2" pad="0 0 {{ 0 if way.texts == 'roomy' else 0.5 }} 0">
  {% for box in row if who[box.name] is not none %}
  {{ once(tile, box.label ~ box.mark, printed(who[box.name], signed=box.signed), modifiers(box, who), box.track, way.size, way.inline, way.texts == "roomy") }}
  {% endfor %}
</row>
{% endfor %}
{% endmacro %}

{% macro packed(most, way, who) %}<layout gap="0.7">{{ tiles(in_rows(boxes, most), way, who) }}</layout>{% endmacro %}

{% macro labeled(label, text) %}<span style="label">{{ label }}:</span>&nbsp;{{ text }}{% endmacro %}

{% macro heading(way, card) %}
{% set face_height = (12, 18, 26)[way.frieze] if has_portraits else 0 %}
{% set width = card_size("poker")[0] / least_zoom / way.zoom - 8 - (face_height * 5 / 6 + 2 if has_portraits else 0) %}
{% set label = seed ~ card.who.card %}
{% set name %}
{% if way.frieze == 2 and not has_portraits %}<box gap="0.3">{% for row in range(2) %}{{ parts.frieze(5, width, row ~ label) }}{% endfor %}</box>
{% elif way.frieze %}{{ parts.frieze([(width / 6.9) | round | int, 1] | max, width, label) }}{% endif %}
{% if card.name %}<text style="name" size="{{ 17 if way.frieze else 13 }}" height="{{ face_height - (8.5 if way.frieze else 0) if has_portraits else 8 if way.frieze else 6 }}">{{ card.name }}</text>
{% else %}<row gap="1" place="baseline"><text style="label">{{ words.name }}</text><field grow="1" height="6" weight="0.3"/></row>{% endif %}
{% endset %}
{% if has_portraits %}<row gap="2" place="end">{{ parts.portrait(card.who, face_height) }}<box grow="1" gap="1">{{ name }}</box></row>{% else %}{{ name }}{% endif %}
{% endmacro %}

{% macro layout(way, card) %}
{% set who, is_roomy = card.who, way.texts == "roomy" %}
{% set body %}
{% if way.runs_on %}<first-fit>{{ layouts(packed, range(6, 0, -1), way, who) }}</first-fit>{% else %}{{ tiles(way.rows, way, who) }}{% endif %}
{% if is_roomy %}
{% for label, text in card.texts %}<box gap="0.2"><text style="label">{{ label }}</text><text style="roomy">{{ text }}</text></box>{% endfor %}
{% elif way.texts == "run" and card.texts %}
<text>{% for label, text in card.texts %}{{ labeled(label, text) }}{{ "\u00a0· " if not loop.last }}{% endfor %}</text>
{% else %}{% for label, text in card.texts %}<text>{{ labeled(label, text) }}</text>{% endfor %}{% endif %}
{% endset %}
<layout zoom="{{ way.zoom }}" size="{{ way.type }}">
  {{ heading(way, card) }}
  {% if way.runs_on %}<flow gap="0.7">{{ body }}</flow><space grow="1"/>
  {% else %}<box grow="{{ 0 if way.notes else 1 }}" gap="{{ 1.5 if is_roomy else 0.7 }}">{{ body }}</box>{% endif %}
  {% if way.notes %}<box grow="1"><text style="label">{{ words.notes }}</text><field grow="1" height="{{ way.notes - 3 }}" spacing="7" weight="0.3" name="notes" tip="{{ words.notes }}"/></box>{% endif %}
</layout>
{% endmacro %}

<document reader="players" lang="{{ words.language }}" title="{{ game.title }}: {{ words.deck }}">
  {% include "folder/styles.xml" %}
  <style name="name" font="display" leading="1" align="center" justify="center"/>
  <style name="number" bold="yes" leading="0.98"/>
  <style name="roomy" font="story" size="9.5"/>
  <cut stock="poker" most-zoom="{{ least_zoom }}">
    {{ parts.margins(words.deck) }}
    {% for card in plan.cards %}
    {% set serial = words.card ~ " " ~ card.who.card %}
    <card style="card" name="card {{ card.who.card }}" title="{{ card.name or serial }}" kind="character">
      <first-fit name="character" tightest="{{ 2 * plan.mixed_rows | length + 1 }}" warn="Mark some fields hidden, or shorten the longest table entries">{{ layouts(layout, tried.ways, card) }}</first-fit>
      {{ parts.card_footer(serial ~ " · " ~ words.seed ~ " " ~ seed) }}
      {{ parts.back(words.deck_back) }}
    </card>
    {% endfor %}
  </cut>
</document>
