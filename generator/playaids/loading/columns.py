"""Finds a table's header and columns among rows of cells, from any kind of file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.loading.delimited import HEADER_WITHIN, UNREADABLE, Row
from playaids.loading.nodes import Node, Pairs, Scalar, folded
from playaids.problems import InputError, Place, Problem, Report, quoted

SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


class TableShape(NamedTuple):
    name: str
    columns: Sequence[str]
    nouns: Sequence[str] = ()
    """What its game's tables hold, to tell a heading from an entry."""
    any_header: bool = False

    def is_like_a_heading(self, text: str) -> bool:
        nouns = "|".join([r"\w*name", "item", *self.nouns])
        return bool(re.fullmatch(rf"(?i)(\w+ ){{0,2}}({nouns})s?:?", text[:80]))

    @property
    def headings(self) -> list[str]:
        """What the first column may be called, the best first."""
        return [self.name, self.name.removesuffix("s"), "name", "names", "item"]


def spoilt(cells: Sequence[str], place: Place, report: Report) -> bool:
    bad = [cell for cell in cells if cell[:1] == UNREADABLE or SPREADSHEET_ERROR.fullmatch(cell)]
    if bad:
        fix = "Format the column as Text, and type the entry again."
        report.error(place, f"the cell holds {bad[0].lstrip(UNREADABLE)}", fix)
    return bool(bad)


def header_index(rows: Sequence[Row], table: TableShape) -> int | None:
    """The fullest row near the top that names the first column; a title may name it too."""
    scores = [
        (sum(folded(cell) in table.columns for cell in row.cells), -index)
        for index, row in enumerate(rows[:HEADER_WITHIN])
        if any(folded(cell) in table.headings for cell in row.cells)
    ]
    return -max(scores)[1] if scores else None


def entries_in(rows: Sequence[Row], path: Path, table: TableShape, report: Report) -> list[Node]:
    reader = _Reader(path, table, report)
    rows = [row for row in rows if row.filled and not row.is_comment]
    index = header_index(rows, table)
    if index is None:
        return reader.entries(rows, reader.unheaded_positions(rows))
    header = rows[index]
    if index > 1 and len(header.filled) == 1:
        message = f"the {index} rows above the header on line {header.line} were skipped"
        reader.warn(rows[0], message, 'If they are entries, put the "name" header above them.')
    body = [row for row in rows[index + 1 :] if row.cells != header.cells]
    return reader.entries(reader.within_header(header, body), reader.positions(header))


class _Reader(NamedTuple):
    path: Path
    table: TableShape
    report: Report

    def warn(self, row: Row, message: str, fix: str) -> None:
        self.report.warn(Place(self.path, row.line), message, fix)

    def refusal(self, row: Row, message: str, fix: str) -> InputError:
        return InputError(Problem(Place(self.path, row.line), message, fix))

    def positions(self, header: Row) -> list[int]:
        table, headings = self.table, [folded(cell) for cell in header.cells]
        first = next(heading for heading in table.headings if heading in headings)
        wanted = [first, *table.columns[1:]]
        for column in wanted:
            if (found := headings.count(column)) != 1:
                message = f'the header needs one "{column}" column, and has {found}'
                raise self.refusal(header, message, f"Head the columns {', '.join(table.columns)}.")
        if first not in table.headings[:2] and len(header.filled) > 1 == len(table.columns):
            message = f'the {table.name} were read from the "{first}" column'
            self.warn(header, message, f'If they are in another, head that one "{table.name}".')
        return [headings.index(column) for column in wanted]

    def unheaded_positions(self, rows: Sequence[Row]) -> list[int]:
        used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell.strip()})
        if not rows:
            return used
        if len(used) != len(self.table.columns):
            message = f'the table has {len(used)} column(s), and no "name" heading to go by'
            fix = f"Add a first row that heads the columns: {', '.join(self.table.columns)}."
            raise self.refusal(rows[0], message, fix)
        first = rows[0].filled[0].strip()
        apart = len(rows) > 2 and rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line
        if apart or self.table.is_like_a_heading(first):
            message = f"{quoted(first)} looks like a title or heading, but is read as an entry"
            self.warn(rows[0], message, 'If it is not one, put a row that says "name" under it.')
        return used

    def within_header(self, header: Row, rows: Sequence[Row]) -> list[Row]:
        """A cell beyond the headings is most often the tail of a name with a comma in it."""
        fix = "Give every column a heading, and put text that holds the separator in quotes."
        sound = []
        for row in rows:
            if row.width > len(header.cells):
                message = "this row has more cells than the header"
                self.report.error(Place(self.path, row.line), message, fix)
            else:
                sound.append(row)
        headed = header.width
        if unheaded := next((row for row in sound if row.width > headed), None):
            self.warn(unheaded, "a column with no heading was ignored", fix)
        return sound

    def entries(self, rows: Sequence[Row], positions: Sequence[int]) -> list[Node]:
        entries: list[Node] = []
        for row in rows:
            place = Place(self.path, row.line)
            cells = [row.cells[at] if at < len(row.cells) else "" for at in positions]
            if spoilt(cells, place, self.report):
                continue
            if len(cells) == 1:
                entries.append(Scalar(place, cells[0]))
            elif any(cell.strip() for cell in cells):
                named = zip(self.table.columns, cells, strict=True)
                pairs = [(Scalar(place, column), Scalar(place, cell)) for column, cell in named]
                entries.append(Pairs(place, list(pairs)))
        return entries
