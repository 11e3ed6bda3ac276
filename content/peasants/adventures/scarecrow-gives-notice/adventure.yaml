format: 1
game: peasants
title: The Scarecrow Gives Notice
author: playaids
picture: pictures/title.svg
intro: intro.md

monsters:
  - name: Old Sunday
    toughness: unkillable
    die: d20
    effects: When you hit Old Sunday
    habit: Lifts his hat to you first.
    looks: Twelve feet of sticks and straw, in what was once a good coat. He has lovely manners.
    picture: pictures/old-sunday.svg
  - name: Turnip-head
    toughness: 2
    die: d8
    habit: Bites ankles and works upward.
    looks: It has been boiled for three hours, and it knows who by.
    picture: pictures/turnip-head.svg
  - name: Empty nightshirt
    toughness: 3
    die: d10
    habit: Wants somebody inside it.
    looks: Freshly washed, quite empty, and just your size.
    picture: pictures/nightshirt.svg
  - name: Straw bull
    toughness: 12
    die: d12
    habit: Charges whoever spoke last.
    looks: You helped to make it. The horns were your idea.
    picture: pictures/straw-bull.svg

items:
  - name: Jug of Old Courage
    text: Cider. Three swigs are left. Each gives advantage on one stupidly brave roll. Works on birds.
    picture: pictures/jug.svg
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
  - title: St. Mildew’s Church
    text: church.md
    picture: pictures/church.svg
    hazards: [d12]
  - title: The Reeve’s House
    text: reeve.md
    foes: {Empty nightshirt: 1 per player}
  - title: Gallows Oak
    text: oak.md
    picture: pictures/oak.svg
    hazards: [d12]
  - title: The Tithe Barn
    text: barn.md
    foes: {Straw bull: 1, Turnip-head: 1 per 2 players}
  - title: Long Acre
    text: long-acre.md
    foes: {Old Sunday: 1, Turnip-head: 2 per player}
    rounds: 4

handouts:
  - {title: Notice, text: notice.md}
  - {title: Little Grumbling, picture: pictures/map.svg}
