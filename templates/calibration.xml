{% import "shared/footers.xml" as footers with context %}
{% import "shared/parts.xml" as shared %}

{# A big paper enlarges the page, so whatever is measured is given in `mm`, which stays true. #}
{% set mm = 1 / zoom.paper %}
{% set width, height = paper.width * mm, paper.height * mm %}
{% set middle_x, middle_y = width / 2, height / 2 %}
{% set is_tall = height > 320 %}
{% set flip = "short edge" if printer.duplex == "short-edge" else "long edge" %}
{% set steps = range(-10, 11) %}
{% set column = middle_x - 36 %}

{% macro signed(millimetres) %}{{ "%g" % millimetres }}{% endmacro %}
{% macro step(number) %}
<row gap="2" place="start">{{ shared.bullet(number) }}<text grow="1" pad="0.6 0 0 0">{{ caller() }}</text></row>
{% endmacro %}
{% macro footer() %}
<text x="16" y="{{ height - 22 }}" width="{{ column }}" size="6.5" fine="yes">playaids · unofficial play aids for {{ games | join(" and ") }}</text>
{% endmacro %}

<document title="Printer calibration">
  {% include "pigeons/styles.xml" %}
  <style name="check" size="{{ 15 if is_tall else 13 }}"/>
  <page whole-sheet="yes" style="check" zoom="{{ zoom.paper }}">
    <stack grow="1">
      <line x="{{ middle_x }}" y="14" to="0 {{ height - 28 }}" weight="{{ 0.9 * mm }}"/>
      <line x="14" y="{{ middle_y }}" to="{{ width - 28 }} 0" weight="{{ 0.9 * mm }}"/>
      <box x="16" y="16" width="{{ column }}" height="{{ middle_y - 36 }}" gap="4">
        <text style="title" size="32">Printer check</text>
        <text>One sheet, and your cards will be the right size, with each back behind its own front.</text>
        {{ shared.sign("scissors", "First, print it") }}
        {% call step(1) %}Print both pages on one sheet: <b>two-sided, flipped on the {{ flip }}</b>. If it prints only one side, see below.{% endcall %}
        {% call step(2) %}Choose <b>actual size</b> or 100%, never “fit to page”.{% endcall %}
        {% call step(3) %}Use the paper and the tray that you will use for the cards.{% endcall %}
      </box>
      <box x="{{ middle_x + 20 }}" y="16" width="{{ column }}" height="{{ middle_y - 36 }}" gap="4">
        {{ shared.sign("pencil", "Is the size right?") }}
        <text>Lay a ruler on these. If they are short, the printer is shrinking the page: change that setting and print again.</text>
        <box gap="4" size="9">{{ footers.ruler(50 * mm, 10, "50 mm") }}{{ footers.ruler(50.8 * mm, 8, "2 in") }}</box>
        <text>No ruler? The dashed line is as long as the short side of a bank card.</text>
        <stack height="4"><line y="2" to="{{ 53.98 * mm }} 0" weight="0.9" dash="1.5"/><line to="0 4"/><line x="{{ 53.98 * mm }}" to="0 4"/></stack>
      </box>
      <box x="16" y="{{ middle_y + 20 }}" width="{{ column }}" height="{{ middle_y - 46 }}" gap="4">
        {{ shared.sign("bulb", "Do the sides agree?") }}
        {% call step(1) %}Turn the sheet over, and hold it up to a window or a lamp.{% endcall %}
        {% call step(2) %}The two long lines on this side show through. Each runs along just one of the short marks on the back.{% endcall %}
        {% call step(3) %}Read the number beside each of those two marks. The back says where to type them.{% endcall %}
      </box>
      <box x="{{ middle_x + 20 }}" y="{{ middle_y + 20 }}" width="{{ column }}" height="{{ middle_y - 32 }}" gap="3">
        {{ shared.sign("hand", "Only one side?") }}
        <text>Print this page. Put it in again, the {{ "other" if flip == "short edge" else "same" }} end first, and print the back. Did you turn it over between the two trays?</text>
        <box gap="0.5" pad="0 0 2 0"><text>Yes: use <b>--back-order same</b></text><text>No: use <b>--back-order reverse</b></text></box>
        {{ shared.sign("wrench", "If it will not behave") }}
        <text><b>A line crosses many marks:</b> the sheet went in crooked. Close the tray’s guides, and try again.</text>
        <text><b>The numbers change each time:</b> use <b>--duplex fold</b>, which puts front and back on one page.</text>
      </box>
      {{ footer() }}
    </stack>

    <back style="check">
      {# The press shifts a back by the saved offset. Taking it off again here keeps the marks true. #}
      <stack height="{{ height }}">
        <stack x="{{ -printer.back_offset[0] * mm }}" y="{{ -printer.back_offset[1] * mm }}" width="{{ width }}" height="{{ height }}">
          {% for half in steps %}
          {% set y = 24 + loop.index0 * 4.4 %}
          <line x="{{ middle_x + half / 2 * mm }}" y="{{ y }}" to="0 3.6" weight="{{ 0.9 * mm }}"/>
          <text x="{{ middle_x + 7 }}" y="{{ y }}" width="9" height="3.6" size="9" leading="1" align="right" justify="center" bold="{{ half is even }}">{{ signed(half / 2) }}</text>
          {% set x = middle_x - 88.2 + loop.index0 * 8.4 %}
          <line x="{{ x + 0.7 }}" y="{{ middle_y + half / 2 * mm }}" to="7 0" weight="{{ 0.9 * mm }}"/>
          <text x="{{ x }}" y="{{ middle_y + 7.5 }}" width="8.4" size="9" leading="1" align="center" bold="{{ half is even }}">{{ signed(half / 2) }}</text>
          {% endfor %}
          <box x="16" y="24" width="{{ column }}" height="{{ 110 if is_tall else 80 }}" gap="4">
            <text style="title" size="32">The back</text>
            <text>Hold it to the light, with this side toward you and these words upright.</text>
            <text>Each long line on the front hides behind one short mark. If it falls between two, take either.</text>
            <icon name="pigeon" height="22"/>
          </box>
          <box x="{{ middle_x + 22 }}" y="24" width="{{ column - 2 }}" height="{{ 110 if is_tall else 80 }}" gap="4">
            {{ shared.sign("arrow-right", "First number") }}
            <text>Which of these marks does the <b>upright</b> line run along?</text>
            <field height="12"/>
          </box>
          <box x="16" y="{{ middle_y + 20 }}" width="{{ column }}" height="{{ 110 if is_tall else 80 }}" gap="4">
            {{ shared.sign("arrow-down", "Second number") }}
            <text>Which of the marks above does the <b>level</b> line run along?</text>
            <field height="12"/>
            <text pad="6 0 0 0"><b>For example:</b> the upright line is on the mark 1.5 and the level line on -1. You type [1.5, -1].</text>
          </box>
          <box x="{{ middle_x + 22 }}" y="{{ middle_y + 20 }}" width="{{ column - 2 }}" height="{{ 116 if is_tall else 96 }}" gap="4">
            {{ shared.sign("pencil", "Save them") }}
            <text>Type both into playaids.yaml, in that order, with any minus signs:</text>
            <box style="panel" bold="yes" gap="0" size="11">
              <text>printer:</text>
              <text pad="0 0 0 3">duplex: {{ flip | replace(" ", "-") }}</text>
              <text pad="0 0 0 3">back_offset: [first, second]</text>
            </box>
            <text>They are millimeters, right and down. They replace the numbers you have now, {{ signed(printer.back_offset[0]) }} and {{ signed(printer.back_offset[1]) }}; do not add them.</text>
          </box>
          {{ footer() }}
        </stack>
      </stack>
    </back>
  </page>
</document>
