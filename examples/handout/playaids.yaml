aids:
  gazette:
    summary: The village news, to hand round
    template: gazette.xml
