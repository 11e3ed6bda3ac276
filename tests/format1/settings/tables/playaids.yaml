format: 1
peasants:
  tables:
    names: people.csv
    occupations: people.csv
    bynames: []
    looks: {add: looks.txt}
    traits: traits.yaml
    gear: gear.txt
