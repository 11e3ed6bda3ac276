"""Puts a kit's parts behind its cover, and tells the cover where they are."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from playaids.aids.catalog import Context
from playaids.press.impose.sharing import Spot, kinds_held, share
from playaids.press.model.sheets import Section, is_two_sided

ABSENT = {"copies": 0, "sheets": 0, "first_page": "none", "last_page": "none", "pieces": {}}


class KitPart(NamedTuple):
    aid: str
    copies: int
    section: Section


class Contents(dict[str, Context]):
    """The cover's `contents`, which notes the parts that the cover looks up.

    A copied cover may be older than the kit: it may ask for a part that is gone, or miss one.
    """

    def __init__(self, parts: dict[str, Context], seen: set[str]) -> None:
        super().__init__(parts)
        self._seen = seen

    def __getitem__(self, aid: str) -> Context:
        self._seen.add(aid)
        return super().get(aid, ABSENT)


Cover = Callable[[Context], Section]


def pieces_held(part: str, section: Section) -> Context:
    """Variables for a later part's `copies`: `has_blank_sheet` if `sheet` has a `blank`."""
    return {f"has_{piece.kind}_{part}": 1 for piece in section.pieces if piece.kind}


def assemble(
    parts: Sequence[KitPart], cover: Cover, rest: Cover | None, duplex: str, before: int
) -> list[Section]:
    """Returns the cover, then each part's copies. The file has `before` sheets ahead of them.

    `rest` makes a page that lists the parts which the cover never looks up.
    """
    shared = share([(part.section, part.copies) for part in parts], duplex)
    sections = [each.section for each in shared]
    body = sum(len(section.sheets) for section in sections)

    def front(cover_sheets: int, two_sided: bool) -> Section:
        seen, start = set[str](), before + cover_sheets
        contents = {
            part.aid: _entry(part, spots, start, 2 if two_sided else 1)
            for part, (_, spots) in zip(parts, shared, strict=True)
        }
        facts = {"sheets": cover_sheets + body, "two_sided": two_sided}
        made = cover(facts | {"contents": Contents(contents, seen)})
        if rest and (missed := {aid: contents[aid] for aid in contents if aid not in seen}):
            more = rest(facts | {"contents": missed})
            made = made._replace(sheets=[*made.sheets, *more.sheets])
        return share([(made, 1)], duplex)[0].section

    guess = 1, is_two_sided(sections)
    made = front(*guess)
    if (found := (len(made.sheets), is_two_sided([made, *sections]))) != guess:
        made = front(*found)
    return [made, *sections]


def _entry(part: KitPart, spots: Sequence[Spot], start: int, sides: int) -> Context:
    def pages(some: Sequence[Spot]) -> Context:
        return {
            "first_page": (start + some[0].sheet) * sides + 1 + some[0].first_side,
            "last_page": (start + some[-1].sheet) * sides + 1 + some[-1].last_side,
        }

    runs = []
    for (is_cut, kind), run in groupby(spots, lambda spot: (spot.piece is not None, spot.kind)):
        runs.append(pages(list(run)) | {"is_cut": is_cut, "kind": kind})
    return pages(spots) | {
        "title": part.section.title,
        "is_secret": any(sheet.reader == "gm" for sheet in part.section.sheets),
        "copies": part.copies,
        "sheets": len({spot.sheet for spot in spots}),
        "pieces": {kind: count // part.copies for kind, count in kinds_held(spots).items()},
        "runs": runs,
    }
