{# More of the pigeons' look. Include it after styles.xml. #}
<style name="lead" size="14" leading="1.22"/>
<style name="small" size="9"/>
<style name="card-small" size="8"/>
<style name="subhead" font="display" size="13" leading="1.15" caps="yes"/>
<style name="figure" font="display" size="19" leading="1.15" align="center" ink="{{ spot }}"/>
<style name="big-figure" font="display" size="30" leading="1.15" align="center" ink="{{ spot }}"/>
<style name="operator" font="text" bold="yes"/>
