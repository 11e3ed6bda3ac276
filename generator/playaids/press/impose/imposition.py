"""Puts cards on sheets, each back behind its own front, and marks the cuts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from playaids.press.impose.bleed import bled
from playaids.press.impose.grid import CLEARANCE, CROP_MARK, STRIP, Grid
from playaids.press.model.display_list import Bounds, Group, Segment
from playaids.press.model.shapes import line, shape
from playaids.press.model.sheets import Card, Paper, Placement, Printer, Sheet, Side

HAIRLINE = 0.25
DASH = 1.5


def impose(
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
        yield Sheet(Side(fronts, trim=trim, bleed=grid.bleed), reverse)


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
