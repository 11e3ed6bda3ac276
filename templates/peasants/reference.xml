{% import "shared/footers.xml" as footers with context %}
{% import "peasants/cards.xml" as blocks with context %}

{# On the narrowest card, closer lines make room for the house rules’ marks. #}
{% set leading = 1.05 if house_ruled and printer.card_size == "bridge" else 1.14 %}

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

{# One idea: its words, beside what the eye looks for first. #}
{% macro idea(sign) %}
<row gap="1.8" place="center">
  <row width="{{ 7.6 + (1.8 if house_ruled else 0) }}" justify="center">{{ sign }}</row>
  <text grow="1">{{ caller() }}</text>
</row>
{% endmacro %}

{% macro picture(name) %}<icon name="{{ name }}" width="6.4" height="6" ink="{{ spot }}"/>{% endmacro %}

{% macro figure(words, ink=second_spot) %}<text style="step" size="{{ 16 if words | length < 3 else 13 }}" ink="{{ ink }}">{{ words }}</text>{% endmacro %}

{% macro step(number) %}
<row gap="1.6" place="center">
  <text style="card-number" size="9" width="4.6" height="4.6" radius="2.3" justify="center" fill="{{ spot }}" ink="white">{{ number }}</text>
  <text grow="1">{{ caller() }}</text>
</row>
{% endmacro %}

{% macro rolls() %}
{% call card("Rolls and Luck", "clover") %}
{% call idea(picture("hand")) %}<span style="term">To take a risk,</span> roll your Handy or less on a {{ blocks.die }}.{% endcall %}
{% call idea(picture("fox")) %}<span style="term">To try a Trick,</span> describe it and roll your Tricky or less. If you fail, it backfires.{% endcall %}
{% call idea(picture("d8")) %}<span style="term">With advantage,</span> roll {{ blocks.extra_dice }} and keep the lowest. With disadvantage, keep the highest.{% endcall %}
<rule weight="0.4"/>
{% call idea(figure("+" ~ plain_rule("luck.reward"))) %}
<span style="luck-term">Gain Luck</span> when you do a great deed, pass a Trick, or
{{ "pass or survive" ~ mark("luck.surviving_earns") if value("luck.surviving_earns") else "pass" }} with disadvantage{{ " (each counts%s)" % mark("luck.rewards_stack") if value("luck.rewards_stack") }}.
{% endcall %}
{% call idea(figure("−" ~ plain_rule("luck.extra_action_cost"))) %}<span style="luck-term">Spend Luck</span> on an extra action, but never twice in a row.{% endcall %}
{% call idea(figure("All")) %}<span style="luck-term">Spend all your Luck</span> ({{ blocks.least_luck }}) to reroll a bad failure.{% endcall %}
{% endcall %}
{% endmacro %}

{% macro combat() %}
{% call card("Combat and Armor", "pitchfork") %}
<text><span style="term">To attack,</span> roll Handy or try a Trick.</text>
<grid columns="3" gutter="1">
  {% for kind, icon, first, second in (("plain", "hand", "fists, or", "not deadly"), ("small", "dagger", "small and", "deadly"), ("big", "axe", "big and", "deadly")) %}
  <box gap="0.2">
    <row gap="0.6" justify="center" place="center"><icon name="{{ icon }}" width="5.4" height="5.4" ink="{{ spot }}"/>{{ figure(plain_rule("damage.weapons." ~ kind), "black") }}</row>
    <text style="aside" align="center" leading="1">{{ first }}<br/>{{ second }}</text>
  </box>
  {% endfor %}
</grid>
<text>That is your damage. A Trick adds <b>{{ plain_rule("damage.trick_bonus") }}</b>.</text>
<rule weight="0.4"/>
<text><span style="term">When attacked,</span> take cover! It can give you advantage.</text>
{% call step(1) %}The Elder rolls. Over your Luck is a hit, and <b>one hit kills</b>.{% endcall %}
{% call step(2) %}Roll your <b>armor</b> or less on a {{ blocks.armor_die }} to live. Rolling {{ blocks.wrecking_roll }} wrecks a piece.{% endcall %}
{% call step(3) %}As a <b>last chance</b>, spend all your Luck ({{ blocks.least_luck }}) and pass a Handy or Tricky&nbsp;roll.{% endcall %}
{% endcall %}
{% endmacro %}

{% macro leader() %}
{% call card("The Leader", "crown") %}
{% call idea(picture("mob")) %}<span style="term">Direct the mob</span> for a whole round. It obeys if you roll your Luck or less on a {{ blocks.die }}.{% endcall %}
{% call idea(figure("+" ~ plain_rule("damage.leader_bonus"), spot)) %}Your attacks do more <span style="term">damage</span>.{% endcall %}
<rule weight="0.4"/>
{% for sign, lead, words in (
  ("+" ~ plain_rule("luck.reward"), "Gain Luck", "when you are chosen."),
  ("+" ~ plain_rule("leader.order_reward"), "Gain Luck", "when someone earns Luck by obeying you."),
  ("−" ~ plain_rule("leader.free_action_cost"), "Spend Luck", "to give a peasant in sight a free action."),
  ("−" ~ plain_rule("leader.death_penalty"), "Lose Luck", "when another player’s peasant or a mob member dies."),
  ("All", "Lose it all", "if you are replaced."),
) %}
{% call idea(figure(sign)) %}<span style="luck-term">{{ lead }}</span> {{ words }}{% endcall %}
{% endfor %}
{% endcall %}
{% endmacro %}

<document reader="players" title="{{ game.title }}: rules cards">
  {% include "peasants/styles.xml" %}
  {% include "peasants/cards.xml" %}
  <cut stock="poker">
    {{ footers.margins("cards for the players and their Leader", cards=true) }}
    {{ leader() }}
    {% for _ in range(players) %}{{ once(rolls) }}{{ once(combat) }}{% endfor %}
  </cut>
</document>
