aids:
  spells:
    cards: spells.csv
    design: almanac
    columns: {color: School}
