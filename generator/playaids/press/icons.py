"""Icons: SVG files of black and white paths, in absolute M, L, C and Z commands."""

import re
from typing import NamedTuple
from xml.parsers import expat

from playaids.press.folders import Folders
from playaids.press.marks import MM_PER_PT, Bounds, Group, Segment
from playaids.press.markup import Element
from playaids.press.shapes import shape
from playaids.problems import InputError, Place, Problem

NUMBERS_OF = {"M": 2, "L": 2, "C": 6, "Z": 0}


class Outline(NamedTuple):
    strokes: list[list[Segment]]
    fill: str | None
    stroke: str | None
    stroke_width: float


class Icon(NamedTuple):
    width: float
    height: float
    outlines: list[Outline]


class Icons:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        self._icons: dict[str, Icon] = {}
        self._drawn: dict[tuple[str, float, str], Group] = {}

    def get(self, element: Element) -> Icon:
        name = element.attrs["name"]
        if name not in self._icons:
            path = self._folders.find(f"icons/{name}.svg")
            if path is None:
                fix = "Use one that `playaids template` lists, or add it to your templates' icons/."
                raise InputError(Problem(element.source, f'there is no icon "{name}"', fix))
            try:
                self._icons[name] = _parse(self._folders.read_text(path))
            except (expat.ExpatError, ValueError, LookupError) as error:
                fix = (
                    "Use a viewBox, and black or white <path>s in absolute M, L, C and Z commands."
                )
                problem = Problem(Place(path), f"the icon cannot be drawn: {error}", fix)
                raise InputError(problem) from error
        return self._icons[name]

    def drawn(self, element: Element, scale: float, ink: str) -> Group:
        """In white ink, black and white change places."""
        key = (element.attrs["name"], scale, ink)
        if key not in self._drawn:
            icon = self.get(element)
            inks = {"black": ink, "white": "black" if ink == "white" else "white", None: None}
            box = Bounds(0, 0, icon.width * scale, icon.height * scale)
            shapes = [
                shape(
                    [[tuple([n * scale for n in each]) for each in s] for s in outline.strokes],
                    outline.stroke_width * scale / MM_PER_PT if outline.stroke else 0,
                    inks[outline.stroke] or ink,
                    fill=inks[outline.fill],
                    rounded=True,
                )._replace(bounds=box)
                for outline in icon.outlines
            ]
            self._drawn[key] = Group(box.right, box.bottom, shapes=shapes)
        return self._drawn[key]


def _parse(svg: str) -> Icon:
    elements: list[tuple[str, dict[str, str]]] = []
    if "<!DOCTYPE" in svg:
        raise ValueError("it has a DOCTYPE")
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attrs: elements.append((tag, attrs))
    parser.Parse(svg, True)
    left, top, width, height = map(float, elements[0][1]["viewBox"].split())
    if left or top or not (0 < width < 1e6 and 0 < height < 1e6):
        raise ValueError("its viewBox must start at 0 0")
    return Icon(width, height, [_outline(tag, attrs) for tag, attrs in elements[1:]])


def _outline(tag: str, attrs: dict[str, str]) -> Outline:
    if tag != "path" or "transform" in attrs or "style" in attrs:
        raise ValueError(f"it has a <{tag}> that is not a plain path")
    if not re.fullmatch(r"\s*M[MLCZ\d\s,.-]+", attrs["d"]):
        raise ValueError("a path has other commands")
    strokes: list[list[Segment]] = []
    for command, numbers in re.findall("([MLCZ])([^MLCZ]*)", attrs["d"]):
        segment = tuple(map(float, numbers.replace(",", " ").split()))
        if len(segment) != NUMBERS_OF[command]:
            raise ValueError(f"{command} takes {NUMBERS_OF[command]} numbers")
        if command == "M":
            strokes.append([])
        strokes[-1].append(segment)
    paint = {"black": "black", "white": "white", "none": None}
    fill, stroke = paint[attrs.get("fill", "black")], paint[attrs.get("stroke", "none")]
    return Outline(strokes, fill, stroke, float(attrs.get("stroke-width", 1)))
