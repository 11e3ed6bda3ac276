"""A table setting to a table: its entries, how often each comes, and how it was read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import lcm
from pathlib import Path
from typing import Any, NamedTuple

from playaids.loading import limits
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.decoding.decoder import Decoder
from playaids.loading.formats.delimited import too_many_rows
from playaids.loading.formats.markdown_rows import Sheet
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar, is_empty
from playaids.loading.tables.columns import column_drafts
from playaids.loading.tables.formats import SUFFIXES, read_table_file
from playaids.loading.tables.grid import grid_drafts, upright
from playaids.loading.tables.lists import list_drafts
from playaids.loading.tables.plain import tell_of_skips
from playaids.loading.tables.reading import Draft, Reading, TableShape
from playaids.loading.tables.rolls import Span
from playaids.loading.tables.setting import file_named, parts_of
from playaids.loading.tables.structured import is_written_out, node_drafts
from playaids.loading.tables.weights import Weight, weights_of
from playaids.problems import InputError, Place, Problem, Report, quoted
from playaids.rules.dealing import Weighted


@dataclass(frozen=True)
class Table:
    entries: Weighted[Any]
    """In order and each once, ready for `dealt`."""
    rolls: Sequence[Sequence[Span]]
    """For each entry, the rolls that were written beside it."""
    die: str
    """Such as d100 or 2d6. Empty unless one die's rolls cover every entry."""
    readings: Sequence[Reading]
    """One for each file or list of the user's."""
    sources: Sequence["Source"] = ()
    """Every row that gave an entry, in order."""

    @property
    def weights(self) -> Sequence[int]:
        """How often each entry comes, in lowest terms."""
        return self.entries.weights


class Source(NamedTuple):
    """One row or line of a table, as it was read."""

    entry: Any
    place: Place
    weight: Weight | None
    span: Span | None
    row: Mapping[str, str]


def load_table(
    setting: Node | None, shape: TableShape, report: Report, bundled: Path | Table | None = None
) -> Table:
    """The bundled table, if any, replaced or extended as the setting says. It may be empty."""
    own, added = parts_of(setting, shape, report)
    found: list[Source] = []
    readings: list[Reading] = []
    if own is None and isinstance(bundled, Table):
        is_even = max(bundled.weights, default=1) == 1
        for entry, weight in zip(bundled.entries, bundled.weights, strict=True):
            at = getattr(entry, "place", bundled.readings[0].place)
            found.append(Source(entry, at, None if is_even else weight, None, {}))
        readings += bundled.readings
    elif own is None and isinstance(bundled, Path):
        ours = Reading(shape, Place(bundled), report)
        found += _decoded(_file_drafts(FileRef(bundled, ours.place), ours), ours)
    sources = [*(bundled.sources if own is None and isinstance(bundled, Table) else found)]
    for source in (own, added):
        if source and not is_empty(source) and (read := _read(source, shape, report)):
            more = list(_decoded(*read))
            found += more
            sources += more
            readings.append(read[1])
    grouped: dict[Any, list[Source]] = {}
    for each in found:
        grouped.setdefault(each.entry, []).append(each)
    weights = [_weight(group, shape, report) for group in grouped.values()]
    scale = lcm(*(weight.denominator for weight in weights))
    entries = Weighted.of(grouped, [int(weight * scale) for weight in weights])
    if sum(entries.weights) > limits.TABLE_WEIGHT:
        most = f"{limits.TABLE_WEIGHT:,}"
        message = f"in lowest terms, the weights are over the limit of {most} in all"
        raise InputError(Problem(found[-1].place, message, "Use smaller, rounder weights."))
    rolls = tuple(tuple(x.span for x in group if x.span) for group in grouped.values())
    die = readings[0].die if len(readings) == 1 and all(rolls) else ""
    return Table(entries, rolls, die, tuple(readings), sources)


def _read(source: Node, shape: TableShape, report: Report) -> tuple[list[Draft], Reading] | None:
    if isinstance(source, Items) or (isinstance(source, Pairs) and is_written_out(source, shape)):
        for item in source.items if isinstance(source, Items) else ():
            if isinstance(item, Scalar) and item.text.lower().endswith(SUFFIXES):
                message = f"{quoted(item.text)} is in a list, so it would be printed as an entry"
                fix = "Name one file, with no brackets or dash."
                raise InputError(Problem(item.place, message, fix))
        reading = Reading(shape, source.place, report)
        return node_drafts(source, reading), reading
    named = file_named(source, shape, report)
    return (_file_drafts(*named), named[1]) if named else None


def _file_drafts(file: FileRef, reading: Reading) -> list[Draft]:
    problems = len(reading.report.problems)
    read = read_table_file(file, reading)
    if isinstance(read, Sheet):
        drafts = [draft for part in (read, *read.more) for draft in _sheet_drafts(part, reading)]
    else:
        drafts = node_drafts(read, reading)
    if len(drafts) > limits.TABLE_ROWS:
        raise too_many_rows(file.path)
    if not drafts and all(x.severity == "warning" for x in reading.report.problems[problems:]):
        fix = "Add at least one entry."
        if any(each.text.startswith("#") for each in reading.skipped):
            fix += ' A line that starts with "#" is a comment: for an entry, use "-".'
        if unread := [x for x in reading.skipped if x.reason != "header" and x.text[:1] != "#"]:
            message = (
                f"no entry was found: {quoted(unread[0].text)} was skipped ({unread[0].reason})"
            )
            raise reading.refusal(unread[0].line, message, f"{fix} Or correct the setting.")
        is_bare = isinstance(read, Sheet) or not read[1] or reading.columns
        raise reading.refusal(None, "the table is empty" if is_bare else "no entry was found", fix)
    tell_of_skips(drafts, reading)
    return drafts


def _sheet_drafts(sheet: Sheet, reading: Reading) -> list[Draft]:
    rows, headed = upright(sheet.rows, reading), sheet.headed
    if headed or any(len(row.filled) > 1 for row in rows):
        return grid_drafts(rows, reading) or column_drafts(rows, reading, headed=headed)
    return list_drafts(rows, reading)


def _decoded(drafts: list[Draft], reading: Reading) -> Iterator[Source]:
    shape, decoder = reading.shape, Decoder(reading.report)
    for draft in drafts:
        if isinstance(draft.node, Scalar) and is_empty(draft.node):
            decoder.warn_of_comment(draft.node)
    drafts = [draft for draft in drafts if not is_empty(draft.node)]
    weights, spans = weights_of(drafts, reading)
    nodes = [draft.node for draft in drafts]
    seen = set()
    for at, node in enumerate(nodes if shape.entry is str else _with_defaults(nodes, reading)):
        entry = decoder.decode(node, shape.entry, shape.name)
        if entry and weights and not weights[at]:
            reading.skip(node.place.line or 1, _name(entry), "weight 0")
        elif entry:
            seen.add(entry)
            weight = weights[at] if weights and shape.weighted else None
            yield Source(entry, node.place, weight, spans[at], drafts[at].row)
    reading.entries = len(seen)
    reading.weights = reading.weights if shape.weighted else ""
    reading.skipped = sorted(set(reading.skipped))


def _with_defaults(nodes: Sequence[Node], reading: Reading) -> list[Node]:
    """Fills in the fields that the table does not give. A gap in a filled column stays empty."""
    shape = reading.shape
    filled: list[Node] = [
        Pairs(x.place, [(Scalar(x.place, shape.columns[0]), x)]) if isinstance(x, Scalar) else x
        for x in nodes
    ]
    for key, default in shape.defaults.items():
        records = [(at, node) for at, node in enumerate(filled) if isinstance(node, Pairs)]
        is_unused = all(is_empty(node.get(key)) for _, node in records)
        lacking = [(at, node) for at, node in records if is_unused or node.get(key) is None]
        for at, node in lacking:
            pair = Scalar(node.place, key), Scalar(node.place, default)
            filled[at] = Pairs(node.place, [*node.without(key).pairs, pair])
        if lacking:
            some = f"no {key} is given for {len(lacking):,} of the {shape.name}, so they"
            who = f"the {shape.name} table gives no {key}, so all" if is_unused else some
            fix = f'Give each a {key}, after a comma or in a "{key}" column.'
            reading.doubt(lacking[0][1].place.line, f"{who} count as {default}", fix)
    return filled


def _weight(group: Sequence[Source], shape: TableShape, report: Report) -> Weight:
    """One entry's weight. Its repeats add up if weighted, and otherwise count once."""
    first, seen = group[0], set()
    for entry, place, weight, span, row in group:
        cells = (cell for at, cell in row.items() if shape.is_read(at))
        read = (span if "roll" in shape.cells else None, *cells)
        if weight is None and place.file == first.place.file and read in seen:
            message = f"{quoted(_name(entry))} is on line {first.place.line} too, and counts once"
            report.warn(place, message, "Remove one of them.")
        seen.add(read)
    return (first.weight or 1) + sum(each.weight or 0 for each in group[1:])


def _name(entry: Any) -> str:
    return str(getattr(entry, "name", entry))
