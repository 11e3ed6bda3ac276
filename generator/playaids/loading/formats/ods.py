"""The visible sheets of an OpenDocument spreadsheet.

It is read as a stream, because a sheet may end in a million repeats of an empty row.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.spreadsheet import UNCALCULATED, Allowance, Merge, Sheet, unsure

CONTENT = "content.xml"
OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
SPREADSHEET, SHEET, ROW = f"{OFFICE}spreadsheet", f"{TABLE}table", f"{TABLE}table-row"
CELLS = (f"{TABLE}table-cell", f"{TABLE}covered-table-cell")
PARAGRAPHS = (f"{TEXT}p", f"{TEXT}h")
BREAKS = {f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}
ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")


def ods_sheets(archive: ZipFile, allowance: Allowance) -> list[Sheet]:
    sheets: list[Sheet] = []
    hidden_styles: set[str] = set()
    parents: list[Element] = []
    table, line, column, is_spreadsheet = None, 1, 0, False
    with archive.open(CONTENT) as content:
        for event, element in iterparse(content, ("start", "end")):
            if event == "start":
                if element.tag == SHEET and parents[-1].tag == SPREADSHEET:
                    is_hidden = element.get(f"{TABLE}style-name") in hidden_styles
                    table, line, column = None if is_hidden else element, 1, 0
                    if not is_hidden:
                        name = element.get(f"{TABLE}name", f"Sheet{len(sheets) + 1}")
                        sheets.append(Sheet(name, allowance))
                parents.append(element)
                continue
            parents.pop()
            if element.tag == ROW:
                if next(each for each in reversed(parents) if each.tag == SHEET) is table:
                    line += _add_rows(element, parents, line, sheets[-1], allowance)
                element.clear()
            elif element.tag == f"{TABLE}table-column" and table in parents:
                first, column = column, column + _count(element, f"{TABLE}number-columns-repeated")
                if _is_hidden(element, parents):
                    sheets[-1].hidden_columns.append(range(first, column))
            elif element.tag == f"{STYLE}table-properties" and _is_undisplayed(element):
                hidden_styles.add(parents[-1].get(f"{STYLE}name", ""))
            is_spreadsheet |= element.tag == SPREADSHEET
    if not is_spreadsheet:
        raise ValueError("another kind of OpenDocument file")
    return sheets


def _is_undisplayed(element: Element) -> bool:
    return element.get(f"{TABLE}display") == "false"


def _is_hidden(row_or_column: Element, parents: list[Element]) -> bool:
    is_visible = row_or_column.get(f"{TABLE}visibility", "visible") == "visible"
    return not is_visible or any(map(_is_undisplayed, parents))


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _add_rows(
    row: Element, parents: list[Element], first: int, sheet: Sheet, allowance: Allowance
) -> int:
    """Adds a row and its repeats to the sheet, and returns how many lines it stands for."""
    repeats = _count(row, f"{TABLE}number-rows-repeated")
    cells, spans = _cells(row, allowance)
    if not cells:
        return repeats
    allowance.spend(len(cells) * (repeats - 1))
    is_hidden = _is_hidden(row, parents)
    for line in range(first, first + repeats):
        sheet.add(line, cells.copy())
        for at, high, wide in spans:
            sheet.merges.append(Merge(line, line + high - 1, at, at + wide - 1))
        if is_hidden:
            sheet.hidden.add(line)
    return repeats


def _cells(row: Element, allowance: Allowance) -> tuple[list[str], list[tuple[int, int, int]]]:
    """The texts up to the last that is filled, and each merge's column, height and width."""
    cells: list[str] = []
    spans: list[tuple[int, int, int]] = []
    column = 0
    for cell in row:
        if cell.tag not in CELLS:
            continue
        repeats = _count(cell, f"{TABLE}number-columns-repeated")
        # A covered cell can keep text, which nobody sees.
        if cell.tag == CELLS[0] and (text := _shown(cell, allowance)).strip():
            allowance.spend(column + repeats - len(cells))
            cells += [""] * (column - len(cells)) + [text] * repeats
            if (high := _count(cell, f"{TABLE}number-rows-spanned")) > 1:
                wide = _count(cell, f"{TABLE}number-columns-spanned")
                spans += ((at, high, wide) for at in range(column, column + repeats))
        column += repeats
    return cells, spans


def _shown(cell: Element, allowance: Allowance) -> str:
    lines = ["".join(_words(each, allowance)) for each in cell if each.tag in PARAGRAPHS]
    text, kind = "\n".join(lines), cell.get(f"{OFFICE}value-type")
    is_formula = f"{TABLE}formula" in cell.attrib
    if cell.get(CALC_TYPE) == "error" or (is_formula and ERROR.fullmatch(text)):
        return f"{UNREADABLE}{text}"
    if kind in ("date", "time"):
        # Often a range such as 1-2, which the spreadsheet took for a date.
        return unsure(text or cell.get(f"{OFFICE}{kind}-value"))
    if lines:
        return text
    if kind in ("percentage", "currency"):
        return unsure(cell.get(f"{OFFICE}value"))
    if kind == "boolean":
        return cell.get(f"{OFFICE}boolean-value", "").upper()
    stored = cell.get(f"{OFFICE}value" if kind == "float" else f"{OFFICE}string-value")
    if stored is None:
        return UNCALCULATED if is_formula else ""
    return f"{float(stored):.15g}" if kind == "float" else stored


def _words(element: Element, allowance: Allowance) -> Iterator[str]:
    """A paragraph's own text, without the comments and drawings that hang from it."""
    yield _collapsed(element.text)
    for child in element:
        if child.tag == f"{TEXT}s":
            allowance.spend((spaces := _count(child, f"{TEXT}c")) - 1)
            yield " " * spaces
        elif child.tag in BREAKS:
            yield BREAKS[child.tag]
        elif child.tag.startswith(TEXT):
            yield from _words(child, allowance)
        yield _collapsed(child.tail)


def _collapsed(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text) if text else ""
