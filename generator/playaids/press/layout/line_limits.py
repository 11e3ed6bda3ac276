"""<text most-lines>: a text that shrinks, or is shortened, until it takes so many lines."""

from bisect import bisect_left
from math import ceil

from playaids.press.layout import typesetting
from playaids.press.layout.context import Frame, Type
from playaids.press.layout.line_breaking import Breaker
from playaids.press.layout.paragraphs import Paragraph
from playaids.press.model.display_list import Group
from playaids.press.template.vocabulary import SMALLEST_TYPE
from playaids.press.template.xml_tree import Element

STEP = 0.5
"""In points. Few sizes keep a deck looking like one deck."""


def scales(type: Type, element: Element) -> list[float]:
    """Returns the scales that take its type from its size to its floor, a step at a time."""
    floor = max(element.attrs.get("least-size", SMALLEST_TYPE), type.least)
    size = type.size * type.scale
    steps = range(1, ceil((size - floor) / STEP - 1e-6) + 1)
    return [type.scale, *[max(floor, size - step * STEP) / type.size for step in steps]]


def lay_text(element: Element, frame: Frame) -> Group:
    if (most := element.attrs.get("most-lines")) is None:
        return typesetting.lay_text(element, frame)

    def fits(text: Element, type: Type) -> bool:
        return Breaker(text, frame.engine, type, frame.width).takes_at_most(most)

    steps = scales(frame.type, element)
    if fits(element, frame.type):
        return typesetting.lay_text(element, frame)
    step = bisect_left(steps, True, 1, key=lambda s: fits(element, frame.type._replace(scale=s)))
    type = frame.type._replace(scale=steps[min(step, len(steps) - 1)])
    if step == len(steps) and element.attrs.get("shorten"):
        whole = Paragraph(element, frame.engine, type)

        def shortened(end: int) -> Element:
            kept = len(whole.text[:end].rstrip(" \t\n\0,;:"))
            return whole.element.holding([*whole.content(0, kept), "…"])

        ends = range(1, len(whole.text))
        element = shortened(bisect_left(ends, True, key=lambda n: not fits(shortened(n), type)))
    return typesetting.lay_text(element, frame._replace(type=type))
