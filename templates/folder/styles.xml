{# The look of a game in a folder: plain type, thin lines and a frieze of ornaments. #}
<font name="text" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
<font name="display" regular="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf" fallback="SourceSansPro-Bold.ttf"/>
<font name="story" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>

<style name="card" pad="4 4 3.5 4" gap="1.5" size="8" leading="1.14"/>
<style name="page" pad="{{ '8 9 7 9' if printer.large_print else '13 14 9 14' }}" gap="4" size="{{ 9 if printer.large_print else 10 }}" leading="1.2"/>
<style name="title" font="display" size="{{ 20 if printer.large_print else 28 }}" leading="1.05" ink="{{ spot }}"/>
<style name="heading" font="display" size="12.5" leading="1.05" ink="{{ spot }}"/>
<style name="label" bold="yes" leading="1.05" ink="{{ spot }}"/>
<style name="aside" italic="yes"/>
<style name="small-print" size="6" fine="yes" leading="1.1"/>
<style name="tile" border="0.7" radius="1.8" pad="1 0.5" justify="center" align="center" hyphens="no"/>
<style name="back-title" font="display" size="19" leading="1.05"/>
