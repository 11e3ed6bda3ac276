{# The headings and portraits that several of the peasants' aids share. #}

{% macro masthead(name, subtitle) %}
<box gap="0.5">
  <row gap="4" place="end">
    <box grow="1" gap="0.6" pad="0 0 1 0">
      <text style="title" size="{{ 30 if name | length > 20 else 34 }}">{{ name }}</text>
      <text italic="yes" size="10.5" height="5" justify="center">{{ subtitle }}</text>
    </box>
    <icon name="village" height="20"/>
  </row>
  <rule weight="2" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro heading(icon, words, aside="") %}
<row gap="1.4" place="center" border="0.5" sides="bottom" pad="0 0 0.5 0">
  <icon name="{{ icon }}" height="5" ink="{{ second_spot }}"/>
  <text style="heading">{{ words }}</text>
  <text grow="1" align="right" italic="yes">{{ aside }}</text>
</row>
{% endmacro %}

{# A peasant's face: `portrait(face(who), height)`. It is 5 wide by 6 tall. #}
{% macro layer(name, height) %}<icon name="{{ name }}" width="{{ height * 5 / 6 }}" height="{{ height }}"/>{% endmacro %}

{% macro portrait(layers, height) %}
<stack width="{{ height * 5 / 6 }}" height="{{ height }}">{% for name in layers %}{{ once(layer, name, height) }}{% endfor %}</stack>
{% endmacro %}
