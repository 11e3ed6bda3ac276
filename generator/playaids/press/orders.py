"""Cards as a print-on-demand shop takes them: a side at a time, upright, with bleed all round."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from io import BytesIO

from playaids.press.bleed import bled
from playaids.press.marks import Bounds, Group
from playaids.press.pdf import Job, write_pdf
from playaids.press.pixels import pixels_of
from playaids.press.separation import Separator
from playaids.press.sheets import Card, Page, Placement, Side

Advance = Callable[[int, int], None]


class Order:
    """The cards are all of one size. One that has no back gets a blank one."""

    def __init__(self, cards: Sequence[Card], bleed: float) -> None:
        width, height = cards[0].front.width, cards[0].front.height
        self.bleed, self.is_landscape = bleed, width > height
        self.width, self.height = (side + 2 * bleed for side in sorted((width, height)))
        self.trim = Bounds(0, 0, self.width, self.height).inset(bleed)
        blank, with_bleed = Group(width, height), cache(lambda face: bled(face, bleed))
        self.sides = [
            (
                self._placed(with_bleed(card.front), 90),
                self._placed(with_bleed(card.back or blank), 270),
            )
            for card in cards
        ]

    def _placed(self, face: Group, turn: int) -> Placement:
        """A landscape card's sides turn opposite ways, so that they share a top edge."""
        return Placement(face, self.bleed, self.bleed, turn if self.is_landscape else 0)

    def pixels(self, dpi: int) -> tuple[int, int]:
        return round(self.width / 25.4 * dpi), round(self.height / 25.4 * dpi)

    def pngs(self, sides: Sequence[Placement], dpi: int) -> Iterator[bytes]:
        for image in pixels_of(self.width, self.height, sides, self.pixels(dpi)):
            png = BytesIO()
            image.save(png, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield png.getvalue()

    def pdf_x(self, title: str, most_ink: int, dpi: int, advance: Advance) -> bytes:
        """A page for each side, back first."""
        separator, pages = Separator(most_ink, dpi), []
        for done, (front, back) in enumerate(self.sides):
            advance(done, 2 * len(self.sides))
            for side in (back, front):
                placed = side._replace(group=separator.face(side.group))
                pages.append(Page(Side([placed], trim=self.trim, bleed=self.bleed)))
        job = Job(title, "", self.width, self.height, pdf_x=True)
        return write_pdf(job, pages, lambda done, of: advance(of + done, 2 * of))
