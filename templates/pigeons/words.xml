{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}

<document title="{{ game.title }}: short words">
  {% include "pigeons/styles.xml" %}
  <page style="page" size="9" gap="3" justify="spread">
    {{ parts.masthead("Don’t say it", "Lay one of these and your damage is ×%s. The word is the whole line, %s." % (rule("multipliers.word"), parts.reading)) }}
    <box style="section">
      {{ parts.sign("pigeon", "Two letters", "The one-letter words are %s*." % (one_letter_words | join(", ") | upper)) }}
      <text bold="yes" size="10">{% for word in two_letter_words %}{{ word }}&nbsp;&nbsp; {% endfor %}</text>
    </box>
    <box style="section" grow="1">
      {{ parts.sign("cat", "Three letters", "Names and abbreviations are not words*.") }}
      <table columns="auto *" gutter="2.5" gap="0.4" place="baseline" grow="1" justify="spread">
        {% for initial, words in three_letter_words.items() %}
        <row><text style="headline" size="11" leading="1" align="center">{{ initial }}</text><text size="{{ 9.5 if paper.height > 290 else 9 }}" leading="1.1">{% for word in words %}{{ word }}&nbsp;&nbsp; {% endfor %}</text></row>
        {% endfor %}
      </table>
    </box>
    {{ footers.page_footer("Words from SCOWL by Kevin Atkinson, edited; a few rude ones count but are not shown · " ~ footers.legend()) }}
  </page>
</document>
