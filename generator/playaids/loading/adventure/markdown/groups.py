"""The rows of a section such as "## Monsters": in pipe tables, or in files that it links to."""

import re
from collections.abc import Iterator
from pathlib import Path

from playaids.loading.adventure.markdown.links import PATH, Link, is_only_a_link, links_in
from playaids.loading.adventure.markdown.outline import Section
from playaids.loading.adventure.markdown.source import Source
from playaids.loading.adventure.markdown.words import meaning
from playaids.loading.aid_data import row_nodes
from playaids.loading.formats.delimited import Row
from playaids.loading.formats.markdown_rows import UNDERLINE, Sheet, pipe_tables, unmarked
from playaids.loading.formats.nodes import Node, Pairs, Scalar, is_empty
from playaids.loading.tables.readers.formats import SUFFIXES
from playaids.loading.tables.rolls import is_roll_heading
from playaids.loading.tables.words import is_headed
from playaids.problems import Report

CELL = re.compile(r"((?:\\.|%%.*?%%|<!--.*?-->|\[\[.*?\]\]|(?<= )\|\|(?=\S).+?\|\||[^|])*+)\|")
"""A cell and the bar after it. Bars inside a note, a wiki link or a spoiler part nothing."""


def take_rows(group: Section, source: Source, report: Report, *, is_plain: bool) -> list[Pairs]:
    """Takes a group's tables out of it, and returns their rows, each with its name first."""
    rows: list[Node] = []
    for sheet in tables_in(group, source):
        if found := _rows_of(sheet, source):
            rows += found
            group.drop(range(sheet.rows[0].line - 1, sheet.rows[-1].line))
    for row, link in linked_files(group, source):
        said, read = Report(), None
        with said.collecting():
            read = row_nodes(source.scalar(row, link.to), group.kind, said)[0]
        # A book's list of monsters may link to a page on each.
        is_table = said.ok and any(isinstance(x, Pairs) and len(x.pairs) > 1 for x in read or ())
        if is_table or not (is_plain and link.to.lower().endswith(".md")):
            report.problems += said.problems
            rows += read or ()
            group.drop([row] * is_only_a_link(source.shown[row]))
    kind = group.kind.removesuffix("s")
    return [_name_first(row, kind) for row in rows if not is_empty(row)]


def tables_in(section: Section, source: Source) -> list[Sheet]:
    lines = [Row(row + 1, [source.shown[row]]) for row in source.filled(sorted(section.rows))]
    return [sheet for sheet in pipe_tables(lines) if sheet.headed and len(sheet.rows) > 1]


def linked_files(section: Section, source: Source) -> Iterator[tuple[int, Link]]:
    """Yields the links to table files. A path alone on a line is one too."""
    for row in source.filled(section.rows):
        line = source.shown[row].strip()
        alone = [Link(line, "")] if PATH.fullmatch(line) else []
        for link in [*links_in(line), *alone]:
            if "[[" in line and not Path(link.to).suffix and "#" not in link.to:
                link = link._replace(to=f"{link.to}.md")
            is_note = link.to.lower().endswith(".md") and not is_only_a_link(line)
            if link.to.lower().endswith(SUFFIXES) and "://" not in link.to and not is_note:
                yield row, link


def _rows_of(sheet: Sheet, source: Source) -> list[Pairs]:
    """Returns a pipe table's rows, or none if it is a table to roll on or a cell would be lost."""
    head, *body = sheet.rows
    if is_roll_heading(head.cells[0]):
        return []
    labels, rows = [source.scalar(head.line - 1, cell) for cell in head.cells], []
    for row in (each.line - 1 for each in body if each.cells != head.cells):
        source.detach(row)
        cells = cells_of(source.typed[row])
        if any(cells[len(labels) :]) or not cells[0] or UNDERLINE.fullmatch(source.shown[row]):
            return []
        values = [source.scalar(row, cell) for cell in cells]
        rows.append(Pairs(source.place(row), list(zip(labels, values, strict=False))))
    return rows


def cells_of(line: str) -> list[str]:
    cells = CELL.findall(re.sub(r"^\||(?<!\\)\|$", "", line.strip()) + "|")
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _name_first(row: Node, kind: str) -> Pairs:
    if not isinstance(row, Pairs):
        return Pairs(row.place, [(Scalar(row.place, "name"), row)])
    pairs = sorted(row.pairs, key=lambda pair: not meaning(pair[0].text, "name", "title", kind))
    if not meaning(pairs[0][0].text, "name", "title", kind):
        pairs.sort(key=lambda pair: is_headed(pair[0].text, "position") or pair[0].text == "#")
    label, name = pairs[0]
    if isinstance(name, Scalar) and not re.search(r"%%|<!--|\|\||<details|hidden|none", name.text):
        name = name._replace(text=unmarked(name.text))
    return Pairs(row.place, [(label, name), *pairs[1:]])
