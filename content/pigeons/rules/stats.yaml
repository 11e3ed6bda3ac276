# GRIT, HUSTLE and STREET SMARTS.
min: 1
max: 20

notes:
  - standing: published
    says: A pigeon has GRIT, HUSTLE and STREET SMARTS. The text gives no ranges, health or monsters.
  - standing: ruling
    keys: [min, max]
    says: A stat is a whole number from {min} to {max}.
