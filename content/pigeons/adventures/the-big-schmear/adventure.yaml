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
    tiles: 2
    grit: 1
    move: 5
    habit: Bites the nearest pigeon. Has seeds in his teeth.
  - name: Tony Two-Bins
    picture: raccoon.svg
    toughness: 50
    tiles: 3
    grit: 2
    move: 4
    habit: Swats whoever hit him last. Washes his hands before and after.
  - name: Dock gull
    picture: gull.svg
    toughness: 20
    tiles: 3
    grit: 2
    move: 7
    habit: Pecks the pigeon nearest to the Captain. Screams “MINE” at everything.
  - name: Captain Pinch
    picture: lobster.svg
    toughness: 120
    tiles: 3
    grit: 3
    move: 3
    habit: Scuttles for the drain, then pinches a pigeon if one is next to him.
  - name: Mr. Biscuits
    picture: cat.svg
    toughness: 110
    tiles: 4
    grit: 3
    move: 5
    habit: Claws the pigeon nearest to Blanche. Has never been outdoors before.
  - name: Blanche
    picture: dove.svg
    toughness: 150
    tiles: 4
    grit: 4
    move: 6
    habit: Slaps the weakest pigeon she can reach. Cannot let a real word pass.

items:
  - name: Cold slice
    picture: slice.svg
    text: Use it once, on your turn. Any one pigeon gets back 15 health, up to full. One who was out gets up where it fell, or on the nearest free square.
  - name: Deli coffee
    picture: coffee.svg
    text: Use it once, when your turn ends. Take another whole turn right away. You can hear colors.
  - name: Takeout fork
    picture: fork.svg
    text: Use it once, before you attack. Put a tool on an empty square next to you. Do not ask where it has been.

tables:
  Meanwhile, in New York: meanwhile.txt
  Tomorrow’s headline: headlines.txt

scenes:
  - title: Rats in Schmear Alley
    text: alley.md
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
