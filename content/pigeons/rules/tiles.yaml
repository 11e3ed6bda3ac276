# What each tile is worth, and how many the bag holds.
letters:
  A: {value: 1, count: 9}
  B: {value: 3, count: 2}
  C: {value: 3, count: 2}
  D: {value: 2, count: 4}
  E: {value: 1, count: 12}
  F: {value: 4, count: 2}
  G: {value: 2, count: 3}
  H: {value: 4, count: 2}
  I: {value: 1, count: 9}
  J: {value: 8, count: 1}
  K: {value: 5, count: 1}
  L: {value: 1, count: 4}
  M: {value: 3, count: 2}
  N: {value: 1, count: 6}
  O: {value: 1, count: 8}
  P: {value: 3, count: 2}
  Q: {value: 10, count: 1}
  R: {value: 1, count: 6}
  S: {value: 1, count: 4}
  T: {value: 1, count: 6}
  U: {value: 1, count: 4}
  V: {value: 4, count: 2}
  W: {value: 4, count: 2}
  X: {value: 8, count: 1}
  Y: {value: 4, count: 2}
  Z: {value: 10, count: 1}
blank: {value: 0, count: 2}

notes:
  - standing: published
    keys: [letters, blank.count]
    says: The tiles are based on the English set. An attack starts from the sum of their values.
  - standing: ruling
    keys: [blank.value]
    says: A blank is worth {blank.value}, adds reach, and keeps the line from being a word.
