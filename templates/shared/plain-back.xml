{# On a virtual table, the back of a card that has none. `size` is the card's width and height. #}
{% import "shared/footers.xml" as footers with context %}
{% set unit = (size | min) / 20 %}
{% set badge = footers.fitted(10 * unit, 3 * unit) %}
<screens>
  {% if card_back %}
  <screen name="back">
    {% if badge %}<stack grow="1"><image src="{{ card_back }}" fit="cover"/><box justify="end" place="center" pad="{{ 1.5 * unit }}">{{ badge }}</box></stack>
    {% else %}<image src="{{ card_back }}" fit="cover" grow="1"/>{% endif %}
  </screen>
  {% else %}
  <screen name="back" fill="{{ spot }}" pad="{{ unit }}">
    <box grow="1" fill="white" radius="{{ unit }}" pad="{{ unit / 2 }}">
      <box grow="1" border="1" radius="{{ unit / 2 }}" ink="{{ spot }}" justify="center" place="center">
        <icon name="d20" height="{{ 9 * unit }}" ink="{{ second_spot }}"/>
        {% if badge %}<space height="{{ unit }}"/>{{ badge }}{% endif %}
      </box>
    </box>
  </screen>
  {% endif %}
</screens>
