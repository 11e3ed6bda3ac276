"""A table file of any format, as its rows of cells or its nodes."""

import re

from playaids.hidden_notes import with_comments_blanked
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.formats.delimited import (
    COMMENT,
    HEADER_WITHIN,
    NO_SEPARATOR,
    Row,
    delimited_rows,
    plain_rows,
)
from playaids.loading.formats.json_file import json_nodes
from playaids.loading.formats.markdown_rows import Sheet, list_lines, pipe_tables, wiki_tables
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.tables import pastes
from playaids.loading.tables.header import separator_of, separator_under_any_header
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.sections import chosen, own_section, set_aside, unstacked
from playaids.problems import InputError, Problem, one_of, quoted

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".yaml", ".yml", ".json", ".xlsx", ".ods")


def read_table_file(file: FileRef, reading: Reading, *, any_header: bool = False) -> Sheet | Node:
    path, suffix, report = file.path, file.path.suffix.lower(), reading.report
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".yaml", ".yml"):
        return _held(read_yaml(path, report, file.named_at), reading)
    if suffix in (".xlsx", ".ods"):
        from playaids.loading.formats.workbook import workbook_sheets

        sheets = workbook_sheets(read_bytes(path, file.named_at), path, report)
        filled = [Sheet([row for row in rows if row.filled], name) for name, rows in sheets.items()]
        sheet = chosen(filled, "sheet", reading)
        held = [row for row in sheet.rows if reading.holds(row.line, " ".join(row.filled))]
        sheet = sheet._replace(rows=held)
        return sheet if any_header else unstacked(sheet, reading)
    text = read_text(path, report, file.named_at)
    text = with_comments_blanked(text, path, report) if suffix == ".md" else text
    if suffix == ".json":
        return _held(json_nodes(re.sub(r"(?m)^```\w*$", "", text), path), reading)
    lines, is_outline = plain_rows(text, path), suffix == ".md"
    if reading.lines:
        typed = enumerate(text.split("\n"), 1)
        text = "\n".join(line if reading.holds(n, line) else "" for n, line in typed)
        lines = plain_rows(text, path)
    if reading.option("as_typed") and not (reading.wanted or reading.weights_column):
        rows, comments = (
            delimited_rows(text, path, NO_SEPARATOR) if suffix == ".csv" else (lines, [])
        )
        return Sheet(sorted(rows + comments))
    if suffix in (".md", ".txt") and not any_header:
        text = pastes.with_d66(text)
        if suffix == ".txt":
            plain = pastes.exported_weights(pastes.plain_text(text))
            pasted = (x for x, y in zip(lines, plain_rows(plain, path), strict=False) if x != y)
            if row := next(pasted, None):
                message = f"{quoted(row.cells[0])} was read as another program's markup"
                reading.changed(row.line, message)
            plain = pastes.aligned_as_tabs(plain, reading)
            text = pastes.outline_headed(plain, reading)
            is_outline = text != plain
        lines = plain_rows(text, path)
    if is_outline and (reading.wanted or not any_header):
        lines = own_section(lines, reading)
    if suffix in (".md", ".txt") and (wiki := wiki_tables(lines)):
        return chosen([table for table in wiki if table.rows], "heading", reading)
    tables = pipe_tables(lines) if suffix in (".md", ".txt") else []
    if tables and (suffix == ".md" or sum(len(x.rows) for x in tables) * 2 >= len(lines) - 2):
        table = chosen(tables, "heading", reading)
        set_aside(lines, table, tables, reading)
        return table
    if is_outline:
        return Sheet(list_lines(lines) if suffix == ".md" else lines)
    sheet = _delimited(text, lines, reading, is_text=suffix == ".txt", any_header=any_header)
    return sheet if any_header else unstacked(sheet, reading)


def _held(node: Node, reading: Reading) -> Node:
    """The node without the items and values that are not in `lines`."""
    if reading.lines and isinstance(node, Items):
        return node._replace(items=[x for x in node.items if reading.holds(x.place.line or 1, "")])
    if reading.lines and isinstance(node, Pairs):
        pairs = [(key, _held(value, reading)) for key, value in node.pairs]
        kept = [
            (x, y)
            for x, y in pairs
            if y[1] and (not isinstance(y, Scalar) or reading.holds(x.place.line or 1, ""))
        ]
        return node._replace(pairs=kept)
    return node


def _delimited(
    text: str, lines: list[Row], reading: Reading, *, is_text: bool, any_header: bool
) -> Sheet:
    top = [row.cells[0] for row in lines if not COMMENT.match(row.cells[0])][:HEADER_WITHIN]
    if top and (declared := re.fullmatch(r'(?i)"?sep=([^\s"]|\t)"?\s*', top[0])):
        text, separator = text.replace(top[0], "", 1), declared[1]
    elif not any_header:
        separator = separator_of(top, reading, is_text=is_text)
    else:
        separator = "\t" if is_text else separator_under_any_header(top)
    if is_text and separator == NO_SEPARATOR:
        return Sheet(lines)
    if is_text and separator == "\t" and len(reading.shape.columns) == 1:
        comments = [row for row in lines if COMMENT.match(row.cells[0])]
        rows = [Row(n, line.split("\t")) for n, (line,) in lines if not COMMENT.match(line)]
    else:
        rows, comments = delimited_rows(text, reading.place.file, separator)
    for comment in comments:
        reading.skip(comment.line, comment.cells[0], "comment")
    return Sheet(rows)
