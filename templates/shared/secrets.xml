{# Text on the GM's own pages, where a secret prints in a box. #}

{# A table's entry, which is plain text unless it holds a secret. #}
{% macro entry(text) %}
{% if text | secrets %}<markdown reader="gm">{{ text }}</markdown>{% else %}<text>{{ text }}</text>{% endif %}
{% endmacro %}
