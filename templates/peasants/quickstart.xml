{% import "shared/footers.xml" as footers with context %}
{% import "peasants/large-parts.xml" as large with context %}
{% import "peasants/page-parts.xml" as page with context %}
{% import "peasants/quickstart-blocks.xml" as blocks with context %}

{% macro cover() %}
{% call page.topic("shield", "Cover") %}
<text>Hide! Partial cover can give you advantage. Full cover usually prevents an attack.</text>
{% endcall %}
{% endmacro %}

<document reader="players" title="{{ game.title }}: quick-start">
  {% include "peasants/styles.xml" %}
  {% include "peasants/page-styles.xml" %}
  {% if printer.large_print %}
  {% include "peasants/large-styles.xml" %}
  <style name="lead" size="11"/>
  <style name="step" size="10.3"/>
  <style name="caption" size="9"/>
  <style name="topic" font="display" size="15" leading="1" ink="{{ spot }}"/>
  <page style="large-page" zoom="{{ large.scale }}">
    <flow grow="1" gap="2">
      <box gap="2" grow="1">{{ large.masthead(game.title, "A quick-start for the short-lived") }}{{ blocks.premise() }}</box>
      {% for block in (blocks.turn, blocks.danger, cover, blocks.narrow_strip, blocks.luck, blocks.advantage, blocks.attacking) %}<box grow="1">{{ block() }}</box>{% endfor %}
      <box gap="2" grow="1" justify="spread">{{ blocks.leader() }}{{ blocks.sources() }}</box>
    </flow>
    {{ large.footer("Quick-start", page.house_note) }}
  </page>
  {% else %}
  <page style="airy-page" zoom="{{ zoom.paper }}" gap="2" justify="spread">
    <box gap="2.5">
      {{ page.masthead(game.title, "A quick-start for the short-lived") }}
      {{ blocks.premise() }}
    </box>
    <grid columns="2" gutter="7">{{ blocks.turn() }}{{ blocks.danger() }}</grid>
    {{ blocks.strip() }}
    <grid columns="2" gutter="7" gap="4.5">
      {{ blocks.luck() }}{{ blocks.advantage() }}{{ blocks.attacking() }}
      <grid columns="2" gutter="5">{{ cover() }}{{ blocks.leader() }}</grid>
    </grid>
    <box gap="1">{{ blocks.sources() }}{{ footers.page_footer(page.house_note) }}</box>
  </page>
  {% endif %}
</document>
