{% extends "shared/quickstart-frame.xml" %}
{% import "peasants/large-parts.xml" as large with context %}
{% import "peasants/page-parts.xml" as page with context %}

{% macro cover() %}
{% call page.topic("shield", "Cover") %}
<text>Hide! Partial cover can give you advantage. Full cover usually prevents an attack.</text>
{% endcall %}
{% endmacro %}

{% block styles %}
{% include "peasants/styles.xml" %}
{% include "peasants/page-styles.xml" %}
{% if printer.large_print %}
{% include "peasants/large-styles.xml" %}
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
  {{ (large if printer.large_print else page).masthead(game.title, "A quick-start for the short-lived") }}
  {{ page.premise() }}
</box>
{% endblock %}

{% block rules %}
{% for topic in (page.turn, page.danger, cover, page.narrow_strip, page.luck, page.advantage, page.attacking, page.leader) %}<box grow="1">{{ topic() }}</box>{% endfor %}
{% endblock %}

{% block one_side %}
<grid columns="2" gutter="7">{{ page.turn() }}{{ page.danger() }}</grid>
{{ page.strip() }}
<grid columns="2" gutter="7" gap="4.5">
  {{ page.luck() }}{{ page.advantage() }}{{ page.attacking() }}
  <grid columns="2" gutter="5">{{ cover() }}{{ page.leader() }}</grid>
</grid>
{% endblock %}

{% block small_print %}{{ page.sources() }}{% endblock %}
{% block footer %}{{ large.footer("Quick-start", page.house_note) if printer.large_print else super() }}{% endblock %}
