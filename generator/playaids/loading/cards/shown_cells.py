"""A column's cells as their program shows them, and not as it stores or exports them."""

import re
from collections.abc import Mapping

from playaids.loading.cards.words import meaning
from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.nodes import Scalar
from playaids.loading.formats.spreadsheet import unsure
from playaids.loading.tables.reading import SPREADSHEET_ERROR
from playaids.loading.tables.rolls import is_roll_heading

UNSURE = re.compile(re.escape(unsure("")[:-1]) + r"(?!-?\d+\.?\d*\))(.*)\)", re.DOTALL)
"""A date or a time. A bare number here is one whose format we could not follow."""
WHOLE_DATE = re.compile(
    r".*\d:\d\d.*|.*\d{4}.*|\w+\W+\w+\W+\d\d|[^\W\d]{3,}\W+\w+\W+\w+", re.DOTALL
)
NUMBERS = re.compile(r"[\d\s/+–-]+")
NOTION_LINK = re.compile(r"(?<=\S) \((?:https://[\w.]*notion\.\w+/\S*?|\S*%20)[0-9a-f]{32}\S*?\)")
"""What Notion's export puts after the name of a related page."""


def shown_cells(heading: str, cells: Mapping[int, Scalar]) -> dict[int, Scalar]:
    """Leaves unreadable a date with no year where 1-6 or 1/4 is likelier to have been typed."""
    of_numbers = (
        is_roll_heading(heading)
        or meaning(heading) in ("badge", "stats", "copies")
        or any(NUMBERS.fullmatch(each.text) for each in cells.values())
    )

    def shown(cell: Scalar) -> Scalar:
        if date := UNSURE.fullmatch(cell.text):
            is_sure = not of_numbers or WHOLE_DATE.fullmatch(date[1])
            return cell._replace(text=date[1]) if is_sure else cell
        text = cell.text
        return cell._replace(text=NOTION_LINK.sub("", text)) if NOTION_LINK.search(text) else cell

    return {at: shown(cell) for at, cell in cells.items()}


def formula_error(text: str) -> str:
    """Returns the #N/A or the like that a cell shows, or nothing."""
    shown = text.removeprefix(UNREADABLE)
    is_marked = shown != text and shown.startswith(("#", "Err:"))
    return shown if is_marked or SPREADSHEET_ERROR.fullmatch(shown) else ""
