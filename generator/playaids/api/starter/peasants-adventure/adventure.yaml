# yaml-language-server: $schema=adventure.schema.json
# Only the title and the game are required. A text is Markdown, typed here or in a .md file.
format: 1
game: peasants
title: The Thing in the Mill Race
author: Your name
intro: intro.md

# Open this in a spreadsheet and add a row. Toughness is 3, 2 per player, or unkillable.
# The players see a monster's "looks" and "picture" on its card. Its "habit" is for you.
monsters: monsters.csv

# Each item gets a card, with its damage or armor value worked out.
items:
  - {name: Sluice hook, kind: big, text: Longer than you are.} # plain, small or big
  - {name: Pot lid, armor: shield, text: Smells of soup.} # light, medium, heavy, helmet or shield

# One entry on each line. A table with no rolls gets the die that fits.
tables:
  When you hit it: tables/hit.txt

# Each step gets a tick box. For a keyed map, add "map: FILE", and "at: [50, 20]" to each scene.
clock: [The water is at their knees., It is at their chins., The mill floats away.]

scenes:
  - title: The weir
    text: |
      > The planks are slick, and something long turns over in the water.

      The **sluice hook** hangs on the far post. Whoever crosses first risks the loose plank.
    foes: {Mill pike: 1 per player} # or 2, or 1d4, or 1 per 2 players
    hazards: [d8] # each is rolled against one peasant
  - title: The wheel pit
    text: |
      > The wheel is turning backward. Something is turning it.

      The Thing wants its **pot lid** back, and leaves when it gets it or the sluice is shut.
    foes: {The Thing: 1, Furious goose: 2} # the goose is one of the game's own monsters
    rounds: 3 # then the fight is over; a scene with an unkillable foe needs this

# Short ones share a sheet. A handout may also be just a picture, which gets a page.
handouts:
  - {title: A damp letter, text: letter.md}
