"""<flow>: content that runs on through columns, and onto as many pages or cards as it needs."""

from collections.abc import Sequence
from math import ceil

from playaids.press.frame import NO_PADDING, Overflow
from playaids.press.layout import Layout
from playaids.press.markup import Element
from playaids.problems import InputError, Problem

BALANCING_STEP = 0.5


def paginate(root: Element, layout: Layout, width: float, height: float) -> list[Element]:
    """Copies of the page or card, each with an even share of its flow."""
    flows = root.tagged("flow")
    if not flows:
        return [root]
    if len(flows) > 1:
        raise InputError(Problem(flows[1].source, "this is a second <flow>", "Keep one."))
    flow = flows[0]
    across, gap = flow.attrs.get("columns", 1), flow.attrs.get("gap", 0)
    gutter = flow.attrs.get("gutter", 0)

    def with_columns(columns: Sequence[Sequence[Element]]) -> Element:
        padded = [*columns, *[()] * (across - len(columns))]
        boxes = [Element("box", {"grow": 1, "gap": gap}, tuple(c), flow.source) for c in padded]
        row = Element("row", {**flow.attrs, "gap": gutter}, tuple(boxes), flow.source)
        return root.holding(row if child is flow else child for child in root.children)

    sides = sum(sum(element.attrs.get("pad", NO_PADDING)[1::2]) for element in (root, flow))
    column_width = (width - sides - gutter * (across - 1)) / across
    type = layout.inherit(layout.inherit(layout.base_type, root), flow)
    try:
        room = height - layout.lay(with_columns([]), layout.base_type, width).height
    except Overflow:
        return [with_columns([flow.children])]

    def tall(child: Element) -> float:
        try:
            return layout.lay(child, type, column_width).height
        except Overflow:
            return room

    heights = [tall(child) for child in flow.children]
    columns = _columns(flow.children, heights, gap, room)
    allowed = ceil(len(columns) / across) * across
    limit = sum(heights) / allowed
    while limit < room and len(balanced := _columns(flow.children, heights, gap, limit)) > allowed:
        limit += BALANCING_STEP
    columns = balanced if limit < room else columns
    return [with_columns(columns[at : at + across]) for at in range(0, len(columns), across)]


def _columns(
    children: Sequence[Element], heights: Sequence[float], gap: float, limit: float
) -> list[list[Element]]:
    columns: list[list[Element]] = [[]]
    used = 0.0
    for index, (child, height) in enumerate(zip(children, heights, strict=True)):
        follows = heights[index + 1 : index + 2] if child.attrs.get("keep") else []
        is_kept = index > 0 and children[index - 1].attrs.get("keep")
        needed = height + sum(gap + each for each in follows)
        if columns[-1] and used + needed > limit and not is_kept:
            columns.append([])
            used = 0
        columns[-1].append(child)
        used += height + gap
    return columns
