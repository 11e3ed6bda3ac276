"""An SVG's lengths, transforms and shapes. Each raises ValueError for what it does not know."""

import re
from math import hypot, pi, radians, tan
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.arc import EllipticalArc

Size = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
MEASURE = re.compile(rf"({NUMBER})([a-z%]*)")
PX_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
RADIANS_PER = {"": radians(1), "deg": radians(1), "rad": 1, "turn": 2 * pi, "grad": pi / 200}
PATH_STEP = re.compile(r"([mzlhvcsqta])", re.IGNORECASE)
ARC = re.compile(
    r"[\s,]*+".join([*[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2])
)
"""An arc's two flags are a digit each, so a minifier puts no space after them."""
ALIGNED = {"Min": 0, "Mid": 0.5, "Max": 1}
SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def _measure(text: str, units: dict[str, float]) -> float:
    found = MEASURE.fullmatch(text.strip())
    if not found or found[2] not in units or abs(float(found[1])) > 1e9:
        raise ValueError(text)
    return float(found[1]) * units[found[2]]


def length(text: str, whole: float = 1) -> float:
    """The length in user units, where `whole` is 100%."""
    return _measure(text, PX_PER | {"%": whole / 100})


def share(text: str) -> float:
    """An opacity or an offset, from 0 to 1."""
    return min(1, max(0, length(text)))


def numbers(text: str) -> list[float]:
    if re.sub(rf"{NUMBER}|[\s,]", "", text):
        raise ValueError(text)
    return [length(each) for each in re.findall(NUMBER, text)]


def diagonal(view: Size) -> float:
    """What 100% is, for a length that runs neither across nor down."""
    return hypot(*view) / 2**0.5


def point(element: Element, x: str, y: str, view: Size, unset: str = "0") -> Size:
    return length(element.get(x, unset), view[0]), length(element.get(y, unset), view[1])


def transform(text: str, size: Size = (0, 0)) -> Any:
    """The matrix of a list of transforms, as SVG or CSS writes them. `size` is 100%."""
    step, matrix = r"(\w+)\s*\(([^()]*)\)", Identity
    if re.sub(rf"{step}|[\s,]|^none$", "", text):
        raise ValueError(text)
    for name, inside in re.findall(step, text):
        if re.sub(rf"{MEASURE.pattern}|[\s,]", "", inside):
            raise ValueError(text)
        values = ["".join(each) for each in MEASURE.findall(inside)]
        matrix = matrix.transform(_step(name.lower(), values, size))
    return matrix


def _step(name: str, values: list[str], size: Size) -> Any:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*map(length, values))
        case ("translate", [x, y]) | ("translate3d", [x, y, _]):
            return Identity.translate(length(x, size[0]), length(y, size[1]))
        case "translate" | "translatex", [x]:
            return Identity.translate(length(x, size[0]), 0)
        case "translatey", [y]:
            return Identity.translate(0, length(y, size[1]))
        case "translatez", [_]:
            return Identity
        case "scale", [_] | [_, _]:
            return Identity.scale(*map(length, values))
        case "scalex", [x]:
            return Identity.scale(length(x), 1)
        case "scaley", [y]:
            return Identity.scale(1, length(y))
        case "rotate" | "rotatez", [angle]:
            return Identity.rotate(_measure(angle, RADIANS_PER))
        case "rotate", [angle, x, y]:
            return about(_step(name, [angle], size), length(x), length(y))
        case "skewx" | "skew", [angle]:
            return Transform(yx=tan(_measure(angle, RADIANS_PER)))
        case "skewy", [angle]:
            return Transform(xy=tan(_measure(angle, RADIANS_PER)))
    raise ValueError(name)


def about(matrix: Any, x: float, y: float) -> Any:
    return Identity.translate(x, y).transform(matrix).translate(-x, -y)


def origin(text: str, box: Box) -> Size:
    """The point that a `transform-origin` names."""
    x, y = [*text.split(), "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return box[0] + length(SIDES.get(x, x), box[2]), box[1] + length(SIDES.get(y, y), box[3])


def fitted(content: Box, port: Box, aspect: str) -> Any:
    """The matrix that puts the content in the port, as a `preserveAspectRatio` says."""
    across, down, x, y = port[2] / content[2], port[3] / content[3], 0.0, 0.0
    if aspect != "none":
        across = down = (max if "slice" in aspect else min)(across, down)
        x = (port[2] - content[2] * across) * ALIGNED[aspect[1:4]]
        y = (port[3] - content[3] * down) * ALIGNED[aspect[5:8]]
    x, y = x + port[0] - content[0] * across, y + port[1] - content[1] * down
    return Transform(across, 0, 0, down, x, y)


class _Outline(RecordingPen):  # type: ignore[misc]
    def arcTo(self, rx: float, ry: float, turn: float, large: bool, sweep: bool, end: Size) -> None:
        """Draws an arc, or a line if it has no radius."""
        start = self.value[-1][1][-1]
        if not (rx and ry) or start == end:
            self.lineTo(end)
        else:
            EllipticalArc(complex(*start), rx, ry, turn, large, sweep, complex(*end)).draw(self)


def outline(shape: Element, view: Size) -> Any:
    """The shape's outline, which `replay` draws with a pen."""
    path = _spelt_out(shape.get("d", "")) if shape.tag == "path" else _path(shape, view)
    try:
        parse_path(path, pen := _Outline())
    except (IndexError, ArithmeticError) as error:
        raise ValueError(path) from error
    return pen


def _spelt_out(path: str) -> str:
    """The path with its numbers apart and plainly written: fontTools misreads some, as 007."""
    words = PATH_STEP.split(path.strip().removeprefix("none"))
    for at in range(0, len(words), 2):
        text = (
            ARC.sub(r" \1 \2 \3 \4 \5 \6 \7 ", words[at])
            if at and words[at - 1] in "Aa"
            else words[at]
        )
        words[at] = " ".join(str(each).removesuffix(".0") for each in numbers(text))
    return " ".join(words)


def _path(shape: Element, view: Size) -> str:
    if shape.tag == "line":
        return "M{} {} {} {}".format(
            *point(shape, "x1", "y1", view), *point(shape, "x2", "y2", view)
        )
    if shape.tag in ("polyline", "polygon"):
        points = " ".join(map(str, numbers(shape.get("points", ""))))
        return points and f"M{points}{'Z' * (shape.tag == 'polygon')}"
    rx, ry = point(shape, "rx", "ry", view)
    rx, ry = rx if "rx" in shape.attrib else ry, ry if "ry" in shape.attrib else rx
    if shape.tag == "circle":
        rx = ry = length(shape.get("r", "0"), diagonal(view))
    if shape.tag != "rect":
        (x, y), arc = point(shape, "cx", "cy", view), f"A{rx} {ry} 0 0 1"
        return f"M{x + rx} {y}{arc} {x - rx} {y}{arc} {x + rx} {y}Z" if min(rx, ry) > 0 else ""
    (x, y), (width, height) = point(shape, "x", "y", view), point(shape, "width", "height", view)
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    arc = f"A{rx} {ry} 0 0 1"
    return (
        f"M{x + rx} {y}H{right - rx}{arc} {right} {y + ry}V{bottom - ry}{arc} {right - rx} {bottom}"
        f"H{x + rx}{arc} {x} {bottom - ry}V{y + ry}{arc} {x + rx} {y}Z"
    )


def bounding_box(element: Element, view: Size) -> Box:
    """The box round a shape, or a group of shapes, without their strokes."""
    pen = BoundsPen(None)

    def trace(part: Element, matrix: Any) -> None:
        if part.tag in SHAPES:
            outline(part, view).replay(TransformPen(pen, matrix))
        elif part.tag not in ("g", "a"):
            raise ValueError(part.tag)
        for child in part:
            if child.get("display") != "none":
                trace(child, matrix.transform(transform(child.get("transform", ""))))

    trace(element, Identity)
    left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
    return left, top, right - left, bottom - top
