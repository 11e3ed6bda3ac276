{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}

{% macro run(words) %}{% for word in words %}{{ word }}&nbsp; {% endfor %}{% endmacro %}

{# A long run is set in parts, so that the page can break between them. #}
{% set words_in_a_part = 200 %}

<document title="{{ game.title }}: short words">
  {% include "pigeons/styles.xml" %}
  {% include "pigeons/page-styles.xml" %}
  <style name="list" size="{{ 9.5 if paper.height > 290 else 9 }}" leading="1.1"/>
  <style name="initial" font="display" size="11" leading="1" caps="yes" align="center" ink="{{ spot }}"/>
  <page style="page small" gap="2">
    {{ parts.masthead("Don’t say it", "If your whole line is a word, %s, your damage is ×%s." % (say.reading, plain_rule("multipliers.word"))) }}
    <flow grow="1" gap="0.5">
      <box keep="yes" pad="0 0 1 0">{{ parts.sign("pigeon", "Two letters", say.one_letter()) }}</box>
      {% for words in two_letter_words | batch(words_in_a_part) %}
      <text style="list" bold="yes">{{ run(words) }}</text>
      {% else %}
      <text>The word list has no two-letter words.</text>
      {% endfor %}
      <box keep="yes" pad="1.6 0 1 0">{{ parts.sign("cat", "Three letters", "Names and abbreviations are not words. The GM has the last say.") }}</box>
      {% for initial, all in three_letter_words.items() %}
      {% for words in all | batch(words_in_a_part) %}
      <row gap="2" place="baseline"><text style="initial" width="5">{{ initial }}</text><text style="list" grow="1">{{ run(words) }}</text></row>
      {% endfor %}
      {% else %}
      <text>The word list has no three-letter words.</text>
      {% endfor %}
    </flow>
    {{ footers.page_footer("Words from SCOWL by Kevin Atkinson, edited. A few rude ones count but are not shown." ~ (" · " ~ say.legend if say.legend else "")) }}
  </page>
</document>
