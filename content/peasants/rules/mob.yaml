# The nameless peasants who replace the dead.
per_player:
  easy: 4
  normal: 3
  hard: 2
stat: 3

notes:
  - standing: published
    says: >-
      The mob starts with {per_player.hard..per_player.normal..per_player.easy:nameless peasant} for
      each player, by the difficulty agreed beforehand.
  - standing: ruling
    keys: [per_player]
    says: >-
      We name the steps easy ({per_player.easy}), normal ({per_player.normal}) and hard
      ({per_player.hard}). The players’ own peasants are not counted.
  - standing: published
    says: >-
      When your peasant dies, the mob shrinks by one, and you take a ready-made peasant or roll a
      new one.
  - standing: ruling
    says: An empty mob gives no replacement.
  - standing: published
    keys: [stat]
    says: The mob has {stat} in every stat, and its Luck never changes.
  - standing: ruling
    says: The mob rolls as one.
