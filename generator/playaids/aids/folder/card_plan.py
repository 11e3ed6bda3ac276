"""Chooses the handsomest layout in which all of a deck's characters fit a card.

Lengths are estimates, in millimetres before the zoom. The template's flow catches a short one.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from playaids.aids.catalog import Context
from playaids.aids.folder.common import alike, breadth, in_rows

POKER, PADDING = (63.5, 88.9), (8, 7.5)
LETTER, BOLD_LETTER, SPACE, LINE, LABEL_LINE = 1.31, 1.42, 0.57, 3.22, 2.96
"""Of the card's usual type."""
DIGIT, NUMBER_LINE, BESIDE = 0.187, 0.346, 0.68
"""A digit's width and a number's height for each point, and the scale of a number beside it."""
FOOTER, FRIEZE, CREST, NOTES, TILE_GAP, TRACK = 7.8, 10.5, 7.8, 12, 1.2, 9
MOST_ACROSS, ZOOM_STEPS = 6, 4


class Manner(NamedTuple):
    has_frieze: bool
    is_roomy: bool
    """Each text stands under its label, in larger type."""
    is_crowded: bool
    """The texts run on in one paragraph."""
    sizes: Sequence[int]


MANNERS = (
    Manner(True, True, False, (32, 28, 24, 20)),
    Manner(True, False, False, (24, 20, 18, 16)),
    Manner(False, False, False, (20, 18, 16, 14, 13)),
    Manner(False, False, True, (13, 11)),
)


class Filling(NamedTuple):
    """What a deck's cards hold, as it is printed."""

    boxes: Sequence[Context]
    """Each also has the most `digits` of its number, and of those beside it (`more_digits`)."""
    names: Sequence[str]
    texts: Sequence[Sequence[tuple[str, str]]]
    """Each character's labels and texts."""


class Plan(NamedTuple):
    zoom: float
    width: float
    manner: Manner
    rows: Sequence[Sequence[Context]]
    number_size: int
    is_inline: bool
    """A tile's label stands to the left of its number."""
    spares: Sequence[float]
    """The height left over on each character's card."""

    @property
    def fits(self) -> bool:
        return min(self.spares, default=0) >= 0

    @property
    def has_crest(self) -> bool:
        return self.manner.has_frieze and min(self.spares, default=0) > 2 * (CREST + NOTES)

    @property
    def has_notes(self) -> bool:
        return not self.rows or min(self.spares, default=0) > NOTES


def plan_for(filling: Filling, size: tuple[float, float], least_zoom: float) -> Plan:
    """The type grows with the card only as far as everything still fits with room to breathe."""
    most_zoom = max(least_zoom, min(size[0] / POKER[0], size[1] / POKER[1]))
    steps = (most_zoom - (most_zoom - least_zoom) * n / ZOOM_STEPS for n in range(ZOOM_STEPS))
    tries = [(zoom, MANNERS[:2]) for zoom in steps if zoom > least_zoom] + [(least_zoom, MANNERS)]
    misfits = []
    for zoom, manners in tries:
        for manner in manners:
            for plan in _plans(filling, size, zoom, manner):
                if plan.fits:
                    return plan
                misfits.append(plan)
    return max(misfits, key=lambda plan: min(plan.spares))


def _plans(filling: Filling, size: Sequence[float], zoom: float, manner: Manner) -> Iterator[Plan]:
    width, height = size[0] / zoom - PADDING[0], size[1] / zoom - PADDING[1]
    height -= FOOTER + (FRIEZE if manner.has_frieze else 0)
    lefts = [
        height - name_height(name) - _texts_height(texts, width, manner)
        for name, texts in zip(filling.names, filling.texts, strict=True)
    ]
    for points in manner.sizes:
        for is_inline in (False, True) if points <= 18 else (False,):
            for rows in _arrangements(filling.boxes, width, points, is_inline, manner):
                tiles = sum(_row_height(row, width, points, is_inline) for row in rows)
                tiles += len(rows) * (TILE_GAP + 1.9 if manner.is_roomy else TILE_GAP)
                yield Plan(zoom, width, manner, rows, points, is_inline, [x - tiles for x in lefts])


def name_height(name: str) -> int:
    return 8 if name[30:] else 6


def _arrangements(
    boxes: Sequence[Context], width: float, points: int, is_inline: bool, manner: Manner
) -> Iterator[list[Sequence[Context]]]:
    """Ways to put the boxes in rows. Scores with modifiers keep apart from the other numbers."""

    def rows_of(group: Sequence[Context], most: int, size: int = points) -> list[Sequence[Context]]:
        widest = max((_tile_width(box, size, is_inline) for box in group), default=1)
        return in_rows(group, min(most, int((width + TILE_GAP) / (widest + TILE_GAP))))

    is_last_resort = manner.is_crowded and not is_inline
    if not is_last_resort and any(_tile_width(box, points, is_inline) > width for box in boxes):
        return
    groups = alike(boxes)
    wanted = [(each, 3 if len(each) in (5, 6, 9) else 4) for each in groups]
    rows = [row for each, most in wanted for row in rows_of(each, most)]
    # Smaller type is better than a box left alone on its row.
    fewest = sum(len(rows_of(each, most, manner.sizes[-1])) for each, most in wanted)
    if len(rows) == fewest or all(row[1:] for row in rows):
        yield rows
    if not manner.is_roomy:
        yield [row for each in groups for row in rows_of(each, MOST_ACROSS)]
        yield rows_of(boxes, MOST_ACROSS)


def _number_width(box: Context, points: int) -> float:
    digits: float = box["digits"] + box["more_digits"] * BESIDE
    return digits * DIGIT * points + (TRACK if box["track"] else 0)


def _tile_width(box: Context, points: int, is_inline: bool) -> float:
    label = BOLD_LETTER * max(map(breadth, (box["label"] + box["mark"]).split()), default=0)
    number = _number_width(box, points)
    return label + number + 4.2 if is_inline else max(label + 1.2, number + 1.8)


def _row_height(row: Sequence[Context], width: float, points: int, is_inline: bool) -> float:
    inside = (width + TILE_GAP) / len(row) - TILE_GAP
    rooms = [inside - (_number_width(box, points) + 4.2 if is_inline else 1) for box in row]
    labels = LABEL_LINE * max(
        _lines(box["label"] + box["mark"], room, BOLD_LETTER)
        for box, room in zip(row, rooms, strict=True)
    )
    number = points * NUMBER_LINE
    return 1.2 + (max(number, labels) if is_inline else number + labels)


def _texts_height(texts: Sequence[tuple[str, str]], width: float, manner: Manner) -> float:
    if manner.is_roomy:
        return sum(4.7 + 3.85 * _lines(text, width, LETTER * 1.28) for _, text in texts)
    labeled = [f"{label}:\xa0{text}" for label, text in texts]
    if manner.is_crowded:
        return LINE * _lines("\xa0· ".join(labeled), width, LETTER)
    return sum(0.7 + LINE * _lines(each, width, LETTER) for each in labeled)


@lru_cache(4096)
def _lines(text: str, width: float, letter: float) -> int:
    count, left = 0, 0.0
    for word in filter(None, text.split(" ")):
        needed = letter * breadth(word.replace("\xa0", "")) + SPACE * word.count("\xa0")
        if needed > left:
            count, left = count + 1, width
        left -= needed + SPACE
    return count
