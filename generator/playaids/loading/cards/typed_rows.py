"""A text file's rows as their author meant them: with their Markdown, commas and # signs."""

import csv
import re
from collections.abc import Sequence

from playaids.loading.cards.words import known_headings
from playaids.loading.formats.delimited import Row
from playaids.loading.formats.markdown_rows import BAR, Sheet, pipe_cells
from playaids.loading.tables.reading import Reading

BULLET = re.compile(r" ?(?:[-*+] +(?:\[[ xX]\] +)?|[•◦▪‣] *)(?=\S)")
NUMBERED = re.compile(r"\d+[.)] ")
TITLE = re.compile(r"#+(?:\s+|$)")
IN_TEXT = re.compile(r"[,;](?= )|(?<=\d),(?=\d{3}(?!\d))")
"""A comma that is part of a sentence or a number, where no quotes say so."""
SEPARATORS = ",;\t"
KEPT = "\x1f"


def typed_rows(sheet: Sheet, reading: Reading) -> list[Row]:
    rows = [row for part in (sheet, *sheet.more) for row in part.rows]
    if reading.suffix in (".md", ".txt"):
        rows = [_with_markup(row, reading) for row in rows]
        if not sheet.headed and all(row.width == 1 for row in rows):
            return list(rows) if reading.option("as_typed") else _table_or_list(rows, reading)
    if rows and reading.suffix in (".csv", ".tsv", ".txt") and not sheet.headed:
        rows = _with_hashed_rows(rows, reading)
        return _with_commas(rows, reading) if reading.suffix == ".csv" else rows
    return rows


def _with_markup(row: Row, reading: Reading) -> Row:
    """A pipe table's row as it was typed, since a card prints its Markdown."""
    typed = reading.typed.get(row.line, "")
    cells = pipe_cells(typed) if BAR.search(typed) else []
    is_piped = len(cells) == len(row.cells) and typed.strip() != row.cell(0)
    return Row(row.line, cells) if is_piped else row


def _table_or_list(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """A CSV file that was saved as text shows by its headings."""
    for separator in SEPARATORS if rows and reading.suffix == ".txt" else "":
        if known_headings(_split(rows[0].cells[0], separator)) > 1:
            parted = [Row(row.line, _split(row.cells[0], separator)) for row in rows]
            if len({len(row.cells) for row in parted}) == 1:
                return parted
    return _list_rows(rows, reading)


def _list_rows(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """A list's entries, without their bullets. An indented line belongs to the one above."""
    lines = [(row, reading.typed.get(row.line, row.cells[0]).rstrip()) for row in rows]
    is_marked = any(BULLET.match(text) or NUMBERED.match(text) for _, text in lines[:3])
    has_bullets = sum(bool(BULLET.match(x)) or x[0] in " \t#" for _, x in lines) * 2 > len(lines)
    entries: list[Row] = []
    for row, text in lines:
        if mark := TITLE.match(row.cells[0]):
            is_title = not entries and TITLE.match(text)
            reading.skip(row.line, row.cells[0][mark.end() :], "title" if is_title else "comment")
        elif has_bullets and (bullet := BULLET.match(text)):
            entries.append(Row(row.line, [text[bullet.end() :]]))
        elif is_marked and entries and text[0].isspace():
            entries[-1].cells[0] += ("\n" if BULLET.match(text.strip()) else " ") + text.strip()
        elif has_bullets and row is rows[0] and BULLET.match(lines[1][1]):
            reading.skip(row.line, text.rstrip(":"), "title")
        else:
            entries.append(Row(row.line, [text if reading.suffix == ".md" else row.cells[0]]))
    return entries


def _with_hashed_rows(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """Takes back what only looked like a comment: "# of uses,Name" or "# 1 Fan,Cheers"."""
    width, found = len(rows[0].cells), []
    for comment in [each for each in reading.skipped if each.reason == "comment" and width > 1]:
        typed = reading.typed.get(comment.line, "")
        for cells in (_split(typed, separator) for separator in SEPARATORS):
            is_header = comment.line < rows[0].line and not known_headings(rows[0].cells)
            is_header = is_header and known_headings(cells) > 0
            if len(cells) == width and (is_header or re.match(r"# \d", typed)):
                reading.skipped.remove(comment)
                found.append(Row(comment.line, cells))
                break
    return sorted([*rows, *found])


def _with_commas(rows: Sequence[Row], reading: Reading) -> list[Row]:
    """Mends a file that was typed by hand, with no quotes round a cell that holds a comma."""
    typed = [reading.typed.get(row.line, "") for row in rows]
    widths = [len(row.cells) for row in rows]
    if len({*widths}) == 1:
        return list(rows)
    if not any(re.search(r'^"|[,;\t]', IN_TEXT.sub("", line)) for line in typed):
        if known_headings(rows[0].cells) < 2:
            return [Row(row.line, [line]) for row, line in zip(rows, typed, strict=True)]
        return list(rows)
    head = max(range(min(len(rows), 5)), key=lambda at: known_headings(rows[at].cells))
    separator = max(SEPARATORS, key=typed[head].count)
    if IN_TEXT.search(typed[head]) or known_headings(rows[head].cells) < 1 or widths[head] < 2:
        return list(rows)
    mended = list(rows[: head + 1])
    for row, line in zip(rows[head + 1 :], typed[head + 1 :], strict=True):
        hidden = IN_TEXT.sub(lambda x: KEPT if x[0] == separator else x[0], line)
        is_cut_up = row.width > widths[head] and hidden != line and '"' not in line
        cells = [cell.replace(KEPT, separator) for cell in hidden.split(separator)]
        if is_cut_up and len(cells) != widths[head]:
            fix = "Give every column a heading, and put text that holds the separator in quotes."
            reading.report.error(reading.at(row.line), "this row has too many cells", fix)
        mended.append(Row(row.line, cells) if is_cut_up else row)
    return mended


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator), [])
