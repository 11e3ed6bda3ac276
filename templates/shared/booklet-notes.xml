{# A spare page at the end of a booklet, whose pages come in fours. #}
{% import "shared/footers.xml" as footers with context %}
<document title="{{ fixed_word('notes') }}">
  <page pad="9 9 7 9" gap="3">
    <text size="14" bold="yes" ink="{{ spot }}">{{ fixed_word("notes") }}</text>
    <field grow="1" spacing="7.5" weight="0.4"/>
    {% if game is defined and game.site %}{{ footers.page_footer("") }}{% endif %}
  </page>
</document>
