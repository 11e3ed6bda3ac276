aids:
  name-tents:
    summary: A tent for each player
    template: tents.xml
    data: {guests: guests.csv}
