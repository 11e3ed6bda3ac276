{# What stands round the board. Each macro dresses one edge of a panel. #}

{% set square, depth, width = 20, 22, 18 %}
{% set shops = (
  ("Lipsky’s Bagels", "city-bagel"), ("Bodega", "cat"), ("Dollar Slice", "pizza"),
  ("Hardware", "wrench"), ("Pretzels", "pretzel"), ("Pest Control", "rat"),
  ("Pillows", "feather"), ("Shoe Repair", "foot"), ("Psychic", "hand"), ("Lighting", "bulb"),
  ("Umbrellas", "tool-umbrella"), ("Plumber", "tool-plunger"), ("Barber", "scissors"),
) %}
{% set furniture = ("city-lamp", "Subway", "city-trash", "city-cart", "No Feeding", "city-tree", "city-hydrant", "Bus Stop") %}

{% macro shop(number, squares) %}
{% set name, goods = shops[number % shops | length] %}
<stack width="{{ squares * square }}" height="{{ depth }}">
  <text x="0.6" width="{{ squares * square - 1.2 }}" height="7" style="shop-sign">{{ name }}</text>
  {% for at in range(squares) %}
  <icon x="{{ at * square }}" y="7" name="{{ 'city-door' if at == 1 else 'city-window' }}" height="15"/>
  {% if at != 1 %}<icon x="{{ at * square + 6.7 }}" y="11.7" name="{{ goods }}" height="6.6" ink="{{ second_spot }}"/>{% endif %}
  {% endfor %}
</stack>
{% endmacro %}

{% macro signpost(words, wide) %}
<box width="{{ wide }}" place="center">
  <text style="street-sign" width="{{ wide - 2 }}">{{ words }}</text>
  <box width="0.7" height="7" fill="black"/>
</box>
{% endmacro %}

{# Shops line the sidewalk, and a taxi waits where the road runs off the board. #}
{% macro frontage(squares, sidewalk, first_shop) %}
{% set paved = squares | select("lt", sidewalk) | list | length %}
{% set road = squares | length - paved %}
<row width="{{ squares | length * square }}" height="{{ depth }}" place="end">
  {% for at in range(paved // 2) %}{{ shop(first_shop + (squares[0] + 1) // 2 + at, 2 + (paved % 2 if loop.last else 0)) }}{% endfor %}
  {% if paved == 1 %}<icon name="city-tree" height="{{ square }}"/>{% endif %}
  {% if road %}
  <row grow="1" justify="spread" place="end" pad="0 2 0.6 2">
    {{ signpost("Crumb Street", width) }}{% if road > 2 %}<icon name="city-taxi" height="19" ink="{{ second_spot }}"/>{{ signpost("One Way", width) }}{% endif %}
  </row>
  {% endif %}
</row>
{% endmacro %}

{% macro curbside(squares, sidewalk, first_thing) %}
<box width="{{ width }}">
  {% for at in squares %}
  {% set thing = "Coo Avenue" if at == sidewalk else "city-taxi" if at == sidewalk + 2 else "" if at > sidewalk else furniture[(first_thing + at) % furniture | length] %}
  <box height="{{ square }}" place="center" justify="end" pad="0 0 1 0">
    {% if thing.startswith("city-") %}<icon name="{{ thing }}" height="16" ink="{{ second_spot if thing in ('city-taxi', 'city-hydrant') else 'black' }}"/>
    {% elif thing %}{{ signpost(thing, width) }}{% endif %}
  </box>
  {% endfor %}
</box>
{% endmacro %}
