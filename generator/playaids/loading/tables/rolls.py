"""Rolls, ranges and dice, as books print them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.tables.words import is_headed, pattern
from playaids.rules.spans import RangeParser, Span

_RANGES = RangeParser(*map(pattern, ("to", "either", "or_more", "or_less")))
ROLL, span_of = _RANGES.pattern, _RANGES.span_of
DIE = re.compile(
    rf"(?i)(?<![^\W_])([1-9]?\d?){pattern('die_letters')}([1-9]\d{{0,5}}|%|00|(?<=\dd)f)"
    r"(?:([+-]\d{1,2})\b)?(?!\w)"
)
MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\w*\.?"
DATE = re.compile(
    rf"(?i){UNREADABLE}.*date.*|\d\d?\.?[- ]?{MONTH}(-\d+)?|{MONTH}[- ]\d+|\d+([-/.]\d+){{2}}.*"
)
_MOST_SUMS = 1_000


def spans_of(texts: Sequence[str]) -> list[Span | None]:
    """Reads each roll. A 00, or a 0 that ends a count from 1 to 9, is the die's highest face."""
    spans = [span_of(text) for text in texts]
    for at, span in enumerate(spans):
        if at and span and not span.text.strip("0") and (before := spans[at - 1]):
            is_ten = before.high == 9 and spans[0] and spans[0].low == 1
            if is_ten or (before.high > 0 and len(span.text) > 1):
                top = max(10 ** len(span.text), 10 ** len(str(before.high)))
                spans[at] = Span(top, top, span.text)
    return spans


def sound_spans(texts: Sequence[str]) -> list[Span]:
    return [span for span in spans_of(texts) if span]


def has_ranges(spans: Sequence[Span | None]) -> bool:
    return any(span and span.high > span.low for span in spans)


def is_roll_like(cell: str) -> bool:
    return bool(span_of(cell) or DATE.fullmatch(cell))


def is_roll_heading(cell: str) -> bool:
    return cell.strip() == "#" or is_headed(cell, "roll") or (len(cell) < 40 and bool(die_in(cell)))


def die_in(text: str) -> str:
    """The first dice that a text names, as we write them: 1W6 is d6."""
    if not (found := DIE.search(text)):
        return ""
    return f"{'' if found[1] == '1' else found[1]}d{found[2].upper()}{found[3] or ''}"


def counts_upward(spans: Sequence[Span]) -> bool:
    return all(one.low < other.low for one, other in pairwise(spans))


def follows_on(spans: Sequence[Span]) -> bool:
    """Whether the rolls run with no gap or overlap, on a plain die or a d66."""
    return all(
        other.low == one.high + 1 or (one.high % 10 == 6 and other.low == one.high + 5)
        for one, other in pairwise(spans)
    )


def ways_to_roll(die: str) -> dict[int, int]:
    """In how many ways each total comes up. Empty for more dice than any table is rolled on."""
    if not (found := DIE.fullmatch(die)):
        return {}
    number, bonus = int(found[1] or 1), int(found[3] or 0)
    if number == 1 and re.fullmatch(r"([468])\1{1,2}", found[2]):
        digits = product(range(1, int(found[2][0]) + 1), repeat=len(found[2]))
        return {int("".join(map(str, each))): 1 for each in digits}
    sides = {"%": 100, "00": 100, "F": 3}.get(found[2].upper()) or int(found[2])
    if number > 1 and number * sides > _MOST_SUMS:
        return {}
    ways = Counter({bonus - 2 * number * found[2].isalpha(): 1})  # A Fate die shows -1 to 1.
    for _ in range(number):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return dict(ways)
