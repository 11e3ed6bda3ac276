"""Lays out the two sides of a page or card, as many times as its flow needs."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from playaids.press.layout.card_layouts import shared_out
from playaids.press.layout.credit_line import credits_on, with_room
from playaids.press.layout.engine import Layout
from playaids.press.layout.flow import TALLEST_PICTURE
from playaids.press.layout.markdown_fitting import fitted
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card
from playaids.press.template.xml_tree import Element
from playaids.problems import InputError, Problem


class Space(NamedTuple):
    """The size of a page or card, once it is enlarged by `zoom`."""

    width: float
    height: float
    zoom: float = 1

    @property
    def inside(self) -> tuple[float, float]:
        return self.width / self.zoom, self.height / self.zoom


def fronts_and_backs(
    element: Element, layout: Layout, space: Space, *, backs: bool, marked_back: Group | None
) -> Iterator[tuple[Group, Group | None]]:
    """Yields each card's two sides. A card that runs on to its back takes two shares."""
    shares, back = shares_and_back(element, layout, space, backs=backs)
    back = marked_back or back
    sides = (layout.side(share, *space.inside, space.zoom) for share in shares)
    on_back = backs and element.attrs.get("run-on") == "back"
    return ((front, next(sides, back) if on_back else back) for front in sides)


def shares_and_back(
    element: Element, layout: Layout, space: Space, *, backs: bool
) -> tuple[list[Element], Group | None]:
    """Returns each front before it is laid out, and the back that they all have."""
    back = None
    if behind := element.tagged("back"):
        if len(behind) > 1:
            raise InputError(Problem(behind[1].source, "this is a second <back>", "Keep one."))
        back = whole(behind[0], layout, space) if backs else None
        element = element.holding(child for child in element.children if child.tag != "back")
    return shared_out(element, layout, *space.inside), back


def whole(element: Element, layout: Layout, space: Space) -> Group:
    width, height = space.inside
    element = fitted(element, layout, layout.base_type, width, TALLEST_PICTURE * height)
    return layout.side(element, width, height, space.zoom)


def cards_with_room(
    cards: Sequence[Element], laid_out: Sequence[Card], layout: Layout, space: Space, safe: float
) -> list[Element]:
    """Makes room for the credits that these cards need. All get it, so that they look alike."""
    on_fronts = credits_on(card.front for card in laid_out)
    on_backs = credits_on(card.back for card in laid_out)
    if not (on_fronts or on_backs):
        return list(cards)

    @cache
    def roomy(side: Element, zoom: float) -> Element:
        credits = on_backs if side.tag == "back" else on_fronts
        if side.attrs.get("run-on") == "back":
            credits = sorted({*on_fronts, *on_backs})
        side = side.holding(roomy(x, zoom) if x.tag == "back" else x for x in side.children)
        return with_room(side, credits, layout, space.width / zoom, safe / zoom)

    return [roomy(card, space.zoom * card.attrs.get("zoom", 1)) for card in cards]


def with_backs(cut: Element, picture: str) -> Element:
    """Returns the <cut> with the picture on the back of each card that has none of its own."""
    image = Element("image", {"src": picture, "fit": "cover", "grow": 1}, (), cut.source)
    back = Element("back", {}, (image,), cut.source)
    return cut.holding(
        each.holding([*each.children, back])
        if each.tag == "card" and not each.tagged("back")
        else each
        for each in cut.children
    )
