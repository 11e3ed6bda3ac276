{# Type for the peasants' whole pages. Include it after styles.xml. #}
{# Legal and tabloid are tall for their width, and so have room for larger type. #}
{% set height = paper.height / zoom.paper %}
{% set tall = 1 if printer.large_print or height < 320 else 1.08 if height < 340 else 1.16 %}
<style name="airy-page" pad="10 13 8 13" gap="3" size="{{ 10.5 * tall }}" leading="1.2"/>
<style name="cover-page" pad="12 16 8 16" gap="5" size="{{ 10.5 * tall }}" leading="1.18"/>
<style name="cover-title" font="display" size="50" leading="1" ink="{{ spot }}"/>
<style name="cover-line" italic="yes" size="15"/>
<style name="banner" font="display" size="36" leading="1" ink="{{ spot }}"/>
<style name="subtitle" italic="yes" size="12"/>
<style name="lead" size="{{ 13 * tall }}" leading="1.22"/>
<style name="topic" font="display" size="17" leading="1" ink="{{ spot }}"/>
<style name="step" size="{{ 11 * tall }}"/>
<style name="step-number" bold="yes" size="11" leading="1" align="center" justify="center" fill="{{ spot }}" ink="white"/>
<style name="caption" size="{{ 10 * tall }}" leading="1.16"/>
<style name="note" size="9" leading="1.18"/>
<style name="odds" size="{{ 9.5 * tall }}"/>
<style name="figure" bold="yes" size="12" leading="1" align="center"/>
<style name="rolled" bold="yes" size="16" leading="1" align="center" justify="center" ink="{{ spot }}"/>
<style name="big-figure" bold="yes" size="22" leading="1" align="center" ink="{{ spot }}"/>
