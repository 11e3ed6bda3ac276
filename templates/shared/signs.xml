{# Subway-style headings and bullets. #}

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
