# What an attack deals. Damage is never rolled.
weapons:
  plain: 1 # fists, or a weapon that is not deadly
  small: 2
  big: 3
trick_bonus: 2
leader_bonus: 1
usual_toughness: {min: 1, max: 4}

notes:
  - standing: ruling
    says: >-
      An attack is a Handy roll or a Trick. The peasants act in any order, and then the monsters do.
  - standing: published
    keys: [weapons]
    says: >-
      Damage is not rolled. Fists or a weapon that is not deadly deal {weapons.plain}, a small
      deadly weapon deals {weapons.small}, and a big one deals {weapons.big}.
  - standing: published
    keys: [trick_bonus, leader_bonus]
    says: An attack made as a Trick deals +{trick_bonus}. The Leader deals +{leader_bonus}.
  - standing: ruling
    says: The Trick’s bonus and the Leader’s add together.
  - standing: published
    keys: [usual_toughness]
    says: >-
      Most foes fall after {usual_toughness.min..usual_toughness.max} damage. Some take more, use an
      effect table, or cannot be killed.
