{# Short handouts go two to a sheet. One alone would save nothing, so it keeps its page. #}
{% import "shared/footers.xml" as footers with context %}

{% set are_used = small_handouts | length > 1 and not (printer.large_print or paper.is_small) %}

{% macro sheets() %}
<cut stock="half">
  {{ footers.half_margins() }}
  {% for each in small_handouts %}
  <card name="{{ each.title }}" kind="handout" pad="4 8" gap="3">
    <box gap="1.5"><rule weight="2.2"/><text font="display" size="26" caps="yes" ink="{{ spot }}" align="center">{{ each.title }}</text><rule weight="0.6"/></box>
    <row grow="1" gap="6" pad="0 4">
      {% if each.picture %}<image src="{{ each.picture }}" grow="1" alt="{{ each.title }}"/>{% endif %}
      <box grow="1" gap="2.5" justify="center"><markdown size="{{ 13 if each.picture else 20 if each.lines < 6 else 14 }}">{{ each.text }}</markdown></box>
    </row>
    {{ footers.page_footer("") }}
  </card>
  {% endfor %}
</cut>
{% endmacro %}
