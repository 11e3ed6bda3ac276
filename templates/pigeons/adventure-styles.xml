{# An adventure's pages, maps and handouts. #}
<style name="story" size="{{ 12.5 if paper.height / zoom.paper > 340 else 11.5 if paper.height / zoom.paper > 310 else 10.5 }}"/>
<style name="detail" size="9.5"/>
<style name="small-print" size="9"/>
<style name="scene-title" font="display" caps="yes" size="16" leading="1.15" ink="{{ spot }}"/>
<style name="foe-name" bold="yes" size="11"/>
<style name="foe-toughness" bold="yes" size="13" leading="1" ink="{{ spot }}"/>
<style name="fight-length" bold="yes" size="20" leading="1" ink="{{ spot }}"/>
<style name="map-title" font="display" caps="yes" size="22" leading="1" ink="{{ spot }}"/>
<style name="map-crowded" size="6" fine="yes"/>
{# In large print a handout is enlarged, but what was large already need not grow. #}
<style name="handout" size="{{ 15 / zoom.large if paper.height / zoom.paper > 310 else 9 if printer.large_print else 12.5 }}"/>
<style name="handout-short" size="{{ 18 / zoom.large }}"/>
<style name="handout-note" size="{{ 32 / zoom.large }}"/>
<style name="splash" font="display" caps="yes" size="{{ 60 / zoom.large }}" leading="1.15" align="center"/>
<style name="long-splash" font="display" caps="yes" size="{{ 40 / zoom.large }}" leading="1.15" align="center"/>
<style name="subhead" font="display" caps="yes" size="{{ 21 / zoom.large }}" leading="1.2" align="center" ink="{{ second_spot }}"/>
<style name="handout-title" size="{{ 36 / zoom.large }}"/>
<style name="handout-long-title" size="{{ 28 / zoom.large }}"/>
