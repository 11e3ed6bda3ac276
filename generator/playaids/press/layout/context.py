"""What every element's layout function is given."""

from math import inf
from typing import Any, NamedTuple, Protocol

from playaids.press.fonts.families import Fonts
from playaids.press.images.icons import Icons
from playaids.press.model.display_list import SLACK, Anchor, Group
from playaids.press.template.vocabulary import SMALLEST_TYPE, USUAL_TYPE
from playaids.press.template.xml_tree import Element

NO_PADDING = (0.0, 0.0, 0.0, 0.0)


class Type(NamedTuple):
    """The text settings, which an element inherits.

    `scale` falls while text shrinks to fit. `ground` is the ink behind it, where that is known.
    `tallest_picture` falls while pictures that have no height shrink to fit.
    """

    font: str
    size: float = USUAL_TYPE
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0
    leading: float = 1.2
    align: str = "left"
    ink: str = "black"
    fine: bool = False
    scale: float = 1
    ground: str | None = "white"
    tallest_picture: float = inf
    least: float = 0
    """The size under which only fine print goes, in large print."""
    struck: bool = False
    marked: bool = False
    boxed: bool = False
    rise: float = 0
    """How far it stands above the baseline, in its own ems."""
    leads_to: Anchor | None = None
    icon: Element | None = None
    """The icon that is drawn in place of a letter."""
    hyphens: str = "no"
    must_break: bool = False
    """Nothing else has made a word fit, so it is hyphenated whatever `hyphens` says."""

    @property
    def points(self) -> float:
        size = self.size
        if self.scale != 1:
            size = max(min(size, SMALLEST_TYPE), round(size * self.scale, 1))
        return size if self.fine or size >= self.least else self.least


class Overflow(Exception):
    """Content is too big for its space. The nearest element with a height shrinks its text."""

    def __init__(self, element: Element) -> None:
        self.element = element


class TooWide(Overflow):
    """A word is wider than its line."""


class Writing(NamedTuple):
    """A document's language, the one whose points its words break at, and its usual `hyphens`."""

    language: str = "en"
    patterns: str = "en"
    hyphens: str = "no"


class Engine(Protocol):
    writing: Writing
    fonts: Fonts
    icons: Icons
    tokens: dict[Type, Any]
    """The words and spaces that typesetting has measured."""
    words: dict[tuple[object, Type], Any]
    """The texts that it has split into words."""

    def inherit(self, type: Type, element: Element) -> Type: ...

    def lay(
        self, element: Element, type: Type, width: float, height: float | None = None
    ) -> Group: ...

    def natural_width(self, element: Element, type: Type) -> float: ...


class Frame(NamedTuple):
    """The space inside an element's padding. With no height, it takes what it needs."""

    engine: Engine
    type: Type
    width: float
    height: float | None

    def height_for(self, element: Element, needed: float) -> float:
        """Returns the height that content takes here, or raises Overflow if it needs more."""
        if self.height is not None and needed > self.height + SLACK:
            raise Overflow(element)
        return needed if self.height is None else self.height


def share(alignment: str) -> float:
    """Returns how much of the spare space goes before the content."""
    return {"center": 0.5, "end": 1.0, "right": 1.0}.get(alignment, 0.0)
