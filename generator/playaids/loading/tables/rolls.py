"""Rolls, ranges and dice, as books print them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.nodes import folded

NUMBER = r"[0-9]{1,6}"
TO = r"(?:[-‐-―−~]{1,2}|\.\.\.?|…|to|through)"
OR_LESS = " or (?:less|lower|under|below)"
OR_MORE = r"\+| or (?:more|higher|over|above)"
ROLL = rf"{NUMBER}(?:\s*{TO}\s*{NUMBER}|{OR_MORE}|(?:{OR_LESS}))?"
DIE = re.compile(r"(?i)(?<![^\W_])([1-9]?\d?)d([1-9]\d{0,5}|%|00)(?:([+-]\d{1,2})\b)?(?!\w)")
ROLL_HEADINGS = ("#", "roll", "rolls", "range", "die", "dice", "dieroll", "diceroll")
MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\w*\.?"
DATE = re.compile(
    rf"(?i){UNREADABLE}.*date.*|\d\d?\.?[- ]?{MONTH}(-\d+)?|{MONTH}[- ]\d+|\d+([-/.]\d+){{2}}.*"
)
_CELL = re.compile(
    rf"(?i)['(\[]?({NUMBER})(?:\s*({TO}|,|or|/)\s*({NUMBER})|{OR_MORE}|{OR_LESS}|\.0+)?[.):\]]?"
)
_MOST_SUMS = 1_000


class Span(NamedTuple):
    low: int
    high: int
    text: str
    """As it was written."""


def span_of(text: str) -> Span | None:
    if not (found := _CELL.fullmatch(text := text.strip())):
        return None
    low = int(found[1])
    high = low if found[3] is None else int(found[3]) or (low and 10 ** len(found[3]))
    if high < low or (found[2] in (",", "or", "/") and high != low + 1):
        return None
    return Span(low, high, text.strip("'([.):]"))


def spans_of(texts: Sequence[str]) -> list[Span | None]:
    """Reads each roll. A 0 or 00 is the die's highest face, unless the table starts on it."""
    spans = [span_of(text) for text in texts]
    for at, span in enumerate(spans):
        if at and span and span.high == 0 and (before := spans[at - 1]) and before.high:
            top = max(10 ** len(span.text), 10 ** len(str(before.high)))
            spans[at] = Span(top, top, span.text)
    return spans


def is_roll_like(cell: str) -> bool:
    return bool(span_of(cell) or DATE.fullmatch(cell))


def is_roll_heading(cell: str) -> bool:
    return folded(cell) in ROLL_HEADINGS or bool(len(cell) < 40 and DIE.search(cell))


def die_in(text: str) -> str:
    found = DIE.search(text)
    return re.sub("^1d", "d", found[0].lower()) if found else ""


def counts_upward(spans: Sequence[Span]) -> bool:
    return all(one.low < other.low for one, other in pairwise(spans))


def follows_on(spans: Sequence[Span]) -> bool:
    """Whether the rolls run with no gap or overlap, on a plain die or a d66."""
    return all(
        other.low == one.high + 1 or (one.high % 10 == 6 and other.low == one.high + 5)
        for one, other in pairwise(spans)
    )


def ways_to_roll(die: str) -> dict[int, int] | None:
    """In how many ways each total comes up. None for more dice than any table is rolled on."""
    found = DIE.fullmatch(die)
    if found is None:
        return None
    number, bonus = int(found[1] or 1), int(found[3] or 0)
    if number == 1 and re.fullmatch(r"([468])\1{1,2}", found[2]):
        digits = product(range(1, int(found[2][0]) + 1), repeat=len(found[2]))
        return {int("".join(map(str, each))): 1 for each in digits}
    sides = 100 if found[2] in ("%", "00") else int(found[2])
    if number > 1 and number * sides > _MOST_SUMS:
        return None
    ways = Counter({bonus: 1})
    for _ in range(number):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return dict(ways)
