# Being hit. The values of the pieces worn add up to the armor value (AV).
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
    says: One hit or hazard kills, unless armor or Luck saves you.
  - standing: ruling
    says: Armor is rolled before Luck is spent.
  - standing: published
    keys: [body, helmet, shield]
    says: >-
      Light, medium and heavy armor have AV {body.light}, {body.medium} and {body.heavy}.
      A helmet adds {helmet} and a shield {shield}. Improvised armor counts if the Elder agrees.
  - standing: published
    keys: [die, wrecked_on]
    says: >-
      On a d{die}, your AV or less ignores the hit. On {wrecked_on} or more, the hit lands and wrecks
      a piece of your choice, even if Luck then saves you.
  - standing: ruling
    says: >-
      Any other failure leaves the armor whole. With no AV there is no roll, and a helmet or
      shield counts by itself.
  - standing: published
    says: >-
      Partial cover gives the attacker disadvantage, if the Elder agrees. Full cover usually
      prevents the attack.
