{# What the pages, cards and handouts of a plain adventure share. #}
{% import "shared/footers.xml" as footers with context %}

{% macro credit() %}{{ game.title ~ " · " if game is defined }}{{ adventure.title }}{% endmacro %}

{% macro ornament(height) %}<row justify="center"><icon name="flourish" height="{{ height }}" ink="{{ second_spot }}"/></row>{% endmacro %}

{# Stats as typed. Figures share a line, and any other stat has its own. #}
{% macro stat_lines(runs, reader) %}
{% for run in runs %}
{% if run.are_figures %}
<markdown reader="{{ reader }}">{% for stat in run.stats %}**{{ stat.label }}:**&#160;{{ stat.value }}{{ "&#8195; " | safe if not loop.last }}{% endfor %}</markdown>
{% else %}
{% for stat in run.stats if stat.value or reader == "gm" %}<markdown reader="{{ reader }}">{% if stat.label %}**{{ stat.label }}:** {% endif %}{{ stat.value }}</markdown>{% endfor %}
{% endif %}
{% endfor %}
{% endmacro %}
