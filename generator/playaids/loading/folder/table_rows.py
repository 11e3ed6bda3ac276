"""A game's tables as rows, with the cells that its fields can read."""

import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from math import lcm

from playaids.loading import limits
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.nodes import Scalar
from playaids.loading.tables import Source, Table, key_of
from playaids.problems import Located, Report
from playaids.rules.formulas.syntax import Row

ROLL = "roll"
DOTTED = re.compile(r"(\w+)\.(\w+)")


def keys_in(texts: Iterable[str], fields: Collection[str]) -> set[str]:
    """The columns that these texts name, as trade.tool names tool."""
    found = (pair for text in texts for pair in DOTTED.findall(text))
    return {key.lower() for name, key in found if name in fields}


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
        is_open = span.low == span.high and not span.text[-1].isdigit()
        spelled = f"{span.low}-{span.high}" if span.low < span.high else str(span.low)
        typed[ROLL] = span.text if is_open else spelled
    cells: dict[str, str] = {}
    for key, cell in typed.items():
        is_read = cell and key in read
        tidy = Decoder(report).decode(Scalar(source.place, cell), str, key) if is_read else None
        cells[key] = tidy or Located.at(source.place, cell)
    return cells
