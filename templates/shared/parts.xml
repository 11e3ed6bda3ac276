{# What any game's aids may use: places to write, secrets, and subway-style signs. #}

{# On a character sheet, a given value is page text; a blank can be a form field. #}
{% macro blank(name, tip, given=none, size=11, line=true, height=7, align="left") %}
{% if given is none or given == "" %}
<field grow="1" height="{{ height }}" size="{{ size }}" align="{{ align }}" name="{{ name }}" tip="{{ tip }}" weight="{{ 0.4 if line else 0 }}"/>
{% else %}
<text grow="1" height="{{ height }}" size="{{ size }}" bold="yes" leading="1" align="{{ align }}"
  {% if line %}justify="end" border="0.4" sides="bottom" pad="0 0.6 0.4 0.6"{% else %}justify="center"{% endif %}>{{ given }}</text>
{% endif %}
{% endmacro %}

{# Ruled columns, each given as its label and its share of the width. #}
{% macro tracker(columns) %}
<row gap="2.5" grow="1">
  {% for label, share in columns %}
  <box grow="{{ share }}"><text italic="yes">{{ label }}</text><field grow="1" spacing="7" weight="0.4"/></box>
  {% endfor %}
</row>
{% endmacro %}

{# A table's entry on the GM's own pages, where a secret prints in a box. #}
{% macro entry(text, markdown="") %}
{% if markdown or text | secrets %}<markdown reader="gm">{{ markdown or text }}</markdown>{% else %}<text>{{ text }}</text>{% endif %}
{% endmacro %}

{# A template that imports this without its context has no spot ink. #}
{% set colour = spot | default("black") %}

{% macro bullet(mark, size=6) %}
<text width="{{ size }}" height="{{ size }}" radius="{{ size }}" fill="{{ colour }}" ink="white" bold="yes" size="{{ size * 2 }}" leading="1" align="center" justify="center">{{ mark }}</text>
{% endmacro %}

{% macro sign(icon, words, aside="") %}
<box gap="1">
  <rule weight="2.2" ink="{{ colour }}"/>
  <row gap="1.6" place="center">
    <icon name="{{ icon }}" height="5.4" ink="{{ colour }}"/>
    <text style="sign">{{ words }}</text>
    <text grow="1" align="right" italic="yes">{{ aside }}</text>
  </row>
</box>
{% endmacro %}
