"""The preflight for a shop, whose cut may wander: only background lies outside the safe zone."""

from collections.abc import Iterator, Sequence

from playaids.press.model.display_list import SLACK, Bounds, Group, Picture, Shape, Text
from playaids.press.model.paint_order import Layer, layers
from playaids.press.model.shapes import rectangle
from playaids.press.model.sheets import Card
from playaids.problems import Problem, quoted


def outside_safe_zone(cards: Sequence[Card], safe: float, shop: str) -> Iterator[Problem]:
    """The first stray mark of each side, named after the first card that has it."""
    seen: set[Group] = set()
    fix = f"Keep it {safe:g} mm inside the cut: give the card more pad in the template."
    for card in cards:
        for side, name in ((card.front, card.name), (card.back, f"the back of {card.name}")):
            if side and side not in seen:
                seen.add(side)
                whole = Bounds(0, 0, side.width, side.height)
                if stray := _first_stray(side, whole, whole.inset(safe)):
                    place = stray.mark.source if isinstance(stray.mark, Text) else None
                    gap = max(0, min(_gaps(stray.bounds, whole)))
                    where = f"{gap:.2f} mm from the cut, outside the safe zone of {shop}"
                    yield Problem(place, f"{name}: {_called(stray)} is {where}", fix)


def _first_stray(side: Group, card: Bounds, zone: Bounds) -> Layer | None:
    """The first mark outside the zone. A white panel counts only over a background."""
    is_bare = True
    for layer in map(_to_its_ends, layers(side)):
        if zone.holds(layer.bounds) or _is_blank(layer, on_white=is_bare):
            continue
        if not _bleeds(layer, card):
            return layer
        is_bare = False
    return None


def _to_its_ends(layer: Layer) -> Layer:
    """The layer, with a rule's bounds cut back to its ends, where its ink stops square."""
    mark = layer.mark
    if not isinstance(mark, Shape) or [[*map(len, each)] for each in mark.strokes] != [[2, 2]]:
        return layer
    ((x, y), (to_x, to_y)), box = mark.strokes[0], mark.bounds
    if y == to_y:
        box = box._replace(left=min(x, to_x), right=max(x, to_x))
    elif x == to_x:
        box = box._replace(top=min(y, to_y), bottom=max(y, to_y))
    return layer._replace(mark=mark._replace(bounds=box))


def _gaps(box: Bounds, card: Bounds) -> tuple[float, ...]:
    return box.left, box.top, card.right - box.right, card.bottom - box.bottom


def _is_blank(layer: Layer, *, on_white: bool) -> bool:
    mark = layer.mark
    if isinstance(mark, Shape):
        return on_white and mark.fill == "white" and not mark.weight
    return isinstance(mark, Text) and mark.string.isspace()


def _bleeds(layer: Layer, card: Bounds) -> bool:
    mark = layer.mark
    if isinstance(mark, Text) or min(_gaps(layer.bounds, card)) >= 5 * SLACK:
        return False
    if isinstance(mark, Picture):
        return not mark.radius
    return not mark.weight and mark.strokes == (tuple(rectangle(mark.bounds)),)


def _called(layer: Layer) -> str:
    if isinstance(layer.mark, Text):
        return quoted(layer.mark.string)
    return "a frame or line" if isinstance(layer.mark, Shape) else "a picture"
