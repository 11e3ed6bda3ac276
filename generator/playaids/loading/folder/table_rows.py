"""A game's tables as rows, with the cells that its fields can read."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from math import lcm

from playaids.loading import limits
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.folder.schema import WrittenField
from playaids.loading.formats.nodes import Node, Pairs, Scalar, folded, items_of
from playaids.loading.tables import Source, Table, key_of
from playaids.problems import Located, Report
from playaids.rules.formulas.syntax import Row

ROLL = "roll"
NAME_TABLES = ("names", "bynames")
DOTTED = re.compile(r"(\w+)\.(\w+)")


def table_named(typed: str, tables: Collection[str]) -> str | None:
    return next((each for each in tables if folded(each) == folded(typed)), None)


def columns_read(
    texts: Iterable[str], fields: Mapping[str, WrittenField], tables: Collection[str]
) -> dict[str, list[str]]:
    """By table, the columns that a `where` matches or these texts name, as trade.tool does."""
    cells = {(name, key.lower()) for text in texts for name, key in DOTTED.findall(text)}
    cells |= {(name, key_of(key)) for name, each in fields.items() for key in each.where or ()}
    read: dict[str, set[str]] = {table: set() for table in tables}
    for name, key in cells:
        if field := fields.get(name):
            own = table_named(field.table, tables)
            for table in tables if field.table_from else [own] if own else ():
                read[table].add(key)
    return {table: sorted(keys) for table, keys in read.items()}


def texts_in(node: Node | None) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif node:
        for each in [x for _, x in node.pairs] if isinstance(node, Pairs) else items_of(node):
            yield from texts_in(each)


def texts_of(table: Table) -> Iterator[str]:
    for source in table.sources:
        yield from (source.entry, *source.row.values())


def rows_of(table: Table, read: Collection[str], report: Report) -> list[Row]:
    """One row for each entry, or several where they differ in a column that is `read`."""
    by_entry: dict[str, dict[tuple[str, ...], list[tuple[Source, dict[str, str]]]]] = {}
    for source in table.sources:
        cells = _cells(source, read, report)
        alike = by_entry.setdefault(source.entry, {})
        alike.setdefault(tuple(cells.get(key, "") for key in read), []).append((source, cells))
    shares: list[tuple[str, Fraction, dict[str, str]]] = []
    for entry, weight in zip(table.entries, table.weights, strict=True):
        groups = by_entry[entry].values()
        sizes = [sum(source.weight or 0 for source, _ in group) for group in groups]
        for group, size in zip(groups, sizes, strict=True):
            share = Fraction(size) / sum(sizes) if all(sizes) else Fraction(1)
            shares.append((group[0][0].entry, weight * share, group[0][1]))
    scale = lcm(*(share.denominator for _, share, _ in shares))
    rows = [Row(entry, int(share * scale), cells) for entry, share, cells in shares]
    if sum(row.weight for row in rows) > limits.TABLE_WEIGHT:
        message = f"the rows' weights are over the limit of {limits.TABLE_WEIGHT:,} in all"
        report.error(table.sources[-1].place, message, "Use smaller, rounder weights.")
    return rows


def _cells(source: Source, read: Collection[str], report: Report) -> dict[str, str]:
    typed = {key_of(heading): cell.strip() for heading, cell in source.row.items()}
    if span := source.span:
        spelled = f"{span.low}-{span.high}" if span.low < span.high else str(span.low)
        typed[ROLL] = spelled if span.text[-1].isdigit() else span.text
    cells: dict[str, str] = {}
    for key, cell in typed.items():
        is_read = cell and key in read
        tidy = Decoder(report).decode(Scalar(source.place, cell), str, key) if is_read else None
        cells[key] = Located.at(source.place, cell) if tidy is None else tidy
    return cells
