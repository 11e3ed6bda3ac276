{# Papers, and the things cut from them, in millimetres. The grids are worked out from these. #}
<stationery>
  <paper name="letter" width="215.9" height="279.4" margin="6"/>
  <paper name="a4" width="210" height="297" margin="6"/>
  <stock name="poker" width="63.5" height="88.9" safe="3" cards="yes"/>
  <stock name="tile" width="19" height="19" safe="3"/>
  <stock name="half" per-sheet="2" safe="3"/>
</stationery>
