{# An adventure's pages, maps and handouts. #}
<style name="story" size="10.5"/>
<style name="detail" size="9.5"/>
<style name="small-print" size="9"/>
<style name="scene-title" font="display" caps="yes" size="16" leading="1.15" ink="{{ spot }}"/>
<style name="foe-name" bold="yes" size="11"/>
<style name="foe-toughness" bold="yes" size="13" leading="1" ink="{{ spot }}"/>
<style name="fight-length" bold="yes" size="20" leading="1" ink="{{ spot }}"/>
<style name="map-title" font="display" caps="yes" size="22" leading="1" ink="{{ spot }}"/>
<style name="map-crowded" size="6" fine="yes"/>
<style name="handout" size="12.5"/>
<style name="handout-short" size="18"/>
<style name="handout-note" size="32"/>
<style name="splash" font="display" caps="yes" size="60" leading="1.15" align="center"/>
<style name="long-splash" font="display" caps="yes" size="40" leading="1.15" align="center"/>
<style name="subhead" font="display" caps="yes" size="21" leading="1.2" align="center" ink="{{ second_spot }}"/>
<style name="handout-title" size="36"/>
<style name="handout-long-title" size="28"/>
