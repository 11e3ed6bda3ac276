{% import "folder/parts.xml" as parts with context %}

{% macro bar(share, height) %}
<row grow="1">{% if share > 0.004 %}<space grow="{{ share }}" height="{{ height }}" fill="{{ second_spot }}"/>{% endif %}<space grow="{{ (1 - share) | round(3) }}" height="{{ height }}"/></row>
{% endmacro %}

{# Labels, figures and bars, numbered down each of so many columns. #}
{% macro list(way, rows, in_words) %}
{% set across, columns = way %}
{% set down = (rows | length / across) | round(0, "ceil") | int %}
<layout>
  <table columns="{{ (columns ~ ' ') * across }}" gutter="1.4" gap="0.4" lines="0.25" border="0.25" sides="top" pad="0.4 0 0 0" place="center" align="right">
    {% for line in range(down) %}
    <row>
      {% for place in range(line, down * across, down) %}
      {% if rows[place:] %}{% set row = rows[place] %}
      <text align="{{ 'left' if in_words else 'right' }}" pad="0 0 0 {{ 0 if loop.first else 1 }}">{{ row.label }}</text><text bold="yes" pad="0 0 0 {{ 0 if across > 2 else 0.8 }}">{{ row.figure }}</text>{{ bar(row.bar, 1.9) }}
      {% else %}<space/><space/><space/>{% endif %}
      {% endfor %}
    </row>
    {% endfor %}
  </table>
</layout>
{% endmacro %}

{# Its columns are even, or as wide as their headings' longest words. #}
{% macro grid(entry, is_even=true, label="auto") %}
{% set corners = entry.corners | default([]) %}
<table columns="{{ 'auto ' * corners | length or label }}{{ (' *' if is_even else ' auto') * entry.columns | length }}" gutter="{{ 1.5 if is_even else 2.2 }}" lines="0.25" gap="0.35" align="right">
  <row keep="yes" place="end">
    {% for name in corners %}<text style="aside" leading="1.14">{{ one_word_a_line(name) }}</text>{% else %}<space/>{% endfor %}
    {% for name in entry.columns %}<text ink="{{ spot }}" leading="1.14" pad="0.3 0">{{ name if is_even else one_word_a_line(name) }}</text>{% endfor %}
  </row>
  {% for row in entry.rows %}
  <row place="center">{% for label in row.labels | default([row.label]) %}<text ink="{{ spot }}" align="{{ 'left' if entry.in_words is defined else 'right' }}">{{ label }}</text>{% endfor %}{% for figure in row.figures %}<text bold="yes">{{ figure }}</text>{% endfor %}</row>
  {% endfor %}
</table>
{% endmacro %}

{% macro one_word_a_line(name) %}{% for word in name.split() %}{% if not loop.first %}<br/>{% endif %}{{ word }}{% endfor %}{% endmacro %}

{# A grid too wide for the card has its names down the side, or goes in parts. #}
{% macro grid_layout(way, entry) %}
{% set can_turn = entry.turned is defined and not entry.corners %}
<layout gap="2">
  {% if way == "even" %}{{ grid(entry) }}
  {% elif way == "tight" %}{{ grid(entry, false) }}
  {% elif can_turn %}{% for part in in_columns(entry.turned, way) %}{{ grid(part, false, "*") }}{% endfor %}
  {% else %}{% for part in in_columns(entry, way) %}{{ grid(part) }}{% endfor %}{% endif %}
</layout>
{% endmacro %}

{% macro section(entry) %}
{% set caption %}{% if entry.caption %}<text style="aside prose" keep="yes">{{ entry.caption }}</text>{% endif %}{% endset %}
<box gap="0.5">
  <continued><text style="heading">{{ entry.title }}, {{ words.continued }}</text></continued>
  <text style="heading" keep="yes">{{ entry.title }}</text>
  {% if entry.text %}<text style="prose">{{ entry.text }}</text>{% endif %}
  {% if entry.shape != "text" %}<box gap="0.4"><continued>{{ caption }}</continued>{{ caption }}{{ odds(entry) }}</box>{% endif %}
</box>
{% endmacro %}

{% macro odds(entry) %}
  {% if entry.shape == "chance" %}
  <row gap="2.5" place="center"><text style="big-figure" width="21.5">{{ entry.figure }}<span style="big-mark">{{ entry.mark }}</span></text><box border="0.4" grow="1">{{ bar(entry.bar, 2.4) }}</box></row>
  {% elif entry.shape == "grid" %}
  <first-fit>{{ layouts(grid_layout, ["even", "tight", 8, 7, 6, 5, 4, 3, 2, 1], entry) }}</first-fit>
  {% else %}
  {% set in_words, count = entry.in_words is defined, entry.rows | length %}
  {% set most = 1 if in_words else 3 if count > 20 else 2 if count > 5 else 1 %}
  {% set ways = [(3, "auto auto *"), (2, "auto auto *"), (1, "auto auto *")][-most:] if not in_words else [(1, "auto auto 16"), (1, "3* auto *")] %}
  {% for rows in in_rows(entry.rows, 36) %}<first-fit>{{ layouts(list, ways, rows, in_words) }}</first-fit>{% endfor %}
  {% endif %}
{% endmacro %}

{% macro cards() %}
<card style="card" name="reference card" kind="rules">
  {# Each card takes the largest type, and the most air between its rows, that it has room for. #}
  <first-fit>
    {% for size, leading in [(10, 2.1), (10, 1.6), (10, 1.14), (9, 1.5), (9, 1.14), (8, 1.4), (8, 1.14)] %}
    <layout size="{{ size }}" leading="{{ leading }}">{{ once(parts.frieze, 12, parts.card_width, 0) }}</layout>
    {% endfor %}
  </first-fit>
  <flow gap="2">{% for entry in entries %}{{ section(entry) }}{% endfor %}</flow>
  <box grow="1" leading="1.14" size="8">{{ parts.notes(10.5) }}</box>
  {{ parts.card_footer() }}
  {{ parts.back(words.reference_back) }}
</card>
{% endmacro %}

<document reader="players" lang="{{ words.language }}" title="{{ game.title }}: {{ words.reference }}">
  {% include "folder/styles.xml" %}
  <style name="prose" leading="1.14"/>
  <style name="big-figure" bold="yes" size="22" leading="1"/>
  <style name="big-mark" bold="no" size="9"/>
  <cut stock="poker">
    {{ parts.margins(words.reference_margin) }}
    {% for _ in range(players) %}{{ once(cards) }}{% endfor %}
  </cut>
</document>
