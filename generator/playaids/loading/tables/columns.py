"""Rows of cells, from any kind of file, to entries."""

from collections.abc import Sequence
from typing import NamedTuple

from playaids.loading.formats.delimited import COMMENT, Row
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded
from playaids.loading.tables.doubts import (
    NOTES,
    are_counts,
    doubt_numbers,
    doubt_rows,
    is_like_a_header,
    weight_columns,
)
from playaids.loading.tables.header import header_index, roll_columns
from playaids.loading.tables.lists import unclear_columns
from playaids.loading.tables.numbering import Line, with_rolls
from playaids.loading.tables.reading import Draft, Reading, heading
from playaids.loading.tables.rolls import (
    die_in,
    follows_on,
    is_roll_heading,
    is_roll_like,
    span_of,
    spans_of,
)
from playaids.loading.tables.titles import is_comment
from playaids.loading.tables.weights import amount_of
from playaids.problems import quoted

NO_HEADER = Row(0, [])
RANGE_ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("floor", "ceiling"))


class _Block(NamedTuple):
    """Where one run of entries has its cells. -1 stands for no column."""

    fields: dict[str, int]
    roll: int
    weight: int


def column_drafts(rows: Sequence[Row], reading: Reading, *, headed: bool = False) -> list[Draft]:
    rows = _without_comments(rows, reading)
    index = 0 if headed and reading.header is not False else header_index(rows, reading)
    if index is None:
        header, start = NO_HEADER, _titles_above_rolls(rows)
    else:
        header, start = rows[index], index
    for row in rows[:start]:
        reading.skip(row.line, " ".join(row.filled), "title")
    if header.filled:
        reading.header_lines.add(header.line)
    is_known = reading.shape.is_named_in(header.filled) or any(map(is_roll_heading, header.filled))
    if header.filled and not (
        headed or is_known or reading.is_named or reading.weights_column in header.filled
    ):
        message = f"{quoted(', '.join(header.filled))} was read as the headings"
        reading.guess(header.line, message, {"header": True}, ("it is an entry", {"header": False}))
    body = rows[start:] if index is None else _under(header, rows[index + 1 :], reading)
    if not body:
        return []
    header, body = _ends_joined(header, body)
    blocks, is_one_run = _blocks(header, body, reading)
    reading.die = (
        die_in(header.cell(blocks[0].roll)) or reading.die_above(body[0].line) or reading.die
    )
    drafts = [x for block in blocks for x in _drafts(block, header, body, reading, len(blocks))]
    doubt_rows(header, body, drafts, reading)
    if is_one_run:
        drafts.sort(key=lambda draft: (span.low or 10**7) if (span := span_of(draft.roll)) else 0)
    return drafts if blocks[0].roll >= 0 else rolled_texts(drafts, reading)


def rolled_texts(drafts: list[Draft], reading: Reading) -> list[Draft]:
    """Parts each entry from its roll, if all start with one, as in "1-3 drover"."""
    nodes = [draft.node for draft in drafts if isinstance(draft.node, Scalar) and not draft.roll]
    if len(nodes) < len(drafts) or reading.option("as_typed"):
        return drafts
    lines = [Line(node.place.line or 1, node.text.strip()) for node in nodes]
    parted = with_rolls(lines, reading, whole=True)
    if parted == lines or len(parted) != len(lines):
        return drafts
    return [
        Draft(node._replace(text=line.text), line.roll, draft.weight, draft.row)
        for draft, node, line in zip(drafts, nodes, parted, strict=True)
    ]


def _without_comments(rows: Sequence[Row], reading: Reading) -> list[Row]:
    kept = []
    for row in rows:
        first, *rest = (cell.strip() for cell in row.filled)
        if (COMMENT.match(first) and first != "#") if rest else is_comment(first):
            reading.skip(row.line, " ".join(row.filled), "comment")
        else:
            kept.append(row)
    return kept


def _ends_joined(header: Row, body: list[Row]) -> tuple[Row, list[Row]]:
    """Joins columns such as min and max into one of ranges, if the ranges follow on."""
    titles = [heading(cell) for cell in header.cells]
    pairs = [[*map(titles.index, ends)] for ends in RANGE_ENDS if {*ends} <= {*titles}]
    dash = 1 if all(row.cell(1) in ("", "-", "–", "to") for row in body) else -1
    unheaded = 2 if dash > 0 else 1
    if not header.cell(unheaded) and all(row.width > unheaded + 1 for row in body):
        pairs += [[0, unheaded]] if any(row.cell(unheaded) for row in body) else []
    for low, high in pairs:
        blanks = {high: ""} | ({dash: ""} if (low, high) == (0, 2) else {})
        texts = [f"{row.cell(low)}-{row.cell(high) or row.cell(low)}" for row in body]
        spans = [span for span in spans_of(texts) if span]
        if len(spans) == len(body) and follows_on(spans):
            rows = [
                Row(row.line, [{low: x, **blanks}.get(at, y) for at, y in enumerate(row.cells)])
                for row, x in zip([header, *body], ["roll", *texts], strict=True)
            ]
            return rows[0], rows[1:]
    return header, body


def _titles_above_rolls(rows: Sequence[Row]) -> int:
    wide = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    return wide if rows and is_roll_like(rows[wide].filled[0]) else 0


def _under(header: Row, rows: Sequence[Row], reading: Reading) -> list[Row]:
    """The rows that fit the header. A cell beyond it is often the tail of a name with a comma."""
    fix = "Give every column a heading, and put text that holds the separator in quotes."
    sound, filled, headed = [], header.filled, header.width
    for row in rows:
        if row.filled == filled:
            reading.skip(row.line, " ".join(filled), "the header again")
        elif row.width > len(header.cells):
            message = "this row has more cells than the header"
            reading.report.error(reading.at(row.line), message, fix)
        else:
            sound.append(row)
    unheaded = next((row for row in sound if row.width > headed), None)
    is_told = reading.shape.weighted and are_counts(sound, headed)  # As numbers that were not used.
    if headed and unheaded and not is_told and not (reading.wanted or reading.weights_column):
        reading.doubt(unheaded.line, "a column with no heading was ignored", fix)
    return sound


def _blocks(header: Row, body: Sequence[Row], reading: Reading) -> tuple[list[_Block], bool]:
    shape, titles = reading.shape, [heading(cell) for cell in header.cells]
    rolls, is_one_run = roll_columns(header if header.filled else None, body)
    if not is_one_run:
        rolls = [at for at in rolls if heading(header.cell(at)) not in shape.headings]
    used = {at for row in body for at, cell in enumerate(row.cells) if cell.strip()}
    used |= {at for at, title in enumerate(titles) if title}
    read = [at for at, cell in enumerate(header.cells) if shape.is_read(cell)]
    if any(at in read and not is_roll_heading(header.cell(at)) for at in rolls):
        rolls, is_one_run = [at for at in rolls if is_roll_heading(header.cell(at))], False
    end = rolls[1] if is_one_run else max(used) + 1
    weights = weight_columns(header, body, end, reading)
    if reading.weights_column and weights[0] in rolls and is_roll_heading(header.cell(weights[0])):
        weights = []
    rolls = [at for at in rolls if at not in weights or not reading.weights_column]
    fields = {name: _headed(folded(name), header, end, reading) for name in shape.columns[1:]}
    if not header.filled and shape.choices:
        hits = [sum(folded(row.cell(at)) in shape.choices for row in body) for at in range(end)]
        likely = (at for at, count in enumerate(hits) if count * 2 >= len(body))
        fields[shape.columns[1]] = max(likely, default=-1)
    taken = {*rolls, *weights, *fields.values()}
    free = [at for at in sorted(used) if at < end and at not in taken]
    if not header.filled and len(free) == len(shape.columns) and -1 in fields.values():
        fields = dict(zip(shape.columns[1:], free[1:], strict=True))
        free = free[:1]
    if not free and not header.filled:  # The numbers are the entries.
        free, rolls, is_one_run = rolls, [], False
    chosen = _entry_columns(header, body, free, end, reading)
    reading.columns = [header.cell(at) or str(at + 1) for at in chosen]
    if reading.weighs and not weights:
        doubt_numbers(
            header, body, [at for at in free if at not in (*chosen, *read)], rolls, reading
        )
    blocks = []
    for at in chosen:
        roll = max((each for each in rolls if each < at), default=min(rolls, default=-1))
        roll = -1 if roll == at or heading(header.cell(roll)) == "id" else roll
        weight = min(weights, key=lambda each: (each < at, abs(each - at)), default=-1)
        columns = {shape.columns[0]: at} | {name: x for name, x in fields.items() if x >= 0}
        for shift in [each - rolls[0] for each in rolls] if is_one_run else [0]:
            moved = {name: each + shift for name, each in columns.items()}
            blocks.append(_Block(moved, roll + shift, weight + shift if weights else -1))
    return blocks, is_one_run and len(chosen) == 1


def _headed(title: str, header: Row, end: int, reading: Reading) -> int:
    found = [at for at in range(end) if heading(header.cell(at)) == title]
    if len(found) > 1:
        message = f'the header needs one "{title}" column, and has {len(found)}'
        choices = [reading.column(at + 1) for at in found]
        raise reading.refusal(header.line, message, "Rename the others, or pick one with", *choices)
    return found[0] if found else -1


def _entry_columns(
    header: Row, body: Sequence[Row], free: list[int], end: int, reading: Reading
) -> list[int]:
    shape, wanted = reading.shape, reading.wanted
    titles = {at: heading(header.cell(at)) for at in free}
    groups = [at for at in free if shape.is_group(header.cell(at))]
    known = [title for title in dict.fromkeys(shape.headings) if title in titles.values()]
    read = [titles[at] for at in free if shape.is_read(header.cell(at))]
    known.sort(key=lambda title: title in read)  # In "levels", a looked-up Level is not the entry.
    if wanted:
        if (at := _headed(heading(wanted), header, end, reading) if heading(wanted) else -1) >= 0:
            return [at]
        if wanted.isdecimal() and 0 < int(wanted) <= end:
            return [int(wanted) - 1]
    elif known and (known[0] in shape.own_headings or not groups):
        at = _headed(known[0], header, end, reading)
        others = [each for each in free if each != at and titles[each] not in ("", *NOTES)]
        others = [x for x in others if not shape.is_read(header.cell(x))]
        others = [x for x in others if any(amount_of(row.cell(x)) is None for row in body)]
        is_general = known[0] not in shape.own_headings and len(shape.columns) == 1
        is_synonym = known[0] not in shape.own_headings[:3] and "name" in known[1:]
        if others and (is_general or is_synonym):
            message = f'the {shape.name} were read from the "{header.cell(at).lower()}" column'
            rival = header.cell(others[0])
            other = (f"they are under {quoted(rival)}", reading.column(rival))
            reading.warn(header.line, message, reading.column(header.cell(at)), other)
        return [at]
    elif groups:
        for at in free:
            if at not in groups and not shape.is_neighbour(header.cell(at)):
                message = f"the column {quoted(header.cell(at))} was left out of the {shape.name}"
                reading.doubt(header.line, message, "If it belongs, move its entries to another.")
        return groups
    elif len(free) == 1:
        return free
    elif len(unread := [at for at in free if not shape.is_read(header.cell(at))]) == 1:
        return unread
    if not header.filled and reading.header is None and is_like_a_header(body):
        reading.assumed |= {"header": True}
    sample = header if header.filled else max(body[:5], key=lambda row: len(row.filled))
    shown = [(at, sample.cell(at)) for at in range(end) if sample.cell(at)]
    raise unclear_columns(sample.line, shown, reading)


def _drafts(
    block: _Block, header: Row, body: Sequence[Row], reading: Reading, blocks: int
) -> list[Draft]:
    drafts = []
    for row in body:
        cells = [row.cell(at) for at in block.fields.values()]
        is_sum = heading(row.filled[0]) in ("total", "sum", "totals") and (
            len(row.filled) > 1 or row is body[-1]
        )
        if (is_sum and all(amount_of(x) is not None for x in row.filled[1:])) or (
            row is body[-1] and block.weight >= 0 and heading(cells[0]) in ("total", "sum")
        ):
            reading.skip(row.line, " ".join(row.filled), "total")
        elif not any(cells):
            if blocks == 1:
                is_stray = row.cell(block.weight) or (
                    row.filled == [row.cell(block.roll)] and not span_of(row.filled[0])
                )
                reason = "a note" if is_stray else "no entry in the column"
                reading.skip(row.line, " ".join(row.filled), reason)
        elif len(row.filled) == 1 and cells[0].endswith(":"):
            reading.skip(row.line, cells[0], "heading")
        elif not reading.is_spoilt(cells, row.line):
            place = reading.at(row.line)
            node: Node = Scalar(place, cells[0])
            if len(cells) > 1:
                named = zip(block.fields, cells, strict=True)
                node = Pairs(place, [(Scalar(place, x), Scalar(place, cell)) for x, cell in named])
            whole = {header.cell(at) or str(at + 1): row.cell(at) for at in range(len(row.cells))}
            drafts.append(Draft(node, row.cell(block.roll), row.cell(block.weight), whole))
    return drafts
