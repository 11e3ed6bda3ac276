# Our suggestions, not the game's rules: its text has no way to make a pigeon, no health and no
# monsters. The published examples' strong pigeon has 3 in each stat, so we share out 9 points.
stat_points: 9

# That pigeon gets 35 health, and survives three typical swipes from the bodega cat.
base_health: 20
health_per_grit: 5

# How many rounds of typical hits from the whole flock a fight's monsters should take.
rounds_per_fight: 2

# What --difficulty multiplies every monster's toughness by. This is not the game's hard mode.
difficulty: {easy: 0.8, normal: 1, hard: 1.2}

# For a monster with `fits_flock`. A pigeon's punch is GRIT × STREET SMARTS. From each average
# punch on, toughness is multiplied by so much. scripts/finale_odds.py shows what that does.
flock_fit:
  - {punch: 0, toughness: 0.18}
  - {punch: 2, toughness: 0.33}
  - {punch: 3, toughness: 0.49}
  - {punch: 5, toughness: 0.7}
  - {punch: 7, toughness: 1}
  - {punch: 11, toughness: 1.25}
  - {punch: 14, toughness: 1.55}

pigeons:
  - {name: Bagel, grit: 3, hustle: 3, street_smarts: 3}
  - {name: Big Sal, grit: 5, hustle: 2, street_smarts: 2}
  - {name: Express, grit: 2, hustle: 5, street_smarts: 2}
  - {name: The Professor, grit: 2, hustle: 2, street_smarts: 5}
  - {name: One-Foot Rita, grit: 4, hustle: 1, street_smarts: 4}
  - {name: Crumb, grit: 2, hustle: 4, street_smarts: 3}

# A monster next to a pigeon attacks by drawing `tiles` and multiplying their sum by `grit`.
monsters:
  - {name: Pizza rat, toughness: 10, tiles: 2, grit: 1, move: 6}
  - {name: Park squirrel, toughness: 15, tiles: 3, grit: 1, move: 8}
  - {name: Ferry gull, toughness: 30, tiles: 2, grit: 2, move: 8}
  - {name: Bodega cat, toughness: 60, tiles: 3, grit: 2, move: 6}
  - {name: Loose toddler, toughness: 90, tiles: 4, grit: 2, move: 3}
  - {name: Penthouse hawk, toughness: 120, tiles: 3, grit: 4, move: 10}
