{% import "folder/parts.xml" as parts with context %}

{% set plan = card_plan(characters, card_size("poker"), 11 / 8 if printer.large_print else 1) %}

{# A number, with room for its current value before it, and its modifiers after it. #}
{% macro tile(label, figure, modifiers, is_tracked) %}
{% set number %}<text style="number">{{ figure }}{% if modifiers %}<span style="beside">{{ modifiers }}</span>{% endif %}</text>{% endset %}
{% if is_tracked %}
{% set number %}<row justify="center" place="center" gap="0.3"><field width="6.5" height="{{ plan.number_size * 0.25 }}" weight="0.3"/><text style="beside">/</text>{{ number }}</row>{% endset %}
{% endif %}
{% if plan.is_inline %}
<row style="tile" grow="1" pad="0.6 1.8" place="center" justify="spread"><text style="label" align="left" grow="1">{{ label }}</text>{{ number }}</row>
{% else %}
<box style="tile" grow="1" pad="{{ 1.4 if plan.is_roomy else 0.6 }} 0.5">{{ number }}<text style="label">{{ label }}</text></box>
{% endif %}
{% endmacro %}

{% macro labeled(label, text) %}<span style="label">{{ label }}:</span>&nbsp;{{ text }}{% endmacro %}

<document reader="players" lang="{{ words.language }}" title="{{ game.title }}: {{ words.deck }}">
  {% include "folder/styles.xml" %}
  <style name="name" font="display" size="{{ 17 if plan.has_frieze else 13 }}" leading="1" align="center" justify="center"/>
  <style name="number" bold="yes" size="{{ plan.number_size }}" leading="0.98"/>
  <style name="beside" bold="no" size="{{ [plan.number_size * 0.68, 8] | max }}" leading="0.98"/>
  <style name="roomy" font="story" size="9.5"/>
  <cut stock="poker" most-zoom="{{ plan.zoom }}">
    {{ parts.margins(words.deck) }}
    {% for card in plan.cards %}
    {% set who, serial = card.who, words.card ~ " " ~ card.who.card %}
    <card style="card" name="card {{ who.card }}" title="{{ card.name or serial }}" kind="character">
      {% if plan.has_crest %}<box gap="0.3">{% for row in range(2) %}{{ parts.frieze(5, plan.width, row ~ seed ~ who.card) }}{% endfor %}</box>
      {% elif plan.has_frieze %}{{ parts.frieze((plan.width / 6.9) | round | int, plan.width, seed ~ who.card) }}{% endif %}
      {% if card.name %}<text style="name" height="{{ 8 if plan.has_frieze else card.name_height }}">{{ card.name }}</text>
      {% else %}<row gap="1" place="baseline"><text style="label">{{ words.name }}</text><field grow="1" height="6" weight="0.3"/></row>{% endif %}
      {% set is_stretched = card.fits and not plan.has_notes %}
      <flow grow="{{ 1 if is_stretched else 0 }}" gap="{{ 1.5 if plan.is_roomy else 0.7 }}">
        {% for row in plan.rows %}
        <row grow="1" gap="1.2" pad="0 0 {{ 0 if plan.is_roomy else 0.5 }} 0">
          {% for box in row if who[box.name] is not none %}
          {{ once(tile, box.label ~ box.mark, printed(who[box.name], signed=box.signed), modifiers(box, who), box.track) }}
          {% endfor %}
        </row>
        {% endfor %}
        {% if plan.is_roomy %}
        {% for label, text in card.texts %}<box gap="0.2"><text style="label">{{ label }}</text><text style="roomy">{{ text }}</text></box>{% endfor %}
        {% elif plan.is_crowded and card.texts %}
        <text>{% for label, text in card.texts %}{{ labeled(label, text) }}{{ "\u00a0· " if not loop.last }}{% endfor %}</text>
        {% else %}{% for label, text in card.texts %}<text>{{ labeled(label, text) }}</text>{% endfor %}{% endif %}
      </flow>
      {% if plan.has_notes %}{{ parts.notes(10.5) }}<space grow="0.001"/>{% elif not is_stretched %}<space grow="1"/>{% endif %}
      {{ parts.card_footer(serial ~ " · " ~ words.seed ~ " " ~ seed) }}
      {{ parts.back(words.deck_back) }}
    </card>
    {% endfor %}
  </cut>
</document>
