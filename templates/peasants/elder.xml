{% import "shared/footers.xml" as footers with context %}
{% from "peasants/pages.xml" import masthead, topic, heading, wrecking_faces with context %}
{% from "shared/parts.xml" import tracker %}

{# The first side: the rules, and the odds. #}
{% set dice = value("rolls.elder_dice") %}
{% set is_roomy = dangers | length <= 11 and every_pass_odds | length <= 8 %}
{% set reward = plain_rule("luck.reward") %}

{% macro acting() %}
{% set most = value("rolls.extra_dice") %}
{% call topic("hand", "When a Peasant Acts") %}
<text>
  The player rolls a <b>d{{ plain_rule("rolls.die") }}</b>, and passes on their Handy or Tricky <b>or less</b>. A failed Handy roll just fails.
  A Trick (a Tricky roll) covers a plan or any well-described action. If it fails, you pick the consequence, up to death.
</text>
<text>
  <b>Advantage</b> adds a die and keeps the lowest. <b>Disadvantage</b> adds a die and keeps the highest, and a player may ask for it.
  They cancel one for one*, and add at most {{ plain_rule("rolls.extra_dice") }} {{ "die" if most == 1 else "dice" }}.
</text>
{% for band in every_pass_odds | batch(8 if every_pass_odds | length <= 8 else 7) %}
<table style="odds" columns="auto{{ ' *' * band | length }}" lines="0.3" gap="0.25" align="right">
  <row bold="yes">
    <text align="left" bold="no" italic="yes">Odds at score{{ mark("rolls.die", "stats.min", "stats.max") }}</text>
    {% for odds in band %}<text>{{ odds.stat }}</text>{% endfor %}
  </row>
  {% for edge in ("advantage", "plain", "disadvantage") %}
  <row><text align="left">{{ edge | capitalize }}</text>{% for odds in band %}<text>{{ odds[edge] }}</text>{% endfor %}</row>
  {% endfor %}
</table>
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro danger() %}
{% call topic("skull", "When Danger Strikes") %}
<text>Pick a die below and roll it. <b>Over the peasant’s Luck</b> is a hit, and one hit kills. A hazard kills only if it does damage.</text>
<text>
  <b>Armor comes first*.</b> The player rolls a d{{ plain_rule("armor.die") }}, and their armor or less ignores the hit.
  On a roll of {{ wrecking_faces }}, the hit lands and wrecks a piece of their choice.
  Light armor is {{ plain_rule("armor.body.light") }}, medium is {{ plain_rule("armor.body.medium") }} and heavy is {{ plain_rule("armor.body.heavy") }}.
  A helmet adds {{ plain_rule("armor.helmet") }} and a shield adds {{ plain_rule("armor.shield") }}. Improvised armor counts if you agree.
</text>
<text>
  <b>Then comes the last chance.</b> A peasant with at least {{ plain_rule("luck.last_chance_minimum") }}&nbsp;Luck may spend it all on a Handy or Tricky roll to escape.
  It buys one roll for one hit*.
</text>
<text><b>Partial cover</b> gives the peasant advantage, if you think it enough. Full cover usually prevents the attack.</text>
{% endcall %}
{% endmacro %}

{% macro luck() %}
{% call topic("clover", "Luck", "runs from %s to %s" % (rule("luck.floor"), plain_rule("luck.cap"))) %}
<text>
  <b>Award {{ reward }} Luck</b> for passing a Trick or a roll with disadvantage, being first to find an amazing place, claiming a valuable treasure,
  a killing blow, a clever escape, a great social scene, or being chosen Leader.
</text>
<text>
  A Trick that kills or has disadvantage earns {{ "both awards" if value("luck.rewards_stack") else "only one award" }}{{ standing("luck.rewards_stack") }}.
  A last-chance Trick earns {{ "its Luck" if value("luck.last_chance_earns") else "nothing" }}{{ standing("luck.last_chance_earns") }}.
  Surviving your roll at a disadvantage earns {{ reward ~ " Luck" if value("luck.surviving_earns") else "nothing" }}{{ standing("luck.surviving_earns") }}.
</text>
<text>
  <b>Spending {{ plain_rule("luck.extra_action_cost") }}</b> buys an extra action, never twice in a row. You decide whether it may come ahead of a roll that you have called for.
  Spending it all rerolls a bad failure.
</text>
{% endcall %}
{% endmacro %}

{% macro fighting() %}
{% call topic("pitchfork", "Fighting") %}
<text>The peasants act in any order, and then the monsters do*. Running is usually better. An attack is a Handy roll or a Trick, and its damage is not rolled.</text>
<table columns="* auto auto" gutter="4" lines="0.3" gap="0.3" place="baseline">
  <row italic="yes"><text>Damage</text><text align="center">Handy</text><text align="center">Trick</text></row>
  {% for kind, label in (("plain", "Fists, or a weapon that is not deadly"), ("small", "Small deadly weapon"), ("big", "Big deadly weapon")) %}
  <row>
    <text>{{ label }}</text>
    <text style="figure">{{ damage[kind].plain }}<span style="mark">{{ mark("damage.weapons." ~ kind) }}</span></text>
    <text style="figure">{{ damage[kind].trick }}<span style="mark">{{ mark("damage.weapons." ~ kind, "damage.trick_bonus") }}</span></text>
  </row>
  {% endfor %}
</table>
<text>The Leader adds {{ plain_rule("damage.leader_bonus") }}, which stacks with a Trick*. A failed Trick may bring a hit on the peasant who tried it.</text>
{% endcall %}
{% endmacro %}

{% macro odds_for(rows) %}
<table style="odds" columns="auto{{ ' *' * dice | length }}" lines="0.3">
  <row>
    <text italic="yes" justify="center" pad="0 2 0 0">Luck</text>
    {% for die in dice %}
    <row border="0.3" sides="left" justify="center" place="center" gap="1" pad="0.3 0 0.8 0" ink="{{ spot }}">
      {% if die in (4, 6, 8, 10, 12, 20) and dice | length < 10 %}<icon name="d{{ die }}" height="5"/>{% endif %}
      <text style="figure">d{{ die }}</text>
    </row>
    {% endfor %}
  </row>
  {% for row in rows %}
  <row leading="{{ (1.85 if paper.height / zoom.paper > 290 else 1.55) if is_roomy else 1.26 }}" align="right">
    <text bold="yes" align="center">{{ row.lucky }}</text>
    {% for die in dice %}
    <row border="0.3" sides="left" pad="0 {{ 4 if dice | length < 8 else 0.2 }} 0 0">
      <text grow="1" bold="yes">{{ row.plain[loop.index0] }}</text>
      <text grow="1" italic="yes">{{ row.cover[loop.index0] }}</text>
    </row>
    {% endfor %}
  </row>
  {% endfor %}
</table>
{% endmacro %}

{# A long table is printed in pieces, each under its own dice, so that it can run onto another side. #}
{% macro pick_your_die() %}
{% for rows in dangers | batch(dangers | length if dangers | length <= 16 else 11) %}
<box style="section">
  {% if loop.first %}
  {{ heading("d20", "Pick Your Die" ~ mark("rolls.elder_dice", "rolls.extra_dice", "luck.cap", "luck.floor"), "The worse the danger, the bigger the die.") }}
  <text><b>Bold</b> is the chance of a hit. <i>Italic</i> is the chance when the peasant has advantage, so that you keep your lowest die*.</text>
  {% endif %}
  {{ odds_for(rows) }}
</box>
{% endfor %}
{% endmacro %}

{# The second side: what is written on during the night. #}
{% macro the_mob() %}
{% set across, size = (16, 7.4) if mob <= 32 else (40, 3.8) %}
{% call topic("mob", "The Mob", "It is %d%s strong, for %d %s on %s. Cross one off at each death." % (
  mob, standing("mob.per_player." ~ difficulty), players, plural(players, "player"), difficulty)) %}
<grid columns="{{ across }}" gap="{{ 1.2 if mob <= 32 else 0.6 }}">{% for _ in range(mob) %}<tick height="{{ size }}"/>{% endfor %}</grid>
<text>
  The mob has {{ plain_rule("mob.stat") }} in every score, and its Luck never changes. It rolls as one*. Once it is empty, nobody replaces the dead*.
  We call {{ plain_rule("mob.per_player.easy") }} for each player easy, {{ plain_rule("mob.per_player.normal") }} normal and {{ plain_rule("mob.per_player.hard") }} hard*.
</text>
{% endcall %}
{% endmacro %}

{% macro leader() %}
{% call topic("crown", "The Leader", "is chosen by vote", grow=1) %}
<row gap="2.5" place="center">
  <text style="big-figure">−{{ value("leader.death_penalty") }}<span style="mark">{{ mark("leader.death_penalty") }}</span></text>
  <text grow="1">The Leader loses this much Luck whenever another peasant dies, and all of it if replaced.</text>
</row>
<text>
  <b>Directing the mob</b> takes a whole round. If the Leader rolls their Luck or less on a d{{ plain_rule("rolls.die") }}, the mob obeys, within reason. No Luck is spent.
</text>
<text>The Leader can call on “Leader” as a background, for advantage.</text>
<text>
  The Leader gains {{ plain_rule("leader.order_reward") }} Luck when someone earns Luck by obeying an order,
  and may spend {{ rule("leader.free_action_cost") }} to give a peasant in sight a free action.
</text>
{% endcall %}
{% endmacro %}

{% macro carrying() %}
{% call topic("sack", "The Mob Carries", "up to %d%s %s" % (mob_carries, mark("carrying.per_mob_member", "mob.per_player." ~ difficulty), plural(mob_carries, "item")), grow=1) %}
<text>
  A peasant holds {{ plain_rule("carrying.hands") }} {{ plural(value("carrying.hands"), "item") }}, and a shield counts as {{ rule("carrying.shield_hands") }}.
  Each member of the mob carries {{ plain_rule("carrying.per_mob_member") }}.
  At their death it is lost on {{ plain_rule("carrying.lost_up_to") }} or less on a d{{ rule("carrying.loss_die") }}.
</text>
<field grow="1" spacing="7" weight="0.4"/>
{% endcall %}
{% endmacro %}

{% macro foes() %}
{% set most, odds_mark = 6, mark("rolls", "luck", "stats.min", "stats.max") %}
{% call topic("wolf", "The Foes" if adventure_monsters else "Some Foes", "from the adventure" if adventure_monsters else "our suggestions", grow=1) %}
<table columns="* auto auto auto" gutter="3" lines="0.3" gap="0.4" place="center" grow="1">
  <row italic="yes"><space/><text>Toughness</text><text align="center">Die</text><text align="right">Kills{{ odds_mark }}</text></row>
  {% for monster in adventure_monsters[:most] or monsters %}
  <row grow="1">
    <box leading="1.08">
      <text bold="yes">{{ monster.name }}</text>
      {% if not adventure_monsters %}<text style="note" italic="yes">{{ monster.habit }}</text>
      {% elif 0 < monster.habit | length <= 40 and "![" not in monster.habit %}<markdown style="note" italic="yes">{{ monster.habit }}</markdown>{% endif %}
    </box>
    {% if monster.toughness %}<text style="figure">{{ monster.toughness }}</text>{% else %}<text style="note" bold="yes" align="center">Unkillable</text>{% endif %}
    <text style="figure" ink="{{ spot }}">d{{ monster.die }}<span style="mark">{{ mark("rolls.elder_dice") }}</span></text>
    <text align="right">{{ monster.kills }}</text>
  </row>
  {% endfor %}
</table>
<text>
  {% if adventure_monsters[most:] %}The adventure’s pages have {{ adventure_monsters[most:] | length }} more.{% endif %}
  <b>Kills</b> is the chance that one attack kills a peasant with scores of {{ typical_stat }} and no armor, counting their last chance{{ odds_mark }}.
</text>
{% endcall %}
{% endmacro %}

{% macro monsters_met() %}
{% call topic("axe", "Tonight’s Monsters", grow=1) %}
<text><b>Toughness</b> is the damage that fells a monster. Most fall after {{ plain_rule("damage.usual_toughness.min") }} to {{ plain_rule("damage.usual_toughness.max") }}, but some cannot be killed.</text>
{{ tracker((("Monster", 10), ("Die", 3), ("Toughness", 5.5), ("Damage taken", 8))) }}
{% endcall %}
{% endmacro %}

{% set graves_across = 3 if most_deaths <= 12 else 4 %}
{% set sure_rows, most_rows = 4, 12 %}

{% macro graves(numbers) %}
<grid columns="{{ graves_across }}" gutter="3" style="note">
  {% for number in numbers %}
  <row gap="1" place="end" pad="0.8 0 0 0">
    <stack width="9" height="7">
      <icon name="gravestone" width="9" height="7"/>
      <text y="2" width="9" align="center" leading="1">{{ number }}</text>
    </stack>
    <field grow="1" weight="0.4"/>
  </row>
  {% endfor %}
</grid>
{% endmacro %}

{# A grave for everyone who can die tonight. Rows after the first few need spare room. #}
{% macro graveyard() %}
{% set rows = range(1, most_deaths + 1) | batch(graves_across) | list %}
{{ heading("torch", "The Graveyard", "Write who died, and of what.") }}
{% for numbers in rows[:sure_rows] %}{{ graves(numbers) }}{% endfor %}
{% for numbers in rows[sure_rows:most_rows] %}<box room="24">{{ graves(numbers) }}</box>{% endfor %}
{% endmacro %}

<document reader="gm" title="{{ game.title }}: the Elder’s sheet">
  {% include "peasants/styles.xml" %}
  {% include "peasants/pages.xml" %}
  <page style="airy-page" zoom="{{ zoom.paper }}" pad="10 12 8 12">
    {{ masthead("The Elder’s Sheet", title or game.title) }}
    <flow gap="{{ 7 if is_roomy else 3.6 }}" pad="{{ 2 if is_roomy else 0 }} 0 0 0">
      <row gap="6">{% for block in (acting, danger) %}<box grow="1">{{ block() }}</box>{% endfor %}</row>
      <row gap="6">{% for block in (luck, fighting) %}<box grow="1">{{ block() }}</box>{% endfor %}</row>
      {{ pick_your_die() }}
    </flow>
    <space grow="1"/>
    {{ footers.page_footer("* our ruling or correction, not the author’s" ~ (" · † house rule" if house_ruled else "")) }}
  </page>
  <page style="airy-page" zoom="{{ zoom.paper }}" pad="10 12 8 12">
    <box grow="1">
      <box gap="4" grow="1" pad="0 0 4 0">
        {{ the_mob() }}
        <row gap="6">{{ foes() }}{{ leader() }}</row>
        <row gap="6" grow="1">{{ monsters_met() }}{{ carrying() }}</row>
      </box>
      {{ graveyard() }}
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
