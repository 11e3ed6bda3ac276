{# What the three aids of a game in a folder share. #}
{% import "shared/footers.xml" as footers with context %}

{# The room inside a card's padding. A big card is laid out small, then enlarged. #}
{% set cut_to = card_size("poker") %}
{% set enlarged = [11 / 8 if printer.large_print else 1, [cut_to[0] / 63.5, cut_to[1] / 88.9] | min] | max %}
{% set card_width, card_height = cut_to[0] / enlarged - 8, cut_to[1] / enlarged - 7.5 %}

{% macro credit() %}{{ game.title }}{% if game.site %} · {{ game.site }}{% endif %}{% endmacro %}

{% macro frieze(count, width, label) %}
<row justify="spread">
  {% for name in ornaments(count, label) %}<icon name="{{ name }}" height="{{ width / count - 0.3 }}" ink="{{ second_spot if loop.index is even else spot }}"/>{% endfor %}
</row>
{% endmacro %}

{% macro face_layer(name, height) %}<icon name="{{ name }}" width="{{ height * 5 / 6 }}" height="{{ height }}"/>{% endmacro %}

{% macro portrait(who, height) %}
<stack width="{{ height * 5 / 6 }}" height="{{ height }}">{% for name in face(who) %}{{ once(face_layer, name, height) }}{% endfor %}</stack>
{% endmacro %}

{% macro card_footer(label="") %}
<box style="small-print" align="center">
  {% if label %}<text>{{ label }}</text>{% endif %}
  <text>{{ credit() }}{% if house_ruled %} · † {{ say("house_rule") }}{% endif %}</text>
</box>
{% endmacro %}

{% macro page_footer(label="") %}
<row style="small-print" gap="4">
  <text grow="1">{{ credit() }}</text>
  {{ footers.in_footer() }}
  <text grow="1" align="right">{{ label }}{{ " · " if label and house_ruled }}{{ "† " ~ say("house_rule") if house_ruled }}</text>
</row>
{% endmacro %}

{% macro notes(room) %}
<box room="{{ room }}" grow="1"><text style="label">{{ say("notes") }}</text><field grow="1" spacing="7" weight="0.3" name="notes" tip="{{ say('notes') }}"/></box>
{% endmacro %}

{% macro back_design(words) %}
{% set rows = 2 if card_height > 70 else 1 %}
<box grow="1" justify="spread" gap="1">
  <box gap="0.3">{% for row in range(rows) %}{{ frieze(5, card_width, row) }}{% endfor %}</box>
  <box align="center" gap="1">
    <text style="{{ 'heading' if game.title[24:] or card_width < 45 else 'back-title' }}">{{ game.title }}</text>
    <text style="aside">{{ words }}</text>
  </box>
  <box gap="0.3">{% for row in range(rows) %}{{ frieze(5, card_width, row + 2) }}{% endfor %}</box>
</box>
{% endmacro %}

{% macro back(words) %}
{% if not card_back %}<back style="card" pad="4">{{ once(back_design, words) }}</back>{% endif %}
{% endmacro %}

{% macro margins(what) %}
<margin justify="center">
  <row justify="center" gap="5" place="center" size="6.5" fine="yes">
    {{ footers.ruler(50, 10, "50 mm") }}{{ footers.ruler(50.8, 8, "2 " ~ say("inches")) }}<text>{{ say("measure") }}</text>
  </row>
</margin>
<margin justify="center" style="small-print"><text align="center">{{ credit() }} · {{ what }} · {{ say("trim" if printer.bleed else "cut") }}{{ ", " ~ say("fold") if printer.duplex == "fold" }}</text></margin>
{% endmacro %}
