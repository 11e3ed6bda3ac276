"""Finds one table in a file that holds several, by a path of headings or by its own name."""

import re
from collections.abc import Sequence
from itertools import pairwise

from playaids.loading.formats.delimited import HEADER_WITHIN, Row
from playaids.loading.formats.markdown_rows import Sheet
from playaids.loading.tables.readers.header import header_index
from playaids.loading.tables.reading import (
    ELSEWHERE,
    OUTSIDE,
    Reading,
    leads_to,
    named,
    places,
    several,
)
from playaids.loading.tables.rolls import DIE, is_roll_heading, span_of
from playaids.loading.tables.words import heading
from playaids.problems import Keys

LISTED = re.compile(r"\s*(?:[-*+]\s|\d+[-–.):]|1\s|.*\||(?:[^,.]{1,30},){2}[^.]*$)")


def own_section(lines: list[Row], reading: Reading) -> list[Row]:
    """What is under the Markdown heading that names the table, or else every line."""
    shape, texts = reading.shape, [row.cells[0] for row in lines]
    levels = {at: len(x[0]) for at, text in enumerate(texts) if (x := re.match("#+(?= )", text))}
    paths: dict[int, list[str]] = {}
    under: dict[int, list[int]] = {at: [] for at in levels}
    above: list[int] = []
    for at in range(len(lines)):
        if at in levels:
            above = [*(each for each in above if levels[each] < levels[at]), at]
            paths[at] = [texts[each].strip("#*: ") for each in above]
        for each in above:
            under[each].append(at)

    def columns(part: Sequence[int]) -> set[str]:
        return {heading(cell) for at in part if "|" in texts[at] for cell in texts[at].split("|")}

    def is_listed(found: Sequence[int]) -> bool:
        return any(LISTED.match(texts[at]) for x in found for at in under[x] if at not in levels)

    found: list[int] = []
    for steps, rest in reading.paths():
        found = [at for at in paths if leads_to(steps, paths[at]) and len(under[at]) > 1]
        found = [at for at in found if not any(at in under[x][1:] for x in found)]
        if len(found) > 1:
            keys: list[Keys] = [
                {"column": "/".join(filter(None, [name, rest]))}
                if (name := named(paths[at], list(paths.values())))
                else {"lines": f"{lines[at].line}-{lines[under[at][-1]].line}"}
                for at in found[:12]
            ]
            raise several(lines[found[0]].line, "under the heading", keys)
        if found and (is_listed(found) or not columns(range(len(lines))) & {heading(steps[-1])}):
            is_column = heading(steps[-1]) in columns(under[found[0]])
            reading.enter("/".join(steps), rest or (steps[-1] if is_column else ""))
            break
        found = []
    for word in () if reading.wanted or found else shape.own_headings:
        found = [at for at in paths if heading(texts[at]) == word]
        if not found and word in columns(range(len(lines))):
            break
        found += [at for at in paths if found and shape.is_group(texts[at])]
        if is_listed(found):
            break
        found = []
    kept = {at for each in found for at in under[each]} or range(len(lines))
    for at in {*range(len(lines))}.difference(kept):
        reading.skip(lines[at].line, texts[at], ELSEWHERE)
    reading.is_picked |= bool(found)
    return [lines[at] for at in sorted(kept)]


def chosen(sheets: list[Sheet], noun: str, reading: Reading) -> Sheet:
    """The table that `column` names, or else the likeliest."""
    shape, where = reading.shape, f"{'on' if noun == 'sheet' else 'under'} the {noun}"

    def headed(words: Sequence[str], top: int = 5) -> list[Sheet]:
        return [
            x for x in sheets if {heading(c) for r in x.rows[:top] for c in r.filled} & {*words}
        ]

    def unique(sheet: Sheet) -> str:
        return named([sheet.name], [[each.name] for each in sheets])

    def key(sheet: Sheet) -> Keys:
        if unique(sheet) or not sheet.rows:
            return reading.column("/".join(filter(None, [sheet.name, reading.wanted])))
        return {"lines": f"{sheet.rows[0].line}-{sheet.rows[-1].line}"}

    for steps, rest in reading.paths():
        asked = [sheet for sheet in sheets if leads_to(steps, [sheet.name])]
        if len(asked) > 1:
            raise several(None, where, [key(sheet) for sheet in asked[:12]])
        if asked:
            is_column = asked[0] in headed([heading(steps[0])], HEADER_WITHIN)
            reading.enter(steps[0], rest or (steps[0] if is_column else ""))
            return asked[0]
    if len(filled := [sheet for sheet in sheets if sheet.rows]) < 2:
        return filled[0] if filled else Sheet([])
    groups = [sheet for sheet in filled if shape.is_group(sheet.name)]
    is_alike = len({tuple(sheet.rows[0].cells) for sheet in groups}) == 1
    is_named = reading.wanted or any(shape.is_own(sheet.name) for sheet in sheets)
    if len(groups) > 1 and (is_alike or not is_named):
        return groups[0]._replace(more=groups[1:])
    called = (
        (reading.wanted and headed([heading(reading.wanted)]))
        or [sheet for sheet in sheets if heading(sheet.name) == heading(shape.name)]
        or [sheet for sheet in sheets if shape.is_own(sheet.name)]
        or headed(shape.own_headings)
    )
    likely = (
        called
        or headed(["name", "names", "item"])
        or [sheet for sheet in sheets if header_index(sheet.rows, reading) is not None]
        or filled
    )
    keys = [key(sheet) for sheet in [*likely, *(x for x in filled if x not in likely)][:16]]
    if len(likely) > 1:
        raise several(None, where, keys[: len(called) or None])
    reading.is_picked, reading.rivals = bool(called), () if called else places(keys)
    return likely[0]


def unstacked(sheet: Sheet, reading: Reading) -> Sheet:
    """One of the tables that stand one under another, each named by its title or a heading."""
    rows = sheet.rows
    heads = [at for at in range(len(rows) - 1) if _starts_a_table(rows, at, reading)]
    titles = {heading(rows[at - 1].filled[0]) for at in heads if _has_title(rows, at)}
    is_asked = len(heads) > 1 and heading(reading.wanted.split("/")[0]) in titles
    kinds = {tuple(x for x in rows[at].filled if not is_roll_heading(x)) for at in heads}
    if not is_asked and (len(kinds) < 2 or heads[0] > 2):
        return sheet
    starts = [at - _has_title(rows, at) for at in heads]
    tables = []
    for head, (start, end) in zip(heads, pairwise([*starts, len(rows)]), strict=True):
        is_titled = start < head and (is_asked or not DIE.fullmatch(rows[head].cell(0)))
        names = [cell for cell in rows[head].filled if not is_roll_heading(cell)]
        name = rows[start].filled[0] if is_titled or not names else names[0]
        tables.append(Sheet(list(rows[head:end]), name.strip(), headed=True))
    return one_of_tables(tables, rows, reading)


def one_of_tables(tables: list[Sheet], rows: Sequence[Row], reading: Reading) -> Sheet:
    """Chooses among the tables that these rows hold, and accounts for the rest of the rows."""
    table = chosen(tables, "heading", reading)
    inside, others = table.lines, {line for each in tables for line in each.lines}
    start = max((line for line in others if line < min(inside)), default=0)
    for row in rows:
        if row.line not in inside and re.search(r"\w", text := " ".join(row.filled)):
            reading.skip(row.line, text, ELSEWHERE if row.line <= start else OUTSIDE)
    return table


def _has_title(rows: Sequence[Row], at: int) -> bool:
    is_apart = at < 2 or rows[at - 1].line > rows[at - 2].line + 1
    return at > 0 and len(rows[at - 1].filled) == 1 and is_apart


def _starts_a_table(rows: Sequence[Row], at: int, reading: Reading) -> bool:
    """Whether the row is a header: it follows a gap or a title, and has words over numbers."""
    row, below, shape = rows[at], rows[at + 1], reading.shape
    is_apart = at == 0 or row.line > rows[at - 1].line + 1 or len(rows[at - 1].filled) == 1
    if not is_apart or len(row.filled) < 2 or any(map(span_of, row.filled)):
        return False
    known = [cell for cell in row.filled if shape.is_named_in([cell]) or shape.is_neighbour(cell)]
    over = [row.cell(x) for x, cell in enumerate(below.cells) if span_of(cell)]
    is_titled = _has_title(rows, at) and rows[at - 1].line + 1 == row.line and _has_title(rows, 1)
    is_clear = span_of(below.cell(0)) or {*over} & {*known, *rows[0].filled} or len(known) > 1
    return len(below.filled) > 1 and bool(is_clear or is_titled or at == 0)
