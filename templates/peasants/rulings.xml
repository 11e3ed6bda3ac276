{% import "shared/footers.xml" as footers with context %}
{% import "shared/rulings-table.xml" as rulings with context %}
{% import "peasants/parts.xml" as parts with context %}

{% set headings = {
  "house": ("pencil", "This Table’s House Rules"), "stats": ("turnip", "The Game and Its Peasants"), "rolls": ("d8", "Rolls"),
  "luck": ("clover", "Luck"), "damage": ("pitchfork", "Attacking"), "armor": ("helmet", "Being Hit"),
  "mob": ("mob", "The Mob"), "leader": ("crown", "The Leader"), "carrying": ("sack", "Carrying"),
  "slips": ("goose", "Slips in the Examples"), "switches": ("goose", "Your Call: the Other Way"),
  "yours": ("pencil", "What This Table Decided"),
} %}
{% macro heading(topic) %}
<box pad="1 0 0 0" keep="yes">{{ parts.heading(*headings.get(topic, ("turnip", topic | capitalize))) }}</box>
{% endmacro %}

{% set names = {
  "stats.min": "The lowest stat", "stats.max": "The highest stat",
  "stats.die": "The size of the die that makes a stat", "stats.player_lucky_bonus": "The extra Luck of a player’s own peasant",
  "rolls.die": "The size of the die for Handy and Tricky rolls", "rolls.elder_dice": "The set of the Elder’s dice",
  "rolls.extra_dice": "The limit on extra dice",
  "luck.cap": "The most Luck a peasant can have", "luck.floor": "The least Luck a peasant can have",
  "luck.reward": "The Luck earned for a deed", "luck.extra_action_cost": "The cost in Luck of an extra action",
  "luck.last_chance_minimum": "The least Luck that buys a last chance",
  "damage.weapons.plain": "The damage of fists", "damage.weapons.small": "The damage of a small weapon",
  "damage.weapons.big": "The damage of a big weapon", "damage.trick_bonus": "A Trick’s extra damage",
  "damage.leader_bonus": "The Leader’s extra damage",
  "damage.usual_toughness.min": "The least damage that fells a usual foe", "damage.usual_toughness.max": "The most damage that a usual foe takes",
  "armor.die": "The size of the armor die", "armor.wrecked_on": "The lowest roll that wrecks armor",
  "armor.body.light": "The value of light armor", "armor.body.medium": "The value of medium armor",
  "armor.body.heavy": "The value of heavy armor", "armor.helmet": "The value of a helmet", "armor.shield": "The value of a shield",
  "mob.per_player.easy": "On easy, the mob for each player", "mob.per_player.normal": "On normal, the mob for each player",
  "mob.per_player.hard": "On hard, the mob for each player", "mob.stat": "Each of the mob’s stats",
  "leader.order_reward": "The Leader’s Luck for an order that pays off", "leader.free_action_cost": "The cost in Luck of giving a free action",
  "leader.death_penalty": "The Luck that the Leader loses for a death",
  "carrying.hands": "The number of items a peasant carries", "carrying.shield_hands": "The number of hands a shield takes",
  "carrying.per_mob_member": "The number of items a mob member carries", "carrying.loss_die": "The size of the die for a dead member’s load",
  "carrying.lost_up_to": "The highest roll that loses a dead member’s load",
} %}
{% macro name_of(key) %}{{ names.get(key, key) }}{% endmacro %}

<document reader="players" title="{{ game.title }}: rules and rulings">
  {% include "peasants/styles.xml" %}
  {{ rulings.styles(11 if paper.height / zoom.paper > 340 else 9, 64) }}
  <page style="page rulings" zoom="{{ zoom.paper }}">
    {{ parts.masthead("Rules and Rulings", "This is where the Elder looks when the table argues.") }}
    {{ rulings.body(heading, name_of) }}
    {{ footers.page_footer("Only the left column is the author’s." ~ (" † house rule" if house_ruled else "")) }}
  </page>
</document>
