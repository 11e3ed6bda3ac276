{# What a player picks up. Include it after styles.xml for its styles, and import it for its macros. #}
<style name="inset" pad="3.5"/>
<style name="card-frame" grow="1" border="1.1" radius="1.6" pad="0.9 1.3 0.8 1.3" gap="0.7" justify="spread"/>
<style name="card-heading" font="display" size="12.5" leading="1" ink="{{ spot }}"/>
<style name="card-title" font="display" size="16" leading="1" ink="{{ spot }}"/>
<style name="card-number" bold="yes" size="11" leading="1" align="center"/>
<style name="stat-name" bold="yes" size="11" leading="1" ink="{{ spot }}"/>
<style name="stat-number" bold="yes" size="29" leading="0.9" align="center" justify="center"/>
<style name="descriptors" size="8.5" leading="1.12" align="center" justify="center"/>
<style name="held" size="9" bold="yes" leading="1"/>
<style name="aside" italic="yes"/>
<style name="card-note" size="6" fine="yes" align="center" leading="1.1"/>
<style name="term" bold="yes" ink="{{ spot }}"/>
<style name="luck-term" bold="yes" ink="{{ second_spot }}"/>
<style name="step" bold="yes" size="13" leading="1" ink="{{ spot }}"/>

{% macro track_rows(most_across) %}{{ (luck_track | length / most_across) | round(0, "ceil") | int }}{% endmacro %}

{# Luck from its floor to its cap, with a heavy ring at `start`. With a `name`, each step is a form field. #}
{% macro luck_steps(start, tall, most_across=13, name="") %}
{% set rows = track_rows(most_across) | int %}
{% set across = (luck_track | length / rows) | round(0, "ceil") | int %}
<grid columns="{{ across }}" gutter="0.45" gap="0.45">
  {% for point in luck_track %}
  {% set step %}
  <text height="{{ tall }}" align="center" justify="center" leading="1" radius="{{ tall / 3 }}"
    {% if point == start %}{% if rows == 1 %}style="card-number"{% endif %} border="1.7" bold="yes" ink="{{ second_spot }}"{% else %}border="0.4"{% endif %}>{{ point }}</text>
  {% endset %}
  {% if name %}
  <stack>
    {{ step }}
    <row height="{{ tall }}" justify="center" place="center"><tick height="{{ [tall, 78 / across] | min }}" weight="0" name="{{ name }}-{{ point }}" tip="Luck is {{ point }}"/></row>
  </stack>
  {% else %}{{ step }}{% endif %}
  {% endfor %}
</grid>
{% endmacro %}

{% set die = "d" ~ plain_rule("rolls.die") %}
{% set armor_die = "d" ~ plain_rule("armor.die") %}
{% set wrecking_roll = plain_rule("armor.wrecked_on") ~ (" or more" if value("armor.wrecked_on") < value("armor.die") else "") %}
{% set least_luck = "at least " ~ plain_rule("luck.last_chance_minimum") %}
{% set extra_dice = ("an extra die" if value("rolls.extra_dice") == 1 else "up to %d extra dice" % value("rolls.extra_dice")) ~ mark("rolls.extra_dice") %}
{% set house_rule_note = "† house rule" if house_ruled else "" %}

{% macro stat_method() %}
Roll a d{{ plain_rule("stats.die") }} each for Handy, Tricky and Luck, in that order.
{% if value("stats.min") > 1 %}Count a lower roll as {{ plain_rule("stats.min") }}.{% endif %}
Add {{ plain_rule("stats.player_lucky_bonus") }} to Luck{% if mark("luck.floor", "luck.cap") %}, and keep it between {{ plain_rule("luck.floor") }} and {{ plain_rule("luck.cap") }}{% endif %}.
{% endmacro %}
