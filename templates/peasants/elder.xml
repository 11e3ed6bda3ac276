{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% from "shared/blanks.xml" import tracker %}

{% set dice = value("rolls.elder_dice") %}

{# A grave for everyone who can die tonight. Rows after the first few need spare room. #}
{% set graves_across, sure_rows, most_rows = 4, 5, 12 %}
{% set grave_rows = range(1, most_deaths + 1) | batch(graves_across) | list %}

{% macro graves(numbers) %}
<grid columns="{{ graves_across }}" gutter="3">
  {% for number in numbers %}
  <row gap="1" place="end">
    <stack width="8" height="6.2">
      <icon name="gravestone" width="8" height="6.2"/>
      <text y="1.7" width="8" align="center" leading="1">{{ number }}</text>
    </stack>
    <field grow="1" weight="0.4"/>
  </row>
  {% endfor %}
</grid>
{% endmacro %}

<document title="{{ game.title }}: the Elder’s sheet">
  {% include "peasants/styles.xml" %}
  <page style="page" gap="3">
    {{ parts.masthead("The Elder’s Sheet", title or game.title) }}

    <row gap="5">
      <box style="section" grow="1">
        {{ parts.heading("mob", "The Mob", "%d%s strong: %d %s, %s. Cross one off at each death." % (mob, standing("mob.per_player." ~ difficulty), players, plural(players, "player"), difficulty)) }}
        {% set across, size = (16, 7.4) if mob <= 32 else (32, 3.8) %}
        <grid columns="{{ across }}" gap="{{ 1.2 if mob <= 32 else 0.6 }}">{% for _ in range(mob) %}<tick height="{{ size }}"/>{% endfor %}</grid>
        <text>It has {{ rule("mob.stat") }} in every stat and rolls as one*. Once it is empty, the dead stay dead*.</text>
      </box>
      <row style="panel" width="45" gap="2" place="center">
        <box gap="0.4" place="center"><icon name="crown" height="5.5"/><text style="number" size="22">−{{ value("leader.death_penalty") }}<span style="mark">{{ mark("leader.death_penalty") }}</span></text></box>
        <text grow="1"><b>The Leader</b> loses this Luck whenever one of the others dies.</text>
      </row>
    </row>

    <row gap="5">
      <box style="section" grow="1">
        {{ parts.heading("skull", "Pick Your Die" ~ mark("rolls.elder_dice", "luck.cap", "luck.floor"), "chance it goes badly: plain, and behind cover") }}
        <table columns="auto{{ ' *' * dice | length }}" lines="0.3" grow="1">
          <row>
            <text italic="yes" justify="center" pad="0 1.2 0 0">Lucky</text>
            {% for die in dice %}
            <row border="0.3" sides="left" justify="center" place="center" gap="1" pad="0.3 0 0.8 0">
              {% if die in (4, 6, 8, 10, 12, 20) and dice | length < 8 %}<icon name="d{{ die }}" height="5"/>{% endif %}
              <text bold="yes" size="11">d{{ die }}</text>
            </row>
            {% endfor %}
          </row>
          {% for row in dangers %}
          <row grow="1" leading="{{ 1.5 if dangers | length <= 14 else 1.15 }}" align="right">
            <text bold="yes" align="center" justify="center">{{ row.lucky }}</text>
            {% for die in dice %}
            <row border="0.3" sides="left" place="center" pad="0 {{ 0.9 if dice | length < 7 else 0.2 }} 0 0">
              <text grow="1" bold="yes">{{ row.plain[loop.index0] }}</text>
              <text grow="1" italic="yes">{{ row.cover[loop.index0] }}</text>
            </row>
            {% endfor %}
          </row>
          {% endfor %}
        </table>
        <text><b>Bold:</b> one die, over Lucky. <i>Italic:</i> cover or advantage, so roll two and keep the lower*.</text>
      </box>
      <box style="section" width="61">
        {{ parts.heading("wolf", "Six Foes" if monsters | length == 6 else "Some Foes", "our suggestions") }}
        <table columns="* auto auto auto" gutter="2.2" lines="0.3" gap="0.2" place="center" grow="1">
          <row italic="yes"><space/><text>Tough</text><text align="center">Die</text><text align="right">Kills</text></row>
          {% for monster in monsters %}
          <row grow="1">
            <text leading="1.08"><b>{{ monster.name }}</b><br/><i>{{ monster.habit }}</i></text>
            <text style="number" size="11">{{ monster.toughness }}</text>
            <text style="number" size="11">d{{ monster.die }}<span style="mark">{{ mark("rolls.elder_dice") }}</span></text>
            <text align="right">{{ monster.kills }}</text>
          </row>
          {% endfor %}
        </table>
        <text><b>Tough:</b> damage to fell it. <b>Kills:</b> per attack, against stats of {{ typical_stat }} and no armor{{ mark("rolls", "luck", "stats.min", "stats.max") }}.</text>
      </box>
    </row>

    <row style="panel" gap="4">
      <text grow="3"><b>Damage:</b> not deadly {{ rule("damage.weapons.plain") }}, small {{ rule("damage.weapons.small") }}, big {{ rule("damage.weapons.big") }}. A Trick adds {{ rule("damage.trick_bonus") }}, and the Leader adds&nbsp;{{ rule("damage.leader_bonus") }}.</text>
      <text grow="4"><b>A hit</b> kills, unless a d{{ rule("armor.die") }} shows their armor or less, or they then* spend all their Luck and pass a roll.</text>
      <text grow="5"><b>Award {{ rule("luck.reward") }} Luck</b> for a passed Trick, a pass with disadvantage, a kill, an escape, a treasure, a discovery or a great scene.</text>
    </row>

    <box grow="1">
      <row gap="5" grow="1" pad="0 0 3 0">
        <box style="section" grow="1" gap="0.6">
          {{ parts.heading("axe", "Monsters", "most fall after %s to %s damage" % (rule("damage.usual_toughness.min"), rule("damage.usual_toughness.max"))) }}
          {{ tracker((("Monster", 10), ("Die", 3), ("Toughness", 4), ("Damage taken", 9))) }}
        </box>
        <box style="section" width="61" gap="0.6">
          {{ parts.heading("sack", "The Mob Carries", "up to %d%s" % (mob_carries, mark("carrying.per_mob_member"))) }}
          <text>{{ rule("carrying.per_mob_member") }} for each member. At a death, their load is lost on {{ value("carrying.lost_up_to") }}{{ mark("carrying.lost_up_to") }} or less on a d{{ rule("carrying.loss_die") }}.</text>
          <field grow="1" spacing="7" weight="0.4"/>
        </box>
      </row>

      <box style="section">
        {{ parts.heading("torch", "The Graveyard", "write who died, and of what") }}
        <box>{% for numbers in grave_rows[:sure_rows] %}{{ graves(numbers) }}{% endfor %}</box>
      </box>
      {% for numbers in grave_rows[sure_rows:most_rows] %}<box room="26">{{ graves(numbers) }}</box>{% endfor %}
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
