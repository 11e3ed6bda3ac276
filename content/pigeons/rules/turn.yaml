# The order of play, and what a pigeon may do in its turn.
initiative_die: 20
hand_per_hustle: 1
move_per_hustle: 2
diagonal_step: 2
attacks: 1
play_per_street_smarts: 1
draw_per_street_smarts: 1

notes:
  - standing: published
    keys: [initiative_die]
    says: >-
      Each player rolls a d{initiative_die}, and the highest goes first. The GM slots the monsters
      in at will.
  - standing: ruling
    says: Tied players roll again.
  - standing: published
    keys: [hand_per_hustle]
    says: A pigeon starts with a hand of HUSTLE × {hand_per_hustle} tiles.
  - standing: published
    keys: [attacks]
    says: In a turn a pigeon may move, and may make up to {attacks:attack}. Both are optional.
  - standing: published
    keys: [move_per_hustle, diagonal_step]
    says: >-
      A pigeon moves up to HUSTLE × {move_per_hustle} squares, and a diagonal step costs
      {diagonal_step}. The move may be split around an attack.
  - standing: correction
    says: >-
      Two of the text’s examples give a pigeon only HUSTLE squares, which is less than the text’s
      own rule gives. We take the examples to be the slip.
  - standing: ruling
    says: Nobody moves through a wall or an enemy, or stops on a friend.
  - standing: published
    keys: [play_per_street_smarts]
    says: An attack lays up to STREET SMARTS × {play_per_street_smarts} tiles out from the pigeon.
  - standing: published
    keys: [draw_per_street_smarts]
    says: >-
      At the end of every turn, attack or not, draw STREET SMARTS × {draw_per_street_smarts} tiles.
      A one-liner is welcome.
  - standing: ruling
    says: A hand has no limit.
  - standing: ruling
    says: >-
      Played tiles are discarded, and go back in the bag when it is empty. With no discards either,
      draw what there is.
