"""Finds the separator between a table's cells, its header and its columns of rolls."""

import re
from collections.abc import Sequence

from playaids.loading.formats.delimited import HEADER_WITHIN, NO_SEPARATOR, Row
from playaids.loading.tables import rolls
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.rolls import is_roll_heading, is_roll_like
from playaids.loading.tables.shape import COUNTS
from playaids.loading.tables.weights import amount_of
from playaids.loading.tables.words import heading, is_headed
from playaids.rules.spans import Span

SEPARATORS = ("\t", ";", ",", "|")


def header_index(rows: Sequence[Row], reading: Reading) -> int | None:
    """Finds the header, among the wide rows first, as a title may name the table too."""
    shape, top = reading.shape, rows[:HEADER_WITHIN]
    if reading.header is False or (reading.header and rows and len(rows[0].filled) > 1):
        return 0 if reading.header else None
    wanted = [heading(reading.wanted)] if reading.wanted and not reading.wanted.isdecimal() else []
    wide = [at for at, row in enumerate(top) if len(row.filled) > 1]
    named = [at for at, row in enumerate(top) if shape.is_named_in(row.filled)]
    for words in (wanted, list(map(heading, shape.columns))):
        found = [at for at, row in enumerate(top) if {*words} <= {*map(heading, row.filled)}]
        if words and (found := [at for at in found if at in wide]):
            return found[0]
    for at in wide[:3]:
        if at in named or _heads_rolls(rows, at):
            return at
    if wide and any(map(shape.is_neighbour, top[wide[0]].filled)):
        return wide[0]
    for at in named:
        below = [row.cell(top[at].width - 1) for row in rows[at + 1 : at + 4]]
        is_known = {*map(heading, top[at].filled)} & {*shape.own_headings, "name", "item"}
        if is_known and (at in wide or not all(map(rolls.is_roll_like, below))):
            return at
    is_over_numbers = len(wide) > 2 and _heads_numbers(top[wide[0]], [top[at] for at in wide[1:]])
    return wide[0] if is_over_numbers or (reading.header and wide) else None


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has only words, and one of them stands over a column of numbers."""
    if any(amount_of(cell) is not None or is_roll_like(cell) for cell in row.filled):
        return False
    columns = ([each.cell(at) for each in below] for at in range(row.width) if row.cell(at))
    return any(all(amount_of(x) is not None or is_roll_like(x) for x in each) for each in columns)


def _heads_rolls(rows: Sequence[Row], index: int) -> bool:
    """Whether a row has words where the rolls then start, which makes it the header."""
    below = [row for row in rows[index + 1 : index + 6] if len(row.filled) > 1]
    for at, cell in enumerate(rows[index].cells if below else ()):
        cells = [row.cell(at) for row in below]
        if not rolls.is_roll_like(cell) and all(map(rolls.is_roll_like, cells)):
            first = rolls.span_of(cells[0])
            if rolls.is_roll_heading(cell) or (at == 0 and first and first.low == 1):
                return True
    return False


def roll_columns(header: Row | None, body: Sequence[Row]) -> tuple[list[int], bool]:
    """The columns of rolls, and whether they are one run printed side by side."""
    body = [row for row in body if len(row.filled) > 1]
    used = sorted({at for row in body for at, cell in enumerate(row.cells) if cell.strip()})
    found: list[int] = []
    upward: dict[int, list[Span]] = {}
    for at in used:
        title = header.cell(at) if header else ""
        cells = [cell for row in body if (cell := row.cell(at))]
        if is_headed(title, *COUNTS, "often") or sum(map(rolls.is_roll_like, cells)) * 2 < len(
            cells
        ):
            continue
        spans = rolls.sound_spans(cells)
        has_ranges = rolls.has_ranges(spans)
        has_dates = any(map(rolls.DATE.fullmatch, cells))
        is_upward = bool(spans) and rolls.counts_upward(spans)
        is_run = (
            is_upward
            and (0 <= spans[0].low <= 1 or (has_ranges and spans[0].low < 0))
            and rolls.follows_on(spans)
        )
        if is_upward:
            upward[at] = spans
        if rolls.is_roll_heading(title):
            is_rolls = at == used[0] or is_upward or has_ranges or has_dates
        elif at == used[0] and not title:
            is_mostly = sum(map(rolls.is_roll_like, cells)) * 2 > len(cells)
            is_rolls = is_mostly and (is_upward or has_ranges or (has_dates and header is None))
        elif at == used[0]:
            is_rolls = is_run or (is_upward and has_ranges and spans[0].low <= 1)
        else:
            is_rolls = is_run and has_ranges
        if is_rolls:
            found.append(at)
    together = sorted(span for spans in upward.values() for span in spans)
    are_pairs = len(upward) > 1 and all(at + 1 not in upward for at in upward)
    if are_pairs and min(upward) == used[0] and rolls.follows_on(together):
        return list(upward), True
    starts = [upward[at][0].low for at in found if at in upward]
    return found, len(found) > 1 and len(set(starts)) == len(starts) == len(found)


def separator_of(top: Sequence[str], reading: Reading, *, is_text: bool) -> str:
    """The separator that parts the header; with no header, one that parts every line.

    In a .txt file, commas and slashes are the entries' own unless something shows otherwise.
    """
    shape, lines = reading.shape, _unquoted(top)
    candidates = (*SEPARATORS, "/")
    headers = [
        (len(cells), each)
        for each in candidates
        for at, line in enumerate(lines)
        if len(cells := line.split(each)) > 1 and _is_header(cells, reading)
        if each == "\t" or not (is_text or each == "/") or _is_kept_up(lines, at, each)
    ]
    if headers:
        return max(headers, key=lambda header: header[0])[1]
    for each in candidates:
        rolled = [x for x in lines if each in x and is_roll_like(x.split(each)[0].strip())]
        is_thousands = all(re.match(r"\d+[,/]\d", line) for line in rolled) and each in ",/"
        wide = lines if is_text else [x for x in lines if each in x or x[:1].isdecimal()]
        is_most = len(rolled) * 2 > len(wide) and len(rolled) * 3 > len(lines)
        if is_most and not is_thousands and (len(rolled) > 1 or each == "\t"):
            is_spaced = is_text and each in ",;" and all(f"{each} " in line for line in rolled)
            if not is_spaced:
                return each
    has_title = bool(lines) and heading(lines[0]) in shape.headings
    body = lines[has_title or bool(reading.header) :]
    for each in SEPARATORS:
        if each == "\t" and any(each in line.strip() for line in body):
            is_marked = all(re.match(r"\s*\W\t", line) for line in body if each in line.strip())
            return NO_SEPARATOR if is_marked else each
        # A sheet's titles and notes have no separator, and stand above and below its rows.
        parted = [at for at, line in enumerate(body) if each in line]
        is_block = len(parted) > max(2, len(body) / 2) and parted[-1] - parted[0] < len(parted)
        if is_block and not is_text and not any(f"{each} " in body[at] for at in parted):
            return each
        if not body or len(parted) < len(body):
            continue
        is_tight = len(body) > 1 and not any(f"{each} " in line for line in body)
        is_even = len({line.count(each) for line in body}) == 1
        if (
            reading.wanted
            or reading.weights_column not in ("", "1")
            or (is_tight and is_even and not (is_text and shape.choices))
        ):
            return each
        if not (is_text or has_title or shape.choices or len(body) == 1):
            return each
    return NO_SEPARATOR


def separator_under_any_header(top: Sequence[str]) -> str:
    """The separator of a table with any headings, which are in its first few lines."""
    lines = _unquoted(top)
    parted = next((x for x in lines[:3] if any(each in x for each in SEPARATORS)), None)
    has_title = len(lines) > 2 and any(all(each in x for x in lines[1:]) for each in SEPARATORS)
    if parted is None or (parted is not lines[0] and not has_title):
        return NO_SEPARATOR
    return max(SEPARATORS, key=parted.count)


def _is_header(cells: Sequence[str], reading: Reading) -> bool:
    asked = reading.wanted, reading.wanted.split("/")[-1], reading.weights_column
    wanted = [x for x in asked if x and not x.isdecimal()]
    if {*map(heading, wanted)} & {*map(heading, cells)}:
        return True
    first = cells[0].strip()
    return reading.shape.is_named_in(cells) or (is_roll_heading(first) and " " not in first)


def _is_kept_up(lines: Sequence[str], header: int, separator: str) -> bool:
    below = lines[header + 1 :]
    return header < 3 and sum(separator in line for line in below) * 2 >= len(below) > 0


def _unquoted(lines: Sequence[str]) -> list[str]:
    """The lines without the separators and line ends that are inside quoted cells."""
    cell = r'(?:^|(?<=[\t;,|\n])) *"(?:[^"]|"")*+"'
    text = re.sub(cell, lambda found: re.sub(r"\W", "", found[0]), "\n".join(lines))
    return text.split("\n") if lines else []
