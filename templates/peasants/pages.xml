{# The peasants' whole pages. Include it after styles.xml for its styles, and import it for its macros. #}
{# Legal and tabloid are tall for their width, and so have room for larger type. #}
{% set height = paper.height / zoom.paper %}
{% set tall = 1 if printer.large_print or height < 320 else 1.08 if height < 340 else 1.16 %}
<style name="airy-page" pad="10 13 8 13" gap="3" size="{{ 10.5 * tall }}" leading="1.2"/>
<style name="cover-page" pad="12 16 8 16" gap="5" size="{{ 10.5 * tall }}" leading="1.18"/>
<style name="cover-title" font="display" size="50" leading="1" ink="{{ spot }}"/>
<style name="cover-line" italic="yes" size="15"/>
<style name="banner" font="display" size="36" leading="1" ink="{{ spot }}"/>
<style name="subtitle" italic="yes" size="12"/>
<style name="lead" size="{{ 13 * tall }}" leading="1.22"/>
<style name="topic" font="display" size="17" leading="1" ink="{{ spot }}"/>
<style name="step" size="{{ 11 * tall }}"/>
<style name="step-number" bold="yes" size="11" leading="1" align="center" justify="center" fill="{{ spot }}" ink="white"/>
<style name="caption" size="{{ 10 * tall }}" leading="1.16"/>
<style name="note" size="9" leading="1.18"/>
<style name="odds" size="{{ 9.5 * tall }}"/>
<style name="figure" bold="yes" size="12" leading="1" align="center"/>
<style name="rolled" bold="yes" size="16" leading="1" align="center" justify="center" ink="{{ spot }}"/>
<style name="big-figure" bold="yes" size="22" leading="1" align="center" ink="{{ spot }}"/>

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
