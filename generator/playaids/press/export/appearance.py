"""What a laid-out side looks like: whether it equals another, its colours and its heading."""

import re
from collections.abc import Iterable

from playaids.press.images.simple_svg import PlainDrawing
from playaids.press.model.colours import channels
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card

SAYS_NOTHING = re.compile(r"a card|card \d+", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]{2}")


def originals(sides: Iterable[Group]) -> dict[Group, Group]:
    """For each side, the first that looks the same."""
    first: dict[tuple[object, ...], Group] = {}
    return {side: first.setdefault(tuple(map(_own_marks, _parts(side))), side) for side in sides}


def is_grey(sides: Iterable[Group]) -> bool:
    """Whether they surely hold no colour. Any picture but a plain drawing may hold some."""
    inks: set[str] = set()
    for group in {part for side in sides for part in _parts(side)}:
        for picture in group.pictures:
            if not isinstance(picture.artwork, PlainDrawing):
                return False
            inks.add(picture.artwork.ink)
        inks.update(text.ink for text in group.texts)
        inks.update(ink for shape in group.shapes for ink in (shape.ink, shape.fill or "black"))
    return all(len(set(channels(ink))) == 1 for ink in inks)


def title_of(card: Card) -> str:
    """Its title, or a name that says something, or else its largest words."""
    if card.title or not SAYS_NOTHING.fullmatch(card.name):
        return card.title or card.name.strip()
    texts = [text for group in _parts(card.front) for text in group.texts]
    worded = [text for text in texts if WORD.search(text.string) and not text.fine]
    if not worded:
        return card.name
    largest = max(worded, key=lambda text: text.size)
    lines = [t.string for t in texts if (t.size, t.source) == (largest.size, largest.source)]
    return " ".join(" ".join(lines).split())


def _parts(side: Group) -> list[Group]:
    parts = [side]
    for group in parts:
        parts += [child for _, _, child in group.children]
        if group.inner:
            parts.append(group.inner)
    return parts


def _own_marks(group: Group) -> tuple[object, ...]:
    """All that shows of a group, but for what its children hold."""
    return (
        (group.width, group.height, group.scale, bool(group.inner)),
        tuple((x, y) for x, y, _ in group.children),
        tuple(group.shapes),
        tuple(text._replace(source=None) for text in group.texts),
        tuple((each.bounds, each.whole, each.artwork.name, each.radius) for each in group.pictures),
    )
