{% import "folder/parts.xml" as parts with context %}

{% set width = parts.card_width %}
{# The frieze and the footer take the rest of the height. #}
{% set set_of_cards = cards_of(width, parts.card_height - width / 12 - 7) %}

{% macro bar(share, length, height) %}
<row width="{{ length }}">{% if share * length > 0.1 %}<space width="{{ share * length }}" height="{{ height }}" fill="{{ second_spot }}"/>{% else %}<space height="{{ height }}"/>{% endif %}</row>
{% endmacro %}

{% macro chance(block) %}
<row gap="2.5" place="center">
  <text style="big-figure" grow="1">{{ block.figure }}<span style="big-mark">{{ block.mark }}</span></text>
  <box border="0.4" width="{{ width - 24 }}">{{ bar(block.bar, width - 24, 2.4) }}</box>
</row>
{% endmacro %}

{% macro column(block, rows, card) %}
{% set wide = (width + 2.5) / block.across - 2.51 %}
{% set label_width = block.label_width * card.scale %}
{% set figure_width = (1.75 * (block.rows | map(attribute="figure") | map("length") | max) + 1.85) * card.scale %}
{% set bar_width = wide - label_width - figure_width - 1.5 %}
<box width="{{ wide }}">
  {% for row in rows %}
  <row place="center" border="0.25" sides="top" pad="{{ 0.4 + card.air / 2 }} 0">
    <text width="{{ label_width }}" align="{{ 'left' if block.in_words is defined else 'right' }}">{{ row.label }}</text>
    <text width="{{ figure_width }}" bold="yes" align="right">{{ row.figure }}</text>
    {% if bar_width > 2 %}<space width="1.4"/>{{ bar(row.bar, bar_width, 1.7 * card.scale) }}{% endif %}
  </row>
  {% endfor %}
</box>
{% endmacro %}

{% macro grid(block, card) %}
{% set in_words = block.in_words is defined %}
<table columns="{% for each in block.corner_widths %}{{ (each * card.scale) | round(2) }} {% else %}{{ (block.label_width * card.scale) | round(2) if in_words else 'auto' }} {% endfor %}{% for each in block.widths %} {{ (each * 10) | round | int }}*{% endfor %}" gutter="{{ 1.8 if block.named_columns is defined else 0 }}" lines="0.25" gap="{{ 0.35 + card.air / 2 }}" align="right">
  <row keep="yes" place="end">{% for name in block.corners | default([]) %}<text style="aside">{{ name }}</text>{% else %}<space/>{% endfor %}{% for heading in block.columns %}<text ink="{{ spot }}">{{ heading }}</text>{% endfor %}</row>
  {% for row in block.rows %}
  <row place="center">{% for label in row.labels | default([row.label]) %}<text ink="{{ spot }}" align="{{ 'left' if in_words else 'right' }}">{{ label }}</text>{% endfor %}{% for figure in row.figures %}<text bold="yes">{{ figure }}</text>{% endfor %}</row>
  {% endfor %}
</table>
{% endmacro %}

{% macro entry(block, card) %}
<box gap="0.7" pad="0 0 {{ card.air }} 0">
  <text style="heading" keep="yes">{{ block.title }}{{ ", " ~ words.continued if block.continued }}</text>
  {% if block.text %}<text>{{ block.text }}</text>{% endif %}
  {% if block.caption %}<text style="aside" keep="yes">{{ block.caption }}</text>{% endif %}
  {% if block.shape == "chance" %}{{ chance(block) }}
  {% elif block.shape == "grid" %}{{ grid(block, card) }}
  {% elif block.rows %}
  <row gap="2.5">{% for rows in block.rows | slice(block.across) if rows %}{{ column(block, rows, card) }}{% endfor %}</row>
  {% endif %}
</box>
{% endmacro %}

{% macro reference_card(index) %}
{% set card = set_of_cards[index] %}
<card style="card" name="reference card {{ index + 1 }}" kind="rules">
  {{ parts.frieze(12, width, index) }}
  <flow style="scale-{{ card.scale }}" gap="1.3">{% for block in card.blocks %}{{ entry(block, card) }}{% endfor %}</flow>
  {{ parts.notes(10.5) }}
  <space grow="0.001"/>
  {{ parts.card_footer() }}
  {{ parts.back(words.reference_back) }}
</card>
{% endmacro %}

<document reader="players" lang="{{ words.language }}" title="{{ game.title }}: {{ words.reference }}">
  {% include "folder/styles.xml" %}
  {% for scale in set_of_cards | map(attribute="scale") | unique %}<style name="scale-{{ scale }}" size="{{ 8 * scale }}"/>{% endfor %}
  <style name="big-figure" bold="yes" size="22" leading="1"/>
  <style name="big-mark" bold="no" size="9"/>
  <cut stock="poker">
    {{ parts.margins(words.reference_margin) }}
    {% for _ in range(players) %}{% for card in set_of_cards %}{{ once(reference_card, loop.index0) }}{% endfor %}{% endfor %}
  </cut>
</document>
