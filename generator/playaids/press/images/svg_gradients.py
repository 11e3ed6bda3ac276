"""An SVG's gradients as PDF shadings."""

from itertools import pairwise
from xml.etree.ElementTree import Element

from playaids.press.images import svg_geometry as geometry
from playaids.press.images.svg_colours import alpha
from playaids.press.images.svg_form import Form, UnsureError, written
from playaids.press.images.svg_geometry import length, point, share, transform
from playaids.press.model.colours import channels

UNUSUAL = "a gradient that repeats or is unusual", "use a plain colour"


class Gradient:
    """The first of `line`, which takes what it lacks from the others, as it lies on a shape."""

    def __init__(self, line: list[Element], shape: Element, view: geometry.Size, ink: str) -> None:
        own = Element(line[0].tag, {k: v for each in reversed(line) for k, v in each.items()})
        stops = next((list(each) for each in line if len(each)), [])
        colours = [stop.get("stop-color", ink) for stop in stops]
        if (
            not stops
            or own.get("spreadMethod", "pad") != "pad"
            or own.attrib.keys() & {"fr", "color-interpolation", "transform"}
            or not all(colour.startswith("#") for colour in colours)
        ):
            raise UnsureError(*UNUSUAL)
        matrix = transform(own.get("gradientTransform", ""))
        if own.get("gradientUnits") != "userSpaceOnUse":
            x, y, width, height = geometry.bounding_box(shape, view)
            if not width * height:
                raise UnsureError(*UNUSUAL)
            matrix, view = matrix.reverseTransform((width, 0, 0, height, x, y)), (1, 1)
        kind, coords = _gradient_line(own, view)
        self._matrix = written(matrix, 10)
        self._shape = f"/ShadingType {kind} /Coords [{written(coords)}] /Extend [true true]"
        self._offsets = [share(stop.get("offset", "0")) for stop in stops]
        self._colours = [channels(colour[:7]) for colour in colours]
        self._opacities = [
            share(stop.get("stop-opacity", "1")) * alpha(colour)
            for stop, colour in zip(stops, colours, strict=True)
        ]

    def fill(self, form: Form, clip: str) -> None:
        form.code.append(clip)
        self._shade(self._faded(form), self._colours)

    def stroke(self, form: Form, stroking: str) -> None:
        # A pattern is placed in its form, whatever the transforms since that began.
        form, shading = self._faded(form).group(), self._shading(self._colours)
        pattern = f"<< /PatternType 2 /Matrix [{self._matrix}] /Shading {shading} >>"
        form.code.append(f"/Pattern CS {form.named('Pattern', pattern)} SCN {stroking}")

    def _faded(self, form: Form) -> Form:
        """Masks what follows with the stops' opacities, which a shading cannot hold."""
        if min(self._opacities) < 1:
            self._shade(greys := Form(), [[opacity] * 3 for opacity in self._opacities])
            form.code.append(f"{form.named('ExtGState', greys)} gs")
        return form

    def _shade(self, form: Form, colours: list[list[float]]) -> None:
        form.code.append(f"{self._matrix} cm {form.named('Shading', self._shading(colours))} sh")

    def _shading(self, colours: list[list[float]]) -> str:
        return (
            f"<< {self._shape} /ColorSpace /DeviceRGB /Function {_blend(self._offsets, colours)} >>"
        )


def _gradient_line(gradient: Element, view: geometry.Size) -> tuple[int, list[float]]:
    """A PDF shading's type and coordinates."""
    if gradient.tag == "linearGradient":
        gradient.attrib.setdefault("x2", "100%")
        start, end = point(gradient, "x1", "y1", view), point(gradient, "x2", "y2", view)
        if start != end:
            return 2, [*start, *end]
    elif gradient.tag == "radialGradient":
        for axis in "xy":
            gradient.attrib.setdefault(f"f{axis}", gradient.attrib.setdefault(f"c{axis}", "50%"))
        focus, centre = point(gradient, "fx", "fy", view), point(gradient, "cx", "cy", view)
        radius = length(gradient.get("r", "50%"), geometry.diagonal(view))
        if abs(complex(*focus) - complex(*centre)) < radius:
            return 3, [*focus, 0, *centre, radius]
    raise UnsureError(*UNUSUAL)


def _blend(offsets: list[float], colours: list[list[float]]) -> str:
    """The PDF function that runs through these stops."""
    rising = [0, *(max(offsets[: at + 1]) for at in range(len(offsets))), 1]
    levels = [written(each) for each in (colours[0], *colours, colours[-1])]
    stops = zip(rising, levels, strict=True)
    spans = [(end, one, other) for (start, one), (end, other) in pairwise(stops) if end > start]
    blends = " ".join(
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{one}] /C1 [{other}] >>"
        for _, one, other in spans
    )
    return (
        f"<< /FunctionType 3 /Domain [0 1] /Functions [{blends}] /Encode [{'0 1 ' * len(spans)}]"
        f" /Bounds [{written(end for end, _, _ in spans[:-1])}] >>"
    )
