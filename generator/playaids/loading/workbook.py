"""An XLSX workbook to rows of cells, as the spreadsheet shows them."""

import re
import warnings
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any

from playaids.loading import limits
from playaids.loading.delimited import HEADER_WITHIN, UNREADABLE, Row, too_many_rows
from playaids.problems import InputError, Place, Problem, Report


def workbook_sheets(data: bytes, path: Path, report: Report) -> dict[str, list[Row]]:
    """The visible sheets that hold anything."""
    try:
        has_formulas = _vet(data, path)
        sheets = _read(data, path, data_only=True)
        if has_formulas:
            _flag_uncalculated(sheets, _read(data, path, data_only=False))
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in zipfile, expat or openpyxl, in any way.
        problem = Problem(
            Place(path),
            "this is not an XLSX workbook that can be opened",
            "Save it again as an Excel workbook with no password, or as CSV.",
        )
        raise InputError(problem) from error
    return {name: _squared(rows) for name, rows in sheets.items() if rows}


def _squared(rows: list[Row]) -> list[Row]:
    """Any row may be the header, and a header's empty cells at the end are not stored."""
    widest = max(row.width for row in rows)
    return [
        Row(line, cells + [""] * (widest - len(cells)) if index < HEADER_WITHIN else cells)
        for index, (line, cells) in enumerate(rows)
    ]


def _too_many_cells(path: Path) -> InputError:
    message = f"counting empty cells, the workbook is over the limit of {limits.VALUES:,} values"
    return InputError(Problem(Place(path), message, "Copy the table to a new workbook."))


def _vet(data: bytes, path: Path) -> bool:
    """Holds the limits before the slow reader starts. Returns whether there are formulas."""
    has_formulas = False
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_MB * 1_000_000:
            message = f"unzipped, the workbook is over the limit of {limits.UNZIPPED_MB} MB"
            raise InputError(Problem(Place(path), message, "Copy the table to a new workbook."))
        for name in archive.namelist():
            xml = archive.read(name) if "worksheets/" in name else b""
            filled_rows = sum(1 for _ in re.finditer(rb"</(?:\w+:)?c>\s*</(?:\w+:)?row>", xml))
            if filled_rows > limits.TABLE_ROWS + HEADER_WITHIN:
                raise too_many_rows(path)
            if xml.count(b"<c ") + xml.count(b"<c>") > limits.VALUES:
                raise _too_many_cells(path)
            has_formulas |= bool(re.search(rb"<(\w+:)?f[ >]", xml))
    return has_formulas


def _read(data: bytes, path: Path, *, data_only: bool) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    cells_seen = 0
    with warnings.catch_warnings(action="ignore"):
        book: Any = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=data_only)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()
            rows = sheets[sheet.title] = []
            for number, cells in enumerate(sheet.iter_rows(), 1):
                cells_seen += len(cells)
                if cells_seen > limits.VALUES:
                    raise _too_many_cells(path)
                if cells and (row := Row(number, [_shown(cell) for cell in cells])).filled:
                    rows.append(row)
                if len(rows) > limits.TABLE_ROWS + HEADER_WITHIN:
                    raise too_many_rows(path)
    return sheets


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "f":
        return f"{UNREADABLE}a formula with no saved result"
    if cell.data_type == "e":
        return f"{UNREADABLE}{value}"
    if isinstance(value, str):
        return re.sub("_x000[9AD]_", " ", value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if re.fullmatch("0+", cell.number_format) and value == int(value):
            return str(int(value)).zfill(len(cell.number_format))
        if cell.number_format in ("General", "@"):
            return f"{value:.15g}"
    return f"{UNREADABLE}a date, time or formatted number ({value})"


def _flag_uncalculated(values: dict[str, list[Row]], formulas: dict[str, list[Row]]) -> None:
    for name, rows in formulas.items():
        saved = {row.line: row.cells for row in values[name]}
        for line, cells in rows:
            results = saved.get(line, [])
            cells[: len(results)] = [new or old for new, old in zip(results, cells, strict=False)]
        values[name] = rows
