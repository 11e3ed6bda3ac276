{# Tabloid cards: a masthead, a headline, and heavy rules. #}
{% extends "cards/frame.xml" %}
{% import "cards/measures.xml" as size with context %}

{% set own_color = "#c8161d" %}
{% set inset = size.edge + 0.7 * size.scale %}
{% set poster_scale = 1.2 %}

{% block styles %}
<font name="text" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
<font name="headline" regular="Anton-Regular.ttf" fallback="SourceSansPro-Bold.ttf"/>
<font name="spare" regular="SourceSerifPro-Regular.ttf"/>
<style name="card" leading="1.17"/>
<style name="title" font="headline" caps="yes" size="{{ size.pt(23, 10) }}" leading="1.1" pad="{{ size.mm(1.2) }} 0"/>
<style name="long-title" size="{{ size.pt(15, 9) }}" pad="0"/>
<style name="later-title" size="{{ size.pt(13, 9) }}" pad="0"/>
<style name="poster" font="headline" caps="yes" leading="1.12"/>
<style name="prompt" bold="yes" leading="1.15"/>
<style name="initial" font="headline" leading="1" align="center"/>
<style name="text" size="{{ size.pt(10, 8.5) }}" gap="{{ size.mm(1.7) }}" pad="{{ size.mm(1.6) }} 0 1 0"/>
<style name="subtitle" bold="yes" caps="yes" tracking="0.4" size="{{ size.pt(8.5, 7.5) }}" leading="1.05"/>
<style name="flavor" italic="yes" align="left" border="2" sides="left" pad="0 0 0 2"/>
<style name="section" font="headline" caps="yes" size="{{ size.pt(11, 8) }}" leading="1.1" border="1" sides="top" pad="0.9 0 0 0"/>
<style name="picture" pad="{{ size.mm(1.7) }} 0 0 0"/>
<style name="stat-cells" gap="1.4" border="1" sides="bottom" pad="0 0 1.6 0"/>
<style name="stat-row" gap="1"/>
<style name="stat" border="0.5" sides="left" pad="0 0 0 1.3" align="left"/>
<style name="label" size="{{ size.pt(7) }}" leading="1.1"/>
<style name="value" bold="yes" size="{{ size.pt(10.5, 8) }}" leading="1.08"/>
<style name="figure" font="headline" size="{{ size.pt(15, 9) }}" leading="1.12"/>
<style name="stat-lines" gap="0.5" border="1" sides="bottom" pad="0 0 1.4 0"/>
<style name="stat-line" size="{{ size.pt(8.5, 8) }}" leading="1.08" align="left"/>
<style name="small-print" size="6" fine="yes" leading="1.1"/>
<style name="masthead" bold="yes" caps="yes" tracking="0.6" size="{{ size.pt(7) }}" leading="1"/>
{% endblock %}

{% macro border() %}{% endmacro %}

{# The deck's name on a bar, and on cards that run on, which one this is. #}
{% macro masthead(color, is_counted=true) %}
<row fill="{{ color }}" ink="{{ 'black' if color in parts.pale else 'white' }}" pad="0.7 1.4" gap="1.5" place="center">
  {{ parts.deck_name("masthead") }}{% if is_counted %}<text on="several" style="masthead" size="8" leading="0.85"><card-number/></text>{% endif %}
</row>
{% endmacro %}

{% macro band(color, pattern) %}
{% if pattern %}{{ parts.pattern(pattern, inner_width, 2.6 * size.type_scale, color) }}{% else %}<rule weight="1" ink="{{ color }}"/>{% endif %}
{% endmacro %}

{# A subway line's bullet, with its label under it. #}
{% macro bullet(badge, color) %}
{% set across = 8.4 * size.type_scale %}
<box place="center" gap="0.3">
  <row justify="center"><row fill="{{ color }}" ink="{{ 'black' if color in parts.pale else 'white' }}" radius="{{ across / 2 }}" height="{{ across }}"{% if badge.value[2:] %} pad="0 2"{% else %} width="{{ across }}"{% endif %} justify="center" place="center">
    <text bold="yes" size="{{ size.pt(10 if badge.value[2:] else 13 if badge.value[1:] else 17, 8) }}" leading="1">{{ parts.cell(badge.value) }}</text>
  </row></row>
  {% if badge.label %}<text style="label" bold="yes" align="center" leading="1">{{ parts.cell(badge.label) }}</text>{% endif %}
</box>
{% endmacro %}

{% macro head(card, badge, icon, color, ink) %}
{{ once(masthead, color) }}
<box on="first" gap="0.9" pad="1.2 0 0 0">
  <row gap="1.6" place="center">{% if icon %}<icon name="{{ icon }}" width="{{ size.mm(9) }}" height="{{ size.mm(9) }}" ink="{{ ink }}"/>{% endif %}{{ parts.title(card) if card.title else '<space grow="1"/>' | safe }}{{ once(bullet, badge, color) if badge }}</row>
  {{ once(band, color, card.pattern) }}
</box>
{% endmacro %}

{% macro later_head(card, color, ink, on="later") %}
{{ once(masthead, color) if not on }}
<box{% if on %} on="{{ on }}"{% endif %} gap="0.8" pad="1.2 0 0 0">{{ parts.later_title(card) }}{{ once(band, color, card.pattern) }}</box>
{% endmacro %}

{% macro foot(ink) %}<rule weight="2" ink="{{ ink }}"/>{% endmacro %}

{% macro poster_head(color, ink, pattern) %}<box gap="1">{{ masthead(color, false) }}{{ band(color, pattern) }}</box>{% endmacro %}
{% macro poster_foot(color, ink, pattern) %}<box gap="1">{{ band(color, pattern) }}<rule weight="3" ink="{{ color }}"/></box>{% endmacro %}

{% macro ornament(ink) %}
<row justify="center" place="center" gap="1.5" ink="{{ ink }}">{% for across in (3.5, 5.5, 3.5) %}<icon name="card-star" height="{{ size.mm(across) }}"/>{% endfor %}</row>
{% endmacro %}

{% macro emblem(icon, letter, ink, across) %}{{ parts.medallion("card-burst", icon, letter, "card-star", ink, across * 1.1, 0.43) }}{% endmacro %}

{% macro back_border() %}
<box pad="0.4"><box grow="1" border="2.4"/></box>
{% endmacro %}

{% macro back_design(icon, color, across) %}
{{ parts.frieze("card-star", inner_width - 5, 4.5 * size.scale, color) if across > 20 }}
{{ parts.medallion("card-burst", icon, "", "bolt", color, across, 0.45) }}
<text font="headline" caps="yes" size="{{ size.pt(24) }}" leading="1.1" align="center" ink="black" pad="0 1" most-lines="{{ 2 if deck.title[14:] else 1 }}" shorten="yes">{{ deck.title }}</text>
{{ parts.frieze("card-star", inner_width - 5, 4.5 * size.scale, color) if across > 20 }}
{% endmacro %}
