{# The heading of a print shop's proof. The press puts the first cards in the space below it. #}
{% macro key(line, name) %}
<row gap="3">
  <box width="12" pad="2 0 0 0"><rule weight="{{ line.weight }}" ink="{{ line.ink }}"{% if line.dash %} dash="{{ line.dash }}"{% endif %}/></box>
  <text grow="1"><b>{{ name }}.</b> {{ caller() }}</text>
</row>
{% endmacro %}
<document title="Proof of {{ aid }} for {{ shop.title }}">
  <style name="proof" font="sans" size="9.5" pad="12 16" gap="1.2"/>
  <style name="proof-title" size="16" bold="yes"/>
  <page style="proof">
    <text style="proof-title">Proof of {{ aid }} for {{ shop.title }}</text>
    <text pad="0 0 1 0">{{ contents }}. Each front is shown beside its back. The lines are not in the shop's files, so do not upload this page. Check the sizes against the shop's own template before you pay.</text>
    {% call key(lines[0], "Bleed") %}The background runs {{ "%g" | format(shop.bleed) }} mm past the cut, out to this line.{% endcall %}
    {% call key(lines[1], "Cut") %}The shop aims to cut here, and may miss by a little.{% endcall %}
    {% call key(lines[2], "Safe zone") %}Text and frames stay within this line, {{ "%g" | format(shop.safe) }} mm inside the cut.{% endcall %}
  </page>
</document>
