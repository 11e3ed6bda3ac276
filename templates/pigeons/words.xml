{% import "shared/footers.xml" as footers with context %}
{% import "pigeons/parts.xml" as parts with context %}
{% import "pigeons/phrases.xml" as say with context %}
{% import "pigeons/large.xml" as large with context %}

{% macro run(words) %}{% for word in words %}{{ word }}&nbsp; {% endfor %}{% endmacro %}

{# A long run is set in parts, so that the page can break between them. #}
{% set words_in_a_part = 200 %}
{% set list_size = (10.8 if large.height > 220 else 9.6 if large.height > 200 else 9.2 if large.height > 185 else 9) if printer.large_print
  else 10.8 if large.height > 340 else 10 if large.height > 310 else 9.5 if large.height > 290 else 9 %}
{% set name, warning = "Don’t say it", "If your whole line is a word, %s, your damage is ×%s." % (say.reading, plain_rule("multipliers.word")) %}
{% set credit = (say.own_list if not game.words.is_ours
  else "Words from SCOWL by Kevin Atkinson, with the GM’s changes†. A few rude ones are not shown." if game.words.name
  else "Words from SCOWL by Kevin Atkinson, edited. A few rude ones count but are not shown.") ~ (" · " ~ say.legend if say.legend else "") %}

<document reader="players" title="{{ game.title }}: short words">
  {% include "pigeons/styles.xml" %}
  <style name="list" size="{{ list_size }}" leading="1.1"/>
  <style name="initial" font="display" size="11" leading="1" caps="yes" align="center" ink="{{ spot }}"/>
  <page style="{{ 'large-page' if printer.large_print else 'page small' }}" gap="2" zoom="{{ large.scale }}">
    {% if not printer.large_print %}{{ parts.masthead(name, warning) }}{% endif %}
    <flow grow="1" gap="{{ 0.7 if printer.large_print else 0.5 }}">
      {% if printer.large_print %}<box pad="0 0 1.4 0">{{ large.masthead(name, warning) }}</box>{% endif %}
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
    {{ large.footer("Short Words", credit) if printer.large_print else footers.page_footer(credit) }}
  </page>
</document>
