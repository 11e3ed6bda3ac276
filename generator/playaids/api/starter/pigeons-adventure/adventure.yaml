# yaml-language-server: $schema=adventure.schema.json
# Only title and game are required. A text is Markdown, typed here or named as a .md file.
format: 1
game: pigeons
title: The Last Bagel
author: Your name
intro: |
  A whole bagel has rolled behind the bodega. The rats saw it first.

# A list, or a spreadsheet with these headings: "monsters: monsters.csv". So are items.
# To attack, a monster draws its tiles and multiplies their sum by its grit.
monsters:
  - {name: Dumpster rat, toughness: 20, tiles: 2, grit: 1, move: 6, habit: Goes for the bagel.}

items:
  - {name: Bottle cap, text: Wear it as a hat. Ignore one attack.}

# A table with no rolls gets the die that fits.
tables:
  In the trash: [Half a pretzel, A bottle cap, A cold fry, Another rat]

scenes:
  - title: Behind the bodega
    text: |
      > It smells of onions, and something is purring.

      Whoever wins may search the trash.
    tables: [In the trash]
    # Your monsters, or those on the GM's sheet.
    key: {r: Dumpster rat, c: Bodega cat}
    # . is open, # a wall, T a tool, and P where pigeons start.
    map: |
      PP..#..##
      PP..#.c##
      ...T.....
      ......r..
      ##..r....
      ##.....T.

handouts:
  - {title: A sign on the door, text: "**Do not feed the pigeons.** They know what they did."}
