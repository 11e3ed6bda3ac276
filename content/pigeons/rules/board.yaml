# The board, and how a line lies on it.
size: 15

notes:
  - standing: ruling
    keys: [size]
    says: The board is a plain {size} × {size} grid with no premium squares.
  - standing: published
    says: The first tile of a line lies next to the pigeon.
  - standing: ruling
    says: >-
      A line is straight, has no gaps, stays on the board, and runs in any of the eight directions.
      It may cross figures, but not walls.
