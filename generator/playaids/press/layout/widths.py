"""How wide an element's children will be, known before it is laid out.

Each `type` here is the one inside the element, and each `width` is the one inside its padding.
"""

from playaids.press.layout.containers import KEEPS_ITS_SIZE
from playaids.press.layout.context import NO_PADDING, Engine, Type
from playaids.press.template.xml_tree import Element


def sides(element: Element) -> float:
    return float(sum(element.attrs.get("pad", NO_PADDING)[1::2]))


def child_widths(element: Element, engine: Engine, type: Type, width: float) -> list[float]:
    children, attrs = element.children, element.attrs
    if element.tag in ("flow", "grid"):
        across = attrs.get("columns", 1)
        width = (width - attrs.get("gutter", 0) * (across - 1)) / across
    if element.tag != "row":
        return [
            min(width, engine.natural_width(child, type))
            if "width" in child.attrs or child.tag in KEEPS_ITS_SIZE
            else width - (child.attrs.get("x", 0) if element.tag == "stack" else 0)
            for child in children
        ]
    growth = [0 if "width" in c.attrs else c.attrs.get("grow", 0) for c in children]
    widths = [
        0.0 if grows else engine.natural_width(child, type)
        for child, grows in zip(children, growth, strict=True)
    ]
    spare = width - attrs.get("gap", 0) * (len(children) - 1) - sum(widths)
    if any(growth):
        return [w + spare * grows / sum(growth) for w, grows in zip(widths, growth, strict=True)]
    wrappable = [index for index, child in enumerate(children) if "width" not in child.attrs]
    if spare < 0 and wrappable:
        widths[max(wrappable, key=widths.__getitem__)] += spare
    return widths


def room_for_cells(table: Element, width: float) -> float:
    gutters: float = table.attrs.get("gutter", 0) * (len(table.attrs["columns"]) - 1)
    return width - gutters - max(map(sides, table.children), default=0)


def natural_column(table: Element, index: int, engine: Engine, type: Type) -> float:
    cells = [(row, cell) for row in table.children for cell in row.children[index : index + 1]]
    return max((engine.natural_width(c, engine.inherit(type, row)) for row, c in cells), default=0)


def column_widths(table: Element, engine: Engine, type: Type, width: float) -> tuple[float, ...]:
    columns = table.attrs["columns"]
    stars = [int(each[:-1] or 1) if str(each).endswith("*") else 0 for each in columns]
    widths = [
        natural_column(table, index, engine, type) if each == "auto" else 0 if star else each
        for index, (each, star) in enumerate(zip(columns, stars, strict=True))
    ]
    share = max(0.0, room_for_cells(table, width) - sum(widths)) / (sum(stars) or 1)
    return tuple(float(each + share * star) for each, star in zip(widths, stars, strict=True))
