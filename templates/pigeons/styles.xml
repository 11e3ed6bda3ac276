{# The look of every pigeons' aid: tabloid headlines and subway signs. #}
<font name="text" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
<font name="display" regular="Anton-Regular.ttf" fallback="SourceSansPro-Bold.ttf"/>
<font name="spare" regular="SourceSerifPro-Regular.ttf"/>

<style name="page" pad="10 11 8 11" gap="3.4" size="10" leading="1.18"/>
<style name="half" pad="3.6 3" gap="2" size="9.5" leading="1.15"/>
<style name="card" pad="3.2" gap="1" size="8.5" leading="1.14" justify="spread"/>
<style name="title" font="display" size="36" leading="1.1" caps="yes" ink="{{ spot }}"/>
<style name="headline" font="display" size="14" leading="1.15" caps="yes"/>
<style name="sign" bold="yes" size="14" leading="1"/>
<style name="label" bold="yes" caps="yes" tracking="0.3"/>
<style name="number" bold="yes" size="15" leading="1" align="center"/>
<style name="mark" font="text" bold="no" size="9"/>
<style name="section" gap="1.4"/>
<style name="panel" border="0.8" pad="1.6 2.2" gap="1"/>
