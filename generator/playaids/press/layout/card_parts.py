"""What prints on which card of a run: the attribute `on`, and <card-number>."""

from collections.abc import Iterator
from typing import NamedTuple

from playaids.press.layout.context import Type
from playaids.press.layout.engine import Layout
from playaids.press.template.vocabulary import TYPE
from playaids.press.template.xml_tree import FROM_MARKDOWN, HOLDS_MARKDOWN, Element


class Position(NamedTuple):
    number: int
    total: int

    def __str__(self) -> str:
        return f"{self.number}/{self.total}" if self.total > 1 else ""

    def is_named(self, name: str) -> bool:
        number, total = self
        named = {"first": number == 1, "later": number > 1, "last": number == total}
        return named.get(name, (name == "several") == (total > 1))


ONLY_CARD = Position(1, 1)


def parts_for(element: Element, position: Position, layout: Layout) -> Element:
    """Returns the element as it prints on that card."""
    if element.tag == "card-number":
        return Element("span", {}, (str(position),), element.source)
    if "on" not in element.attrs and (not element.children or FROM_MARKDOWN in element.attrs):
        return element
    if (made := layout.parts.get((element, position))) is None:
        content = tuple(
            each if isinstance(each, str) else parts_for(each, position, layout)
            for each in element.content
            if isinstance(each, str)
            or "on" not in each.attrs
            or position.is_named(each.attrs["on"])
        )
        made = element
        if "on" in element.attrs or content != element.content:
            attrs = {name: value for name, value in element.attrs.items() if name != "on"}
            made = Element(element.tag, attrs, content, element.source)
        layout.parts[element, position] = made
    return made


def first_parts_moved(card: Element, flow: Element, layout: Layout) -> Element:
    """Returns the card with what is only on its first card at the top of its flow."""

    def firsts(parent: Element, type: Type) -> Iterator[Element]:
        type = layout.inherit(type, parent)
        for child in _blocks(parent):
            if child.attrs.get("on") == "first":
                kept = {name: getattr(type, name) for name in TYPE if name != "ink"}
                own = parts_for(child, ONLY_CARD, layout)
                yield Element(own.tag, {**kept, **own.attrs, "grow": 0}, own.content, own.source)
            elif child is not flow:
                yield from firsts(child, type)

    def rest(parent: Element) -> Element:
        if parent is flow:
            whole = flow.holding([*firsts(card, layout.base_type), *flow.children])
            return whole.having(**{HOLDS_MARKDOWN: True})
        kept = [rest(child) for child in _blocks(parent) if child.attrs.get("on") != "first"]
        return parent.holding(kept) if _blocks(parent) else parent

    return rest(card)


def _blocks(parent: Element) -> tuple[Element, ...]:
    return parent.children if parent.tag in ("card", "box", "row", "stack") else ()
