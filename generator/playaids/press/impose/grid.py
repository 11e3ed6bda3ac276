"""How many pieces fit a sheet, and where, from the paper, the stock and the bleed."""

from itertools import product
from math import ceil
from typing import NamedTuple

from playaids.press.model.display_list import SLACK, Bounds
from playaids.press.model.sheets import Paper, Printer
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Problem

STRIP = 3.2
"""The depth of the margins that carry a sheet's ruler and footer."""
CLEARANCE = 0.35
"""Keeps a hairline on a cut inside the printable area and off the strips."""
CROP_MARK = 3.0
TALLEST_USUAL_PAPER = 300


class Grid(NamedTuple):
    """A sheet's cells. Each holds one piece, or when folded its front and back."""

    paper: Paper
    width: float
    height: float
    columns: int
    rows: int
    bleed: float
    folded: bool
    strips_at_sides: bool
    outer_cuts: bool
    turned: bool = False
    """Whether the pieces lie on their sides, with their tops to the left."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def cell_size(self) -> tuple[float, float]:
        width = self.width * (2 if self.folded else 1)
        return (self.height, width) if self.turned else (width, self.height)

    def cell(self, index: int) -> Bounds:
        row, column = divmod(index, self.columns)
        width, height = self.cell_size
        across, down = width + 2 * self.bleed, height + 2 * self.bleed
        left = (self.paper.width - self.columns * across) / 2 + column * across + self.bleed
        top = (self.paper.height - self.rows * down) / 2 + row * down + self.bleed
        return Bounds(left, top, left + width, top + height)

    @property
    def strip_length(self) -> float:
        length = self.paper.height if self.strips_at_sides else self.paper.width
        return length - 2 * (self.paper.margin + STRIP)


def _shares(paper: Paper, rows: int, *, may_turn: bool) -> Grid:
    """A grid of equal shares of the paper. A big one is shared out as two ordinary ones are."""
    across, down = (side - 2 * (paper.margin + CLEARANCE) for side in (paper.width, paper.height))
    if paper.is_double and may_turn:
        width = down / 2 - STRIP
        return Grid(paper, width, across / rows, rows, 2, 0, False, False, False, turned=True)
    return Grid(paper, across - 2 * STRIP, down / rows, 1, rows, 0, False, True, outer_cuts=False)


def grid_for(
    stock: Element, paper: Paper, printer: Printer, *, has_backs: bool, zoom: float = 1
) -> Grid:
    attrs = stock.attrs
    # A form field cannot be typed into on its side.
    may_turn = not printer.fillable
    if "per-sheet" in attrs:
        return _shares(paper, ceil(attrs["per-sheet"] / zoom**2), may_turn=may_turn)
    if "width" not in attrs or "height" not in attrs:
        fix = "Give it a width and height, or per-sheet."
        raise InputError(Problem(stock.source, "the stock has no size", fix))
    bleed = printer.bleed if attrs.get("cards") else 0
    folded = has_backs and printer.duplex == "fold"
    around = 2 * (paper.margin + CLEARANCE + (CROP_MARK if bleed else 0)) - SLACK
    # The usual card on the usual papers always stands upright, as the manual's cuts expect.
    is_usual = not (printer.card_size or printer.large_print or paper.height > TALLEST_USUAL_PAPER)
    is_too_wide = attrs["width"] + around > paper.width
    may_turn = is_too_wide or (may_turn and bool(attrs.get("cards")) and not is_usual)
    size, choices = (attrs["width"], attrs["height"]), []
    for turned, at_sides in product((False, may_turn), (True, False)):
        grid = Grid(paper, *size, 0, 0, bleed, folded, at_sides, True, turned)
        across, down = (side + 2 * bleed for side in grid.cell_size)
        columns = int((paper.width - around - 2 * STRIP * at_sides) / across)
        rows = int((paper.height - around - 2 * STRIP * (not at_sides)) / down)
        choices.append(grid._replace(columns=columns, rows=rows))
    best = max(choices, key=lambda grid: grid.capacity)
    if best.columns < 1 or best.rows < 1:
        message = f'not one piece of the stock "{attrs["name"]}" fits on {paper.name} paper'
        raise InputError(Problem(stock.source, message, "Use a smaller piece, or less bleed."))
    return best
