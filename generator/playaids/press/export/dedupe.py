"""What a laid-out side looks like: whether it equals another, its colours and its heading."""

import re
from collections.abc import Iterable, Iterator

from playaids.press.images.simple_svg import PlainDrawing
from playaids.press.model.colours import channels
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card

SAYS_NOTHING = re.compile(r"a card|card \d+", re.IGNORECASE)
WORD = re.compile(r"[^\W\d_]{2}")


def originals(sides: Iterable[Group]) -> dict[Group, Group]:
    """For each side, the first that looks the same."""
    found: dict[Group, Group] = {}
    similar: dict[int, list[Group]] = {}
    for side in dict.fromkeys(sides):
        earlier = similar.setdefault(hash(tuple(_summary(side))), [])
        found[side] = next((each for each in earlier if _same(each, side)), side)
        if found[side] is side:
            earlier.append(side)
    return found


def is_grey(sides: Iterable[Group]) -> bool:
    """Any picture but a plain drawing may hold colour."""
    inks: set[str] = set()
    seen: set[Group] = set()
    waiting = list(sides)
    while waiting:
        if (group := waiting.pop()) in seen:
            continue
        seen.add(group)
        waiting += [child for _, _, child in group.children]
        waiting += [group.inner] if group.inner else []
        for picture in group.pictures:
            if not isinstance(picture.artwork, PlainDrawing):
                return False
            inks.add(picture.artwork.ink)
        for text in group.texts:
            inks.add(text.ink)
        for shape in group.shapes:
            inks.update((shape.ink, shape.fill or "black"))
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
        if group.children:
            parts += [child for _, _, child in group.children]
        if group.inner:
            parts.append(group.inner)
    return parts


def _summary(side: Group) -> Iterator[object]:
    for group in _parts(side):
        for text in group.texts:
            yield text.string
        for picture in group.pictures:
            yield picture.artwork.name
        for shape in group.shapes:
            yield shape.bounds


def _own_marks(group: Group) -> tuple[object, ...]:
    return (
        (group.width, group.height, group.scale, bool(group.inner)),
        [(x, y) for x, y, _ in group.children],
        list(group.shapes),
        [text._replace(source=None) for text in group.texts],
        [(each.bounds, each.whole, each.artwork.name, each.radius) for each in group.pictures],
    )


def _same(one: Group, other: Group) -> bool:
    pairs = zip(_parts(one), _parts(other), strict=False)
    return all(a is b or _own_marks(a) == _own_marks(b) for a, b in pairs)
