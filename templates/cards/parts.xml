{# What is written on a card from a spreadsheet, in the styles of its design. Cells are Markdown. #}
{% import "cards/measures.xml" as size with context %}

{# The deck's colours that are too light for text, or for white text to stand on. #}
{% set found = namespace(pale=[]) %}
{% for color in (cards | map(attribute="color") | list + cards | map(attribute="back_color") | list) | select | unique %}
{% set red, green, blue = color[1:3] | int(base=16) / 255, color[3:5] | int(base=16) / 255, color[5:] | int(base=16) / 255 %}
{% if 0.21 * red * red + 0.72 * green * green + 0.07 * blue * blue > 0.26 %}{% set found.pale = found.pale + [color] %}{% endif %}
{% endfor %}
{% set pale = found.pale %}

{% macro cell(text) %}<markdown icons="yes">{{ text }}</markdown>{% endmacro %}

{# A title shrinks to so many lines, unless a long word would make it tiny. That is hyphenated. #}
{% macro in_lines(name, lines) -%}
{% if name[17:] and name.split() | map("length") | max > 17 %} hyphens="long"{% else %} most-lines="{{ lines }}"{% endif %}
{%- endmacro %}

{% set one_line = (size.width / [size.type_scale, 1] | max / 3.3) | int %}

{% macro title(card) %}
{% set name = card.name %}
<text grow="1" {% if name | length <= one_line and name | length < 18 %}style="title" most-lines="1"{% else %}style="title{{ ' long-title' if name[one_line:] }}"{{ in_lines(name, 4 if name[44:] else 2 if name[one_line:] else 1) }}{% endif %}><markdown icons="yes">{{ card.title }}</markdown></text>
{% endmacro %}

{% macro later_title(card) %}<text style="title later-title" grow="1" most-lines="2" shorten="yes">{{ card.name }}</text>{% endmacro %}

{% macro initial(card) %}{{ (card.name[:1] | upper)[:1] if card.title and card.name[:1].isalpha() }}{% endmacro %}

{% macro opening(subtitle, badge) %}
{% if subtitle %}<text style="subtitle">{{ cell(subtitle) }}</text>{% endif %}
{% if badge %}{{ stat_line(badge, "") }}{% endif %}
{% endmacro %}

{% macro stat_line(stat, style="stat-line") %}
<text style="{{ style }}">{% if stat.label %}<b>{{ cell(stat.label) }}</b> {% endif %}{{ cell(stat.value) }}</text>
{% endmacro %}

{% macro stat_in_list(stat) %}
<row style="stat-line" gap="1" border="0.25" sides="bottom" pad="0 0 0.3 0"><text grow="1">{{ cell(stat.label) }}</text><text bold="yes">{{ cell(stat.value) }}</text></row>
{% endmacro %}

{% macro stat_cell(stat, style) %}
<box style="stat" grow="1">{% if stat.label %}<text style="label">{{ cell(stat.label) }}</text>{% endif %}<text style="{{ style }}">{{ cell(stat.value) }}</text></box>
{% endmacro %}

{# Stats as "figure" or "value" cells, as a "list" of figures, or as "lines". No rule closes the last. #}
{% macro stats_as(form, across, run, is_last) %}
{% set unruled = {"border": 0 if is_last else none} | xmlattr %}
{% if form == "list" %}<grid columns="{{ across }}" gutter="3" gap="0.5">{% for stat in run %}{{ once(stat_in_list, stat) }}{% endfor %}</grid>
{% elif form != "lines" %}<box style="stat-cells"{{ unruled }}>{% for row in run | batch(across) %}<row style="stat-row">{% for stat in row %}{{ once(stat_cell, stat, form) }}{% endfor %}</row>{% endfor %}</box>
{% elif across > 1 %}<grid style="stat-lines" columns="{{ across }}" gutter="1.5"{{ unruled }}>{% for stat in run %}{{ once(stat_line, stat) }}{% endfor %}</grid>
{% else %}<box style="stat-lines"{{ unruled }}>{% for stat in run %}{{ once(stat_line, stat) }}{% endfor %}</box>{% endif %}
{% endmacro %}

{# About how many letters of a stat go across a card. It only says which form is worth trying. #}
{% set room = (size.width - 11) / size.type_scale / (1.65 if printer.large_print else 1.5) %}

{# A few stats stand under their labels, and bare figures are large. Many, or long ones, are lines. #}
{% macro stats(is_last) %}
{% set count = varargs | length %}
{% set label, value = varargs | map(attribute=0) | map("length") | max, varargs | map(attribute=1) | map("length") | max %}
{% set word = (varargs | map(attribute=1) | join(" ")).split() | map("length") | max | default(0) %}
{% set most = [room // ([label * 0.9, value * 0.7, [word * 1.1, 8] | min, 5] | max + 1.4), 4] | min | int %}
{% set rows = -(-count // (most or 1)) %}
{% set form, across = ("figure" if value <= 3 else "value", -(-count // rows)) if most > 1 and rows <= (3 if value <= 3 else 2) and (count > 3 or rows == 1)
  else ("list", [room // (label + 5), 3] | min | int) if value <= 3 and label + 5 < room
  else ("lines", 2 if count > 3 and label + value < 0.8 * room else 1) %}
{% if count == 1 %}<box{% if not is_last %} style="stat-lines"{% endif %}>{{ stat_line(varargs[0], "") }}</box>
{% elif across == 1 or [label, value] | max + 1 < room / across %}{{ stats_as(form, across, varargs, is_last) }}
{% else %}<first-fit><layout>{{ stats_as(form, across, varargs, is_last) }}</layout><layout>{{ stats_as("lines", 1, varargs, is_last) }}</layout></first-fit>{% endif %}
{% endmacro %}

{# Six scores, each over its modifier. #}
{% macro scores(run) %}
<grid style="stat-lines" columns="{{ 6 if size.width > (55 if printer.large_print else 42) else 3 }}" align="center">
  {% for stat in run %}
  {% set score, _, modifier = stat.value.partition(" ") %}
  <box><text style="label" align="center">{{ cell(stat.label) }}</text><text style="value" align="center">{{ cell(score) }}</text>{% if modifier %}<text style="stat-line" align="center">{{ cell(modifier) }}</text>{% endif %}</box>
  {% endfor %}
</grid>
{% endmacro %}

{% macro boxes(count, ems, ink) %}
{% set side = [[ems * 3, 3.5] | max, size.width / 4] | min %}
{% for row in range(count) | batch(((size.width - 12) / (side + 1)) | int or 1) %}
<row gap="1" ink="{{ ink }}">{% for _ in row %}<tick height="{{ side }}" radius="0.5"/>{% endfor %}</row>
{% endfor %}
{% endmacro %}

{% macro blocks(body, ink) %}
{% for block in body %}
{% if block.kind == "text" %}
{# A label runs into its text, unless that opens with a list, a heading or the like. #}
<markdown icons="yes">{% if block.label %}**{{ block.label }}{{ "." if block.label[-1].isalnum() }}**{{ "\n\n" if block.text[:2] in ("- ", "* ", "+ ", "1.", "1)", "# ", "##", "> ", "| ", "``") else " " }}{% endif %}{{ block.text }}</markdown>
{% elif block.kind == "stats" %}{{ once(stats, loop.last, *block.stats) }}
{% elif block.kind == "flavor" %}<markdown icons="yes" style="flavor">{{ block.text }}</markdown>
{% elif block.kind == "scores" %}{{ scores(block.stats) }}
{% elif block.kind == "section" %}<text style="section" ink="{{ ink }}" keep="yes">{{ cell(block.text) }}</text>
{% elif block.kind == "subtitle" %}<text style="subtitle">{{ cell(block.text) }}</text>
{% elif block.kind == "bullet" %}<markdown icons="yes">- {{ block.text }}</markdown>
{% elif block.kind == "boxes" %}{{ once(boxes, block.count, block.size, ink) }}{% if block.text %}{{ cell(block.text) }}{% endif %}
{% elif block.kind == "rule" %}{% if loop.first or not loop.previtem.stats %}<rule weight="0.6" ink="{{ ink }}"/>{% endif %}
{% elif block.kind == "fill" %}<space grow="{{ [block.count, 99] | min }}"/>
{% endif %}
{% endfor %}
{% endmacro %}

{% macro tags(words) %}<text style="label">{% for word in words %}{{ cell(word) }}{{ " · " if not loop.last }}{% endfor %}</text>{% endmacro %}

{# A row of one small drawing, as near to `height` as fills the width. #}
{% macro frieze(name, width, height, color) %}
{% set count = [(width / height) | round | int, 1] | max %}
<row ink="{{ color }}" justify="center">{% for _ in range(count) %}<icon name="{{ name }}" height="{{ (width / count) | round(3, 'floor') }}"/>{% endfor %}</row>
{% endmacro %}

{# The pattern of a card's colour, which tells its kind in black too. #}
{% macro pattern(number, width, height, color) %}{{ frieze("card-pattern-%d" % number, width, height, color) }}{% endmacro %}

{# A drawing with an icon, a letter or else the `spare` icon in the middle of it. #}
{% macro medallion(drawing, icon, letter, spare, ink, across, share) %}
{% set across = across * size.scale %}
<row justify="center" ink="{{ ink }}"><stack width="{{ across }}" height="{{ across }}">
  <icon name="{{ drawing }}" height="{{ across }}"/>
  {% if letter and not icon %}<text style="initial" size="{{ [across * share * 2.85, 200] | min }}" at="50 49">{{ letter }}</text>
  {% else %}<icon name="{{ icon or spare }}" width="{{ across * share }}" height="{{ across * share }}" at="50 49"/>{% endif %}
</stack></row>
{% endmacro %}

{% macro deck_name(style) %}<text style="{{ style }}" grow="1" most-lines="1" shorten="yes">{{ deck.title }}</text>{% endmacro %}
