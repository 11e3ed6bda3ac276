"""<first-fit> directly in a card or page: the first layout in which all of it fits.

Cards whose <first-fit> has the same name take the same layout, so that they look like one deck.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil

from playaids.press.layout.context import Overflow
from playaids.press.layout.engine import Layout
from playaids.press.layout.flow import split_flow
from playaids.press.layout.run_on import flows_in, run_on
from playaids.press.model.sheets import Size
from playaids.press.template.xml_tree import PROBLEMS, Element, layouts_of
from playaids.problems import Problem

LARGEST_CARD = (130, 190)
"""No larger one is advised, in millimetres."""


def settled(
    cards: Sequence[Element], layout: Layout, size: Size, zoom: float = 1
) -> Iterator[Element]:
    """Yields the cards or pages, each in its layout. One with a flow of its own must wait."""
    decks: dict[object, list[Element]] = defaultdict(list)
    for card in dict.fromkeys(cards):
        if (choices := card.tagged("first-fit")) and not any(flows_in(card)):
            decks[choices[0].attrs.get("name", card)].append(card)

    def fits(card: Element, size: Size = size) -> bool:
        enlarged = zoom * card.attrs.get("zoom", 1)
        return _fits(card, layout, size[0] / enlarged, size[1] / enlarged)

    chosen: dict[Element, Element] = {}
    alone = set()
    for deck in decks.values():
        card, choice = deck[0], deck[0].tagged("first-fit")[0]
        if len(deck) == 1 and "run-on" in card.attrs and "warn" not in choice.attrs:
            alone.add(card)
            continue
        held = _alike(deck, fits)
        too_long = {card: _set_in(card, -1) for card in deck if card not in held}
        chosen |= held | too_long
        first = next(iter(too_long), None)
        if first and (fix := first.tagged("first-fit")[0].attrs.get("warn")):
            warning = _warning([*too_long.values()], fix, size, fits)
            chosen[first] = chosen[first].having(**{PROBLEMS: [warning]})
    for card in cards:
        if card in alone:
            # The last layout is taken whether or not it fits, so it need not be tried.
            others = range(len(layouts_of(card.tagged("first-fit")[0])) - 1)
            tried = (_set_in(card, index) for index in others)
            yield next(filter(fits, tried), None) or _set_in(card, -1)
        else:
            yield chosen.get(card, card)


def outgrown(
    cards: Sequence[Element], layout: Layout, size: Size, zoom: float
) -> tuple[list[Element], list[Element]]:
    """Returns the cards to cut, and the <page> of each card that has one and is too full."""
    kept, pages = [], list[Element]()
    for card in cards:
        if not card.tagged("page"):
            kept.append(card)
            continue
        alone = card.holding(child for child in card.children if child.tag != "page")
        (tried,) = settled([alone], layout, size, zoom)
        enlarged = zoom * tried.attrs.get("zoom", 1)
        if _fits(tried, layout, size[0] / enlarged, size[1] / enlarged):
            kept.append(alone)
        else:
            pages += card.tagged("page")
    return kept, pages


def shared_out(root: Element, layout: Layout, width: float, height: float) -> list[Element]:
    """Splits a flow under the last layout. Each share then takes the first that holds it."""
    if "run-on" in root.attrs or not (root.tagged("first-fit") and root.tagged("flow")):
        return _split(root, layout, width, height)
    tightest, fronts = _set_in(root, -1), []
    place = tightest.children.index(root.tagged("flow")[0])
    for front in split_flow(tightest, layout, width, height):
        own = root.holding(front.children[place] if c.tag == "flow" else c for c in root.children)
        fronts.append(_alike([own], lambda x: _fits(x, layout, width, height)).get(own, front))
    return fronts


def _alike(deck: Sequence[Element], fits: Callable[[Element], bool]) -> dict[Element, Element]:
    """Sets cards in the first layout that holds them all, but for those that none holds."""
    count = cache(lambda card: len(layouts_of(card.tagged("first-fit")[0])))

    @cache
    def tried(card: Element, index: int) -> Element | None:
        return each if index < count(card) and fits(each := _set_in(card, index)) else None

    @cache
    def is_too_long(card: Element) -> bool:
        tightest = card.tagged("first-fit")[0].attrs.get("tightest")
        return not any(tried(card, index) for index in range(count(card))[::-1][:tightest])

    # A card that ruled out one layout is the likeliest to rule out the next, so it goes first.
    order = list(deck)
    for index in range(max(map(count, deck))):
        misfit = next((c for c in order if not tried(c, index) and not is_too_long(c)), None)
        if misfit is None:
            return {card: each for card in deck if (each := tried(card, index))}
        order.insert(0, misfit)
    own = {c: next(filter(None, (tried(c, n) for n in range(count(c)))), None) for c in deck}
    return {card: each for card, each in own.items() if each}


def _set_in(card: Element, index: int) -> Element:
    """Returns the card with one layout's attributes, and its children for the <first-fit>."""
    choice = card.tagged("first-fit")[0]
    layout, place = layouts_of(choice)[index], card.children.index(choice)
    content = (*card.children[:place], *layout.children, *card.children[place + 1 :])
    return Element(card.tag, {**card.attrs, **layout.attrs}, content, card.source)


def _split(root: Element, layout: Layout, width: float, height: float) -> list[Element]:
    return (run_on if "run-on" in root.attrs else split_flow)(root, layout, width, height)


def _fits(card: Element, layout: Layout, width: float, height: float) -> bool:
    front = card.holding(child for child in card.children if child.tag != "back")
    front, *more = _split(front, layout, width, height)
    try:
        return not more and bool(layout.lay(front, layout.base_type, width, height))
    except Overflow:
        return False


def _warning(
    cards: Sequence[Element], fix: str, size: Size, fits: Callable[[Element, Size], bool]
) -> Problem:
    """Says that cards run on, and names a larger size if one would hold them all."""
    larger = [
        (ceil(size[0] * tenths / 10), ceil(size[1] * tenths / 10)) for tenths in range(11, 40)
    ]
    larger = [(w, h) for w, h in larger if w <= LARGEST_CARD[0] and h <= LARGEST_CARD[1]]
    least = bisect_left(larger, True, key=lambda each: all(fits(card, each) for card in cards))
    advice = "".join(f", or use --card-size {w}x{h}" for w, h in larger[least : least + 1])
    others = f", like {len(cards) - 1:,} more" if cards[1:] else ""
    message = f"it runs on to a second {cards[0].tag}{others}"
    return Problem(cards[0].blamed, message, f"{fix}{advice}.", "warning")
