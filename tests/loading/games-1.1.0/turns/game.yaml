name: turns
character:
  left: {table: finds}
  luck: 2d6kh1
  right: {table: finds}
tables:
  finds: finds.csv
