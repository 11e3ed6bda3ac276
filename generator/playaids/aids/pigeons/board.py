"""The board as a street corner, in panels that fit the paper."""

from functools import partial
from itertools import product
from string import ascii_uppercase

from playaids.aids.catalog import Context
from playaids.aids.pigeons.maps import spans
from playaids.loading.pigeons.game import Pigeons

FITS_ANY_PAPER = 8
SMALL_BOARD = 12
LITTER = ("tracks", "crack", "crumbs", "puddle")


def context(game: Pigeons) -> Context:
    """The board's variables. `panels` and `across` serve a template that measures no paper."""
    size = game.rules.board.size
    return board_in(size, FITS_ANY_PAPER, FITS_ANY_PAPER) | {"board_in": partial(board_in, size)}


def board_in(size: int, most_across: int, most_down: int) -> Context:
    """The board on sheets that hold at most so many squares each way."""
    columns, rows = spans(size, most_across), spans(size, most_down)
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


def _street_corner(size: int, sidewalk: int) -> dict[tuple[int, int], str]:
    """The mark on each square: a sidewalk at the top left, and a road along each of its curbs."""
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
