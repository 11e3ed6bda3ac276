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
<style name="lead" size="14" leading="1.22"/>
<style name="small" size="9"/>
<style name="card-small" size="8"/>
<style name="subhead" font="display" size="13" leading="1.15" caps="yes"/>
<style name="figure" font="display" size="19" leading="1.15" align="center" ink="{{ spot }}"/>
<style name="big-figure" font="display" size="30" leading="1.15" align="center" ink="{{ spot }}"/>
<style name="operator" font="text" bold="yes"/>
<style name="large-page" pad="6 7 5 7" gap="2" size="9" leading="1.18"/>
<style name="large-title" size="24"/>
<style name="large-credit" size="6" fine="yes"/>
