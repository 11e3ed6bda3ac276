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
    says: If the farthest tile is neither on an enemy nor next to one, multiply by {miss}.
  - standing: ruling
    says: >-
      Only the last tile connects, so a line can overshoot. An attack hurts one enemy, of the
      attacker’s choice.
  - standing: switch
    keys: [adjacent_includes_diagonals]
    says: “Next to” includes the diagonal squares.
    otherwise: “Next to” leaves out the diagonal squares.
  - standing: published
    keys: [word]
    says: If the tiles spell a word, multiply by {word}. The text names Merriam-Webster’s dictionary.
  - standing: switch
    keys: [read_both_ways]
    says: The word is the whole line, read in either direction.
    otherwise: The word is the whole line, read outward from the pigeon.
  - standing: ruling
    says: >-
      Abbreviations and proper names are not words. The one-letter words are A, I and O. Our
      word list is built from SCOWL, and the GM has the last say.
  - standing: published
    keys: [straight, diagonal]
    says: Multiply a diagonal line by {diagonal}, and one across or down by {straight}.
  - standing: correction
    says: >-
      Vertical lines are allowed. One sentence lists only horizontal and diagonal plays, but the
      multipliers and an example use vertical ones.
  - standing: published
    keys: [tool]
    says: If a tile covers a tool, multiply by {tool}. The tool leaves play.
  - standing: switch
    keys: [tools_stack]
    says: Every tool under a line multiplies it, and all of them leave play.
    otherwise: Several tools under one line count once, and the nearest leaves play.
  - standing: ruling
    says: A covered tool is spent even when the attack does no damage.
  - standing: published
    says: Always multiply by GRIT, and round down.
  - standing: ruling
    says: Keep fractions exact, and round once, at the end.
