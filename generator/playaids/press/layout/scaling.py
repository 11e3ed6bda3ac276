"""How much to enlarge, for large print, a big paper or a big card.

What is enlarged is laid out afresh in a smaller space, so its text wraps and flows to suit.
"""

from math import inf
from typing import NamedTuple

from playaids.press.model.sheets import A4_WIDTH, Paper, Printer
from playaids.press.template.xml_tree import Element

LARGE_ON_PAGES, LARGE_ON_CARDS = 14.0, 11.0
USUAL_ON_PAGES, USUAL_ON_CARDS = 9.0, 8.0
LETTER_HEIGHT = 279.4


class Zooms(NamedTuple):
    """Values for a page's `zoom`: `paper` fills a big paper, and `players` adds large print."""

    paper: float
    players: float
    large: float
    """Large print alone, for pieces to be cut out."""


class Stock(NamedTuple):
    """A stock as this build cuts it."""

    element: Element
    zoom: float


def zooms_for(paper: Paper, printer: Printer) -> Zooms:
    fill = round(min(paper.width / A4_WIDTH, paper.height / LETTER_HEIGHT) - 5e-4, 3)
    fill = fill if paper.is_double else 1
    large = round(LARGE_ON_PAGES / USUAL_ON_PAGES + 5e-4, 3) if printer.large_print else 1
    return Zooms(fill, max(fill, large), large)


def least_type(printer: Printer, zoom: float, *, on_card: bool) -> float:
    """Returns large print's least type size before the zoom, or 0 if the zoom is not for it."""
    large, usual = (LARGE_ON_CARDS, USUAL_ON_CARDS) if on_card else (LARGE_ON_PAGES, USUAL_ON_PAGES)
    return large / zoom if printer.large_print and zoom * usual >= large else 0


def card_stock(
    drawn_for: Element, wanted: tuple[float, float] | None, printer: Printer, most_zoom: float = inf
) -> Stock:
    """Returns the stock at the wanted size, zoomed if that is bigger than it was drawn for."""
    width, height = drawn_for.attrs["width"], drawn_for.attrs["height"]
    zoom = LARGE_ON_CARDS / USUAL_ON_CARDS if printer.large_print else 1
    if wanted is None:
        return Stock(drawn_for.having(width=width * zoom, height=height * zoom), zoom)
    across, down = sorted(wanted, reverse=True) if width > height else wanted
    zoom = max(zoom, min(across / width, down / height, most_zoom))
    return Stock(drawn_for.having(width=across, height=down), zoom)
