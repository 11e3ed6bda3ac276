{% extends "shared/quickstart-frame.xml" %}
{% import "folder/parts.xml" as parts with context %}

{% set large = printer.large_print %}

{% block title %}{{ game.title }}: {{ words.quickstart }}{% endblock %}
{% block language %}{{ words.language }}{% endblock %}

{% block styles %}
{% include "folder/styles.xml" %}
<style name="md-h1" font="display" size="{{ 15 if large else 20 }}" ink="{{ spot }}"/>
<style name="md-h2" font="display" size="{{ 13 if large else 16 }}" ink="{{ spot }}" border="0.5" sides="bottom"/>
<style name="md-h3" font="display" ink="{{ spot }}"/>
<style name="md-marker" bold="yes" ink="{{ second_spot }}"/>
{% endblock %}

{% block masthead %}
<row gap="5" place="center" border="1.4" sides="bottom" pad="0 0 2.5 0">
  <box grow="1" gap="0.6">
    <text style="title">{{ game.title }}</text>
    <text font="story" italic="yes" size="{{ 10 if large else 13 }}">{{ subtitle or words.how_to_play }}</text>
  </box>
  {% if game_picture %}<image src="{{ game_picture }}" height="{{ 13 if large else 22 }}" width="{{ 22 if large else 38 }}" alt="{{ game.title }}"/>
  {% else %}<box width="{{ 36 if large else 60 }}">{{ parts.frieze(6, 36 if large else 60, "quickstart") }}</box>{% endif %}
</row>
{% endblock %}

{% block rules %}<markdown>{{ text }}</markdown>{% endblock %}
{# The largest type that keeps it to one side. The last layout runs on. #}
{% block one_side %}
{% macro layout(choice) %}
<layout gap="4" size="{{ choice[1] }}" leading="1.25">
  <flow columns="{{ choice[0] }}" gutter="8">{{ self.rules() }}</flow>{{ parts.notes(20) }}<space grow="0.001"/>
</layout>
{% endmacro %}
<first-fit>{{ layouts(layout, [(1, 14), (2, 13), (2, 12), (2, 11), (2, 10), (2, 11)]) }}</first-fit>
{% endblock %}
{% block footer %}{% if large %}<box room="21" grow="99">{{ parts.notes(20) }}</box>{% endif %}{{ parts.page_footer() }}{% endblock %}
