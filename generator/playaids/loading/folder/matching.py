"""What each cell of a `where` column matches: one of its several words or numbers, or anything."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from math import inf

from playaids.loading.tables.rolls import span_of
from playaids.loading.tables.words import words
from playaids.rules.formulas.rows import SWITCHES, plain
from playaids.rules.formulas.syntax import Span

DASHES = ("-", "–", "—")
"""A cell that says "none"."""
_COMMA = r"[;|]|(?<!\d),|,(?!\d{3})"  # 1,000 is one number.


@cache
def _words(kind: str) -> list[str]:
    return [plain(word) for word in words(kind)]


def _split(text: str, signs: str) -> list[str]:
    either = "|".join(f" {re.escape(word)} " for word in ("and", *_words("either")))
    return [part.strip() for part in re.split(f"{signs}|{either}", text) if part.strip()]


def is_any(cell: str) -> bool:
    return plain(cell) in ("*", *_words("any"))


def spans_in(cell: str) -> Sequence[Span] | None:
    """The numbers that a cell such as 4-6, "1, 3" or any stands for. None if it holds a text."""
    if is_any(cell):
        return [(-inf, inf)]
    if cell in DASHES:
        return []
    spans: list[Span] = []
    for part in re.split(_COMMA, plain(cell)):
        found = [_span(part)] if _span(part) else list(map(_span, _split(part, _COMMA)))
        if not found or None in found:
            return None
        spans += filter(None, found)
    return [*spans, (100, 100)] if cell.strip() == "00" else spans


def _span(text: str) -> Span | None:
    if (text := text.strip()) in SWITCHES:
        return SWITCHES[text], SWITCHES[text]
    if "/" in text or not (span := span_of(text)):  # In a game, 1/2 is a half.
        return None
    return -inf if span.opens < 0 else span.low, inf if span.opens > 0 else span.high


def words_in(text: str, whole: Collection[str] = ()) -> set[str]:
    """The several words of a plain text such as "mage, thief". Those in `whole` are not split."""
    if text in whole:
        return {text}
    found = {text}
    for part in map(str.strip, re.split(_COMMA, text)):
        if part in whole:
            found.add(part)
        elif all(word in whole for word in part.split()):
            found.update(part.split())
        else:
            found.update([part], _split(part, r"&|(?<!\d)/|/(?!\d)"))
    return found - {""}


def texts_matched(
    cells: Sequence[str], sought: Collection[str], *, are_cells: bool = False
) -> list[frozenset[str]]:
    """For each cell, those of the sought texts that it matches, as plain texts.

    An entry such as Mage/Thief is one thing. A sought cell may list several, or say any.
    """
    own, values = {plain(cell) for cell in cells}, {plain(each) for each in sought}
    whole, everywhere = values, set[str]()
    if are_cells:
        everywhere = set(filter(is_any, values))
        # "Paris, Texas" on both sides is one thing, unless Paris and Texas also stand alone.
        either = own | values
        lists = {x for x in values if (parts := words_in(x) - {x}) and parts <= either}
        whole = (values & own) - lists - everywhere
    by_word: dict[str, set[str]] = {dash: {""} for dash in DASHES}
    for value in values:
        for word in words_in(value, whole):
            by_word.setdefault(word, set()).add(value)

    @cache
    def matched(cell: str) -> frozenset[str]:
        if is_any(cell) and cell not in whole:
            return frozenset({"", *values})
        found = (by_word.get(word, ()) for word in words_in(cell, whole))
        return frozenset(() if cell in DASHES else everywhere).union(*found)

    return [matched(plain(cell)) for cell in cells]
