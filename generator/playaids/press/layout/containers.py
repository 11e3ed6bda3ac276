"""<box>, <row> and <stack>: elements that arrange others."""

from collections.abc import Sequence
from itertools import accumulate
from math import fsum

from playaids.press.layout.context import NO_PADDING, Engine, Frame, Overflow, Type, share
from playaids.press.layout.contrast import unreadable
from playaids.press.layout.image import SMALLEST_PICTURE, is_elastic
from playaids.press.layout.widths import KEEPS_ITS_SIZE, growth_and_widths
from playaids.press.model.display_list import SLACK, Bounds, Group
from playaids.press.template.xml_tree import Element


def lay_box(element: Element, frame: Frame) -> Group:
    """Lays the children out downward, each as wide as the box unless it has a width."""
    engine, type, width, _ = frame
    gap = element.attrs.get("gap", 0)
    children = [child for child in element.children if "room" not in child.attrs]
    groups = [engine.lay(c, type, _width_in_box(c, frame), _least(c, frame)) for c in children]
    needed = fsum([group.height for group in groups]) + gap * max(0, len(groups) - 1)
    height = frame.height_for(element, needed)
    for index, child in enumerate(element.children):
        if "room" in child.attrs and height - needed - gap >= child.attrs["room"]:
            index -= sum(each not in children for each in element.children[:index])
            children.insert(index, child)
            groups.insert(index, engine.lay(child, type, _width_in_box(child, frame)))
            needed += gap + groups[index].height
            if needed > height + SLACK:
                raise Overflow(child)
    spare = height - needed
    if spare > SLACK and (growth := fsum([child.attrs.get("grow", 0) for child in children])):
        for index, (child, group) in enumerate(zip(children, groups, strict=True)):
            if extra := spare * child.attrs.get("grow", 0) / growth:
                groups[index] = engine.lay(child, type, group.width, round(group.height + extra, 4))
        spare = 0
    across = share(element.attrs.get("place", ""))
    tops = _starts([group.height for group in groups], gap, spare, element)
    placed = [((width - g.width) * across, top, g) for top, g in zip(tops, groups, strict=True)]
    return Group(width, height, placed, baseline=_first_baseline(placed))


def lay_row(element: Element, frame: Frame) -> Group:
    """Lays the children out rightward, all equally tall unless the row gives a `place`."""
    engine, type, width, _ = frame
    gap, place = element.attrs.get("gap", 0), element.attrs.get("place")
    widths = _widths_in_row(element, frame, width - gap * max(0, len(element.children) - 1))
    groups = [engine.lay(c, type, w) for c, w in zip(element.children, widths, strict=True)]
    drops = [0.0] * len(groups)
    if place == "baseline":
        baselines = [g.height if g.baseline is None else g.baseline for g in groups]
        drops = [max(baselines) - baseline for baseline in baselines]
    needed = max([drop + g.height for drop, g in zip(drops, groups, strict=True)], default=0)
    height = frame.height_for(element, needed)
    for index, (child, group) in enumerate(zip(element.children, groups, strict=True)):
        if place == "baseline":
            drops[index] += (height - needed) / 2
        elif place:
            drops[index] = (height - group.height) * share(place)
        elif group.height < height - SLACK and _stretches(child):
            groups[index] = engine.lay(child, type, group.width, height)
    lefts = _starts(widths, gap, width - fsum(widths) - gap * max(0, len(widths) - 1), element)
    placed = list(zip(lefts, drops, groups, strict=True))
    return Group(width, height, placed, baseline=_first_baseline(placed))


def lay_stack(element: Element, frame: Frame) -> Group:
    """Lays the children over one another at their own x and y, filling the rest unless sized."""
    engine, type, width, height = frame
    type = type._replace(ground=None)
    placed = []
    for child in element.children:
        x, y = child.attrs.get("x", 0), child.attrs.get("y", 0)
        fills = height is not None and _stretches(child) and child.tag != "text"
        tall = height - y if height is not None and fills else None
        wide = child.attrs.get("width") or _width_in_box(child, frame._replace(width=width - x))
        placed.append((x, y, engine.lay(child, type, wide, tall)))
    if height is None:
        height = max([y + group.height for _, y, group in placed], default=0)
    for index, child in enumerate(element.children):
        if "at" in child.attrs:
            (across, down), group = child.attrs["at"], placed[index][2]
            x, y = _centred(group.width, across, width), _centred(group.height, down, height)
            placed[index] = (x, y, group)
    problems = []
    if any(child.tag != "icon" for child in element.children):
        problems = list(unreadable(placed, (Bounds(0, 0, width, height), frame.type.ground)))
    return Group(width, height, placed, baseline=_first_baseline(placed), problems=problems)


def _centred(size: float, percent: float, room: float) -> float:
    """Returns where a thing starts if its middle is so far along the room, or as near as fits."""
    return max(0, min(room - size, room * percent / 100 - size / 2))


def widest_child(element: Element, engine: Engine, type: Type) -> float:
    widths = (c.attrs.get("x", 0) + engine.natural_width(c, type) for c in element.children)
    return float(max(widths, default=0))


def row_width(element: Element, engine: Engine, type: Type) -> float:
    gaps: float = element.attrs.get("gap", 0) * max(0, len(element.children) - 1)
    return gaps + fsum(engine.natural_width(child, type) for child in element.children)


def _least(child: Element, frame: Frame) -> float | None:
    """Returns a small first height for a picture that grows, so it takes only spare room."""
    if frame.height is None or not (is_elastic(child) and child.attrs.get("grow")):
        return None
    top, _, bottom, _ = child.attrs.get("pad", NO_PADDING)
    return float(min(SMALLEST_PICTURE, frame.height / 4) + top + bottom)


def _stretches(child: Element) -> bool:
    if child.tag == "image" and "width" in child.attrs and child.attrs.get("fit") != "cover":
        return False
    return "height" not in child.attrs and child.tag not in KEEPS_ITS_SIZE


def _width_in_box(child: Element, frame: Frame) -> float:
    if "width" not in child.attrs and child.tag not in KEEPS_ITS_SIZE:
        return frame.width
    width = frame.engine.natural_width(child, frame.type)
    if width > frame.width + SLACK:
        raise Overflow(child)
    return width


def _widths_in_row(element: Element, frame: Frame, room: float) -> list[float]:
    children = element.children
    growth, widths = growth_and_widths(element, frame.engine, frame.type)
    pictures = [i for i, c in enumerate(children) if is_elastic(c) and "width" not in c.attrs]
    if unsized := [index for index in pictures if not growth[index]]:
        # Such a picture has an equal share of the room, and any that is left over.
        fixed = [w for c, w in zip(children, widths, strict=True) if _has_a_size(c)]
        for index in unsized:
            widths[index] = max(0, room - fsum(fixed)) / (len(children) - len(fixed))
        if fsum(widths) < room and not any(growth):
            growth = [int(index in unsized) for index in range(len(children))]
    spare = room - fsum(widths)
    if spare >= -SLACK:
        total = fsum(growth) or 1
        return [width + spare * grows / total for width, grows in zip(widths, growth, strict=True)]
    wrappable = [
        index
        for index, child in enumerate(children)
        if "width" not in child.attrs and child.tag not in KEEPS_ITS_SIZE and widths[index] > -spare
    ]
    if any(growth) or not wrappable:
        raise Overflow(element)
    widths[max(wrappable, key=widths.__getitem__)] += spare
    return widths


def _has_a_size(child: Element) -> bool:
    is_sized_picture = child.tag == "image" and "height" in child.attrs
    return "width" in child.attrs or child.tag in KEEPS_ITS_SIZE or is_sized_picture


def _starts(sizes: Sequence[float], gap: float, spare: float, element: Element) -> list[float]:
    justify = element.attrs.get("justify", "")
    if justify == "spread" and len(sizes) > 1:
        gap += spare / (len(sizes) - 1)
    return list(accumulate([size + gap for size in sizes], initial=spare * share(justify)))[:-1]


def _first_baseline(placed: Sequence[tuple[float, float, Group]]) -> float | None:
    return next((top + g.baseline for _, top, g in placed if g.baseline is not None), None)
