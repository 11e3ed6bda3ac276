{# Almanac cards: blackletter and woodcuts, inside a printer's double rule. #}
{% extends "cards/frame.xml" %}
{% import "cards/measures.xml" as size with context %}

{% set own_color = "#8c1d18" %}
{% set inset = size.edge + 1.1 + 1.7 * size.scale %}
{% set poster_scale = 1.15 %}

{% block styles %}
<font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
<font name="gothic" regular="GrenzeGotisch-Bold.ttf" fallback="SourceSerifPro-Bold.ttf"/>
<font name="spare" regular="SourceSansPro-Regular.ttf"/>
<font name="last-spare" regular="Anton-Regular.ttf"/>
<style name="card" leading="1.17"/>
<style name="title" font="gothic" size="{{ size.pt(19, 10) }}" leading="0.98" align="center" pad="{{ size.mm(1.2) }} {{ size.mm(2.6) }}"/>
<style name="long-title" size="{{ size.pt(14.5, 10) }}" pad="{{ size.mm(0.6) }} {{ size.mm(3.2) }} 0 {{ size.mm(3.2) }}"/>
<style name="later-title" size="{{ size.pt(13, 9) }}" pad="0 {{ size.mm(3.2) }}"/>
<style name="poster" font="gothic" leading="1"/>
<style name="prompt" leading="1.22"/>
<style name="initial" font="gothic" leading="1" align="center"/>
<style name="text" size="{{ size.pt(9.5, 8) }}" gap="{{ size.mm(1.6) }}" pad="{{ size.mm(1.5) }} 0 1 0"/>
<style name="subtitle" italic="yes" size="{{ size.pt(9.5, 8) }}" leading="1.05" align="center"/>
<style name="flavor" italic="yes" align="center"/>
<style name="section" font="gothic" size="{{ size.pt(12, 9) }}" leading="1" border="0.4" sides="bottom" pad="0.2 0 0.5 0"/>
<style name="picture" pad="{{ size.mm(1.7) }} 0 0 0"/>
<style name="stat-cells" gap="1.2" border="0.4" sides="bottom" pad="0 0 1.4 0"/>
<style name="stat-row" gap="1"/>
<style name="stat" align="center"/>
<style name="label" italic="yes" size="{{ size.pt(7.5) }}" leading="1.08"/>
<style name="value" bold="yes" size="{{ size.pt(9, 8) }}" leading="1.1"/>
<style name="figure" bold="yes" size="{{ size.pt(14, 9) }}" leading="1"/>
<style name="stat-lines" gap="0.5" border="0.4" sides="bottom" pad="0 0 1.3 0"/>
<style name="stat-line" size="{{ size.pt(8, 7.5) }}" leading="1.1" align="left"/>
<style name="small-print" size="6" fine="yes" leading="1.1"/>
{% endblock %}

{% macro corners(across) %}
{% for name, at in (("top-left", "0 0"), ("top-right", "100 0"), ("bottom-left", "0 100"), ("bottom-right", "100 100")) %}
<icon name="card-corner-{{ name }}" height="{{ size.mm(across) }}" at="{{ at }}"/>
{% endfor %}
{% endmacro %}

{% macro border(across=5) %}
<box border="1.5" pad="0.9"><stack grow="1" border="0.4" pad="0.4">{{ corners(across) }}</stack></box>
{% endmacro %}

{% macro band(color, pattern) %}
{% if pattern %}<box border="0.4" sides="top bottom" pad="0.45 0" ink="{{ color }}">{{ parts.pattern(pattern, inner_width, 1.9 * size.type_scale, color) }}</box>
{% else %}<row justify="center"><icon name="flourish" height="{{ [inner_width / 11, 5 * size.scale] | min }}" ink="{{ color }}"/></row>{% endif %}
{% endmacro %}

{# The band, with the icon and the badge in a cartouche over the middle of it. #}
{% macro cartouche(badge, icon, color, ink, pattern) %}
{% set tall = 6.2 * size.type_scale %}
<stack height="{{ tall }}">
  <box justify="center">{{ band(color, pattern) }}</box>
  <row justify="center"><row fill="white" border="0.8" radius="{{ tall / 2 }}" pad="0 {{ tall / 2.6 if badge else tall / 8 }}" gap="1" place="center" ink="{{ ink }}">
    {% if icon %}<icon name="{{ icon }}" width="{{ tall * 0.75 }}" height="{{ tall * 0.72 }}"/>{% endif %}
    {% if badge %}<text style="figure" size="{{ size.pt(10 if badge.value[3:] else 13, 9) }}">{% if badge.label %}<span style="label" bold="no">{{ parts.cell(badge.label) }}</span> {% endif %}{{ parts.cell(badge.value) }}</text>{% endif %}
  </row></row>
</stack>
{% endmacro %}

{% macro head(card, badge, icon, color, ink) %}
<box on="first" gap="0.5" ink="{{ ink }}">
  {{ parts.title(card) if card.title }}
  {{ once(cartouche, badge, icon, color, ink, card.pattern) if badge or icon else once(band, color, card.pattern) }}
</box>
{% endmacro %}

{% macro later_head(card, color, ink, on="later") %}
<box{% if on %} on="{{ on }}"{% endif %} gap="0.8" ink="{{ ink }}">{{ parts.later_title(card) }}{{ once(band, color, card.pattern) }}</box>
{% endmacro %}

{% macro foot(ink) %}
<box align="center" pad="0 {{ size.mm(3) }}"><box on="single">{{ parts.deck_name("small-print") }}</box><text on="several" bold="yes" size="8" leading="0.9" ink="{{ ink }}"><card-number/></text></box>
{% endmacro %}

{% macro poster_head(color, ink, pattern) %}<box pad="{{ size.mm(2) }} 0 0 0">{{ band(color, pattern) }}</box>{% endmacro %}
{% macro poster_foot(color, ink, pattern) %}<box gap="1">{{ band(color, pattern) }}<box align="center" pad="0 {{ size.mm(3) }}">{{ parts.deck_name("small-print") }}</box></box>{% endmacro %}

{% macro ornament(ink) %}<row justify="center"><icon name="card-sprig" height="{{ size.mm(7) }}" ink="{{ ink }}"/></row>{% endmacro %}

{% macro emblem(icon, letter, ink, across) %}{{ parts.medallion("card-wreath", icon, letter, "ornament-7", ink, across * 1.08, 0.46) }}{% endmacro %}

{% macro back_border() %}{{ border(13) }}{% endmacro %}

{% macro back_design(icon, color, across) %}
{% if icon %}{{ emblem(icon, "", color, across * 0.9) }}{% else %}<row justify="center"><icon name="card-sun" height="{{ size.mm(across) }}" ink="{{ color }}"/></row>{% endif %}
<text font="gothic" size="{{ size.pt(21) }}" leading="1" align="center" pad="0 {{ size.mm(3) }}" most-lines="2" shorten="yes">{{ deck.title }}</text>
{% endmacro %}
