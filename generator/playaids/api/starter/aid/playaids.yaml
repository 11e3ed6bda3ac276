aids:
  rumours:
    summary: Rumours, on cards
    template: rumours.xml
    data: {rumours: rumours.csv}
