{# Type for an adventure's pages, cards and handouts. Include it after styles.xml. #}
<style name="story-page" pad="9 12 8 12" gap="2.6" size="9.5" leading="1.2"/>
<style name="md-h1" font="display" bold="no" size="19" ink="{{ spot }}"/>
<style name="md-h2" font="display" bold="no" size="14.5" ink="{{ spot }}"/>
<style name="aside" size="9"/>
<style name="long-title" size="22"/>
<style name="byline" italic="yes" size="11"/>
<style name="scene-title" size="19"/>
<style name="foe-name" bold="yes" size="10.5"/>
<style name="table-die" size="11"/>
<style name="table-name" size="13"/>
<style name="key-number" size="22" ink="{{ spot }}"/>

<style name="story-card" pad="3.5"/>
<style name="story-face" grow="1" pad="1.1 1.5 1 1.5" gap="0.6" ink="black"/>

<style name="handout-title" size="40"/>
<style name="long-handout-title" size="26"/>
<style name="handout-brief" size="22"/>
<style name="handout-short" size="19"/>
<style name="handout-full" size="14"/>
<style name="handout-long" size="{{ 17 if printer.large_print else 13 }}"/>
