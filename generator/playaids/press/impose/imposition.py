"""Fits a grid of cards to the sheet, puts each back behind its own front, and marks the cuts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from playaids.press.impose.bleed import bled
from playaids.press.model.display_list import SLACK, Bounds, Group, Segment
from playaids.press.model.shapes import line, shape
from playaids.press.model.sheets import Card, Cutting, Paper, Placement, Printer, Sheet, Side
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Problem

STRIP = 3.2
"""The depth of the margins that carry a sheet's ruler and footer."""
CLEARANCE = 0.35
"""Keeps a hairline on a cut inside the printable area and off the strips."""
CROP_MARK = 3.0
TALLEST_USUAL_PAPER = 300
HAIRLINE = 0.25
DASH = 1.5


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


def impose(
    cards: Sequence[Card], margins: Sequence[Group], grid: Grid, printer: Printer, safe: float
) -> list[Sheet]:
    def place(cards: Sequence[Card]) -> list[Sheet]:
        sheets = _imposed(cards, margins, grid, printer, safe)
        return [sheet._replace(cutting=cutting) for sheet in sheets]

    cutting = Cutting((grid, safe), grid.capacity, place)
    return place(cards)


def _imposed(
    cards: Sequence[Card], margins: Sequence[Group], grid: Grid, printer: Printer, safe: float
) -> Iterator[Sheet]:
    strips, turn = list(_strips(margins, grid)), 90 if grid.turned else 0
    for start in range(0, len(cards), grid.capacity):
        batch = cards[start : start + grid.capacity]
        fronts: list[Placement] = []
        backs: list[Placement] = []
        for index, card in enumerate(batch):
            cell = grid.cell(index)
            front = bled(card.front, grid.bleed, fold="right" * grid.folded)
            top = cell.top + (grid.width if grid.turned and grid.folded else 0)
            fronts.append(Placement(front, cell.left, top, turn, card.name, safe, grid.bleed))
            if card.back:
                group = bled(card.back, grid.bleed, fold="left" * grid.folded)
                back = _behind(group, cell, grid, printer.duplex)
                back = back._replace(name=f"the back of {card.name}", safe=safe, bleed=grid.bleed)
                (fronts if grid.folded else backs).append(back)
        fronts += [Placement(_cut_marks(grid, len(batch))), *strips]
        trim = back_trim = None
        if grid.bleed:
            trim = _block([grid.cell(index) for index in range(len(batch))])
            back_trim = _from_behind(trim, grid.paper, printer.duplex)
        reverse = Side(backs, printer.back_offset, back_trim, grid.bleed) if backs else None
        yield Sheet(Side(fronts, trim=trim, bleed=grid.bleed), reverse, cards=batch)


def _behind(back: Group, cell: Bounds, grid: Grid, duplex: str) -> Placement:
    if duplex == "fold" and grid.turned:
        return Placement(back, cell.left, cell.top, 90)
    if duplex == "fold":
        return Placement(back, cell.left + grid.width, cell.top)
    left, top, _, _ = _from_behind(cell, grid.paper, duplex)
    upright, upside_down = (270, 90) if grid.turned else (0, 180)
    return Placement(back, left, top, upright if grid.paper.turns_sideways(duplex) else upside_down)


def _from_behind(box: Bounds, paper: Paper, duplex: str) -> Bounds:
    if paper.turns_sideways(duplex):
        return box._replace(left=paper.width - box.right, right=paper.width - box.left)
    return box._replace(top=paper.height - box.bottom, bottom=paper.height - box.top)


def _block(cells: Sequence[Bounds]) -> Bounds:
    return Bounds(cells[0].left, cells[0].top, max(cell.right for cell in cells), cells[-1].bottom)


def _strips(margins: Sequence[Group], grid: Grid) -> Iterator[Placement]:
    paper = grid.paper
    start, depth = paper.margin + STRIP, paper.width if grid.strips_at_sides else paper.height
    for margin, edge in zip(margins, (paper.margin, depth - start), strict=False):
        at = (edge, start, 90) if grid.strips_at_sides else (start, edge, 0)
        yield Placement(margin, *at)


@lru_cache(maxsize=8)
def _cut_marks(grid: Grid, filled: int) -> Group:
    cells = [grid.cell(index) for index in range(filled)]
    cuts = _crop_marks(cells, grid) if grid.bleed else _shared_cuts(cells, grid)
    shapes = [shape(cuts, HAIRLINE, dash=0 if grid.outer_cuts else DASH)] if cuts else []
    if grid.folded:
        folds = [line(c.left + grid.width, c.top, c.left + grid.width, c.bottom) for c in cells]
        if grid.turned:
            folds = [line(c.left, c.top + grid.width, c.right, c.top + grid.width) for c in cells]
        shapes.append(shape(folds, HAIRLINE, dash=DASH))
    return Group(grid.paper.width, grid.paper.height, shapes=shapes)


def _shared_cuts(cells: Sequence[Bounds], grid: Grid) -> list[list[Segment]]:
    """The cuts between pieces that touch: straight lines, as far as there are pieces beside."""
    left, top, _, _ = cells[0]
    if not grid.outer_cuts:
        _, _, right, bottom = grid.cell(grid.capacity - 1)
        levels = [grid.cell(row * grid.columns).top for row in range(1, grid.rows)]
        between = [grid.cell(column).left for column in range(1, grid.columns)]
        across = [line(left, y, right, y) for y in levels]
        return across + [line(x, top, x, bottom) for x in between]
    reach_down = {round(x, 4): cell.bottom for cell in cells for x in (cell.left, cell.right)}
    reach_right: dict[float, float] = {}
    for cell in cells:
        for y in (round(cell.top, 4), round(cell.bottom, 4)):
            reach_right[y] = max(cell.right, reach_right.get(y, 0))
    uprights = [line(x, top, x, bottom) for x, bottom in reach_down.items()]
    return uprights + [line(left, y, right, y) for y, right in reach_right.items()]


def _crop_marks(cells: Sequence[Bounds], grid: Grid) -> list[list[Segment]]:
    block = _block(cells)
    near, far = block.inset(-grid.bleed - CLEARANCE), block.inset(-grid.bleed - CROP_MARK)
    marks = []
    for x in sorted({x for cell in cells for x in (cell.left, cell.right)}):
        marks += [line(x, far.top, x, near.top), line(x, near.bottom, x, far.bottom)]
    for y in sorted({y for cell in cells for y in (cell.top, cell.bottom)}):
        marks += [line(far.left, y, near.left, y), line(near.right, y, far.right, y)]
    return marks
