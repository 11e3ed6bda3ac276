"""Reads an SVG with svglib, and notes each feature that cannot be drawn truly as vectors."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from logging.handlers import BufferingHandler
from threading import Lock, get_ident
from typing import Any

from reportlab.graphics.shapes import Group, Image
from reportlab.lib.colors import Color
from svglib import svglib

from playaids.press.images.rasters import Raster
from playaids.press.images.svg_gradients import GradientReader, target_of
from playaids.press.images.svg_source import (
    FLOWED_TEXT,
    MESH,
    NEARLY_BLACK,
    NO_SIZE,
    SAVE_PLAIN,
    TO_PATHS,
    embedded,
    link_of,
    tag,
)
from playaids.press.model.colours import channels
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

LINES = {"path", "line", "polyline", "polygon"}
SHAPES = {*LINES, "rect", "circle", "ellipse"}
DRAWN = {*SHAPES, "svg", "g", "a", "switch", "use", "image", "text"}
MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")

Features = dict[str, str]
"""What an SVG has that cannot stay vector, and how to do without it."""
LIVE_TEXT = {"live text (set in our fonts)": f"convert text to paths ({TO_PATHS})"}
COMPLEX_CLIP = {"a clip of several shapes": "unite the clip's shapes in one path"}
EFFECTS = {
    "filter": {"a filter, such as a blur or shadow": "remove the filter"},
    "mask": {"a mask": "use a clip in place of the mask"},
    "mix-blend-mode": {"a blend mode": "set the blend mode to Normal"},
}
_LISTENING = Lock()
"""Lets one thread at a time add a handler to svglib's logger."""


def read_svg(root: Any, ink: str) -> tuple[Any, Features]:
    """A reportlab drawing, and what it lacks."""
    root = deepcopy(root)
    # svglib knows only the gradients and clips that it has passed.
    first = root.makeelement(root.tag.removesuffix("svg") + "defs")
    first.extend(list(root.iter("{*}linearGradient", "{*}radialGradient", "{*}clipPath")))
    root.insert(0, first)
    with _LISTENING, _complaints() as complaints:
        try:
            reader = _Reader(root, ink)
            drawing = reader.render(root)
        except Undrawable:
            raise
        except Exception as error:  # svglib has no error of its own for a bad value.
            raise Undrawable(f"cannot be read: {quoted(str(error))}", SAVE_PLAIN) from error
    for complaint in map(logging.LogRecord.getMessage, complaints):
        if "clip" in complaint:
            reader.features |= COMPLEX_CLIP
        elif "90 dpi" not in complaint:  # An old Inkscape's scale does not matter here.
            raise Undrawable(f"cannot be drawn whole: {quoted(complaint, 100)}", SAVE_PLAIN)
    if not (0.001 < drawing.width < 1e6 and 0.001 < drawing.height < 1e6):
        raise Undrawable(*NO_SIZE)
    return drawing, reader.features


def inked(colour: Any, ink: str) -> Any:
    """The colour as printed: black takes the ink, and in white ink white becomes black."""
    if max(colour.rgb()) < NEARLY_BLACK and ink != "black":
        red, green, blue = channels(ink)
        return Color(red, green, blue, colour.alpha)
    return Color(0, 0, 0, colour.alpha) if ink == "white" and min(colour.rgb()) == 1 else colour


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """Collects what svglib logs in this thread, its only word of what it leaves out."""
    logger, handler = logging.getLogger("svglib"), BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    thread = get_ident()
    handler.addFilter(lambda record: get_ident() == thread)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


class _Reader(GradientReader):
    """Turns an SVG into a reportlab drawing, in which a group may have an `opacity`."""

    def __init__(self, root: Any, ink: str) -> None:
        # With no path for its source, svglib opens no other file.
        super().__init__(None, color_converter=lambda colour: inked(colour, ink))  # type: ignore
        self.features: Features = {}
        self._tags = {each.get("id"): tag(each) for each in root.iter("{*}*")}
        self._complex_clips = {
            clip.get("id") for clip in root.iter("{*}clipPath") if len(clip) > 1 and clip.get("id")
        }
        self._lettered = {
            each.get("id")
            for text in root.iter("{*}text")
            for each in (text, *text.iterancestors())
            if each.get("id") and "".join(text.itertext()).strip()
        }
        self.shape_converter.convertImage = self._image  # type: ignore[method-assign]
        self.attrConverter.findOpacity = self._shape_opacity  # type: ignore

    def render(self, svg_node: Any) -> Any:
        drawing: Any = super().render(svg_node)
        root = svglib.NodeTracker.from_xml_root(svg_node)
        self._check(root, "svg")
        drawing.contents[0].__dict__["opacity"] = self._opacity(root)
        return drawing

    def renderNode(self, node: Any, parent: Any = None) -> None:
        name = svglib.node_name(node)
        if self._shows(node):
            self._check(node, name)
        if name == "text" or (name == "use" and self.get_display(node) == "none"):
            return
        if parent is not None and self._opacity(node) < self._shape_opacity(node):
            parent.add(parent := Group())
            parent.__dict__["opacity"] = self._opacity(node)
        super().renderNode(node, parent)

    def _opacity(self, node: Any) -> float:
        return float(self.attrConverter.convertOpacity(self._own(node, "opacity") or "1"))

    def _shape_opacity(self, node: Any) -> float:
        """The opacity that a shape takes itself. Parts that may overlap fade as a group."""
        is_one_part = svglib.node_name(node) in SHAPES and not self._inherited(node, "stroke")
        return self._opacity(node) if is_one_part else 1.0

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        if svglib.node_name(node) == "image":
            return Raster(embedded(link_of(node))) if link_of(node) else None
        return super().xlink_href_target(node, group)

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
        return Group(image)

    def _shows(self, node: Any) -> bool:
        """Whether the node is drawn where it stands. A definition is drawn where it is used."""
        return not any(
            svglib.node_name(each) == "defs" or self.get_display(each) == "none"
            for each in (node, *node.ancestors)
        )

    def _own(self, node: Any, attribute: str) -> str:
        self.attrConverter._applyStyleRules(node)
        value = node.get(attribute, "").replace("!important", "").strip()
        return "" if value in ("none", "normal", "inherit") else str(value)

    def _check(self, node: Any, name: str | None) -> None:
        if name in ("text", "flowRoot", "foreignObject") and "".join(node.itertext()).strip():
            if name != "text" and svglib.node_name(node.parent) != "switch":
                raise Undrawable(*FLOWED_TEXT)
            self.features |= LIVE_TEXT
        if name not in DRAWN:
            return
        if (clip := target_of(self._own(node, "clip-path"))) in self._complex_clips:
            self.features |= COMPLEX_CLIP  # svglib joins them, and overlaps cancel out.
        if self._lettered & {link_of(node)[1:], clip}:
            self.features |= LIVE_TEXT
        for attribute, effect in EFFECTS.items():
            if value := self._own(node, attribute):
                self._kind_of(value)
                self.features |= effect
        if name == "image" and re.search("slice|Min|Max", node.get("preserveAspectRatio", "")):
            self.features["a picture that is cropped or off centre"] = "clip the picture instead"
        if name in LINES and any(self._inherited(node, marker) for marker in MARKERS):
            self.features["markers, such as arrowheads"] = "convert strokes to paths"
        for paint in ("fill", "stroke") if name in (*SHAPES, "text") else ():
            kind = self._kind_of(self._inherited(node, paint))
            if kind == "pattern":
                self.features["a pattern"] = "use a colour or a gradient in place of the pattern"
            elif kind not in (None, "linearGradient", "radialGradient"):
                raise Undrawable(*MESH)

    def _kind_of(self, reference: str) -> str | None:
        target = target_of(reference)
        if target and target not in self._tags and reference.endswith(")"):
            raise Undrawable(f"uses {quoted('#' + target)}, which is not in it", SAVE_PLAIN)
        return self._tags.get(target)
