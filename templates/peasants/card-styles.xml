{# Type and frames for what a player picks up. Include it after styles.xml. #}
<style name="inset" pad="3.5"/>
<style name="card-frame" grow="1" border="1.1" radius="1.6" pad="0.9 1.3 0.8 1.3" gap="0.7" justify="spread"/>
<style name="card-heading" font="display" size="12.5" leading="1" ink="{{ spot }}"/>
<style name="card-title" font="display" size="16" leading="1" ink="{{ spot }}"/>
<style name="card-number" bold="yes" size="11" leading="1" align="center"/>
<style name="stat-name" bold="yes" size="11" leading="1" ink="{{ spot }}"/>
<style name="stat-number" bold="yes" size="29" leading="0.9" align="center" justify="center"/>
<style name="descriptors" size="8.5" leading="1.12" align="center" justify="center"/>
<style name="held" size="9" bold="yes" leading="1"/>
<style name="aside" italic="yes"/>
<style name="card-note" size="6" fine="yes" align="center" leading="1.1"/>
<style name="term" bold="yes" ink="{{ spot }}"/>
<style name="luck-term" bold="yes" ink="{{ second_spot }}"/>
<style name="step" bold="yes" size="13" leading="1" ink="{{ spot }}"/>
