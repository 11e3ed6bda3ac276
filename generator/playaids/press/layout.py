"""Lays out any element: its padding, border and fill, and shrinking its text to fit."""

from collections.abc import Callable
from typing import NamedTuple

from playaids.press import containers, drawing, tables, typesetting
from playaids.press.faults import Fault, PressError, excerpt
from playaids.press.fonts import Fonts
from playaids.press.frame import NO_PADDING, SMALLEST_TYPE, Engine, Frame, Overflow, Type
from playaids.press.icons import Icons
from playaids.press.marks import SLACK, Bounds, Group, Shape
from playaids.press.markup import Node
from playaids.press.shapes import edges, rectangle, shape

SHRINK_STEPS = (*(0.95**step for step in range(1, 18)), 0.3, 0.2, 0.0)


class Kind(NamedTuple):
    lay: Callable[[Node, Frame], Group]
    natural_width: Callable[[Node, Engine, Type], float] = lambda node, engine, type: 0.0


BOX = Kind(containers.lay_box, containers.widest_child)
KINDS = {
    **dict.fromkeys(("box", "page", "card", "back", "margin"), BOX),
    "row": Kind(containers.lay_row, containers.row_width),
    "stack": Kind(containers.lay_stack, containers.widest_child),
    "table": Kind(tables.lay_table, tables.table_width),
    "grid": Kind(tables.lay_grid, tables.grid_width),
    "text": Kind(typesetting.lay_text, typesetting.text_width),
    "icon": Kind(drawing.lay_icon, drawing.icon_width),
    "tick": Kind(drawing.lay_tick, drawing.tick_width),
    "rule": Kind(drawing.lay_rule),
    "line": Kind(drawing.lay_line),
    "space": Kind(drawing.lay_space),
    "field": Kind(drawing.lay_field),
}


class Layout:
    """Remembers every result, so that what cards share is measured and drawn once."""

    def __init__(self, fonts: Fonts, icons: Icons) -> None:
        self.fonts, self.icons = fonts, icons
        self.base_type = Type(fonts.default)
        self._types: dict[tuple[object, ...], Type] = {}
        self._widths: dict[tuple[Node, Type], float] = {}
        self._groups: dict[tuple[Node, Type, float, float | None], Group] = {}

    def inherit(self, type: Type, node: Node) -> Type:
        if not node.type_attrs:
            return type
        key = (type, node.type_attrs)
        if key not in self._types:
            own = self._types[key] = type._replace(**dict(node.type_attrs))
            if own.font not in self.fonts:
                fix = f"Use one of {', '.join(self.fonts)}, or define it with <font>."
                raise PressError(Fault(node.source, f'there is no font "{own.font}"', fix))
        return self._types[key]

    def natural_width(self, node: Node, type: Type) -> float:
        width: float | None = node.attrs.get("width", self._widths.get((node, type)))
        if width is None:
            _, right, _, left = node.attrs.get("pad", NO_PADDING)
            inner = KINDS[node.tag].natural_width(node, self, self.inherit(type, node))
            width = self._widths[node, type] = inner + left + right
        return width

    def lay(self, node: Node, type: Type, width: float, height: float | None = None) -> Group:
        key = (node, type, width, height)
        group = self._groups.get(key)
        if group is None:
            if "height" in node.attrs:
                group = self.fit(node, type, width, height or node.attrs["height"])
            else:
                group = self._boxed(node, self.inherit(type, node), width, height)
            self._groups[key] = group
        return group

    def fit(self, node: Node, type: Type, width: float, height: float) -> Group:
        """Within a fixed size. What cannot be made to fit becomes a fault for the preflight."""
        type = self.inherit(type, node)
        try:
            return self._boxed(node, type, width, height)
        except Overflow as overflow:
            culprit = overflow.node
        for step in SHRINK_STEPS:
            try:
                return self._boxed(node, type._replace(scale=type.scale * step), width, height)
            except Overflow as overflow:
                culprit = overflow.node
        return Group(width, height, faults=[_misfit(culprit)])

    def _boxed(self, node: Node, type: Type, width: float, height: float | None) -> Group:
        attrs, lay = node.attrs, KINDS[node.tag].lay
        if "pad" not in attrs and "border" not in attrs and "fill" not in attrs:
            return lay(node, Frame(self, type, width, height))
        top, right, bottom, left = attrs.get("pad", NO_PADDING)
        room = None if height is None else round(height - top - bottom, 4)
        if width - left - right < -SLACK or (room or 0) < -SLACK:
            raise Overflow(node)
        type = type._replace(ground=attrs["fill"]) if "fill" in attrs else type
        inner = lay(node, Frame(self, type, width - left - right, room))
        height = inner.height + top + bottom
        return Group(
            width,
            height,
            [(left, top, inner)],
            baseline=None if inner.baseline is None else top + inner.baseline,
            shapes=_decoration(node, Bounds(0, 0, width, height), type.ink),
        )


def _decoration(node: Node, box: Bounds, ink: str) -> list[Shape]:
    attrs = node.attrs
    border, fill, dash = attrs.get("border", 0), attrs.get("fill"), attrs.get("dash", 0)
    if not (border or fill):
        return []
    outline = rectangle(box, attrs.get("radius", 0))
    if not attrs.get("sides"):
        return [shape([outline], border, fill if fill == "black" else ink, fill=fill, dash=dash)]
    sides = [shape(edges(box, attrs["sides"]), border, ink, dash=dash)] if border else []
    return [shape([outline], 0, fill=fill), *sides] if fill else sides


def _misfit(node: Node) -> Fault:
    texts = tuple(text for text in node.texts() if text)
    if not texts:
        return Fault(node.source, f"this <{node.tag}> does not fit", "Give it more room.")
    subject = excerpt(max(texts, key=len))
    subject = subject if len(texts) == 1 else f"the <{node.tag}> that holds {subject}"
    message = f"{subject} does not fit, even wrapped and shrunk to {SMALLEST_TYPE:g} pt"
    return Fault(node.source, message, "Shorten the text, or give it more room.", texts)
