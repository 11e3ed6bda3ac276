"""Puts half-size pages two to a side, in the order for folding and stapling."""

from collections.abc import Iterator, Sequence

from playaids.press.model.display_list import Group
from playaids.press.model.sheets import SMALL_WIDTH, Paper, Placement, Printer, Sheet, Side

PAGES_ON_A_SHEET = 4
FLIP = "short-edge"
"""The fold runs along the paper's short edge, so the sheet turns on that."""


def half_of(paper: Paper) -> Paper:
    """Returns the size of a page, once the paper is folded across its length."""
    short, long = sorted((paper.width, paper.height))
    return Paper(f"half of {paper.name}", long / 2, short, paper.margin, long / 2 < SMALL_WIDTH)


def flip_for(printer: Printer) -> str:
    """Returns the edge that a booklet turns on. By hand, it is the one for everything else."""
    return "long-edge" if printer.by_hand and printer.duplex != FLIP else FLIP


def folded(pages: Sequence[Group], paper: Paper, flip: str = FLIP) -> Iterator[Sheet]:
    """Yields the sheets, outermost first. The pages must fill them."""

    def side(left: Group, right: Group, turn: int = 0) -> Side:
        near, far = (left.width, 0) if turn else (0, left.width)
        if paper.width > paper.height:
            return Side([Placement(left, near, 0, turn), Placement(right, far, 0, turn)])
        both = [Placement(left, 0, far, turn + 90), Placement(right, 0, near, turn + 90)]
        return Side(both, sideways=True)

    for first in range(0, len(pages) // 2, 2):
        last = len(pages) - 1 - first
        back = side(pages[first + 1], pages[last - 1], 0 if flip == FLIP else 180)
        yield Sheet(side(pages[last], pages[first]), back)
