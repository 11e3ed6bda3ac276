{% import "folder/parts.xml" as parts with context %}

{% set large = printer.large_print %}
{% set width = paper.width / zoom.players - (18 if large else 28) %}
{% set numbers = fields | selectattr("kind", "eq", "number") | list %}
{% set texts = fields | rejectattr("kind", "eq", "number") | reject("eq", name_field) | list %}
{% set is_short = not fields[12:] %}
{# A table this short is printed whole, so that a player can roll on it. #}
{% set short_table = 700 if is_short else 200 %}

{% macro name_of(who) %}{{ who.name if name_field and "name" in who }}{% endmacro %}

{% macro how(field) %}
{% if field.table %}
  {% set table = tables[field.table] %}
  {% if table.rows[20:] or table.rows | map(attribute="text") | map("length") | sum > short_table %}
  From the {{ field.table | replace("_", " ") }} table, such as “{{ table.rows[0].text }}”.
  {% else %}
  Roll {{ table.die }}:{% for row in table.rows %} <b>{{ row.roll }}</b>&nbsp;{{ row.text }}{{ " ·" if not loop.last }}{% endfor %}{{ " · Roll again on any other number." if table.roll_again }}
  {% endif %}
{% else %}{{ "Yes if " if field.kind == "yes or no" }}{{ how_rolled[field.name] }}{% endif %}
{% endmacro %}

{% macro line(field, who, style) %}
{% set given = printed(who[field.name]) if field.name in who else "" %}
<box gap="0.9">
  <row gap="2" place="baseline">
    <text style="heading">{{ field.label }}{{ field.mark }}</text>
    {% if given %}<text grow="1" style="{{ style }} underlined">{{ given }}</text>
    {% elif field.kind == "yes or no" %}<box pad="2.6 0 0 0"><tick height="4.4" name="{{ field.name }}" tip="{{ field.label }}"/></box>
    {% else %}<field grow="1" style="{{ style }}" height="{{ 9 if style == 'written-name' else 7 }}" weight="0.4" name="{{ field.name }}" tip="{{ field.label }}"/>{% endif %}
  </row>
  {% if not given and field.get("kind") %}<text style="hint">{{ how(field) }}</text>{% endif %}
</box>
{% endmacro %}

{% macro tile(field, who) %}
{% set given = printed(who[field.name]) if field.name in who else "" %}
{% set height = 17 if is_short and not large else 11 %}
<box style="tile" grow="1" pad="1.8 1.2" gap="0.6" justify="start">
  <text style="heading">{{ field.label }}{{ field.mark }}</text>
  {% if given %}<text style="number" height="{{ height }}" justify="center">{{ given }}</text>
  {% else %}<field style="number" height="{{ height }}" weight="0" name="{{ field.name }}" tip="{{ field.label }}"/>{% endif %}
  <text style="hint" border="0.3" sides="top" pad="1 0 0 0">{{ how(field) }}</text>
</box>
{% endmacro %}

{% macro key() %}
{% set formulas = (how_rolled.values() | list + definitions | map(attribute="means") | list) | join(" ") %}
<text style="hint">
  {{ dice_explained }}{{ " Round down when you divide." if "÷" in formulas }}
  {{- " Of the numbers in its brackets, max is the highest and min is the lowest." if "max(" in formulas or "min(" in formulas }}
  {% for each in definitions %}<b>{{ each.heading }}</b> means {{ each.means }}. {% endfor %}
</text>
{% endmacro %}

{% macro sheet(who) %}
{% set longest = (numbers | map(attribute="label") | join(" ")).split() | map("length") | max | default(0) %}
{% set across = [(width / ([longest * 2.5 + 6, 28] | max)) | int, 6] | min %}
<page kind="sheet" style="page" zoom="{{ zoom.players }}">
  <row gap="5" place="center" border="1.4" sides="bottom" pad="0 0 2.5 0">
    <text style="title" grow="1">{{ game.title }}</text>
    <box width="{{ width / 3 }}">{{ parts.frieze(6, width / 3, who.name if "name" in who else "") }}</box>
  </row>
  <flow gap="{{ 3.5 if is_short and not large else 2.2 }}">
    {% set name = line(name_field or {"name": "character name", "label": "Name", "mark": "", "kind": ""}, who, "written-name") %}
    {% if is_short and not large %}
    <row gap="6">
      <text style="tile hint" width="38" height="42" justify="end" pad="1.5">Your portrait</text>
      <box grow="1" gap="2" justify="spread">{{ name }}{{ line({"name": "played by", "label": "Played by", "mark": "", "kind": ""}, who, "written") }}</box>
    </row>
    {% else %}{{ name }}{% endif %}
    {% for row in in_rows(numbers, across) %}<row gap="3" pad="0 {{ width / 3 if numbers | length == 1 else 0 }}">{% for field in row %}{{ tile(field, who) }}{% endfor %}</row>{% endfor %}
    {% if how_rolled %}{{ key() }}{% endif %}
    {% for row in texts | batch(1 if large or not texts[4:] else 2) %}
    <row gap="7">{% for field in row %}<box grow="1">{{ line(field, who, "written") }}</box>{% endfor %}</row>
    {% endfor %}
    {% if not large and not fields[10:] and rules_text | map(attribute="text") | map("length") | sum < 1300 %}
    {% for row in in_rows(rules_text | selectattr("text") | list, 3) %}
    <row gap="5">{% for entry in row %}<box grow="1" gap="0.8" border="1.4" sides="left" pad="0.5 0 0.5 2.5"><text style="heading">{{ entry.title }}</text><text style="hint">{{ entry.text }}</text></box>{% endfor %}</row>
    {% endfor %}
    {% endif %}
  </flow>
  {{ parts.notes(13) }}
  <space grow="0.001"/>
  {{ parts.page_footer(name_of(who)) }}
</page>
{% endmacro %}

<document reader="players" title="{{ game.title }}: character sheet">
  {% include "folder/styles.xml" %}
  <style name="number" bold="yes" size="{{ 30 if is_short and not large else 22 }}" leading="1" align="center"/>
  <style name="hint" size="9"/>
  <style name="written" font="story" size="{{ 10 if large else 12 }}"/>
  <style name="written-name" font="display" size="{{ 14 if large else 18 }}"/>
  <style name="underlined" border="0.4" sides="bottom" pad="1.5 0.6 0.4 0.6"/>
  {% for who in characters or [{}] %}{{ sheet(who) }}{% endfor %}
</document>
