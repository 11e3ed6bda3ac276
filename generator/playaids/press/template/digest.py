"""Sums up a tree of elements, so that two can be compared without laying either out."""

from functools import cache
from typing import NamedTuple

from playaids.press.template.xml_tree import LAYOUTS, Element

FIELDS = ("field", "tick")


class Digest(NamedTuple):
    """`content` is equal for equal trees, within one process."""

    content: int
    has_fields: bool


def digest(root: Element, *, backs: bool) -> Digest:
    """Sums up an element, with or without its backs."""

    @cache
    def of(element: Element) -> Digest:
        if layouts := element.attrs.get(LAYOUTS):  # The two ends stand for them all.
            return of(Element(LAYOUTS, {"count": len(layouts)}, (layouts[0], layouts[-1])))
        kept = [each for each in element.content if backs or getattr(each, "tag", "") != "back"]
        inside = [of(each) if isinstance(each, Element) else str(each) for each in kept]
        has_fields = element.tag in FIELDS and "name" in element.attrs
        has_fields |= any(isinstance(each, Digest) and each.has_fields for each in inside)
        return Digest(hash((element.tag, repr(element.attrs), *inside)), has_fields)

    return of(root)
