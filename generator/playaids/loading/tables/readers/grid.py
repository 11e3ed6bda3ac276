"""A table rolled with one die for the row and another for the column."""

from collections.abc import Sequence

from playaids.loading.formats.delimited import Row
from playaids.loading.formats.nodes import Scalar
from playaids.loading.tables.reading import Draft, Reading
from playaids.loading.tables.rolls import die_in, follows_on, sound_spans, span_of


def grid_drafts(rows: Sequence[Row], reading: Reading) -> list[Draft] | None:
    start = next((at for at, row in enumerate(rows) if len(row.filled) > 1), None)
    if start is None or reading.wanted or span_of(rows[start].cell(0)):
        return None
    header, body = rows[start], rows[start + 1 :]
    across = _widths(header.cells[1 : header.width])
    down = _widths([row.cell(0) for row in body]) if across else []
    if not down or any(row.width > header.width for row in body):
        return None
    for row in rows[:start]:
        reading.skip(row.line, " ".join(row.filled), "title")
    reading.header_lines.add(header.line)
    reading.columns = [header.cell(at) for at in range(1, header.width)]
    return [
        Draft(Scalar(reading.at(row.line), row.cell(at)), weight=str(high * wide))
        for row, high in zip(body, down, strict=True)
        for at, wide in enumerate(across, 1)
        if row.cell(at) and not reading.is_spoilt([row.cell(at)], row.line)
    ]


def upright(rows: Sequence[Row], reading: Reading) -> Sequence[Row]:
    """Turns a table of two rows, the rolls above their entries, into two columns."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) != 2 or reading.header is False or wide[0].width != wide[1].width:
        return rows
    top, below = wide
    start = 0 if span_of(top.cell(0)) else 1
    is_rolls = _widths(top.cells[start : top.width]) and top.width >= 2 + start * (
        1 if die_in(top.cell(0)) else 2
    )
    if not is_rolls or span_of(below.cell(0)):
        return rows
    pairs = [Row(below.line, [top.cell(at), below.cell(at)]) for at in range(start, top.width)]
    title = reading.wanted or reading.shape.name
    header = Row(top.line, [die_in(top.cell(0)) or "roll", title])
    return sorted([*(x for x in rows if x not in wide), header, *pairs], key=lambda row: row.line)


def _widths(cells: Sequence[str]) -> list[int]:
    """How many faces each cell covers, if together they are one die's."""
    spans = sound_spans(cells)
    is_die = len(spans) == len(cells) > 1 and spans[0].low == 1 and follows_on(spans)
    return [span.high - span.low + 1 for span in spans] if is_die else []
