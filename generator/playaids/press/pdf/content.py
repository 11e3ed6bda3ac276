"""Draws groups on a reportlab canvas. A group that recurs is stored once, as a form XObject."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from playaids.press.model.colours import fill_operator, stroke_operator
from playaids.press.model.display_list import PT, Bounds, Group, Picture, Segment, Shape
from playaids.press.model.shapes import rectangle
from playaids.press.pdf.text import text_operators

FORM_BYTES, USE_BYTES = 350, 60
"""Roughly what a form and each use of it cost in the file, which reuse must win back."""
FAR = 3000


class ContentWriter:
    """Positions are in millimetres, down and right from the canvas's origin."""

    def __init__(self, canvas: Any, groups: Iterable[Group]) -> None:
        self._canvas = canvas
        self._uses: Counter[Group] = Counter()
        self._forms: dict[Group, str] = {}
        self._sizes: dict[Group, int] = {}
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
        for picture in group.pictures:
            self._draw(picture, x, y)
        for across, down, child in group.children:
            self.write(child, x + across, y + down)
        if group.inner:
            corner, scale = group.from_inner(Bounds(0, 0, 0, 0)).moved(x, y), f"{group.scale:.6g}"
            at = f"{corner.left * PT:.2f} {-corner.top * PT:.2f}"
            canvas.addLiteral(f"q {scale} 0 0 {scale} {at} cm")
            self.write(group.inner)
            canvas.addLiteral("Q")
        for text in group.texts:
            canvas.addLiteral(text_operators(canvas, text, x, y))

    def _draw(self, picture: Picture, x: float, y: float) -> None:
        canvas = self._canvas
        canvas.addLiteral(
            _opening(picture.bounds, picture.whole, picture.radius, picture.alt, x, y)
        )
        picture.artwork.draw(canvas)
        canvas.addLiteral("Q EMC" if picture.alt else "Q")

    def _count(self, group: Group) -> None:
        self._uses[group] += 1
        if self._uses[group] == 1:
            for _, _, child in group.children:
                self._count(child)
            if group.inner:
                self._count(group.inner)

    def _define_forms(self, group: Group) -> int:
        """Innermost first. Returns roughly how many bytes it takes to draw the group once."""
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
    """Makes the unit square a picture's place."""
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
    """Written out here, as reportlab's path calls take several times as long."""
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
