{# A peasant's face: `portrait(face(who), height)`. It is 5 wide by 6 tall. #}

{% macro layer(name, height) %}<icon name="{{ name }}" width="{{ height * 5 / 6 }}" height="{{ height }}"/>{% endmacro %}

{% macro portrait(layers, height) %}
<stack width="{{ height * 5 / 6 }}" height="{{ height }}">{% for name in layers %}{{ once(layer, name, height) }}{% endfor %}</stack>
{% endmacro %}
