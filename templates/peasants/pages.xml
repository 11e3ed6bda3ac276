{# The peasants' whole pages. Include it after styles.xml for its styles, and import it for its macros. #}
{# Legal and tabloid are tall for their width, and so have room for larger type. #}
{% set height = paper.height / zoom.paper %}
{% set tall = 1 if printer.large_print or height < 320 else 1.08 if height < 340 else 1.16 %}
<style name="airy-page" pad="10 13 8 13" gap="3" size="{{ 10.5 * tall }}" leading="1.2"/>
<style name="cover-page" pad="12 16 8 16" gap="5" size="{{ 10.5 * tall }}" leading="1.18"/>
<style name="cover-title" font="display" size="50" leading="1" ink="{{ spot }}"/>
<style name="cover-line" italic="yes" size="15"/>
<style name="banner" font="display" size="36" leading="1" ink="{{ spot }}"/>
<style name="subtitle" italic="yes" size="12"/>
<style name="lead" size="{{ 13 * tall }}" leading="1.22"/>
<style name="topic" font="display" size="17" leading="1" ink="{{ spot }}"/>
<style name="step" size="{{ 11 * tall }}"/>
<style name="step-number" bold="yes" size="11" leading="1" align="center" justify="center" fill="{{ spot }}" ink="white"/>
<style name="caption" size="{{ 10 * tall }}" leading="1.16"/>
<style name="note" size="9" leading="1.18"/>
<style name="odds" size="{{ 9.5 * tall }}"/>
<style name="figure" bold="yes" size="12" leading="1" align="center"/>
<style name="rolled" bold="yes" size="16" leading="1" align="center" justify="center" ink="{{ spot }}"/>
<style name="big-figure" bold="yes" size="22" leading="1" align="center" ink="{{ spot }}"/>

{% macro masthead(name, subtitle) %}
<box gap="0.5">
  <row gap="4" place="end">
    <box grow="1" gap="0.6" pad="0 0 1 0">
      <text style="banner">{{ name }}</text>
      <text style="subtitle" height="6" justify="center">{{ subtitle }}</text>
    </box>
    <icon name="village" height="20"/>
  </row>
  <rule weight="2" ink="{{ spot }}"/>
  <rule weight="0.4" ink="{{ spot }}"/>
</box>
{% endmacro %}

{% macro heading(icon, words, aside="") %}
<row gap="1.8" place="center" border="0.5" sides="bottom" pad="0 0 0.6 0">
  <icon name="{{ icon }}" height="5.6" ink="{{ second_spot }}"/>
  <text style="topic">{{ words }}</text>
  <text grow="1" align="right" italic="yes">{{ aside }}</text>
</row>
{% endmacro %}

{% macro topic(icon, words, aside="", grow=0) %}
<box style="section" grow="{{ grow }}">{{ heading(icon, words, aside) }}{{ caller() }}</box>
{% endmacro %}

{% macro step(number) %}
<row gap="2.2" place="start" pad="0.5 0 0 0">
  <text style="step-number" width="5.6" height="5.6" radius="2.8">{{ number }}</text>
  <text style="step" grow="1" pad="0.4 0 0 0">{{ caller() }}</text>
</row>
{% endmacro %}

{% set house_note = "† house rule" if house_ruled else "" %}

{# "6", "5 or 6" or "18 to 20": never "or more" than a die can show. #}
{% set wrecking_faces -%}
{% set first, last = value("armor.wrecked_on"), value("armor.die") -%}
{{ first }}{% if last > first %} {{ "or" if last == first + 1 else "to" }} {{ last }}{% endif %}{{ mark("armor.wrecked_on", "armor.die") }}
{%- endset %}

{# The rules in words, for the quick-start. Each topic stands alone, at any width. #}
{% set reward = plain_rule("luck.reward") %}

{% macro premise() %}
<text style="lead">
  You are villagers facing a monster that you can hardly hurt. One person, <b>the Elder</b>, tells the story,
  and the rest play peasants with three scores: <b>Handy</b>, <b>Tricky</b> and <b>Luck</b>.
</text>
{% endmacro %}

{% macro turn() %}
{% call topic("hand", "On Your Turn") %}
{% call step(1) %}<b>Say what you do.</b> In a fight, peasants act before monsters, but running is usually better.{% endcall %}
{% call step(2) %}<b>Pick a score.</b> Handy is for an ordinary risky action. Choose Tricky for a plan, or any action that you describe well; that roll is <b>a Trick</b>.{% endcall %}
{% call step(3) %}<b>Roll a d{{ plain_rule("rolls.die") }}</b>, the die with {{ plain_rule("rolls.die") }} sides. You pass if it shows <b>your score or less</b>.{% endcall %}
{% call step(4) %}<b>See what happens.</b> A Handy roll simply works or fails. A passed Trick is spectacular{% if value("luck.reward") %} and earns {{ reward }}&nbsp;Luck{% else %}{{ mark("luck.reward") }}{% endif %}; a failed one backfires, perhaps fatally.{% endcall %}
{% endcall %}
{% endmacro %}

{% macro danger() %}
{% call topic("skull", "When Danger Strikes") %}
{% call step(1) %}<b>The Elder picks a die and rolls.</b> Over your Luck is a hit, and <b>one hit kills</b>. Hazards, like falls, kill only if they do damage.{% endcall %}
{% call step(2) %}<b>If you wear armor</b>, roll a d{{ plain_rule("armor.die") }}. Your armor number or less saves you. Rolling {{ wrecking_faces }} fails and wrecks a piece of it.{% endcall %}
{% call step(3) %}<b>Still hit? Take a last chance.</b> If you have at least {{ plain_rule("luck.last_chance_minimum") }}&nbsp;Luck, spend it all and roll Handy or Tricky. Passing saves you.{% endcall %}
{% call step(4) %}<b>Otherwise you die.</b> Take a new peasant from <b>the mob</b>, your crowd of spare villagers, while any remain.{% endcall %}
{% endcall %}
{% endmacro %}

{# In large print, the words stand beside a smaller picture. #}
{% macro frame(picture, rolled, note="") %}
{% set tag, width, height = ("row", 27, 19) if printer.large_print else ("box", 41.5, 29) %}
<{{ tag }} gap="{{ 2 if printer.large_print else 1.2 }}" {% if printer.large_print %}place="start"{% endif %}>
  <box border="1.1" pad="0.6" place="center">
    <stack width="{{ width }}" height="{{ height }}">
      <icon name="{{ picture }}" width="{{ width }}" height="{{ height }}"/>
      {% if rolled %}<text style="rolled" x="0.5" y="0.5" width="7.6" height="7.6" border="1.2" radius="1.6" fill="white">{{ rolled }}</text>{% endif %}
      {% if note %}<text x="8.5" y="0.5" width="3" style="note">{{ note }}</text>{% endif %}
    </stack>
  </box>
  <text style="caption" {% if printer.large_print %}grow="1"{% endif %}>{{ caller() }}</text>
</{{ tag }}>
{% endmacro %}

{% macro strip(columns=4) %}
{% set agnes = example %}
{% set is_hit = agnes.fate != "missed" %}
{% set scores = "Agnes has Handy %d, Tricky %d, Luck %d%s and armor %d%s." % (
  agnes.handy, agnes.tricky, agnes.lucky_at_start, mark("luck.cap", "luck.floor"), agnes.av, mark("armor.body", "armor.helmet")) %}
{% call topic("goose", "For Example", scores) %}
<grid columns="{{ columns }}" gutter="3" gap="2" pad="0.8 0 0 0">
  {% call frame("agnes-leaps", agnes.trick_roll) %}
  Her Trick is to leap, pitchfork first.
  {% if agnes.trick_passed %}She rolls {{ agnes.trick_roll }} and passes: <b>{{ agnes.damage }}{{ mark("damage.weapons." ~ agnes.weapon, "damage.trick_bonus") }}&nbsp;damage</b>, and her Luck is now&nbsp;{{ agnes.lucky_after_trick }}{{ mark("luck.reward") }}.
  {% else %}She rolls {{ agnes.trick_roll }} and fails.{% endif %}
  {% endcall %}
  {% call frame("agnes-ducks", agnes.monster_roll, mark("rolls.elder_dice")) %}
  The troll swings. The Elder’s d{{ agnes.monster_die }}{{ mark("rolls.elder_dice") }} shows {{ agnes.monster_roll }}{{ mark("rolls.elder_dice") }}, {% if is_hit %}over her Luck: <b>a hit</b>.{% else %}not over her Luck: <b>a miss</b>.{% endif %}
  {% endcall %}
  {% if is_hit and agnes.av %}
  {% call frame("agnes-struck", agnes.armor_roll) %}
  Her armor roll is {{ agnes.armor_roll }}, {{ "which saves her" if agnes.fate == "saved by armor" else "too high to save her" }}.{{ " One piece is wrecked." if agnes.armor_wrecked }}
  {% endcall %}
  {% endif %}
  {% call frame("gravestone" if agnes.fate == "dead" else "agnes-flees", agnes.last_chance and agnes.last_chance_roll) %}
  {% if agnes.last_chance %}She spends all her Luck and rolls {{ agnes.last_chance_roll }} for Handy.
  {% elif agnes.fate == "dead" %}She has too little Luck for a last chance.{% endif %}
  {% if agnes.fate == "dead" %}<b>Agnes dies.</b>{% else %}<b>Agnes lives</b>, with Luck&nbsp;{{ agnes.lucky_at_end }}{{ mark("luck.floor") }}.{% endif %}
  {% endcall %}
</grid>
{% endcall %}
{% endmacro %}

{% macro narrow_strip() %}{{ strip(2) }}{% endmacro %}

{% macro attacking() %}
{% call topic("pitchfork", "Attacking") %}
<text>
  Pass a Handy or Tricky roll. A deadly weapon deals <b>{{ plain_rule("damage.weapons.small") }}</b>&nbsp;damage if small, or <b>{{ plain_rule("damage.weapons.big") }}</b> if big.
  Anything else does <b>{{ plain_rule("damage.weapons.plain") }}</b>. A Trick adds <b>{{ plain_rule("damage.trick_bonus") }}</b>.
</text>
{% endcall %}
{% endmacro %}

{% macro luck() %}
{% call topic("clover", "Luck") %}
<text><b>Gain {{ reward }}</b> for a killing blow, clever escape, valuable treasure or great social scene, or for finding an amazing place first. You can hold up to {{ plain_rule("luck.cap") }}.</text>
<text><b>Spend {{ plain_rule("luck.extra_action_cost") }}</b> for an extra action, never twice in a row. <b>Spend it all</b> to reroll a bad failure.</text>
{% endcall %}
{% endmacro %}

{% macro advantage() %}
{% set most = value("rolls.extra_dice") %}
{% call topic("d8", "Advantage") %}
{% if most %}
<text>Explain how your background, gear or surroundings help, then roll an extra die{% if most > 1 %} for each, up to {{ most }},{% endif %}{{ mark("rolls.extra_dice") }} and keep the <b>{{ "lower" if most == 1 else "lowest" }}</b>. This works on the Elder’s rolls against you too.</text>
<text>If something hinders you, that is <b>disadvantage</b>: keep the {{ "higher" if most == 1 else "highest" }}; passing {{ "or surviving the Elder’s roll" ~ mark("luck.surviving_earns") if value("luck.surviving_earns") else "your own roll" }} then earns {{ reward }}&nbsp;Luck. The two cancel out.</text>
{% else %}
<text>Advantage and disadvantage add no dice{{ mark("rolls.extra_dice") }}.</text>
{% endif %}
{% endcall %}
{% endmacro %}

{% macro leader() %}
{% call topic("crown", "The Leader") %}
<text>Vote for a Leader, who directs the mob. See their card.</text>
{% endcall %}
{% endmacro %}

{% macro sources() %}
<text style="note" italic="yes">The game’s text calls Luck “Lucky.” Where it leaves gaps, this sheet fills them with our own rulings.</text>
{% endmacro %}
