"""Plain icons: SVGs of black and white paths alone, in absolute M, L, C and Z commands.

They are filled even-odd and have round joins. Ours are all plain, so a build needs no svglib.
"""

import re
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from xml.parsers import expat

from playaids.press.marks import Segment

PAINTS = {"black": "black", "white": "white", "none": None}
NOT_PLAIN = re.compile("transform|style|.*opacity|clip-path|mask|filter|marker.*|display")


class Outline(NamedTuple):
    strokes: list[list[Segment]]
    fill: str | None
    stroke: str | None
    stroke_width: float


class PlainIcon(NamedTuple):
    width: float
    height: float
    outlines: list[Outline]


def plain_icon(svg: str) -> PlainIcon | None:
    """None for any other SVG."""
    if "<!DOCTYPE" in svg:
        return None
    elements: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attrs: elements.append((tag, attrs))
    try:
        parser.Parse(svg, True)
        left, top, width, height = map(float, elements[0][1]["viewBox"].split())
        is_sized = left == top == 0 and 0 < width < 1e6 and 0 < height < 1e6
        if is_sized and all(_is_plain(*element) for element in elements[1:]):
            return PlainIcon(width, height, [_outline(attrs) for _, attrs in elements[1:]])
    except (expat.ExpatError, ValueError, LookupError):
        pass
    return None


def _is_plain(tag: str, attrs: dict[str, str]) -> bool:
    return (
        tag == "path"
        and attrs.get("fill-rule") != "nonzero"
        and not any(map(NOT_PLAIN.fullmatch, attrs))
        and bool(re.fullmatch(r"\s*M[MLCZ\d\s,.-]+", attrs["d"]))
    )


def _outline(attrs: dict[str, str]) -> Outline:
    pen = _Pen()
    _path_parser().parse_path(attrs["d"], pen)
    fill, stroke = PAINTS[attrs.get("fill", "black")], PAINTS[attrs.get("stroke", "none")]
    return Outline(pen.strokes, fill, stroke, float(attrs.get("stroke-width", 1)))


@cache
def _path_parser() -> Any:
    """fontTools.svgLib.path.parser, without its package's start-up, which imports lxml."""
    spec: Any = find_spec("fontTools")
    package = sys.modules["_svg_path"] = ModuleType("_svg_path")
    package.__path__ = [str(Path(spec.origin).parent / "svgLib" / "path")]
    return import_module("_svg_path.parser")


class _Pen:
    def __init__(self) -> None:
        self.strokes: list[list[Segment]] = []

    def moveTo(self, point: Segment) -> None:
        self.strokes.append([point])

    def lineTo(self, point: Segment) -> None:
        self.strokes[-1].append(point)

    def curveTo(self, first: Segment, second: Segment, end: Segment) -> None:
        self.strokes[-1].append(first + second + end)

    def closePath(self) -> None:
        stroke = self.strokes[-1]
        if len(stroke) > 2 and stroke[-1] == stroke[0]:
            stroke.pop()  # Closing draws this line.
        stroke.append(())

    def endPath(self) -> None:
        pass
