{# The body of both games' rulings pages: the author's rules on the left, and ours beside them.
   `heading` draws a topic's heading in the game's style, and `names` puts a rules key into words. #}

{% macro styles(size, authors_share) %}
<style name="rulings" size="{{ size }}" leading="1.2" gap="2.4"/>
<style name="rulings-column" bold="yes" caps="yes" tracking="0.4" size="10"/>
<style name="rulings-aside" italic="yes" size="9"/>
<style name="rulings-tag" bold="yes" ink="{{ second_spot }}"/>
<style name="rulings-key" size="8"/>
<style name="rulings-author" grow="{{ authors_share }}" gap="1.7"/>
<style name="rulings-ours" grow="{{ 100 - authors_share }}" gap="1.7" border="1.2" sides="left" pad="0 0 0 3"/>
{% endmacro %}

{% macro column_heads() %}
<row gap="4">
  <box style="rulings-author" gap="0.2">
    <text style="rulings-column" ink="{{ spot }}">What the game says</text>
    <text style="rulings-aside">These are the author’s rules, in our words.</text>
  </box>
  <box style="rulings-ours" gap="0.2">
    <text style="rulings-column" ink="{{ second_spot }}">Our rulings</text>
    <text style="rulings-aside">They fill the gaps. You may overrule them.</text>
  </box>
</row>
{% endmacro %}

{% macro sentence(note) %}
{% set tag = "House rule" if note.standing == "house" else {"correction": "Correction", "switch": "Your call"}.get(note.standing) %}
<text>{% if tag %}<span style="rulings-tag">{{ tag }}:</span> {% endif %}{{ note.text }}</text>
{% endmacro %}

{% macro topic(listed) %}
<row gap="4" pad="0 0 1.2 0">
  <box style="rulings-author">{% for note in listed if note.origin == "published" %}{{ sentence(note) }}{% endfor %}</box>
  <box style="rulings-ours">{% for note in listed if note.origin != "published" %}{{ sentence(note) }}{% endfor %}</box>
</row>
{% endmacro %}

{% macro house_rule(each, names) %}
{% set source = "The game says" if each.standing in ("published", "correction") else "Our default is" %}
<text>
  {% if each.sentence %}<b>{{ each.sentence }}</b> Our default is the other way.
  {% else %}{{ names(each.key) }} is <b>{{ each.now }}†</b>. {{ source }} {{ each.was }}.{% endif %}
</text>
{% endmacro %}

{% macro switches() %}
<table columns="* auto" gutter="4" lines="0.3" gap="0.9" place="baseline">
  <row style="rulings-aside"><text>If your table prefers this, make it a house rule in playaids.yaml.</text><text>The setting</text></row>
  {% for listed in topics.values() %}{% for note in listed if note.key %}
  <row><text>{{ note.other_way }}</text><text style="rulings-key">{{ note.key.split(".")[-1] }}</text></row>
  {% endfor %}{% endfor %}
</table>
{% endmacro %}

{% macro slips_table() %}
<table columns="auto auto auto *" gutter="4" lines="0.3" gap="0.7" place="baseline">
  <row style="rulings-aside"><text>Where</text><text align="center">It prints</text><text align="center">Its rules give</text><text>Why</text></row>
  {% for slip in slips %}
  <row>
    <text>{{ slip.example | capitalize }}, {{ slip.step }}</text><text align="center">{{ slip.printed }}</text>
    <text style="rulings-tag" align="center">{{ slip.right }}</text><text>{{ slip.reason }}</text>
  </row>
  {% endfor %}
</table>
{% endmacro %}

{% macro body(heading, names, order=none) %}
{{ column_heads() }}
<flow gap="1.6">
  {% if house_rules %}{{ heading("house") }}{% endif %}
  {% for each in house_rules %}{{ house_rule(each, names) }}{% endfor %}
  {% for name in order or topics if name in topics %}{{ heading(name) }}{{ topic(topics[name]) }}{% endfor %}
  {% if slips %}{{ heading("slips") }}{{ slips_table() }}{% endif %}
  {{ heading("switches") }}{{ switches() }}
</flow>
<box room="20" grow="1">{{ heading("yours") }}<field grow="1" spacing="7.5" weight="0.4"/></box>
<space grow="0.01"/>
{% endmacro %}
