"""Puts a kit's parts behind its cover, and tells the cover where they are."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from playaids.aids.catalog import Context
from playaids.press.model.sheets import Section, is_two_sided


class KitPart(NamedTuple):
    aid: str
    copies: int
    section: Section


def pieces_held(part: str, section: Section) -> Context:
    """Variables for a later part's `copies`: `has_blank_sheet` if `sheet` has a `blank`."""
    return {f"has_{piece.kind}_{part}": 1 for piece in section.pieces if piece.kind}


def assemble(
    parts: Sequence[KitPart], cover: Callable[[Context], Section], before: Sequence[Section]
) -> list[Section]:
    """The cover, then each part's copies. `before` is what the file holds ahead of this kit."""
    sections = [each._replace(sheets=list(each.sheets) * copies) for _, copies, each in parts]
    two_sided = is_two_sided(sections)
    sides, start = 2 if two_sided else 1, sum(len(each.sheets) for each in before)

    def facts(cover_sheets: int) -> Context:
        contents, used = {}, start + cover_sheets
        for part, section in zip(parts, sections, strict=True):
            last_front = (used + len(section.sheets) - 1) * sides + 1
            contents[part.aid] = {
                "copies": part.copies,
                "sheets": len(section.sheets),
                "first_page": used * sides + 1,
                "last_page": last_front + bool(section.sheets[-1].back),
                "pieces": dict(Counter(piece.kind for piece in section.pieces)),
            }
            used += len(section.sheets)
        return {"contents": contents, "sheets": used - start, "two_sided": two_sided}

    front = cover(facts(1))
    if len(front.sheets) > 1:
        front = cover(facts(len(front.sheets)))
    return [front, *sections]
