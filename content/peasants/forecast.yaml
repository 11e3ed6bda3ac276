# What `playaids forecast` assumes about a night. These are our guesses, not rules.
# Override any key under `peasants: forecast:` in playaids.yaml, or with --assumptions FILE.
nights: 2000
fights:
  - {foes_per_player: 1.5, toughness: 2, die: 6}
  - {foes_per_player: 1, toughness: 3, die: 8}
  - {foes_per_player: 1, toughness: 4, die: 10}
  - {foes_per_player: 0.5, toughness: 12, die: 12}
max_rounds: 10 # then the peasants run away
hazards: [8, 8, 12] # the Elder's die for each trap or fall, against one peasant
weapons: [plain, small, big] # each new peasant has one of these at random
armor: {helmet: false, shield: false} # and body: light, medium or heavy
tricks: when better # never, when better (Tricky is above Handy), always
failed_trick: attack # nothing, attack (the foe rolls against Lucky), hit
spend_luck: last chance # never, last chance, freely (also retry a missed attack)
leader: true
