{# On a virtual table, the back of a card that has none. `size` is the card's width and height. #}
{% set unit = (size | min) / 20 %}
<screens>
  {% if card_back %}
  <screen name="back"><image src="{{ card_back }}" fit="cover" grow="1"/></screen>
  {% else %}
  <screen name="back" fill="{{ spot }}" pad="{{ unit }}">
    <box grow="1" fill="white" radius="{{ unit }}" pad="{{ unit / 2 }}">
      <box grow="1" border="1" radius="{{ unit / 2 }}" ink="{{ spot }}" justify="center" place="center">
        <icon name="d20" height="{{ 9 * unit }}" ink="{{ second_spot }}"/>
      </box>
    </box>
  </screen>
  {% endif %}
</screens>
