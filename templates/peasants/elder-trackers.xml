{# The second side of the Elder's sheet: what is written on during the night. #}
{% from "peasants/page-parts.xml" import topic, heading with context %}
{% from "shared/blanks.xml" import tracker %}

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
{% call topic("sack", "The Mob Carries", "up to %d%s %s" % (mob_carries, mark("carrying.per_mob_member"), plural(mob_carries, "item")), grow=1) %}
<text>
  A peasant holds {{ plain_rule("carrying.hands") }} {{ plural(value("carrying.hands"), "item") }}, and a shield counts as {{ rule("carrying.shield_hands") }}.
  Each member of the mob carries {{ plain_rule("carrying.per_mob_member") }}.
  At their death it is lost on {{ plain_rule("carrying.lost_up_to") }} or less on a d{{ rule("carrying.loss_die") }}.
</text>
<field grow="1" spacing="7" weight="0.4"/>
{% endcall %}
{% endmacro %}

{% macro foes() %}
{% set most = 6 %}
{% call topic("wolf", "The Foes" if adventure_monsters else "Some Foes", "from the adventure" if adventure_monsters else "our suggestions", grow=1) %}
<table columns="* auto auto auto" gutter="3" lines="0.3" gap="0.4" place="center" grow="1">
  <row italic="yes"><space/><text>Toughness</text><text align="center">Die</text><text align="right">Kills</text></row>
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
  <b>Kills</b> is the chance that one attack kills a peasant with scores of {{ typical_stat }} and no armor, counting their last chance{{ mark("rolls", "luck", "stats.min", "stats.max") }}.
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
