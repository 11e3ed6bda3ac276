"""Turns a cut's <card>s into laid-out cards, each with its run, its copies and its back."""

from collections.abc import Callable, Sequence

from playaids.press.layout.card_layouts import settled
from playaids.press.layout.engine import Layout
from playaids.press.layout.logo import back_with_logo
from playaids.press.layout.paginate import Space, fronts_and_backs
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card
from playaids.press.template.xml_tree import Element

CARDS_REMEMBERED = 100
"""Cards that run on are tried at several sizes, which is too much to keep for a whole deck."""


def may_have_a_back(card: Element) -> bool:
    return bool(card.tagged("back")) or card.attrs.get("run-on") == "back"


class CardSetter:
    def __init__(self, layout: Layout, space: Space, logo: str, *, has_backs: bool) -> None:
        self.layout, self.space, self.logo, self.has_backs = layout, space, logo, has_backs
        self._marked: dict[Element, Group] = {}

    def cards(
        self, elements: Sequence[Element], on_a_sheet: int, advance: Callable[[int, int], None]
    ) -> list[Card]:
        """Lays out the cards, with as many fillers as the last sheet has room for."""
        needed, fillers, space = {}, [], self.space
        for index, element in enumerate(settled(elements, self.layout, space[:2], space.zoom)):
            advance(index, len(elements))
            if "run-on" in element.attrs and (index + 1) % CARDS_REMEMBERED == 0:
                self.layout.forget()
            if element.attrs.get("filler"):
                fillers.append((index, element))
            else:
                needed[index] = self._cards_of(element)
        empty_cells = -sum(map(len, needed.values())) % on_a_sheet
        needed |= {index: self._cards_of(element)[:1] for index, element in fillers[:empty_cells]}
        return [card for index in sorted(needed) for card in needed[index]]

    def _cards_of(self, element: Element) -> list[Card]:
        attrs, back = element.attrs, self._back_with_logo(element)
        name, title = attrs.get("name", "a card"), attrs.get("title", "")
        kind, is_filler = attrs.get("kind", ""), attrs.get("filler", False)
        space = self.space._replace(zoom=self.space.zoom * attrs.get("zoom", 1))
        run = [
            *fronts_and_backs(element, self.layout, space, backs=self.has_backs, marked_back=back)
        ]
        is_numbered = "run-on" in attrs and len(run) > 1
        marks = [f" {n}/{len(run)}" if is_numbered else "" for n in range(1, len(run) + 1)]
        return [
            Card(name + mark, kind, *sides, title and title + mark, is_filler)
            for sides, mark in zip(run, marks, strict=True)
        ] * int(attrs.get("copies", 1))

    def _back_with_logo(self, card: Element) -> Group | None:
        if not (self.has_backs and self.logo and (backs := card.tagged("back"))):
            return None
        if backs[0] not in self._marked:
            self._marked[backs[0]] = back_with_logo(backs[0], self.logo, self.layout, self.space)
        return self._marked[backs[0]]
