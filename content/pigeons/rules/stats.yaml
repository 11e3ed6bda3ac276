# GRIT, HUSTLE and STREET SMARTS.
min: 1
max: 20

notes:
  - standing: published
    says: >-
      Pigeons fight on a grid by laying letter tiles. This is only the easy mode of the game’s
      combat, Hardscrabble. We do not have the rules of the hard mode, with its Stunts.
  - standing: published
    says: >-
      A pigeon has GRIT, HUSTLE and STREET SMARTS. The text gives no ranges for them, no health and
      no monsters.
  - standing: ruling
    keys: [min, max]
    says: A stat is a whole number from {min} to {max}.
  - standing: ruling
    says: Walls, health and the way that monsters attack are all ours.
