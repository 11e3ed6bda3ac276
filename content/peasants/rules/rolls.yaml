# Handy, Tricky and Lucky rolls.
die: 8
elder_dice: [4, 6, 8, 10, 12, 20]
extra_dice: 1 # the most that advantage or disadvantage can add

notes:
  - standing: published
    keys: [die]
    says: >-
      A Handy or Tricky roll is a d{die}, passing on the stat or less. A failed Handy roll just
      fails; a failed Trick brings a consequence, up to death.
  - standing: published
    keys: [elder_dice]
    says: >-
      For what happens to you, the Elder picks a die by the danger ({elder_dice} sides).
      Over your Lucky is bad.
  - standing: published
    keys: [extra_dice]
    says: >-
      Advantage adds a die and keeps the lowest; disadvantage keeps the highest. They cancel,
      and add {extra_dice} extra at most.
  - standing: ruling
    says: Advantages and disadvantages cancel one for one.
  - standing: correction
    says: >-
      When a peasant has advantage on a Lucky roll, the Elder keeps the lower die. The text calls
      this the Elder’s disadvantage, which would keep the higher and make cover harmful.
