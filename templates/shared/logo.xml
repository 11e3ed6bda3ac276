{# The settings' logo, if there is one, fitted into so many millimetres. #}
{% macro fitted(width, height) -%}
{% if logo is defined and logo is string and logo %}<image src="{{ logo }}" width="{{ width }}" height="{{ height }}" alt="Logo"/>{% endif %}
{%- endmacro %}

{% macro in_footer() %}{{ fitted(14, 4.6) }}{% endmacro %}
