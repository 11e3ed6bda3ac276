"""Random tables, from a list in the settings or from a file in any format that we read."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass, make_dataclass
from pathlib import Path
from typing import Any, TypeVar

from playaids.loading import limits
from playaids.loading.columns import TableShape, entries_in
from playaids.loading.decode import Decoder
from playaids.loading.delimited import too_many_rows
from playaids.loading.hints import FileRef, Undecoded
from playaids.loading.nodes import Items, Node, Pairs, Scalar, is_empty
from playaids.loading.table_files import SUFFIXES, read_table_file
from playaids.problems import InputError, Place, Problem, Report, quoted

Entry = TypeVar("Entry")


def table_of(entry: Any) -> Undecoded:
    """Describes a table setting: a file or a list, by itself or under `add`."""
    source = FileRef | tuple[entry, ...]
    return Undecoded(source | make_dataclass("Addition", [("add", source)]))


def load_table(
    bundled: Path, setting: Node | None, kind: type[Entry], nouns: Sequence[str], report: Report
) -> tuple[Entry, ...]:
    """The bundled table, replaced or extended as the setting says. An entry counts once."""
    columns = [field.name for field in fields(kind)] if is_dataclass(kind) else ["name"]
    table, decoder = TableShape(bundled.stem, columns, nouns), Decoder(report)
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


def _file_entries(file: FileRef, table: TableShape, report: Report) -> list[Node]:
    read = read_table_file(file, table, report)
    entries = read.items if isinstance(read, Items) else entries_in(read, file.path, table, report)
    if len(entries) > limits.TABLE_ROWS:
        raise too_many_rows(file.path)
    if not entries:
        raise InputError(Problem(Place(file.path), "the table is empty", "Add at least one entry."))
    return entries
