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
    says: Each player rolls a d{initiative_die}, and the highest goes first. The GM slots the monsters in.
  - standing: ruling
    says: Tied players roll again.
  - standing: published
    keys: [hand_per_hustle]
    says: The opening hand is HUSTLE × {hand_per_hustle} tiles.
  - standing: published
    keys: [attacks, diagonal_step]
    says: >-
      In a turn a pigeon may move, and may attack (at most {attacks}). Movement may be split
      around the attack. A diagonal step costs {diagonal_step}.
  - standing: correction
    keys: [move_per_hustle]
    says: >-
      Movement is HUSTLE × {move_per_hustle} squares. Two published examples allow only HUSTLE
      squares, against the text’s own rule.
  - standing: published
    keys: [play_per_street_smarts, draw_per_street_smarts]
    says: >-
      An attack lays up to STREET SMARTS × {play_per_street_smarts} tiles. At the end of the turn,
      draw STREET SMARTS × {draw_per_street_smarts}.
  - standing: ruling
    says: There is one draw a turn, attack or not, and a hand has no limit.
  - standing: ruling
    says: >-
      Played tiles are discarded, and go back in the bag when it is empty. With no discards
      either, draw what there is.
