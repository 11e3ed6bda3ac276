"""How many pieces fit a sheet, and where, from the paper, the stock and the bleed."""

from typing import NamedTuple

from playaids.press.marks import SLACK, Bounds
from playaids.press.markup import Element
from playaids.press.sheets import Paper, Printer
from playaids.problems import InputError, Problem

STRIP = 3.2
"""The depth of the margins that carry a sheet's ruler and footer."""
CLEARANCE = 0.35
"""Keeps a hairline on a cut inside the printable area and off the strips."""
CROP_MARK = 3.0


class Grid(NamedTuple):
    """A cell holds one piece, or when folded its front and back."""

    paper: Paper
    width: float
    height: float
    columns: int
    rows: int
    bleed: float
    folded: bool
    strips_at_sides: bool
    outer_cuts: bool

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def cell_width(self) -> float:
        return self.width * (2 if self.folded else 1)

    def cell(self, index: int) -> Bounds:
        row, column = divmod(index, self.columns)
        across, down = self.cell_width + 2 * self.bleed, self.height + 2 * self.bleed
        left = (self.paper.width - self.columns * across) / 2 + column * across + self.bleed
        top = (self.paper.height - self.rows * down) / 2 + row * down + self.bleed
        return Bounds(left, top, left + self.cell_width, top + self.height)

    @property
    def strip_length(self) -> float:
        length = self.paper.height if self.strips_at_sides else self.paper.width
        return length - 2 * (self.paper.margin + STRIP)


def grid_for(stock: Element, paper: Paper, printer: Printer, *, has_backs: bool) -> Grid:
    attrs = stock.attrs
    room_across, room_down = (side - 2 * paper.margin for side in (paper.width, paper.height))
    if "per-sheet" in attrs:
        width, rows = room_across - 2 * (STRIP + CLEARANCE), attrs["per-sheet"]
        height = (room_down - 2 * CLEARANCE) / rows
        return Grid(paper, width, height, 1, rows, 0, False, True, outer_cuts=False)
    if "width" not in attrs or "height" not in attrs:
        message = "the stock has no size"
        raise InputError(
            Problem(stock.source, message, "Give it a width and height, or per-sheet.")
        )
    bleed = printer.bleed if attrs.get("cards") else 0
    folded = has_backs and printer.duplex == "fold"
    around = 2 * (CLEARANCE + (CROP_MARK if bleed else 0))
    across = attrs["width"] * (2 if folded else 1) + 2 * bleed
    down = attrs["height"] + 2 * bleed
    choices = [
        Grid(
            paper,
            attrs["width"],
            attrs["height"],
            int((room_across - around - 2 * STRIP * at_sides + SLACK) / across),
            int((room_down - around - 2 * STRIP * (not at_sides) + SLACK) / down),
            bleed,
            folded,
            at_sides,
            outer_cuts=True,
        )
        for at_sides in (True, False)
    ]
    best = max(choices, key=lambda grid: grid.capacity)
    if best.columns < 1 or best.rows < 1:
        message = f'not one piece of the stock "{attrs["name"]}" fits on {paper.name} paper'
        raise InputError(Problem(stock.source, message, "Use a smaller piece, or less bleed."))
    return best
