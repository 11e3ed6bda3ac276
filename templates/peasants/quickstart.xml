{% extends "shared/quickstart-frame.xml" %}
{% import "peasants/large.xml" as large with context %}
{% import "peasants/pages.xml" as pages with context %}

{% macro cover() %}
{% call pages.topic("shield", "Cover") %}
<text>Hide! Partial cover can give you advantage. Full cover usually prevents an attack.</text>
{% endcall %}
{% endmacro %}

{% block styles %}
{% include "peasants/styles.xml" %}
{% include "peasants/pages.xml" %}
{% if printer.large_print %}
{% include "peasants/large.xml" %}
<style name="lead" size="11"/>
<style name="step" size="10.3"/>
<style name="caption" size="9"/>
<style name="topic" font="display" size="15" leading="1" ink="{{ spot }}"/>
{% else %}
<style name="quickstart" gap="2" justify="spread"/>
{% endif %}
{% endblock %}
{% block page_style %}{{ "large-page" if printer.large_print else "airy-page quickstart" }}{% endblock %}

{% block masthead %}
<box {% if printer.large_print %}gap="2" grow="1"{% else %}gap="2.5"{% endif %}>
  {{ (large if printer.large_print else pages).masthead(game.title, "A quick-start for the short-lived") }}
  {{ pages.premise() }}
</box>
{% endblock %}

{% block rules %}
{% for topic in (pages.turn, pages.danger, cover, pages.narrow_strip, pages.luck, pages.advantage, pages.attacking, pages.leader) %}<box grow="1">{{ topic() }}</box>{% endfor %}
{% endblock %}

{% block one_side %}
<grid columns="2" gutter="7">{{ pages.turn() }}{{ pages.danger() }}</grid>
{{ pages.strip() }}
<grid columns="2" gutter="7" gap="4.5">
  {{ pages.luck() }}{{ pages.advantage() }}{{ pages.attacking() }}
  <grid columns="2" gutter="5">{{ cover() }}{{ pages.leader() }}</grid>
</grid>
{% endblock %}

{% block small_print %}{{ pages.sources() }}{% endblock %}
{% block footer %}{{ large.footer("Quick-start", pages.house_note) if printer.large_print else super() }}{% endblock %}
