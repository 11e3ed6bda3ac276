{# The body of both games' rulings pages. `heading` draws a topic's heading in the game's style. #}

{% set tags = {"published": "P", "correction": "C", "ruling": "R", "switch": "S", "house": "H"} %}

{% macro tag(standing) %}
<text width="3.9" height="3.9" radius="2" size="9" bold="yes" leading="1" align="center" justify="center" border="0.5"
  {% if standing != "published" %}fill="black" ink="white"{% endif %}>{{ tags[standing] }}</text>
{% endmacro %}

{% macro legend() %}
<row justify="spread" gap="2" border="0.4" sides="bottom" pad="0 0 1.8 0">
  {% for standing, words in (
    ("published", "Published"), ("correction", "Our correction of a contradiction"), ("ruling", "Our ruling, where it is silent"),
    ("switch", "Ours, and a switch to flip"), ("house", "House rule"),
  ) %}
  <row gap="1.2" place="center">{{ tag(standing) }}<text>{{ words }}</text></row>
  {% endfor %}
</row>
{% endmacro %}

{% macro entry(standing, keep=false) %}
<row gap="1.6" place="baseline" keep="{{ keep }}">{{ tag(standing) }}<text grow="1">{{ caller() }}</text></row>
{% endmacro %}

{% macro notes(heading, gap) %}
<flow columns="2" gutter="6" gap="{{ gap }}">
  {% if house_rules %}{{ heading("house") }}{% endif %}
  {% for each in house_rules %}
  {% call entry("house") %}{{ each.key }} is <b>{{ each.now }}†</b> ({{ "published" if each.standing in ("published", "correction") else "our default" }}: {{ each.was }}).{% endcall %}
  {% endfor %}
  {% for topic, listed in topics.items() %}
  {{ heading(topic) }}
  {% for note in listed %}
  {% call entry(note.standing, keep=loop.revindex == 2 and not loop.first) %}{{ note.text }}{% if note.key %} <i>{{ note.key }}</i>{% endif %}{% endcall %}
  {% endfor %}
  {% endfor %}
  {% if slips %}{{ heading("slips") }}{% endif %}
  {% for slip in slips %}
  {% call entry("correction") %}{{ slip.example | capitalize }} prints {{ slip.step }} {{ slip.printed }}; by the published rules it is <b>{{ slip.right }}</b>. {{ slip.reason }}{% endcall %}
  {% endfor %}
</flow>
<box room="17" grow="1">{{ heading("yours") }}<field grow="1" spacing="7" weight="0.4"/></box>
{% endmacro %}
