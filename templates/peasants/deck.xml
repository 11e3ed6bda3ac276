{% import "shared/footers.xml" as footers with context %}
{% import "peasants/cards.xml" as blocks with context %}
{% from "peasants/parts.xml" import portrait with context %}

{# once(macro, ...) is macro(...), but worked out a single time however many cards share it. #}

{% set track_rows = blocks.track_rows(13) | int %}
{% set step_height = 5.8 if track_rows == 1 else 3.6 %}
{# The portrait gives up the room that a long track or long descriptors need. #}
{% set portrait_height = 27 - (track_rows * (step_height + 0.45) - 6.25) %}
{% set wordy, second_lines = 32, 5.5 %}

{# A short line has no room for the icon above the name. #}
{% macro stat(label, icon, number, tall, ink) %}
{% set tag = "box" if tall >= 8.5 else "row" %}
<row grow="1" gap="0.5" place="center" {% if label != "Luck" %}border="0.4" sides="bottom"{% endif %}>
  <{{ tag }} grow="1" gap="{{ 0.1 if tag == 'box' else 0.8 }}" place="{{ 'start' if tag == 'box' else 'center' }}">
    <icon name="{{ icon }}" height="3.8" ink="{{ ink }}"/>
    <text style="stat-name" ink="{{ ink }}">{{ label }}{{ mark("stats") if number != "" }}</text>
  </{{ tag }}>
  {% if number == "" %}<space width="9" height="{{ tall - 1.4 }}" border="0.4" radius="1"/>
  {% else %}<text style="stat-number" size="{{ (tall * 2.9) | round }}">{{ number }}</text>{% endif %}
</row>
{% endmacro %}

{% macro stats(handy, tricky, lucky, height) %}
<box grow="1">
  {{ once(stat, "Handy", "hand", handy, height / 3, spot) }}
  {{ once(stat, "Tricky", "fox", tricky, height / 3, spot) }}
  {{ once(stat, "Luck", "clover", lucky, height / 3, second_spot) }}
</box>
{% endmacro %}

{% macro gear_line(gear) %}
<row height="6.6" gap="1.2" place="center" border="0.4" sides="top bottom">
  {% if gear_icon(gear.name) %}<icon name="{{ gear_icon(gear.name) }}" width="5.4" height="5.4"/>{% endif %}
  <text style="held" grow="1">{{ gear.name }}</text>
  <text><span style="number">{{ damage[gear.kind].plain }}</span>{{ mark("damage.weapons." ~ gear.kind) }} damage</text>
</row>
{% endmacro %}

{% macro other_hand() %}
<row gap="1" place="baseline">
  <text style="aside">{{ {1: "Notes", 2: "Other hand"}.get(value("carrying.hands"), "Other hands") }}{{ mark("carrying.hands") }}</text>
  <field grow="1" weight="0.4"/>
  <text style="aside">Armor</text>
  <field width="6" weight="0.4"/>
</row>
{% endmacro %}

{% macro luck(start) %}
<box gap="0.4">
  {{ blocks.luck_steps(start, step_height) }}
  <text style="aside" align="center" leading="1">Mark your Luck here as it changes.{{ mark("luck.cap", "luck.floor") }}</text>
</box>
{% endmacro %}

{% macro epitaph() %}
<box grow="1" gap="1" justify="spread">
  <row justify="center" pad="1.5 0 0 0">
    <stack width="47" height="36">
      <icon name="gravestone" width="47" height="36"/>
      <box x="7.5" y="11.5" width="32">
        <text style="card-title" align="center">Here lies</text>
        <field weight="0.4"/>
        <field weight="0.4"/>
      </box>
    </stack>
  </row>
  <box>
    {% for words in ("Killed by", "Last words") %}
    <row gap="1" place="baseline"><text style="aside">{{ words }}</text><field grow="1" weight="0.4"/></row>
    {% endfor %}
    {% if not logo %}<field weight="0.4"/>{% endif %}
  </box>
  <text style="aside" align="center">If anyone is left in the mob, take a new peasant and carry on.</text>
</box>
{% endmacro %}

{% macro back(number) %}
<back style="card inset">
  <box style="card-frame">
    {{ once(epitaph) }}
    <text style="card-number" pad="0.6 0 0 0">{{ number }}</text>
    {{ once(footers.card_footer, "seed " ~ seed) }}
  </box>
</back>
{% endmacro %}

{% set table_label = "Table %d · " % table_number if table_number | default(none) else "" %}
{% set two_sided = printer.duplex != "none" and not card_back %}

{% macro peasant_card(peasant) %}
{% set number = "Card " ~ peasant.card %}
{% set extra = second_lines if peasant.occupation[wordy:] or peasant.look[wordy:] or peasant.trait[wordy:] else 0 %}
{% set tall = portrait_height - extra %}
<card style="card inset" name="{{ number | lower }}" kind="peasant">
  <box style="card-frame">
    <text style="name" height="7.6">{{ peasant.name }}</text>
    <row gap="2" height="{{ tall }}">{{ portrait(face(peasant), tall) }}{{ stats(peasant.handy, peasant.tricky, peasant.lucky, tall) }}</row>
    {{ once(luck, peasant.lucky) }}
    <box>
      <box style="descriptors" size="9" leading="1.15" gap="0.3" height="{{ 15 + extra }}" border="0.4" sides="top">
        <text bold="yes">{{ peasant.occupation }}</text>
        <text>{{ peasant.look }}</text>
        <text italic="yes">{{ peasant.trait }}</text>
      </box>
      {{ once(gear_line, peasant.gear) }}{{ once(other_hand) }}
    </box>
    {{ footers.card_footer(table_label ~ number ~ " · seed " ~ seed) }}
  </box>
  {{ back(table_label ~ number) if two_sided }}
</card>
{% endmacro %}

{% macro blank_card(number) %}
<card style="card inset" name="{{ number | lower }}" kind="blank">
  <box style="card-frame">
    <row gap="1" place="baseline"><text style="card-heading">Name</text><field grow="1" weight="0.4"/></row>
    <row gap="2" height="{{ portrait_height }}"><space width="{{ portrait_height * 5 / 6 }}" border="0.7" radius="1"/>{{ once(stats, "", "", "", portrait_height) }}</row>
    {{ once(luck, "") }}
    <box><field weight="0.4"/><text style="aside" align="center" pad="0.3 0 0 0">occupation, look and trait</text></box>
    <box>
      <row gap="1" place="baseline"><text style="aside">Gear</text><field grow="1" weight="0.4"/><text style="aside">Damage</text><field width="6" weight="0.4"/></row>
      {{ once(other_hand) }}
    </box>
    {{ footers.card_footer(number) }}
  </box>
  {{ back(number) if two_sided }}
</card>
{% endmacro %}

<document reader="players" title="{{ game.title }}: pre-generated peasants">
  {% include "peasants/styles.xml" %}
  {% include "peasants/cards.xml" %}
  <cut stock="poker">
    {{ footers.margins("the tables, and how stats are rolled%s, are ours" % mark("stats.die", "stats.min"), cards=true) }}
    {% for peasant in peasants %}{{ peasant_card(peasant) }}{% endfor %}
    {% for _ in range(blanks) %}{{ blank_card("Blank %d" % loop.index) }}{% endfor %}
  </cut>
</document>
