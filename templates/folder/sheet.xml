{% import "folder/parts.xml" as parts with context %}

{% set large = printer.large_print %}
{% set width = paper.width / zoom.players - (18 if large else 28) %}
{% set texts = fields | rejectattr("kind", "eq", "number") | reject("eq", name_field) | list %}
{% set is_short = boxes | length + texts | length < 12 %}
{% set is_airy = is_short and not large and (not slots or boxes | length + texts | length + slots < 13) %}
{# A table this short is printed whole, so that a player can roll on it. #}
{% set short_table = 700 if is_short else 200 %}

{% macro given(field, who) %}{{ printed(who[field.name], signed=field.signed) if field.name in who }}{% endmacro %}

{% macro how_dealt(field) %}
{% set table = options.get(field.name) %}
{% if not table %}{{ hints[field.name] }}
{% elif table.rows[20:] or (table.rows | join(attribute="text") ~ ("" if field.table else table.rows | join(attribute="roll"))) | length > short_table %}
{{ hints[field.name] }}, {{ say("such_as", entry=table.rows[0].text) }}.
{% else %}
{{ table.lead }}:{% for row in table.rows %} <b>{{ row.roll }}</b>&nbsp;{{ row.text }}{{ " ·" if not loop.last }}{% endfor %}{{ " · " ~ words.roll_again if table.roll_again }}
{% endif %}
{% endmacro %}

{% macro line(field, who, style) %}
{% set text = printed(who[field.name]) if field.name in who else "" %}
<box gap="0.9">
  <row gap="2" place="baseline">
    <text style="heading">{{ field.label }}{{ field.mark }}</text>
    {% if text %}<text grow="1" style="{{ style }} underlined">{{ text }}</text>
    {% elif field.kind == "yes or no" %}<box pad="2.6 0 0 0"><tick height="4.4" name="{{ field.name }}" tip="{{ field.label }}"/></box>
    {% else %}<field grow="1" style="{{ style }}" height="{{ 9 if style == 'written-name' else 7 }}" weight="0.4" name="{{ field.name }}" tip="{{ field.label }}"/>{% endif %}
  </row>
  {% if field.kind and field.name not in who %}<text style="hint">{{ how_dealt(field) }}</text>{% endif %}
</box>
{% endmacro %}

{# One number of a tile, written or to write, over its caption. #}
{% macro cell(name, tip, figure, caption, style, border=0) %}
{% set height = 17 if is_airy else 10 %}
<box grow="1"{% if border %} border="{{ border }}" sides="left"{% endif %}>
  {% if figure %}<text style="{{ style }}" height="{{ height }}" justify="center">{{ figure }}</text>
  {% else %}<field style="{{ style }}" height="{{ height }}" weight="0" name="{{ name }}" tip="{{ tip }}"/>{% endif %}
  {% if caption %}<text style="caption">{{ caption }}</text>{% endif %}
</box>
{% endmacro %}

{% macro tile(box, who, has_captions, is_filled) %}
{% set blanks = [] if is_filled else ([box] + box.shares_with) | rejectattr("name", "in", who) | list %}
<box style="tile" grow="1" pad="1.8 1.2" gap="0.6" justify="start">
  <text style="heading">{{ box.label }}{{ box.mark }}</text>
  <row>
    {% if box.track %}{{ cell(box.name ~ " now", box.label ~ ": " ~ words.current, "", words.current, "number") }}{% endif %}
    {{ cell(box.name, box.label, given(box, who), words.maximum if box.track else "\u00a0" if has_captions, "number", 0.3 if box.track) }}
    {% for each in box.shares_with %}{{ cell(each.name, each.label, given(each, who), each.caption ~ each.mark, "modifier", 0.3) }}{% endfor %}
  </row>
  {% if blanks %}
  <text style="hint" border="0.3" sides="top" pad="1 0 0 0">
    {% for each in blanks %}{% if not loop.first %}<br/>{% endif %}{% if each.beside %}<b>{{ each.caption }}:</b> {% endif %}{{ hints[each.name] }}{% endfor %}
  </text>
  {% endif %}
</box>
{% endmacro %}

{% macro ladder(table) %}
{% set longest = (table.steps | map(attribute="when") | list + table.steps | map(attribute="result") | list) | map("length") | max %}
{% set heads = [table.subject | length, table.title | length] | max * 2 + 4 %}
{% if table.subject and longest < 14 and heads < width / 2 %}
{% for steps in in_rows(table.steps, ((width - heads) // (longest * 2 + 4)) | int) %}
<table style="hint" columns="auto{{ ' *' * steps | length }}" width="{{ [width, heads + steps | length * (longest * 2 + 10)] | min }}" lines="0.3" gap="0.7" align="center" border="0.7" radius="1.8" pad="0.5 2">
  <row keep="yes"><text style="label" align="left">{{ table.subject }}</text>{% for step in steps %}<text>{{ step.when }}</text>{% endfor %}</row>
  <row><text style="label" align="left">{{ table.title }}{{ table.mark }}</text>{% for step in steps %}<text bold="yes">{{ step.result }}</text>{% endfor %}</row>
</table>
{% endfor %}
{% else %}
<table style="hint" columns="3* 2*" width="{{ [width, [longest * 4, heads * 2.5, 60] | max] | min }}" gutter="3" lines="0.3" gap="0.7" border="0.7" radius="1.8" pad="0.5 2">
  <row keep="yes"><text style="label">{{ table.subject }}</text><text style="label">{{ table.title }}{{ table.mark }}</text></row>
  {% for step in table.steps %}<row><text>{{ step.when }}</text><text bold="yes">{{ step.result }}</text></row>{% endfor %}
</table>
{% endif %}
{% endmacro %}

{% macro key() %}
{% if dice_help or meanings or hidden_hints %}
<text style="hint">
  {{ dice_help }}
  {% for heading, means in meanings %}<b>{{ heading }}</b> {{ words.means }} {{ means }}. {% endfor %}
  {% for label, hint in hidden_hints %}<b>{{ label }}:</b> {{ hint }}. {% endfor %}
</text>
{% endif %}
{% for table in ladders %}{{ ladder(table) }}{% endfor %}
{% endmacro %}

{# Numbered down each column. #}
{% macro inventory() %}
{% set across = 1 if slots < 4 else 3 if slots > 20 and not large else 2 %}
{% set down = (slots / across) | round(0, "ceil") | int %}
<text style="heading" keep="yes" pad="1.5 0 0 0">{{ words.slots }}</text>
{% for row in range(1, down + 1) %}
<row gap="3" grow="1">
  {% for number in range(row, down * across + 1, down) %}
  {% if number > slots %}<space grow="1"/>{% else %}
  <box grow="1"><row grow="1" border="0.5" radius="1.8" pad="0 1.5" gap="1.5" place="center">
    <text style="label" width="4.5" align="center">{{ number }}</text>
    <field grow="1" style="written" height="7" weight="0" name="slot {{ number }}" tip="{{ words.slots }} {{ number }}"/>
  </row></box>
  {% endif %}
  {% endfor %}
</row>
{% endfor %}
{% endmacro %}

{% macro sheet(who) %}
{% set known = who.name if name_field and "name" in who else "" %}
{# On a filled sheet, a field with an `if` that is not given is one that this character lacks. #}
{% set unknown = fields | rejectattr("name", "in", who) | list %}
{% set is_filled = who and not unknown | rejectattr("optional") | list %}
{% set lacks = unknown | map(attribute="name") | list if is_filled else [] %}
<page kind="sheet" style="page" zoom="{{ zoom.players }}">
  <row gap="5" place="center" border="1.4" sides="bottom" pad="0 0 2.5 0">
    <text style="title" grow="1">{{ game.title }}</text>
    <box width="{{ width / 3 }}">{{ parts.frieze(6, width / 3, known) }}</box>
  </row>
  <flow gap="{{ 3.5 if is_airy else 2.2 }}" grow="{{ 0 if large else slots / 12 }}">
    {% set name = line(name_field or {"name": "character name", "label": words.name, "mark": "", "kind": ""}, who, "written-name") %}
    {% set has_face = has_portraits and who %}
    {% if has_face or not large and (is_airy or (is_short and slots < 13) or who | length > fields | length * 0.7) %}
    <row gap="6">
      {% if has_face %}<box style="tile" pad="1.5 1.5 0 1.5">{{ parts.portrait(who, 40 if is_airy else 20 if large else 28) }}</box>
      {% else %}<text style="tile hint" width="{{ 38 if is_airy else 30 }}" height="{{ 42 if is_airy else 30 }}" justify="end" pad="1.5">{{ words.portrait }}</text>{% endif %}
      <box grow="1" gap="2" justify="spread">{{ name }}{{ line({"name": "played by", "label": words.played_by, "mark": "", "kind": ""}, who, "written") }}</box>
    </row>
    {% else %}{{ name }}{% endif %}
    {% for group in alike(boxes | rejectattr("name", "in", lacks) | list) if group %}
    {% set longest = (group | map(attribute="label") | join(" ")).split() | map("length") | max %}
    {% set cells = 1 + group | map(attribute="shares_with") | map("length") | max + (1 if group | selectattr("track") | list else 0) %}
    {% for row in in_rows(group, [(width / ([longest * 2.4 + 4, 28, cells * 14] | max)) | int, 6] | min) %}
    {% set has_captions = row | selectattr("track") | list or row | selectattr("shares_with") | list %}
    <row gap="{{ 3 if is_airy else 2.2 }}" pad="0 {{ width / 3 if boxes | length == 1 else 0 }}">{% for box in row %}{{ tile(box, who, has_captions, is_filled) }}{% endfor %}</row>
    {% endfor %}
    {% endfor %}
    {% if not who or (not is_filled and unknown | rejectattr("kind", "eq", "text") | list) %}{{ key() }}{% endif %}
    {% for row in texts | rejectattr("name", "in", lacks) | batch(1 if large or not texts[4:] else 2) %}
    <row gap="7">{% for field in row %}<box grow="1">{{ line(field, who, "written") }}</box>{% endfor %}</row>
    {% endfor %}
    {% if slots %}{{ inventory() }}{% endif %}
    {% if not large and boxes | length + texts | length + slots / 3 < 10 and rules_text | map(attribute="text") | map("length") | sum < 1300 %}
    {% for row in in_rows(rules_text | selectattr("text") | list, 3) %}
    <row gap="5">{% for entry in row %}<box grow="1" gap="0.8" border="1.4" sides="left" pad="0.5 0 0.5 2.5"><text style="heading">{{ entry.title }}</text><text style="hint">{{ entry.text }}</text></box>{% endfor %}</row>
    {% endfor %}
    {% endif %}
  </flow>
  {{ parts.notes(13) }}
  <space grow="0.001"/>
  {{ parts.page_footer(known) }}
</page>
{% endmacro %}

<document reader="players" lang="{{ words.language }}" title="{{ game.title }}: {{ words.sheet }}">
  {% include "folder/styles.xml" %}
  <style name="number" bold="yes" size="{{ 30 if is_airy else 22 }}" leading="1" align="center"/>
  <style name="modifier" size="{{ 22 if is_airy else 17 }}" leading="1" align="center"/>
  <style name="hint" size="9"/>
  <style name="caption" size="{{ 9 if large else 8 }}" leading="1"/>
  <style name="written" font="story" size="{{ 10 if large else 12 }}"/>
  <style name="written-name" font="display" size="{{ 14 if large else 18 }}"/>
  <style name="underlined" border="0.4" sides="bottom" pad="1.5 0.6 0.4 0.6"/>
  {% for who in characters or [{}] %}{{ sheet(who) }}{% endfor %}
</document>
