{# The look of an adventure for no game, or for a game in a folder: a book's type, and thin lines. #}
<font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
<font name="sans" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>

<style name="page" pad="14 15 9 15" gap="3.5" size="9.5" leading="1.27"/>
<style name="title" bold="yes" size="38" leading="1.02" align="center" ink="{{ spot }}"/>
<style name="long-title" size="25" leading="1.08"/>
<style name="author" italic="yes" size="13" align="center"/>
<style name="chapter" bold="yes" size="21" leading="1.05" border="2.2" sides="top" pad="2 0 1 0" ink="{{ spot }}"/>
<style name="heading" bold="yes" size="16" leading="1.08" border="1" sides="bottom" pad="0 0 1 0" ink="{{ spot }}"/>
<style name="name" bold="yes" size="12.5" leading="1.1" ink="{{ spot }}"/>
<style name="stat-box" border="0.8" radius="1.5" pad="2.2 2.8 2.6 2.8"/>
<style name="stats" font="sans"/>
<style name="dice-table" font="sans" size="9.5" leading="1.2" gap="0.7" border="0.8" sides="top bottom" pad="1 0"/>
<style name="small-print" font="sans" size="6.5" fine="yes" leading="1.1"/>
<style name="folio" bold="yes" size="10" leading="1"/>

<style name="md-h3" size="12.5" pad="1 0 0 0" ink="{{ spot }}"/>
<style name="md-h4" font="sans" size="11" pad="1 0 0.5 0" border="0.3" sides="bottom" ink="{{ spot }}"/>
<style name="md-marker" ink="{{ second_spot }}"/>
<style name="md-quote" italic="yes" border="1.6"/>
<style name="md-callout" font="sans"/>
<style name="md-table" font="sans" size="9" leading="1.2"/>
<style name="md-stats" border="0.8" radius="1.5" pad="1.6 2.8 2.6 2.8"/>
<style name="md-stat-row" font="sans"/>
<style name="contents-1" bold="yes"/>

<style name="card" pad="3.6 3.6 3.2 3.6" gap="1" leading="1.15"/>
<style name="card-frame" border="0.8" radius="2" pad="2.4" gap="1.8"/>
<style name="card-name" bold="yes" leading="1.05" align="center" border="0.5" sides="bottom" pad="0 0 1.4 0" ink="{{ spot }}"/>
<style name="tile" font="sans" border="0.6" radius="1.4" pad="0.8 0.5" align="center" leading="1.05"/>
<style name="handout-title" bold="yes" size="24" leading="1.08" align="center" ink="{{ spot }}"/>
