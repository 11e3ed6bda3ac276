<document title="Rumours">
  <cut stock="poker">
    {# One card for each row of rumours.csv. #}
    {% for rumour in rumours %}
    <card name="{{ rumour.teller }}" pad="6" gap="4" align="center" justify="center">
      <text font="gothic" size="20">{{ rumour.teller }}</text>
      <row justify="center"><icon name="flourish" height="4"/></row>
      <markdown size="13">{{ rumour.text }}</markdown>
    </card>
    {% endfor %}
  </cut>
</document>
