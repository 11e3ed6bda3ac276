{# An adventure's forecast in one line, its keyed map, its clock, and handouts that share a sheet. #}
{% import "shared/footers.xml" as footers with context %}
{% from "peasants/adventure-parts.xml" import heading with context %}

{% macro verdict() %}
<row style="panel" gap="2" place="center">
  <icon name="skull" height="6"/>
  <text grow="1" bold="yes">{{ forecast.headline }}{{ "†" if house_ruled }}</text>
</row>
{% endmacro %}

{% macro map_with_numbers() %}
<box place="center">
  <stack width="84">
    <image src="{{ keyed_map }}" alt="The map, with the number of each scene"/>
    {% for pin in map_pins %}
    {% set words = pin.numbers | join(", ") %}
    <box at="{{ pin.at | join(' ') }}" width="{{ [5.2 + 2 * (words | length), 40] | min }}" radius="3.6" fill="white" pad="0.6">
      <text radius="3" pad="1.06 0" fill="{{ spot }}" ink="white" size="11" bold="yes" leading="1" align="center">{{ words }}</text>
    </box>
    {% endfor %}
  </stack>
</box>
{% endmacro %}

{% macro clock_to_tick() %}
<box gap="1.4">
  {{ heading("gear-bell", "The Clock") }}
  {% for step in clock %}<row gap="2" place="start"><tick height="4"/><markdown reader="gm" grow="1">{{ step }}</markdown></row>{% endfor %}
</box>
{% endmacro %}

{% macro half_handout(handout) %}
{% set words %}
<box grow="1" gap="2.5" justify="center">
  <text style="title long-handout-title" align="center">{{ handout.title }}</text>
  <row justify="center"><icon name="flourish" height="4.5" ink="{{ second_spot }}"/></row>
  <markdown size="{{ 13 if handout.picture else 18 if handout.lines < 6 else 14 }}">{{ handout.text }}</markdown>
</box>
{% endset %}
<card style="half" name="{{ handout.title }}" kind="handout" gap="1.5">
  <box grow="1" border="2.2" pad="1.2" ink="{{ spot }}">
    <row grow="1" border="0.5" ink="black" pad="{{ '1.5 6' if handout.picture else '2 16' }}" gap="6">
      {% if handout.picture %}<image src="{{ handout.picture }}" grow="1.7" alt="{{ handout.title }}"/>{% endif %}
      {{ words }}
    </row>
  </box>
  {{ footers.page_footer("A handout for the players") }}
</card>
{% endmacro %}
