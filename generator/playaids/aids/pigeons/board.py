"""The board as a street corner, in panels that fit the paper."""

from functools import partial
from itertools import pairwise, product
from math import ceil
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons

FITS_ANY_PAPER = 8
SMALL_BOARD = 12
LITTER = ("tracks", "crack", "crumbs", "puddle")


def context(game: Pigeons) -> Context:
    """`panels` and `across` serve a template that does not measure its paper."""
    size = game.rules.board.size
    return board_in(size, FITS_ANY_PAPER, FITS_ANY_PAPER) | {"board_in": partial(board_in, size)}


def board_in(size: int, most_across: int, most_down: int) -> Context:
    """The board on sheets that hold at most so many squares each way."""
    columns, rows = _spans(size, most_across), _spans(size, most_down)
    across, sidewalk = len(columns), size - (3 if size < SMALL_BOARD else 5)
    marks = _street_corner(size, sidewalk)
    panels = [
        {
            "number": number,
            "columns": [ascii_uppercase[x] for x in xs],
            "rows": [y + 1 for y in ys],
            "xs": list(xs),
            "ys": list(ys),
            "left": number - 1 if xs.start else None,
            "right": number + 1 if xs.stop < size else None,
            "above": number - across if ys.start else None,
            "below": number + across if ys.stop < size else None,
            "marks": [
                (x - xs.start, y - ys.start, mark)
                for (x, y), mark in marks.items()
                if x in xs and y in ys
            ],
        }
        for number, (ys, xs) in enumerate(product(rows, columns), 1)
    ]
    return {"panels": panels, "across": across, "sidewalk": sidewalk}


def _spans(size: int, most: int) -> list[range]:
    parts = ceil(size / most)
    return [range(*ends) for ends in pairwise(ceil(size * n / parts) for n in range(parts + 1))]


def _street_corner(size: int, sidewalk: int) -> dict[tuple[int, int], str]:
    """The sidewalk fills the top left, and a road runs along each of its two curbs."""
    curb, middle = sidewalk - 1, (sidewalk + size) // 2
    crossing = curb - 1
    scattered = [(x, y) for x, y in product(range(curb), repeat=2) if (3 * x + 5 * y) % 13 == 8]
    marks = {at: LITTER[index % len(LITTER)] for index, at in enumerate(scattered)}
    for along in range(curb):
        marks[along, curb], marks[curb, along] = "curb-across", "curb-down"
    for along in range(crossing):
        marks[along, middle], marks[middle, along] = "lane-across", "lane-down"
    for over in range(sidewalk, size):
        marks[crossing, over], marks[over, crossing] = "crosswalk-across", "crosswalk-down"
    return marks | {
        (curb, curb): "curb-corner",
        (crossing, crossing): "hydrant",
        (middle, middle): "manhole",
        (1, sidewalk): "puddle",
        (size - 1, 1): "crack",
    }
