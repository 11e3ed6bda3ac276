{# An aid of the game's own, which joins its kit. #}
{% import "folder/parts.xml" as parts with context %}

{% set large = printer.large_print %}

{% macro dice_table(table, heading) %}
## {{ heading }}

| {{ table.die }} | {{ caller() }} |
| -: | --- |
{% for row in table.rows %}| {{ row.roll }} | {{ row.text }} |
{% endfor %}
{% endmacro %}

{# Numbered boxes, as many as a rules value says. #}
{% macro track(heading, key, unit, across, radius) %}
<text style="md-h2" keep="yes">{{ heading }} <span style="aside" font="story" size="{{ 9 if large else 11.5 }}" ink="black">{{ plain_rule(key) }} {{ unit }}</span></text>
{% for row in range(1, value(key) + 1) | batch(across) %}
<grid columns="{{ across }}" gutter="1.6">
  {% for number in row %}<text style="label" border="0.9" radius="{{ radius }}" height="{{ 11 if large else 19 }}" pad="1.2 2">{{ number }}</text>{% endfor %}
</grid>
{% endfor %}
<space height="2"/>
{% endmacro %}

<document reader="gm" title="{{ game.title }}: the Garden’s sheet">
  {% include "folder/styles.xml" %}
  <style name="md-h2" font="display" size="15" ink="{{ spot }}"/>
  <style name="prose" size="{{ 9 if large else 11.5 }}" leading="1.25"/>
  <page style="page" zoom="{{ zoom.players }}">
    <row gap="5" place="center" border="1.4" sides="bottom" pad="0 0 2.5 0">
      <text style="title" grow="1">The Garden’s Sheet</text>
      <icon name="snail" height="{{ 10 if large else 20 }}" width="{{ 16 if large else 32 }}" ink="{{ spot }}"/>
    </row>
    <flow style="prose" gap="1.6">
      {{ track("The path", "night.route", "bricks. Move the button as the snails crawl.", 8, 0.8) }}
      {{ track("The night", "night.hours", "hours. Cross one off after each trouble.", 6, 4) }}
      {% set letters %}<markdown>{% call dice_table(tables.letters, "Tonight’s letter") %}In the mailbag{% endcall %}</markdown>{% endset %}
      {% set troubles %}<markdown>{% call dice_table(tables.troubles, "This hour’s trouble") %}In the way{% endcall %}</markdown>{% endset %}
      {% if large %}{{ letters }}{{ troubles }}{% else %}<row gap="8"><box grow="4">{{ letters }}</box><box grow="5">{{ troubles }}</box></row>{% endif %}
    </flow>
    {{ parts.notes(14) }}
    <space grow="0.001"/>
    {{ parts.page_footer() }}
  </page>
</document>
