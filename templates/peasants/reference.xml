{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/card-parts.xml" as cards with context %}

{% macro card(name, icon) %}
<card style="card" name="{{ name }}" kind="{{ 'leader' if icon == 'crown' else 'rules' }}">
  <box style="frame" justify="spread" size="8.4">
    <row gap="1.4" place="center" justify="center" border="0.5" sides="bottom" pad="0.2 0 0.7 0">
      <icon name="{{ icon }}" height="5.2"/><text style="name" size="16">{{ name }}</text>
    </row>
    {{ caller() }}
    {{ footers.card_footer("* our ruling") }}
  </box>
  {% if not card_back %}
  <back style="card">
    <box style="frame" gap="3" justify="spread">
      <text style="name" size="15" pad="5 0 0 0">{{ game.title }}</text>
      <icon name="flourish" height="4.5" width="55"/>
      <icon name="{{ icon }}" height="22" width="55"/>
      <icon name="flourish" height="4.5" width="55"/>
      <text style="name" size="20">{{ name }}</text>
      {{ footers.card_footer() }}
    </box>
  </back>
  {% endif %}
</card>
{% endmacro %}

{% macro rolls() %}
{% call card("Rolls and Luck", "clover") %}
<text>
  <b>Handy:</b> roll your stat or less on a d{{ rule("rolls.die") }}.<br/>
  <b>Tricky:</b> the same, but it can backfire.<br/>
  <b>Lucky:</b> the Elder rolls. Over is bad.
</text>
<text><b>Advantage:</b> add a die, keep the lower. <b>Disadvantage:</b> keep the higher.</text>
{{ parts.odds_table(("Adv.", "Plain", "Dis.")) }}
<text>
  <b>Gain {{ rule("luck.reward") }} Luck</b>, up to {{ rule("luck.cap") }}: pass a Trick or with disadvantage
  ({{ "both count" if value("luck.rewards_stack") else "not both" }}{{ standing("luck.rewards_stack") }}); a kill, an escape, a treasure, a discovery or a great scene.
</text>
<text><b>Spend {{ rule("luck.extra_action_cost") }}:</b> act again, not twice running.</text>
<text><b>Spend {{ cards.all_luck }}:</b> reroll a bad failure, or roll to escape a disaster.</text>
{% endcall %}
{% endmacro %}

{% macro combat() %}
{% call card("Combat and Armor", "pitchfork") %}
{{ parts.damage_table() }}
<text>The Leader deals <b>+{{ rule("damage.leader_bonus") }}</b>. Monsters act last*.</text>
<text><b>Armor value (AV).</b> {{ parts.armor_values() }}</text>
{{ parts.armor_table() }}
<table columns="auto *" gutter="1.4" gap="0.5">
  <row><text bold="yes">Hit?</text><text>Yes, if the Elder rolls over your Lucky. Cover helps.</text></row>
  <row><text bold="yes">Armor</text><text>Your AV or less on a d{{ rule("armor.die") }} saves you; {{ cards.wrecking_roll }} wrecks a piece.</text></row>
  <row><text bold="yes">Luck</text><text>Next*, spend it all on a Handy or Tricky roll. Fail, and you die.</text></row>
</table>
{% endcall %}
{% endmacro %}

<document title="{{ game.title }}: rules cards">
  {% include "peasants/styles.xml" %}
  <cut stock="poker">
    {{ footers.margins("a pair of cards for each player, and one for the Leader", cards=true) }}
    {% call card("The Leader", "crown") %}
    <text italic="yes" align="center">Chosen by majority, or by shouting.</text>
    <table columns="auto *" gutter="2" gap="0.7" lines="0.3" place="center">
      {% for sign, key, words in (
        ("+", "luck.reward", "Luck on being chosen."),
        ("+", "damage.leader_bonus", "damage on every attack."),
        ("+", "leader.order_reward", "Luck when someone earns Luck by following your order."),
        ("−", "leader.free_action_cost", "Luck to give a peasant in sight a free action."),
        ("−", "leader.death_penalty", "Luck when a mob member or another player’s peasant dies."),
      ) %}
      <row><text style="number" size="14" align="right">{{ sign }}{{ value(key) }}<span style="mark">{{ standing(key) }}</span></text><text>{{ words }}</text></row>
      {% endfor %}
    </table>
    <text><b>Direct the mob:</b> take a whole round, and roll your Lucky or less on a d{{ rule("rolls.die") }}. It has {{ rule("mob.stat") }} in every stat.</text>
    <text>Being Leader can give you advantage.</text>
    <text><b>Replaced?</b> Lose all your Luck.<br/><b>Dead?</b> They vote again*.</text>
    {% endcall %}
    {% for _ in range(players) %}{{ once(rolls) }}{{ once(combat) }}{% endfor %}
  </cut>
</document>
