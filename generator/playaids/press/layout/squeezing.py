"""Makes anything fit a width: breaks its long words, and stacks what cannot stand side by side."""

from collections.abc import Sequence

from playaids.press.layout.context import Engine, Overflow, Type
from playaids.press.layout.line_limits import scales
from playaids.press.layout.markdown_fitting import with_words_broken
from playaids.press.layout.tables import column_widths
from playaids.press.layout.widths import child_widths, sides
from playaids.press.template.xml_tree import Element, layouts_of

NARROWEST = 1 / 4
"""The least share of a row in which a word is broken."""
SIDE_BY_SIDE = ("row", "table", "grid")


def squeezed(element: Element, engine: Engine, type: Type, width: float) -> Element:
    """Returns the element as it is if it fits the width, and otherwise changed so that it does."""
    if _fits(element, engine, type, width):
        return element
    if element.attrs.get("width", 0) > width:
        return squeezed(element.having(width=width), engine, type, width)
    inside, room = engine.inherit(type, element), width - sides(element)
    if element.tag == "text":
        if "most-lines" in element.attrs:
            element = element.having(scale=scales(inside, element)[-1])
        return with_words_broken(element, engine, type, width)
    if element.tag == "first-fit":
        last = layouts_of(element)[-1]
        box = Element("box", last.attrs, last.content, last.source)
        return squeezed(Element("box", element.attrs, (box,), element.source), engine, type, width)

    def within(parent: Element, type: Type, widths: Sequence[float]) -> Element:
        least = NARROWEST * room if element.tag in SIDE_BY_SIDE else 0
        return parent.holding(
            squeezed(child, engine, type, wide) if wide >= least else child
            for child, wide in zip(parent.children, widths, strict=True)
        )

    if element.tag == "table":
        columns = column_widths(element, engine, inside, room)
        rows = (within(row, engine.inherit(inside, row), columns) for row in element.children)
        made = element.holding(rows)
    else:
        made = within(element, inside, child_widths(element, engine, inside, room))
    if element.tag in SIDE_BY_SIDE and not _fits(made, engine, type, width):
        return squeezed(_as_box(element), engine, type, width)
    return made


def stacked(element: Element, tallest: float) -> Element:
    """Returns the element with nothing side by side or unbreakable, so it splits at any line."""
    if element.tag in ("image", "icon"):
        return element.having(height=min(tallest, element.attrs.get("height", tallest)))
    if element.tag not in (*SIDE_BY_SIDE, "box", "stack", "text"):
        return element
    if element.tag == "text":
        return _without(element, "height", "most-lines")
    box = element if element.tag == "box" else _as_box(element)
    return _without(box, "height").holding(stacked(child, tallest) for child in box.children)


def _as_box(element: Element) -> Element:
    children = (
        _as_box(child)
        if element.tag == "table"
        else _without(child, "width", "grow", "x", "y")
        if child.tag in ("text", "box", *SIDE_BY_SIDE)
        else child
        for child in element.children
    )
    attrs = _without(element, "place").attrs
    return Element(
        "box", {**attrs, "gap": min(attrs.get("gap", 0), 1)}, tuple(children), element.source
    )


def _without(element: Element, *names: str) -> Element:
    attrs = {name: value for name, value in element.attrs.items() if name not in names}
    return Element(element.tag, attrs, element.content, element.source)


def _fits(element: Element, engine: Engine, type: Type, width: float) -> bool:
    if element.attrs.get("width", 0) > width + 1e-6:
        return False
    try:
        engine.lay(element, type, width)
    except Overflow:
        return False
    return True
