{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% from "shared/blanks.xml" import blank %}

{% macro follows(who, key, label, formula, rate=none) %}
<row gap="1.6" place="center">
  <box width="10" height="9.2" border="0.6">
    {{ blank(key, label, who[key] ~ (mark(rate) if rate else "") if who else none, size=14, line=false, height=9.2, align="center") }}
  </box>
  <text grow="1" leading="1.05" size="9"><b>{{ label }}</b><br/>{{ formula }}</text>
</row>
{% endmacro %}

{% macro stat(who, key, label, icon) %}
<box gap="1.2">
  {{ parts.sign(icon, label) }}
  <row gap="2.2" place="start">
    <box width="19.6" height="19.6" border="1.4" radius="10">{{ blank(key, label, who.get(key), size=30, line=false, height=19.6, align="center") }}</box>
    <box grow="1" gap="1.2">{{ caller() }}</box>
  </row>
</box>
{% endmacro %}

{% macro sheet(who, filler=false) %}
<card style="half" name="{{ 'the sheet of ' ~ who.name if who else 'a blank sheet' }}" kind="{{ 'sheet' if who else 'blank' }}" filler="{{ filler }}" gap="3">
  <row gap="3.5" place="end">
    {% if who.get("picture") %}<image src="{{ who.picture }}" width="22" height="22" alt="{{ who.name }}"/>{% else %}<icon name="pigeon" height="15"/>{% endif %}
    <row grow="1" gap="2" place="end"><text style="headline" size="18">Name</text>{{ blank("name", "Name", who.get("name"), size=18, height=10) }}</row>
    <box width="20" border="0.8" pad="0.6 0 0 0">
      <text bold="yes" align="center" size="9">Initiative</text>
      <text align="center" size="9" leading="1">d{{ rule("turn.initiative_die") }}</text>
      {{ blank("initiative", "Initiative roll", size=14, line=false, align="center") }}
    </box>
    <box width="40" border="0.8" pad="0.6 1.5 0 1.5">
      <row gap="1" place="center"><icon name="heart" height="3.6"/><text bold="yes" size="9">Health</text>{% if who.get("health_is_ours") %}<text grow="1" size="9" italic="yes" align="right">our suggestion</text>{% endif %}</row>
      <row gap="1" height="10.2">{% if who %}<text style="number" size="20" justify="center">{{ who.health }}</text>{% endif %}{{ blank("health", "Health", size=14, line=false, height=10) }}</row>
    </box>
  </row>

  <row gap="4">
    <box grow="9">
      {% call stat(who, "grit", "GRIT", "bolt") %}{{ follows(who, "multiplier", "Multiplier", "on all damage") }}{% endcall %}
    </box>
    <box grow="10">
      {% call stat(who, "hustle", "HUSTLE", "foot") %}
      {{ follows(who, "opening_hand", "Opening hand", parts.times("HUSTLE", "turn.hand_per_hustle"), "turn.hand_per_hustle") }}
      {{ follows(who, "move", "Squares to move", parts.times("HUSTLE", "turn.move_per_hustle"), "turn.move_per_hustle") }}
      {% endcall %}
    </box>
    <box grow="11">
      {% call stat(who, "street_smarts", "STREET SMARTS", "bulb") %}
      {{ follows(who, "play", "Tiles to play, at most", parts.times("STREET SMARTS", "turn.play_per_street_smarts"), "turn.play_per_street_smarts") }}
      {{ follows(who, "draw", "Tiles to draw", parts.times("STREET SMARTS", "turn.draw_per_street_smarts"), "turn.draw_per_street_smarts") }}
      {% endcall %}
    </box>
  </row>

  <row gap="5" grow="1">
    <box grow="1" gap="0.8">
      {{ parts.sign("pencil", "Damage", "round down at the end*") }}
      <row gap="1.8" grow="1" size="9" leading="1.05">
        {% for key, label, factor, share in (
          ("tiles", "Tiles", "played", 15), ("sum", "Sum", "of values", 9),
          ("miss", "Miss", "×" ~ rule("multipliers.miss"), 7), ("word", "Word", "×" ~ rule("multipliers.word"), 7),
          ("diagonal", "Diagonal", "×" ~ rule("multipliers.diagonal"), 10), ("tool", "Tool", "×" ~ rule("multipliers.tool"), 7),
          ("grit", "GRIT", "always", 8), ("total", "Damage", "=", 10),
        ) %}
        <box grow="{{ share }}">
          <text align="center"><b>{{ label }}</b><br/>{{ factor }}</text>
          <field grow="1" spacing="7" weight="0.4" size="12" align="center" name="worksheet-{{ key }}" tip="Damage worksheet: {{ label }}"/>
        </box>
        {% endfor %}
      </row>
      {% if mark("multipliers.straight") %}<text size="9">A line across or down is ×{{ rule("multipliers.straight") }}.</text>{% endif %}
    </box>
    {% if not who %}
    <box width="63" gap="1.2" size="9">
      {{ parts.sign("feather", "New bird", "our suggestion") }}
      <text>
        Share <b>{{ suggested.stat_points }} points</b> among the stats, at least {{ rule("stats.min") }} each{% if mark("stats.max") %} and at most {{ rule("stats.max") }}{% endif %}.
        Health is {{ suggested.base_health }} + {{ suggested.health_per_grit }}&nbsp;×&nbsp;GRIT.{% if ready_made %} Or just be:{% endif %}
      </text>
      {% if ready_made %}
      <table columns="* auto auto auto auto" gutter="1.8" lines="0.25" gap="0.15" align="center" grow="1" place="center">
        <row italic="yes"><space/><text>Grit</text><text>Hustle</text><text>Smarts</text><text>Health</text></row>
        {% for each in ready_made %}
        <row grow="1"><text bold="yes" align="left">{{ each.name }}</text><text>{{ each.grit }}</text><text>{{ each.hustle }}</text><text>{{ each.street_smarts }}</text><text>{{ each.health }}</text></row>
        {% endfor %}
      </table>
      {% endif %}
    </box>
    {% endif %}
  </row>

  <row gap="2" place="end"><text style="headline">One-liner</text>{{ blank("one-liner", "What you say as you draw", who.get("one_liner"), size=12) }}</row>
  {{ footers.page_footer() }}
</card>
{% endmacro %}

{% macro blank_sheet(filler) %}{{ sheet({}, filler) }}{% endmacro %}

<document title="{{ game.title }}: character sheets">
  {% include "pigeons/styles.xml" %}
  <cut stock="half">
    {{ footers.half_margins() }}
    {% for who in characters %}{{ sheet(who) }}{% endfor %}
    {% for _ in range(blanks) %}{{ once(blank_sheet, false) }}{% endfor %}
    {% for who in ready_sheets %}{{ sheet(who) }}{% endfor %}
    {% if fill_page %}{{ once(blank_sheet, true) }}{% endif %}
  </cut>
</document>
