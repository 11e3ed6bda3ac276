{# What the pages, cards and handouts of a plain adventure share. #}
{% import "shared/footers.xml" as footers with context %}

{% set credit = game.title ~ " · " ~ adventure.title if game is defined else adventure.title %}

{% macro ornament(height) %}<row justify="center"><icon name="flourish" height="{{ height }}" ink="{{ second_spot }}"/></row>{% endmacro %}

{# Stats as typed. Figures share a line, and any other stat has its own. #}
{% macro stat_lines(runs, reader) %}
{% for run in runs %}
{% if run.are_figures %}
<markdown reader="{{ reader }}">{% for stat in run.stats %}**{{ literal(stat.label) }}:**&nbsp;{{ stat.value }}{{ "&#8195; " | safe if not loop.last }}{% endfor %}</markdown>
{% else %}
{% for stat in run.stats if stat.value or reader == "gm" %}<markdown reader="{{ reader }}"{% if not stat.label %} bold="yes"{% endif %}>{% if stat.label %}**{{ literal(stat.label) }}:** {% endif %}{{ stat.value }}</markdown>{% endfor %}
{% endif %}
{% endfor %}
{% endmacro %}
