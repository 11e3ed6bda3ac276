{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/card-parts.xml" as cards with context %}

{% macro step(question) %}
<box grow="1" gap="0.3" place="center">
  <box style="panel" grow="1" pad="1.2 1.8" gap="0.3"><text bold="yes" size="10.5">{{ question }}</text><text>{{ caller() }}</text></box>
</box>
{% endmacro %}

{% macro arrow(word) %}
<box width="13" justify="center" gap="1" pad="0 0 3 0"><text align="center" italic="yes" size="9" leading="1" pad="0 0.8">{{ word }}</text><stack height="0.1"><line x="0.6" to="11.8 0" weight="0.9" arrow="yes"/></stack></box>
{% endmacro %}

{% macro escape(words) %}
<row grow="1" gap="1.5" justify="center" place="center"><stack width="2" height="4.6"><line x="1" y="0.2" to="0 4.2" weight="0.9" arrow="yes"/></stack><text italic="yes">{{ words }}</text></row>
{% endmacro %}

<document title="{{ game.title }}: quick-start">
  {% include "peasants/styles.xml" %}
  <page style="page" gap="2" justify="spread" size="{{ 9.8 if paper.height > 290 else 9.5 }}">
    {{ parts.masthead(game.title, "A quick-start for the short-lived. The Elder runs the game; you roll low.") }}

    <grid columns="3" gutter="5">
      <box style="section">
        {{ parts.heading("hand", "Handy", "a risky action") }}
        <text>Roll a <b>d{{ rule("rolls.die") }}</b>. Your Handy <b>or less</b> does that one thing, and no more. If you fail, you simply fail.</text>
      </box>
      <box style="section">
        {{ parts.heading("fox", "Tricky", "a plan, well told") }}
        <text>Roll a <b>d{{ rule("rolls.die") }}</b>. Your Tricky <b>or less</b> is spectacular and earns {{ rule("luck.reward") }} Luck. A failure backfires, perhaps fatally.</text>
      </box>
      <box style="section">
        {{ parts.heading("clover", "Lucky", "what befalls you") }}
        <text><b>The Elder</b> rolls a d{{ value("rolls.elder_dice") | first }}{% if value("rolls.elder_dice")[1:] %} to d{{ value("rolls.elder_dice") | last }}{% endif %}{{ mark("rolls.elder_dice") }}, by the danger. <b>Over</b> your Lucky is bad, and usually the end of you.</text>
      </box>
    </grid>

    <grid columns="2" gutter="5">
      <box style="section">
        {{ parts.heading("d8", "Advantage", "and the chance to pass") }}
        <text>
          Say how your look, trait, trade, gear, surroundings or an earlier Trick help: add a die and keep the <b>lower</b>, on the Elder’s rolls too*.
          With <b>disadvantage</b>, which you may ask for, keep the higher. They cancel one for one*, and add {{ rule("rolls.extra_dice") }} {{ "die" if value("rolls.extra_dice") == 1 else "dice" }} at most.
        </text>
        {{ parts.odds_table() }}
      </box>
      <box style="section">
        {{ parts.heading("clover", "Luck", "is your Lucky, from %s to %s" % (rule("luck.floor"), rule("luck.cap"))) }}
        <text>
          <b>Gain {{ rule("luck.reward") }}</b> for passing a Trick or a roll with disadvantage
          ({{ "both count" if value("luck.rewards_stack") else "not both at once" }}{{ standing("luck.rewards_stack") }}),
          a killing blow, a clever escape, a great social scene, claiming a treasure, finding an amazing place first, or being made Leader.
        </text>
        <text><b>Spend {{ rule("luck.extra_action_cost") }}</b> for an extra action at once, such as a retry or going first. Never twice in a row.</text>
        <text><b>Spend it all</b> (at least {{ rule("luck.last_chance_minimum") }}) to reroll a bad failure, or for a last chance to escape a disaster.</text>
      </box>
    </grid>

    <grid columns="2" gutter="5">
      <box style="section">
        {{ parts.heading("pitchfork", "Fighting", "peasants first, then monsters*") }}
        <row gap="3">
          <text grow="1">
            Attack with Handy or as a Trick. The Leader deals <b>+{{ rule("damage.leader_bonus") }}</b>. Most foes fall
            after {{ rule("damage.usual_toughness.min") }} to {{ rule("damage.usual_toughness.max") }} damage. You fall after one hit or hazard.
          </text>
          <box width="52">{{ parts.damage_table() }}</box>
        </row>
      </box>
      <box style="section">
        {{ parts.heading("helmet", "Armor and Cover", "add up your armor value (AV)") }}
        <text>{{ parts.armor_values() }}</text>
        {{ parts.armor_table() }}
        <text>Partial <b>cover</b> is advantage against an attack, if the Elder agrees. Full cover usually prevents it.</text>
      </box>
    </grid>

    <box style="section">
      {{ parts.heading("skull", "When Something Attacks You") }}
      <box pad="0.8 0 0 0">
        <row>
          {% call step("Is it a hit?") %}The Elder rolls against your Lucky. A failed Trick may bring a hit too.{% endcall %}
          {{ arrow("over") }}
          {% call step("Armor first*") %}Roll a <b>d{{ rule("armor.die") }}</b> against your AV. A {{ cards.wrecking_roll }} also wrecks a piece of your choice.{% endcall %}
          {{ arrow("over, or none") }}
          {% call step("Any Luck left?") %}Spend it all on one Handy or Tricky roll. A passed Trick earns {{ value("luck.reward") ~ mark("luck.reward") if value("luck.last_chance_earns") else "nothing" }}{{ standing("luck.last_chance_earns") }}.{% endcall %}
          {{ arrow("fail, or none") }}
          <box width="25" style="panel" border="1.6" pad="1.2 1.8" gap="0.3"><text bold="yes" size="10.5">You die.</text><text>One of the mob steps up: new card.</text></box>
        </row>
        <row gap="13" pad="0 38 0 0">{{ escape("your Lucky or less") }}{{ escape("your AV or less") }}{{ escape("pass") }}</row>
        <box pad="0 38 0 0"><text border="0.7" radius="2.5" pad="0.6" align="center" bold="yes" size="10.5">You live, for now.</text></box>
      </box>
    </box>

    <row gap="5">
      <box style="section" grow="10">
        {{ parts.heading("mob", "The Mob") }}
        <table columns="auto{{ ' *' * parties | length }}" lines="0.3" gap="0.25" align="right">
          <row bold="yes"><text align="left" bold="no" italic="yes">Players</text>{% for size in parties %}<text>{{ size }}</text>{% endfor %}</row>
          {% for level, sizes in mobs.items() %}
          <row>
            <text align="left">{{ level | capitalize }} (×{{ rule("mob.per_player." ~ level) }})</text>
            {% for size in sizes %}<text>{{ size }}</text>{% endfor %}
          </row>
          {% endfor %}
        </table>
        <text>Your spare lives. It has <b>{{ rule("mob.stat") }}</b> in every stat and rolls as one*. The Elder judges all else it does.</text>
      </box>
      <box style="section" grow="14">
        {{ parts.heading("crown", "The Leader", "by majority vote") }}
        <text><b>Gains {{ rule("leader.order_reward") }} Luck</b> when someone earns Luck by following their order. May spend {{ rule("leader.free_action_cost") }} to give a peasant in sight a free action.</text>
        <text><b>Directs the mob:</b> takes a round, and rolls Lucky or less on a d{{ rule("rolls.die") }}. No Luck is spent.</text>
        <text><b>Loses {{ rule("leader.death_penalty") }} Luck</b> for each death among the others, and all of it if replaced.</text>
      </box>
      <box style="section" grow="8">
        {{ parts.heading("sack", "Carrying") }}
        <text>You have <b>{{ rule("carrying.hands") }} {{ plural(value("carrying.hands"), "hand") }}</b>, an item in each. A shield takes {{ rule("carrying.shield_hands") }}. A container holds a little more.</text>
        <text>The mob carries {{ rule("carrying.per_mob_member") }} for each member.</text>
      </box>
    </row>

    <row style="panel" gap="2.5" place="center" pad="1.4 2.2">
      <icon name="goose" height="11"/>
      <text grow="1">
        <b>For example.</b> Agnes (Handy {{ example.handy }}, Tricky {{ example.tricky }}, Lucky {{ example.lucky_at_start }}, AV {{ example.av }}{{ mark("armor.body", "armor.helmet") }})
        drops on a troll from a hayloft, {{ example.weapon }} weapon first. That is a Trick. She rolls {{ example.trick_roll }}
        {% if example.trick_passed %}
        and passes: <b>{{ example.damage }}{{ mark("damage.weapons." ~ example.weapon, "damage.trick_bonus") }} damage</b>, and her Lucky is now {{ example.lucky_after_trick }}{{ mark("luck.reward") }}.
        {% else %}and fails.{% endif %}
        The troll objects with a d{{ example.monster_die }} and rolls {{ example.monster_roll }}{% if example.fate == "missed" %}, which is not over her Lucky.
        {% else %}: a hit.
        {% if example.av %}Her armor roll is {{ example.armor_roll }}, {{ "which saves her" if example.fate == "saved by armor" else "over her AV" }}{{ ", and wrecks a piece" if example.armor_wrecked }}.{% endif %}
        {% if example.last_chance %}She spends all her Luck on a Handy roll, and gets a {{ example.last_chance_roll }}.{% endif %}
        {% endif %}
        {% if example.fate == "dead" %}<b>Agnes dies.</b>{% else %}<b>Agnes lives</b>, with Lucky {{ example.lucky_at_end }}{{ mark("luck.floor") }}.{% endif %}
      </text>
    </row>
    {{ footers.page_footer() }}
  </page>
</document>
