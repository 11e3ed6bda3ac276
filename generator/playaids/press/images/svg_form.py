"""An SVG as a PDF form, which is stored once and drawn at any size."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import pairwise
from typing import Any

from lxml import etree
from reportlab.graphics.renderPDF import _PDFRenderer
from reportlab.graphics.transform import mmult
from svglib import svglib

from playaids.press.images.rasters import Raster
from playaids.press.images.svg_reader import read_svg
from playaids.press.images.svg_source import broken_at, checked_svg
from playaids.press.model.display_list import Artwork

TRANSPARENCY_GROUP = {
    "Subtype": "/Form",
    "BBox": "[-30000 -30000 30000 30000]",
    "Group": "<< /S /Transparency /CS /DeviceRGB /I true >>",
}
FILL_NON_ZERO = 1
UNMOVED = (1, 0, 0, 1, 0, 0)


def svg_artwork(svg: bytes, ink: str = "black") -> Artwork:
    """The SVG as vectors if they can show all of it, or else as pixels."""
    name, root = sha256(svg + ink.encode()).hexdigest()[:20], checked_svg(_parsed(svg), Raster)
    drawing, features = read_svg(root, ink)
    if not features:
        return Vector(name, drawing)
    from playaids.press.images.svg_pixels import rendered

    return rendered(name, root, (drawing.width, drawing.height), ink, features)


def _parsed(svg: bytes) -> Any:
    # Illustrator declares its namespaces as entities. Those that name a file are not read.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        return etree.fromstring(svg, parser)
    except etree.XMLSyntaxError as error:
        raise broken_at(error.lineno) from error


class Vector:
    has_pixels = False

    def __init__(self, name: str, drawing: Any) -> None:
        self.name, self._drawing = name, drawing
        self.width, self.height = drawing.width, drawing.height

    def store(self, canvas: Any) -> None:
        if canvas.hasForm(self.name):
            return
        canvas.beginForm(self.name, 0, 0, self.width, self.height)
        renderer = _Renderer()
        renderer.draw(self._drawing, canvas, 0, 0, showBoundary=False)
        canvas.endForm(Resources=canvas.resources(renderer.listed))

    def draw(self, canvas: Any) -> None:
        canvas.addLiteral(f"{1 / self.width:.10f} 0 0 {1 / self.height:.10f} 0 0 cm")
        canvas.doForm(self.name)


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:.8f}".rstrip("0").rstrip(".") for number in numbers)


def _shading(gradient: Any, of_opacity: bool = False) -> str:
    colours = [[stop.alpha] * 3 if of_opacity else stop.rgb() for stop in gradient._rl_colors]
    stops = [(0, colours[0]), *zip(gradient._positions, colours, strict=True), (1, colours[-1])]
    spans = [(end, one, other) for (start, one), (end, other) in pairwise(stops) if end > start]
    blends = " ".join(
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{_numbers(one)}] /C1 [{_numbers(other)}] >>"
        for _, one, other in spans
    )
    function = (
        f"<< /FunctionType 3 /Domain [0 1] /Functions [{blends}] /Encode [{'0 1 ' * len(spans)}]"
        f" /Bounds [{_numbers([end for end, _, _ in spans[:-1]])}] >>"
    )
    if hasattr(gradient, "focus"):
        x, y, focus = gradient._cx, gradient._cy, gradient.focus
        kind, coords = 3, [x + focus.real, y + focus.imag, 0, x, y, gradient._r]
    else:
        kind, coords = 2, [gradient._x0, gradient._y0, gradient._x1, gradient._y1]
    return (
        f"<< /ShadingType {kind} /ColorSpace /DeviceRGB /Coords [{_numbers(coords)}]"
        f" /Extend [true true] /Function {function} >>"
    )


def _has_faint_stroke(shape: Any) -> bool:
    colour, opacity = getattr(shape, "strokeColor", None), getattr(shape, "strokeOpacity", None)
    return colour is not None and (colour.alpha < 1 or opacity not in (None, 1))


class _Renderer(_PDFRenderer):
    _canvas: Any
    _fill: int
    _stroke: int

    def __init__(self) -> None:
        super().__init__()
        self.listed: dict[str, dict[str, Any]] = {}

    def _named(self, kind: str, resource: Any) -> str:
        listed = self.listed.setdefault(kind, {})
        listed[name := f"{kind}{len(listed)}"] = resource
        return f"/{name}"

    def applyStateChanges(self, delta: Any, newState: Any) -> None:
        """Applies all but the font, as setting one would list a font that is not embedded."""
        changes = {key: value for key, value in delta.items() if not key.startswith("font")}
        super().applyStateChanges(changes, newState)
        if "strokeMiterLimit" in delta:
            self._canvas.setMiterLimit(max(1, delta["strokeMiterLimit"]))

    def drawImage(self, image: Any) -> None:
        raster, canvas = image.path, self._canvas
        raster.store(canvas)
        self.listed.setdefault("XObject", {}).update(canvas.form_entry(raster.name))
        canvas.saveState()
        canvas.transform(image.width, 0, 0, image.height, image.x, image.y)
        raster.draw(canvas)
        canvas.restoreState()

    def drawNodeDispatcher(self, node: Any) -> None:
        if hasattr(node, "_rl_colors"):
            self._fill_with(node)
        elif hasattr(node, "stroke_gradient") or _has_faint_stroke(node):
            self._fill_then_stroke(node)
        elif (opacity := getattr(node, "opacity", 1)) < 1:
            form = self._named("XObject", self._form(lambda: self.drawGroup(node)))
            state = self._named("ExtGState", f"<< /ca {opacity:.4f} /CA {opacity:.4f} >>")
            self._canvas.addLiteral(f"q {state} gs {form} Do Q")
        else:
            super().drawNodeDispatcher(node)

    def _fill_with(self, gradient: Any) -> None:
        canvas, shape = self._canvas, gradient._clip_shape
        canvas.saveState()
        rule = getattr(shape, "fillMode", FILL_NON_ZERO)
        canvas.clipPath(svglib._shape_to_pdf_path(canvas, shape), stroke=0, fill=0, fillMode=rule)
        self._fade(gradient)
        canvas.setFillAlpha(gradient._alpha)
        self._shade(gradient)
        canvas.restoreState()

    def _fill_then_stroke(self, shape: Any) -> None:
        """Paints in two steps, as in one a PDF would leave no fill under the stroke."""
        canvas, fills, strokes = self._canvas, self._fill, self._stroke
        if fills:
            self._stroke = 0
            super().drawNodeDispatcher(shape)
        canvas.saveState()
        if hasattr(shape, "stroke_gradient"):
            self._stroke_in(shape.stroke_gradient)
        self._fill, self._stroke = 0, strokes
        super().drawNodeDispatcher(shape)
        self._fill = fills
        canvas.restoreState()

    def _stroke_in(self, gradient: Any) -> None:
        canvas = self._canvas
        self._fade(gradient)
        # A pattern is placed in its form, whatever the transforms since then.
        matrix = mmult(canvas.matrix, gradient._transform or UNMOVED)  # type: ignore
        shading = _shading(gradient)
        pattern = f"<< /PatternType 2 /Matrix [{_numbers(matrix)}] /Shading {shading} >>"
        canvas.addLiteral(f"/Pattern CS {self._named('Pattern', pattern)} SCN")

    def _shade(self, gradient: Any, of_opacity: bool = False) -> None:
        name = self._named("Shading", _shading(gradient, of_opacity))
        self._canvas.addLiteral(f"{_numbers(gradient._transform or UNMOVED)} cm {name} sh")

    def _fade(self, gradient: Any) -> None:
        """Masks what follows with the gradient's opacity, which a PDF gradient cannot hold."""
        if any(stop.alpha < 1 for stop in gradient._rl_colors):
            greys = self._form(lambda: self._shade(gradient, of_opacity=True))
            mask = {"SMask": {"S": "/Luminosity", "G": greys}}
            self._canvas.addLiteral(f"{self._named('ExtGState', mask)} gs")

    def _form(self, draw: Callable[[], None]) -> Any:
        """What `draw` draws, as a transparency group."""

        def entries() -> dict[str, Any]:
            outer, self.listed = self.listed, {}
            draw()
            resources, self.listed = self._canvas.resources(self.listed), outer
            return TRANSPARENCY_GROUP | {"Resources": resources}

        return self._canvas.capture(entries)
