"""All of one aid's pictures, named, and shared out as batches that any process can render."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playaids.press.export import png, tabletop
from playaids.press.export.appearance import is_grey, originals
from playaids.press.impose.bleed import bled
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card, Page, Placement, Screen, Side, Size
from playaids.press.pdf.writer import Job, write_pdf

PAGES_IN_A_BATCH = 12

Batch = Callable[[], Iterator[png.Picture]]


class Extras(NamedTuple):
    """What a virtual table needs and paper does not."""

    title: str
    screens: Sequence[Screen]
    plain_backs: Mapping[Size, Group]


class Album:
    """One aid's pictures: its pages, cards, Tabletop sheets and screens."""

    def __init__(
        self,
        pdf: bytes,
        pages: Sequence[Page],
        cards: Sequence[Card],
        extras: Extras,
        bleed: float,
    ) -> None:
        self._pdf, self._pages, self._extras, self._bleed = pdf, len(pages), extras, bleed
        placed = {each.group for side, _ in pages for each in side.placements}
        self._mode = "L" if is_grey([*placed, *extras.plain_backs.values()]) else ""
        names = _card_names(cards)
        first = originals(names)
        self._names = {side: name for side, name in names.items() if first[side] is side}
        self._cards = [
            card._replace(front=first[card.front], back=card.back and first[card.back])
            for card in cards
        ]
        self._sheets = tabletop.deck_sheets(self._cards)
        backless = dict.fromkeys(sheet.size for sheet in self._sheets if not sheet.has_backs)
        self._plain_backs = {
            size: f"tabletop-back{f'-{number}' * (number > 1)}.png"
            for number, size in enumerate(backless, 1)
        }

    def __len__(self) -> int:
        cards = len(self._names) * (2 if self._bleed else 1)
        sheets = sum(1 + sheet.has_backs for sheet in self._sheets) + len(self._plain_backs)
        return self._pages + cards + sheets + len(self._extras.screens)

    def batches(self) -> Iterator[Batch]:
        """Tasks that draw the pictures, prepared one by one so that few are in memory at once."""
        unwritten = dict(self._names)
        for sheet in self._sheets:
            yield from self._side([f for f, _ in sheet.cards], sheet.file, unwritten)
            if sheet.has_backs:
                backs = [back or self._extras.plain_backs[sheet.size] for _, back in sheet.cards]
                yield from self._side(backs, sheet.back_file, unwritten)
        for size, name in self._plain_backs.items():
            source = png.Source(_pdf([self._extras.plain_backs[size]]), png.CARD_DPI, "RGB")
            yield partial(png.named_pictures, source, [name])
        for name, screen in _screen_names(self._extras.screens).items():
            source = png.Source(_pdf([screen.group]), screen.dpi, "RGBA" if screen.clear else "RGB")
            yield partial(png.named_pictures, source, [name])
        for start in range(0, self._pages, PAGES_IN_A_BATCH):
            pages = range(self._pages)[start : start + PAGES_IN_A_BATCH]
            yield partial(png.page_pictures, self._pdf, pages, self._mode)

    def saved_objects(self, folder: Path) -> dict[str, bytes]:
        if not self._cards:
            return {}
        deck = self._extras.title, self._cards, self._sheets, self._plain_backs
        return {tabletop.SAVED_OBJECT: tabletop.saved_object(*deck, folder)}

    def _side(
        self, sides: Sequence[Group], sheet: str, unwritten: dict[Group, str]
    ) -> Iterator[Batch]:
        names = [unwritten.pop(side, "") for side in sides]
        source = png.Source(_pdf(sides), png.CARD_DPI, self._mode)
        yield partial(png.sheet_pictures, source, names, sheet, (sides[0].width, sides[0].height))
        if self._bleed and any(names):
            new = {f"bleed-{name}": side for name, side in zip(names, sides, strict=True) if name}
            source = source._replace(pdf=_pdf(list(new.values()), self._bleed))
            yield partial(png.named_pictures, source, list(new))


def _pdf(sides: Sequence[Group], bleed: float = 0) -> bytes:
    job = Job("", "en", sides[0].width + 2 * bleed, sides[0].height + 2 * bleed)
    return write_pdf(job, [Page(Side([Placement(bled(f, bleed), bleed, bleed)])) for f in sides])


def _card_names(cards: Sequence[Card]) -> dict[Group, str]:
    names: dict[Group, str] = {}
    taken: set[str] = set()
    for card in cards:
        stem = re.sub(r"\d+", lambda digits: digits[0].zfill(3), card.name.lower())
        stem = re.sub(r"[^a-z0-9]+", "-", stem).strip("-")[:60]
        stem = stem if stem.startswith("card-") else f"card-{stem}"
        for side, ending in ((card.front, ""), (card.back, "-back")):
            if side and side not in names:
                names[side] = _free(stem + ending, taken, len(names))
    return names


def _screen_names(screens: Sequence[Screen]) -> dict[str, Screen]:
    """The screens by file name. A map's ends with its size in squares, for a virtual table."""
    names: dict[str, Screen] = {}
    taken: set[str] = set()
    for screen in screens:
        stem = re.sub(r"[\W_]+", "-", screen.name.lower()).strip("-")[:60]
        size = "" if screen.squares == (1, 1) else "-{}x{}".format(*screen.squares)
        names[_free(f"screen-{stem}{size}", taken, 2)] = screen
    return names


def _free(stem: str, taken: set[str], first_number: int) -> str:
    name, numbers = f"{stem}.png", count(first_number)
    while name in taken:
        name = f"{stem}-{next(numbers)}.png"
    taken.add(name)
    return name
