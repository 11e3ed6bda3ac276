"""Paper, printers, and laid-out pieces placed on the two sides of a sheet."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from playaids.press.model.display_list import Bounds, Group

A4_WIDTH = 210
SMALL_WIDTH = 190
"""A booklet's page is small if it is narrower than this."""

Size = tuple[float, float]


class Paper(NamedTuple):
    name: str
    width: float
    height: float
    margin: float
    is_small: bool = False
    """Whether it takes only pages, which are set in one narrow column."""

    @property
    def printable(self) -> Bounds:
        return Bounds(0, 0, self.width, self.height).inset(self.margin)

    @property
    def is_double(self) -> bool:
        """Whether it holds two ordinary pages side by side."""
        return self.height >= 2 * A4_WIDTH and self.width > A4_WIDTH

    def turns_sideways(self, duplex: str) -> bool:
        """Whether it turns like a book's page. A landscape paper's long edge is its top."""
        return (duplex == "short-edge") == (self.width > self.height)


class Printer(NamedTuple):
    paper: str
    duplex: str = "none"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    fillable: bool = False
    card_size: str = ""
    """A stock's name, or WxH in millimetres."""
    large_print: bool = False
    booklet: bool = False
    back_order: str = "paired"

    @property
    def by_hand(self) -> bool:
        """Whether the stack is put in again for its backs."""
        return self.back_order != "paired"


class Placement(NamedTuple):
    """A group whose top left corner, once turned anticlockwise, is at x and y.

    A piece to be cut out has a name and a safe distance from the cut for its text.
    """

    group: Group
    x: float = 0
    y: float = 0
    turn: int = 0
    name: str = ""
    safe: float | None = None
    bleed: float = 0

    def on_sheet(self, box: Bounds) -> Bounds:
        width, height = self.group.width, self.group.height
        if self.turn == 90:
            box = Bounds(box.top, width - box.right, box.bottom, width - box.left)
        elif self.turn == 270:
            box = Bounds(height - box.bottom, box.left, height - box.top, box.right)
        elif self.turn == 180:
            box = box.turned(width, height)
        return box.moved(self.x, self.y)


class Side(NamedTuple):
    """One side of a sheet. With bleed, `trim` is the outermost cuts, before the offset."""

    placements: Sequence[Placement] = ()
    offset: tuple[float, float] = (0, 0)
    trim: Bounds | None = None
    bleed: float = 0
    sideways: bool = False
    """Whether it is read with the sheet turned clockwise, as a booklet's side is."""


class Sheet(NamedTuple):
    front: Side
    back: Side | None = None
    reader: str = ""
    """Who may see it: `gm`, `players`, or nothing if its template does not say."""
    kind: str = ""
    """A page's kind, which gives it a sheet to itself. If it is cut: `cards`, or else its stock."""
    cards: Sequence["Card"] = ()
    cutting: "Cutting | None" = None


class Cutting(NamedTuple):
    """How a sheet's pieces were placed, so that others can be placed in the same way."""

    grid: Hashable
    capacity: int
    impose: Callable[[Sequence["Card"]], list[Sheet]]


class Card(NamedTuple):
    name: str
    kind: str
    front: Group
    back: Group | None
    title: str = ""
    is_filler: bool = False

    @property
    def size(self) -> Size:
        return self.front.width, self.front.height


class Screen(NamedTuple):
    """A picture for a virtual table, so many squares across and down. It is never printed."""

    name: str
    group: Group
    squares: tuple[int, int]
    dpi: float
    clear: bool


class Section(NamedTuple):
    """One template's output. `cards` are those that a virtual table can use."""

    title: str
    language: str
    paper: Paper
    sheets: Sequence[Sheet]
    pieces: Sequence[Card]
    cards: Sequence[Card]
    label: str = ""
    """Goes before its title in a bookmark."""
    is_partial: bool = False
    """Whether it has more, which needs bigger paper."""
    joins: int | None = None
    """If it begins on the sheet before its own, on which side: 0 is the front."""
    texts: Callable[[], Iterable[str]] = tuple
    """Returns each text that its template gave."""


class Page(NamedTuple):
    side: Side
    bookmark: str = ""


class Piece(NamedTuple):
    """Where something to cut out lies: its page, counting from 1, and its box in mm."""

    name: str
    kind: str
    page: int
    box: Bounds


def pieces(sections: Sequence[Section], printed: Sequence[Page] = ()) -> list[Piece]:
    """Finds the front of each card, tile and half sheet. Give the pages if they are reordered."""
    kinds = {card.name: card.kind for section in sections for card in section.pieces}
    found = []
    for number, (side, _) in enumerate(printed or pages(sections), 1):
        for each in (each for each in side.placements if each.name in kinds):
            box = each.on_sheet(Bounds(0, 0, each.group.width, each.group.height))
            found.append(Piece(str(each.name), str(kinds[each.name]), number, box))
    return found


def is_two_sided(sections: Sequence[Section]) -> bool:
    return any(sheet.back for section in sections for sheet in section.sheets)


def pages(sections: Sequence[Section]) -> list[Page]:
    """The sides in printing order. In a two-sided file, a sheet with no back gets a blank one."""
    two_sided = is_two_sided(sections)
    ordered: list[Page] = []
    for section in sections:
        if section.joins is not None:
            at = section.joins - (2 if two_sided else 1)
            side, mark = ordered[at]
            mark = f"{mark} · " if mark else section.label
            ordered[at] = Page(side, mark + section.title)
        for index, (front, back, *_) in enumerate(section.sheets):
            is_marked = len(sections) > 1 and not index and section.joins is None
            ordered.append(Page(front, section.label + section.title if is_marked else ""))
            if two_sided:
                ordered.append(Page(back or Side()))
    return ordered if ordered[-1].side.placements else ordered[:-1]
