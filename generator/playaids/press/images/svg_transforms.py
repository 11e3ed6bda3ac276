"""Turns every way in which an SVG moves a shape into a plain matrix."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity

from playaids.press.images import svg_geometry as geometry
from playaids.press.images.svg_fallback import Notes
from playaids.press.images.svg_geometry import Box, Size
from playaids.press.images.svg_styles import MOVES, would_be_wrong
from playaids.problems import quoted

NO_MOVE = re.compile("none|initial|NaN|undefined|null")
"""Scripts that draw charts leave the last three, and a browser passes over such a transform."""
FIXED_STROKE = {
    "has a non-scaling stroke, which prints thicker as the picture prints larger": (
        "To choose its width, remove vector-effect and set stroke-width."
    )
}


def settle_transforms(root: Element, size: Size, view: Box) -> Notes:
    """Leaves each element at most one matrix. Returns its warnings."""
    notes = Notes()
    for child in root:
        _place(child, view[2:])
    root.attrib.setdefault("transform-origin", "center")
    root.attrib.pop("transform-box", None)
    if matrix := _take_matrix(root, size):  # The root's is in the units of its size.
        to_size = geometry.fitted(view, (0, 0, *size), "none")
        _set(whole := Element("g"), to_size.inverse().transform(matrix).transform(to_size))
        whole[:], root[:] = list(root), [whole]
    _fix_strokes(root, size[0] / view[2], notes)
    return notes


def _place(element: Element, view: Size) -> None:
    box = re.findall(geometry.NUMBER, element.get("viewBox", ""))
    for child in element:
        _place(child, (float(box[2]), float(box[3])) if len(box) == 4 else view)
    if matrix := _take_matrix(element, view):
        _set(element, matrix)


def _set(element: Element, matrix: Any) -> None:
    element.set("transform", f"matrix({' '.join(map(str, matrix))})")


def _take_matrix(element: Element, view: Size) -> Any:
    """Removes the element's transforms, and returns what they come to."""
    steps = [f"{name}({element.attrib.pop(f'css-{name}', 'none')})" for name in MOVES]
    steps.append(element.attrib.pop("transform", "none"))
    text = " ".join(step for step in steps if not NO_MOVE.search(step))
    centre = element.attrib.pop("transform-origin", "0 0")
    kind = element.attrib.pop("transform-box", "view-box")
    try:
        if text and kind not in ("view-box", "fill-box", "content-box"):
            raise ValueError(kind)
        is_own = text and kind != "view-box"
        box = geometry.bounding_box(element, view) if is_own else (0, 0, *view)
        matrix = geometry.transform(text, box[2:])
        return Identity if not text else geometry.about(matrix, *geometry.origin(centre, box))
    except ValueError as error:
        where = f" in a {kind}" * (kind != "view-box")
        raise would_be_wrong(f"the transform {quoted(text)}{where}") from error


def _fix_strokes(element: Element, scale: float, notes: Notes, width: str = "1") -> None:
    """Gives each non-scaling stroke the width that it has at the drawing's own size."""
    a, b, c, d, _, _ = map(float, element.get("transform", "matrix(1 0 0 1 0 0)")[7:-1].split())
    scale, width = scale * abs(a * d - b * c) ** 0.5, element.get("stroke-width", width)
    if element.attrib.pop("vector-effect", "") == "non-scaling-stroke":
        notes |= FIXED_STROKE
        if scale and (found := geometry.MEASURE.fullmatch(width)):
            element.set("stroke-width", f"{float(found[1]) / scale}{found[2]}")
    for child in element:
        _fix_strokes(child, scale, notes, width)
