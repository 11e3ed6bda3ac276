"""Draws groups on a reportlab canvas. A group that recurs is stored once, as a form XObject."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from playaids.press.fonts.shaping import Font
from playaids.press.model.colours import fill_operator, stroke_operator
from playaids.press.model.display_list import PT, Bounds, Group, Segment, Shape, Text
from playaids.press.model.shapes import rectangle
from playaids.press.pdf.fonts import EmbeddedFont
from playaids.press.pdf.internals import Document

FORM_BYTES, USE_BYTES = 350, 60
"""Roughly what a form and each use of it cost in the file, which reuse must win back."""
FAR = 3000


class ContentWriter:
    """Draws groups, at positions in millimetres down and right from the canvas's origin."""

    def __init__(self, canvas: Document, groups: Iterable[Group]) -> None:
        self._canvas = canvas
        self._uses: Counter[Group] = Counter()
        self._forms: dict[Group, str] = {}
        self._sizes: dict[Group, int] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        roots = list(groups)
        for group in roots:
            self._count(group)
        for group in roots:
            self._define_forms(group)

    def write(self, group: Group, x: float = 0, y: float = 0) -> None:
        canvas, form = self._canvas, self._forms.get(group)
        if form or group.shapes:
            canvas.addLiteral(f"q 1 0 0 1 {x * PT:.2f} {-y * PT:.2f} cm")
            if form:
                canvas.doForm(form)
                canvas.addLiteral("Q")
                return
            canvas.addLiteral(" ".join([*map(_operators, group.shapes), "Q"]))
        for bounds, whole, artwork, radius, alt, _ in group.pictures:
            canvas.addLiteral(_opening(bounds, whole, radius, alt, x, y))
            artwork.draw(canvas)
            canvas.addLiteral("Q EMC" if alt else "Q")
        for across, down, child in group.children:
            self.write(child, x + across, y + down)
        if group.inner:
            corner, scale = group.from_inner(Bounds(0, 0, 0, 0)).moved(x, y), f"{group.scale:.6g}"
            at = f"{corner.left * PT:.2f} {-corner.top * PT:.2f}"
            canvas.addLiteral(f"q {scale} 0 0 {scale} {at} cm")
            self.write(group.inner)
            canvas.addLiteral("Q")
        for text in group.texts:
            canvas.addLiteral(self._text_operators(text, x, y))

    def embed_fonts(self) -> None:
        """Adds the fonts of all that was drawn. Call it once, after the last `write`."""
        for font in self._fonts.values():
            font.embed(self._canvas)

    def _text_operators(self, text: Text, x: float, y: float) -> str:
        """The operators that show a text. reportlab's text objects are slow."""
        if text.font not in self._fonts:
            self._fonts[text.font] = EmbeddedFont(f"T{len(self._fonts)}", text.font)
        font = self._fonts[text.font]
        shown = f"/{font.key} {text.size:g} Tf <{font.encode(text.string)}> Tj"
        left, baseline = (x + text.bounds.left) * PT, -(y + text.baseline) * PT
        code = f"BT 1 0 0 1 {left:.2f} {baseline:.2f} Tm {shown} ET"
        if text.ink != "black" or text.tracking:
            return f"q {fill_operator(text.ink)} {text.tracking:g} Tc {code} Q"
        return code

    def _count(self, group: Group) -> None:
        self._uses[group] += 1
        if self._uses[group] == 1:
            for _, _, child in group.children:
                self._count(child)
            if group.inner:
                self._count(group.inner)

    def _define_forms(self, group: Group) -> int:
        """Stores the group and its parts as forms where that pays. Returns one use's rough size."""
        if group in self._sizes:
            return self._sizes[group]
        for picture in group.pictures:
            picture.artwork.store(self._canvas)
        size = sum([self._define_forms(child) for _, _, child in group.children])
        size += self._define_forms(group.inner) if group.inner else 0
        size += USE_BYTES * len(group.pictures)
        size += sum([len(text.string) + 20 for text in group.texts])
        size += sum([12 * len(stroke) for shape in group.shapes for stroke in shape.strokes])
        if (size - USE_BYTES) * (self._uses[group] - 1) > FORM_BYTES:
            name = f"{len(self._forms):x}"
            self._canvas.beginForm(name, -FAR, -FAR, FAR, FAR)
            self.write(group)
            self._canvas.endForm()
            self._forms[group], size = name, USE_BYTES
        self._sizes[group] = size
        return size


@lru_cache(maxsize=512)
def _opening(seen: Bounds, whole: Bounds, radius: float, alt: str, x: float, y: float) -> str:
    """The operators that make the unit square a picture's place."""
    code = ["q"]
    if alt:
        code.insert(0, f"/Figure << /Alt <feff{alt.encode('utf-16-be', 'replace').hex()}> >> BDC")
    if radius or seen != whole:
        code += [*_path(rectangle(seen.moved(x, y), radius)), "W n"]
    left, top, right, bottom = whole.moved(x, y)
    size = f"{(right - left) * PT:.3f} 0 0 {(bottom - top) * PT:.3f}"
    return " ".join([*code, f"{size} {left * PT:.3f} {-bottom * PT:.3f} cm"])


@lru_cache(maxsize=512)
def _operators(shape: Shape) -> str:
    """The operators that paint a shape. reportlab's path calls take several times as long."""
    dash = f"{shape.dash * PT:.2f}" if shape.dash else ""
    code = [f"{shape.weight:.3g} w [{dash}] 0 d"]
    code.append(f"{stroke_operator(shape.ink)} {fill_operator(shape.fill or 'black')}")
    for stroke in shape.strokes:
        code += _path(stroke)
    painting = {(True, True): "B*", (True, False): "f*", (False, True): "S", (False, False): "n"}
    return " ".join([*code, painting[bool(shape.fill), bool(shape.weight)]])


def _path(stroke: Iterable[Segment]) -> list[str]:
    code = []
    for index, segment in enumerate(stroke):
        points = zip(segment[::2], segment[1::2], strict=True)
        code += [f"{x * PT:.2f} {-y * PT:.2f}" for x, y in points]
        code.append({0: "h", 2: "l", 6: "c"}[len(segment)] if index else "m")
    return code
