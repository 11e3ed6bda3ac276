"""Tells the rolls that start a list's lines from numbers that belong to its entries."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from playaids.loading.tables.reading import Reading
from playaids.loading.tables.rolls import ROLL, follows_on, has_ranges, sound_spans, span_of
from playaids.loading.tables.words import pattern
from playaids.rules.spans import Span

BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫‣·●○■□⁃\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?(?=\S)")
LEADERS = r"\s+(?:\.{3,}|…+)\s+|\s*(?:\.{5,}|(?:\. ){4,})\s*"
MARK = LEADERS + r"|\s*(?:[)\]=|][.:]?|[.,:](?!\d)|;|[-–—/](?=\s))\s*|\s*\t\s*"
LEADING = re.compile(rf"(?is)[(\[#]?({ROLL})(?:({MARK})|\s+|[-–—](?=\D))(\S.*)")
SPACED_DASH = re.compile(r"(?s)(\d+)\s+(?:[-–—]\s+(?=\d)|(?=a \d))(.*)")
FACES = re.compile(
    rf"(?s)(\d{{1,3}}(?:(?:, ?|\s+{pattern('either')}\s+)\d{{1,3}}){{1,9}})(?:{MARK}|\s+)(\S.*)"
)
OUTLINE = re.compile(r"(?s)(?:(\d{1,3})\.(\d{1,3})[.)]?|\(?([a-zA-Z])\)|([a-z])\.)\s+(\S.*)")
SURE_FROM = 4
"""So many bare numbers in a row are no accident."""


class Line(NamedTuple):
    number: int
    text: str
    roll: str = ""
    marked: bool = False
    """By a bullet, or by punctuation after its roll."""
    indented: bool = False
    weight: str = ""


def with_rolls(lines: Sequence[Line], reading: Reading, *, whole: bool = False) -> list[Line]:
    """Parts rolls from their text if the list counts upward. With `whole`, every line must."""
    if not whole and (stacked := _stacked(lines)):
        return stacked
    if not any(starts_with_roll(line.text) for line in lines):
        return list(lines)
    parted = _dashes_settled(lines, [_parted(line) for line in lines], reading)
    is_count = parted[0].roll.strip("0") and not parted[0].marked
    if not whole and len(parted) > 2 and parted[1].roll in ("1", "01") and is_count:
        parted[0] = lines[0]  # A title such as "20 village trades".
    if parted[-1].roll.endswith("+") and lines[0].text.startswith(f"{parted[0].roll}- "):
        parted[0] = parted[0]._replace(roll=f"{parted[0].roll} or less")  # As in 6-, 7-9, 10+.
    parted = _side_by_side(parted) or (parted if whole else _strays_kept(lines, parted))
    rolled = [line for line in parted if line.roll]
    spans = sound_spans([line.roll for line in rolled])
    # Long entries from a PDF wrap over more lines than have a roll.
    is_run = len(spans) >= SURE_FROM and spans[0].low == 1 and follows_on(spans)
    share = 1 if whole else 4 if is_run and (parted[0].roll or parted[1].roll) else 2
    is_signed = any(not line.roll[0].isdecimal() for line in rolled)
    if not spans or len(rolled) < len(parted) / share or (is_signed and not _is_fate(spans)):
        return list(lines)
    marked = sum(line.marked for line in rolled) * 2 > len(rolled)
    backward = any(_goes_back(one, other, spans[0]) for one, other in pairwise(spans))
    if len(rolled) == 1:
        are_rolls = spans[0].low == 1 and marked
    elif len(spans) < len(rolled):
        are_rolls = marked  # The roll that cannot be read is reported with the weights.
    elif marked or reading.die or has_ranges(spans):
        is_whole = all(line.roll for line in parted[1:]) and spans[0].low <= 1
        is_clear = is_whole or marked or bool(reading.die) or follows_on(spans)
        are_rolls = is_clear and (not backward or follows_on(sorted(spans)))
    else:
        is_block = rolled[-1].number - rolled[0].number < len(rolled) > 2 or rolled == parted
        steps = sum(follows_on(pair) or pair[1].low == 1 for pair in pairwise(spans))
        counts = not backward and steps >= (len(spans) - 1) * 0.7 and spans[-1].low > spans[0].low
        are_rolls = counts and (len(spans) >= SURE_FROM or (spans[0].low == 1 and is_block))
    return parted if are_rolls else list(lines)


def _is_fate(spans: Sequence[Span]) -> bool:
    """Whether signed numbers run up through zero, as rolls do and "+1 sword" does not."""
    return spans[0].low < 0 < spans[-1].high and follows_on(spans)


def without_outline(lines: list[Line]) -> list[Line]:
    """Removes labels that run on from "1.1" or "a)". "A. Smith" and "1.5 lb of lard" stay."""
    found = {at: x for at, line in enumerate(lines) if (x := OUTLINE.fullmatch(line.text))}
    places = [
        (int(x[1]), int(x[2])) if x[1] else (1, ord((x[3] or x[4]).lower()) - ord("a") + 1)
        for x in found.values()
    ]
    if len(places) < max(2, len(lines) / 2) or places[0] != (1, 1):
        return lines
    if not all(to in ((a, b + 1), (a + 1, 1), (1, 1)) for (a, b), to in pairwise(places)):
        return lines
    return [
        line._replace(text=found[at][5], marked=True) if at in found else line
        for at, line in enumerate(lines)
    ]


def starts_with_roll(text: str) -> bool:
    return bool(LEADING.match(text) or FACES.match(text) or span_of(text))


def _stacked(lines: Sequence[Line]) -> list[Line] | None:
    """Pairs each roll with the entry on the line below it, as a PDF's table often pastes."""
    start = next((at for at, line in enumerate(lines[:4]) if span_of(line.text)), len(lines))
    rolls, texts = lines[start::2], lines[start + 1 :: 2]
    if len(rolls) < 2 or len(rolls) != len(texts) or any(span_of(x.text) for x in texts):
        return None
    spans = sound_spans([line.text for line in rolls])
    if len(spans) < len(rolls) or not follows_on(spans):
        return None
    return [*lines[:start], *(x._replace(roll=r.text) for r, x in zip(rolls, texts, strict=True))]


def _strays_kept(lines: Sequence[Line], parted: list[Line]) -> list[Line]:
    """Gives a wrapped line its number back, such as "20 pence" between "1." and "2."."""
    spans = sound_spans([line.roll for line in parted if line.marked])
    if len(spans) < 3 or spans[0].low != 1 or not follows_on(spans):
        return parted
    first, *_, last = (at for at, line in enumerate(parted) if line.marked)
    first *= sum(bool(line.roll) for line in parted[:first]) > 1  # Those are another table.
    return [x if x.marked or not first <= at <= last else lines[at] for at, x in enumerate(parted)]


def _goes_back(one: Span, other: Span, first: Span) -> bool:
    """Whether the rolls go back. Starting again from the top, as a section may, does not."""
    return other.low < one.low and not other.low == first.low <= 1


def _parted(line: Line) -> Line:
    if (pair := FACES.fullmatch(line.text)) and span_of(pair[1]):
        return line._replace(text=pair[2], roll=pair[1])
    found = LEADING.fullmatch(line.text)
    if found is None or span_of(line.text):
        return line
    return line._replace(text=found[3], roll=found[1], marked=bool(found[2]))


def _dashes_settled(lines: Sequence[Line], parted: list[Line], reading: Reading) -> list[Line]:
    """Decides by the lines around whether "4 - 10 foot pole" starts with a range."""
    spans = [span_of(line.roll) for line in parted]
    doubts = {
        at: found
        for at, line in enumerate(parted)
        if not line.marked and (found := SPACED_DASH.fullmatch(lines[at].text))
    }
    sure = (span for at, span in enumerate(spans) if span and at not in doubts)
    is_ranged = any(span.high > span.low for span in sure)
    for at, found in doubts.items():
        span = spans[at]
        after = re.match(r"\d{1,6}", parted[at + 1].roll) if at + 1 < len(parted) else None
        if span and after:
            is_range = int(after[0]) != span.low + 1
        else:
            is_range = bool(
                span and (is_ranged or found[2][0] == "a" or reading.die.endswith(f"d{span.high}"))
            )
        is_ranged |= is_range
        if not is_range:
            parted[at] = parted[at]._replace(text=found[2], roll=found[1], marked=True)
    return parted


def _side_by_side(lines: Sequence[Line]) -> list[Line] | None:
    """Splits lines that hold several rolls, if together they make up one unbroken run."""
    rolled = [line for line in lines if line.roll]
    for gap in (r"(?<=\S)[,;]?(?:\s{2,}|\t|\s[|/]\s)", r"(?<=\S)[,;]?\s+"):
        before_roll = re.compile(rf"{gap}(?=\(?{ROLL}[.):]?\s+\S)")
        pieces = []
        for line in rolled:
            text = line.text.removesuffix(".") if len(rolled) == 1 else line.text
            head, *rest = before_roll.split(text)
            pieces += [line._replace(text=head), *(_parted(Line(line.number, x)) for x in rest)]
        if not len(pieces) > len(rolled) * 1.4 or not all(piece.roll for piece in pieces):
            continue
        pieces.sort(key=lambda piece: int(re.split(r"\D", piece.roll)[0] or 0) or 10**6)
        spans = sound_spans([piece.roll for piece in pieces])
        if len(spans) == len(pieces) > 2 and follows_on(spans):
            return [*(line for line in lines if not line.roll), *pieces]
    return None
