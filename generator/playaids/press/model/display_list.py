"""What layout produces: marks at known places, measured down and right from a group's corner."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple, Protocol

from playaids.problems import Place, Problem

MM_PER_PT = 25.4 / 72
PT = 1 / MM_PER_PT
SLACK = 0.01
"""Rounding error, too small to print."""

FieldKind = Literal["line", "ruled", "tick"]
Segment = tuple[float, ...]
"""A stroke's step: two numbers for a line (at first, a move), six for a curve, none to close."""


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def moved(self, x: float, y: float) -> "Bounds":
        return Bounds(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def inset(self, by: float) -> "Bounds":
        return Bounds(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def turned(self, width: float, height: float) -> "Bounds":
        """Where it lies once a group of this size is upside down."""
        return Bounds(
            width - self.right, height - self.bottom, width - self.left, height - self.top
        )

    def holds(self, other: "Bounds") -> bool:
        return (
            other.left >= self.left - SLACK
            and other.top >= self.top - SLACK
            and other.right <= self.right + SLACK
            and other.bottom <= self.bottom + SLACK
        )

    def meets(self, other: "Bounds") -> bool:
        return (
            other.top < self.bottom - SLACK
            and self.top < other.bottom - SLACK
            and other.left < self.right - SLACK
            and self.left < other.right - SLACK
        )


def union(boxes: Sequence[Bounds]) -> Bounds | None:
    if len(boxes) < 2:
        return boxes[0] if boxes else None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


class Text(NamedTuple):
    bounds: Bounds
    baseline: float
    string: str
    font: Any
    """The Font that measured it."""
    size: float
    tracking: float
    ink: str
    fine: bool
    source: Place | None


class Shape(NamedTuple):
    bounds: Bounds
    strokes: tuple[tuple[Segment, ...], ...]
    weight: float
    ink: str
    fill: str | None
    dash: float


class Artwork(Protocol):
    """A picture file, read. Equal files have the same `name`."""

    @property
    def name(self) -> str: ...

    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    @property
    def has_pixels(self) -> bool: ...

    def store(self, canvas: Any) -> None:
        """Puts it in the PDF (a pdf.internals.Document), unless it is there."""

    def draw(self, canvas: Any) -> None:
        """Draws it in the unit square."""


class Undrawable(Exception):
    """A file that cannot become artwork. `reason` follows the file's name in a sentence."""

    def __init__(self, reason: str, fix: str) -> None:
        self.reason, self.fix = reason, fix


class Picture(NamedTuple):
    """Artwork in its place. It fills `whole`, and shows within `bounds`."""

    bounds: Bounds
    whole: Bounds
    artwork: Artwork
    radius: float = 0
    alt: str = ""
    credit: str = ""
    """What its licence asks to have printed with it."""


class FormField(NamedTuple):
    bounds: Bounds
    kind: FieldKind
    name: str
    tip: str
    size: float
    align: str


@dataclass(slots=True, eq=False)
class Anchor:
    """A place that links can lead to. With a `level`, it is a heading."""

    title: str
    level: int
    order: int
    document: object
    """What the anchors of one document share."""


class Link(NamedTuple):
    """A box that leads to an anchor when it is clicked, or else is that anchor."""

    bounds: Bounds
    anchor: Anchor
    is_target: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Group:
    """A box of marks and child groups, which may be placed often.

    Shapes, then pictures, lie under the children, and text over them. An `inner` group fills it,
    at `scale` times its own size. At a scale of -1 that is upside down.
    """

    width: float
    height: float
    children: Sequence[tuple[float, float, "Group"]] = ()
    _: KW_ONLY
    baseline: float | None = None
    shapes: Sequence[Shape] = ()
    pictures: Sequence[Picture] = ()
    texts: Sequence[Text] = ()
    fields: Sequence[FormField] = ()
    links: Sequence[Link] = ()
    problems: Sequence[Problem] = ()
    inner: "Group | None" = None
    scale: float = 1

    def from_inner(self, box: Bounds) -> Bounds:
        if self.scale < 0:
            return box.turned(self.width, self.height)
        return Bounds(*(side * self.scale for side in box))

    def enlarged(self, scale: float) -> "Group":
        if scale == 1:
            return self
        outer = Group(self.width * scale, self.height * scale, inner=self, scale=scale)
        outer.fields = [
            field._replace(
                bounds=outer.from_inner(field.bounds.moved(x, y)), size=field.size * scale
            )
            for x, y, group in self.walk()
            for field in group.fields
        ]
        return outer

    def walk(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, "Group"]]:
        yield x, y, self
        for across, down, child in self.children:
            yield from child.walk(x + across, y + down)
