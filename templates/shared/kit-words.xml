{# What a cover says that depends on which kit it is, and on where its pages fell. #}

{% macro span(first, last) %}{{ first }}{% if last > first %}–{{ last }}{% endif %}{% endmacro %}

{# "the cards on page 4", for those of a part's runs. They must be neighbours. #}
{% macro on_pages(what, runs) %}the {{ what }} on {{ "page" if runs[0].first_page == runs[-1].last_page else "pages" }}&nbsp;{{ span(runs[0].first_page, runs[-1].last_page) }}{% endmacro %}

{# Which of a part's pages are secret, cut or handed out. The caller adds any last full stop. #}
{% macro what_to_do(part) -%}
{% set cut = part.runs | selectattr("is_cut") | list -%}
{% set whole = part.runs | rejectattr("is_cut") | list -%}
{% set cards = cut | selectattr("kind", "eq", "cards") | list -%}
{% set halves = cut | selectattr("kind", "eq", "half") | list -%}
{% set tokens = cut | selectattr("kind", "eq", "stand-up") | list -%}
{% set others = cut | rejectattr("kind", "in", ("cards", "half", "stand-up")) | list -%}
{% set maps = whole | selectattr("kind", "eq", "map") | list -%}
{% set handouts = whole | selectattr("kind", "eq", "handout") | list -%}
{% for what, runs in (("cards", cards), ("handouts", halves), ("tokens", tokens), ("pieces", others)) if runs -%}
{{ "Cut out " if loop.first else " and " if loop.last else ", " }}{{ on_pages(what, runs) }}
{%- else %}Cut nothing{% endfor -%}
{% if maps %}. Lay out {{ on_pages("map" if maps[0].first_page == maps[-1].last_page else "maps", maps) }}{% endif -%}
{% if handouts %}. Leave {{ on_pages("handout" if handouts[0].first_page == handouts[-1].last_page else "handouts", handouts) }} whole{% endif -%}
{% endmacro %}

{# What to do with a part that every player reads. #}
{% macro hand_out(aid) -%}
{% set copies = contents[aid].copies if aid in contents else 0 -%}
{% if copies < players %}Share {{ "it" if copies == 1 else "the %d copies" % copies }} around the table
{%- else %}Hand {{ "a copy" if printer.large_print else "one" }} to each player{{ ", keep one" if copies == seats }}{% endif -%}
{% endmacro %}
