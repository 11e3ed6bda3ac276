title: Pigeons of New York
site: transu.me/pony
inks: ["#0b47a1", "#d9480f"] # subway blue and orange

# `board` is the aid pigeons-board, set by templates/pigeons/board.xml.
aids:
  adventure:
    title: The adventure
    summary: "An adventure: the GM's pages, then its maps, cards, handouts and tokens"
    compute: adventure
    screens: pigeons/adventure-screens.xml
  board:
    title: The board
    summary: The board, over several sheets to tape together
    compute: board
    screens: pigeons/board-screens.xml
  figures:
    title: Tokens and monster cards
    summary: Stand-up tokens and monster cards, to cut out
    compute: figures
    screens: pigeons/figures-screens.xml
  gm:
    title: The GM's sheet
    summary: "The GM's sheet: trackers, typical damage, monsters and a bag made of dice"
    compute: gm
  kit:
    title: The whole kit
    summary: One file for the night, with the right number of copies
    # `lean` and `returning` say what those kits keep of a part. Neighbours can share a sheet.
    parts:
      - {aid: quickstart, copies: seats, lean: {copies: shares}, returning: {copies: 0}}
      - {aid: sheet, compute: sheets for the party}
      - {aid: figures, compute: figures for the kit, copies: needs_board, returning: {copies: 0}}
      - {aid: reference, lean: {without: [reference]}, returning: {copies: 0}}
      - {aid: tiles, returning: {copies: 0}}
      - {aid: board, copies: needs_board, returning: {copies: 0}}
      - {aid: words, returning: {copies: 0}}
      - {aid: rulings, lean: {copies: 0}, returning: {copies: 0}}
      - {aid: gm, returning: {copies: 0}}
      - {aid: adventure, copies: has_adventure}
  quickstart:
    title: Quick-start rules
    summary: All that a player needs, on one side, with worked examples
    compute: quickstart
  reference:
    title: Rules cards
    summary: "Tile and turn cards for each player, and your stunts"
    compute: reference
  rulings:
    title: Rulings and house rules
    summary: "What is published, corrected, ruled and house-ruled"
    compute: rulings
  sheet:
    title: Character sheets
    summary: "Character sheets: blank and ready-made, or one for each character in the settings"
    compute: sheet
  tiles:
    title: Letter tiles
    summary: "The letter tiles, to cut out"
    compute: figures
  words:
    title: Short words
    summary: The two- and three-letter words that deal no damage
    compute: words
