"""Works out how wide an element's children will be, before it is laid out.

Each `type` here is the one inside the element, and each `width` is the one inside its padding.
"""

from math import fsum

from playaids.press.layout.context import NO_PADDING, Engine, Type
from playaids.press.template.xml_tree import Element

KEEPS_ITS_SIZE = frozenset({"icon", "tick", "line"})


def sides(element: Element) -> float:
    return fsum(element.attrs.get("pad", NO_PADDING)[1::2])


def width_inside(element: Element, width: float) -> float:
    """Takes off the padding just as layout does, so that what it has laid out is found again."""
    _, right, _, left = element.attrs.get("pad", NO_PADDING)
    return float(width - left - right)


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
    growth, widths = growth_and_widths(element, engine, type)
    spare = width - attrs.get("gap", 0) * (len(children) - 1) - fsum(widths)
    if any(growth):
        return [w + spare * grows / fsum(growth) for w, grows in zip(widths, growth, strict=True)]
    wrappable = [index for index, child in enumerate(children) if "width" not in child.attrs]
    if spare < 0 and wrappable:
        widths[max(wrappable, key=widths.__getitem__)] += spare
    return widths


def growth_and_widths(row: Element, engine: Engine, type: Type) -> tuple[list[float], list[float]]:
    """Returns each child's share of the spare room, and its width before it gets that share."""
    growth = [0 if "width" in c.attrs else c.attrs.get("grow", 0) for c in row.children]
    pairs = zip(row.children, growth, strict=True)
    return growth, [0 if grows else engine.natural_width(child, type) for child, grows in pairs]
