"""Finds the table in a section such as "## Table: Rumours", and leaves the prose around it."""

import re
from itertools import groupby

from playaids.loading.adventure.markdown.groups import linked_files, tables_in
from playaids.loading.adventure.markdown.links import is_only_a_link
from playaids.loading.adventure.markdown.outline import Section
from playaids.loading.adventure.markdown.source import RULE, Source
from playaids.loading.formats.markdown_rows import unmarked
from playaids.loading.formats.nodes import Excerpt, Scalar
from playaids.loading.tables import Table, TableShape, load_table
from playaids.problems import Report
from playaids.text.hidden_notes import shown_lines

ENTRY = re.compile(r"\s*(?:[-*+•]\s|[*(\[]*[dDwW]?\d|.*\|)")
DIE = re.compile(r"(?i)\b(\d*)[dw](\d+)\b")
WORD = re.compile(r"[^\W\d_]{3,}")


def take_table(section: Section, source: Source, *, is_plain: bool) -> Scalar | None:
    """Takes the table out of a section. None if it is better printed as it was typed."""
    filled = [row for row in source.filled(section.rows) if not RULE.fullmatch(source.shown[row])]
    for row, link in linked_files(section, source):
        line = source.shown[row].replace(link.to, "")
        if len(filled) == 1 and not (is_plain and link.to.lower().endswith(".md")):
            section.drop([row] * is_only_a_link(line))
            return source.scalar(row, link.to)
    if not (rows := _entry_rows(filled, source)):
        return None if is_plain or filled else Excerpt(source.place(section.row), "")
    span = range(rows[0], rows[-1] + 1)
    node = Excerpt(source.place(rows[0]), "\n".join(source.shown[row] for row in span))
    cuts = shown_lines([source.typed[row] for row in span], []).cuts
    is_wide = any(sheet.rows[0].width > 2 for sheet in tables_in(section, source))
    if is_plain or is_wide:
        around = " ".join([section.title, *(source.shown[x] for x in filled if x not in span)])
        if any(cut.kind == "secret" for cut in cuts) or not _reads_whole(node, section, around):
            return None
    for row in rows:
        source.detach(row)
    section.drop(span)
    return node


def _entry_rows(filled: list[int], source: Source) -> list[int]:
    """Returns the lines from the first entry to the last. Unmarked lines may all be entries."""
    marked = [row for row in filled if ENTRY.match(source.shown[row])]
    runs = groupby(enumerate(filled), lambda each: each[1] - each[0])
    blocks = [[row for _, row in run] for _, run in runs]
    if len(marked) < 2 or (len(blocks) == 1 and len(marked) * 2 < len(filled)):
        longest = max(blocks, key=len, default=[])
        return longest if len(longest) > 1 else filled if len(filled) > 1 else marked
    last = next(block[-1] for block in blocks if block[-1] >= marked[-1])
    return [row for row in filled if marked[0] <= row <= last]


def _reads_whole(node: Excerpt, section: Section, around: str) -> bool:
    """Tells whether the table reader is sure of it, keeps every word and takes the GM's die."""
    report, table = Report(), None
    with report.collecting():
        table = load_table(node, TableShape(section.title, is_dealt=False), report)
    if report.problems or not table or not table.entries or _has_another_die(table, around):
        return False
    kept = set(WORD.findall(" ".join([section.title, *table.entries])))
    lines = enumerate(node.text.split("\n"), node.place.line or 1)
    head = table.readings[0].header_lines | {table.readings[0].head.line}
    typed = (unmarked(line) for number, line in lines if number not in head)
    return all(kept.issuperset(WORD.findall(line)) for line in typed) and "![" not in node.text


def _has_another_die(table: Table, around: str) -> bool:
    named = DIE.search(around)
    return bool(
        named and not table.die and (named[1] or "1", int(named[2])) != ("1", sum(table.weights))
    )
