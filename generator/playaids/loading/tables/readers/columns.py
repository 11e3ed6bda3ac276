"""Rows of cells, from any kind of file, to entries."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from playaids.loading.formats.delimited import COMMENT, Row
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded
from playaids.loading.tables.prose import TOTAL, Entries
from playaids.loading.tables.readers.header import header_index, roll_columns
from playaids.loading.tables.readers.lists import unclear_columns
from playaids.loading.tables.readers.numbering import Line, with_rolls
from playaids.loading.tables.readers.titles import is_comment
from playaids.loading.tables.reading import Answer, Draft, Reading, Undecided
from playaids.loading.tables.rolls import (
    die_in,
    follows_on,
    has_ranges,
    is_roll_heading,
    is_roll_like,
    sound_spans,
    span_of,
)
from playaids.loading.tables.shape import COUNTS
from playaids.loading.tables.weights import amount_of, are_counts, make_a_hundred
from playaids.loading.tables.words import heading, is_headed
from playaids.problems import quoted


class _Block(NamedTuple):
    """Where one run of entries has its cells. -1 stands for no column."""

    fields: dict[str, int]
    roll: int
    weight: int


def column_drafts(rows: Sequence[Row], reading: Reading, *, headed: bool = False) -> list[Draft]:
    rows = _without_comments(rows, reading)
    index = 0 if headed and reading.header is not False else header_index(rows, reading)
    start = _titles_above(rows, reading) if index is None else index
    header = Row(0, []) if index is None else rows[index]
    for row in rows[:start]:
        reading.skip(row.line, " ".join(row.filled), "title")
    body = _under(header, rows[start + (index is not None) :], reading)
    if not body:
        return []
    reading.header_lines |= {header.line} - {0}
    reading.head, reading.body = header, body = _ends_joined(header, body)
    blocks, is_one_run = _blocks(reading)
    reading.die = die_in(header.cell(blocks[0].roll)) or reading.die
    drafts = [draft for block in blocks for draft in _drafts(block, reading, len(blocks))]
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


def has_range_ends(titles: Sequence[str]) -> bool:
    return all(any(is_headed(title, end) for title in titles) for end in ("low", "high"))


def _without_comments(rows: Sequence[Row], reading: Reading) -> list[Row]:
    kept = []
    for row in rows:
        first, *rest = (cell.strip() for cell in row.filled)
        if (COMMENT.match(first) and first != "#") if rest else is_comment(first):
            reading.skip(row.line, " ".join(row.filled), "comment")
        else:
            kept.append(row)
    return kept


def _titles_above(rows: Sequence[Row], reading: Reading) -> int:
    """How many lone cells stand above rows with no header, if those rows all have a number."""
    wide = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    if rows and is_roll_like(rows[wide].filled[0]):
        return wide
    is_counted = are_counts([row.filled[-1] for row in rows[wide:]]) and not reading.lines
    like = Entries([row.filled[0] for row in rows[wide:]], reading.shape)
    are_titles = all(like.is_title(row.filled[0], is_apart=True) for row in rows[:wide])
    return wide if is_counted and are_titles and reading.header is None else 0


def _under(header: Row, rows: Sequence[Row], reading: Reading) -> list[Row]:
    """The rows that fit the header, without a total or the notes below them."""
    like = Entries([max(x.filled, key=len) for x in rows[:200] if len(x.filled) > 1], reading.shape)

    def is_a_note(row: Row) -> bool:
        typed = reading.typed.get(row.line, "")  # A sentence may have been split at its commas.
        is_sentence = (
            ", " in typed and "," not in typed.replace(", ", "") and row.width != header.width
        )
        return (len(row.filled) == 1 or is_sentence) and like.is_note(", ".join(row.filled))

    notes = [] if reading.lines else [*takewhile(is_a_note, reversed(rows))]
    is_apart = 0 < len(notes) < len(rows) and notes[-1].line > rows[-len(notes) - 1].line + 1
    sound = []
    for row in rows:
        first, *rest = row.filled
        is_sum = is_headed(first, "total") and all(amount_of(x) is not None for x in rest)
        if row.filled == header.filled:
            reading.skip(row.line, " ".join(row.filled), "the header again")
        elif is_apart and row.line >= notes[-1].line:
            reading.skip(row.line, " ".join(row.filled), "a note")
        elif (is_sum and (rest or row is rows[-1])) or (not rest and TOTAL.match(first)):
            reading.skip(row.line, " ".join(row.filled), "total")
        elif header.filled and row.width > len(header.cells):
            fix = "Give every column a heading, and put text that holds the separator in quotes."
            reading.report.error(
                reading.at(row.line), "this row has more cells than the header", fix
            )
        else:
            sound.append(row)
    return sound


def _ends_joined(header: Row, body: list[Row]) -> tuple[Row, list[Row]]:
    """Joins columns such as min and max into one of ranges, if the ranges follow on."""
    lows, highs = (
        [at for at, x in enumerate(header.cells) if is_headed(x, y)] for y in ("low", "high")
    )
    pairs = [(low, high) for low in lows for high in highs]
    dash = 1 if all(row.cell(1) in ("", "-", "–", "to") for row in body) else -1
    unheaded = 2 if dash > 0 else 1
    if not header.cell(unheaded) and all(row.width > unheaded + 1 for row in body):
        pairs += [(0, unheaded)] if any(row.cell(unheaded) for row in body) else []
    for low, high in pairs:
        blanks = {high: ""} | ({dash: ""} if (low, high) == (0, 2) else {})
        texts = [f"{row.cell(low)}-{row.cell(high) or row.cell(low)}" for row in body]
        spans = sound_spans(texts)
        if len(spans) == len(body) and follows_on(spans):
            rows = [
                Row(row.line, [{low: x, **blanks}.get(at, y) for at, y in enumerate(row.cells)])
                for row, x in zip([header, *body], ["roll", *texts], strict=True)
            ]
            return rows[0], rows[1:]
    return header, body


def _blocks(reading: Reading) -> tuple[list[_Block], bool]:
    shape, header, body = reading.shape, reading.head, reading.body
    rolls, is_one_run = roll_columns(header if header.filled else None, body)
    if not is_one_run:
        rolls = [at for at in rolls if heading(header.cell(at)) not in shape.headings]
    used = {at for row in body for at, cell in enumerate(row.cells) if cell.strip()}
    used |= {at for at, cell in enumerate(header.cells) if heading(cell)}
    read = [at for at, cell in enumerate(header.cells) if shape.is_read(cell)]
    if any(at in read and not is_roll_heading(header.cell(at)) for at in rolls):
        rolls, is_one_run = [at for at in rolls if is_roll_heading(header.cell(at))], False
    end = rolls[1] if is_one_run else max(used) + 1
    weights = _weight_columns(end, rolls, reading)
    asked, unasked = weights if reading.weights_column else [], rolls
    if asked and asked[0] in rolls and _are_rolls(asked[0], reading):
        rolls, weights = rolls if is_one_run else asked[:1], []
    else:
        rolls = [at for at in rolls if at not in asked]
    fields = {name: _headed(name, end, reading) for name in shape.columns[1:]}
    if not header.filled and shape.choices:
        hits = [sum(folded(row.cell(at)) in shape.choices for row in body) for at in range(end)]
        likely = (at for at, count in enumerate(hits) if count * 2 >= len(body))
        fields[shape.columns[1]] = max(likely, default=-1)
    free = [
        at for at in sorted(used) if at < end and at not in {*unasked, *weights, *fields.values()}
    ]
    is_in_order = not header.filled and len(free) == len(shape.columns) and -1 in fields.values()
    if is_in_order and not are_counts([row.cell(free[-1]) for row in body]):
        fields, free = dict(zip(shape.columns[1:], free[1:], strict=True)), free[:1]
    if not free and not header.filled:  # The numbers are the entries.
        free, rolls, is_one_run = rolls, [], False
    chosen = _entry_columns(free, end, reading)
    reading.columns = [header.cell(at) or str(at + 1) for at in chosen]
    reading.spare = [at for at in free if at not in (*chosen, *read)]
    blocks = []
    for at in chosen:
        roll = max((each for each in rolls if each < at), default=min(rolls, default=-1))
        roll = -1 if roll == at or heading(header.cell(roll)) == "id" else roll
        weights.sort(key=lambda each: (each < at, abs(each - at)))
        columns = {shape.columns[0]: at} | {name: x for name, x in fields.items() if x >= 0}
        for shift in [each - rolls[0] for each in rolls] if is_one_run else [0]:
            moved = {name: each + shift for name, each in columns.items()}
            blocks.append(_Block(moved, roll + shift, weights[0] + shift if weights else -1))
    together = [at for at in rolls if at + 1 in rolls or at - 1 in rolls]
    if blocks[0].roll in together:
        reading.roll_columns = [
            header.cell(x) or str(x + 1) for x in together if _are_rolls(x, reading)
        ]
    reading.counts = list(dict.fromkeys(header.cell(at) or str(at + 1) for at in weights))
    return blocks, is_one_run and len(chosen) == 1


def _are_rolls(at: int, reading: Reading) -> bool:
    cells = [row.cell(at) for row in reading.body]
    return is_roll_heading(reading.head.cell(at)) or has_ranges(sound_spans(cells))


def _weight_columns(end: int, rolls: Sequence[int], reading: Reading) -> list[int]:
    """The column that `weights` names, or else those that are headed or add up as weights are."""
    titles, asked = [reading.head.cell(at) for at in range(end)], reading.weights_column
    if asked:
        found = [
            at for at, x in enumerate(titles) if asked == x or heading(asked) == heading(x) != ""
        ]
        found = found or [at for at in range(end) if asked == str(at + 1)]
        if not (found or die_in(asked)):
            fix = f"Name one of the {end} columns by its heading or number, or write no."
            message = f"there is no column {quoted(asked)} for the weights"
            raise reading.refusal(reading.head.line or None, message, fix)
        return found
    is_told = "weights" in reading.keys
    # A column that a field reads describes the thing.
    unread = [at for at in range(end) if is_told or not reading.shape.is_read(titles[at])]
    found = [at for at in unread if is_headed(titles[at], *COUNTS) and "(" not in titles[at]]
    if found or (is_told and rolls) or any(die_in(reading.head.cell(at)) for at in rolls):
        return found
    for at in unread:
        cells = [row.cell(at) for row in reading.body if len(row.filled) > 1]
        is_shares = all("%" in x + titles[at] for x in cells) and make_a_hundred(cells)
        if is_shares or is_headed(titles[at], "often"):
            return [] if at in rolls or reading.wanted in (titles[at], str(at + 1)) else [at]
    return []


def _headed(title: str, end: int, reading: Reading) -> int:
    found = [at for at in range(end) if heading(reading.head.cell(at)) == heading(title)]
    if len(found) > 1:
        message = f'the header needs one "{title}" column, and has {len(found)}'
        answers = [(f"column {at + 1}", reading.column(at + 1)) for at in found]
        raise Undecided(reading.head.line, message, answers, "Rename the others.")
    return found[0] if found else -1


def _entry_columns(free: list[int], end: int, reading: Reading) -> list[int]:
    shape, wanted, header, body = reading.shape, reading.wanted, reading.head, reading.body
    titles = {at: heading(header.cell(at)) for at in free}
    groups = [at for at in free if shape.is_group(header.cell(at))]
    unread = [at for at in free if not shape.is_read(header.cell(at))]
    known = [title for title in dict.fromkeys(shape.headings) if title in titles.values()]
    # In "levels", a looked-up Level is not the entry.
    known.sort(key=lambda title: title not in map(titles.get, unread))
    if wanted:
        if heading(wanted) and (at := _headed(wanted, end, reading)) >= 0:
            return [at]
        if wanted.isdecimal() and 0 < int(wanted) <= end:
            return [int(wanted) - 1]
    elif known and (known[0] in shape.own_headings or not groups):
        return [_headed(known[0], end, reading)]
    else:
        texts = [at for at in unread if not are_counts([row.cell(at) for row in body])]
        mains = [at for at in texts if not is_headed(header.cell(at), "aside", "price")]
        if found := groups or next((x for x in (free, unread, texts, mains) if len(x) == 1), []):
            return found
    sample = header if header.filled else max(body[:5], key=lambda row: len(row.filled))
    more: list[Answer] = []
    if not header.filled and not any(map(is_roll_like, body[0].filled)):
        more = [(f"under {quoted(x)}", reading.column(x)) for x in body[0].filled if heading(x)]
        if all(", " in reading.typed.get(row.line, "") for row in body):
            more.append(("each line as typed", {"as_typed": True}))
    shown = [(at, sample.cell(at)) for at in range(end) if sample.cell(at)]
    raise unclear_columns(sample.line, shown, reading, *more)


def _drafts(block: _Block, reading: Reading, blocks: int) -> list[Draft]:
    drafts, header = [], reading.head
    for row in reading.body:
        cells, filled = [row.cell(at) for at in block.fields.values()], row.filled
        if row is reading.body[-1] and block.weight >= 0 and is_headed(cells[0], "total"):
            reading.skip(row.line, " ".join(filled), "total")
        elif not any(cells):
            is_stray = row.cell(block.weight) or (
                filled == [row.cell(block.roll)] and not span_of(filled[0])
            )
            if blocks == 1:
                reason = "a note" if is_stray else "no entry in the column"
                reading.skip(row.line, " ".join(filled), reason)
        elif len(filled) == 1 and cells[0].endswith(":"):
            reading.skip(row.line, cells[0], "heading")
        elif not reading.is_spoilt(cells, row.line):
            place = reading.at(row.line)
            node: Node = Scalar(place, cells[0])
            if len(cells) > 1:
                named = zip(block.fields, cells, strict=True)
                node = Pairs(place, [(Scalar(place, x), Scalar(place, cell)) for x, cell in named])
            whole = {header.cell(at) or str(at + 1): row.cell(at) for at in range(len(row.cells))}
            is_bare = len(filled) == 1 and bool(reading.typed)
            drafts.append(Draft(node, row.cell(block.roll), row.cell(block.weight), whole, is_bare))
    return drafts
