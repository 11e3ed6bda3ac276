{% import "shared/footers.xml" as footers with context %}
{% import "shared/rulings-table.xml" as rulings with context %}
{% import "pigeons/parts.xml" as parts with context %}

{% set headings = {
  "house": ("pencil", "This table’s house rules"), "stats": ("pigeon", "The game and its pigeons"), "turn": ("foot", "The turn"),
  "tiles": ("pretzel", "The tiles"), "multipliers": ("bolt", "Damage"), "board": ("rat", "The board"),
  "slips": ("bulb", "Slips in the game’s examples"), "switches": ("wrench", "Your call: the other way"),
  "yours": ("pencil", "What this table decided"),
} %}
{% macro heading(topic) %}
<box pad="1.4 0 0 0" keep="yes" ink="{{ spot }}">{{ parts.sign(*headings.get(topic, ("feather", topic | capitalize))) }}</box>
{% endmacro %}

{% set names = {
  "stats.min": "The lowest stat", "stats.max": "The highest stat",
  "turn.initiative_die": "The size of the die for turn order", "turn.hand_per_hustle": "The opening hand for each point of HUSTLE",
  "turn.move_per_hustle": "The movement for each point of HUSTLE", "turn.diagonal_step": "The cost of a diagonal step",
  "turn.attacks": "The number of attacks in a turn",
  "turn.play_per_street_smarts": "The number of tiles laid for each point of STREET SMARTS",
  "turn.draw_per_street_smarts": "The number of tiles drawn for each point of STREET SMARTS",
  "tiles.letters": "The set of letters, each with its value and (how many),", "words": "The word list",
  "tiles.blank.value": "The value of a blank", "tiles.blank.count": "The number of blanks",
  "multipliers.miss": "The multiplier for a miss", "multipliers.word": "The multiplier for a word",
  "multipliers.straight": "The multiplier for a horizontal or vertical line", "multipliers.diagonal": "The multiplier for a diagonal line",
  "multipliers.tool": "The multiplier for a tool", "board.size": "The number of squares along the board",
} %}
{% macro name_of(key) -%}
{% if key.startswith("tiles.letters.") -%}
{{ ("The value of the %s tile" if key.endswith("value") else "The number of %s tiles") % key.split(".")[2] }}
{%- else %}{{ names.get(key, key) }}{% endif %}
{%- endmacro %}

{% set height = paper.height / zoom.paper %}

<document reader="players" title="{{ game.title }}: rules and rulings">
  {% include "pigeons/styles.xml" %}
  {{ rulings.styles(13 if height > 340 else 12 if height > 310 else 10.5, 50) }}
  <page style="page rulings" zoom="{{ zoom.paper }}">
    {{ parts.masthead("Rules and rulings", "This is where the GM looks when the table argues.") }}
    {{ rulings.body(heading, name_of, ("stats", "turn", "tiles", "board", "multipliers")) }}
    {{ footers.page_footer("Only the left column is the author’s." ~ (" † house rule" if house_ruled else "")) }}
  </page>
</document>
