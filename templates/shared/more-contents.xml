{# Follows a copied cover, and lists the parts that the cover leaves out. #}
{% import "shared/footers.xml" as footers with context %}
{% import "shared/kit-words.xml" as words with context %}

<document reader="gm" title="Also in this kit">
  <page pad="16 16 8 16" gap="6" size="14" zoom="{{ zoom.paper }}">
    <text size="28" bold="yes">Also in this kit</text>
    <table columns="* auto" gutter="6" lines="0.3" gap="2.5">
      <row italic="yes"><text>What it is, and what to do</text><text align="right">PDF pages</text></row>
      {% for part in contents.values() %}
      <row>
        <text><b>{{ part.title }}</b><br/>{{ "Keep it secret from the players. " if part.is_secret }}{{ words.what_to_do(part) }}.</text>
        <text bold="yes" align="right">{{ words.span(part.first_page, part.last_page) }}</text>
      </row>
      {% endfor %}
    </table>
    <text size="18" bold="yes">Notes</text>
    <field grow="1" spacing="9" weight="0.4"/>
    {{ footers.page_footer("") }}
  </page>
</document>
