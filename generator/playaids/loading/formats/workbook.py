"""An XLSX or ODS workbook to rows of cells, as the spreadsheet shows them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from playaids.loading import limits
from playaids.loading.formats.ods import CONTENT, ods_sheets
from playaids.loading.formats.spreadsheet import COPY_IT, Allowance, Sheet, Shown
from playaids.loading.formats.xlsx import xlsx_sheets
from playaids.problems import InputError, Place, Problem


def workbook_sheets(data: bytes, path: Path) -> dict[str, Shown]:
    """The visible sheets that hold anything."""
    try:
        sheets = _read(data, path)
    except InputError:
        raise
    except Exception as error:  # A damaged file fails in zipfile, expat or openpyxl, in any way.
        is_ods = path.suffix.lower() == ".ods"
        kind, saved_as = ("ODS", "an ODF spreadsheet") if is_ods else ("XLSX", "an Excel workbook")
        message = f"this is not an {kind} workbook that can be opened"
        fix = f"Save it again as {saved_as} with no password, or as CSV."
        raise InputError(Problem(Place(path), message, fix)) from error
    return {sheet.name: shown for sheet in sheets if (shown := sheet.shown()).rows}


def _read(data: bytes, path: Path) -> list[Sheet]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_MB * 1_000_000:
            message = f"unzipped, the workbook is over the limit of {limits.UNZIPPED_MB} MB"
            raise InputError(Problem(Place(path), message, COPY_IT))
        if CONTENT in archive.namelist():
            return ods_sheets(archive, Allowance(path))
        return xlsx_sheets(data, archive, Allowance(path))
