<document title="Name tents">
  <stock name="tent" width="180" height="120" safe="3"/>
  <cut stock="tent">
    {% for guest in guests %}
    {% set face %}
    <text font="gothic" size="54" height="26" align="center" justify="center">{{ guest.name }}</text>
    <icon name="flourish" height="6"/>
    <text italic="yes" size="18" ink="black">plays {{ guest.plays }}</text>
    {% endset %}
    <card name="{{ guest.name }}" ink="{{ guest.colour }}" align="center">
      <box turn="180" grow="1" pad="0 8" gap="2" place="center" justify="center">{{ face }}</box>
      <rule pad="0 2" dash="2" weight="0.25" ink="black"/>
      <box grow="1" pad="0 8" gap="2" place="center" justify="center">{{ face }}</box>
    </card>
    {% endfor %}
  </cut>
</document>
