"""Random tables, from a list in the settings or from a file in any format that we read."""

from dataclasses import fields, is_dataclass, make_dataclass
from pathlib import Path
from typing import Any, TypeVar

from playaids.loading import limits
from playaids.loading.columns import Table, entries_in, header_index
from playaids.loading.decode import Decoder
from playaids.loading.delimited import Row, delimited_rows, plain_rows, too_many_rows
from playaids.loading.files import read_bytes, read_text
from playaids.loading.hints import FileRef, Undecoded
from playaids.loading.nodes import Items, Node, Pairs, Scalar, folded, is_empty
from playaids.loading.yaml_file import read_yaml
from playaids.problems import InputError, Place, Problem, Report, one_of, quoted

Entry = TypeVar("Entry")

SUFFIXES = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx")


def table_of(entry: Any) -> Undecoded:
    """Describes a table setting: a file or a list, by itself or under `add`."""
    source = FileRef | tuple[entry, ...]
    return Undecoded(source | make_dataclass("Addition", [("add", source)]))


def load_table(
    bundled: Path, setting: Node | None, kind: type[Entry], report: Report
) -> tuple[Entry, ...]:
    """The bundled table, replaced or extended as the setting says. An entry counts once."""
    columns = [field.name for field in fields(kind)] if is_dataclass(kind) else ["name"]
    table, decoder = Table(bundled.stem, columns), Decoder(report)
    own, nodes = setting, []
    if isinstance(setting, Pairs):
        own = dict(decoder.entries(setting, {"add": FileRef}, f"tables.{table.name}")).get("add")
    if setting is None or isinstance(setting, Pairs):
        nodes += _file_entries(FileRef(bundled, Place(bundled)), table, report)
    if isinstance(own, Items):
        nodes += map(_not_a_file, own.items)
    elif own and not is_empty(own) and (file := decoder.decode(own, FileRef, table.name)):
        nodes += _file_entries(file, table, report)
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


def _not_a_file(item: Node) -> Node:
    if isinstance(item, Scalar) and item.text.lower().endswith(SUFFIXES):
        message = f"{quoted(item.text)} is in a list, so it would be printed as an entry"
        raise InputError(Problem(item.place, message, "Name one file, with no brackets or dash."))
    return item


def _file_entries(file: FileRef, table: Table, report: Report) -> list[Node]:
    path, suffix = file.path, file.path.suffix.lower()
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".yaml", ".yml"):
        entries = _listed(read_yaml(path, report, file.named_at), table)
    else:
        entries = entries_in(_rows(file, table, report), path, table, report)
    if len(entries) > limits.TABLE_ROWS:
        raise too_many_rows(path)
    if not entries:
        raise InputError(Problem(Place(path), "the table is empty", "Add at least one entry."))
    return entries


def _listed(node: Node, table: Table) -> list[Node]:
    if isinstance(node, Pairs) and len(node.pairs) == 1:
        node = node.get(table.name) or node
    if isinstance(node, Items) or is_empty(node):
        return list(node.items) if isinstance(node, Items) else []
    fix = 'Start each entry with "- ". For plain lines, name the file .txt.'
    raise InputError(Problem(node.place, "a YAML table must be a list", fix))


def _rows(file: FileRef, table: Table, report: Report) -> list[Row]:
    path, suffix = file.path, file.path.suffix.lower()
    if suffix == ".xlsx":
        from playaids.loading.workbook import workbook_sheets

        sheets = workbook_sheets(read_bytes(path, file.named_at), path)
        return _chosen_sheet(sheets, path, table)
    text = read_text(path, report, file.named_at)
    if suffix == ".txt" and len(table.columns) == 1:
        return plain_rows(text, path)
    return delimited_rows(text, path, table.headings)


def _chosen_sheet(sheets: dict[str, list[Row]], path: Path, table: Table) -> list[Row]:
    named = [name for name in sheets if folded(name) == table.name]
    headed = [name for name, rows in sheets.items() if header_index(rows, table) is not None]
    candidates = named or headed or list(sheets)
    if len(candidates) > 1:
        message = f"the table could be on the sheet {one_of(map(quoted, candidates))}"
        raise InputError(Problem(Place(path), message, f'Name the right sheet "{table.name}".'))
    return sheets[candidates[0]] if candidates else []
