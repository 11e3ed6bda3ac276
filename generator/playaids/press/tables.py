"""<table> and <grid>: rows whose cells line up. Each is rewritten as a box of rows."""

from collections.abc import Sequence

from playaids.press.containers import lay_box
from playaids.press.faults import Fault, PressError
from playaids.press.frame import NO_PADDING, Engine, Frame, Overflow, Type
from playaids.press.marks import SLACK, Group
from playaids.press.markup import Node


def lay_table(node: Node, frame: Frame) -> Group:
    columns = node.attrs["columns"]
    widths = _least_widths(node, frame.engine, frame.type, stars=False)
    spare = frame.width - _furniture(node) - sum(widths)
    if spare < -SLACK:
        raise Overflow(node)
    stars = [int(each[:-1] or 1) if str(each).endswith("*") else 0 for each in columns]
    total = sum(stars) or 1
    widths = [width + spare * star / total for width, star in zip(widths, stars, strict=True)]
    return _lay_rows(node, node.children, widths, frame)


def table_width(node: Node, engine: Engine, type: Type) -> float:
    return _furniture(node) + sum(_least_widths(node, engine, type, stars=True))


def lay_grid(node: Node, frame: Frame) -> Group:
    across, cells = node.attrs["columns"], node.children
    width = (frame.width - node.attrs.get("gutter", 0) * (across - 1)) / across
    rows = [
        Node("row", {"grow": 1}, cells[start : start + across], node.source)
        for start in range(0, len(cells), across)
    ]
    return _lay_rows(node, rows, [width] * across, frame)


def grid_width(node: Node, engine: Engine, type: Type) -> float:
    across, gutter = node.attrs["columns"], node.attrs.get("gutter", 0)
    widest = max((engine.natural_width(cell, type) for cell in node.children), default=0)
    return float(across * widest + (across - 1) * gutter)


def _furniture(node: Node) -> float:
    paddings = (row.attrs.get("pad", NO_PADDING) for row in node.children)
    gutters: float = node.attrs.get("gutter", 0) * (len(node.attrs["columns"]) - 1)
    return gutters + float(max((pad[1] + pad[3] for pad in paddings), default=0))


def _least_widths(node: Node, engine: Engine, type: Type, *, stars: bool) -> list[float]:
    columns = node.attrs["columns"]
    widths = [each if isinstance(each, float) else 0.0 for each in columns]
    for row in node.children:
        if len(row.children) != len(columns):
            message = f"the row has {len(row.children)} cells for {len(columns)} columns"
            raise PressError(Fault(row.source, message, "Fill an empty cell with <space/>."))
        for index, (column, cell) in enumerate(zip(columns, row.children, strict=True)):
            if column == "auto" or (stars and isinstance(column, str)):
                natural = engine.natural_width(cell, engine.inherit(type, row))
                widths[index] = max(widths[index], natural)
    return widths


def _lay_rows(node: Node, rows: Sequence[Node], widths: Sequence[float], frame: Frame) -> Group:
    shared = {"gap": node.attrs.get("gutter", 0)}
    shared |= {"place": node.attrs["place"]} if "place" in node.attrs else {}
    sized: dict[tuple[Node, float], Node] = {}
    lines: list[Node] = []
    for row in rows:
        if lines and "lines" in node.attrs:
            lines.append(Node("rule", {"weight": node.attrs["lines"]}, (), node.source))
        cells = tuple(
            sized.setdefault((cell, width), _cell(cell, width))
            for cell, width in zip(row.children, widths, strict=False)
        )
        lines.append(Node("row", {**shared, **row.attrs}, cells, row.source))
    return lay_box(node.holding(lines), frame)


def _cell(cell: Node, width: float) -> Node:
    """A cell with a size of its own keeps it, in the middle of its column."""
    if "width" in cell.attrs or cell.tag in ("icon", "tick"):
        centred = {"width": width, "place": "center", "justify": "center"}
        return Node("box", centred, (cell,), cell.source)
    return cell.having(width=width)
