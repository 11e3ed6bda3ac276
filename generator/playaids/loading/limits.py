"""The sizes above which input is refused. Below them, time and memory grow with the work."""

from playaids.rules.values import Between

DECK = 10_000
FIRST_CARD = 1_000_000
PLAYERS = 30
FILE_MB = 5
CARDS_MB = 25
"""For a text file with a card in each row, which may hold a book's worth of prose."""
UNZIPPED_MB = 40
TABLE_ROWS = 50_000
TABLE_WEIGHT = 100_000
SCENES = 200
MONSTERS = 500
GROUPS = 30
NIGHTS = 100
NESTING = 32
VALUES = 1_000_000
TEXT_LENGTH = 5_000
SEED_LENGTH = 40
OFFSET_MM = Between(-10, 10)
CARD_MM = Between(20, 300)
BLEED_MM = Between(0, 10)
