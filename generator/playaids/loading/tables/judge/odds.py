"""Signs in the odds: numbers that nothing explains, rolls that fill no die, and repeats."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from playaids.loading.tables.reading import Answer, Doubt, Reading
from playaids.loading.tables.rolls import has_ranges
from playaids.loading.tables.weights import amount_of, are_counts, faces_of
from playaids.loading.tables.words import is_headed
from playaids.problems import one_of, quoted
from playaids.rules.spans import Span

ALIKE: Answer = ("all alike", {"weights": False})
AS_ROLLED: Answer = ("as the rolls stand", {"weights": True})
GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def hidden_counts(reading: Reading) -> Doubt | None:
    if not (reading.weighs and reading.hidden_cells.intersection(reading.counts[:1])):
        return None
    title = reading.counts[0]
    message = f"the hidden column {quoted(title)} may say how often an entry comes"
    return Doubt(reading.head.line, message, [("it does", {"weights": title}), ALIKE], ["weights"])


def thousands(reading: Reading) -> Doubt | None:
    """Among whole numbers, 1.200 is over a thousand in much of Europe."""
    pointed = [draft for draft in reading.drafts if "." in draft.weight]
    if not (reading.weighs and pointed and all(GROUPED.fullmatch(x.weight) for x in pointed)):
        return None
    message = f"the point in {quoted(pointed[0].weight)} may mark thousands, or decimals"
    answers: list[Answer] = [
        ("decimals", {"weights": reading.counts[0] if reading.counts else True})
    ]
    return Doubt(pointed[0].line, message, answers, ["weights"], "For thousands, remove it.")


def rival_rolls(reading: Reading) -> Doubt | None:
    """Several columns of rolls, such as one for day and one for night, share the entries."""
    if not reading.weighs or len(titles := reading.roll_columns) < 2:
        return None
    answers: list[Answer] = [(f"rolled under {quoted(x)}", {"weights": x}) for x in titles]
    message = f"the rolls may be those under {one_of(map(quoted, titles))}"
    return Doubt(reading.head.line or None, message, answers, ["weights"])


def unexplained_numbers(reading: Reading) -> Doubt | None:
    """A column may say how often an entry comes, or may describe it."""
    if not (reading.weighs and reading.drafts):
        return None
    head, line = reading.head, reading.head.line or reading.drafts[0].line
    stated, counts = [draft.weight for draft in reading.drafts], reading.counts
    by_column: list[Answer] = [(f"{quoted(x)} says how often", {"weights": x}) for x in counts]
    rest = AS_ROLLED if any(reading.spans) and not counts else ALIKE
    is_measured = reading.shape.of_things or not any(map(amount_of, stated))  # As in 2 lb.
    is_heavy = counts and is_headed(counts[0], "weight") and is_measured
    if counts and are_counts(stated):
        message = f"{quoted(counts[0])} may say how often an entry comes, or may describe it"
        is_priced = any(is_headed(cell, "price") for cell in head.cells)
        is_of_things = reading.shape.of_things and reading.suffix not in (".yaml", ".yml")
        may_describe = is_headed(counts[0], "weight", "quantity") and is_of_things
        if has_ranges(reading.spans):
            widths = [span and span.high - span.low + 1 for span in reading.spans]
            if [amount_of(x) for x in stated] not in (
                widths,
                [1] * len(stated),
            ) and not may_describe:
                return Doubt(line, message, [AS_ROLLED, *by_column], ["weights"])
        elif may_describe or (is_priced and is_headed(counts[0], "weight")):
            return Doubt(line, message, [ALIKE, *by_column], ["weights"])
        elif len(counts) > 1:
            return Doubt(line, message, [*by_column, ALIKE], ["weights"])
    elif counts and any(stated) and not (is_heavy or any(reading.spans)):
        message = f"the cells under {quoted(counts[0])} are not all counts"
        return Doubt(
            line, message, [ALIKE], ["weights"], "To say how often, use numbers from 0 up."
        )
    if counts or has_ranges(reading.spans):
        return None
    unused = [
        head.cell(at) or at + 1
        for at in reading.spare
        if are_counts([row.cell(at) for row in reading.body])
        and not is_headed(head.cell(at), "aside", "price", "position")
        and (not reading.named_die or is_headed(head.cell(at), "often") or not head.cell(at))
    ]
    answers: list[Answer] = [
        (f"column {quoted(str(x))} says how often", {"weights": x}) for x in unused
    ]
    message = f"the numbers in column {quoted(str(unused[0]))} may say how often" if unused else ""
    return Doubt(line, message, [*answers[:1], rest, *answers[1:]], ["weights"]) if unused else None


def unfilled_die(reading: Reading) -> Doubt | None:
    """The rolls leave a gap, overlap, or are not those of their die."""
    rolled = [(span, x.line) for span, x in zip(reading.spans, reading.drafts, strict=True) if span]
    # A lookup by roll has its own proof.
    if (
        not (rolled and reading.weights.startswith("from the rolls"))
        or "roll" in reading.shape.cells
    ):
        return None
    spans, die = [span for span, _ in rolled], reading.named_die
    low, high = min(span.low for span in spans), max(span.high for span in spans)
    answers, ways = [AS_ROLLED, ALIKE], faces_of(spans, die or reading.die)
    faults = [
        (draft.line, f"{quoted(draft.text)} has no roll", "Give it one.")
        for draft in reading.drafts
        if not draft.roll
    ]
    if die and not ways:
        span, line = next((x for x in rolled if not faces_of([x[0]], die)), rolled[0])
        faults.append((line, f"{span.text} does not fit {die}", "Correct the roll or the heading."))
    elif not ways and 1 < low < 5 and high % low == 0 and high // low in USUAL_SIDES:
        dice = f"{low}d{high // low}"
        message = f"the rolls run from {low} to {high}, and no dice are named"
        faults.append((rolled[0][1], message, f"If they are {dice}, head the rolls {dice}."))
        answers.insert(0, (f"the odds of {dice}", {"weights": dice}))
    if has_ranges(spans) or sum(span.low == low for span in spans) == 1:  # Or else, sections.
        faults += _gaps(rolled, sorted(ways) or range(low, high + 1))
    if not faults:
        return None
    return Doubt(faults[0][0], faults[0][1], answers, ["weights"], faults[0][2])


def _gaps(
    rolled: Sequence[tuple[Span, int]], faces: Sequence[int]
) -> Iterator[tuple[int, str, str]]:
    due = 0
    last = Span(faces[-1] + 1, faces[-1] + 1, ""), rolled[-1][1]
    for span, line in [*sorted(rolled, key=lambda each: each[0].low), last]:
        if (start := bisect_left(faces, span.low)) > due:
            rolls = faces[due] if due == start - 1 else f"{faces[due]}-{faces[start - 1]}"
            message = f"there is a gap in the rolls: no entry has {rolls}"
            yield line, message, "Correct the range, or add the entry."
        elif start < due:
            message = f"the rolls overlap: {span.low} is in {span.text} and in another entry's"
            yield line, message, "Correct one of the ranges."
        due = max(due, bisect_right(faces, span.high))


def repeats(reading: Reading) -> Doubt | None:
    """An entry stands several times, as a way to make it come more often. One slip is no sign."""
    shape, sources = reading.shape, reading.sources
    if not reading.weighs or shape.cells or any(x.weight for x in sources):
        return None
    again = len(sources) - reading.entries
    is_run = any(a.entry == b.entry for a, b in pairwise(sources))
    if not again or (again * 10 < len(sources) and not (is_run and again > 1)):
        return None
    first = {x.entry: x for x in reversed(sources)}
    twice = next(x for x in sources if first[x.entry] is not x)
    message = f"{quoted(twice.name)} is on line {first[twice.entry].place.line} too"
    answers: list[Answer] = [("repeats add up", {"weights": True}), ("each once", ALIKE[1])]
    return Doubt(
        twice.place.line, message, answers, ["weights"], "Remove one, or give it a weight."
    )
