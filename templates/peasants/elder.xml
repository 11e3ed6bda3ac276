{% import "shared/footers.xml" as footers with context %}
{% import "peasants/page-parts.xml" as page with context %}
{% import "peasants/elder-rules.xml" as rules with context %}
{% import "peasants/elder-trackers.xml" as trackers with context %}

<document reader="gm" title="{{ game.title }}: the Elder’s sheet">
  {% include "peasants/styles.xml" %}
  {% include "peasants/page-styles.xml" %}
  <page style="airy-page" zoom="{{ zoom.paper }}" pad="10 12 8 12">
    {{ page.masthead("The Elder’s Sheet", title or game.title) }}
    <flow gap="{{ 7 if rules.is_roomy else 3.6 }}" pad="{{ 2 if rules.is_roomy else 0 }} 0 0 0">
      <row gap="6">{% for block in (rules.acting, rules.danger) %}<box grow="1">{{ block() }}</box>{% endfor %}</row>
      <row gap="6">{% for block in (rules.luck, rules.fighting) %}<box grow="1">{{ block() }}</box>{% endfor %}</row>
      {{ rules.pick_your_die() }}
    </flow>
    <space grow="1"/>
    {{ footers.page_footer("* our ruling or correction, not the author’s" ~ (" · † house rule" if house_ruled else "")) }}
  </page>
  <page style="airy-page" zoom="{{ zoom.paper }}" pad="10 12 8 12">
    <box grow="1">
      <box gap="4" grow="1" pad="0 0 4 0">
        {{ trackers.the_mob() }}
        <row gap="6">{{ trackers.foes() }}{{ trackers.leader() }}</row>
        <row gap="6" grow="1">{{ trackers.monsters_met() }}{{ trackers.carrying() }}</row>
      </box>
      {{ trackers.graveyard() }}
    </box>
    {{ footers.page_footer() }}
  </page>
</document>
