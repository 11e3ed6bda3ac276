{# Plain cards: clear type and thin lines, for the least ink. #}
{% extends "cards/frame.xml" %}
{% import "cards/measures.xml" as size with context %}

{% set own_color = "#1d4f7c" %}
{% set inset = size.edge + 2.2 * size.scale %}
{% set poster_scale = 1 %}

{% block styles %}
<font name="text" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
<font name="serif" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
{# A letter that one font lacks is taken from the next. #}
<font name="spare" regular="Anton-Regular.ttf"/>
<style name="card" leading="1.17"/>
<style name="title" bold="yes" size="{{ size.pt(15.5, 9) }}" leading="1.02" pad="{{ size.mm(1.6) }} 0"/>
<style name="long-title" size="{{ size.pt(12.5, 9) }}" pad="0"/>
<style name="later-title" size="{{ size.pt(11, 8) }}" pad="0"/>
<style name="poster" bold="yes" leading="1.04"/>
<style name="prompt" leading="1.2"/>
<style name="initial" bold="yes" leading="1" align="center"/>
<style name="text" size="{{ size.pt(10, 8.5) }}" gap="{{ size.mm(1.7) }}" pad="{{ size.mm(1.7) }} 0 1 0"/>
<style name="subtitle" italic="yes" size="{{ size.pt(9.5, 8) }}" leading="1.05"/>
<style name="flavor" font="serif" italic="yes"/>
<style name="section" bold="yes" border="0.4" sides="bottom" pad="0.4 0"/>
<style name="picture" radius="1" pad="{{ size.mm(1.7) }} 0 0 0"/>
<style name="stat-cells" gap="1"/>
<style name="stat-row" gap="1"/>
<style name="stat" border="0.4" radius="1.2" pad="0.7 0.5" justify="center" align="center"/>
<style name="label" size="{{ size.pt(7) }}" leading="1.05"/>
<style name="value" bold="yes" size="{{ size.pt(9.5, 8) }}" leading="1.08"/>
<style name="figure" bold="yes" size="{{ size.pt(14, 9) }}" leading="1"/>
<style name="stat-lines" gap="0.5" border="0.4" sides="bottom" pad="0 0 1.3 0"/>
<style name="stat-line" size="{{ size.pt(8.5, 8) }}" leading="1.08" align="left"/>
<style name="small-print" size="6" fine="yes" leading="1.1"/>
{% endblock %}

{% macro border() %}<box border="0.7" radius="{{ size.mm(2.4) }}"/>{% endmacro %}

{% macro band(color, pattern) %}
{% if pattern %}{{ parts.pattern(pattern, inner_width, 2.1 * size.type_scale, color) }}{% else %}<rule weight="1.4" ink="{{ color }}"/>{% endif %}
{% endmacro %}

{% macro badge_box(badge) %}
<box align="center" border="0.4" sides="left" pad="0 0.4 0 1.8">{% if badge.label %}<text style="label">{{ parts.cell(badge.label) }}</text>{% endif %}<text style="figure" size="{{ size.pt(11 if badge.value[3:] else 18, 9) }}">{{ parts.cell(badge.value) }}</text></box>
{% endmacro %}

{% macro head(card, badge, icon, color, ink) %}
<box on="first" gap="1" ink="{{ ink }}">
  <row gap="1.6" place="center">{% if icon %}<icon name="{{ icon }}" width="{{ size.mm(7.5) }}" height="{{ size.mm(7.5) }}"/>{% endif %}{{ parts.title(card) if card.title else '<space grow="1"/>' | safe }}{{ once(badge_box, badge) if badge }}</row>
  {{ once(band, color, card.pattern) }}
</box>
{% endmacro %}

{% macro later_head(card, color, ink, on="later") %}
<box{% if on %} on="{{ on }}"{% endif %} gap="1" ink="{{ ink }}">{{ parts.later_title(card) }}{{ once(band, color, card.pattern) }}</box>
{% endmacro %}

{% macro foot(ink) %}
<row place="baseline" gap="2">{{ parts.deck_name("small-print") }}<text on="several" bold="yes" size="8" leading="0.9" ink="{{ ink }}"><card-number/></text></row>
{% endmacro %}

{% macro poster_head(color, ink, pattern) %}{{ band(color, pattern) if pattern }}{% endmacro %}
{% macro poster_foot(color, ink, pattern) %}<box align="center">{{ parts.deck_name("small-print") }}</box>{% endmacro %}

{% macro ornament(ink) %}
<row justify="center" place="center" gap="1.5" ink="{{ ink }}"><rule width="{{ size.mm(9) }}" weight="0.4"/><icon name="ornament-7" height="{{ size.mm(4) }}"/><rule width="{{ size.mm(9) }}" weight="0.4"/></row>
{% endmacro %}

{% macro emblem(icon, letter, ink, across) %}{{ parts.medallion("card-ring", icon, letter, "ornament-7", ink, across, 0.58) }}{% endmacro %}

{% macro back_border() %}<box border="0.7" radius="{{ size.mm(2.4) }}" pad="1"><box grow="1" border="0.3" radius="{{ size.mm(1.6) }}"/></box>{% endmacro %}

{% macro back_design(icon, color, across) %}
{{ emblem(icon, "", color, across * 0.9) if icon else parts.medallion("card-rosette", "", "", "ornament-7", color, across, 0.12) }}
<text bold="yes" caps="yes" tracking="1" size="{{ size.pt(13) }}" align="center" most-lines="2" shorten="yes">{{ deck.title }}</text>
{% endmacro %}
