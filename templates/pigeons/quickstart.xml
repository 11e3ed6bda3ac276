{% extends "shared/quickstart-frame.xml" %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/large.xml" as large with context %}

{% macro step(number) %}
<row gap="2.2" place="start">{{ parts.bullet(number, 5.4) }}<text grow="1" pad="0.4 0 0 0">{{ caller() }}</text></row>
{% endmacro %}

{% macro factor(figure) %}
<row grow="1"><text style="figure" align="left"><span style="operator">×</span>{{ figure }}</text><text>{{ caller() }}</text></row>
{% endmacro %}

{% macro letters(play) %}{{ play.line | map(attribute="letter") | join }}{% endmacro %}

{% macro your_turn() %}
<box style="section" justify="spread">
  {{ parts.sign("foot", "Your turn") }}
  <text>Your pigeon’s sheet gives three scores: <b>GRIT</b> (strength), <b>HUSTLE</b> (speed) and <b>STREET&nbsp;SMARTS</b> (cunning).</text>
  {% call step(1) %}<b>Move</b> up to <b>{{ say.times("HUSTLE", "turn.move_per_hustle") }}</b> squares, before or after attacking, or both. A diagonal step costs&nbsp;{{ plain_rule("turn.diagonal_step") }}. Nobody moves through a wall or an enemy, or stops on a friend.{% endcall %}
  {% call step(2) %}<b>Attack</b> one enemy {{ say.attacks }}, if you like. Lay up to <b>{{ say.times("STREET SMARTS", "turn.play_per_street_smarts") }}</b> tiles from your hand in a line (diagonals too), one to a square, starting next to you. The line may cross anyone, but not walls. Count the damage, then discard those tiles.{% endcall %}
  {% call step(3) %}<b>Draw</b> as many tiles from the bag as your <b>{{ say.times("STREET SMARTS", "turn.draw_per_street_smarts") }}</b>, even if you did not attack.{% endcall %}
</box>
{% endmacro %}

{% macro damage() %}
<box style="section">
  {{ parts.sign("bolt", "Damage") }}
  <text>Add up the small numbers on the tiles that you laid. Then multiply by every row that applies.</text>
  <table columns="auto *" gutter="2.5" lines="0.3" gap="0.5" place="center" grow="1">
    {% call factor(plain_rule("multipliers.miss")) %}<b>You miss:</b> your last tile is neither on nor next to an enemy. {{ say.corners }}.{% endcall %}
    {% call factor(plain_rule("multipliers.word")) %}<b>The whole line is a word,</b> {{ say.reading }}.{% endcall %}
    {% call factor(plain_rule("multipliers.diagonal")) %}<b>The line is diagonal.</b>{% if mark("multipliers.straight") %} Any other is ×{{ plain_rule("multipliers.straight") }}.{% endif %}{% endcall %}
    {% call factor(plain_rule("multipliers.tool")) %}<b>A tile covers a tool</b> (a wrench), using it up. {{ say.stacking }}.{% endcall %}
    <row grow="1"><text style="subhead" ink="{{ spot }}" pad="0.8 0"><span style="operator">×</span>GRIT</text><text><b>Always.</b> Round down at the end.</text></row>
  </table>
</box>
{% endmacro %}

{% macro example(play) %}
<box gap="1.6" justify="spread" grow="1">
  <text>You have {{ play.grit }}{{ mark("stats") }} in every score.</text>
  {% call step(1) %}You <b>move</b> {{ play.path | length }} {{ plural(play.path | length, "square") }} to face the cat.{% endcall %}
  {% call step(2) %}You <b>lay {{ letters(play) }}</b>, which is {{ "a" if play.is_word else "not a" }} word. It covers a tool and ends next to the cat. The tiles’ numbers are {% for laid in play.line %}{{ laid.value }}{{ mark("tiles.letters.%s.value" % laid.letter) }}{{ "\u00a0+\u00a0" if not loop.last }}{% endfor %}.{% endcall %}
  <box pad="{{ 0 if printer.large_print else '0 6 0 7.6' }}">{{ parts.working(play) }}</box>
  {% call step(3) %}You <b>draw</b> {{ play.draw }}{{ mark("turn.draw_per_street_smarts", "stats") }} {{ plural(play.draw, "tile") }}.{% endcall %}
</box>
{% endmacro %}

{% macro mishap(play) %}
<box gap="1.4">
  {{ parts.diagram(play, play.enemies[0][0] + 1, 1, [10.5, (large.width - 18) / 2 / (play.enemies[0][0] + 1)] | min) }}
  <text>{{ caller() }} You deal <b>{{ play.damage }}{{ mark("tiles", "multipliers", "stats") if play.damage else mark("multipliers.miss", "multipliers.word") }} damage.</b></text>
</box>
{% endmacro %}

{% macro starting() %}
<box style="section">
  {{ parts.sign("d20", "Starting a fight") }}
  <text>Draw a hand of as many tiles as your <b>{{ say.times("HUSTLE", "turn.hand_per_hustle") }}</b>. Each player rolls a {{ plain_rule("turn.initiative_die") }}-sided die, and plays from highest to lowest. The GM decides when enemies act.</text>
</box>
{% endmacro %}

{% macro ending() %}
<box style="section">
  {{ parts.sign("heart", "Getting hurt") }}
  <text>Your damage wears down an enemy’s <b>toughness</b>. On their turn, enemies next to you attack your <b>health</b>. Anyone with none left is out.</text>
</box>
{% endmacro %}

{% macro words() %}
<box style="section">
  {{ parts.sign("bulb", "Is it a word?") }}
  <text>{{ say.own_list or "The game’s dictionary is Merriam-Webster." }} Names and abbreviations are not words. {{ say.blanks }}</text>
</box>
{% endmacro %}

{% macro mishaps(gutter) %}
<grid columns="2" gutter="{{ gutter }}" pad="2 0 0 0">
  {% if "word" in lesson %}{% call mishap(lesson.word) %}<b>Beware of words.</b> {{ letters(lesson.word) }} reaches the enemy, but it is in the dictionary.{% endcall %}{% endif %}
  {% call mishap(lesson.miss) %}<b>Mind the gap.</b> This line stops short, so it misses. Ending too far past the cat misses too.{% endcall %}
</grid>
{% endmacro %}

{% block styles %}
{% include "pigeons/styles.xml" %}
{% if printer.large_print %}
<style name="body" size="{{ 11 if large.height > 220 else 10 if large.height > 200 else 9 }}"/>
<style name="lead" size="{{ 12.5 if large.height > 200 else 10.5 }}" leading="1.2"/>
<style name="sign" bold="yes" size="12" leading="1"/>
<style name="figure" font="display" size="15" leading="1.15" align="center" ink="{{ spot }}"/>
<style name="big-figure" font="display" size="20" leading="1.15" align="center" ink="{{ spot }}"/>
{% else %}
<style name="body" size="{{ 12.5 if large.height > 340 else 11.8 if large.height > 310 else 11 if large.height > 290 else 10.5 }}" gap="2.4" justify="spread"/>
{% endif %}
{% endblock %}
{% block page_style %}{{ "large-page" if printer.large_print else "page" }} body{% endblock %}

{% block masthead %}
{{ (large if printer.large_print else parts).masthead(game.title, "Quick-start: how to win a street fight with bad spelling") }}
<text style="lead">
  You are a city pigeon fighting for the sidewalk, and one player, the game master (GM), runs your enemies.
  You attack by laying letter tiles on a grid, {% if value("multipliers.word") %}and <b>a real word does ×{{ plain_rule("multipliers.word") }} damage.</b>{% else %}but <b>only gibberish hurts: a real word does no damage.</b>{% endif %}
</text>
{% endblock %}

{% block rules %}
<box grow="1" justify="center">{{ your_turn() }}</box>
<box grow="1" justify="center">{{ damage() }}</box>
<box style="section" grow="1">
  {{ parts.sign("cat", "One turn against a cat") }}
  <row gap="3" place="center" grow="1">{{ parts.diagram(lesson.hit, 6, 3, (large.width - 18) / 12) }}{{ example(lesson.hit) }}</row>
  {{ mishaps(4) }}
</box>
{% for block in (starting, ending, words) %}<box grow="0.3" justify="center">{{ block() }}</box>{% endfor %}
{% endblock %}

{% block one_side %}
<grid columns="2" gutter="7">{{ your_turn() }}{{ damage() }}</grid>
<box style="section" gap="2.2">
  {{ parts.sign("cat", "One turn against a cat") }}
  <row gap="7">{{ parts.diagram(lesson.hit, 6, 3, (large.width - 29) / 12 if large.width < 220 else 15.5) }}{{ example(lesson.hit) }}</row>
  {{ mishaps(7) }}
</box>
<grid columns="3" gutter="6">{{ starting() }}{{ ending() }}{{ words() }}</grid>
{% endblock %}

{% block small_print %}<text style="small" italic="yes">This covers only the game’s easy combat. Where its rules leave gaps, this sheet fills them with our own rulings.</text>{% endblock %}
{% block footer %}{{ large.footer("Quick-start", say.legend) if printer.large_print else super() }}{% endblock %}
