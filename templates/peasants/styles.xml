{# The look of every peasants' aid: a woodcut almanac. #}
<font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
<font name="display" regular="GrenzeGotisch-Bold.ttf" fallback="SourceSerifPro-Bold.ttf"/>
{# A letter that one font lacks is taken from the next. #}
<font name="spare" regular="SourceSansPro-Regular.ttf"/>
<font name="last-spare" regular="Anton-Regular.ttf"/>

<style name="page" pad="10 11 8 11" gap="2.6" size="9" leading="1.18"/>
<style name="half" pad="3.6 3" gap="2" size="9" leading="1.18"/>
<style name="card" pad="2.3" size="8" leading="1.14"/>
<style name="frame" grow="1" border="1.1" pad="1.1 1.5 1 1.5" gap="0.6"/>
<style name="title" font="display" size="34" leading="1" ink="{{ spot }}"/>
<style name="heading" font="display" size="14.5" leading="1" ink="{{ spot }}"/>
<style name="name" font="display" size="17" leading="1" align="center" justify="center"/>
<style name="label" bold="yes" caps="yes" tracking="0.4"/>
<style name="number" bold="yes" size="13" leading="1" align="center"/>
<style name="mark" bold="no" size="9"/>
<style name="section" gap="1.2"/>
<style name="panel" border="0.7" pad="1.6 2" gap="1"/>
