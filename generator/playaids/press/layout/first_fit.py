"""<first-fit> inside another element: the first of its layouts that the space there holds."""

from playaids.press.layout.context import Engine, Frame, Overflow, Type
from playaids.press.layout.widths import child_widths, sides
from playaids.press.model.display_list import Group
from playaids.press.template.xml_tree import Element, layouts_of
from playaids.problems import InputError, Problem


def lay_first_fit(element: Element, frame: Frame) -> Group:
    return frame.engine.lay(_chosen(element, frame), frame.type, frame.width, frame.height)


def first_fit_width(element: Element, engine: Engine, type: Type) -> float:
    return engine.natural_width(_as_box(layouts_of(element)[0]), type)


def pinned(element: Element, engine: Engine, type: Type, width: float) -> Element:
    """Returns it with each <first-fit> as the box that it chose, which a flow can then split."""
    if not _holds_a_choice(element):
        return element
    type, width = engine.inherit(type, element), width - sides(element)
    if element.tag == "first-fit":
        box = _chosen(element, Frame(engine, type, width, element.attrs.get("height")))
        element = Element("box", element.attrs, (box,), element.source)
    pairs = zip(element.children, child_widths(element, engine, type, width), strict=True)
    return element.holding(pinned(child, engine, type, wide) for child, wide in pairs)


def _holds_a_choice(element: Element) -> bool:
    if element.tag in ("flow", "box"):
        return any(map(_holds_a_choice, element.children))
    return element.tag == "first-fit"


def _chosen(element: Element, frame: Frame) -> Element:
    for box in map(_as_box, layouts_of(element)):
        try:
            frame.engine.lay(box, frame.type, frame.width, frame.height)
            break
        except Overflow:
            continue
    return box


def _as_box(layout: Element) -> Element:
    if flows := layout.tagged("flow"):
        fix = "Put its <first-fit> directly in the <page> or <card>."
        raise InputError(Problem(flows[0].source, "a <flow> cannot stand here", fix))
    return (
        layout
        if layout.tag == "box"
        else Element("box", layout.attrs, layout.content, layout.source)
    )
