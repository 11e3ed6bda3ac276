"""A table file of any format, as its rows of cells or its nodes."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playaids.hidden_notes import with_comments_blanked
from playaids.loading import limits
from playaids.loading.decoding.annotations import FileRef
from playaids.loading.formats.delimited import (
    COMMENT,
    HEADER_WITHIN,
    NO_SEPARATOR,
    Row,
    delimited_rows,
    plain_rows,
)
from playaids.loading.formats.nodes import Items, Node, Pairs, Scalar
from playaids.loading.formats.text_file import read_bytes, read_text
from playaids.loading.formats.yaml_file import read_yaml, too_deep, too_many_values
from playaids.loading.tables import pastes
from playaids.loading.tables.header import header_index, separator_of, separator_under_any_header
from playaids.loading.tables.markdown import Sheet, list_lines, pipe_tables, wiki_tables
from playaids.loading.tables.reading import ELSEWHERE, Reading, heading
from playaids.loading.tables.sections import own_section, stacked_tables
from playaids.problems import InputError, Place, Problem, one_of, quoted

SUFFIXES = (".txt", ".csv", ".tsv", ".md", ".yaml", ".yml", ".json", ".xlsx", ".ods")
VALUE_STARTS = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[{]|[^\s,:\]}"]+')


def read_table_file(file: FileRef, reading: Reading, *, any_header: bool = False) -> Sheet | Node:
    path, suffix, report = file.path, file.path.suffix.lower(), reading.report
    if suffix not in SUFFIXES:
        fix = f"Name a {one_of(SUFFIXES)} file, or write a list in [square brackets]."
        raise InputError(Problem(file.named_at, f"{quoted(path.name)} is not a table file", fix))
    if suffix in (".yaml", ".yml"):
        return read_yaml(path, report, file.named_at)
    if suffix in (".xlsx", ".ods"):
        from playaids.loading.formats.workbook import workbook_sheets

        sheets = workbook_sheets(read_bytes(path, file.named_at), path, report)
        filled = [Sheet([row for row in rows if row.filled], name) for name, rows in sheets.items()]
        sheet = _chosen(filled, "sheet", reading)
        return sheet if any_header else _unstacked(sheet, reading)
    text = read_text(path, report, file.named_at)
    text = with_comments_blanked(text, path, report) if suffix == ".md" else text
    if suffix == ".json":
        return json_nodes(re.sub(r"(?m)^```\w*$", "", text), path)
    lines, is_outline = plain_rows(text, path), suffix == ".md"
    if suffix in (".md", ".txt") and not any_header:
        text = pastes.with_d66(text)
        if suffix == ".txt":
            plain = pastes.exported_weights(pastes.plain_text(text))
            plain = pastes.aligned_as_tabs(plain, reading)
            text = pastes.outline_headed(plain, reading)
            is_outline = text != plain
        lines = plain_rows(text, path)
        lines = own_section(lines, reading) if is_outline else lines
    if suffix in (".md", ".txt") and (wiki := wiki_tables(lines)):
        return _chosen([table for table in wiki if table.rows], "heading", reading)
    tables = pipe_tables(lines) if suffix in (".md", ".txt") else []
    if tables and (suffix == ".md" or sum(len(x.rows) for x in tables) * 2 >= len(lines) - 2):
        return _pipe_table(tables, lines, reading)
    if is_outline:
        return Sheet(list_lines(lines) if suffix == ".md" else lines)
    sheet = _delimited(text, lines, reading, is_text=suffix == ".txt", any_header=any_header)
    return sheet if any_header else _unstacked(sheet, reading)


def _unstacked(sheet: Sheet, reading: Reading) -> Sheet:
    if not (tables := stacked_tables(sheet.rows)):
        return sheet
    table = _chosen(tables, "heading", reading)
    inside = table.lines
    for row in sheet.rows:
        if row.line not in inside:
            reading.skip(row.line, " ".join(row.filled), "outside the table")
    return table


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


def _pipe_table(tables: list[Sheet], lines: Sequence[Row], reading: Reading) -> Sheet:
    table = _chosen(tables, "heading", reading)
    inside = table.lines
    ends = [x.rows[-1].line for x in tables if x.rows[-1].line < table.rows[0].line]
    start = max(ends, default=0)
    for number, (text,) in lines:
        if number not in inside and re.search(r"\w", text):
            reading.skip(number, text, ELSEWHERE if number <= start else "outside the table")
    return table


def _chosen(sheets: list[Sheet], noun: str, reading: Reading) -> Sheet:
    shape, wanted = reading.shape, heading(reading.wanted)
    if len(sheets) < 2 and not (sheets and wanted and heading(sheets[0].name) == wanted):
        return sheets[0] if sheets else Sheet([])
    if asked := [sheet for sheet in sheets if wanted and heading(sheet.name) == wanted]:
        top = asked[0].rows[:HEADER_WITHIN]
        if not any(heading(cell) == wanted for row in top for cell in row.cells):
            reading.wanted = ""
        return asked[0]
    groups = [sheet for sheet in sheets if shape.is_group(sheet.name)]
    if len(groups) > 1 and len({tuple(sheet.rows[0].cells) for sheet in groups}) == 1:
        return groups[0]._replace(rows=[row for sheet in groups for row in sheet.rows])
    if len(groups) > 1 and not wanted and not any(shape.is_own(x.name) for x in sheets):
        return groups[0]._replace(more=groups[1:])

    def headed(words: Sequence[str]) -> list[Sheet]:
        return [x for x in sheets if any(heading(c) in words for r in x.rows[:5] for c in r.filled)]

    candidates = (
        (wanted and headed([wanted]))
        or [sheet for sheet in sheets if heading(sheet.name) == heading(shape.name)]
        or [sheet for sheet in sheets if heading(sheet.name) in shape.own_headings]
        or headed([*shape.own_headings, "name", "names", "item"])
        or [sheet for sheet in sheets if header_index(sheet.rows, reading) is not None]
        or sheets
    )
    if len(candidates) > 1:
        names = one_of(quoted(sheet.name) for sheet in candidates[:12])
        message = f"the table could be {'on' if noun == 'sheet' else 'under'} the {noun} {names}"
        setting = reading.setting(f"column: {candidates[0].name or shape.name}")
        fix = f'Name the right {noun} "{shape.name}", or pick it with {setting}.'
        raise reading.refusal(None, message, fix)
    return candidates[0]


def json_nodes(text: str, path: Path) -> Node:
    if text.count(",") > limits.VALUES:
        raise too_many_values(Place(path))
    try:
        document = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        fix = "Check its commas and brackets, and that text is in straight double quotes."
        message = f"this is not valid JSON: {error.msg.lower()}"
        raise InputError(Problem(Place(path, error.lineno), message, fix)) from error
    except RecursionError as error:
        raise too_deep(Place(path)) from error
    places = _places(text, path)

    def node(value: Any, depth: int) -> Node:
        place = next(places)
        if depth > limits.NESTING:
            raise too_deep(place)
        if isinstance(value, list):
            return Items(place, [node(each, depth + 1) for each in value])
        if isinstance(value, tuple):
            return Pairs(place, [(Scalar(next(places), k), node(v, depth + 1)) for k, v in value])
        return Scalar(place, json.dumps(value) if isinstance(value, bool) else value or "")

    return node(document, 0)


def _places(text: str, path: Path) -> Iterator[Place]:
    """Where each key and value starts, which the json module does not tell."""
    line, position = 1, 0
    for found in VALUE_STARTS.finditer(text):
        line += text.count("\n", position, found.start())
        position = found.start()
        yield Place(path, line)
