"""CSV, TSV and plain lines to rows of cells."""

import csv
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from playaids.loading import limits
from playaids.loading.nodes import folded
from playaids.problems import InputError, Place, Problem

SEPARATORS = ("\t", ";", ",", "|")
NO_SEPARATOR = "\x1f"
HEADER_WITHIN = 50
COMMENT = re.compile(r"#(\s|$)|```")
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

    @property
    def is_comment(self) -> bool:
        return bool(COMMENT.match(self.filled[0]))


def too_many_rows(path: Path) -> InputError:
    message = f"the table is over the limit of {limits.TABLE_ROWS:,} rows"
    return InputError(Problem(Place(path), message, "Shorten it."))


def plain_rows(text: str, path: Path) -> list[Row]:
    """A line is an entry. Only a tab parts cells, as in a paste from a spreadsheet."""
    return [Row(number, line.split("\t")) for number, line in _lines(text, path)]


def delimited_rows(text: str, path: Path, headings: Collection[str] | None) -> list[Row]:
    lines = _lines(text, path)
    if lines and (declared := re.fullmatch(r'"?sep=([^\s"]|\t)"?\s*', lines[0][1], re.IGNORECASE)):
        return _split(lines[1:], declared[1], path)
    separator = _separator([line for _, line in lines[:HEADER_WITHIN]], headings)
    if separator == NO_SEPARATOR:
        lines = [(number, _single_cell(line)) for number, line in lines]
    return _split(lines, separator, path)


def _lines(text: str, path: Path) -> list[tuple[int, str]]:
    lines, number, position = [], 1, 0
    for found in re.finditer(r"[^\n]+", text):
        number += text.count("\n", position, found.start())
        position = found.start()
        if found[0].strip(" \t\xa0;,") and not COMMENT.match(found[0]):
            lines.append((number, found[0]))
        if len(lines) > limits.TABLE_ROWS + HEADER_WITHIN:
            raise too_many_rows(path)
    return lines


def _separator(lines: list[str], headings: Collection[str] | None) -> str:
    """The one that parts the header; with no header, one that parts every line.

    With no `headings`, any of the first few lines may be the header.
    """
    unquoted = [re.sub(r'"[^"]*"', lambda found: re.sub(r"\W", "", found[0]), x) for x in lines]
    if headings is None:
        parted = next((x for x in unquoted[:3] if any(each in x for each in SEPARATORS)), None)
        is_one_column = parted is None or (parted is not unquoted[0] and not _has_title(unquoted))
        return NO_SEPARATOR if is_one_column else max(SEPARATORS, key=str(parted).count)
    headers = [
        (line.count(separator) + 1, separator)
        for line in unquoted
        for separator in SEPARATORS
        if any(folded(cell) in headings for cell in line.split(separator))
    ]
    if headers:
        width, separator = max(headers, key=lambda header: header[0])
        return separator if width > 1 else NO_SEPARATOR
    shared = (each for each in SEPARATORS if all(each in line for line in unquoted))
    return next(shared, NO_SEPARATOR)


def _has_title(lines: list[str]) -> bool:
    return any(all(each in line for line in lines[1:]) for each in SEPARATORS) and len(lines) > 2


def _split(lines: list[tuple[int, str]], separator: str, path: Path) -> list[Row]:
    reader = csv.reader(
        (f"{_snug(line, separator)}\n" for _, line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    rows, start = [], 0
    try:
        for cells in reader:
            rows.append(Row(lines[start][0], cells))
            start = reader.line_num
    except csv.Error as error:
        raise InputError(
            Problem(
                Place(path, lines[start][0]),
                "a cell's quotes do not pair up, or it is far too long",
                'Put the whole cell in quotes, and double each quote inside it: "Wat ""Pig"" Hob".',
            )
        ) from error
    return rows


def _single_cell(line: str) -> str:
    """Quotes round only part of the line belong to the text, as in: "Lucky" Wat."""
    line = line.strip()
    partly_quoted = re.fullmatch(r'"[^"]*"[^"]+', line)
    return '"{}"'.format(line.replace('"', '""')) if partly_quoted else line


def _snug(line: str, separator: str) -> str:
    """Without spaces after a closing quote, which the csv module would refuse."""
    return re.sub(f'" +(?={re.escape(separator)}|$)', '"', line) if '" ' in line else line
