{% import "shared/footers.xml" as footers with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/adventure-parts.xml" as blocks with context %}
{% import "peasants/adventure-handouts.xml" as handed with context %}
{% import "peasants/adventure-extras.xml" as extras with context %}

<document title="{{ adventure.title }}">
  {% include "peasants/styles.xml" %}
  {% include "peasants/adventure-styles.xml" %}
  <page reader="gm" style="story-page" zoom="{{ zoom.paper }}">
    <box gap="0.5">
      <row style="aside" gap="4" place="baseline" pad="0 0 0.4 0">
        <text grow="1" italic="yes">{{ adventure.title }}</text>
        <text style="label">For the Elder’s eyes only · <page-number/></text>
      </row>
      <rule weight="0.4"/>
    </box>
    <flow columns="2" gutter="7" gap="2">
      {{ blocks.title_block() }}
      {% if adventure.intro or adventure.intro | secrets %}<markdown reader="gm">{{ adventure.intro }}</markdown>{% endif %}
      {% if keyed_map %}{{ extras.map_with_numbers() }}{% endif %}
      {% if clock %}{{ extras.clock_to_tick() }}{% endif %}
      {% if forecast %}{{ extras.verdict() }}{% endif %}
      {% if forecast or monsters %}{{ blocks.how_to_read() }}{% endif %}

      {% for scene in scenes %}
      <box together="yes" gap="2">
      {{ blocks.scene_heading(scene) }}
      {% if scene.picture %}<image src="{{ scene.picture }}" height="38" keep="{{ scene.is_dangerous }}" alt="{{ scene.title }}"/>{% endif %}
      {% if scene.is_dangerous %}{{ blocks.dangers(scene) }}{% endif %}
      {% if scene.text or scene.text | secrets %}<markdown reader="gm">{{ scene.text }}</markdown>{% endif %}
      {% for table in scene.earlier_tables %}<text italic="yes">The table “{{ table.name }}” is with scene {{ table.scene }}.</text>{% endfor %}
      {% for table in scene.tables %}{{ blocks.dice_table(table) }}{% endfor %}
      {% if not (scene.picture or scene.text or scene.text | secrets or scene.is_dangerous or scene.tables or scene.earlier_tables) %}<field weight="0.4"/>{% endif %}
      </box>
      {% endfor %}

      {% if items %}{{ blocks.heading("sack", "Things to Find") }}{{ blocks.item_list() }}{% endif %}
      {% if other_monsters %}{{ blocks.heading("wolf", "More Monsters" if scenes else "Monsters") }}{% endif %}
      {% for monster in other_monsters %}<box style="panel aside">{{ blocks.foe(monster) }}</box>{% endfor %}
      {% if other_tables %}{{ blocks.heading("d6", "Tables to Roll On") }}{% endif %}
      {% for table in other_tables %}{{ blocks.dice_table(table) }}{% endfor %}
      {% if forecast %}{{ blocks.how_deadly() }}{% endif %}
    </flow>
    <box grow="1">
      <box room="38" grow="1" pad="2 0 3 0">{{ parts.heading("feather", "What Really Happened", "the Elder’s notes") }}<field grow="1" spacing="7" weight="0.4"/></box>
    </box>
    {{ footers.page_footer("† house rule" if house_ruled else "") }}
  </page>

  {% if monsters or items %}
  <cut reader="gm" stock="poker">
    {{ footers.margins("monsters and items to hand out", cards=true) }}
    {% for monster in monsters %}{{ handed.monster_card(monster) }}{% endfor %}
    {% for item in items %}{{ handed.item_card(item) }}{% endfor %}
  </cut>
  {% endif %}
  {% if small_handouts and not printer.large_print %}
  <cut stock="half">
    {{ footers.half_margins() }}
    {% for handout in small_handouts %}{{ extras.half_handout(handout) }}{% endfor %}
  </cut>
  {% endif %}
  {% for handout in (handouts if printer.large_print else big_handouts) %}{{ handed.handout_page(handout) }}{% endfor %}
</document>
