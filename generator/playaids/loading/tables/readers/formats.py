"""A table file of any format, as its rows of cells or its nodes, and then as drafts."""

import re
from collections.abc import Sequence

from playaids.loading import limits
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.formats import delimited
from playaids.loading.formats.delimited import COMMENT, HEADER_WITHIN, NO_SEPARATOR, Row, plain_rows
from playaids.loading.formats.json_file import json_nodes
from playaids.loading.formats.markdown_rows import Sheet, list_lines, pipe_tables, wiki_tables
from playaids.loading.formats.nodes import Excerpt, Items, Node, Pairs, Scalar
from playaids.loading.formats.text_file import SAVE_AS_UTF8, UnsureEncoding, read_bytes, read_text
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.tables.readers import pastes, sections
from playaids.loading.tables.readers.columns import column_drafts
from playaids.loading.tables.readers.grid import grid_drafts, upright
from playaids.loading.tables.readers.header import separator_of, separator_under_any_header
from playaids.loading.tables.readers.lists import list_drafts
from playaids.loading.tables.readers.structured import node_drafts
from playaids.loading.tables.reading import Answer, Draft, Reading, Undecided
from playaids.loading.tables.words import is_headed
from playaids.problems import InputError, Problem, one_of, quoted
from playaids.text.hidden_notes import with_comments_blanked

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".yaml", ".yml", ".json", ".xlsx", ".ods")


def file_drafts(file: FileRef, reading: Reading) -> list[Draft]:
    read = read_table_file(file, reading)
    if isinstance(read, Sheet):
        drafts = [draft for part in (read, *read.more) for draft in _sheet_drafts(part, reading)]
    else:
        drafts = node_drafts(read, reading)
    if len(drafts) > limits.TABLE_ROWS:
        raise delimited.too_many_rows(file.path)
    return drafts


def excerpt_drafts(excerpt: Excerpt, reading: Reading) -> list[Draft]:
    """Reads a list or a pipe table that stands in a longer Markdown file."""
    above, text = (excerpt.place.line or 1) - 1, pastes.with_d66(pastes.unquoted(excerpt.text))
    lines = [row._replace(line=row.line + above) for row in plain_rows(text, excerpt.place.file)]
    reading.typed = {row.line: row.cells[0] for row in lines}
    tables = pipe_tables(lines)
    sheet = sections.one_of_tables(tables, lines, reading) if tables else Sheet(list_lines(lines))
    return [draft for part in (sheet, *sheet.more) for draft in _sheet_drafts(part, reading)]


def _sheet_drafts(sheet: Sheet, reading: Reading) -> list[Draft]:
    rows = upright(sheet.rows, reading)
    if sheet.headed or any(len(row.filled) > 1 for row in rows):
        return grid_drafts(rows, reading) or column_drafts(rows, reading, headed=sheet.headed)
    return list_drafts(rows, reading)


def read_table_file(file: FileRef, reading: Reading, *, any_header: bool = False) -> Sheet | Node:
    """Opens a file at its table. With `any_header`, the headings are not ones that we know."""
    path, suffix, report = file.path, reading.suffix, reading.report
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".xlsx", ".ods"):
        sheet = _workbook(file, reading, any_header=any_header)
        return sheet if any_header else sections.unstacked(sheet, reading)
    try:
        encoding = str(reading.keys.get("encoding", ""))
        if suffix in (".yaml", ".yml"):
            return _held(read_yaml(path, report, file.named_at, encoding, titled=True), reading)
        most_mb = limits.CARDS_MB if any_header else limits.FILE_MB
        text = read_text(path, report, file.named_at, encoding, most_mb)
    except UnsureEncoding as unsure:
        answers: list[Answer] = [(each, {"encoding": each}) for each in unsure.encodings]
        problem = unsure.problems[0]
        raise Undecided(problem.line, problem.message, answers, SAVE_AS_UTF8) from None
    if suffix == ".json":
        return _held(json_nodes(re.sub(r"(?m)^```\w*$", "", text), path), reading)
    text = with_comments_blanked(text, path, report) if suffix in (".md", ".txt") else text
    reading.typed = {x.line: x.cells[0] for x in plain_rows(text, path, _most_lines(reading))}
    if reading.lines:
        typed = enumerate(text.split("\n"), 1)
        text = "\n".join(line if reading.holds(n, line) else "" for n, line in typed)
    if reading.option("as_typed") and not (reading.wanted or reading.weights_column):
        if suffix != ".csv":
            return Sheet(plain_rows(text, path))
        rows, comments = delimited.delimited_rows(text, path, NO_SEPARATOR)
        return Sheet(sorted(rows + comments))
    return _text_sheet(text, reading, any_header=any_header)


def _most_lines(reading: Reading) -> int:
    """A cell in quotes may hold many lines, so there it is the rows that are counted, later."""
    return limits.VALUES if reading.suffix in (".csv", ".tsv") else limits.TABLE_ROWS


def _workbook(file: FileRef, reading: Reading, *, any_header: bool) -> Sheet:
    from playaids.loading.formats.workbook import workbook_sheets

    book = workbook_sheets(read_bytes(file.path, file.named_at), file.path)
    sheets = [Sheet(x.rows, name) for name, x in book.items()]
    if any_header and not reading.wanted:
        sheets = [x for x in sheets if x.rows and not _is_read_me(x)] or sheets
    sheet = sections.chosen(sheets, "sheet", reading)
    for part in (book[each.name] for each in (sheet, *sheet.more) if each.name in book):
        reading.hidden_cells |= part.hidden_cells
        for row in part.hidden_rows:
            reading.skip(row.line, " ".join(row.filled), "hidden")
    reading.typed = {row.line: " ".join(row.filled) for row in sheet.rows}
    return sheet._replace(
        rows=[x for x in sheet.rows if reading.holds(x.line, reading.typed[x.line])]
    )


def _is_read_me(sheet: Sheet) -> bool:
    return is_headed(sheet.name, "read_me") and all(len(row.filled) == 1 for row in sheet.rows[:2])


def _text_sheet(text: str, reading: Reading, *, any_header: bool) -> Sheet:
    is_markdown = is_outline = reading.suffix == ".md"
    is_prose = is_markdown or reading.suffix == ".txt"
    if is_prose and not any_header:
        text = pastes.with_d66(pastes.unquoted(text) if is_markdown else text)
    if reading.suffix == ".txt" and not any_header:
        plain = pastes.aligned_as_tabs(pastes.exported_weights(pastes.plain_text(text)), reading)
        text = pastes.outline_headed(plain, reading)
        is_outline = text != plain
    lines = plain_rows(text, reading.place.file, _most_lines(reading))
    if is_outline and (reading.wanted or not any_header):
        lines = sections.own_section(lines, reading)
    if is_prose and (wiki := wiki_tables(lines)):
        return sections.chosen([table for table in wiki if table.rows], "heading", reading)
    tables = pipe_tables(lines) if is_prose else []
    is_most = sum(len(each.rows) for each in tables) * 2 >= len(lines) - 2
    if tables and (is_markdown or is_most or tables[0].headed):
        return sections.one_of_tables(tables, lines, reading)
    if is_outline:
        return Sheet(list_lines(lines) if is_markdown else lines)
    sheet = _delimited(text, lines, reading, any_header=any_header)
    return sheet if any_header else sections.unstacked(sheet, reading)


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


def _delimited(text: str, lines: Sequence[Row], reading: Reading, *, any_header: bool) -> Sheet:
    is_text = reading.suffix == ".txt"
    top = [row.cells[0] for row in lines if not COMMENT.match(row.cells[0])][:HEADER_WITHIN]
    if top and (declared := re.fullmatch(r'(?i)"?sep=([^\s"]|\t)"?\s*', top[0])):
        text, separator = text.replace(top[0], "", 1), declared[1]
    elif not any_header:
        separator = separator_of(top, reading, is_text=is_text)
    else:
        separator = "\t" if is_text else separator_under_any_header(top)
    if is_text and separator == NO_SEPARATOR:
        return Sheet([*lines])
    if is_text and separator == "\t" and len(reading.shape.columns) == 1:
        comments = [row for row in lines if COMMENT.match(row.cells[0])]
        rows = [Row(n, line.split("\t")) for n, (line,) in lines if not COMMENT.match(line)]
    else:
        rows, comments = delimited.delimited_rows(text, reading.place.file, separator)
    for comment in comments:
        reading.skip(comment.line, comment.cells[0], "comment")
    return Sheet(rows)
