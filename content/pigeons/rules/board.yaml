# The board, and how a line lies on it.
size: 15

notes:
  - standing: ruling
    keys: [size]
    says: The board is a plain {size} × {size} grid with no premium squares.
  - standing: ruling
    says: >-
      A line starts next to the pigeon and runs straight, without gaps, in any of the eight
      directions. It stays on the board, and may cross figures but not walls.
