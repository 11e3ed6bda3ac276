# What the sum of the tiles is multiplied by, before GRIT.
miss: 0
word: 0
straight: 1
diagonal: 0.5
tool: 2
adjacent_includes_diagonals: true
read_both_ways: false
tools_stack: false

notes:
  - standing: published
    keys: [miss]
    says: >-
      If the farthest tile is neither on an enemy nor next to one, multiply by {miss}. Only that
      tile connects, so a line that ends two or more squares past the enemy misses.
  - standing: ruling
    says: An attack hurts one enemy, of the attacker’s choice.
  - standing: switch
    keys: [adjacent_includes_diagonals]
    says: “Next to” includes the diagonal squares.
    otherwise: “Next to” leaves out the diagonal squares.
  - standing: published
    keys: [word]
    says: >-
      If the tiles spell a word, multiply by {word}. The game’s dictionary is Merriam-Webster’s. An
      abbreviation is not a word, and neither is a lone Q.
  - standing: switch
    keys: [read_both_ways]
    says: The word is the whole line, read in either direction.
    otherwise: The word is the whole line, read outward from the pigeon.
  - standing: ruling
    says: >-
      Proper names are not words, the one-letter words are A, I and O, and the GM has the last say.
  - standing: ruling
    says: Our printed word list is built from SCOWL, an open list. It is not the game’s dictionary.
  - standing: published
    keys: [straight, diagonal]
    says: Multiply a diagonal line by {diagonal}, and a horizontal or vertical one by {straight}.
  - standing: correction
    says: >-
      Vertical lines are allowed. One sentence lists only horizontal and diagonal plays, but the
      multipliers and an example use vertical ones.
  - standing: published
    keys: [tool]
    says: If a tile covers a tool, multiply by {tool}. The tool then leaves play.
  - standing: switch
    keys: [tools_stack]
    says: Every tool under a line multiplies it, and all of them leave play.
    otherwise: Several tools under one line count once, and the nearest leaves play.
  - standing: ruling
    says: A covered tool is spent even when the attack does no damage.
  - standing: published
    says: Always multiply by GRIT, and round down. That is the damage.
  - standing: ruling
    says: Keep fractions exact, and round once, at the end.
