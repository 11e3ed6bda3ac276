{# The size of this deck's cards, before large print enlarges them, and what follows from it. #}
{% set enlarged = 11 / 8 if printer.large_print else 1 %}
{% set width, height = card_size(deck.stock)[0] / enlarged, card_size(deck.stock)[1] / enlarged %}

{# 1 on a poker card. Drawings follow `scale`. Type follows `type_scale`, which falls more slowly. #}
{% set scale = [width / 63.5, height / 88.9, 4] | min %}
{% set type_scale = scale if scale > 1 else (1 + 2 * scale) / 3 %}

{# From a cut to a design's outermost line. It is what print shops ask for. #}
{% set edge = 3.5 / enlarged %}

{# A type size or a length that was drawn for a poker card. #}
{% macro pt(size, least=7) %}{{ [[size * type_scale, least] | max, 200] | min | round(1) }}{% endmacro %}
{% macro mm(length) %}{{ (length * scale) | round(2) }}{% endmacro %}
