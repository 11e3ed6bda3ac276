{# The icon for a ready-made pigeon or monster. Every drawing is square. #}
{% macro drawing(name, otherwise="pigeon") -%}
{{ {
  "Pizza rat": "rat", "Park squirrel": "fox", "Ferry gull": "goose", "Bodega cat": "cat",
  "Loose toddler": "hand", "Penthouse hawk": "feather",
}.get(name, otherwise) }}
{%- endmacro %}
