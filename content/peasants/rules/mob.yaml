# The nameless peasants who replace the dead.
per_player:
  easy: 4
  normal: 3
  hard: 2
stat: 3

notes:
  - standing: published
    says: >-
      The mob’s size depends on the players and the agreed difficulty. When a player’s peasant
      dies, one of the mob steps up.
  - standing: ruling
    keys: [per_player]
    says: >-
      For each player the mob has {per_player.easy} members on easy, {per_player.normal} on normal
      and {per_player.hard} on hard, not counting the players’ own peasants.
  - standing: published
    keys: [stat]
    says: The mob has {stat} in every stat, and its Luck never changes.
  - standing: ruling
    says: The mob rolls as one. An empty mob gives no replacement.
