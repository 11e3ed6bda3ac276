"""An SVG as a PDF form, if all of it is known for certain. Anything else raises UnsureError."""

import re
from xml.etree.ElementTree import Element

from fontTools.pens.transformPen import TransformPen

from playaids.press.images import svg_geometry as geometry
from playaids.press.images.bitmaps import Bitmap
from playaids.press.images.simple_svg import CAPS, FILL_RULES, JOINS
from playaids.press.images.svg_colours import alpha
from playaids.press.images.svg_fallback import TO_PATHS
from playaids.press.images.svg_form import Form, PathPen, UnsureError, Vector, written
from playaids.press.images.svg_geometry import SHAPES, length, point, share, transform
from playaids.press.images.svg_gradients import Gradient
from playaids.press.images.svg_source import DEEPEST, TOO_DEEP, Drawing
from playaids.press.model.colours import fill_operator, stroke_operator
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

INHERITED = re.compile("(fill|stroke|marker).*|color|visibility|paint-order")
DEFINITIONS = re.compile("defs|symbol|clipPath|mask|marker|pattern|filter|.*[gG]radient|view|font")
EFFECTS = {
    "filter": ("a filter, such as a blur or shadow", "remove the filter"),
    "mask": ("a mask", "use a clip in place of the mask"),
    "mix-blend-mode": ("a blend mode", "set the blend mode to Normal"),
    "pathLength": ("a pathLength", "convert strokes to paths"),
}
"""With the properties that are drawn here, these are all that svg_styles lets change a shape."""
SIZE, HIDDEN = ("width", "height"), ("hidden", "collapse")
BLOCKY = ("pixelated", "crisp-edges")
MOST_ELEMENTS = 200_000
"""Each <use> draws its target again, so a small file can hold millions."""


Style = dict[str, str]


def vector(drawing: Drawing) -> Vector:
    form, (x, y, width, height) = Form(), drawing.view
    to_square = 1 / width, 0, 0, -1 / height, -x / width, 1 + y / height
    form.code.append(f"{written(to_square, 12)} cm")
    try:
        _Painter(drawing).paint(drawing.root, {}, form, 0)
    except (ValueError, LookupError, ZeroDivisionError) as error:
        raise UnsureError(f"an unusual value, {quoted(str(error))}") from error
    return Vector(drawing.name, *drawing.size, drawing.notes, form)


class _Painter:
    def __init__(self, drawing: Drawing) -> None:
        self._root, self._view, self._painted = drawing.root, drawing.view[2:], 0
        self._pictures = drawing.pictures
        inner_first = list(drawing.root.iter())[::-1]
        self._by_id = {each.get("id"): each for each in inner_first}
        for each in inner_first:  # A clip inherits from where it stands, not where it is used.
            for clip in each.iter("clipPath") if "clip-rule" in each.attrib else ():
                clip.attrib.setdefault("clip-rule", each.attrib["clip-rule"])

    def paint(self, element: Element, style: Style, form: Form, depth: int) -> None:
        self._painted += 1
        if depth > DEEPEST or self._painted > MOST_ELEMENTS:
            raise Undrawable(*TOO_DEEP)
        if element.get("display") == "none" or DEFINITIONS.fullmatch(element.tag):
            return
        for name, effect in EFFECTS.items():
            if element.get(name, "none") not in ("none", "normal"):
                raise UnsureError(*effect)
        style = style | {
            name: value for name, value in element.items() if INHERITED.fullmatch(name)
        }
        form.code.append("q")
        if "transform" in element.attrib:
            form.code.append(f"{written(transform(element.attrib['transform']), 10)} cm")
        if element.get("clip-path", "none") != "none":
            form.code.append(self._clip(self._target(element.attrib["clip-path"])))
        opacity = share(element.get("opacity", "1"))
        form.set_opacity(opacity)
        self._draw(element, style, form.group() if opacity < 1 else form, depth)
        form.code.append("Q")

    def _draw(self, element: Element, style: Style, form: Form, depth: int) -> None:
        if element.tag in SHAPES:
            self._shape(element, style, form)
        elif element.tag in ("g", "a", "svg"):
            outer = self._view
            if element.tag == "svg" and element is not self._root:
                self._view = self._enter(element, form)
            for child in element:
                self.paint(child, style, form, depth + 1)
            self._view = outer
        elif element.tag == "use" and "href" in element.attrib:
            form.code.append(f"1 0 0 1 {written(point(element, 'x', 'y', self._view))} cm")
            if (target := self._target(element.attrib["href"])).tag in ("symbol", "svg"):
                size = {name: value for name, value in element.items() if name in SIZE}
                parts, target = list(target), Element("svg", target.attrib | size)
                target.extend(parts)
            self.paint(target, style, form, depth + 1)
        elif element.tag == "image":
            if "href" in element.attrib and style.get("visibility") not in HIDDEN:
                self._image(element, form)
        elif element.tag == "text" and "".join(element.itertext()).strip():
            raise UnsureError("live text (set in our fonts)", f"convert text to paths ({TO_PATHS})")
        elif element.tag not in ("use", "text"):
            raise UnsureError(f"a <{element.tag}>")

    def _enter(self, svg: Element, form: Form) -> geometry.Size:
        """Moves into an inner <svg>, and returns the size of its view."""
        size = point(svg, "width", "height", self._view, "100%")
        x, y, width, height = geometry.numbers(svg.get("viewBox", "")) or (0, 0, *size)
        self._fit(svg, (x, y, width, height), size, form)
        return width, height

    def _fit(self, element: Element, box: geometry.Box, size: geometry.Size, form: Form) -> None:
        port = (*point(element, "x", "y", self._view), *size)
        if element.get("overflow") not in ("visible", "auto") or element.tag == "image":
            form.code.append(f"{written(port)} re W n")
        matrix = geometry.fitted(box, port, element.get("preserveAspectRatio", "xMidYMid").strip())
        form.code.append(f"{written(matrix, 10)} cm")

    def _image(self, image: Element, form: Form) -> None:
        bitmap = self._pictures[image.attrib["href"]]
        if not isinstance(bitmap, Bitmap) or image.get("image-rendering") in BLOCKY:
            raise UnsureError("a picture in hard-edged pixels", "remove its image-rendering")
        wide, tall = bitmap.width, bitmap.height
        width, height = (
            None if image.get(name, "auto") == "auto" else length(image.attrib[name], whole)
            for name, whole in zip(SIZE, self._view, strict=True)
        )
        if width is None:
            width = wide if height is None else height * wide / tall
        size = width, width * tall / wide if height is None else height
        self._fit(image, (0, 0, wide, tall), size, form)
        form.code.append(f"{written((wide, 0, 0, -tall, 0, tall))} cm")
        form.code += [f"{bitmap.upright} cm"] if bitmap.upright else []
        form.code.append(f"{form.named('XObject', bitmap)} Do")

    def _target(self, link: str) -> Element:
        return self._by_id[link.partition("#")[2].partition(")")[0]]

    def _clip(self, clip: Element) -> str:
        shape = clip[0] if clip.tag == "clipPath" and len(clip) == 1 else clip
        moves = [clip.get("transform", ""), shape.get("transform", "")]
        both = clip.attrib | shape.attrib
        if shape.tag == "use" and "href" in shape.attrib:
            moves.append("translate({} {})".format(*point(shape, "x", "y", self._view)))
            shape = self._target(shape.attrib["href"])
            moves.append(shape.get("transform", ""))
            both |= shape.attrib
        if (
            shape.tag not in SHAPES
            or both.keys() & {"clip-path", "visibility"}
            or both.get("display") == "none"
            or both.get("clipPathUnits") == "objectBoundingBox"
        ):
            raise UnsureError("a clip that is not one shape", "unite the clip's shapes in one path")
        matrix = transform(" ".join(moves))
        geometry.outline(shape, self._view).replay(TransformPen(path := PathPen(), matrix))
        rule = FILL_RULES[both.get("clip-rule", "nonzero")]
        return f"{' '.join(path.code) or '0 0 0 0 re'} W{rule} n"

    def _shape(self, shape: Element, style: Style, form: Form) -> None:
        if any(name.startswith("marker") and value != "none" for name, value in style.items()):
            raise UnsureError("markers, such as arrowheads", "convert strokes to paths")
        whole = geometry.diagonal(self._view)
        width = length(style.get("stroke-width", "1"), whole)
        geometry.outline(shape, self._view).replay(pen := PathPen(speck=width / 100))
        if not pen.code or style.get("visibility") in HIDDEN:
            return
        path, order = " ".join(pen.code), [*style.get("paint-order", "").split(), "fill", "stroke"]
        for part in sorted(("fill", "stroke"), key=order.index):
            paint = style.get(part, "none")
            paint = style["color"] if paint == "currentColor" else paint
            if paint == "none" or (part == "stroke" and width <= 0):
                continue
            rule = FILL_RULES[style.get("fill-rule", "nonzero")]
            opacity = share(style.get(f"{part}-opacity", "1"))
            form.code.append("q")
            form.set_opacity(opacity * (alpha(paint) if paint.startswith("#") else 1))
            if paint.startswith("#") and part == "fill":
                form.code.append(f"{fill_operator(paint[:7])} {path} f{rule}")
            elif paint.startswith("#"):
                form.code += [stroke_operator(paint[:7]), _pen(style, width, whole), path, "S"]
            elif part == "fill":
                self._gradient(paint, shape).fill(form, f"{path} W{rule} n")
            else:
                self._gradient(paint, shape).stroke(form, f"{_pen(style, width, whole)} {path} S")
            form.code.append("Q")

    def _gradient(self, paint: str, shape: Element) -> Gradient:
        line = [self._target(paint)]
        if line[0].tag == "pattern":
            raise UnsureError("a pattern", "use a colour or a gradient in place of the pattern")
        while "href" in line[-1].attrib and len(line) < DEEPEST:
            line.append(self._target(line[-1].attrib["href"]))
        return Gradient(line, shape, self._view, self._root.attrib["color"])


def _pen(style: Style, width: float, whole: float) -> str:
    cap, join = style.get("stroke-linecap", "butt"), style.get("stroke-linejoin", "miter")
    limit = max(1, length(style.get("stroke-miterlimit", "4")))
    code = f"{written([width])} w {CAPS[cap]} J {JOINS[join]} j {written([limit])} M"
    pattern = style.get("stroke-dasharray", "none").replace("none", "").replace(",", " ")
    dashes = [length(each, whole) for each in pattern.split()]
    if not any(dashes) or min(dashes) < 0:
        return code
    dashes *= 1 + len(dashes) % 2
    phase = length(style.get("stroke-dashoffset", "0"), whole) % sum(dashes)
    return f"{code} [{written(dashes)}] {written([phase])} d"
