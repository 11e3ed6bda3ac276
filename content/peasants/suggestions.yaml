# Our suggestions, not the game's rules. The Elder's sheet prints each monster with the chance
# that one of its attacks kills a typical peasant. A die that house rules remove gives way to
# the nearest one left.
monsters:
  - {name: Furious goose, toughness: 1, die: 4, habit: Never comes alone.}
  - {name: Goblin, toughness: 2, die: 6, habit: Wants your boots.}
  - {name: Gaunt wolf, toughness: 3, die: 8, habit: Picks off stragglers.}
  - {name: Dead bailiff, toughness: 4, die: 10, habit: Still collecting.}
  - {name: Bridge troll, toughness: 8, die: 12, habit: Bad at riddles.}
  - {name: Smallish dragon, toughness: 12, die: 20, habit: Can be flattered.}
