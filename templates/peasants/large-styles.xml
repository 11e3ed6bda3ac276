{# Large print: a page that is laid out about 120 mm wide, then enlarged. #}
<style name="large-page" pad="6.5 8 5 8" gap="2" size="9" leading="1.2"/>
<style name="large-banner" font="display" size="25" leading="1" ink="{{ spot }}"/>
<style name="large-subtitle" italic="yes" size="10"/>
<style name="side-number" bold="yes" size="9" align="right"/>
