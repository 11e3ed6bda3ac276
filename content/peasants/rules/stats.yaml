# Making a peasant.
min: 1
max: 6
die: 6
player_lucky_bonus: 2

notes:
  - standing: ruling
    says: We pitch it as one night’s play, villagers against a monster that they can hardly hurt.
  - standing: published
    says: >-
      These are the players’ rules. The rest belong in each adventure, as notes for the Elder, who
      runs the game. Running away is usually better than fighting.
  - standing: ruling
    says: The Elder decides whatever the rules and the adventure leave open.
  - standing: published
    keys: [min, max]
    says: >-
      A peasant has Handy, Tricky and Luck, each from {min} to {max}. The game’s text calls that
      last score Lucky.
  - standing: published
    keys: [player_lucky_bonus]
    says: >-
      A peasant made by a player may have +{player_lucky_bonus} Luck. A ready-made one never does.
  - standing: published
    says: Each has a physical feature, a character trait, an occupation and one piece of gear.
  - standing: ruling
    keys: [die]
    says: >-
      Roll a d{die} for each stat, in order. This stands in for the game’s Ironman method, which we
      do not have.
  - standing: ruling
    says: A player who rolls their own peasant this way adds the bonus to Luck.
  - standing: ruling
    says: The tables of names, descriptors and gear are our own.
