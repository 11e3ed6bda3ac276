"""Finds the table in a section such as "## Table: Rumours", and leaves the prose around it."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from playaids.loading.adventure.markdown.groups import cells_of, linked_files, tables_in
from playaids.loading.adventure.markdown.links import LINK, is_only_a_link
from playaids.loading.adventure.markdown.outline import Heading, Outline, Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.formats.markdown_rows import unmarked, unwikied
from playaids.loading.formats.nodes import Excerpt, Scalar, folded
from playaids.loading.tables import Table, TableShape, load_table
from playaids.problems import Located, Place, Report
from playaids.text.hidden_notes import shown_lines

ENTRY = re.compile(r"\s*(?:[-*+•]\s|[*(\[]*[dDwW]?\d|.*\|)")
DIE = re.compile(r"(?i)\b(\d*)[dw](\d+)\b")
RANGE = re.compile(r"^\W*\d+ \w+ \d+")
MARKED = re.compile(r"[*_\[]|==")
ROLL_WORDS = 6
"""An entry starts within so many words of its line."""
WORD = re.compile(r"[^\W\d_]{3,}")


def take_tables(
    found: Outline, source: Source, *, is_plain: bool
) -> Iterator[tuple[Section, Scalar]]:
    """Yields each table with its section, in which the prose around it is left."""
    names = set()
    for section in found.of_kind("table", "tables"):
        is_group = section.kind == "tables"
        for table in [*_untitled(section, source)] if is_group else [section]:
            rows, is_again = table.rows, is_plain and folded(table.title) in names
            if not is_again and (node := _take_table(table, source, is_plain=is_plain)):
                names.add(folded(table.title))
                section.drop(rows if is_group else ())
                yield table, node
            elif not is_group:
                section.dissolve()


def entries_as_typed(table: Table, node: Excerpt) -> dict[str, str]:
    """Returns the Markdown of each entry that has emphasis or a link, by its plain words."""
    entries, typed = set(table.entries), dict[str, str]()
    for number, line in enumerate(node.text.split("\n"), node.place.line or 1):
        for cell in cells_of(line) if MARKED.search(line) else ():
            starts = [found.start() for found in re.finditer(r"(?<!\S)\S", cell)]
            for text in (cell[start:] for start in starts[:ROLL_WORDS] if MARKED.search(cell)):
                if (words := unmarked(text)) in entries:
                    typed.setdefault(words, Located.at(Place(node.place.file, number), text))
    return typed


def _untitled(group: Section, source: Source) -> Iterator[Section]:
    """Yields the tables right under "## Tables", named by their links or their last columns."""
    found = [
        (link.text or Path(link.to).stem, range(row, row + 1))
        for row, link in linked_files(group, source)
        if is_only_a_link(source.shown[row])
    ]
    for sheet in tables_in(group, source):
        found.append((sheet.rows[0].filled[-1], range(sheet.rows[0].line - 1, sheet.rows[-1].line)))
    for title, rows in found:
        yield Section("table", title, Heading(rows[0], rows[0], 0, title), group, [*rows])


def _take_table(section: Section, source: Source, *, is_plain: bool) -> Scalar | None:
    """Takes the table out of a section. None if it is better printed as it was typed."""
    filled = source.worded(section.rows)
    for row, link in linked_files(section, source):
        if len(filled) == 1 and not (is_plain and link.to.lower().endswith(".md")):
            section.drop([row] * is_only_a_link(source.shown[row]))
            return source.scalar(row, link.to)
    if not (rows := _entry_rows(filled, source)):
        return None if is_plain or filled else Excerpt(source.place(section.row), "")
    span = range(rows[0], rows[-1] + 1)
    node = Excerpt(source.place(rows[0]), "\n".join(source.shown[row] for row in span))
    report, table = Report(), None
    with report.collecting():
        table = load_table(node, TableShape(section.title, is_dealt=False), report)
    above = " ".join([section.title, *(source.shown[row] for row in filled if row < rows[0])])
    if table and _has_another_die(table, above):
        return None
    # In one of our games, a mistake in a list or a table of two columns is told, and not printed.
    if is_plain or any(sheet.rows[0].width > 2 for sheet in tables_in(section, source)):
        cuts = shown_lines([source.typed[row] for row in span], []).cuts
        is_sure = not (report.problems or any(cut.kind == "secret" for cut in cuts))
        if not (is_sure and table and table.entries and _keeps_every_word(table, node)):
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


def _keeps_every_word(table: Table, node: Excerpt) -> bool:
    kept = set(WORD.findall(" ".join(table.entries)))
    lines = enumerate(node.text.split("\n"), node.place.line or 1)
    head = table.readings[0].header_lines | {table.readings[0].head.line}
    typed = (RANGE.sub("", line) for number, line in lines if number not in head)
    typed = (LINK.sub(r"\g<text>", unwikied(line)) for line in typed)
    return all(kept.issuperset(WORD.findall(line)) for line in typed) and not re.search(
        r"!\[|\[\^|://|~~", node.text
    )


def _has_another_die(table: Table, around: str) -> bool:
    """Tells whether the GM names a die, such as 2d6, that is not the one we would give it."""
    named = DIE.search(around)
    return bool(
        named and not table.die and (named[1] or "1", int(named[2])) != ("1", sum(table.weights))
    )
