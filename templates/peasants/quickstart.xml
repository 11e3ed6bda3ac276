{% import "shared/footers.xml" as footers with context %}
{% import "peasants/page-parts.xml" as page with context %}
{% import "peasants/quickstart-blocks.xml" as blocks with context %}

<document title="{{ game.title }}: quick-start">
  {% include "peasants/styles.xml" %}
  {% include "peasants/page-styles.xml" %}
  <page style="airy-page" gap="2" justify="spread">
    <box gap="2.5">
      {{ page.masthead(game.title, "A quick-start for the short-lived") }}
      {{ blocks.premise() }}
    </box>
    <grid columns="2" gutter="7">{{ blocks.turn() }}{{ blocks.danger() }}</grid>
    {{ blocks.strip() }}
    <grid columns="2" gutter="7" gap="4.5">
      {{ blocks.luck() }}{{ blocks.advantage() }}{{ blocks.attacking() }}{{ blocks.leader() }}
    </grid>
    <box gap="1">{{ blocks.sources() }}{{ footers.page_footer(page.house_note) }}</box>
  </page>
</document>
