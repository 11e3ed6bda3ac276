{# Stand-up tokens, and the cards of monsters and items. #}
<stock name="stand-up" width="20" height="84" safe="3"/>
<style name="token-name" font="display" size="9" leading="1.35" align="center"/>
<style name="token-number" bold="yes" size="14" leading="1" align="center"/>
<style name="token-initial" font="display" size="30" leading="1" align="center" justify="center"/>
<style name="token-foot" size="9" leading="1.1" italic="yes" align="center" justify="center"/>
<style name="poster" pad="3.6" gap="1" size="9" leading="1.14"/>
<style name="poster-frame" border="0.8" pad="1.8 2.2" gap="1.2" grow="1"/>
<style name="poster-kicker" bold="yes" caps="yes" tracking="2" align="center" border="0.6" sides="bottom" pad="0 0 0.8 0" ink="{{ second_spot }}"/>
<style name="poster-name" font="display" caps="yes" size="18" leading="1.1" align="center" ink="{{ spot }}"/>
<style name="poster-initial" font="display" size="60" leading="1" align="center" justify="center"/>
<style name="poster-number" bold="yes" size="20" leading="1" align="center" ink="{{ spot }}"/>
<style name="poster-aside" italic="yes" align="center"/>
<style name="poster-back" font="display" caps="yes" size="25" pad="0 4" leading="1.1" align="center" ink="{{ spot }}"/>
