format: 1
game: peasants
title: The Scarecrow Gives Notice
author: playaids
picture: pictures/title.svg
intro: intro.md
map: pictures/map.svg

clock:
  - "**Eight.** Every dog in the village goes under a bed."
  - "**Nine.** Poles have sprouted along the lane, one for each villager. They are labelled."
  - "**Ten.** Old Sunday strolls up, measures the Leader’s arms with string, and strolls off. He strikes only if struck."
  - "**Eleven.** Everyone coughs up a little straw. Holding your arms out feels restful."
  - "**Midnight.** All lanes lead to Long Acre. Go there now."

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
    toughness: 4 per player
    die: d12
    habit: Charges whoever spoke last.
    looks: You helped to make it. The horns were your idea.
    picture: pictures/straw-bull.svg
  - name: Hopping pole
    toughness: 2
    die: d10
    habit: Creeps up behind you.
    looks: It has a label on it. Your name is spelled wrong.
    picture: pictures/pole.svg

items:
  - name: Jug of Old Courage
    text: Cider, three swigs. For one stupidly brave roll, roll two dice and keep the lower. Works on birds.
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

tables:
  Rumours: tables/rumours.txt
  When you hit Old Sunday: tables/hits.txt

scenes:
  - title: The Ferret Inn
    text: inn.md
    at: [64, 61]
    foes: {Turnip-head: 1 per player}
    tables: [Rumours]
  - title: St. Mildew’s Church
    text: church.md
    at: [92, 31]
    picture: pictures/church.svg
    hazards: [d12]
  - title: The Reeve’s House
    text: reeve.md
    at: [19, 82]
    foes: {Empty nightshirt: 1 per player}
  - title: Gallows Oak
    text: oak.md
    at: [7, 35]
    picture: pictures/oak.svg
    hazards: [d12]
  - title: The Tithe Barn
    text: barn.md
    at: [70, 83]
    foes: {Straw bull: 1}
  - title: Long Acre
    text: long-acre.md
    at: [60, 16]
    foes: {Old Sunday: 1, Hopping pole: 2 per player}
    rounds: 4

handouts:
  - {title: Notice, text: notice.md}
  - title: Little Grumbling
    picture: pictures/map.svg
    text: |
      It is seven o’clock. Each visit takes an hour.

      Travellers are asked to shut the gates, and not to encourage the duck.
