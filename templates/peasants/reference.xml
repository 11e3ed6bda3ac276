{% import "shared/footers.xml" as footers with context %}
{% import "peasants/card-blocks.xml" as blocks with context %}

{# On the narrowest card, closer lines make room for the house rules’ marks. #}
{% set leading = 1.03 if house_ruled and printer.card_size == "bridge" else 1.1 %}

{% macro card(name, icon) %}
<card style="card inset" name="{{ name }}" kind="{{ 'leader' if icon == 'crown' else 'rules' }}">
  <box style="card-frame" leading="{{ leading }}" gap="0.5">
    <row gap="1.4" place="center" justify="center" border="0.7" sides="bottom" pad="0 0 0.5 0">
      <icon name="{{ icon }}" height="5.2" ink="{{ spot }}"/><text style="card-title">{{ name }}</text>
    </row>
    {{ caller() }}
    <box>{% if house_ruled %}<text style="card-note">{{ blocks.house_rule_note }}</text>{% endif %}{{ footers.card_footer() }}</box>
  </box>
  {% if not card_back %}
  <back style="card inset">
    <box style="card-frame" gap="3">
      <text style="card-heading" align="center" pad="5 0 0 0">{{ game.title }}</text>
      {% for picture, height in (("flourish", 4), (icon, 24), ("flourish", 4)) %}
      <row justify="center"><icon name="{{ picture }}" height="{{ height }}" width="44" ink="{{ spot }}"/></row>
      {% endfor %}
      <text style="name">{{ name }}</text>
      {{ footers.card_footer() }}
    </box>
  </back>
  {% endif %}
</card>
{% endmacro %}

{% macro rolls() %}
{% call card("Rolls and Luck", "clover") %}
<text><span style="term">To do something risky,</span> roll your Handy or less on a {{ blocks.die }}.</text>
<text><span style="term">To try a Trick</span> (a plan, or any action you describe well), roll your Tricky or less. If you fail, it backfires.</text>
<text><span style="term">With advantage,</span> roll {{ blocks.extra_dice }} and keep the lowest. With <span style="term">disadvantage,</span> keep the highest instead.</text>
<rule weight="0.4"/>
<text>
  <span style="luck-term">Gain {{ plain_rule("luck.reward") }} Luck</span> (up to {{ plain_rule("luck.cap") }}) when you pass a Trick or
  {{ "pass or survive" ~ mark("luck.surviving_earns") if value("luck.surviving_earns") else "pass" }} with disadvantage{{ " (both count%s)" % mark("luck.rewards_stack") if value("luck.rewards_stack") }},
  find an amazing place first, claim a valuable treasure, kill a monster, make a clever escape or play a great social scene.
</text>
<text><span style="luck-term">Spend {{ plain_rule("luck.extra_action_cost") }} Luck</span> on an extra action, but not twice in a row. The Elder decides if you may take it ahead of a roll.</text>
<text><span style="luck-term">Spend all your Luck</span> ({{ blocks.least_luck }}) to reroll a bad failure or try to escape a disaster.</text>
{% endcall %}
{% endmacro %}

{% macro combat() %}
{% call card("Combat and Armor", "pitchfork") %}
<text><span style="term">To attack,</span> roll Handy or try a Trick.</text>
<table columns="* auto auto" gutter="1.6" lines="0.3" gap="0.15" place="baseline">
  <row style="aside"><text>Your damage</text><text>Handy</text><text>Trick</text></row>
  {% for kind, label in (("plain", "Fists, or not deadly"), ("small", "Small deadly weapon"), ("big", "Big deadly weapon")) %}
  <row>
    <text>{{ label }}</text>
    <text style="card-number">{{ damage[kind].plain }}{{ mark("damage.weapons." ~ kind) }}</text>
    <text style="card-number">{{ damage[kind].trick }}{{ mark("damage.weapons." ~ kind, "damage.trick_bonus") }}</text>
  </row>
  {% endfor %}
</table>
<text style="term">When you are attacked:</text>
<table columns="auto *" gutter="1.2" gap="0.5">
  <row><text style="step">{{ 1 }}</text><text>The Elder rolls. Over your Luck is a hit, and <b>one hit kills</b> unless you are saved.</text></row>
  <row><text style="step">{{ 2 }}</text><text>Roll your armor or less on a {{ blocks.armor_die }} to be saved. Rolling {{ blocks.wrecking_roll }} wrecks one piece.</text></row>
  <row><text style="step">{{ 3 }}</text><text>As a last chance, spend all your Luck ({{ blocks.least_luck }}) and pass a Handy or Tricky roll.</text></row>
</table>
<rule weight="0.4"/>
<text>
  <span style="term">Your armor</span> is <b>{{ plain_rule("armor.body.light") }}</b> if light, <b>{{ plain_rule("armor.body.medium") }}</b> if medium or <b>{{ plain_rule("armor.body.heavy") }}</b> if heavy.
  A helmet adds <b>{{ plain_rule("armor.helmet") }}</b> and a shield adds <b>{{ plain_rule("armor.shield") }}</b>. The Elder may count improvised armor.
</text>
<text style="aside" align="center">Running away is usually better.</text>
{% endcall %}
{% endmacro %}

{% macro leader() %}
{% call card("The Leader", "crown") %}
<text style="aside" align="center">The players choose you by a vote.</text>
<table columns="auto *" gutter="1.6" gap="0.35" lines="0.3" place="center">
  {% for sign, key, words in (
    ("+", "damage.leader_bonus", "Your attacks do more damage."),
    ("+", "luck.reward", "You gain Luck when chosen."),
    ("+", "leader.order_reward", "You gain Luck when someone earns Luck by obeying you."),
    ("−", "leader.free_action_cost", "You may spend Luck to give a peasant in sight a free action."),
    ("−", "leader.death_penalty", "You lose Luck when a mob member or another player’s peasant dies."),
  ) %}
  <row><text style="step" align="right">{{ sign }}{{ plain_rule(key) }}</text><text>{{ words }}</text></row>
  {% endfor %}
</table>
<text>
  <span style="term">Direct the mob</span> by taking a whole round and rolling your Luck or less on a {{ blocks.die }}. It costs no Luck.
  If you pass, the mob obeys you, within reason. Its Handy, Tricky and Luck are always {{ plain_rule("mob.stat") }}.
</text>
<text>Being the Leader can give you advantage.</text>
<text><span style="term">If you are replaced,</span> you lose all your Luck. If you die, the players vote again.</text>
{% endcall %}
{% endmacro %}

<document reader="players" title="{{ game.title }}: rules cards">
  {% include "peasants/styles.xml" %}
  {% include "peasants/card-styles.xml" %}
  <cut stock="poker">
    {{ footers.margins("cards for the players and their Leader", cards=true) }}
    {{ leader() }}
    {% for _ in range(players) %}{{ once(rolls) }}{{ once(combat) }}{% endfor %}
  </cut>
</document>
