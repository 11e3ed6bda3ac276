"""Puts a kit's parts behind its cover, and tells the cover where they are."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from playaids.aids.catalog import Context
from playaids.loading.manifest import Aid
from playaids.press.impose.sharing import Spot, kinds_held, share
from playaids.press.model.sheets import Printer, Section, is_two_sided

DIE = re.compile(r"\b(?:\d*d|\d+D|a D|(?=\d+-sided di))([1-9]\d{0,3}\b|%)")
"""As in d6, 2D6, a D6 and 6-sided die. D6 alone is a square on a map."""
ROLLED_WITH = {"%": "100", "44": "4", "66": "6", "666": "6", "88": "8"}


class KitPart(NamedTuple):
    aid: Aid
    copies: int
    section: Section


Cover = Callable[[Context], Section]


def pieces_held(part: str, section: Section) -> Context:
    """Variables for a later part's `copies`: `has_blank_sheet` if `sheet` has a `blank`."""
    return {f"has_{piece.kind}_{part}": 1 for piece in section.pieces if piece.kind}


def assemble(
    parts: Sequence[KitPart], cover: Cover, printer: Printer, before: int
) -> list[Section]:
    """Returns the cover, then each part's copies. The file has `before` sheets ahead of them."""
    shared = share([(part.section, part.copies) for part in parts], printer.duplex)
    sections = [each.section for each in shared]
    body = sum(len(section.sheets) for section in sections)

    dice = {part.aid.name: _dice_in(part.section) for part in parts}

    def front(cover_sheets: int, two_sided: bool) -> Section:
        # With all the fronts first, a sheet's front is the page with its number.
        sides = 2 if two_sided and not printer.by_hand else 1
        contents = {
            part.aid.name: _entry(part, spots, before + cover_sheets, sides)
            | {"dice": dice[part.aid.name]}
            for part, (_, spots) in zip(parts, shared, strict=True)
        }
        made = cover(_facts(contents, cover_sheets + body, two_sided))
        return share([(made, 1)], printer.duplex)[0].section

    guess = 1, is_two_sided(sections)
    made = front(*guess)
    if (found := (len(made.sheets), is_two_sided([made, *sections]))) != guess:
        made = front(*found)
    return [made, *sections]


def unplaced_facts(parts: Sequence[Aid]) -> Context:
    """The cover's variables before any part is laid out, which are enough to outline it."""
    return _facts({aid.name: _unplaced(aid) for aid in parts}, 1, False)


def _dice_in(section: Section) -> set[int]:
    named = DIE.findall("\n".join(section.texts()))
    return {int(ROLLED_WITH.get(sides, sides)) for sides in named} - {1}


def _facts(contents: dict[str, Context], sheets: int, two_sided: bool) -> Context:
    def count_pieces(name: str, kind: str) -> int:
        held = (part["pieces"] for part in contents.values() if part["name"] == name)
        return sum(pieces.get(kind, 0) for pieces in held)

    def dice_named(but: Collection[str] = ()) -> list[int]:
        # The rulings name the dice that house rules have replaced.
        asking = (part for part in contents.values() if part["name"] not in ("rulings", *but))
        return sorted({sides for part in asking for sides in part["dice"]})

    facts = {"contents": contents, "sheets": sheets, "two_sided": two_sided}
    return facts | {"count_pieces": count_pieces, "dice_named": dice_named}


def _unplaced(aid: Aid) -> Context:
    return {
        "name": aid.name.removeprefix(f"{aid.game}-"),
        "title": aid.title,
        "summary": aid.summary,
        **dict.fromkeys(("first_page", "last_page", "copies", "sheets"), 1),
        "is_secret": False,
        "pieces": {},
        "runs": [],
        "dice": set(),
    }


def _entry(part: KitPart, spots: Sequence[Spot], start: int, sides: int) -> Context:
    def pages(some: Sequence[Spot]) -> Context:
        return {
            "first_page": (start + some[0].sheet) * sides + 1 + some[0].first_side % sides,
            "last_page": (start + some[-1].sheet) * sides + 1 + some[-1].last_side % sides,
        }

    runs = []
    for (is_cut, kind), run in groupby(spots, lambda spot: (spot.piece is not None, spot.kind)):
        runs.append(pages(list(run)) | {"is_cut": is_cut, "kind": kind})
    return {
        **_unplaced(part.aid),
        **pages(spots),
        "title": part.section.title,
        "is_secret": any(sheet.reader == "gm" for sheet in part.section.sheets),
        "copies": part.copies,
        "sheets": len({spot.sheet for spot in spots}),
        "pieces": {kind: count // part.copies for kind, count in kinds_held(spots).items()},
        "runs": runs,
    }
