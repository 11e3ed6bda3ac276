{# The fonts of a template that names none. #}
<document title="">
  <font name="text" regular="SourceSerifPro-Regular.ttf" bold="SourceSerifPro-Bold.ttf" italic="SourceSerifPro-Italic.ttf"/>
  <font name="sans" regular="SourceSansPro-Regular.ttf" bold="SourceSansPro-Bold.ttf" italic="SourceSansPro-Italic.ttf"/>
  <font name="gothic" regular="GrenzeGotisch-Bold.ttf" fallback="SourceSerifPro-Bold.ttf"/>
  <font name="headline" regular="Anton-Regular.ttf" fallback="SourceSansPro-Bold.ttf"/>
</document>
