"""Cards as a print-on-demand shop takes them (upright, with bleed all round), and their proof."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from playaids.press.export.cmyk import Separator
from playaids.press.export.png import Picture, Source, named_pictures
from playaids.press.impose.bleed import bled
from playaids.press.impose.preflight import Preflight
from playaids.press.model.display_list import Bounds, Group
from playaids.press.model.shapes import rectangle, shape
from playaids.press.model.sheets import Card, Page, Placement, Section, Side
from playaids.press.pdf.writer import Job, write_pdf

Advance = Callable[[int, int], None]
BATCH = 25
GAP = 6


class Order:
    """The sides of cards of one size, placed for a shop. A card with no back gets a blank one."""

    def __init__(self, cards: Sequence[Card], bleed: float, dpi: int) -> None:
        width, height = cards[0].front.width, cards[0].front.height
        self.bleed, self.is_landscape = bleed, width > height
        self.width, self.height = (side + 2 * bleed for side in sorted((width, height)))
        self.trim = Bounds(0, 0, self.width, self.height).inset(bleed)
        self._dpi, pixel = dpi, 25.4 / dpi
        self.pixels = round(self.width / pixel), round(self.height / pixel)
        # A picture is a whole number of pixels, so it may reach a little past the bleed.
        blank, with_bleed = Group(width, height), cache(lambda side: bled(side, bleed + pixel / 2))
        pairs = [(with_bleed(card.front), with_bleed(card.back or blank)) for card in cards]
        self.sides = [(self._placed(front, 90), self._placed(back, 270)) for front, back in pairs]

    def _placed(self, side: Group, turn: int) -> Placement:
        """The side upright. A landscape card's sides turn opposite ways, to share a top edge."""
        return Placement(side, self.bleed, self.bleed, turn if self.is_landscape else 0)

    def batches(self, named: Mapping[Placement, str]) -> Iterator[Callable[[], list[Picture]]]:
        """Tasks that draw these sides as PNGs, each in the middle of its picture."""
        width, height = (count * 25.4 / self._dpi for count in self.pixels)
        offset = (width - self.width) / 2, (height - self.height) / 2
        sides = list(named)
        for start in range(0, len(sides), BATCH):
            batch = sides[start : start + BATCH]
            pages = [Page(Side([side], offset)) for side in batch]
            source = Source(write_pdf(Job("", "en", width, height), pages), self._dpi, "RGB")
            yield partial(_drawn, source, [named[side] for side in batch])

    def pdf_x(self, title: str, most_ink: int, advance: Advance) -> bytes:
        """A PDF/X-1a file with a page for each side, back first."""
        separator, pages = Separator(most_ink, self._dpi), []
        for done, (front, back) in enumerate(self.sides):
            advance(done, 2 * len(self.sides))
            for side in (back, front):
                placed = side._replace(group=separator.separated(side.group))
                pages.append(Page(Side([placed], trim=self.trim, bleed=self.bleed)))
        job = Job(title, "", self.width, self.height, pdf_x=True)
        return write_pdf(job, pages, lambda done, of: advance(of + done, 2 * of))


def _drawn(source: Source, names: Sequence[str]) -> list[Picture]:
    """The pictures as a list, as a worker process cannot hand back a generator."""
    return list(named_pictures(source, names))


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
        Job(legend.title, legend.language or "en", paper.width, paper.height),
        [Page(Side(placements))],
    )


def _lines(order: Order, safe: float) -> Group:
    """The three outlines. Each lies on a white one, to show on a dark card."""
    boxes = (order.trim.inset(-order.bleed), order.trim, order.trim.inset(safe))
    shapes = []
    for box, (ink, weight, dash) in zip(boxes, LINES, strict=True):
        outline = [rectangle(box)]
        shapes += [shape(outline, weight, "white"), shape(outline, weight, ink, dash=dash)]
    return Group(order.width, order.height, shapes=shapes)
