format: 1
title: Sunday at the mill         # on the kits and the GMs' sheets
seed: 1387
paper: a4
fonts: []                         # TrueType files, for characters that our fonts lack
# templates: my-templates         # a folder whose files override ours by name
printer: {duplex: long-edge, back_offset: [0.5, -1], bleed: 0}
peasants:
  players: 4
  difficulty: normal
  count: 27
  tables:                         # names, bynames, looks, traits, occupations, gear
    occupations: [rat catcher, eel wife]
    gear: {add: [{name: bell rope, kind: plain}]}
  characters:
    - {name: Łucja Dvořák, handy: 4, tricky: 2, lucky: 8, look: tall, trait: stubborn,
       occupation: miller, gear: {name: flail, kind: big}}
  forecast: {tricks: always}
pigeons:
  players: 3
  characters:
    - {name: Gregory Peck, grit: 3, hustle: 3, street_smarts: 3, health: 30, one_liner: Coo.}
  stunts: {Q: Steal a whole pretzel}
house_rules:                      # game, rules file, then that file's own keys
  peasants:
    damage: {weapons: {big: 4}}
  pigeons:
    tiles: {letters: {Q: {value: 12}}}
