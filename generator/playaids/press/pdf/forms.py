"""Turns the named blanks on a page into form fields."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from playaids.common import shipped
from playaids.press.fonts.shaping import load_font
from playaids.press.model.display_list import MM_PER_PT, PT, Bounds, FormField
from playaids.press.model.sheets import Placement, Side
from playaids.press.pdf.fonts import unicode_font
from playaids.press.pdf.form_font import NAME, typing_font
from playaids.press.pdf.internals import Document, stream, text

ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
PRINTED, MULTILINE = 4, 4096
FONT_FILE = shipped.ROOT / "fonts" / "SourceSansPro-Regular.ttf"
TYPING_KEY = "Wingdings3"
"""A symbol font's key. Under any other, pdfium uses a field's font only for Western letters."""
TYPING, TICKING = f"(/{TYPING_KEY} 0 Tf 0 g)", "(/ZaDb 0 Tf 0 g)"
"""The fields' fonts, at size 0: a viewer makes the text as large as the field's height allows."""
WRAPPED_SIZE = 12
"""The most, in points, that viewers give to text which may wrap."""
LINE_HEIGHT, NOTES_HEIGHT = 6.3, 14
"""In millimetres: room for one line of that size, and the least that is a box for notes."""
LEADING = 1.4


class FormFiller:
    """Adds form fields to a PDF. It numbers each name, as fields of one name share one value."""

    def __init__(self, canvas: Document, page_height: float) -> None:
        self._canvas, self._page_height = canvas, page_height
        self._uses: Counter[str] = Counter()
        self._widgets: list[Any] = []
        self._appearances: dict[tuple[str, str], Any] = {}

    def add_fields(self, side: Side) -> None:
        """Adds a side's fields to the page that has just been closed."""
        fields = [
            field if field.kind == "tick" else field._replace(bounds=_typing_area(field))
            for placement in side.placements
            for field in _in_rows(self._numbered(placement, side.offset))
        ]
        if not fields:
            return
        page = self._canvas.last_page
        widgets = [self._widget(field, page) for field in fields]
        # With /S, viewers follow our list. Their own rows (/R) run across cards side by side.
        self._canvas.set_entries(page, Annots=[*(page.Annots or ()), *widgets], Tabs="/S")
        self._widgets += widgets

    def finish(self) -> None:
        if not self._widgets:
            return
        canvas, font = self._canvas, load_font(FONT_FILE)
        typing = unicode_font(canvas, font, NAME, *typing_font(font))
        ticking = canvas.refer({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/ZapfDingbats"})
        resources = {"Font": {TYPING_KEY: typing, "ZaDb": ticking}}
        form = {"Fields": self._widgets, "DA": TYPING, "DR": resources}
        canvas.set_entries(canvas.catalog, AcroForm=form)

    def _numbered(self, placement: Placement, offset: tuple[float, float]) -> Iterator[FormField]:
        fields = [
            field._replace(bounds=placement.on_sheet(field.bounds.moved(x, y)).moved(*offset))
            for x, y, group in placement.group.walk()
            for field in group.fields
        ]
        for kind, run in groupby(fields, key=lambda field: field.kind):
            # Ruled columns that stand side by side are numbered across, like a table.
            for field in sorted(run, key=lambda each: each.bounds.top if kind == "ruled" else 0):
                name = field.name.replace(".", "_")
                self._uses[name] += 1
                yield field._replace(name=f"{name}_{self._uses[name]}")

    def _widget(self, field: FormField, page: Any) -> Any:
        left, top, right, bottom = field.bounds
        corners = left, self._page_height - bottom, right, self._page_height - top
        width, height = (right - left) * PT, (bottom - top) * PT
        own: dict[str, Any]
        if field.kind == "tick":
            on, off = (self._drawn(code, width, height) for code in (_cross(width, height), ""))
            own = {"FT": "/Btn", "DA": TICKING, "MK": "<< /CA (8) >>", "V": "/Off", "AS": "/Off"}
            own["AP"] = {"N": {"Yes": on, "Off": off}}
        else:
            own = {"FT": "/Tx", "DA": TYPING, "Q": ALIGNMENTS[field.align], "V": "()"}
            own["Ff"] = MULTILINE * _wraps(field)
            # A viewer may draw the typed text into this stream, so fields cannot share it.
            own["AP"] = {"N": _form(b"/Tx BMC EMC", width, height)}
        own |= {"Type": "/Annot", "Subtype": "/Widget", "F": PRINTED, "BS": "<< /W 0 >>", "P": page}
        own |= {"T": text(field.name), "TU": text(field.tip)}
        return self._canvas.refer(own | {"Rect": [round(each * PT, 2) for each in corners]})

    def _drawn(self, code: str, width: float, height: float) -> Any:
        key = code, f"{width:.2f} {height:.2f}"
        if key not in self._appearances:
            self._appearances[key] = self._canvas.refer(_form(code.encode(), width, height))
        return self._appearances[key]


def _form(code: bytes, width: float, height: float) -> Any:
    box = f"[0 0 {width:.2f} {height:.2f}]"
    return stream(code, Type="/XObject", Subtype="/Form", BBox=box, Resources={})


def _cross(width: float, height: float) -> str:
    left, right, low, high = (f"{side * at:.2f}" for side in (width, height) for at in (0.25, 0.75))
    return f"0 G 1.2 w 1 J {left} {low} m {right} {high} l {left} {high} m {right} {low} l S"


def _wraps(field: FormField) -> bool:
    """Whether its text wraps. That makes it small and high, which suits no number in a box."""
    return field.align == "left" and field.size <= WRAPPED_SIZE


def _typing_area(field: FormField) -> Bounds:
    """The field's box, made low enough that a short text is not huge or far above its line."""
    box = field.bounds
    height = box.bottom - box.top
    if _wraps(field) and height >= NOTES_HEIGHT:
        return box
    spare = max(0, height - max(LINE_HEIGHT, LEADING * field.size * MM_PER_PT))
    if field.align == "center":
        return box._replace(top=box.top + spare / 2, bottom=box.bottom - spare / 2)
    return box._replace(top=box.top + spare)


def _in_rows(fields: Iterable[FormField]) -> list[FormField]:
    """The fields in reading order. A row is the highest one left, and those level with it."""
    rows: list[list[FormField]] = []
    for field in sorted(fields, key=lambda each: (round(each.bounds.top, 2), each.bounds.left)):
        middle = (field.bounds.top + field.bounds.bottom) / 2
        if row := next((row for row in rows if middle < row[0].bounds.bottom), None):
            row.append(field)
        else:
            rows.append([field])
    return [field for row in rows for field in sorted(row, key=lambda each: each.bounds.left)]
