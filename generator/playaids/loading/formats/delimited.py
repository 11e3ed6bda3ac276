"""CSV, TSV and plain lines to rows of cells."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playaids.loading import limits
from playaids.problems import InputError, Place, Problem

NO_SEPARATOR = "\x1f"
HEADER_WITHIN = 50
COMMENT = re.compile(r"#(?! *[\t,;|] *\S)(\s|$)|```")
"""A # with a separator and more cells after it is a heading."""
UNREADABLE = "\x00"
"""Starts a cell that has no sure text, and is followed by what the cell holds instead."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def width(self) -> int:
        return max((at + 1 for at, cell in enumerate(self.cells) if cell.strip()), default=0)

    def cell(self, at: int) -> str:
        return self.cells[at].strip() if 0 <= at < len(self.cells) else ""


def too_many_rows(path: Path) -> InputError:
    message = f"the table is over the limit of {limits.TABLE_ROWS:,} rows"
    return InputError(Problem(Place(path), message, "Shorten it."))


def is_blank(line: str) -> bool:
    return not line.strip(" \t\xa0;,")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    return enumerate((found[0] for found in re.finditer(r"(?m)^.*", text)), 1)


def plain_rows(text: str, path: Path, most: int = limits.TABLE_ROWS) -> list[Row]:
    """Each line that holds anything, as one cell."""
    rows: list[Row] = []
    for number, line in numbered_lines(text):
        if not is_blank(line):
            _append(rows, Row(number, [line]), path, most)
    return rows


def delimited_rows(text: str, path: Path, separator: str) -> tuple[list[Row], list[Row]]:
    """The rows, and the comments between them. Inside quotes, every line is part of its cell."""
    rows: list[Row] = []
    comments: list[Row] = []
    start = 0

    def lines() -> Iterator[str]:
        nonlocal start
        for number, line in numbered_lines(text):
            if start:
                yield _snug(line, separator) + "\n"
            elif COMMENT.match(line):
                _append(comments, Row(number, [line]), path)
            elif not is_blank(line):
                start = number
                yield _snug(_quotes_kept(line, separator), separator) + "\n"

    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True):
            _append(rows, Row(start, cells), path)
            start = 0
    except csv.Error as error:
        message = "a cell's quotes do not pair up, or it is far too long"
        fix = 'Put the whole cell in quotes, and double each quote inside it: "Wat ""Pig"" Hob".'
        raise InputError(Problem(Place(path, start), message, fix)) from error
    return [row for row in rows if row.filled], comments


def _append(rows: list[Row], row: Row, path: Path, most: int = limits.TABLE_ROWS) -> None:
    rows.append(row)
    if len(rows) > most + HEADER_WITHIN:
        raise too_many_rows(path)


def _quotes_kept(line: str, separator: str) -> str:
    """The line with quotes round part of a cell escaped, as in: "Lucky" Wat."""
    if '"' not in line:
        return line
    end = re.escape(separator)
    whole, partly = rf'"(?:[^"]|"")*+(?:"(?= *(?:{end}|$))|$)', rf'"[^"]*"(?!")[^{end}]+'
    return re.sub(
        rf"(?:^|(?<={end})) *(?:{whole}|({partly}))",
        lambda found: '"{}"'.format(found[1].replace('"', '""')) if found[1] else found[0],
        line.strip() if separator == NO_SEPARATOR else line,
    )


def _snug(line: str, separator: str) -> str:
    """The line without spaces after a closing quote, which the csv module would refuse."""
    return re.sub(f'" +(?={re.escape(separator)}|$)', '"', line) if '" ' in line else line
