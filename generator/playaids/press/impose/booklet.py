"""Puts half-size pages two to a side, in the order for folding and stapling."""

from collections.abc import Iterator, Sequence

from playaids.press.model.display_list import Group
from playaids.press.model.sheets import SMALL_WIDTH, Paper, Placement, Sheet, Side

PAGES_ON_A_SHEET = 4
FLIP = "short-edge"
"""The fold runs along the paper's short edge, so the sheet turns on that."""


def half_of(paper: Paper) -> Paper:
    """Returns the size of a page, once the paper is folded across its length."""
    short, long = sorted((paper.width, paper.height))
    return Paper(f"half of {paper.name}", long / 2, short, paper.margin, long / 2 < SMALL_WIDTH)


def folded(pages: Sequence[Group], paper: Paper) -> Iterator[Sheet]:
    """Yields the sheets, outermost first. The pages must fill them."""

    def side(left: Group, right: Group) -> Side:
        if paper.width > paper.height:
            return Side([Placement(left), Placement(right, left.width)])
        return Side([Placement(left, 0, left.width, 90), Placement(right, turn=90)], sideways=True)

    for first in range(0, len(pages) // 2, 2):
        last = len(pages) - 1 - first
        yield Sheet(side(pages[last], pages[first]), side(pages[first + 1], pages[last - 1]))
