{% import "shared/footers.xml" as footers with context %}
{% import "peasants/large.xml" as large with context %}
{% import "peasants/cards.xml" as cards with context %}

{% set headings = {
  "occupations": "Occupation", "looks": "Look", "traits": "Trait", "gear": "Gear (damage)", "names": "Name", "bynames": "Byname",
} %}
{# A word cannot wrap, so one longer than this gets its table fewer and wider columns. #}
{% set descriptor_letters = 19 %}
{# The letters that a line across the page holds. #}
{% set line_letters = 130 %}

{% macro step(number, icon, name) %}
<box gap="0.6">
  <row gap="1.4" place="center"><text style="step">{{ number }}</text><text style="stat-name" grow="1">{{ name }}</text><icon name="{{ icon }}" height="5" ink="{{ second_spot }}"/></row>
  <text>{{ caller() }}</text>
</box>
{% endmacro %}

{% macro words(table, roll) -%}
{% set drawn = dice_tables[table][roll] -%}
{% if table == "gear" %}{{ drawn.name }}&nbsp;<b>({{ damage[drawn.kind].plain }}{{ mark("damage.weapons." ~ drawn.kind) }})</b>{% else %}{{ drawn }}{% endif %}
{%- endmacro %}

{% macro entry(table, roll) %}
<row gap="1.2"><text style="term">{{ roll }}</text><text grow="1">{{ words(table, roll) }}</text></row>
{% endmacro %}

{# The tables share one column of rolls, and a line runs from each roll to its entries. #}
{% macro side_by_side(tables) %}
{% set roll_width = 5 %}
{% set columns %}{{ roll_width }}{% for table in tables %} {{ column_letters[table] }}*{% endfor %}{% endset %}
<table columns="{{ columns }}" gutter="1.6" style="over-entries" place="end" keep="yes">
  <row><icon name="d6" height="4" ink="{{ second_spot }}"/>{% for table in tables %}<text style="card-heading">{{ headings[table] }}</text>{% endfor %}</row>
</table>
{% for rolls in dice_rolls %}
<table columns="{{ columns }}" gutter="1.6" grow="1" leading="1" gap="0.3" lines="0.15" place="center" {% if not loop.last %}border="1.3" sides="bottom"{% endif %} pad="0.2 0">
  {% for roll in rolls %}
  <row grow="1"><text style="term" size="10.5">{{ roll }}</text>{% for table in tables %}<text>{{ words(table, roll) }}</text>{% endfor %}</row>
  {% endfor %}
</table>
{% endfor %}
{% endmacro %}

{% macro columns_of_entries() %}
{% set tables = headings | select("in", dice_tables) | list %}
{% set letters = column_letters.values() | list %}
{% set across = 6 if letters | sum <= line_letters else 3 if (letters | max) * 3 <= line_letters else 2 %}
{% for some in tables | batch(across) %}{{ side_by_side(some) }}{% endfor %}
{% endmacro %}

{# In large print a table is one block, so that its heading is never on another side. #}
{% macro large_table(table) %}
{% set across = 3 if table in ("gear", "names", "bynames") and longest_word[table] <= descriptor_letters else 2 %}
{% set rolls = dice_tables[table] | list %}
{% set down = rolls | length // across %}
<box gap="0.7" grow="1">
  <box style="over-entries"><text style="card-heading">{{ headings[table] }}</text></box>
  <table columns="{{ '* ' * across }}" gutter="2" style="entries" grow="1">
    {% for line in range(down) %}<row grow="1">{% for roll in rolls[line::down] %}{{ entry(table, roll) }}{% endfor %}</row>{% endfor %}
  </table>
</box>
{% endmacro %}

{% macro whose() %}
This method is our own, and these tables are not the game’s.
{% if selections | length == dice_tables | length %}They are a selection from longer ones.
{% elif selections %}The entries are a selection for: {{ selections | join(", ") }}.{% endif %}
{% endmacro %}

{% macro steps() %}
{% call step(1, "hand", "Roll your numbers") %}{{ cards.stat_method() }} Write them on a blank sheet.{% endcall %}
{% call step(2, "d6", "Roll who you are") %}Roll a six-sided die twice: a {{ dice_rolls[1][4] // 10 }} and then a {{ dice_rolls[1][4] % 10 }} make {{ dice_rolls[1][4] }}. Roll afresh for an occupation, a look, a trait and gear.{% endcall %}
{% call step(3, "feather", "Roll your name") %}Roll the same way for a name{{ " and a byname to follow it" if "bynames" in dice_tables }}. Draw your face in the frame. Do not get attached.{% endcall %}
{% endmacro %}

{% set note = "seed " ~ seed ~ (" · " ~ cards.house_rule_note if house_ruled else "") %}

<document reader="players" title="{{ game.title }}: roll a peasant">
  {% include "peasants/styles.xml" %}
  {% include "peasants/cards.xml" %}
  <style name="entries" leading="1.1"/>
  <style name="over-entries" border="1.3" sides="bottom" pad="1.4 0 0.4 0"/>
  {% if printer.large_print %}
  {% include "peasants/large.xml" %}
  <page style="large-page" zoom="{{ large.scale }}" gap="1">
    <flow grow="1" gap="1">
      <box gap="1.6" grow="1" justify="spread">{{ large.masthead("Roll a Peasant", whose()) }}{{ steps() }}</box>
      {% for table in headings if table in dice_tables %}{{ large_table(table) }}{% endfor %}
    </flow>
    {{ large.footer("Roll a Peasant", note) }}
  </page>
  {% else %}
  <page style="page" zoom="{{ zoom.paper }}" gap="2.4" pad="8 9 7 9">
    <row gap="4" place="end" border="1.6" sides="bottom" pad="0 0 1.2 0">
      <box grow="1">
        <text style="title">Roll a Peasant</text>
        <text style="aside">
          {{ whose() }}
        </text>
      </box>
      <icon name="village" height="15"/>
    </row>
    <grid columns="3" gutter="6">
      {{ steps() }}
    </grid>
    <flow grow="1" columns="1">{{ columns_of_entries() }}</flow>
    {{ footers.page_footer(note) }}
  </page>
  {% endif %}
</document>
