<document title="Item cards">
  {% include "peasants/styles.xml" %}
  <cut stock="poker">
    {% for item in items %}
    <card name="{{ item.name }}" pad="4" gap="2.5">
      <text style="name" height="11" fill="#7a1f1f" ink="white" radius="1.5">{{ item.name }}</text>
      <image src="{{ item.picture }}" alt="{{ item.name }}" grow="1"/>
      <markdown height="14" size="9.5" align="center">{{ item.text }}</markdown>
      <text style="number" ink="#7a1f1f">{{ rule("damage.weapons." ~ item.kind) }} damage</text>
    </card>
    {% endfor %}
  </cut>
</document>
