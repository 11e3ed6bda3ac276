{% import "folder/parts.xml" as parts with context %}

{% set width, height = parts.card_width, parts.card_height %}
{% set numbers = fields | selectattr("kind", "eq", "number") | list %}
{% set texts = fields | rejectattr("kind", "eq", "number") | reject("eq", name_field) | list %}

{# The widest number, label word and text, in letters. #}
{% set most = namespace(digits=1, letters=3, lines=0) %}
{% for field in numbers %}
{% for word in (field.label ~ field.mark).split() %}{% set most.letters = [most.letters, breadth(word)] | max %}{% endfor %}
{% for who in characters %}{% set most.digits = [most.digits, printed(who[field.name]) | length] | max %}{% endfor %}
{% endfor %}
{% for field in texts %}
{% set letters = characters | map(attribute=field.name) | map("string") | map("length") | max | default(0) %}
{% set most.lines = most.lines + ((letters + field.label | length + 2) * 1.4 / width) | round(0, "ceil") %}
{% endfor %}

{# Numbers take the room that the texts leave, in the largest type that their tiles hold. #}
{% set fit_across = [(width + 1.2) // ([most.letters * 1.42, most.digits * 2.6] | max + 2.5), 1] | max | int %}
{% set wanted = 2 if numbers | length == 4 and not texts[1:] else 3 if numbers | length in (5, 6, 9) and not texts[5:] else 5 if numbers[12:] else 4 %}
{% set rows = in_rows(numbers, [wanted, fit_across] | min) %}
{% set tile_width = (width + 1.2) / (rows[0] | length) - 2.6 if rows else width %}
{% set spare = height - 15.5 - most.lines * 3.3 - texts | length * 0.7 %}
{% set tile_height = [(spare - 9) / (rows | length or 1) - 1.2, 19] | min %}
{# In a low, wide tile, the label stands beside its number. #}
{% set beside = tile_height < 14 and tile_width > most.letters * 1.5 + most.digits * 3.8 + 1 %}
{% set number_size = [[(tile_height - 1.5) * 2.7, 20] | min if beside else [(tile_height - 5.5) * 2.7, tile_width / most.digits * 5.2, 32] | min, 13] | max | int %}
{% set spare = spare - rows | length * (number_size * 0.35 + (2.7 if beside else 5.7)) %}
{# On a crowded card, the texts run on in one paragraph. #}
{% set is_crowded = spare < -3 %}
{% set has_frieze = spare > 8.5 %}
{% set spare = spare - (10.5 if has_frieze else 0) %}
{% set roomy_needs = texts | length * 4.2 + most.lines * 1.5 %}
{% set is_roomy = spare > roomy_needs %}
{% set spare = spare - (roomy_needs if is_roomy else 0) %}
{% set crest_rows = 2 if spare > 26 else 0 %}
{% set has_notes = not rows or spare - crest_rows * 7.8 > 9 %}

{# The lines of text that the tiles leave room for, by estimate. #}
{% set tiles = namespace(height=0, too_long=[]) %}
{% for row in rows %}
{% set letters = ((width + 1.2) / row | length - 2.6) / 1.3 %}
{% set label_lines = row | map(attribute="label") | map("wordwrap", letters | int, false) | map("select", "eq", "\n") | map("list") | map("length") | max + 1 %}
{% set tiles.height = tiles.height + number_size * 0.346 + 2.4 + (0 if beside else label_lines * 2.96) %}
{% endfor %}
{% set lines_left = (height - 13 - tiles.height) // 3.22 %}
{% for who in characters if is_crowded %}
{% set words %}{% for field in texts %}{{ field.label }}:_{{ printed(who[field.name]) }}{{ "_· " if not loop.last }}{% endfor %}{% endset %}
{% if (words | striptags | wordwrap((width / 1.17) | int)).splitlines() | length > lines_left %}{% set tiles.too_long = tiles.too_long + [who] %}{% endif %}
{% endfor %}

{% macro tile(label, number) %}
{% if beside %}
<row style="tile" grow="1" pad="0.6 1.8" place="center" justify="spread"><text style="label" align="left" grow="1">{{ label }}</text><text style="number">{{ number }}</text></row>
{% else %}
<box style="tile" grow="1" pad="{{ 1.4 if has_notes else 0.6 }} 0.5"><text style="number">{{ number }}</text><text style="label">{{ label }}</text></box>
{% endif %}
{% endmacro %}

{% macro labeled(field, who) %}<span style="label">{{ field.label }}{{ field.mark }}:</span>&nbsp;{{ printed(who[field.name]) }}{% endmacro %}

{% macro described(field, who) %}
{% if is_roomy %}
<box gap="0.2"><text style="label">{{ field.label }}{{ field.mark }}</text><text style="roomy">{{ printed(who[field.name]) }}</text></box>
{% else %}
<text>{{ labeled(field, who) }}</text>
{% endif %}
{% endmacro %}

<document reader="players" title="{{ game.title }}: pre-generated characters">
  {% include "folder/styles.xml" %}
  <style name="name" font="display" size="{{ 17 if has_frieze else 13 }}" leading="1" align="center" justify="center"/>
  <style name="number" bold="yes" size="{{ number_size }}" leading="0.98"/>
  <style name="roomy" font="story" size="9.5"/>
  {{ warn_too_long(tiles.too_long) }}
  <cut stock="poker">
    {{ parts.margins("pre-generated characters") }}
    {% for who in characters %}
    {% set name = who[name_field.name] if name_field else "" %}
    <card style="card" name="card {{ who.card }}" title="{{ name or 'Card %d' % who.card }}" kind="character">
      {% if crest_rows %}<box gap="0.3">{% for row in range(crest_rows) %}{{ parts.frieze(5, width, row ~ seed ~ who.card) }}{% endfor %}</box>
      {% elif has_frieze %}{{ parts.frieze(8, width, seed ~ who.card) }}{% endif %}
      {% if name_field %}<text style="name" height="{{ 8 if has_frieze or name[30:] else 6 }}">{{ name }}</text>
      {% else %}<row gap="1" place="baseline"><text style="label">Name</text><field grow="1" weight="0.3"/></row>{% endif %}
      {% set is_stretched = not has_notes and who not in tiles.too_long %}
      <flow grow="{{ 1 if is_stretched else 0 }}" gap="{{ 1.5 if is_roomy else 0.7 }}">
        {% for row in rows %}
        <row grow="1" gap="1.2" pad="0 0 {{ 0 if is_roomy else 0.5 }} 0">{% for field in row %}{{ once(tile, field.label ~ field.mark, printed(who[field.name])) }}{% endfor %}</row>
        {% endfor %}
        {% if is_crowded and texts %}<text>{% for field in texts %}{{ labeled(field, who) }}{{ "\u00a0· " if not loop.last }}{% endfor %}</text>
        {% else %}{% for field in texts %}{{ described(field, who) }}{% endfor %}{% endif %}
      </flow>
      {% if has_notes %}{{ parts.notes(10.5) }}<space grow="0.001"/>{% elif not is_stretched %}<space grow="1"/>{% endif %}
      {{ parts.card_footer("Card %d · seed " % who.card ~ seed) }}
      {{ parts.back("A character, ready to play") }}
    </card>
    {% endfor %}
  </cut>
</document>
