# Worked examples. `playaids check` plays each one through the rules and compares every step.
# Type each value under `expect` from the rule itself, never from the program's output.
# A square is [column, row], counted from the top left. The positions in the three published
# examples are our reconstruction from the prose.

- name: example 1
  story: A, C, T on the diagonal reaches the cat, but ACT is a word.
  scene: play
  given:
    pigeon: {grit: 3, hustle: 3, street_smarts: 3}
    start: [0, 0]
    tiles: ACT
    direction: SE
    field: {enemies: [[2, 3]]}
  expect:
    last_tile: [3, 3]
    target: [2, 3]
    letter_sum: 5
    is_word: yes
    factors: 0 x 1/2 x 3
    damage: 0
    tools_left: none
    movement_left: 6
  printed: {letter_sum: 4, damage: 0}
  corrections:
    letter_sum: A slip in the addition, which the word’s zero hides.

- name: example 2
  story: The pigeon moves two squares and lays the same tiles as A, T, C, straight down.
  scene: play
  given:
    pigeon: {grit: 3, hustle: 3, street_smarts: 3}
    start: [0, 0]
    moves: [E, E]
    tiles: ATC
    direction: S
    field: {enemies: [[2, 3]]}
  expect:
    last_tile: [2, 3]
    target: [2, 3]
    letter_sum: 5
    is_word: no
    factors: 1 x 3
    damage: 15
    tools_left: none
    movement_left: 4
  printed: {letter_sum: 4, damage: 12, movement_left: 1}
  corrections:
    letter_sum: A slip in the addition.
    damage: It follows from the wrong sum.
    movement_left: The example forgets to multiply HUSTLE.

- name: example 3
  story: A feeble pigeon moves one square and drops a Q on a tool, diagonally.
  scene: play
  given:
    pigeon: {grit: 1, hustle: 1, street_smarts: 1}
    start: [0, 1]
    moves: [E]
    tiles: Q
    direction: SE
    field: {enemies: [[2, 3]], tools: [[2, 2]]}
  expect:
    last_tile: [2, 2]
    target: [2, 3]
    letter_sum: 10
    is_word: no
    factors: 1/2 x 2 x 1
    damage: 10
    tools_left: none
    movement_left: 1
  printed: {letter_sum: 10, damage: 10, movement_left: 0}
  corrections:
    movement_left: The example forgets to multiply HUSTLE.

- name: overshoot
  story: Four tiles run over the cat and end two squares past it.
  scene: play
  given:
    pigeon: {grit: 3, hustle: 3, street_smarts: 4}
    start: [0, 2]
    tiles: ZXKV
    direction: E
    field: {enemies: [[2, 2]]}
  expect: {last_tile: [4, 2], target: none, letter_sum: 27, is_word: no, factors: 0 x 1 x 3,
           damage: 0, tools_left: none, movement_left: 6}

- name: round once, and touch at a corner
  story: Half of 5, times 3, is seven and a half. Rounding the half first would give 6.
  scene: play
  given: {pigeon: {grit: 3, hustle: 1, street_smarts: 3}, start: [0, 0], tiles: ATC, direction: SE,
          field: {enemies: [[4, 4]]}}
  expect: {last_tile: [3, 3], target: [4, 4], letter_sum: 5, is_word: no, factors: 1/2 x 3,
           damage: 7, tools_left: none, movement_left: 2}

- name: a word only backward
  story: T, A, C reads CAT from the cat's side, which does not count.
  scene: play
  given: {pigeon: {grit: 2, hustle: 1, street_smarts: 3}, start: [5, 5], tiles: TAC, direction: W,
          field: {enemies: [[1, 5]]}}
  expect: {last_tile: [2, 5], target: [1, 5], letter_sum: 5, is_word: no, factors: 1 x 2,
           damage: 10, tools_left: none, movement_left: 2}

- name: two tools
  story: Q, Z, J covers two tools. The damage doubles once, and the far tool stays.
  scene: play
  given: {pigeon: {grit: 3, hustle: 1, street_smarts: 3}, start: [0, 4], tiles: QZJ, direction: N,
          field: {enemies: [[0, 0]], tools: [[0, 1], [0, 3]]}}
  expect: {last_tile: [0, 1], target: [0, 0], letter_sum: 28, is_word: no, factors: 1 x 2 x 3,
           damage: 168, tools_left: [0, 1], movement_left: 2}

- name: a wasted tool
  story: A lone A is a word, and the tool under it is gone all the same.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 1}, start: [0, 0], tiles: A, direction: E,
          field: {enemies: [[2, 0]], tools: [[1, 0]]}}
  expect: {last_tile: [1, 0], target: [2, 0], letter_sum: 1, is_word: yes, factors: 0 x 1 x 2 x 1,
           damage: 0, tools_left: none, movement_left: 2}

- name: a blank, and a choice of cats
  story: The blank spoils the word and reaches two cats. The pigeon picks the second.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 4}, start: [0, 1], tiles: "CAT?",
          direction: E, field: {enemies: [[4, 0], [4, 2]]}, choice: [4, 2]}
  expect: {last_tile: [4, 1], target: [4, 2], letter_sum: 5, is_word: no, factors: 1 x 1,
           damage: 5, tools_left: none, movement_left: 2}

- name: hit and run, to the far corner
  story: One diagonal step, an E on the last square of the board, and one step back.
  scene: play
  given: {pigeon: {grit: 1, hustle: 2, street_smarts: 1}, start: [12, 13], moves: [SE], tiles: E,
          direction: E, moves_after: [W], field: {enemies: [[14, 14]]}}
  expect: {last_tile: [14, 14], target: [14, 14], letter_sum: 1, is_word: no, factors: 1 x 1,
           damage: 1, tools_left: none, movement_left: 1}

- name: over the edge
  story: From the last column there is no square to the right.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 1}, start: [14, 0], tiles: E, direction: E,
          field: {enemies: [[14, 1]]}}
  expect: {refused: off the board}

- name: a wall
  story: The cat is behind a wall.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 2}, start: [0, 0], tiles: XZ, direction: E,
          field: {enemies: [[3, 0]], walls: [[2, 0]]}}
  expect: {refused: a wall is in the way}

- name: too clever by half
  story: STREET SMARTS 2 cannot lay three tiles.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 2}, start: [0, 0], tiles: XZQ, direction: E,
          field: {enemies: [[3, 0]]}}
  expect: {refused: too many tiles}

- name: out of breath
  story: HUSTLE 1 pays for one diagonal step and nothing more.
  scene: play
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 1}, start: [0, 0], moves: [SE, E], tiles: X,
          direction: E, field: {enemies: [[3, 1]]}}
  expect: {refused: not enough movement}

- name: no way past the cat
  story: The pigeon tries to walk through the cat and attack from behind.
  scene: play
  given: {pigeon: {grit: 1, hustle: 2, street_smarts: 1}, start: [0, 0], moves: [E, E], tiles: X,
          direction: W, field: {enemies: [[1, 0]]}}
  expect: {refused: an enemy is in the way}

- name: no way through the wall
  story: The pigeon tries to walk through a wall to the cat.
  scene: play
  given: {pigeon: {grit: 1, hustle: 2, street_smarts: 1}, start: [0, 0], moves: [E, E], tiles: X,
          direction: E, field: {enemies: [[3, 0]], walls: [[1, 0]]}}
  expect: {refused: a wall is in the way}

- name: excuse me
  story: The pigeon walks through one friend, and lays X and Z over another.
  scene: play
  given: {pigeon: {grit: 1, hustle: 2, street_smarts: 2}, start: [0, 0], moves: [E, E], tiles: XZ,
          direction: E, field: {enemies: [[5, 0]], friends: [[1, 0], [3, 0]]}}
  expect: {last_tile: [4, 0], target: [5, 0], letter_sum: 18, is_word: no, factors: 1 x 1,
           damage: 18, tools_left: none, movement_left: 2}

- name: this perch is taken
  story: The pigeon tries to stop on a friend's square and attack from there.
  scene: play
  given: {pigeon: {grit: 1, hustle: 2, street_smarts: 1}, start: [0, 0], moves: [E], tiles: X,
          direction: E, field: {enemies: [[3, 0]], friends: [[1, 0]]}}
  expect: {refused: a friend stands there}

- name: a new pigeon
  story: What GRIT 2, HUSTLE 3 and STREET SMARTS 4 allow.
  scene: new pigeon
  given: {pigeon: {grit: 2, hustle: 3, street_smarts: 4}}
  expect: {stat_range: [1, 20], opening_hand: 3, move: 6, play: 4, draw: 4, multiplier: 2,
           attacks: 1}

- name: a tie for second
  story: Crumb and Soot both roll 12, then 3 and 20. Neither passes Bagel's 17.
  scene: initiative
  given: {players: [Crumb, Bagel, Soot], rolls: [12, 17, 12, 3, 20]}
  expect: {die: 20, order: "Bagel, Soot, Crumb"}

- name: a tie twice over
  story: Crumb and Soot tie on 9, then on 5. Crumb's 6 beats Soot's 2, and Pip's 4 stays last.
  scene: initiative
  given: {players: [Crumb, Pip, Bagel, Soot], rolls: [9, 4, 18, 9, 5, 5, 6, 2]}
  expect: {die: 20, order: "Bagel, Crumb, Soot, Pip"}

- name: the bag runs out
  story: One tile is left to draw, so the four discards go back in for the other two.
  scene: end of turn
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 3}, hand: QZE, plays: QZ, bag: A, discards: RT}
  expect: {hand: 4, bag: 2, discards: 0}

- name: nothing left to draw
  story: A pigeon that did not attack still draws, but only one tile is to be had.
  scene: end of turn
  given: {pigeon: {grit: 1, hustle: 1, street_smarts: 3}, hand: QZEEEEAA, bag: T}
  expect: {hand: 9, bag: 0, discards: 0}

- name: what the tiles are worth
  story: The English set, tipped out and added up.
  scene: tile values
  expect: {
    "?": 0,
    E: 1, A: 1, I: 1, O: 1, N: 1, R: 1, T: 1, L: 1, S: 1, U: 1,
    D: 2, G: 2,
    B: 3, C: 3, M: 3, P: 3,
    F: 4, H: 4, V: 4, W: 4, Y: 4,
    K: 5,
    J: 8, X: 8,
    Q: 10, Z: 10,
    points: 187}

- name: how many tiles there are
  story: The English set, tipped out and counted.
  scene: tile counts
  expect: {
    "?": 2,
    E: 12, A: 9, I: 9, O: 8, N: 6, R: 6, T: 6, L: 4, S: 4, U: 4,
    D: 4, G: 3,
    B: 2, C: 2, M: 2, P: 2,
    F: 2, H: 2, V: 2, W: 2, Y: 2,
    K: 1,
    J: 1, X: 1,
    Q: 1, Z: 1,
    tiles: 100}
