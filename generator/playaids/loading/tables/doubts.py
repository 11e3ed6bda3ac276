"""What may be misread in a sheet: its weights, its first row, and a note among its rows."""

from collections.abc import Sequence
from itertools import pairwise

from playaids.loading.formats.delimited import Row
from playaids.loading.formats.nodes import folded
from playaids.loading.tables.plain import NOTE
from playaids.loading.tables.reading import WEIGHTS, Draft, Other, Reading, heading
from playaids.loading.tables.rolls import is_roll_like, span_of
from playaids.loading.tables.titles import doubt_first
from playaids.loading.tables.weights import amount_of
from playaids.problems import quoted

LIKE_WEIGHTS = ("chance", "frequency", "probability", "odds", "count", "percent", "%")
GOODS = ("gear", "equipment", "items", "loot", "weapons", "treasure")
PRICES = ("cost", "price")
NOTES = (*PRICES, "note", "notes", "description", "comment", "comments", "source", "page", "id")


def weight_columns(header: Row, body: Sequence[Row], end: int, reading: Reading) -> list[int]:
    titles = [heading(header.cell(at)) for at in range(end)]
    if asked := reading.weights_column:
        found = [
            at
            for at in range(end)
            if asked == header.cell(at) or heading(asked) == titles[at] != ""
        ]
        if found := found or [at for at in range(end) if asked == str(at + 1)]:
            return found
        fix = f"Name one of the {end} columns by its heading or number, or write"
        message = f"there is no column {quoted(asked)} for the weights"
        raise reading.refusal(header.line or None, message, fix, {"weights": False})
    found = [at for at in range(end) if folded(header.cell(at)) in WEIGHTS]
    names = [header.cell(at) for at in found]
    is_goods = {*PRICES, "kind"} & {*titles} or heading(reading.shape.name) in GOODS
    is_heavy = is_goods and found and titles[found[0]] == "weight"
    is_read = found and reading.shape.is_read(names[0])
    is_twice = len({*map(folded, names)}) > 1
    if reading.weighs and (is_heavy or is_read or is_twice) and are_counts(body, found[0]):
        message = f"the {quoted(names[0])} column was read as how often an entry comes"
        meaning = "heavy a thing is" if titles[found[0]] == "weight" else "many there are"
        other: Other = (f"it is how {meaning}", {"weights": False})
        other = (f"{quoted(names[1])} says that", {"weights": names[1]}) if is_twice else other
        reading.guess(header.line, message, {"weights": names[0]}, other)
    return found


def are_counts(body: Sequence[Row], at: int) -> bool:
    cells = [cell for row in body if (cell := row.cell(at))]
    return sum(amount_of(cell) is not None for cell in cells) * 2 > len(cells)


def doubt_numbers(
    header: Row, body: Sequence[Row], unused: list[int], rolls: list[int], reading: Reading
) -> None:
    """Warns of an unused column that could be weights."""
    spans = (span_of(row.cell(at)) for at in rolls for row in body)
    found = [at for at in unused if heading(header.cell(at)) not in NOTES and are_counts(body, at)]
    if found and not any(span and span.high > span.low for span in spans):
        at = min(found, key=lambda at: heading(header.cell(at)) not in LIKE_WEIGHTS)
        name, line = header.cell(at) or at + 1, header.line or body[0].line
        message = f"the numbers in column {quoted(str(name))} were not used"
        other = ("they say how often an entry comes", {"weights": name})
        reading.guess(line, message, {"weights": bool(rolls)}, other)


def is_like_a_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has only words, above numbers or above words with no capital."""
    first, *rest = rows
    if len(rest) < 2 or any(amount_of(x) is not None or is_roll_like(x) for x in first.filled):
        return False
    return any(
        all(amount_of(row.cell(at)) is not None for row in rest)
        or (first.cell(at)[0].isupper() and all(row.cell(at)[:1].islower() for row in rest))
        for at in range(first.width)
        if first.cell(at)
    )


def doubt_rows(header: Row, body: Sequence[Row], drafts: list[Draft], reading: Reading) -> None:
    """Warns of an entry that is unlike the rest: a header above them, or a note below."""
    if not header.filled and is_like_a_header(body):
        doubt_first(body[0].line, ", ".join(body[0].filled), reading)
    lines = {draft.node.place.line or 1 for draft in drafts}
    for above, row in pairwise(body if len(body[0].filled) > 1 else ()):
        text = row.filled[0]
        is_odd = (
            row.line > above.line + 1
            or NOTE.match(text)
            or (row is body[-1] and text.count(" ") > 2)
        )
        if len(row.filled) == 1 and row.line in lines and is_odd:
            held = sorted(lines | reading.header_lines)
            message = f"{quoted(text)} stands alone like a note, but is read as an entry"
            other = ("the table ends above it", reading.only([x for x in held if x < row.line]))
            reading.guess(row.line, message, reading.only(held), other)
            break
