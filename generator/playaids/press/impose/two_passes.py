"""Orders a two-sided file for a printer with one side: all the fronts, and then all the backs.

Every sheet goes through twice, also one whose back is blank. The stack then needs no sorting, and
a driver that prints the last page first changes nothing, since it does so in both passes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from playaids.press.model.sheets import Page, Side


class PrintRun(NamedTuple):
    """A file's pages as they are read, and the index of each in the order that it is printed."""

    pages: Sequence[Page]
    order: Sequence[int]
    fronts: int = 0
    """How many pages the first pass has, if there are two."""

    @property
    def printed(self) -> list[Page]:
        return [self.pages[index] for index in self.order]


def in_one_pass(pages: Sequence[Page]) -> PrintRun:
    return PrintRun(pages, range(len(pages)))


def in_two_passes(pages: Sequence[Page], back_order: str) -> PrintRun:
    """Takes pages in which each back follows its front."""
    pages = [*pages, *[Page(Side())] * (len(pages) % 2)]
    fronts, backs = range(0, len(pages), 2), range(1, len(pages), 2)
    order = [*fronts, *(reversed(backs) if back_order == "reverse" else backs)]
    return PrintRun(pages, order, len(fronts))
