# After a change to a number or a map, run scripts/store_outlooks.py.
format: 1
game: pigeons
title: The Big Schmear
author: playaids
picture: bagel.svg
intro: intro.md

monsters:
  - name: Seed rat
    picture: rat.svg
    toughness: 8
    fits_flock: true
    tiles: 2
    grit: 1
    move: 5
    target: nearest
    habit: Bites the nearest pigeon. Has seeds in his teeth.
  - name: Tony Two-Bins
    picture: raccoon.svg
    toughness: 13 per player
    fits_flock: true
    tiles: 3
    grit: 2
    move: 4
    target: last attacker
    waits: 1
    habit: Swats whoever hurt him last, or else the nearest pigeon. Washes his hands before and after.
  - name: Dock gull
    picture: gull.svg
    toughness: 5 per player
    fits_flock: true
    tiles: 3
    grit: 1 per 2 players
    move: 7
    target: nearest to boss
    habit: Pecks the pigeon nearest to the Captain. Screams “MINE!”
  - name: Captain Pinch
    picture: lobster.svg
    toughness: 30 per player
    fits_flock: true
    tiles: 3
    grit: 2 per 3 players
    move: 3
    target: nearest
    habit: Scuttles for the drain, then pinches a pigeon if one is next to him.
  - name: Mr. Biscuits
    picture: cat.svg
    toughness: 42 per player
    fits_flock: true
    tiles: 4
    grit: 2 per 3 players
    move: 5
    target: nearest to boss
    bodyguard: true
    habit: Claws the pigeon nearest to Blanche. An indoor cat.
  - name: Blanche
    picture: dove.svg
    toughness: 20 per player
    fits_flock: true
    tiles: 4
    grit: 4
    move: 6
    target: weakest
    waits: 1
    hates_words: true
    habit: Slaps whichever pigeon in reach has the least health.

items:
  - name: Cold slice
    picture: slice.svg
    heals: 15
    text: Use it once, on your turn. Any one pigeon gets back 15 health, up to full. One who was out gets up where it fell, or on the nearest free square.
  - name: Deli coffee
    picture: coffee.svg
    effect: extra turn
    text: Use it once, when your turn ends. Take another whole turn right away. You can hear colors.
  - name: Takeout fork
    picture: fork.svg
    effect: tool
    text: Use it once, before you attack. Put a tool on an empty square next to you. Do not ask where it has been.

tables:
  Meanwhile, in New York: meanwhile.txt
  Tomorrow’s headline: headlines.txt

scenes:
  - title: Rats in Schmear Alley
    text: alley.md
    gives: [Cold slice]
    key: {r: Seed rat, t: Tony Two-Bins}
    scenery:
      D: {name: dumpster, picture: dumpster.svg}
    map: |
      ###...###
      ##..t..##
      ......r..
      ...DDT...
      .r.DD....
      ......r.#
      #.T.....#
      #...P...#
      ##PPPPP##
  - title: Something Fishy on Fulton Street
    text: market.md
    tables: ["Meanwhile, in New York"]
    boss: Captain Pinch
    escape: E11
    gives: [Deli coffee, Takeout fork]
    key: {g: Dock gull, c: Captain Pinch}
    scenery:
      O: {name: drain, picture: drain.svg, wall: false}
      V: {name: van, picture: van.svg}
    map: |
      PPP#.....
      PPP#.c...
      .......##
      .VV.T..##
      .VV..g...
      .VV......
      ..g..VVT.
      .....VV..
      ##...VV..
      ##.T.....
      ####O....
  - title: A White Wedding on Fifth Avenue
    text: wedding.md
    tables: [Tomorrow’s headline]
    boss: Blanche
    rounds: 5
    key: {b: Blanche, m: Mr. Biscuits}
    scenery:
      K: {name: cake, picture: cake.svg}
    map: |
      ##.....##
      #...b...#
      ..T...T..
      ...KKK...
      ...KKK...
      ...KKK...
      ....m....
      ##.....##
      .........
      .#.....#.
      .PPP.PPP.

handouts:
  - title: The Daily Squawk
    text: clipping.md
