"""A deck as Tabletop Simulator takes it: sheets of distinct cards, and a saved object."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.press.export.appearance import title_of
from playaids.press.export.png import TABLETOP_COLUMNS, TABLETOP_ROWS
from playaids.press.model.display_list import Group
from playaids.press.model.sheets import Card, Size

SAVED_OBJECT = "tabletop.json"
LINK = re.compile(rb'URL": "(.{5})')
SHEET_CARDS = TABLETOP_COLUMNS * TABLETOP_ROWS - 1
"""How many a sheet holds. The last cell is for a card hidden in another player's hand."""
FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}

Sides = tuple[Group, Group | None]


class DeckSheet(NamedTuple):
    """A picture of cards of one size. If none has a back of its own, one back serves them all."""

    number: int
    size: Size
    cards: Sequence[Sides]

    @property
    def has_backs(self) -> bool:
        return any(back for _, back in self.cards)

    @property
    def file(self) -> str:
        return f"tabletop-{self.number:03}.png"

    @property
    def back_file(self) -> str:
        return f"tabletop-{self.number:03}-back.png"


def deck_sheets(cards: Sequence[Card]) -> list[DeckSheet]:
    by_size: dict[Size, dict[Sides, None]] = {}
    for card in cards:
        by_size.setdefault(card.size, {})[card.front, card.back] = None
    sheets: list[DeckSheet] = []
    for size, distinct in by_size.items():
        sides = list(distinct)
        for start in range(0, len(sides), SHEET_CARDS):
            sheets.append(DeckSheet(len(sheets) + 1, size, sides[start : start + SHEET_CARDS]))
    return sheets


def saved_object(
    title: str,
    cards: Sequence[Card],
    sheets: Sequence[DeckSheet],
    plain_backs: Mapping[Size, str],
    folder: Path,
) -> bytes:
    def url(file: str) -> str:
        return (folder.resolve() / file).as_uri()

    ids = {pair: each.number * 100 + at for each in sheets for at, pair in enumerate(each.cards)}
    contained = [
        {
            "Name": "Card",
            "CardID": ids[card.front, card.back],
            "Nickname": title_of(card),
            "Transform": FACE_DOWN,
        }
        for card in cards
    ]
    deck: dict[str, object] = {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in contained],
        "CustomDeck": {
            str(sheet.number): {
                "FaceURL": url(sheet.file),
                "BackURL": url(sheet.back_file if sheet.has_backs else plain_backs[sheet.size]),
                "NumWidth": TABLETOP_COLUMNS,
                "NumHeight": TABLETOP_ROWS,
                "BackIsHidden": True,
                "UniqueBack": sheet.has_backs,
            }
            for sheet in sheets
        },
        "ContainedObjects": contained,
    }
    if len(contained) == 1:  # The game has no deck of one card.
        deck = {**contained[0], "CustomDeck": deck["CustomDeck"]}
    return _written({"SaveName": title, "ObjectStates": [deck]})


def is_as_written(data: bytes) -> bool:
    """Whether it is a saved object as we lay one out, which still names pictures on this disk."""
    try:
        return data == _written(json.loads(data)) and {*LINK.findall(data)} == {b"file:"}
    except ValueError:
        return False


def _written(saved: object) -> bytes:
    return json.dumps(saved, ensure_ascii=False, indent=1).encode() + b"\n"
