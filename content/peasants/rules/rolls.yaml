# Handy, Tricky and Lucky rolls.
die: 8
elder_dice: [4, 6, 8, 10, 12, 20]
extra_dice: 1 # the most that advantage or disadvantage can add

notes:
  - standing: published
    keys: [die]
    says: To do something risky, roll a d{die}. You pass on your stat or less.
  - standing: published
    says: Handy is for an ordinary action. A pass does that one thing, and a failure just fails.
  - standing: published
    says: >-
      Tricky is for a whole plan, or nearly any action that you describe well. A passed Trick is
      more spectacular. A failed one brings a consequence that the Elder picks, up to death.
  - standing: published
    keys: [elder_dice]
    says: >-
      When something happens to you, the Elder picks a die by the danger ({elder_dice} sides). A
      roll over your Luck is bad, and usually fatal.
  - standing: published
    says: >-
      With advantage, add a die and keep the lowest. With disadvantage, keep the highest.
      Descriptors, gear, the surroundings and earlier tricks can give either.
  - standing: published
    says: You must explain an advantage, and you may ask for disadvantage.
  - standing: published
    keys: [extra_dice]
    says: Advantage and disadvantage cancel, and the limit on extra dice is {extra_dice}.
  - standing: ruling
    says: Advantages and disadvantages cancel one for one.
  - standing: published
    says: >-
      On the Elder’s roll the sides swap: your advantage is the Elder’s disadvantage.
  - standing: correction
    says: >-
      When a peasant has advantage, the Elder keeps the lowest die. The text’s disadvantage would
      keep the highest, and then advantage and cover would hurt the peasant.
