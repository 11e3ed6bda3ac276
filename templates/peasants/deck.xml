{% import "shared/footers.xml" as footers with context %}
{% import "peasants/card-parts.xml" as parts with context %}

{# once(macro, ...) is macro(...), but worked out a single time however many cards share it. #}

{% macro stat(label, icon, number) %}
<box grow="1" border="0.5" pad="0.7 0.3 0.1 0.3" justify="center">
  <row gap="0.7" place="center" justify="center"><icon name="{{ icon }}" height="3.2"/><text style="label" tracking="0">{{ label }}</text></row>
  <text style="number" size="{{ 25 if luck_track | length <= 13 else 20 }}" grow="1" justify="center">{{ number }}</text>
</box>
{% endmacro %}

{% macro luck(start) %}
<box gap="0.7">
  <row gap="1.2" italic="yes" align="center">
    <text grow="2">Roll this or less on a d{{ rule("rolls.die") }}.</text>
    <text grow="1" bold="yes">Luck now{{ mark("luck.cap", "luck.floor") }}:</text>
  </row>
  {{ parts.luck_boxes(start) }}
</box>
{% endmacro %}

{% macro lower_half() %}
<box gap="0.6">
  <row gap="1" place="baseline"><text italic="yes">{{ parts.other_hand }}</text><field grow="1" weight="0.4"/></row>
  {{ parts.armor_ticks() }}
  <text pad="0.4 0 0 0">{{ parts.when_hit() }}</text>
</box>
{% endmacro %}

{% macro epitaph() %}
<box grow="1" gap="0.8" justify="spread">
  <stack height="39">
    <icon name="gravestone" width="55.9" height="39"/>
    <box x="8.5" y="10" width="39">
      <text style="heading" size="12" align="center">Here lies</text>
      <field weight="0.4"/>
      <text style="heading" size="12" align="center" pad="0.8 0 0 0">killed by</text>
      <field weight="0.4"/>
    </box>
  </stack>
  <text><b>Handy, Tricky:</b> d{{ rule("rolls.die") }}, your stat or less. A Trick earns {{ rule("luck.reward") }} Luck, or backfires.</text>
  <text><b>Lucky:</b> the Elder rolls. Over is bad.</text>
  <text><b>Advantage:</b> add a die, keep the lower. <b>Disadvantage:</b> keep the higher.</text>
  <text><b>Spend {{ rule("luck.extra_action_cost") }} Luck</b> to act again, or <b>all</b> of it to reroll or to escape a disaster.</text>
  <text><b>Damage:</b> +{{ rule("damage.trick_bonus") }} for a Trick, +{{ rule("damage.leader_bonus") }} as Leader.</text>
</box>
{% endmacro %}

{% macro back(number) %}
<back style="card">
  <box style="frame" border="0.6">
    {{ once(epitaph) }}
    <text align="center" leading="1" pad="0.6 0 0 0" bold="yes" size="10">{{ number }}</text>
    {{ once(footers.card_footer, "seed " ~ seed) }}
  </box>
</back>
{% endmacro %}

{% macro stats(handy, tricky, lucky) %}
<row grow="1" gap="1.2">{{ once(stat, "Handy", "hand", handy) }}{{ once(stat, "Tricky", "fox", tricky) }}{{ once(stat, "Lucky", "clover", lucky) }}</row>
{{ once(luck, lucky) }}
{% endmacro %}

{% macro gear_line(gear) %}
<row height="6.4" gap="1" place="center" border="0.4" sides="bottom">
  <icon name="{{ {'plain': 'turnip', 'small': 'dagger', 'big': 'pitchfork'}[gear.kind] }}" height="4.4"/>
  <text grow="1" size="9" bold="yes" leading="1">{{ gear.name }}</text>
  <text><span style="number">{{ damage[gear.kind].plain }}</span>{{ mark("damage.weapons." ~ gear.kind) }} damage</text>
</row>
{% endmacro %}

{% set table_label = "Table %d · " % table_number if table_number | default(none) else "" %}
{% set two_sided = printer.duplex != "none" and not card_back %}

{% macro peasant_card(peasant) %}
{% set number = "Card " ~ peasant.card %}
<card style="card" name="{{ number | lower }}" kind="peasant">
  <box style="frame">
    <text style="name" height="8.4">{{ peasant.name }}</text>
    <box height="10.6" size="8.5" align="center" justify="center" leading="1.12">
      <text bold="yes">{{ peasant.occupation }}</text>
      <text>{{ peasant.look }}</text>
      <text italic="yes">{{ peasant.trait }}</text>
    </box>
    {{ once(stats, peasant.handy, peasant.tricky, peasant.lucky) }}
    {{ once(gear_line, peasant.gear) }}
    {{ once(lower_half) }}
    {{ footers.card_footer(table_label ~ number ~ " · seed " ~ seed ~ " · * our ruling") }}
  </box>
  {{ back(table_label ~ number) if two_sided }}
</card>
{% endmacro %}

<document title="{{ game.title }}: pre-generated peasants">
  {% include "peasants/styles.xml" %}
  <cut stock="poker">
    {{ footers.margins("the tables, and how stats are rolled%s, are ours" % mark("stats.die", "stats.min"), cards=true) }}
    {% for peasant in peasants %}{{ peasant_card(peasant) }}{% endfor %}
    {% for _ in range(blanks) %}
    <card style="card" name="blank {{ loop.index }}" kind="blank">
      <box style="frame">
        <row gap="1" place="baseline" height="8.4"><text style="heading" size="12">Name</text><field grow="1" weight="0.4"/></row>
        <box height="10.6"><field weight="0.4"/><text italic="yes" align="center" pad="0.3 0 0 0">look, trait and occupation</text></box>
        {{ stats("", "", "") }}
        <row gap="1" place="baseline"><text italic="yes">Gear</text><field grow="1" weight="0.4"/><text italic="yes">damage</text><field width="6" weight="0.4"/></row>
        {{ once(lower_half) }}
        {{ footers.card_footer("Blank %d · * our ruling" % loop.index) }}
      </box>
      {{ back("Blank %d" % loop.index) if two_sided }}
    </card>
    {% endfor %}
  </cut>
</document>
