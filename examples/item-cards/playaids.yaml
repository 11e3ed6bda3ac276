printer: {duplex: long-edge}
card_back: pictures/back.svg
aids:
  item-cards:
    summary: Things to find in a barn
    template: items.xml
    game: peasants
    data: {items: items.csv}
