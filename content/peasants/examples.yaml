# Worked examples. The game's text has none with numbers, so all of these are ours.
# `playaids check` plays each one through the rules and compares every step.
# Type each value under `expect` from the rule itself, never from the program's output.

- name: a pre-gen
  story: The dice show 1, 6 and 4, and that is what Hob gets.
  scene: new peasant
  given: {rolls: [1, 6, 4]}
  expect: {die: 6, stats: [1, 6, 4], stat_range: [1, 6], player_lucky_range: [1, 8]}

- name: a player's own peasant
  story: Joan's player rolls 3, 2 and 6, and adds 2 to the last.
  scene: new peasant
  given: {rolls: [3, 2, 6], by_player: yes}
  expect: {die: 6, stats: [3, 2, 8], stat_range: [1, 6], player_lucky_range: [1, 8]}

- name: over the wall
  story: Wat, Handy 4, rolls exactly 4 and climbs it. A Handy roll earns nothing.
  scene: stat roll
  given: {stat: 4, lucky: 3, rolls: [4]}
  expect: {dice: 1d8, kept: 4, passed: yes, lucky: 3}

- name: a failed Trick
  story: Wat, Tricky 2, dresses as a sheep and rolls 3. The wolf is delighted.
  scene: stat roll
  given: {stat: 2, lucky: 3, trick: yes, rolls: [3]}
  expect: {dice: 1d8, kept: 3, passed: no, lucky: 3}

- name: two advantages, one extra die
  story: A miller with a sack of flour blinds an ogre. Of 7 and 2, she keeps the 2.
  scene: stat roll
  given: {stat: 3, lucky: 3, trick: yes, advantages: 2, rolls: [7, 2]}
  expect: {dice: 2d8, kept: 2, passed: yes, lucky: 4}

- name: showing off
  story: Hob asks for disadvantage on a Handy roll, passes with 1 and 5, and earns Luck.
  scene: stat roll
  given: {stat: 5, lucky: 2, disadvantages: 1, rolls: [1, 5]}
  expect: {dice: 2d8, kept: 5, passed: yes, lucky: 3}

- name: a Trick in the dark
  story: Two disadvantages less one advantage leave one. The pass earns 1 Luck, not 2.
  scene: stat roll
  given: {stat: 4, lucky: 2, trick: yes, advantages: 1, disadvantages: 2, rolls: [4, 1]}
  expect: {dice: 2d8, kept: 4, passed: yes, lucky: 3}

- name: a killing blow
  story: Wat swats the last rat with a Handy roll, and that earns 1 Luck.
  scene: stat roll
  given: {stat: 4, lucky: 2, kills: yes, rolls: [3]}
  expect: {dice: 1d8, kept: 3, passed: yes, lucky: 3}

- name: a Trick that kills
  story: Joan drops a millstone on the wolf. It is a Trick and a kill, but earns 1 Luck, not 2.
  scene: stat roll
  given: {stat: 4, lucky: 2, trick: yes, kills: yes, rolls: [3]}
  expect: {dice: 1d8, kept: 3, passed: yes, lucky: 3}

- name: tall, but drunk
  story: One advantage and one disadvantage cancel.
  scene: stat roll
  given: {stat: 4, lucky: 2, advantages: 1, disadvantages: 1, rolls: [6]}
  expect: {dice: 1d8, kept: 6, passed: no, lucky: 2}

- name: the Elder's tools
  story: The Elder lays out the dice, and thinks about how much a foe should take.
  scene: dangers
  expect: {elder_dice: [4, 6, 8, 10, 12, 20], usual_toughness: [1, 4]}

- name: thin ice, light feet
  story: Joan has advantage, so of 9 and 3 the Elder keeps the 3. That is not over her Lucky.
  scene: lucky roll
  given: {lucky: 3, die: 10, advantages: 1, rolls: [9, 3]}
  expect: {kept: 3, bad: no}

- name: thin ice, heavy anvil
  story: Wat has disadvantage, so of the same dice the Elder keeps the 9.
  scene: lucky roll
  given: {lucky: 3, die: 10, disadvantages: 1, rolls: [9, 3]}
  expect: {kept: 9, bad: yes}

- name: no Luck at all
  story: At Lucky 0, even a 1 is bad.
  scene: lucky roll
  given: {lucky: 0, die: 4, rolls: [1]}
  expect: {kept: 1, bad: yes}

- name: a charmed life
  story: Maud finds a crypt, its treasure and a way out. Only two of the three count.
  scene: luck
  given: {lucky: 8, events: [deed, deed, deed]}
  expect: {lucky: [9, 10, 10]}

- name: spending
  story: Hob buys a second swing, kills the rat, buys another, then stakes the rest on a reroll.
  scene: luck
  given: {lucky: 5, events: [extra action, deed, extra action, failed reroll]}
  expect: {lucky: [4, 5, 4, 0]}

- name: still standing
  story: An arrow misses Joan, and so does a boulder while she is stuck in mud. Neither earns Luck.
  scene: luck
  given: {lucky: 3, events: [survives, survives at a disadvantage]}
  expect: {lucky: [3, 3]}

- name: greed
  story: Hob tries to buy two extra actions running.
  scene: luck
  given: {lucky: 5, events: [extra action, extra action]}
  expect: {refused: never two extra actions in a row}

- name: a short reign
  story: Maud is elected, gives a good order and a free action, loses a follower and is voted out.
  scene: luck
  given: {lucky: 4, events: [chosen leader, order pays off, gives free action, follower dies, replaced]}
  expect: {lucky: [5, 6, 5, 3, 0]}

- name: the successor
  story: Wat follows a dead Leader and pays nothing for that death. The next two drain him.
  scene: luck
  given: {lucky: 2, events: [chosen leader, follower dies, follower dies]}
  expect: {lucky: [3, 1, 0]}

- name: a ladle
  story: It is not a deadly weapon.
  scene: blow
  given: {weapon: plain}
  expect: {weapon: 1, damage: 1}

- name: a sickle from the rafters
  story: A small weapon, used in a Trick.
  scene: blow
  given: {weapon: small, trick: yes}
  expect: {weapon: 2, damage: 4}

- name: the best blow there is
  story: The Leader's Trick with a pitchfork.
  scene: blow
  given: {weapon: big, trick: yes, leader: yes}
  expect: {weapon: 3, damage: 6}

- name: dressed for it
  story: The troll's 7 hits. In mail, helmet and shield, a 5 is still a save.
  scene: monster attack
  given: {die: 8, rolls: [7, 5], target: {lucky: 3, outfit: {body: heavy, helmet: yes, shield: yes}}}
  expect: {av: 5, armor_die: d6, av_after: 5, last_chance: no, fate: saved by armor, lucky: 3}

- name: there goes the pot
  story: A 6 wrecks the helmet. Joan's last point of Luck buys a Trick, which passes and earns 1.
  scene: monster attack
  given:
    die: 8
    rolls: [7, 6, 2]
    target: {lucky: 1, outfit: {body: medium, helmet: yes}, gives_up: helmet,
             last_chance_stat: 4, last_chance_is_trick: yes}
  expect: {av: 3, armor_die: d6, av_after: 2, last_chance: yes, fate: escaped, lucky: 1}

- name: nothing but a pot
  story: Hob wears it on his head, which is enough for a roll. It rings, and a 1 saves him.
  scene: monster attack
  given: {die: 8, rolls: [7, 1], target: {lucky: 3, outfit: {helmet: yes}}}
  expect: {av: 1, armor_die: d6, av_after: 1, last_chance: no, fate: saved by armor, lucky: 3}

- name: a fine shield, for sale
  story: A 5 fails and leaves the shield whole. At Lucky 0 there is no last chance.
  scene: monster attack
  given: {die: 6, rolls: [1, 5], target: {lucky: 0, outfit: {shield: yes}, last_chance_stat: 6}}
  expect: {av: 1, armor_die: d6, av_after: 1, last_chance: no, fate: dead, lucky: 0}

- name: in his shirt
  story: With no armor there is no armor roll. Wat's one last chance shows 5 against Handy 4.
  scene: monster attack
  given: {die: 8, rolls: [8, 5], target: {lucky: 6, last_chance_stat: 4}}
  expect: {av: 0, armor_die: none, av_after: 0, last_chance: yes, fate: dead, lucky: 0}

- name: behind the cart
  story: Partial cover makes the archer keep the 2, not the 8. Surviving earns nothing.
  scene: monster attack
  given: {die: 8, cover: partial, rolls: [8, 2], target: {lucky: 3}}
  expect: {av: 0, armor_die: none, av_after: 0, last_chance: no, fate: missed, lucky: 3}

- name: down the well
  story: Behind full cover, nothing is rolled.
  scene: monster attack
  given: {die: 20, cover: full, target: {lucky: 1}}
  expect: {av: 0, armor_die: none, av_after: 0, last_chance: no, fate: out of reach, lucky: 1}

- name: agnes and the troll
  story: The example on the quick-start. Agnes forks a troll from a hayloft, and it objects.
  scene: skirmish
  given:
    handy: 4
    tricky: 3
    lucky: 3
    weapon: big
    outfit: {body: light, helmet: yes}
    monster_die: 12
    trick_roll: 2
    monster_roll: 9
    armor_roll: 4
    last_chance_roll: 3
  expect:
    lucky_at_start: 3
    trick_passed: yes
    damage: 5
    lucky_after_trick: 4
    monster_die: 12
    monster_roll: 9
    av: 2
    armor_wrecked: no
    last_chance: yes
    fate: escaped
    lucky_at_end: 0

- name: five players
  story: The size of their mob at each difficulty.
  scene: muster
  given: {players: 5}
  expect: {easy: 20, normal: 15, hard: 10}

- name: next, please
  story: One of ten steps up. Two loads are rolled for; the 3 is lost and the 4 is not.
  scene: funeral
  given: {mob: 10, load_rolls: [3, 4]}
  expect: {replaced: yes, mob: 9, mob_carries: 9, load_die: 6, loads_lost: 1}

- name: nobody left
  story: An empty mob sends no one.
  scene: funeral
  given: {mob: 0}
  expect: {replaced: no, mob: 0, mob_carries: 0, load_die: 6, loads_lost: 0}

- name: heave
  story: The Leader, Lucky 5, rolls 5. The mob shoves the gate, failing with a 4, passing with a 3.
  scene: mob order
  given: {leader_lucky: 5, order_roll: 5, mob_rolls: [4, 3]}
  expect: {obeys: yes, mob_passes: 1}

- name: a majority
  story: Two of three want Maud.
  scene: vote
  given: {votes: [Maud, Wat, Maud]}
  expect: {leader: Maud}

- name: a hung village
  story: Two of four is no majority.
  scene: vote
  given: {votes: [Maud, Wat, Maud, Hob]}
  expect: {leader: whoever claims it}

- name: fork and shield
  story: That is both hands.
  scene: load
  given: {items: 1, shield: yes}
  expect: {free_hands: 0}

- name: fork, lantern and goose
  story: Something has to be put down.
  scene: load
  given: {items: 3}
  expect: {refused: not enough hands}
