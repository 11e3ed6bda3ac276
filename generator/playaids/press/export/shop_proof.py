"""A sheet that shows an order's first cards, with the cut and the safe zone drawn over them."""

from typing import NamedTuple

from playaids.press.export.shop_order import Order
from playaids.press.impose.preflight import Preflight
from playaids.press.model.display_list import Bounds, Group
from playaids.press.model.shapes import rectangle, shape
from playaids.press.model.sheets import Page, Placement, Section, Side
from playaids.press.pdf.writer import Job, write_pdf

GAP = 6


class Line(NamedTuple):
    ink: str
    weight: float
    dash: float = 0


LINES = (Line("#808080", 0.3), Line("#d0006f", 0.8), Line("#0070c0", 0.5, 1.2))
"""The edge of the bleed, the cut and the safe zone."""


def proof(order: Order, safe: float, legend: Section) -> bytes:
    """A PDF of cards under the legend, each by its back. They shrink only if one pair must."""
    paper, (heading, *_) = legend.paper, legend.sheets[0].front.placements
    used = Preflight(paper).survey(heading.group).ink or Bounds(0, 0, 0, 0)
    room = paper.printable.inset(1)._replace(top=used.bottom + GAP)
    across, down = room.right - room.left, room.bottom - room.top
    scale = min(1, (across - GAP) / (2 * order.width), down / order.height)
    width, height = order.width * scale + GAP, order.height * scale + GAP
    columns = 2 * max(1, int((across + GAP) / (2 * width)))
    rows = max(1, int((down + GAP) / height))
    left = (paper.width - columns * width + GAP) / 2
    lines, placements = _lines(order, safe).enlarged(scale), [heading]
    sides = [side for pair in order.sides[: columns * rows // 2] for side in pair]
    for index, side in enumerate(sides):
        x, y = left + index % columns * width, room.top + index // columns * height
        inset = order.bleed * scale
        placements += [
            Placement(side.group.enlarged(scale), x + inset, y + inset, side.turn),
            Placement(lines, x, y),
        ]
    return write_pdf(
        Job(legend.title, legend.language, paper.width, paper.height), [Page(Side(placements))]
    )


def _lines(order: Order, safe: float) -> Group:
    """The three outlines. Each lies on a white one, to show on a dark card."""
    boxes = (order.trim.inset(-order.bleed), order.trim, order.trim.inset(safe))
    shapes = []
    for box, (ink, weight, dash) in zip(boxes, LINES, strict=True):
        outline = [rectangle(box)]
        shapes += [shape(outline, weight, "white"), shape(outline, weight, ink, dash=dash)]
    return Group(order.width, order.height, shapes=shapes)
