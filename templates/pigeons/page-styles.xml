{# More of the pigeons' look. Include it after styles.xml. #}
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
