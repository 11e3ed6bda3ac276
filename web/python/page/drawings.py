"""Makes an SVG ready for the browser to draw: checked, in its ink, and at a size in pixels."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from playaids.press.images import svg_source
from playaids.press.images.svg_source import PAINTS, ReadRaster, broken_at, checked_svg, tag
from playaids.press.model.colours import channels, read_ink
from playaids.press.model.display_list import Undrawable

PX_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
PAINT_IN_CSS = re.compile(rf"(?<![\w-])((?:{'|'.join(PAINTS)})\s*:)([^;}}!]+)")
DEEPEST = 256
"""As deep as lxml lets elements nest."""


class Drawing:
    def __init__(self, svg: bytes, ink: str, read_raster: ReadRaster) -> None:
        try:
            root = ElementTree.fromstring(svg)
        except ElementTree.ParseError as error:
            raise broken_at(error.position[0]) from error
        except (ValueError, LookupError) as error:  # It declares an encoding that expat lacks.
            raise broken_at(1) from error
        self._root = checked_svg(root, read_raster)
        _check_parts(root, svg)
        self.width, self.height = _px(root.get("width", "")), _px(root.get("height", ""))
        if not root.get("viewBox"):
            root.set("viewBox", f"0 0 {self.width} {self.height}")
        if root.tag == "svg":
            root.set("xmlns", svg_source.SVG)
        root.set("preserveAspectRatio", "none")
        if ink != "black":
            _give_ink(root, ink)

    def at(self, long_side: int) -> bytes:
        """Returns the SVG with this many pixels on its longer side."""
        scale = long_side / max(self.width, self.height)
        width, height = (max(1, round(side * scale)) for side in (self.width, self.height))
        root = Element(self._root.tag, self._root.attrib, width=str(width), height=str(height))
        root.set("style", f"{root.get('style', '')};width:{width}px;height:{height}px")
        root.extend(self._root)
        return ElementTree.tostring(root, encoding="unicode").encode()


def _px(length: str) -> float:
    parts = re.fullmatch(r"\s*(\d*\.?\d+(?:[eE][-+]?\d+)?)\.?\s*([a-z]*)\s*", length)
    px = float(parts[1]) * PX_PER.get(parts[2], 0) if parts else 0
    if not 0.001 < px < 1e6:
        raise Undrawable(*svg_source.NO_SIZE)
    return px


def _check_parts(parent: Element, svg: bytes, depth: int = 1) -> None:
    """Refuses what a browser would leave out without a word."""
    if depth > DEEPEST:
        raise Undrawable("has too many groups within groups", svg_source.SAVE_PLAIN)
    for child in list(parent):
        kind = tag(child)
        has_text = kind in ("flowRoot", "foreignObject") and "".join(child.itertext()).strip()
        if has_text and tag(parent) != "switch":
            raise Undrawable(*svg_source.FLOWED_TEXT)
        is_mesh = kind.lower() in ("meshgradient", "hatch")
        if is_mesh and f"#{child.get('id')})".encode() in svg:
            raise Undrawable(*svg_source.MESH)
        if kind == "foreignObject":  # A browser may not give up the pixels of an SVG that has one.
            parent.remove(child)
        _check_parts(child, svg, depth + 1)


def _give_ink(root: Element, ink: str) -> None:
    def in_css(css: str) -> str:
        return PAINT_IN_CSS.sub(lambda found: found[1] + _inked(found[2], ink), css)

    root.attrib = {"fill": "black", "color": "black"} | root.attrib
    for element in _outside_masks(root):
        for name, value in element.items():
            if name in (*PAINTS, "style"):
                element.set(name, in_css(value) if name == "style" else _inked(value, ink))
        if tag(element) == "style":
            element.text = in_css(element.text or "")
    for mask in root.iterfind(".//{*}mask"):  # Its black and white say what shows.
        mask.attrib.setdefault("fill", "black")


def _outside_masks(element: Element) -> Iterator[Element]:
    if tag(element) != "mask":
        yield element
        for child in element:
            yield from _outside_masks(child)


def _inked(paint: str, ink: str) -> str:
    """The paint as printed: black takes the ink, and in white ink white becomes black."""
    if rgb := re.fullmatch(r"\s*rgb\(\s*(\d+)[,\s]+(\d+)[,\s]+(\d+)\s*\)\s*", paint):
        levels = [int(level) / 255 for level in rgb.groups()]
    else:
        try:
            levels = channels(read_ink(paint.strip()))
        except ValueError:
            return paint
    if max(levels) < svg_source.NEARLY_BLACK:
        return ink
    return "black" if ink == "white" and min(levels) == 1 else paint
