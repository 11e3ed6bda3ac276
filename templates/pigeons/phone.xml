{# A pigeon's sheet in one narrow column, for a player's link on the web page. With no pigeon, it says how to make one. #}
{% import "pigeons/sheet.xml" as sheet with context %}
{% import "shared/footers.xml" as footers with context %}

<document reader="players" title="{{ game.title }}: a character sheet">
  {% include "pigeons/styles.xml" %}
  <style name="small" size="10"/>
  <stock name="phone" width="88" height="150" safe="3"/>
  <cut stock="phone">
    {% for who in characters or [{}] %}
    <card name="{{ 'the sheet of ' ~ who.name if who else 'a new pigeon' }}" kind="sheet" pad="4" gap="2" size="10" leading="1.15">
      <flow grow="1" gap="2.4">
        <row gap="3" place="center">
          {{ sheet.portrait(who, 24) }}
          <box grow="1" gap="1">
            {% if who %}
            <text style="title" size="22" caps="no">{{ who.name }}</text>
            <row gap="1.5" place="center"><icon name="heart" height="6" ink="{{ spot }}"/><text style="figure">{{ who.health }}</text><text grow="1"><b>Health</b>{{ " (our suggestion)" if who.health_is_ours }}</text></row>
            {% else %}{{ sheet.new_bird() }}{% endif %}
          </box>
        </row>
        {{ sheet.stats(who) }}
        <text><b>Turn order:</b> roll a d{{ plain_rule("turn.initiative_die") }}.</text>
        {% if who.get("one_liner") %}<text><b>As you draw, you say:</b> {{ who.one_liner }}</text>{% endif %}
      </flow>
      {{ footers.card_footer("Character sheet") }}
    </card>
    {% endfor %}
  </cut>
</document>
