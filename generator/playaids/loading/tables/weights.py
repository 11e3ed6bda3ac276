"""How often each entry comes, from its roll or its weight."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.tables.reading import Draft, Reading
from playaids.loading.tables.rolls import DATE, OR_LESS, OR_MORE, Span, spans_of, ways_to_roll
from playaids.problems import quoted

Weight = int | Fraction
AMOUNT = re.compile(r"[x×]? ?(\d{1,12}(?:\.\d{0,17})?|\.\d{1,17}|\d{1,6}/[1-9]\d{0,5}) ?[x×%]?")


def amount_of(text: str) -> Weight | None:
    text = text.strip()
    if re.fullmatch(r"[1-9]\d{0,2}([, \xa0\u202f]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    if re.fullmatch(r"\d(\.\d{1,17})?[eE][+-]?\d\d?", text):
        return Fraction(text)
    if not (found := AMOUNT.fullmatch(text.replace(",", "."))):
        return None
    return int(found[1]) if found[1].isdecimal() else Fraction(found[1])


def weights_of(
    drafts: Sequence[Draft], reading: Reading
) -> tuple[Sequence[Weight] | None, list[Span | None]]:
    """Each draft's weight, or None for a table that gives none, and each draft's roll."""
    spans = spans_of([draft.roll for draft in drafts])
    has_rolls = any(draft.roll for draft in drafts)
    if not has_rolls:
        reading.die = ""
    if not reading.use_weights:
        return None, spans
    has_ranges = any(span and span.high > span.low for span in spans)
    first = next((draft for draft in drafts if draft.weight), None)
    if first and has_ranges and reading.weighs and not reading.weights_column:
        message = "there are both ranges and weights, and the ranges say how often an entry comes"
        widths = [span and span.high - span.low + 1 for span in spans]
        if [amount_of(draft.weight) for draft in drafts] not in (widths, [1] * len(drafts)):
            reading.guess(first.node.place.line, message, {"weights": True})
    elif first and (stated := _stated(drafts, reading)):
        reading.weights = "as listed"
        return stated, spans
    if not (has_rolls and reading.weighs):
        return None, spans
    weights = _rolled(drafts, spans, reading)
    reading.weights = f"from the rolls of {reading.die}" if reading.die else "from the rolls"
    return weights, spans


def _stated(drafts: Sequence[Draft], reading: Reading) -> list[Weight] | None:
    amounts = [amount_of(draft.weight) if draft.weight else 1 for draft in drafts]
    bad = [x for x, n in zip(drafts, amounts, strict=True) if n is None and reading.weighs]
    if len(bad) * 2 > sum(bool(draft.weight) for draft in drafts):
        message = f"the weights, such as {quoted(bad[0].weight.lstrip(UNREADABLE))}, are not "
        message += "counts, so all entries come alike"
        fix = "If they say how often, use plain numbers from 0 up."
        reading.warn(bad[0].node.place.line, message, {"weights": False}, fix)
        return None
    for draft in bad:
        message = f"a weight cannot be {quoted(draft.weight.lstrip(UNREADABLE))}"
        ignore = f"To ignore the weights, write {reading.setting({'weights': False})}."
        reading.report.error(draft.node.place, message, f"Use a number from 0 up. {ignore}")
    return [1 if amount is None else amount for amount in amounts]


def _rolled(drafts: Sequence[Draft], spans: list[Span | None], reading: Reading) -> list[Weight]:
    for draft, span in zip(drafts, spans, strict=True):
        if span is None:
            _report_unrolled(draft, reading)
    rolled = [(span, d.node.place.line) for span, d in zip(spans, drafts, strict=True) if span]
    if not rolled:
        return [1] * len(drafts)
    ways = _faces(rolled, reading)
    top = max(ways)
    below = [0, *accumulate(ways.get(total, 0) for total in range(top + 1))]
    for at, span in enumerate(spans):
        if span and re.search(OR_MORE, span.text.lower()):
            spans[at] = span._replace(high=top)
        elif span and re.search(OR_LESS, span.text.lower()):
            spans[at] = span._replace(low=min(ways))
    if all(spans) and "roll" not in reading.shape.cells:  # A lookup by roll has its own proof.
        lines = [line for _, line in rolled]
        _warn_of_gaps(list(zip(filter(None, spans), lines, strict=True)), ways, reading)
    return [below[span.high + 1] - below[span.low] if span else 1 for span in spans]


def _report_unrolled(draft: Draft, reading: Reading) -> None:
    place, typed = draft.node.place, draft.roll.lstrip(UNREADABLE)
    if not draft.roll:
        message = "this entry has no roll, so it counts once"
        reading.guess(place.line, message, {"weights": True}, "If it needs a roll, give it one.")
    elif DATE.fullmatch(draft.roll):
        message = f"the roll is {quoted(typed)}: a spreadsheet turns a range like 1-3 into a date"
        fix = 'Format the column as Text and type the range again, or write it as "1 to 3".'
        reading.report.error(place, message, fix)
    else:
        fix = "Write a number, or a range from low to high, as in 7 or 01-90."
        reading.report.error(place, f"a roll cannot be {quoted(typed)}", fix)


def _faces(rolled: Sequence[tuple[Span, int | None]], reading: Reading) -> dict[int, int]:
    """The ways to roll each total: on the named die if the rolls fit it, or else all alike."""
    ends = {end for span, _ in rolled for end in span[:2]}
    low, high, named = min(ends), max(ends), reading.die
    if not named and (low, high) in ((11, 66), (111, 666)):
        fits = ends <= set(ways_to_roll(f"d{high}") or ())
        reading.die = f"d{high}" if fits else ""
    ways = ways_to_roll(reading.die)
    if ways and low == 0 and min(ways) == 1 and high < max(ways):
        ways = {total - 1: count for total, count in ways.items()}
    if ways and ends <= set(ways):
        return ways
    reading.die = f"d{high}" if low == 1 and not named else ""
    if named:
        span, line = next(each for each in rolled if not {*each[0][:2]} <= {*(ways or ())})
        message = f"{span.text} does not fit {named}, so every number counts alike"
        reading.doubt(line, message, "Correct the roll or the heading.")
    elif (
        "roll" not in reading.shape.cells
        and 1 < low < 5
        and high % low == 0
        and high // low in (4, 6, 8, 10, 12)
    ):
        dice = f"{low}d{high // low}"
        message = f"the rolls run from {low} to {high} with no dice named, so each counts alike"
        fix = f"If the odds are those of {dice}, head the rolls {dice}."
        reading.guess(rolled[0][1], message, {"weights": True}, fix)
    return dict.fromkeys(range(low, high + 1), 1)


def _warn_of_gaps(
    rolled: list[tuple[Span, int | None]], ways: dict[int, int], reading: Reading
) -> None:
    faces = sorted(ways)
    order = {face: at for at, face in enumerate(faces)}
    starts = [at for at, (span, _) in enumerate(rolled) if span.low == faces[0]]
    if len(starts) > 1 and all(span.low == span.high for span, _ in rolled):
        reading.die = ""  # Numbering that starts again in each section is no die's.
        top, end, again = (line or 1 for _, line in (rolled[0], rolled[-1], rolled[starts[1]]))
        if len(starts) < len(rolled) and top < again and not reading.skipped:
            keep, first = (reading.only([*reading.header_lines, top, x]) for x in (end, again - 1))
            message = "the rolls start again, and all were read as one table"
            reading.guess(again, message, keep, ("a second table starts there", first))
        return

    def gap(line: int | None, first: int, last: int) -> None:
        rolls = faces[first] if first == last else f"{faces[first]}-{faces[last]}"
        message = f"there is a gap in the rolls: no entry has {rolls}"
        reading.report.warn(reading.at(line), message, "Correct the range, or add the entry.")

    due, line = 0, None
    for span, line in sorted(rolled, key=lambda each: each[0].low):
        if order[span.low] > due:
            gap(line, due, order[span.low] - 1)
        elif order[span.low] < due:
            message = f"the rolls overlap: {span.low} is in {span.text} and in another entry's"
            reading.report.warn(reading.at(line), message, "Correct one of the ranges.")
        due = max(due, order[span.high] + 1)
    if due < len(faces):
        gap(line, due, len(faces) - 1)
