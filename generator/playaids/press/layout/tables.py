"""<table> and <grid>: rows whose cells line up. Each is rewritten as a box of rows."""

from collections.abc import Sequence
from functools import cache
from math import fsum

from playaids.press.layout.containers import lay_box
from playaids.press.layout.context import Engine, Frame, Overflow, Type
from playaids.press.layout.widths import sides
from playaids.press.model.display_list import SLACK, Group
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Problem


def lay_table(table: Element, frame: Frame) -> Group:
    _check_cell_counts(table)
    widths = column_widths(table, frame.engine, frame.type, frame.width)
    if fsum(widths) > room_for_cells(table, frame.width) + SLACK:
        raise Overflow(table)
    return lay_box(table.holding(_as_box(table, table.children, widths).children), frame)


def table_width(table: Element, engine: Engine, type: Type) -> float:
    _check_cell_counts(table)
    return _gutters_and_padding(table) + fsum(
        each if isinstance(each, float) else natural_column(table, index, engine, type)
        for index, each in enumerate(table.attrs["columns"])
    )


def room_for_cells(table: Element, width: float) -> float:
    return width - _gutters_and_padding(table)


def natural_column(table: Element, index: int, engine: Engine, type: Type) -> float:
    cells = [(row, cell) for row in table.children for cell in row.children[index : index + 1]]
    return max((engine.natural_width(c, engine.inherit(type, row)) for row, c in cells), default=0)


def column_widths(table: Element, engine: Engine, type: Type, width: float) -> tuple[float, ...]:
    """Returns each column's width. Those with a star share what the others leave."""
    columns = table.attrs["columns"]
    stars = [int(each[:-1] or 1) if str(each).endswith("*") else 0 for each in columns]
    widths = [
        natural_column(table, index, engine, type) if each == "auto" else 0 if star else each
        for index, (each, star) in enumerate(zip(columns, stars, strict=True))
    ]
    spare, total = max(0.0, room_for_cells(table, width) - fsum(widths)), fsum(stars) or 1
    return tuple(each + spare * star / total for each, star in zip(widths, stars, strict=True))


def lay_grid(element: Element, frame: Frame) -> Group:
    return lay_box(element.holding(grid_as_box(element, frame.width).children), frame)


def grid_as_box(element: Element, width: float) -> Element:
    across, cells = element.attrs["columns"], element.children
    width = (width - element.attrs.get("gutter", 0) * (across - 1)) / across
    rows = [
        Element("row", {"grow": 1}, cells[start : start + across], element.source)
        for start in range(0, len(cells), across)
    ]
    return _as_box(element, rows, [width] * across)


def grid_width(element: Element, engine: Engine, type: Type) -> float:
    across, gutter = element.attrs["columns"], element.attrs.get("gutter", 0)
    widest = max((engine.natural_width(cell, type) for cell in element.children), default=0)
    return float(across * widest + (across - 1) * gutter)


def _gutters_and_padding(table: Element) -> float:
    gutters: float = table.attrs.get("gutter", 0) * (len(table.attrs["columns"]) - 1)
    return gutters + max(map(sides, table.children), default=0)


def _check_cell_counts(table: Element) -> None:
    for row in table.children:
        if len(row.children) != (columns := len(table.attrs["columns"])):
            message = f"the row has {len(row.children)} cells for {columns} columns"
            raise InputError(Problem(row.source, message, "Fill an empty cell with <space/>."))


def _as_box(element: Element, rows: Sequence[Element], widths: Sequence[float]) -> Element:
    shared = {"gap": element.attrs.get("gutter", 0)}
    shared |= {"place": element.attrs["place"]} if "place" in element.attrs else {}
    sized = cache(_cell)  # Equal cells stay one element, which is laid out once.
    lines: list[Element] = []
    for row in rows:
        if lines and "lines" in element.attrs:
            lines.append(Element("rule", {"weight": element.attrs["lines"]}, (), element.source))
        cells = tuple(map(sized, row.children, widths))
        lines.append(Element("row", {**shared, **row.attrs}, cells, row.source))
    return Element("box", element.attrs, tuple(lines), element.source)


def _cell(cell: Element, width: float) -> Element:
    """Returns the cell at its column's width. One with a size of its own is centred in it."""
    if "width" in cell.attrs or cell.tag in ("icon", "tick"):
        centred = {"width": width, "place": "center", "justify": "center"}
        return Element("box", centred, (cell,), cell.source)
    return cell.having(width=width)
