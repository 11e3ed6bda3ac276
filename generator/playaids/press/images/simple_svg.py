"""Plain drawings: SVGs of black and white paths alone, in absolute M, L, C and Z commands.

Such a path is nearly PDF already, so it is stored as it is written. Ours are all plain, so a build
needs no other reader.
"""

import re
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple
from xml.parsers import expat

from playaids.press.model.colours import fill_operator, stroke_operator

PAINTS = {"black": "black", "white": "white", "none": None}
FILL_RULES = {"nonzero": "", "evenodd": "*"}
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
ICON_STYLE = {"fill-rule": "evenodd", "stroke-linecap": "round", "stroke-linejoin": "round"}
NOT_IN_AN_ICON = re.compile("transform|style|.*opacity|clip-path|mask|filter|marker.*|display")
ON_A_PICTURE = {"xmlns", "viewBox", "id"}
ON_ITS_PATHS = {"d", "id", "fill", "stroke", "stroke-width", *ICON_STYLE}

NUMBER = r"-?(?:\d++\.?+\d*+|\.\d++)"
POINT = f"{NUMBER} {NUMBER}"
STEP = f"[LM] ?{POINT}|C ?{POINT} {POINT} {POINT}|Z"
SPELT_OUT = re.compile(f"(?=M)(?:(?:{STEP}) ?)++", re.ASCII)
COMMAND = re.compile("([MLCZ])")
TO_PDF = str.maketrans("MLCZ", "mlch")

Attributes = dict[str, str]


class Outline(NamedTuple):
    operators: str
    fill: str | None
    stroke: str | None


class PlainDrawing(NamedTuple):
    """Artwork of plain paths, which may draw `overhang` widths of its box beyond that box."""

    name: str
    width: float
    height: float
    outlines: tuple[Outline, ...]
    overhang: int
    ink: str = "black"
    has_pixels: bool = False

    def in_ink(self, ink: str) -> "PlainDrawing":
        """The same drawing in another ink. In white, black and white change places."""
        return self._replace(name=self.name + ink.lstrip("#"), ink=ink)

    def store(self, canvas: Any) -> None:
        if canvas.hasForm(self.name):
            return
        inks = {"black": self.ink, "white": "black" if self.ink == "white" else "white"}
        code = [f"{1 / self.width:.10f} 0 0 {-1 / self.height:.10f} 0 1 cm 4 M"]
        for operators, fill, stroke in self.outlines:
            code += [fill_operator(inks[fill])] if fill else []
            code += [stroke_operator(inks[stroke]), operators] if stroke else [operators]
        near, far = -self.overhang, 1 + self.overhang
        canvas.add_drawing(self.name, (near, near, far, far), "\n".join(code))

    def draw(self, canvas: Any) -> None:
        canvas.doForm(self.name)


@lru_cache(maxsize=512)
def plain_icon(svg: str) -> PlainDrawing | None:
    """The icon, filled even-odd and with round joins, or None if the SVG is not plain."""
    root, paths = _read(svg)
    is_unfilled = root.get("fill") == "none" and any("fill" not in path for path in paths)
    if is_unfilled or root.get("stroke", "none") != "none":  # A plain path inherits nothing.
        return None
    for path in paths:
        if path.get("fill-rule") == "nonzero" or any(map(NOT_IN_AN_ICON.fullmatch, path)):
            return None
    return _drawing(root, [path | ICON_STYLE for path in paths], overhang=1)


def plain_picture(svg: bytes) -> PlainDrawing | None:
    """The picture, drawn just as SVG says, or None if the SVG is not plain."""
    root, paths = _read(svg)
    if paths and root.keys() <= ON_A_PICTURE and all(p.keys() <= ON_ITS_PATHS for p in paths):
        return _drawing(root, paths, overhang=0)
    return None


def _read(svg: str | bytes) -> tuple[Attributes, list[Attributes]]:
    """The attributes of an <svg> and of its <path>s. Both are empty if it holds anything else."""
    elements: list[tuple[str, Attributes]] = []

    def refuse(*_: object) -> None:
        raise ValueError

    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attrs: elements.append((tag, attrs))
    parser.StartDoctypeDeclHandler = refuse
    try:
        parser.Parse(svg, True)
    except (expat.ExpatError, ValueError, LookupError):
        return {}, []
    (tag, root), *inner = elements
    if tag != "svg" or any(tag != "path" for tag, _ in inner):
        return {}, []
    return root, [attrs for _, attrs in inner]


def _drawing(root: Attributes, paths: list[Attributes], overhang: int) -> PlainDrawing | None:
    try:
        left, top, width, height = map(float, root["viewBox"].split())
        outlines = tuple(map(_outline, paths))
    except (ValueError, LookupError):
        return None
    if not (left == top == 0 and 0.001 < width < 1e6 and 0.001 < height < 1e6):
        return None
    name = sha256(repr((width, height, outlines, overhang)).encode()).hexdigest()[:12]
    return PlainDrawing(name, width, height, outlines, overhang)


def _outline(attrs: Attributes) -> Outline:
    fill, stroke = PAINTS[attrs.get("fill", "black")], PAINTS[attrs.get("stroke", "none")]
    rule, weight = FILL_RULES[attrs.get("fill-rule", "nonzero")], attrs.get("stroke-width", "1")
    if not 0 <= float(weight) < 1e6:
        raise ValueError(weight)
    path = _path(attrs["d"])
    if not (stroke and float(weight)):
        return Outline(f"{path} f{rule}" if fill else "", fill, None)
    cap = CAPS[attrs.get("stroke-linecap", "butt")]
    join = JOINS[attrs.get("stroke-linejoin", "miter")]
    painting = f"B{rule}" if fill else "S"
    return Outline(f"{float(weight):f} w {cap} J {join} j {path} {painting}", fill, stroke)


def _path(d: str) -> str:
    """The path as PDF operators, which follow their numbers where SVG's commands lead."""
    if not SPELT_OUT.fullmatch(d) and not SPELT_OUT.fullmatch(d := _spelt_out(d)):
        raise ValueError(d)
    parts = COMMAND.split(d)[1:]
    parts[::2], parts[1::2] = parts[1::2], parts[::2]
    return " ".join(parts).replace("  ", " ").translate(TO_PDF)


def _spelt_out(d: str) -> str:
    """The path with single spaces, and with each command that SVG lets a path leave out."""
    before, *parts = COMMAND.split(d)
    words = before.split()
    for command, text in zip(parts[::2], parts[1::2], strict=True):
        numbers = re.findall(rf"{NUMBER}|[^\s,]", text)
        count, repeated = (6, "C") if command == "C" else (2, "L")
        words += [command, *numbers[:count]]
        for at in range(count, len(numbers), count):
            words += [repeated, *numbers[at : at + count]]
    return " ".join(words)
