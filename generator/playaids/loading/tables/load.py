"""A table setting to a table: its entries, how often each comes, and how it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import lcm
from pathlib import Path
from typing import Any

from playaids.loading import limits
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar, is_empty
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.tables.entries import decode_entries
from playaids.loading.tables.judge import SIGNS
from playaids.loading.tables.questions import Dealt, question, sure_reading
from playaids.loading.tables.readers.formats import SUFFIXES, excerpt_drafts, file_drafts
from playaids.loading.tables.readers.structured import is_written_out, node_drafts
from playaids.loading.tables.reading import Reading, Source, Undecided
from playaids.loading.tables.setting import file_named, parts_of
from playaids.loading.tables.shape import TableShape
from playaids.problems import InputError, Place, Problem, Report, quoted
from playaids.rules.dealing import Weighted
from playaids.rules.spans import Span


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
    sources: Sequence[Source] = ()
    """Every row that gave an entry, in order."""
    note: str = ""
    """The prose that stood around it in an adventure."""
    markdown: Mapping[str, str] = field(default_factory=dict)
    """An adventure's entries as they were typed, where they have emphasis or links."""

    @property
    def weights(self) -> Sequence[int]:
        """How often each entry comes, in lowest terms."""
        return self.entries.weights


def load_table(
    setting: Node | None, shape: TableShape, report: Report, bundled: Path | Table | None = None
) -> Table:
    """The bundled table, if any, replaced or extended as the setting says. It may be empty."""
    parts = parts_of(setting, shape, report)
    base, found, sources, readings = None if parts[0][0] else bundled, [], [], []
    if isinstance(base, Table):
        is_even = max(base.weights, default=1) == 1
        for entry, weight in zip(base.entries, base.weights, strict=True):
            at = getattr(entry, "place", base.readings[0].place)
            found.append(Source(entry, at, None if is_even else weight, None, {}))
        sources, readings = [*base.sources], [*base.readings]
    elif base:
        found = _in_place(read_yaml(base, report), Reading(shape, Place(base), report)).sources
        sources = [*found]
    for source, around in parts:
        if source and not is_empty(source) and (reading := _read(source, shape, report, around)):
            found += reading.sources
            sources += reading.sources
            readings.append(reading)
    entries, groups = _packed(found)
    rolls = tuple(tuple(x.span for x in group if x.span) for group in groups)
    die = readings[0].die if len(readings) == 1 and all(rolls) else ""
    return Table(entries, rolls, die, tuple(readings), sources)


def _read(
    source: Node, shape: TableShape, report: Report, around: tuple[str, str]
) -> Reading | None:
    if isinstance(source, Items | Excerpt) or (
        isinstance(source, Pairs) and is_written_out(source, shape)
    ):
        for item in source.items if isinstance(source, Items) else ():
            if isinstance(item, Scalar) and item.text.lower().endswith(SUFFIXES):
                message = f"{quoted(item.text)} is in a list, so it would be printed as an entry"
                fix = "Name one file, with no brackets or dash."
                raise InputError(Problem(item.place, message, fix))
        return _in_place(source, Reading(shape, source.place, report))
    if not (named := file_named(source, shape, report, around)):
        return None
    reading = sure_reading(named, partial(_dealt, named.file), SIGNS)
    report.problems += reading.report.problems
    return reading


def _in_place(node: Node, reading: Reading) -> Reading:
    """Reads a list that takes no keys, so only an edit can answer a doubt about it."""
    is_typed = isinstance(node, Excerpt)
    try:
        drafts = (
            excerpt_drafts(node, reading)
            if isinstance(node, Excerpt)
            else node_drafts(node, reading)
        )
        decode_entries(drafts, reading)
        doubt = next((x for sign in SIGNS if (x := sign(reading)) and x.edit), None)
    except Undecided as undecided:
        edit = "Give each entry a line." if is_typed else 'Write each entry as {name: "…"}.'
        doubt = undecided.doubt._replace(edit=edit)
    if doubt:
        raise InputError(question(reading, doubt))
    return reading


def _dealt(file: FileRef, reading: Reading) -> Dealt:
    decode_entries(file_drafts(file, reading), reading)
    if reading.report.ok and not reading.sources:
        raise _nothing_found(reading)
    entries, groups = _packed(reading.sources)
    return [(group[0].name, weight) for group, weight in zip(groups, entries.weights, strict=True)]


def _nothing_found(reading: Reading) -> InputError:
    fix = "Add at least one entry."
    if any(each.text.startswith("#") for each in reading.skipped):
        fix += ' A line that starts with "#" is a comment: for an entry, use "-".'
    for line, text, reason in reading.skipped:
        if reason != "header" and text[:1] != "#":
            message = f"no entry was found: {quoted(text)} was skipped ({reason})"
            return reading.refusal(line, message, f"{fix} Or correct the setting.")
    return reading.refusal(None, "the table is empty", fix)


def _packed(found: Sequence[Source]) -> tuple[Weighted[Any], list[list[Source]]]:
    """Groups the rows by entry. Its repeats add up if weighted, and otherwise count once."""
    grouped: dict[Any, list[Source]] = {}
    for each in found:
        grouped.setdefault(each.entry, []).append(each)
    groups = list(grouped.values())
    weights = [(x[0].weight or 1) + sum(y.weight or 0 for y in x[1:]) for x in groups]
    scale = lcm(*(weight.denominator for weight in weights))
    entries = Weighted.of(grouped, [int(weight * scale) for weight in weights])
    if sum(entries.weights) > limits.TABLE_WEIGHT:
        most = f"{limits.TABLE_WEIGHT:,}"
        message = f"in lowest terms, the weights are over the limit of {most} in all"
        raise InputError(Problem(found[-1].place, message, "Use smaller, rounder weights."))
    return entries, groups
