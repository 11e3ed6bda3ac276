# Making a peasant.
min: 1
max: 6
die: 6
player_lucky_bonus: 2

notes:
  - standing: published
    keys: [min, max, player_lucky_bonus]
    says: >-
      Handy, Tricky and Lucky run from {min} to {max}. A peasant made by a player may have
      +{player_lucky_bonus} Lucky; a pre-generated one never does.
  - standing: published
    says: A peasant has a physical feature, a character trait, an occupation and one piece of gear.
  - standing: ruling
    keys: [die]
    says: >-
      Each stat is 1d{die}, in order, and a player who rolls their own adds the bonus. This stands
      in for the game’s Ironman method, which we do not have.
  - standing: ruling
    says: The tables of names, descriptors and gear are our own.
