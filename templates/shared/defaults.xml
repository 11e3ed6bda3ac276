{# The fonts of a document that names none, and the margin of a cut that has none. #}
{% import "shared/footers.xml" as footers %}
<document title="">
  <font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
  <font name="sans" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
  <font name="gothic" regular="GrenzeGotisch-Bold.ttf" fallback="SourceSerifPro-Bold.ttf"/>
  <font name="headline" regular="Anton-Regular.ttf" fallback="SourceSansPro-Bold.ttf"/>
  <cut stock="any">
    <margin justify="center"><row justify="center">{{ footers.rulers() }}</row></margin>
  </cut>
</document>
