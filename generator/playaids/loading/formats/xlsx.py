"""The visible sheets of an Excel workbook."""

import re
import warnings
from collections import defaultdict
from datetime import date, time
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from playaids.loading import limits
from playaids.loading.formats.delimited import HEADER_WITHIN, UNREADABLE, too_many_rows
from playaids.loading.formats.number_format import formatted, formatted_date
from playaids.loading.formats.spreadsheet import UNCALCULATED, Allowance, Merge, Sheet, unsure
from playaids.problems import InputError, Place, Problem

MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
STRICT = b"purl.oclc.org/ooxml/spreadsheetml/main"
MORE_THAN_VALUES = re.compile(rb"""[<:]f[\s>/]|mergeCell|hidden\s*=\s*["'][1t]""")


def xlsx_sheets(data: bytes, archive: ZipFile, allowance: Allowance) -> list[Sheet]:
    _vet(archive, allowance)
    import openpyxl

    # catch_warnings would swap the filters of every thread.
    warnings.filterwarnings("ignore", module="openpyxl")
    book: Any = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
    visible = (each for each in book.worksheets if each.sheet_state == "visible")
    return [_sheet(each, archive.read(each._worksheet_path), allowance) for each in visible]


def _vet(archive: ZipFile, allowance: Allowance) -> None:
    """Refuses Strict Open XML, or a workbook over the limits, before the slow reader starts."""
    for name in archive.namelist():
        xml = archive.read(name) if "worksheets/" in name else b""
        if STRICT in xml[:2000]:
            message = "this workbook is saved as Strict Open XML, which cannot be read"
            fix = 'Save it again as an "Excel Workbook", or as CSV.'
            raise InputError(Problem(Place(allowance.path), message, fix))
        filled_rows = sum(1 for _ in re.finditer(rb"</(?:\w+:)?c>\s*</(?:\w+:)?row>", xml))
        if filled_rows > limits.TABLE_ROWS + HEADER_WITHIN:
            raise too_many_rows(allowance.path)
        Allowance(allowance.path).spend(xml.count(b"<c ") + xml.count(b"<c>"))


def _sheet(source: Any, xml: bytes, allowance: Allowance) -> Sheet:
    sheet = Sheet(source.title, allowance)
    uncalculated = _read_layout(xml, sheet) if MORE_THAN_VALUES.search(xml) else {}
    source.reset_dimensions()
    for line, cells in enumerate(source.iter_rows(), 1):
        allowance.spend(len(cells))
        shown = [_shown(cell) for cell in cells]
        for column in uncalculated.get(line, ()):
            shown[column] = UNCALCULATED
        sheet.add(line, shown)
    return sheet


def _read_layout(xml: bytes, sheet: Sheet) -> dict[int, list[int]]:
    """Notes the merges and what is hidden, which openpyxl's streaming reader leaves out.

    Returns the columns, by line, of the formulas that have no saved result.
    """
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

    uncalculated, line = defaultdict(list), 0
    for _, element in iterparse(BytesIO(xml)):
        if element.tag == f"{MAIN}row":
            line, column = int(float(element.get("r", line + 1))), 0
            if element.get("hidden") in ("1", "true"):
                sheet.hidden.add(line)
            for cell in element.findall(f"{MAIN}c"):
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                if _is_uncalculated(cell):
                    uncalculated[line].append(column - 1)
            element.clear()
        elif element.tag == f"{MAIN}col" and element.get("hidden") in ("1", "true"):
            sheet.hidden_columns.append(
                range(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
            )
        elif element.tag == f"{MAIN}mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            if left and top and right and bottom:
                sheet.merges.append(Merge(top, bottom, left - 1, right - 1))
    return uncalculated


def _is_uncalculated(cell: Element) -> bool:
    """Whether a formula has no saved result. An empty one counts only in a text cell."""
    if cell.find(f"{MAIN}f") is None or cell.find(f"{MAIN}is") is not None:
        return False
    result = cell.findtext(f"{MAIN}v")
    return result is None or (not result and cell.get("t") != "str")


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return f"{UNREADABLE}{value}"
    if isinstance(value, str):
        return re.sub("_x000D_(?:_x000A_|\n)?|_x000A_", "\n", value).replace("_x0009_", " ")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        code = "General" if cell.number_format == "@" else cell.number_format
        if (shown := formatted(value, code)) is not None:
            return shown
    if isinstance(value, date | time):
        # The file does not say how this one format looks, as that follows the computer's region.
        code = cell.number_format.replace("mm-dd-yy", "yyyy-mm-dd")
        return unsure(formatted_date(value, code))
    return unsure(value)
