{# What the peasants' whole pages share. It needs page-styles.xml. #}

{% macro masthead(name, subtitle) %}
<box gap="0.5">
  <row gap="4" place="end">
    <box grow="1" gap="0.6" pad="0 0 1 0">
      <text style="banner">{{ name }}</text>
      <text style="subtitle" height="6" justify="center">{{ subtitle }}</text>
    </box>
    <icon name="village" height="20"/>
  </row>
  <rule weight="2" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro heading(icon, words, aside="") %}
<row gap="1.8" place="center" border="0.5" sides="bottom" pad="0 0 0.6 0">
  <icon name="{{ icon }}" height="5.6" ink="{{ second_spot }}"/>
  <text style="topic">{{ words }}</text>
  <text grow="1" align="right" italic="yes">{{ aside }}</text>
</row>
{% endmacro %}

{% macro topic(icon, words, aside="", grow=0) %}
<box style="section" grow="{{ grow }}">{{ heading(icon, words, aside) }}{{ caller() }}</box>
{% endmacro %}

{% macro step(number) %}
<row gap="2.2" place="start" pad="0.5 0 0 0">
  <text style="step-number" width="5.6" height="5.6" radius="2.8">{{ number }}</text>
  <text style="step" grow="1" pad="0.4 0 0 0">{{ caller() }}</text>
</row>
{% endmacro %}

{% set house_note = "† house rule" if house_ruled else "" %}

{# "6", "5 or 6" or "18 to 20": never "or more" than a die can show. #}
{% set wrecking_faces -%}
{% set first, last = value("armor.wrecked_on"), value("armor.die") -%}
{{ first }}{% if last > first %} {{ "or" if last == first + 1 else "to" }} {{ last }}{% endif %}{{ mark("armor.wrecked_on") }}
{%- endset %}
