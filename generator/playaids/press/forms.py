"""Turns the named blanks on a page into form fields, in the template's order."""

from collections import Counter
from typing import Any

from reportlab.lib.colors import black
from reportlab.pdfgen.canvas import Canvas

from playaids.press.marks import Bounds, Field
from playaids.press.painting import PT
from playaids.press.sheets import Side


class FormFiller:
    """Numbers each name, as fields with one name would share one value."""

    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas, self._page_height = canvas, page_height
        self._uses: Counter[str] = Counter()

    def add_fields(self, side: Side) -> None:
        for placement in side.placements:
            for x, y, group in placement.group.walk():
                for field in group.fields:
                    box = placement.on_sheet(field.bounds.moved(x, y)).moved(*side.offset)
                    self._add(field, box)

    def _add(self, field: Field, box: Bounds) -> None:
        self._uses[field.name] += 1
        form: Any = self._canvas.acroForm
        common = {
            "name": f"{field.name.replace('.', '_')}_{self._uses[field.name]}",
            "tooltip": field.tip,
            "x": box.left * PT,
            "y": (self._page_height - box.bottom) * PT,
            "borderWidth": 0,
            "borderColor": None,
            "fillColor": None,
            "textColor": black,
        }
        width, height = (box.right - box.left) * PT, (box.bottom - box.top) * PT
        if field.kind == "tick":
            form.checkbox(size=width, buttonStyle="cross", fieldFlags="", **common)
        else:
            flags = "multiline" if field.kind == "lines" else ""
            size = round(field.size)
            form.textfield(
                width=width, height=height, fontSize=size, maxlen=None, fieldFlags=flags, **common
            )
