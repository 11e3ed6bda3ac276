"""The parts of a PDF form that an SVG becomes. It is stored once, and drawn at any size."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from fontTools.pens.basePen import BasePen

from playaids.press.images.bitmaps import Bitmap
from playaids.press.images.svg_fallback import Notes

FAR = 1_000_000


class UnsureError(Exception):
    """An SVG has something that a form might not show truly."""

    def __init__(self, feature: str, remedy: str = "save it as plain SVG") -> None:
        self.note = {f"prints as pixels, as it has {feature}": f"To keep it vector, {remedy}."}


class Form:
    """PDF operators, and the resources that they name."""

    def __init__(self) -> None:
        self.code: list[str] = []
        self._listed: dict[str, dict[Any, str]] = {}

    def named(self, kind: str, resource: "str | Form | Bitmap") -> str:
        """The resource's name. As an ExtGState, a form is a mask."""
        names = self._listed.setdefault(kind, {})
        return "/" + names.setdefault(resource, f"{kind[0]}{len(names)}")

    def group(self) -> "Form":
        """Draws a new form, which fades as one, and returns it to be filled."""
        self.code.append(f"{self.named('XObject', inner := Form())} Do")
        return inner

    def set_opacity(self, opacity: float) -> None:
        if opacity < 1:
            state = f"<< /ca {opacity:.4f} /CA {opacity:.4f} >>"
            self.code.append(f"{self.named('ExtGState', state)} gs")

    def entries(self, canvas: Any, box: Iterable[float]) -> dict[str, Any]:
        def stored(kind: str, resource: str | Form | Bitmap) -> Any:
            if isinstance(resource, str):
                return resource
            if isinstance(resource, Bitmap):
                resource.store(canvas)
                return canvas.refer_to_image(resource.name)
            entries = resource.entries(canvas, (-FAR, -FAR, FAR, FAR))
            group = "<< /S /Transparency /CS /DeviceRGB /I true >>"
            form = canvas.refer_to_form("\n".join(resource.code), Group=group, **entries)
            return form if kind == "XObject" else {"SMask": {"S": "/Luminosity", "G": form}}

        resources = {
            kind: {name: stored(kind, each) for each, name in names.items()}
            for kind, names in self._listed.items()
        }
        return {"Subtype": "/Form", "BBox": f"[{written(box)}]", "Resources": resources}


@dataclass(eq=False)
class Vector:
    name: str
    width: float
    height: float
    notes: Notes
    form: Form
    has_pixels: bool = False

    def store(self, canvas: Any) -> None:
        if not canvas.hasForm(self.name):
            entries = self.form.entries(canvas, (0, 0, 1, 1))
            canvas.add_form(self.name, "\n".join(self.form.code), Type="/XObject", **entries)

    def draw(self, canvas: Any) -> None:
        canvas.doForm(self.name)


def written(numbers: Iterable[float], places: int = 6) -> str:
    """The numbers in PDF syntax."""
    numbers = list(numbers)
    if not all(abs(number) < 2e9 for number in numbers):
        raise ValueError(max(numbers, key=abs))
    return " ".join(f"{number:.{places}f}".rstrip("0").rstrip(".") for number in numbers)


class PathPen(BasePen):  # type: ignore[misc]
    """Collects PDF operators. A line of no length gets `speck`, or some readers omit its caps."""

    def __init__(self, speck: float = 0) -> None:
        super().__init__()
        self.code: list[str] = []
        self._speck, self._points = speck, list[Any]()

    def _moveTo(self, to: Any) -> None:
        self._points = [to]
        self.code.append(f"{written(to)} m")

    def _lineTo(self, to: Any) -> None:
        self._points.append(to)
        self.code.append(f"{written(to)} l")

    def _curveToOne(self, *points: Any) -> None:
        self._points += points
        self.code.append(f"{written(n for each in points for n in each)} c")

    def _closePath(self) -> None:
        self._points.append(self._points[0])
        if not self._endPath():
            self.code.append("h")

    def _endPath(self) -> bool:
        if is_dot := len(self._points) > 1 and len(set(self._points)) == 1:
            self._lineTo((self._points[0][0] + self._speck, self._points[0][1]))
        return is_dot
