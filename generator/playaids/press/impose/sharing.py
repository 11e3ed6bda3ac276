"""Saves paper: pieces of one size share a sheet, and one reader's pages share its two sides.

Only neighbours with the same reader share. What names no reader keeps its sheets to itself.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import NamedTuple

from playaids.press.model.sheets import Card, Cutting, Section, Sheet


class Spot(NamedTuple):
    """Where a page or a piece has landed. Sheets count from 0, and a front is side 0."""

    sheet: int
    first_side: int
    last_side: int
    kind: str
    """Its sheet's kind."""
    piece: str | None = None
    """If it is cut out, its own kind."""


class Shared(NamedTuple):
    """A section, with only the sheets that it begins, and where all of it lies."""

    section: Section
    spots: Sequence[Spot]


@dataclass
class _Used:
    """A sheet, the section that its front or each of its pieces is from, and that of its back."""

    sheet: Sheet
    owners: list[int]
    behind: int | None = None


def without(section: Section, kinds: Collection[str]) -> Section:
    """Returns the section less its pieces of these kinds, with the gaps closed."""
    if not any(piece.kind in kinds for piece in section.pieces):
        return section
    sheets: list[Sheet] = []
    for cutting, run in _runs(section.sheets):
        kept = [card for sheet in run for card in sheet.cards if card.kind not in kinds]
        sheets += _again(cutting, kept, run[0]) if cutting else run
    pieces = [piece for piece in section.pieces if piece.kind not in kinds]
    return section._replace(sheets=sheets, pieces=pieces)


def share(parts: Sequence[tuple[Section, int]], duplex: str) -> list[Shared]:
    """Puts so many copies of each section, in order, on as few sheets as may be shared."""
    used: list[_Used] = []
    may_follow = False
    for owner, (section, copies) in enumerate(parts):
        for _ in range(copies):
            # Each of several copies goes to a different person.
            may_follow = may_follow and copies == 1 and _has_odd_page(section.sheets)
            for cutting, run in _runs(section.sheets):
                if cutting:
                    _add_pieces(used, owner, cutting, run)
                    continue
                for page in run:
                    if may_follow and duplex.endswith("-edge") and _may_back(used[-1].sheet, page):
                        used[-1].sheet = used[-1].sheet._replace(back=page.front)
                        used[-1].behind = owner
                    else:
                        used.append(_Used(page, [owner]))
                    may_follow = True
        may_follow = bool(used) and copies == 1
    return [_part(section, owner, used) for owner, (section, _) in enumerate(parts)]


def kinds_held(spots: Sequence[Spot]) -> Counter[str]:
    return Counter(spot.piece for spot in spots if spot.piece is not None)


def _runs(sheets: Sequence[Sheet]) -> Iterator[tuple[Cutting | None, list[Sheet]]]:
    return ((cutting, list(run)) for cutting, run in groupby(sheets, lambda sheet: sheet.cutting))


def _again(cutting: Cutting, cards: Sequence[Card], like: Sheet) -> list[Sheet]:
    return [sheet._replace(reader=like.reader, kind=like.kind) for sheet in cutting.impose(cards)]


def _has_odd_page(sheets: Sequence[Sheet]) -> bool:
    """Says whether these would take a sheet less if they began on another's back."""
    return len(list(takewhile(lambda sheet: _may_back(sheets[0], sheet), sheets))) % 2 == 1


def _may_back(front: Sheet, page: Sheet) -> bool:
    is_free = not (front.cutting or front.back or page.back or front.kind or page.kind)
    return is_free and front.reader == page.reader != ""


def _add_pieces(used: list[_Used], owner: int, cutting: Cutting, run: Sequence[Sheet]) -> None:
    """Fills the last sheet's empty cells, if it is cut alike, and adds sheets for the rest."""
    last = used[-1] if used else None
    before = last and last.sheet.cutting
    if last and before and before.grid == cutting.grid and last.sheet.reader == run[0].reader != "":
        there = [x for x in zip(last.sheet.cards, last.owners, strict=True) if not x[0].is_filler]
        if room := cutting.capacity - len(there):
            cards = _refilled([card for sheet in run for card in sheet.cards], room, cutting)
            (last.sheet,) = _again(before, [card for card, _ in there] + cards[:room], run[0])
            last.owners = [whose for _, whose in there] + [owner] * len(cards[:room])
            run = _again(cutting, cards[room:], run[0])
    used += [_Used(sheet, [owner] * len(sheet.cards)) for sheet in run]


def _refilled(cards: Sequence[Card], room: int, cutting: Cutting) -> list[Card]:
    """Drops the fillers that would begin a new sheet, once `room` cards have moved up."""
    needed = [card for card in cards if not card.is_filler]
    spare = (room - len(needed)) % cutting.capacity
    return needed + [card for card in cards if card.is_filler][:spare]


def _part(section: Section, owner: int, used: Sequence[_Used]) -> Shared:
    spots = []
    for index, each in enumerate(used):
        sheet = each.sheet
        for card, whose in zip(sheet.cards, each.owners, strict=False):
            if whose == owner:
                spots.append(Spot(index, 0, int(bool(sheet.back)), sheet.kind, card.kind))
        if not sheet.cutting and each.owners == [owner]:
            last = int(bool(sheet.back) and each.behind is None)
            spots.append(Spot(index, 0, last, sheet.kind))
        if each.behind == owner:
            spots.append(Spot(index, 1, 1, sheet.kind))
    own = [each.sheet for each in used if each.owners[0] == owner]
    joins = spots[0].first_side if used[spots[0].sheet].owners[0] != owner else None
    return Shared(section._replace(sheets=own, joins=joins), spots)
