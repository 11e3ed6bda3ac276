{# The icon for a ready-made pigeon or monster. Every drawing is square. #}
{% macro drawing(name, otherwise="pigeon") -%}
{{ {
  "bagel": "pigeon-bagel", "big sal": "pigeon-big-sal", "express": "pigeon-express",
  "the professor": "pigeon-professor", "one-foot rita": "pigeon-rita", "crumb": "pigeon-crumb",
  "pizza rat": "monster-rat", "park squirrel": "monster-squirrel", "ferry gull": "monster-gull",
  "bodega cat": "monster-cat", "loose toddler": "monster-toddler", "penthouse hawk": "monster-hawk",
}.get(name | lower, otherwise) }}
{%- endmacro %}

{% set tools = (("wrench", "wrench"), ("cone", "tool-cone"), ("plunger", "tool-plunger"), ("umbrella", "tool-umbrella")) %}
