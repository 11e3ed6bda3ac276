"""Finds one table's part of a file that holds several."""

import re
from collections.abc import Sequence
from itertools import pairwise

from playaids.loading.formats.delimited import Row
from playaids.loading.tables.markdown import Sheet
from playaids.loading.tables.reading import ELSEWHERE, Reading, heading
from playaids.loading.tables.rolls import DIE
from playaids.problems import quoted

LISTED = re.compile(r"\s*(?:[-*+]\s|\d+[-–.):]|1\s|.*\|)")


def own_section(lines: list[Row], reading: Reading) -> list[Row]:
    """What is under the Markdown heading that names the table, or else every line."""
    shape, texts = reading.shape, [row.cells[0] for row in lines]
    levels = {at: len(x[0]) for at, text in enumerate(texts) if (x := re.match("#+(?= )", text))}
    titles = {at: heading(texts[at]) for at in levels}
    columns = {heading(cell) for text in texts if "|" in text for cell in text.split("|")}
    for word in [heading(reading.wanted)] if reading.wanted else shape.own_headings:
        if word not in titles.values():
            if word in columns:
                break
            continue
        kept, level = [], 0
        for at in range(len(lines)):
            if at in levels and not 0 < level < levels[at]:
                is_group = not reading.wanted and shape.is_group(texts[at])
                level = levels[at] if titles[at] == word or is_group else 0
            kept.append(level > 0)
        under = [text for at, text in enumerate(texts) if kept[at] and at not in levels]
        if any(map(LISTED.match, under)):
            _set_aside([x for x, is_kept in zip(lines, kept, strict=True) if not is_kept], reading)
            return [row for row, is_kept in zip(lines, kept, strict=True) if is_kept]
    return lines


def _set_aside(lines: Sequence[Row], reading: Reading) -> None:
    shape = reading.shape
    for number, (text,) in lines:
        reading.skip(number, text, ELSEWHERE)
        is_alike = text.startswith("#") and any(map(shape.is_own, text.split()))
        if is_alike and not reading.wanted and not shape.is_neighbour(text):
            message = f"the lines under {quoted(text)} were left out, as another table's"
            reading.guess(number, message, "If they belong, remove that heading.")


def stacked_tables(rows: Sequence[Row]) -> list[Sheet]:
    """Tables one under another, each headed by its die and named after its next heading."""
    starts = [
        at
        for at, row in enumerate(rows)
        if len(row.filled) > 1 and DIE.fullmatch(row.filled[0].strip())
        if at + 1 < len(rows) and rows[at + 1].filled[0].strip()[0].isdecimal()
        if at < 3 or row.line > rows[at - 1].line + 1 or len(rows[at - 1].filled) == 1
    ]
    if len({rows[at].filled[1] for at in starts}) < 2 or starts[0] > 2:
        return []
    return [
        Sheet(list(rows[start:end]), rows[start].filled[1].strip(), headed=True)
        for start, end in pairwise([*starts, len(rows)])
    ]
