"""Runs a card's background on past its cuts."""

from dataclasses import replace
from math import inf

from playaids.press.model.display_list import SLACK, Bounds, Group, Picture, Shape
from playaids.press.model.shapes import rectangle, shape


def bled(side: Group, bleed: float, fold: str = "") -> Group:
    """The same side, with each fill and picture that touches a cut reaching `bleed` beyond it.

    `fold` names a side that is folded and not cut.
    """
    left, right = -inf if fold == "left" else 0, inf if fold == "right" else side.width
    return _bled(side, Bounds(left, 0, right, side.height), bleed) if bleed else side


def _bled(group: Group, card: Bounds, bleed: float) -> Group:
    """The group with its bleed. `card` is measured from this group's corner."""
    whole = Bounds(0, 0, group.width, group.height)
    if _reach(whole, card, bleed) == whole:
        return group
    inner, scale = group.inner, abs(group.scale)
    if inner:
        seen = card.turned(group.width, group.height) if group.scale < 0 else card
        inner = _bled(inner, Bounds(*(side / scale for side in seen)), bleed / scale)
    spills = [spill for each in group.shapes if (spill := _spill(each, card, bleed))]
    pictures = [_spread(each, card, bleed) for each in group.pictures]
    children = [(x, y, _bled(child, card.moved(-x, -y), bleed)) for x, y, child in group.children]
    is_same = pictures == list(group.pictures) and children == list(group.children)
    if is_same and not spills and inner is group.inner:
        return group
    shapes = [*spills, *group.shapes]
    return replace(group, children=children, shapes=shapes, pictures=pictures, inner=inner)


def _reach(box: Bounds, card: Bounds, bleed: float) -> Bounds:
    beyond = card.inset(-bleed)
    sides = zip(box, card, beyond, strict=True)
    return Bounds(*(far if abs(own - cut) < 5 * SLACK else own for own, cut, far in sides))


def _spill(mark: Shape, card: Bounds, bleed: float) -> Shape | None:
    if not mark.fill or mark.weight or mark.strokes != (tuple(rectangle(mark.bounds)),):
        return None
    reach = _reach(mark.bounds, card, bleed)
    return None if reach == mark.bounds else shape([rectangle(reach)], 0, fill=mark.fill)


def _spread(picture: Picture, card: Bounds, bleed: float) -> Picture:
    """The picture, grown from its middle until it covers the bleed."""
    reach = _reach(picture.bounds, card, bleed)
    if reach == picture.bounds or picture.radius:
        return picture
    left, top, right, bottom = picture.whole
    middle = ((left + right) / 2, (top + bottom) / 2) * 2
    sides = list(zip(picture.whole, reach, middle, strict=True))
    scale = max(1, *((far - at) / (own - at) for own, far, at in sides))
    whole = Bounds(*(at + (own - at) * scale for own, _, at in sides))
    return picture._replace(bounds=reach, whole=whole)
