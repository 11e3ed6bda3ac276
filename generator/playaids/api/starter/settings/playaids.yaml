# yaml-language-server: $schema=playaids.schema.json
#
# Your table's settings. Run "playaids build" in this folder to print them.
# Every key is optional. To switch a line on, delete the "# " in front of it.
# Indent with spaces, never tabs.
format: 1

# The same seed always deals the same peasants.
seed: FRESH-SEED

# title: Sunday at the mill
# paper: a4                       # letter or a4
# templates: my-templates         # after "playaids template peasants-deck"

printer:
  duplex: none                    # card backs: none, long-edge, short-edge or fold
  back_offset: [0, 0]             # the two numbers from the calibration sheet
  back_order: paired              # for a printer with one side: same or reverse

peasants:
  players: 4
  difficulty: normal              # easy, normal or hard
  count: 27                       # cards in the deck
  tables:
    # The tables are names, bynames, looks, traits, occupations and gear.
    # A list, or a .csv, .tsv, .xlsx, .txt or .yaml file, replaces ours; "add" extends it.
    names: {add: tables/names.csv}
    # occupations: [rat catcher, eel wife]
  # characters:
  #   - {name: Wat, handy: 4, tricky: 2, lucky: 8, gear: {name: flail, kind: big}}

pigeons:
  players: 4
  difficulty: normal              # easy, normal or hard
  # characters:
  #   - {name: Gregory Peck, grit: 3, hustle: 3, street_smarts: 3}
  # stunts: {Q: Steal a whole pretzel}

# Any value in the rules files can be changed here. Every handout follows, and marks the change.
# house_rules:
#   peasants:
#     luck: {cap: 12}
#     damage: {weapons: {big: 4}}
#   pigeons:
#     turn: {move_per_hustle: 1}
#     multipliers: {tool: 3}

# For an aid of your own, from a template and a spreadsheet, see docs/own-aids.md.
