"""<table> and <grid>: rows whose cells line up. Each is rewritten as a box of rows."""

from collections.abc import Sequence

from playaids.press.layout.containers import lay_box
from playaids.press.layout.context import NO_PADDING, Engine, Frame, Overflow, Type
from playaids.press.model.display_list import SLACK, Group
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Problem


def lay_table(element: Element, frame: Frame) -> Group:
    columns = element.attrs["columns"]
    widths = _least_widths(element, frame.engine, frame.type, stars=False)
    spare = frame.width - _furniture(element) - sum(widths)
    if spare < -SLACK:
        raise Overflow(element)
    stars = [int(each[:-1] or 1) if str(each).endswith("*") else 0 for each in columns]
    total = sum(stars) or 1
    widths = [width + spare * star / total for width, star in zip(widths, stars, strict=True)]
    return _lay_rows(element, element.children, widths, frame)


def table_width(element: Element, engine: Engine, type: Type) -> float:
    return _furniture(element) + sum(_least_widths(element, engine, type, stars=True))


def lay_grid(element: Element, frame: Frame) -> Group:
    across, cells = element.attrs["columns"], element.children
    width = (frame.width - element.attrs.get("gutter", 0) * (across - 1)) / across
    rows = [
        Element("row", {"grow": 1}, cells[start : start + across], element.source)
        for start in range(0, len(cells), across)
    ]
    return _lay_rows(element, rows, [width] * across, frame)


def grid_width(element: Element, engine: Engine, type: Type) -> float:
    across, gutter = element.attrs["columns"], element.attrs.get("gutter", 0)
    widest = max((engine.natural_width(cell, type) for cell in element.children), default=0)
    return float(across * widest + (across - 1) * gutter)


def _furniture(element: Element) -> float:
    paddings = (row.attrs.get("pad", NO_PADDING) for row in element.children)
    gutters: float = element.attrs.get("gutter", 0) * (len(element.attrs["columns"]) - 1)
    return gutters + float(max((pad[1] + pad[3] for pad in paddings), default=0))


def _least_widths(element: Element, engine: Engine, type: Type, *, stars: bool) -> list[float]:
    columns = element.attrs["columns"]
    widths = [each if isinstance(each, float) else 0.0 for each in columns]
    for row in element.children:
        if len(row.children) != len(columns):
            message = f"the row has {len(row.children)} cells for {len(columns)} columns"
            raise InputError(Problem(row.source, message, "Fill an empty cell with <space/>."))
        for index, (column, cell) in enumerate(zip(columns, row.children, strict=True)):
            if column == "auto" or (stars and isinstance(column, str)):
                natural = engine.natural_width(cell, engine.inherit(type, row))
                widths[index] = max(widths[index], natural)
    return widths


def _lay_rows(
    element: Element, rows: Sequence[Element], widths: Sequence[float], frame: Frame
) -> Group:
    shared = {"gap": element.attrs.get("gutter", 0)}
    shared |= {"place": element.attrs["place"]} if "place" in element.attrs else {}
    sized: dict[tuple[Element, float], Element] = {}
    lines: list[Element] = []
    for row in rows:
        if lines and "lines" in element.attrs:
            lines.append(Element("rule", {"weight": element.attrs["lines"]}, (), element.source))
        cells = tuple(
            sized.setdefault((cell, width), _cell(cell, width))
            for cell, width in zip(row.children, widths, strict=False)
        )
        lines.append(Element("row", {**shared, **row.attrs}, cells, row.source))
    return lay_box(element.holding(lines), frame)


def _cell(cell: Element, width: float) -> Element:
    """A cell with a size of its own keeps it, in the middle of its column."""
    if "width" in cell.attrs or cell.tag in ("icon", "tick"):
        centred = {"width": width, "place": "center", "justify": "center"}
        return Element("box", centred, (cell,), cell.source)
    return cell.having(width=width)
