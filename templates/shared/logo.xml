{# The settings' logo, if there is one, fitted into so many millimetres. #}
{% macro fitted(width, height) -%}
{% if logo is defined and logo is string and logo %}<image src="{{ logo }}" width="{{ width }}" height="{{ height }}" alt="Logo"/>{% endif %}
{%- endmacro %}

{% macro in_footer() %}{{ fitted(14, 4.6) }}{% endmacro %}

{# A cover's picture, which the caller draws at a given height. It makes room for a logo beside it. #}
{% macro on_cover(height) %}
{% set mark = fitted(0.75 * height, 0.6 * height) %}
{% if mark %}<row height="{{ height }}" gap="4" place="center"><box grow="1">{{ caller(0.8 * height) }}</box>{{ mark }}</row>
{% else %}{{ caller(height) }}{% endif %}
{% endmacro %}
