{# The first side of the Elder's sheet: the rules, and the odds. #}
{% from "peasants/page-parts.xml" import topic, heading, wrecking_faces with context %}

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
