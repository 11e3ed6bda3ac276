{% import "shared/footers.xml" as footers with context %}
{% import "shared/rulings.xml" as rulings with context %}
{% import "peasants/parts.xml" as parts with context %}

{% set headings = {
  "house": ("pencil", "House Rules"), "stats": ("turnip", "A Peasant"), "rolls": ("d8", "Rolls"),
  "luck": ("clover", "Luck"), "damage": ("pitchfork", "Damage"), "armor": ("helmet", "Armor"),
  "mob": ("mob", "The Mob"), "leader": ("crown", "The Leader"), "carrying": ("sack", "Carrying"),
  "slips": ("goose", "Slips in the Examples"), "yours": ("pencil", "What This Table Decided"),
} %}
{% macro heading(topic) %}
<box pad="1.6 0 0.3 0" keep="yes">{{ parts.heading(*headings.get(topic, ("turnip", topic | capitalize))) }}</box>
{% endmacro %}

<document title="{{ game.title }}: rules and rulings">
  {% include "peasants/styles.xml" %}
  <page style="page" gap="1.6" leading="1.14">
    {{ parts.masthead("Rules and Rulings", "%s: what the text says, and what we made up." % game.title) }}
    {{ rulings.legend() }}
    {{ rulings.notes(heading, 0.9) }}
    <space grow="0.01"/>
    {{ footers.page_footer("Only P is the author’s, in our words." ~ (" † house rule" if house_ruled else "")) }}
  </page>
</document>
