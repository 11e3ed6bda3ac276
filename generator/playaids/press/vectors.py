"""An SVG as a PDF form, which is stored once and drawn at any size."""

from hashlib import sha256
from typing import Any

from reportlab.graphics.renderPDF import _PDFRenderer
from reportlab.lib.colors import Color
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFResourceDictionary, PDFStream

from playaids.press.svg import read_svg

EVERYWHERE = "[-30000 -30000 30000 30000]"
FILL_NON_ZERO = 1


class Vector:
    has_pixels = False

    def __init__(self, svg: bytes, ink: str = "black") -> None:
        self.name = sha256(svg + ink.encode()).hexdigest()[:20]
        self._drawing = read_svg(svg, ink)
        self.width: float = self._drawing.width
        self.height: float = self._drawing.height

    def store(self, canvas: Any) -> None:
        document = canvas._doc
        if document.hasForm(self.name):
            return
        canvas.beginForm(self.name, 0, 0, self.width, self.height)
        renderer = _Renderer()
        renderer.draw(self._drawing, canvas, 0, 0, showBoundary=False)
        # reportlab lists a page's opacities and gradients, but not a form's.
        resources = _shadings(canvas)
        opacities = canvas._extgstate.getState()
        resources.ExtGState = {**(opacities.dict if opacities else {}), **renderer.masks}
        resources.XObject = document.xobjDict(canvas._formsinuse)
        canvas.endForm(Resources=resources)

    def draw(self, canvas: Any) -> None:
        canvas.addLiteral(f"{1 / self.width:.10f} 0 0 {1 / self.height:.10f} 0 0 cm")
        canvas.doForm(self.name)


def _shadings(canvas: Any) -> Any:
    resources: Any = PDFResourceDictionary()
    resources.setShading(canvas._shadingUsed)
    return resources


class _Renderer(_PDFRenderer):
    _canvas: Any

    def __init__(self) -> None:
        super().__init__()
        self.masks: dict[str, Any] = {}

    def applyStateChanges(self, delta: Any, newState: Any) -> None:
        """No font is set, as that alone would list one that is not embedded."""
        changes = {key: value for key, value in delta.items() if not key.startswith("font")}
        super().applyStateChanges(changes, newState)

    def drawImage(self, image: Any) -> None:
        raster, canvas = image.path, self._canvas
        raster.store(canvas)
        canvas.saveState()
        canvas.transform(image.width, 0, 0, image.height, image.x, image.y)
        raster.draw(canvas)
        canvas.restoreState()

    def drawNodeDispatcher(self, node: Any) -> None:
        if not hasattr(node, "_rl_colors"):
            super().drawNodeDispatcher(node)
            return
        canvas, stops = self._canvas, node._rl_colors
        canvas.saveState()
        # svglib would also fill the shape in black, which shows at the edge and through a fade.
        clip, rule = canvas.clipPath, getattr(node._clip_shape, "fillMode", FILL_NON_ZERO)
        canvas.clipPath = lambda path, **_: clip(path, stroke=0, fill=0, fillMode=rule)
        if any(stop.alpha < 1 for stop in stops):
            self._fade(node)
        node.drawDirectly(self)
        del canvas.clipPath
        canvas.restoreState()

    def _fade(self, gradient: Any) -> None:
        """A PDF gradient has no opacity of its own, so the same gradient in greys masks it."""
        canvas, stops = self._canvas, gradient._rl_colors
        start = len(canvas._code)
        gradient._rl_colors = [Color(stop.alpha, stop.alpha, stop.alpha) for stop in stops]
        gradient.drawDirectly(self)
        gradient._rl_colors = stops
        code = [line for line in canvas._code[start:] if not line.endswith(" gs")]
        del canvas._code[start:]
        form = {
            "Subtype": "/Form",
            "BBox": EVERYWHERE,
            "Group": "<< /S /Transparency /CS /DeviceRGB >>",
            "Resources": _shadings(canvas),
        }
        greys = canvas._doc.Reference(PDFStream(PDFDictionary(form), "\n".join(code)))
        name = f"fade{len(self.masks)}"
        self.masks[name] = PDFDictionary({"SMask": PDFDictionary({"S": "/Luminosity", "G": greys})})
        canvas.addLiteral(f"/{name} gs")
