"""Lines and rectangles."""

from collections.abc import Iterable, Sequence

from playaids.press.model.display_list import MM_PER_PT, Bounds, Segment, Shape

QUARTER_CIRCLE = 0.4477
"""How far from a corner a Bézier control point lies, in radii."""


def shape(
    strokes: Iterable[Sequence[Segment]],
    weight: float,
    ink: str = "black",
    *,
    fill: str | None = None,
    dash: float = 0,
) -> Shape:
    paths = tuple(map(tuple, strokes))
    xs = [x for stroke in paths for segment in stroke for x in segment[::2]]
    ys = [y for stroke in paths for segment in stroke for y in segment[1::2]]
    bounds = Bounds(min(xs), min(ys), max(xs), max(ys)).inset(-weight * MM_PER_PT / 2)
    return Shape(bounds, paths, weight, ink, fill, dash)


def line(x: float, y: float, to_x: float, to_y: float) -> list[Segment]:
    return [(x, y), (to_x, to_y)]


def rectangle(box: Bounds, radius: float = 0) -> list[Segment]:
    left, top, right, bottom = box
    r = min(radius, (right - left) / 2, (bottom - top) / 2)
    if r <= 0:
        return [(left, top), (right, top), (right, bottom), (left, bottom), ()]
    c = r * QUARTER_CIRCLE
    return [
        (left + r, top),
        (right - r, top),
        (right - c, top, right, top + c, right, top + r),
        (right, bottom - r),
        (right, bottom - c, right - c, bottom, right - r, bottom),
        (left + r, bottom),
        (left + c, bottom, left, bottom - c, left, bottom - r),
        (left, top + r),
        (left, top + c, left + c, top, left + r, top),
        (),
    ]


def edges(box: Bounds, sides: Iterable[str]) -> list[list[Segment]]:
    left, top, right, bottom = box
    by_name = {
        "top": line(left, top, right, top),
        "right": line(right, top, right, bottom),
        "bottom": line(left, bottom, right, bottom),
        "left": line(left, top, left, bottom),
    }
    return [by_name[side] for side in sides]
