title: Peasants & Pitchforks
site: epiccrit.com
inks: ["#9a2a18", "#3f5f2a"] # madder red and moss green

# `deck` is the aid peasants-deck, set by templates/peasants/deck.xml.
aids:
  adventure:
    title: The adventure
    summary: "An adventure: the Elder's pages, then cards and handouts"
    compute: adventure
  box:
    title: A box for the deck
    summary: "A tuck box that fits the deck, to cut and fold"
    compute: deck
  deck:
    title: Peasant cards
    summary: Pre-generated peasants, poker size, nine to a sheet
    compute: deck
    proof: every entry
  elder:
    title: The Elder's sheet
    summary: "The Elder's sheet: odds, the mob, monsters and a graveyard"
    compute: elder
  kit:
    title: The whole kit
    summary: One file for the night, with the right number of copies
    compute: kit
    # `lean` and `returning` say what those kits keep of a part. Neighbours can share a sheet.
    parts:
      - {aid: quickstart, copies: seats, lean: {copies: shares}, returning: {copies: 0}}
      - {aid: sheet, compute: sheets for the party, lean: {without: [blank]}, returning: {without: [blank]}}
      - {aid: deck, compute: deck for the night}
      - {aid: reference, lean: {without: [rules]}, returning: {copies: 0}}
      - {aid: tables, copies: has_blank_sheet, lean: {copies: 0}, returning: {copies: 0}}
      - {aid: rulings, lean: {copies: 0}, returning: {copies: 0}}
      - {aid: elder} # Its mob and graveyard are written on, so every kit has a new one.
      - {aid: adventure, copies: has_adventure}
  quickstart:
    title: Quick-start rules
    summary: "All that a player needs, on one side"
    compute: quickstart
  reference:
    title: Rules cards
    summary: "Rules cards for each player, and the Leader's card"
  rulings:
    title: Rulings and house rules
    summary: "What is published, corrected, ruled and house-ruled"
    compute: rulings
  sheet:
    title: Character sheets
    summary: "Character sheets: blank, or one for each character in the settings"
    compute: sheet
  tables:
    title: Tables to roll on
    summary: "Tables for rolling a peasant with dice"
    compute: tables
