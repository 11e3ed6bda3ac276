{% import "shared/footers.xml" as footers with context %}
{% import "shared/rulings.xml" as rulings with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set headings = {
  "house": ("pencil", "House rules"), "stats": ("pigeon", "A pigeon"), "turn": ("foot", "The turn"),
  "tiles": ("pretzel", "The tiles"), "multipliers": ("bolt", "Damage"), "board": ("rat", "The board"),
  "slips": ("bulb", "Slips in the examples"), "yours": ("pencil", "What this table decided"),
} %}
{% macro heading(topic) %}
<box pad="2 0 0.2 0" keep="yes">{{ parts.sign(*headings.get(topic, ("feather", topic | capitalize))) }}</box>
{% endmacro %}

<document title="{{ game.title }}: rules and rulings">
  {% include "pigeons/styles.xml" %}
  <page style="page" gap="2" size="9.5">
    {{ parts.masthead("Rules and rulings", "%s: what the text says, and what we made up." % game.title) }}
    {{ rulings.legend() }}
    {{ rulings.notes(heading, 1.2) }}
    <space grow="0.01"/>
    {{ footers.page_footer("Only P is the author’s, in our words." ~ (" † house rule" if house_ruled else "")) }}
  </page>
</document>
