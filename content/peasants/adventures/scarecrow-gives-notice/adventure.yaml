format: 1
game: peasants
title: The Scarecrow Gives Notice
author: playaids
intro: intro.md

monsters:
  - name: Old Sunday
    toughness: unkillable
    die: d12
    effects: When you hit Old Sunday
    habit: Lifts his hat to you first.
    picture: pictures/old-sunday.svg
  - name: Turnip-head
    toughness: 2
    die: d6
    habit: Bites ankles and works upward.
    picture: pictures/turnip-head.svg
  - name: Empty nightshirt
    toughness: 2
    die: d8
    habit: Wants somebody inside it.
    picture: pictures/nightshirt.svg
  - name: Straw bull
    toughness: 8
    die: d10
    habit: Charges whoever spoke last.
    picture: pictures/straw-bull.svg

items:
  - name: Jug of Old Courage
    text: Cider. Whoever drinks it fears nothing for an hour, and should. There are three swigs left.
    picture: pictures/jug.svg
  - name: Sack of soot
    text: Makes anything black. By lantern light, one black bird looks much like another.
    picture: pictures/soot.svg
  - name: Saint's porridge pot
    armor: helmet
    text: A holy relic, never washed. Bang it, and the church bell answers, wherever you are.
    picture: pictures/pot.svg
  - name: The good boots
    text: A hundred years old and never a leak. A name in the heel has worn down to OSB.
    picture: pictures/boots.svg
  - name: Silver platter
    armor: shield
    text: So shiny that you can see your face in it. So could anybody.
    picture: pictures/platter.svg
  - name: The Dowager
    text: A crow of good family. She rides on your arm and finds fault with it.
    picture: pictures/dowager.svg
  - name: Long Meg
    kind: big
    text: The harvest scythe. Attack anything made of straw with advantage.
    picture: pictures/scythe.svg

tables:
  Rumours: tables/rumours.txt
  When you hit Old Sunday: tables/hits.txt

scenes:
  - title: The Ferret Inn
    text: inn.md
    foes: {Turnip-head: 1 per player}
    tables: [Rumours]
  - title: St. Mildew's Church
    text: church.md
    hazards: [d8]
  - title: The Reeve's House
    text: reeve.md
    foes: {Empty nightshirt: 1 per player}
  - title: Gallows Oak
    text: oak.md
    hazards: [d10]
  - title: The Tithe Barn
    text: barn.md
    foes: {Straw bull: 1}
  - title: Long Acre
    text: long-acre.md
    foes: {Old Sunday: 1, Turnip-head: 1 per player}
    rounds: 3

handouts:
  - {title: Notice, text: notice.md}
  - {title: Little Grumbling, picture: pictures/map.svg}
