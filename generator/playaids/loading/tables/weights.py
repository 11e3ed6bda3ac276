"""How often each entry comes, from its roll or its weight."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.tables.reading import ELSEWHERE, Draft, Reading, Weight
from playaids.loading.tables.rolls import DATE, DIE, die_in, has_ranges, spans_of, ways_to_roll
from playaids.problems import quoted
from playaids.rules.spans import Span

AMOUNT = re.compile(r"[x×]? ?(\d{1,12}(?:\.\d{0,17})?|\.\d{1,17}|\d{1,6}/[1-9]\d{0,5})\s?[x×%]?")
UNNAMED_DICE = {(11, 66): "d66", (111, 666): "d666", (-4, 4): "4dF"}
"""The dice that need no heading, by their lowest and highest rolls."""


def amount_of(text: str) -> Weight | None:
    text = re.sub(r"[- ]in[- ]", "/", text.strip())
    if re.fullmatch(r"[1-9]\d{0,2}([, \xa0\u202f]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if re.fullmatch(r"\d(\.\d{1,17})?[eE][+-]?\d\d?", text):
        return Fraction(text)
    if not (found := AMOUNT.fullmatch(text.replace(",", "."))):
        return None
    return int(found[1]) if found[1].isdecimal() else Fraction(found[1])


def are_counts(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return sum(amount_of(cell) is not None for cell in filled) * 2 > len(filled)


def make_a_hundred(shares: Sequence[str]) -> bool:
    amounts = [amount_of(share) for share in shares]
    return None not in amounts and 99 <= sum(float(x or 0) for x in amounts) <= 101


def weights_of(drafts: Sequence[Draft], reading: Reading) -> Sequence[Weight] | None:
    """Each draft's weight, or None for a table that gives none. Records the rolls and their die."""
    has_rolls = any(draft.roll for draft in drafts)
    reading.spans = spans = spans_of([draft.roll for draft in drafts])
    reading.die = dice_above(drafts[0].line, spans, reading) if has_rolls else ""
    if not reading.use_weights:
        return None
    is_by_range = has_ranges(spans) and reading.weighs and not reading.weights_column
    if not is_by_range and are_counts([draft.weight for draft in drafts]):
        reading.weights = "as listed"
        return [_stated(draft, reading) for draft in drafts]
    if not (has_rolls and reading.weighs):
        return None
    for draft, span in zip(drafts, spans, strict=True):
        if draft.roll and not span:
            _report_roll(draft, reading)
    weights = _rolled(spans, reading) if any(spans) else [1] * len(drafts)
    reading.weights = f"from the rolls of {reading.die}" if reading.die else "from the rolls"
    return weights


def dice_above(line: int, spans: Sequence[Span | None], reading: Reading) -> str:
    """The dice that the header names, or else the nearest title, unless another title's fit."""
    above = sorted((each for each in reading.skipped if each.line < line), reverse=True)
    dice = []
    for at, (_, text, reason) in enumerate(above):
        if reason == "not in lines" and (at > 1 or re.match(r"\W*\d+\b", text)):
            break
        dice += [die_in(x[0]) for x in DIE.finditer(text)] if reason != ELSEWHERE else []
    top = max((span.high for span in spans if span), default=0)
    fitting = (die for die in dice[:9] if max(ways_to_roll(die), default=None) == top)
    return reading.die or next(fitting, dice[0] if dice else "")


def _stated(draft: Draft, reading: Reading) -> Weight:
    amount = amount_of(draft.weight) if draft.weight else 1
    if amount is None and reading.weighs:
        message = f"a weight cannot be {quoted(draft.weight.lstrip(UNREADABLE))}"
        fix = 'Use a number from 0 up, or add "weights: no" beside the name of the file.'
        reading.report.error(draft.node.place, message, fix)
    return 1 if amount is None else amount


def _report_roll(draft: Draft, reading: Reading) -> None:
    typed = quoted(draft.roll.lstrip(UNREADABLE))
    message = f"a roll cannot be {typed}"
    fix = "Write a number, or a range from low to high, as in 7 or 01-90."
    if DATE.fullmatch(draft.roll):
        message = f"the roll is {typed}: a spreadsheet turns a range like 1-3 into a date"
        fix = 'Format the column as Text and type the range again, or write it as "1 to 3".'
    reading.report.error(draft.node.place, message, fix)


def faces_of(spans: Sequence[Span | None], die: str) -> dict[int, int]:
    """The ways to roll each total of the die, counted from 0 if the rolls are, if they fit it."""
    ends, ways = {end for span in spans if span for end in span[:2]}, ways_to_roll(die)
    if ways and min(ends) == 0 and min(ways) == 1 and max(ends) < max(ways):
        ways = {total - 1: count for total, count in ways.items()}
    return ways if ends <= {*ways} else {}


def _rolled(spans: list[Span | None], reading: Reading) -> list[Weight]:
    """The odds of each roll: on the named die if the rolls fit it, or else with all alike."""
    low, high = min(x.low for x in spans if x), max(x.high for x in spans if x)
    reading.named_die = die_in(reading.weights_column) or reading.die
    reading.die = reading.named_die or UNNAMED_DICE.get((low, high), "")
    if not (ways := faces_of(spans, reading.die)):
        reading.die = f"d{high}" if low == 1 and not reading.named_die else ""
    faces = sorted(ways) or range(low, high + 1)
    for at, span in enumerate(spans):
        if span and span.opens:
            is_top = span.opens > 0
            spans[at] = span._replace(high=faces[-1]) if is_top else span._replace(low=faces[0])
    starts = [span for span in spans if span and span.low == faces[0]]
    if len(starts) > 1 and not has_ranges(spans):
        reading.die = ""  # Numbering that starts again in each section is no die's.
    below = [0, *accumulate(ways[face] for face in faces)] if ways else range(len(faces) + 1)
    return [
        below[bisect_right(faces, x.high)] - below[bisect_left(faces, x.low)] if x else 1
        for x in spans
    ]
