{# A character's sheet in one narrow column, for a player's link on the web page. #}
{% import "peasants/sheet.xml" as sheet with context %}
{% import "peasants/parts.xml" as parts with context %}
{% import "peasants/cards.xml" as cards with context %}
{% import "shared/footers.xml" as footers with context %}

<document reader="players" title="{{ game.title }}: a character sheet">
  {% include "peasants/styles.xml" %}
  {% include "peasants/cards.xml" %}
  <style name="phone" pad="4" gap="2" size="10.5" leading="1.18"/>
  <stock name="phone" width="94" height="136" safe="3"/>
  <cut stock="phone">
    {% for who in characters %}
    <card style="phone" name="the sheet of {{ who.name }}" kind="sheet">
      <flow grow="1" gap="2.4">
        <row gap="3" place="center" border="1.6" sides="bottom" pad="0 0 2 0">
          {{ sheet.likeness(who) }}
          <box grow="1" gap="1">
            <text font="display" size="20" leading="1" ink="{{ spot }}">{{ who.name }}</text>
            {% for key in ("occupation", "look", "trait") if who[key] %}<text>{{ who[key] }}</text>{% endfor %}
          </box>
        </row>
        {% if who.leader %}{{ sheet.leader(who) }}{% endif %}
        {{ sheet.stats(who) }}
      </flow>
    </card>
    <card style="phone" name="the gear of {{ who.name }}" kind="sheet">
      <flow grow="1" gap="2.4">
        {{ sheet.hands(who) }}{{ sheet.container(who) }}{{ sheet.armor(who, narrow=true) }}
        {% if who.notes %}<text><span style="label">Notes</span> {{ who.notes }}</text>{% endif %}
      </flow>
      {{ footers.card_footer("Character sheet") }}
    </card>
    {% endfor %}
  </cut>
</document>
