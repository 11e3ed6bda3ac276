"""What svglib leaves out of gradients and strokes, such as `focus` and `stroke_gradient`."""

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

from reportlab.graphics.shapes import Group, Image
from svglib import svglib

UNSTROKED = (svglib.NoStrokePath, Image)


def target_of(reference: str) -> str:
    found = re.match(r"url\(\s*['\"]?#([^'\")]+)", reference)
    return found[1].strip() if found else ""


def _shapes(item: Any) -> Iterator[Any]:
    if isinstance(item, Group):
        for part in item.contents:
            yield from _shapes(part)
    elif not getattr(item, "isClipPath", 0):
        yield item


class GradientReader(svglib.SvgRenderer):
    features: dict[str, str]
    _is_stroke_under = False

    def _apply_gradient_fill(self, item: Any, grad_def: Any) -> Any:
        """Fills with a gradient, keeping the transform, clip and focus that svglib would lose."""
        if isinstance(item, Group):
            parts: list[Any] = item.contents
            drawn = (at for at, part in enumerate(parts) if not getattr(part, "isClipPath", 0))
            if (at := next(drawn, None)) is not None:
                filled_part = self._apply_gradient_fill(parts.pop(at), grad_def)
                parts.insert(len(parts) if self._is_stroke_under else at, filled_part)
            return item
        filled: Any = super()._apply_gradient_fill(item, grad_def)
        if filled is not item and grad_def["type"] == "radial":
            gradient, x, y = filled.contents[0], grad_def.get("cx", 0.5), grad_def.get("cy", 0.5)
            focus = complex(grad_def.get("fx", x) - x, grad_def.get("fy", y) - y)
            focus /= max(grad_def.get("r", 0.5), abs(focus) * 1.001)
            gradient.__dict__["focus"] = focus * gradient._r
            if focus and grad_def.get("spreadMethod", "pad") != "pad":
                self.features["a repeating gradient off its centre"] = "centre the gradient"
        if filled is not item and self._is_stroke_under:
            filled.contents.reverse()
        return filled

    def _apply_solid_stroke(self, node: Any, item: Any) -> None:
        """Sets a shape's stroke. svglib calls it just before it gives the shape a gradient fill."""
        for shape in _shapes(item):
            limit = self._inherited(node, "stroke-miterlimit").removesuffix("!important")
            shape.strokeMiterLimit = max(1, float(limit or 4))
        self._is_stroke_under = False
        self._paint_stroke(item, self._resolve_gradient(target_of(self._inherited(node, "stroke"))))
        self._is_stroke_under = svglib._stroke_is_under_fill(self._inherited(node, "paint-order"))

    def _paint_stroke(self, item: Any, definition: Any) -> None:
        for shape in _shapes(item):
            if getattr(shape, "strokeWidth", None) == 0:  # In a PDF, that is a hairline.
                shape.strokeColor = None
            elif definition and definition["stops"] and not isinstance(shape, UNSTROKED):
                shape.strokeColor = definition["stops"][-1][1].clone()
                stand_in = copy(shape)
                if svglib._find_clip_shape(shape) is None:  # svglib fills no line.
                    left, bottom, right, top = shape.getBounds()
                    stand_in = svglib.Rect(left, bottom, right - left, top - bottom)  # type: ignore
                filled = self._apply_gradient_fill(stand_in, definition)
                if filled is not stand_in:
                    shape.strokeColor.alpha = 1
                    shape.__dict__["stroke_gradient"] = filled.contents[0]

    def _inherited(self, node: Any, attribute: str) -> str:
        value = self.attrConverter.findAttr(node, attribute)
        return "" if value == "none" else value
