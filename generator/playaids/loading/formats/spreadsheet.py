"""What XLSX and ODS sheets share: the limits, merged cells, and hidden rows and columns."""

from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import NamedTuple

from playaids.loading import limits
from playaids.loading.formats.delimited import HEADER_WITHIN, UNREADABLE, Row, too_many_rows
from playaids.problems import InputError, Place, Problem

UNCALCULATED = f"{UNREADABLE}a formula with no saved result"
COPY_IT = "Copy the table to a new workbook."


def unsure(value: object) -> str:
    return f"{UNREADABLE}a date, time or formatted number ({value})"


class Merge(NamedTuple):
    """A merged range, both ends included. Lines count from 1 and columns from 0."""

    top: int
    bottom: int
    left: int
    right: int


class Allowance:
    """How many more cells a workbook may have."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._left = limits.VALUES

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            over = f"over the limit of {limits.VALUES:,} values"
            message = f"counting empty cells, the workbook is {over}"
            raise InputError(Problem(Place(self.path), message, COPY_IT))


class Shown(NamedTuple):
    """A sheet's rows as the spreadsheet shows them, and what it hides."""

    rows: list[Row]
    hidden_rows: list[Row]
    hidden_cells: set[str]
    """Those near the top of hidden columns, which may be their headings."""


class Sheet:
    def __init__(self, name: str, allowance: Allowance) -> None:
        self.name = name
        self.hidden: set[int] = set()
        self.hidden_columns: list[range] = []
        self.merges: list[Merge] = []
        self._allowance = allowance
        self._cells: dict[int, list[str]] = {}

    def add(self, line: int, cells: list[str]) -> None:
        if any(cell.strip() for cell in cells):
            self._cells[line] = cells
        if len(self._cells) > limits.TABLE_ROWS + HEADER_WITHIN:
            raise too_many_rows(self._allowance.path)

    def shown(self) -> Shown:
        self._merge()
        every = [row for line, cells in self._cells.items() if (row := Row(line, cells)).filled]
        rows = [row for row in every if row.line not in self.hidden]
        top = (each for row in rows[:HEADER_WITHIN] for each in enumerate(row.cells))
        cells = {cell.strip() for at, cell in top if any(at in x for x in self.hidden_columns)}
        return Shown(_squared(rows), [row for row in every if row.line in self.hidden], cells)

    def _merge(self) -> None:
        """Copies merged text to each row that has text of its own: a tall entry is still one."""
        lines = sorted(self._cells)
        for top, bottom, left, right in self.merges:
            text = "".join(self._cells.get(top, [])[left : left + 1])
            for line in lines[bisect_left(lines, top) : bisect_right(lines, bottom)]:
                cells = self._cells[line]
                missing = max(0, left + 1 - len(cells))
                covered = max(1, len(cells[left : right + 1]))
                self._allowance.spend(missing + covered)
                cells += [""] * missing
                # A merge can keep the text that it covers, which nobody sees.
                cells[left : left + covered] = [""] * covered
                if line == top or any(cell.strip() for cell in cells):
                    cells[left] = text


def _squared(rows: list[Row]) -> list[Row]:
    """Pads the rows that may be the header, as empty cells at the end are not stored."""
    widest = max((row.width for row in rows), default=0)
    return [
        Row(line, cells + [""] * (widest - len(cells)) if index < HEADER_WITHIN else cells)
        for index, (line, cells) in enumerate(rows)
    ]
