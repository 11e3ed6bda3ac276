"""What XLSX and ODS sheets share: the limits, merged cells, and hidden rows and columns."""

from bisect import bisect_left, bisect_right
from pathlib import Path
from typing import NamedTuple

from playaids.loading import limits
from playaids.loading.formats.delimited import HEADER_WITHIN, UNREADABLE, Row, too_many_rows
from playaids.problems import InputError, Place, Problem, Report, quoted

UNCALCULATED = f"{UNREADABLE}a formula with no saved result"
COUNTS = ("weight", "qty", "quantity", "copies")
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

    def shown_rows(self, report: Report) -> list[Row]:
        self._merge()
        rows = [row for line, cells in self._cells.items() if (row := Row(line, cells)).filled]
        if skipped := [row.line for row in rows if row.line in self.hidden]:
            what = "1 hidden row is" if len(skipped) == 1 else f"{len(skipped):,} hidden rows are"
            message = f"{what} skipped on the sheet {quoted(self.name)}"
            fix = "To use hidden rows, unhide them or clear the filter."
            report.warn(Place(self._allowance.path, skipped[0]), message, fix)
        rows = [row for row in rows if row.line not in self.hidden]
        self._warn_of_hidden_counts(rows[:HEADER_WITHIN], report)
        return _squared(rows)

    def _warn_of_hidden_counts(self, top: list[Row], report: Report) -> None:
        for line, cells in top:
            for at, cell in enumerate(cells):
                if cell.strip().lower() in COUNTS and any(at in x for x in self.hidden_columns):
                    where = f"on the sheet {quoted(self.name)}"
                    message = f"the hidden column {quoted(cell)} {where} is still read"
                    fix = "Unhide it to keep it, or delete it to have each row once."
                    report.warn(Place(self._allowance.path, line), message, fix)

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
