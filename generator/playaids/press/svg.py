"""Reads an SVG with svglib, follows no link out of it, and refuses what would be drawn wrongly."""

import logging
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any
from urllib.parse import unquote

from lxml import etree
from reportlab.graphics.shapes import Group, Image
from reportlab.lib.colors import Color
from svglib import svglib

from playaids.press.colours import channels
from playaids.press.marks import Undrawable
from playaids.press.rasters import Raster
from playaids.problems import quoted

OR_PNG = "or export the drawing as PNG."
SAVE_PLAIN = f"Save it as plain SVG, {OR_PNG}"
NEARLY_BLACK = 0.15
"""Illustrator saves a print document's black as #231f20."""
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
EFFECTS = {
    "filter": "a filter, such as a blur or shadow",
    "mask": "a mask",
    "mix-blend-mode": "a blend mode",
}
MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")


def read_svg(svg: bytes, ink: str) -> Any:
    """A reportlab drawing. Black takes the ink, and in white ink white becomes black."""
    # Illustrator declares its namespaces as entities. Those that name a file are not read.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(svg, parser)
    except etree.XMLSyntaxError as error:
        raise Undrawable(f"is broken at its line {error.lineno}", SAVE_PLAIN) from error
    if etree.QName(root).localname != "svg":
        raise Undrawable("is not PNG, JPEG or SVG", "Save the picture itself, not its web page.")
    _prepare(root)
    with _complaints() as complaints:
        try:
            reader = _Reader(root, ink)
            drawing = reader.render(root)
        except Undrawable:
            raise
        except Exception as error:  # svglib has no error of its own for a bad value.
            raise Undrawable(f"cannot be read: {quoted(str(error))}", SAVE_PLAIN) from error
    for complaint in map(logging.LogRecord.getMessage, complaints):
        if "90 dpi" not in complaint:  # An old Inkscape's scale does not matter here.
            raise Undrawable(f"cannot be drawn whole: {quoted(complaint, 100)}", SAVE_PLAIN)
    if not (0.001 < drawing.width < 1e6 and 0.001 < drawing.height < 1e6):
        raise Undrawable("has no size", "Give its <svg> a viewBox.")
    return drawing


def _prepare(root: Any) -> None:
    box = root.get("viewBox", "").replace(",", " ").split()
    if len(box) == 4 and (root.get("preserveAspectRatio") != "none" or not root.get("height")):
        # The template gives the size, so only the proportions matter.
        root.attrib.update({"width": box[2], "height": box[3]})
    for style in root.iter("{*}style"):
        if "@import" in (style.text or ""):
            raise Undrawable("takes its styles from another file", SAVE_PLAIN)
    # svglib knows only the gradients that it has passed.
    root[:0] = list(root.iter("{*}linearGradient", "{*}radialGradient"))


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """svglib only logs what it leaves out."""
    logger, handler = logging.getLogger("svglib"), BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _inked(colour: Any, ink: str) -> Any:
    if max(colour.rgb()) < NEARLY_BLACK and ink != "black":
        red, green, blue = channels(ink)
        return Color(red, green, blue, colour.alpha)
    return Color(0, 0, 0, colour.alpha) if ink == "white" and min(colour.rgb()) == 1 else colour


class _Reader(svglib.SvgRenderer):
    def __init__(self, root: Any, ink: str) -> None:
        # With no path for its source, svglib opens no other file.
        super().__init__(None, color_converter=lambda colour: _inked(colour, ink))  # type: ignore
        self._tags = {each.get("id"): etree.QName(each).localname for each in root.iter("{*}*")}
        self.shape_converter.convertImage = self._image  # type: ignore[method-assign]

    def renderNode(self, node: Any, parent: Any = None) -> None:
        name = svglib.node_name(node)
        if self._shows(node):
            self._check(node, name)
        elif name == "image":
            return
        if name != "text":
            super().renderNode(node, parent)

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        link = _link(node)
        if svglib.node_name(node) == "image":
            return Raster(b64decode(unquote(link.partition(",")[2])))
        return super().xlink_href_target(node, group) if link[:1] == "#" else svglib.DELAYED

    def _image(self, node: Any) -> Any:
        raster = node._resolved_target
        x, y, width, height = self.shape_converter.convert_length_attrs(
            node, "x", "y", "width", "height", defaults=(0, 0, raster.width, raster.height)
        )
        if node.get("preserveAspectRatio") != "none":
            scale = min(width / raster.width, height / raster.height)
            x, y = x + (width - raster.width * scale) / 2, y + (height - raster.height * scale) / 2
            width, height = raster.width * scale, raster.height * scale
        image: Any = Image(x, y + height, width, -height, None)
        image.__dict__["path"] = raster
        image.__dict__["fillOpacity"] = self.attrConverter.findOpacity(node)
        return Group(image)

    def _apply_gradient_fill(self, item: Any, grad_def: Any) -> Any:
        """svglib would paint it outside the shape's own transform and clip."""
        if not isinstance(item, Group):
            return super()._apply_gradient_fill(item, grad_def)
        drawn = (at for at, part in enumerate(item.contents) if not getattr(part, "isClipPath", 0))
        if (at := next(drawn, None)) is not None:
            item.contents[at] = self._apply_gradient_fill(item.contents[at], grad_def)
        return item

    def _shows(self, node: Any) -> bool:
        """A definition is checked where it is used."""
        return not any(
            svglib.node_name(each) == "defs" or self.get_display(each) == "none"
            for each in (node, *node.ancestors)
        )

    def _check(self, node: Any, name: str | None) -> None:
        def uses(attribute: str) -> str:
            value = self.attrConverter.findAttr(node, attribute)
            return "" if value in ("none", "normal") else value

        if name in ("text", "flowRoot", "foreignObject") and "".join(node.itertext()).strip():
            how = "Path > Object to Path in Inkscape, Type > Create Outlines in Illustrator"
            raise Undrawable("has live text", f"Convert text to paths: {how}.")
        if name not in SHAPES and name not in ("image", "use"):
            return
        for attribute, effect in EFFECTS.items():
            if uses(attribute):
                raise Undrawable(f"has {effect}", f"Remove it, {OR_PNG}")
        if name in ("image", "use"):
            self._check_link(node, name)
            return
        if any(map(uses, MARKERS)) or self._painted_with(uses("stroke")) != "colour":
            stops = self._resolve_gradient(re.sub(r".*#|['\")].*", "", uses("stroke")))
            if any(map(uses, MARKERS)) or not stops or len(stops["stops"]) != 1:
                reason = "has a line with markers, a gradient or a pattern"
                raise Undrawable(reason, f"Convert strokes to paths, {OR_PNG}")
        if self._painted_with(uses("fill")) not in ("colour", "linearGradient", "radialGradient"):
            reason = "is filled with a pattern, a mesh or something that is not in it"
            raise Undrawable(reason, f"Use a colour or a gradient, {OR_PNG}")

    def _painted_with(self, paint: str) -> str | None:
        if "url(" not in paint:
            return "colour"
        link = re.match(r"url\(\s*['\"]?#([^'\")]+)", paint)
        return self._tags.get(link[1].strip()) if link else None

    def _check_link(self, node: Any, name: str) -> None:
        link = _link(node)
        if name == "use" and link[:1] == "#":
            if link[1:] not in self._tags:
                raise Undrawable(f"uses {quoted(link)}, which is not in it", SAVE_PLAIN)
        elif name == "use" or not link.startswith("data:"):
            raise Undrawable(f"links to another file, {quoted(link)}", f"Embed that, {OR_PNG}")
        elif not re.match("data:image/(png|jpe?g);base64,", link):
            raise Undrawable("holds a picture that is not PNG or JPEG", f"Replace that, {OR_PNG}")
        elif re.search("slice|Min|Max", node.get("preserveAspectRatio", "")):
            raise Undrawable("holds a picture that is cropped or off centre", SAVE_PLAIN)


def _link(node: Any) -> str:
    return str(node.get("href") or node.get("{http://www.w3.org/1999/xlink}href", "")).strip()
