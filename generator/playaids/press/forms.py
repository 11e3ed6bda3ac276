"""Turns the named blanks on a page into form fields. They tab in the template's order."""

from collections import Counter
from itertools import groupby
from typing import Any

from reportlab.lib.colors import black

from playaids.press.marks import PT, FormField
from playaids.press.sheets import Side

ALIGNMENTS = {"left": 0, "center": 1, "right": 2}


class FormFiller:
    """Numbers each name, as fields with one name would share one value."""

    def __init__(self, canvas: Any, page_height: float) -> None:
        self._canvas, self._page_height = canvas, page_height
        self._uses: Counter[str] = Counter()

    def add_fields(self, side: Side) -> None:
        fields = [
            field._replace(bounds=placement.on_sheet(field.bounds.moved(x, y)).moved(*side.offset))
            for placement in side.placements
            for x, y, group in placement.group.walk()
            for field in group.fields
        ]
        for kind, run in groupby(fields, key=lambda field: field.kind):
            # Ruled columns that stand side by side are filled in across, like a table.
            for field in sorted(run, key=lambda each: each.bounds.top if kind == "ruled" else 0):
                self._add(field)

    def _add(self, field: FormField) -> None:
        self._uses[field.name] += 1
        canvas, box = self._canvas, field.bounds
        common = {
            "name": f"{field.name.replace('.', '_')}_{self._uses[field.name]}",
            "tooltip": field.tip,
            "x": box.left * PT,
            "y": (self._page_height - box.bottom) * PT,
            "borderWidth": 0,
            "borderColor": None,
            "fillColor": None,
            "textColor": black,
            "fieldFlags": "",
        }
        width, height = (box.right - box.left) * PT, (box.bottom - box.top) * PT
        if field.kind == "tick":
            canvas.acroForm.checkbox(size=width, buttonStyle="cross", **common)
            return
        size = round(field.size)
        canvas.acroForm.textfield(width=width, height=height, fontSize=size, maxlen=None, **common)
        # reportlab has no argument for a field's alignment.
        widget = canvas._doc.idToObject[canvas._annotationrefs[-1].name]
        widget.dict["Q"] = ALIGNMENTS[field.align]
