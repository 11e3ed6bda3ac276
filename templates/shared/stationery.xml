{# Papers, and the things cut from them, in millimetres. The grids are worked out from these. #}
<stationery>
  <paper name="letter" width="215.9" height="279.4" margin="6"/>
  <paper name="a4" width="210" height="297" margin="6"/>
  <paper name="legal" width="215.9" height="355.6" margin="6"/>
  <paper name="tabloid" width="279.4" height="431.8" margin="6"/>
  <paper name="a3" width="297" height="420" margin="6"/>
  <paper name="a5" width="148" height="210" margin="6" small="yes"/>
  <paper name="half-letter" width="139.7" height="215.9" margin="6" small="yes"/>
  <stock name="poker" width="63.5" height="88.9" safe="3" cards="yes"/>
  <stock name="mini" width="44.45" height="63.5" safe="3" cards="yes"/>
  <stock name="bridge" width="57.15" height="88.9" safe="3" cards="yes"/>
  <stock name="euro" width="59" height="92" safe="3" cards="yes"/>
  <stock name="tarot" width="69.85" height="120.65" safe="3" cards="yes"/>
  <stock name="tile" width="19" height="19" safe="3"/>
  <stock name="half" per-sheet="2" safe="3"/>
</stationery>
