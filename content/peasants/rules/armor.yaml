# Being hit. One kind of body armor, a helmet and a shield add up to a peasant’s armor.
die: 6
wrecked_on: 6 # this face or higher
body:
  light: 1
  medium: 2
  heavy: 3
helmet: 1
shield: 1

notes:
  - standing: published
    says: >-
      A monster attacks by rolling against your Luck, and a failed Trick in a fight may also bring a
      hit. One hit from a monster or a harmful hazard kills, unless armor or Luck saves you.
  - standing: ruling
    says: Armor is rolled before Luck is spent.
  - standing: published
    keys: [body, helmet, shield]
    says: >-
      Light armor counts {body.light}, medium {body.medium} or heavy {body.heavy}. A helmet adds
      {helmet} and a shield adds {shield}. Improvised armor counts if the Elder agrees, and a pot on
      the head is enough for a roll.
  - standing: published
    keys: [die, wrecked_on]
    says: >-
      Roll a d{die}. If it shows your armor or less, ignore the hit. On {wrecked_on..die} the hit
      lands and wrecks a piece of your choice, which stays wrecked even if Luck saves you.
  - standing: ruling
    says: Any other failure leaves the armor whole.
  - standing: ruling
    says: With no armor there is no roll. A shield counts by itself.
  - standing: published
    says: >-
      Partial cover gives the attacker disadvantage, if the Elder thinks it enough. Full cover
      usually prevents the attack.
