"""Random tables, from a list in the settings or from a file in any format that we read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, is_dataclass, make_dataclass
from pathlib import Path
from typing import Any, TypeVar

from playaids.loading import limits
from playaids.loading.decode import Decoder
from playaids.loading.delimited import (
    HEADER_WITHIN,
    UNREADABLE,
    Row,
    delimited_rows,
    plain_rows,
    too_many_rows,
)
from playaids.loading.files import read_bytes, read_text
from playaids.loading.hints import FileRef, Undecoded
from playaids.loading.nodes import Items, Node, Pairs, Scalar, folded, is_empty
from playaids.loading.problems import InputError, Place, Problem, Report, one_of, quoted
from playaids.loading.yaml_file import read_yaml

Entry = TypeVar("Entry")

SUFFIXES = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx")


def table_of(entry: Any) -> Undecoded:
    """Describes a table setting: a file or a list, by itself or under `add`."""
    source = FileRef | tuple[entry, ...]
    return Undecoded(source | make_dataclass("Addition", [("add", source)]))


@dataclass(frozen=True)
class _Table:
    name: str
    columns: Sequence[str]
    report: Report

    @property
    def headings(self) -> Collection[str]:
        """What the first column may be called."""
        return {"name", "names", self.name, self.name.removesuffix("s")}


def load_table(
    bundled: Path, setting: Node | None, kind: type[Entry], report: Report
) -> tuple[Entry, ...]:
    """The bundled table, replaced or extended as the setting says. An entry counts once."""
    columns = [field.name for field in fields(kind)] if is_dataclass(kind) else ["name"]
    table, decoder = _Table(bundled.stem, columns, report), Decoder(report)
    own, adds = setting, isinstance(setting, Pairs)
    if isinstance(setting, Pairs):
        own = dict(decoder.entries(setting, ["add"], f"tables.{table.name}")).get("add")
    nodes = _file_entries(FileRef(bundled, Place(bundled)), table) if adds or not own else []
    if isinstance(own, Items):
        nodes += own.items
    elif own and not is_empty(own) and (file := decoder.decode(own, FileRef, table.name)):
        nodes += _file_entries(file, table)
    entries: dict[Entry, Place] = {}
    for node in nodes:
        if isinstance(node, Scalar) and is_empty(node):
            decoder.warn_of_comment(node)
            continue
        named = node.get("name") if isinstance(node, Pairs) and len(node.pairs) == 1 else None
        entry = decoder.decode(named if named and kind is str else node, kind, table.name)
        if entry in entries and entries[entry].file == node.place.file:
            message = f"{quoted(getattr(entry, 'name', str(entry)))} is on line "
            message += f"{entries[entry].line} too, and counts once"
            report.warn(node.place, message, "Remove one of them.")
        elif entry:
            entries.setdefault(entry, node.place)
    return tuple(entries)


def _file_entries(file: FileRef, table: _Table) -> list[Node]:
    path, suffix, report = file.path, file.path.suffix.lower(), table.report
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".yaml", ".yml"):
        entries = _listed(read_yaml(path, report, file.named_at), table)
    elif suffix == ".xlsx":
        from playaids.loading.workbook import workbook_sheets

        sheets = workbook_sheets(read_bytes(path, report, file.named_at), path)
        entries = _from_rows(_chosen_sheet(sheets, path, table), path, table)
    else:
        text = read_text(path, report, file.named_at)
        plain = suffix == ".txt" and len(table.columns) == 1
        rows = plain_rows(text, path) if plain else delimited_rows(text, path, table.headings)
        entries = _from_rows(rows, path, table)
    if len(entries) > limits.TABLE_ROWS:
        raise too_many_rows(path)
    if not entries:
        raise InputError(Problem(Place(path), "the table is empty", "Add at least one entry."))
    return entries


def _listed(node: Node, table: _Table) -> list[Node]:
    if isinstance(node, Pairs) and len(node.pairs) == 1:
        node = node.get(table.name) or node
    if isinstance(node, Items) or is_empty(node):
        return list(node.items) if isinstance(node, Items) else []
    fix = 'Start each entry with "- ". For plain lines, name the file .txt.'
    raise InputError(Problem(node.place, "a YAML table must be a list", fix))


def _chosen_sheet(sheets: dict[str, list[Row]], path: Path, table: _Table) -> list[Row]:
    named = [name for name in sheets if folded(name) == table.name]
    headed = [name for name, rows in sheets.items() if _header(rows, table) is not None]
    candidates = named or headed or list(sheets)
    if len(candidates) > 1:
        message = f"the table could be on the sheet {one_of(map(quoted, candidates))}"
        raise InputError(Problem(Place(path), message, f'Name the right sheet "{table.name}".'))
    return sheets[candidates[0]] if candidates else []


def _header(rows: list[Row], table: _Table) -> int | None:
    """The fullest row near the top that names the first column; a title may name it too."""
    scores = [
        (sum(folded(cell) in table.columns for cell in row.cells), -index)
        for index, row in enumerate(rows[:HEADER_WITHIN])
        if any(folded(cell) in table.headings for cell in row.cells)
    ]
    return -max(scores)[1] if scores else None


def _from_rows(rows: list[Row], path: Path, table: _Table) -> list[Node]:
    rows = [row for row in rows if row.filled]
    index = _header(rows, table)
    if index is None:
        header, positions = None, _positions_unheaded(rows, path, table)
    else:
        _warn_of_rows_above(rows[:index], path, table)
        header, rows = rows[index], rows[index + 1 :]
        positions = _positions(header, path, table)
    entries: list[Node] = []
    for row in rows:
        place = Place(path, row.line)
        cells = [row.cells[at] if at < len(row.cells) else "" for at in positions]
        unreadable = next((cell for cell in cells if cell.startswith(UNREADABLE)), None)
        if unreadable:
            fix = "Format the column as Text, and type the entry again."
            table.report.error(place, f"the cell holds {unreadable[1:]}", fix)
        elif header and any(cell.strip() for cell in row.cells[len(header.cells) :]):
            fix = "Give every column a heading, and put text that holds the separator in quotes."
            table.report.error(place, "this row has more cells than the header", fix)
        elif header and row.cells == header.cells:
            continue
        elif len(cells) == 1:
            entries.append(Scalar(place, cells[0]))
        elif any(cell.strip() for cell in cells):
            named = zip(table.columns, cells, strict=True)
            entries.append(Pairs(place, [(Scalar(place, c), Scalar(place, v)) for c, v in named]))
    return entries


def _warn_of_rows_above(rows: list[Row], path: Path, table: _Table) -> None:
    """A title or two is usual. More suggests that an entry was taken for the header."""
    if len(rows) > 3:
        message = f"the {len(rows)} rows above the header were skipped"
        fix = 'If they are entries, put a "name" header above them.'
        table.report.warn(Place(path, rows[0].line), message, fix)


def _positions(header: Row, path: Path, table: _Table) -> list[int]:
    headings = [folded(cell) for cell in header.cells]
    own = [each for each in (table.name, table.name.removesuffix("s")) if each in headings]
    first = own[0] if own else "name" if "name" in headings else "names"
    wanted = [first, *table.columns[1:]]
    for column in wanted:
        if headings.count(column) != 1:
            message = f'the header needs one "{column}" column, and has {headings.count(column)}'
            fix = f"Head the columns {', '.join(table.columns)}, once each."
            raise InputError(Problem(Place(path, header.line), message, fix))
    return [headings.index(column) for column in wanted]


def _positions_unheaded(rows: list[Row], path: Path, table: _Table) -> list[int]:
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell.strip()})
    if rows and len(used) != len(table.columns):
        message = f'the table has {len(used)} column(s), and no "name" heading says which to read'
        fix = f"Add a first row that heads the columns: {', '.join(table.columns)}."
        raise InputError(Problem(Place(path, rows[0].line), message, fix))
    if len(rows) > 2 and rows[1].line - rows[0].line > 1 == rows[2].line - rows[1].line:
        message = f"{quoted(rows[0].filled[0])} stands apart like a title, but is read as an entry"
        fix = 'If it is a title, put a "name" header under it.'
        table.report.warn(Place(path, rows[0].line), message, fix)
    return used
