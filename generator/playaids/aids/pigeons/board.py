from itertools import pairwise
from math import ceil
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons

MOST_SQUARES_ACROSS_A_SHEET = 8


def context(game: Pigeons) -> Context:
    size = game.rules.board.size
    across = ceil(size / MOST_SQUARES_ACROSS_A_SHEET)
    spans = list(pairwise(ceil(size * part / across) for part in range(across + 1)))
    panels = []
    for row, (top, bottom) in enumerate(spans):
        for column, (left, right) in enumerate(spans):
            number = row * across + column + 1
            panels.append(
                {
                    "number": number,
                    "columns": list(ascii_uppercase[left:right]),
                    "rows": list(range(top + 1, bottom + 1)),
                    "left": number - 1 if left else None,
                    "right": number + 1 if right < size else None,
                    "above": number - across if top else None,
                    "below": number + across if bottom < size else None,
                }
            )
    return {"panels": panels, "across": across}
