<document title="The Nether Wallow Crier">
  <style name="md-h2" font="gothic" size="21" ink="#7a1f1f"/>
  <page pad="16 16 12 16" gap="4" size="13" leading="1.35">
    <text font="gothic" size="46" align="center">The Nether Wallow Crier</text>
    <row justify="center"><icon name="village" height="48"/></row>
    <rule weight="2"/>
    <flow columns="2" gutter="8" gap="2"><markdown src="gazette.md"/></flow>
  </page>
</document>
