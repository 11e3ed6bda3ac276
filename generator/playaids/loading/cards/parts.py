"""Gives each column its part of the card: as the settings say, or its heading, or its cells."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from playaids.loading.cards.art import Icons, icon_name, picture_in
from playaids.loading.cards.card import Column
from playaids.loading.cards.colours import PALETTE, colour_of, groups_of
from playaids.loading.cards.words import is_secret, meaning, rank
from playaids.loading.formats.nodes import folded, place_of
from playaids.loading.tables.rolls import is_roll_heading
from playaids.loading.tables.words import heading, is_headed
from playaids.problems import Problem, Report, did_you_mean, quoted

UNPRINTED = ("picture", "icon", "color", "copies")
ONE_COLUMN = ("badge", *UNPRINTED)
LONGEST_BADGE = 6
LONGEST_TITLE = 60
LONGEST_STAT, USUAL_STAT = 80, 26
"""In characters: a column with one value over the first, or a mean over the second, is text."""
TICKS = {"ticked": "☑", "unticked": "☐"}
COUNT = re.compile(r"(?i)[x×]? *(\d{1,3}(?:,\d{3})+|\d{1,9})(?:[.,]00?)? *[x×]?")


def count_in(cell: str) -> int | None:
    """Reads 2, 2x or x2."""
    return int(found[1].replace(",", "")) if (found := COUNT.fullmatch(cell)) else None


def with_parts(
    columns: Sequence[Column], asked: Mapping[str, Sequence[str]], icons: Icons, report: Report
) -> list[Column]:
    """Returns the columns, each with its `part`, and how its cells print."""
    given = _given(columns, asked, report)
    parts = {number: named[-1] for number, named in given.items()}
    parts |= {x.number: "hide" for x in columns if x.is_hidden and x.number not in parts}
    cautions = {x.number: _caution(x, columns) for x in columns if x.number not in parts}
    parts |= {number: "hide" for number, found in cautions.items() if found}
    taken = {part for named in given.values() for part in named}
    for column in sorted(columns, key=lambda each: rank(each.heading)):
        part = "" if column.number in parts else _by_heading(column, icons)
        if part and not (part in taken and part in ("title", *ONE_COLUMN)):
            parts[column.number] = part
            taken.add(part)
    shown = [x for x in columns if x.filled and parts.get(x.number) not in ("hide", *UNPRINTED)]
    if "title" not in taken and (title := _title_among(shown, parts, given)):
        parts[title.number] = "title"
    settled = []
    for column in columns:
        part = parts.get(column.number) or _by_cells(column)
        printed = [each for each in given.get(column.number, ()) if each not in UNPRINTED]
        is_kind = part == "color" and _by_heading(column, icons) == "subtitle"
        usual = "subtitle" if is_kind else _by_cells(column) if part in UNPRINTED else part
        caution = cautions.get(column.number)
        prints_as = printed[-1] if printed else usual
        settled.append(column._replace(part=part, prints_as=prints_as, caution=caution))
    return settled


def find_columns(name: str, columns: Sequence[Column]) -> list[Column]:
    """Returns the columns with this heading, or else the one with this number."""
    return (
        [x for x in columns if x.heading and folded(x.heading) == folded(name)]
        or [x for x in columns if str(x.number) == name]
        or [x for x in columns if x.heading and heading(x.heading) == heading(name)]
    )


def key_of(column: Column, columns: Sequence[Column]) -> str | int:
    """Returns what names a column in `columns:`."""
    is_its_own = [x.number for x in find_columns(column.heading, columns)] == [column.number]
    return str(column.heading) if is_its_own else column.number


def _given(
    columns: Sequence[Column], asked: Mapping[str, Sequence[str]], report: Report
) -> dict[int, list[str]]:
    """Lists the parts that the settings give each column. A colour's may have a second."""
    given: dict[int, list[str]] = {}
    for part, names in asked.items():
        found = []
        for name in names:
            found += (matches := find_columns(name, columns))
            if not matches and not (part == "color" and colour_of(name)):
                known = [x.heading or str(x.number) for x in columns]
                fix = f"{did_you_mean(name, known)}The columns are {', '.join(known)}."
                report.error(place_of(name), f"there is no column {quoted(name)}", fix)
        for at, number in enumerate(dict.fromkeys(x.number for x in found)):
            given.setdefault(number, []).append("stats" if at and part in ONE_COLUMN else part)
    for column in columns:
        named = given.get(column.number, [])
        named.sort(key=lambda part: part in UNPRINTED)
        if named[1:] and (named[2:] or named[0] in UNPRINTED or named[1] not in UNPRINTED):
            what = quoted(column.heading or str(column.number))
            message = f"the column {what} is given as {' and '.join(named)}"
            report.error(place_of(asked.get(named[1], [""])[0]), message, "Keep one of them.")
    return given


def _caution(column: Column, columns: Sequence[Column]) -> Problem | None:
    """Returns a warning that a column is left off, if its heading says that it is the GM's."""
    others = (x for x in columns if x is not column and _is_words(x.filled))
    if not (column.filled and is_secret(column.heading) and any(others)):
        return None
    key = column.heading if re.fullmatch(r"\w[\w ]*", column.heading) else column.number
    message = f"the column {quoted(column.heading)} is for the GM, so it is left off"
    fix = f'To print it, give this aid "columns: {{text: {key}}}" in the settings. '
    fix += 'Under "hide", it gets no warning.'
    return Problem(place_of(column.heading), message, fix, "warning")


def is_ticks(column: Column) -> bool:
    """Whether it is a spreadsheet's tick boxes, which it saves as TRUE and FALSE."""
    return bool(column.heading) and all(x.isalpha() and meaning(x) in TICKS for x in column.filled)


def _by_heading(column: Column, icons: Icons) -> str:
    """Returns the part that a heading names, unless the cells are plainly something else."""
    part, cells = meaning(column.heading), column.filled
    if cells and all(map(picture_in, cells)) and not (part == "icon" and icons.has(cells[0])):
        return "picture"
    match part:
        case "title":
            fits = bool(cells) and _mean_length(cells) <= 2 * LONGEST_TITLE
            fits = fits and (rank(column.heading) < 2 or _is_words(cells))
        case "subtitle":
            fits = _is_words(cells) and max(map(len, cells)) <= LONGEST_TITLE
            fits = fits or (bool(cells) and rank(column.heading) == 0)
        case "badge":
            fits = bool(cells) and max(map(len, cells)) <= LONGEST_BADGE
        case "picture":
            fits = any(map(picture_in, cells))
        case "icon":
            are_names = bool(cells) and all(icon_name(cell) == cell for cell in cells)
            fits = (are_names and _is_words(cells)) or any(map(icons.has, cells))
        case "color":
            fits = bool(cells) and len(groups_of(cells)) <= len(PALETTE)
        case "copies":
            fits = not cells or any(count_in(cell) is not None for cell in cells)
        case _:
            fits = part in ("text", "flavor", "back") and (not cells or _is_words(cells))
    return part if fits else ""


def _title_among(
    shown: Sequence[Column], parts: Mapping[int, str], given: Mapping[int, object]
) -> Column | None:
    """The first column of text, or a list's only column, unless that is too long for a title."""
    if len(shown) == 1 and shown[0].number not in given:
        is_short = all(len(x) <= LONGEST_TITLE and "\n" not in x for x in shown[0].filled)
        return shown[0] if is_short else None
    names = []
    for column in shown:
        is_stat = meaning(column.heading) or is_headed(column.heading, "position")
        if column.number in parts or is_stat or is_roll_heading(column.heading):
            continue
        is_link = all(cell.startswith(("http://", "https://")) for cell in column.filled)
        if _is_words(column.filled) and not is_link and not is_ticks(column):
            if _mean_length(column.filled) > LONGEST_TITLE:
                break
            names.append(column)
    # A column that repeats itself, such as a region, sorts the cards and does not name them.
    distinct = (x for x in names[:2] if len({*x.filled}) * 4 > len(x.filled) * 3)
    return next(distinct, names[0] if names else None)


def _by_cells(column: Column) -> str:
    cells = column.filled
    is_long = any(len(cell) > LONGEST_STAT for cell in cells) or _mean_length(cells) > USUAL_STAT
    return "text" if is_long else "stats"


def _mean_length(cells: Sequence[str]) -> float:
    return fmean(map(len, cells)) if cells else 0


def _is_words(cells: Sequence[str]) -> bool:
    """Whether most are words, and not amounts such as 30 ft or 2d6."""
    return sum(any(map(str.isalpha, x[:3])) or _has_words(x) for x in cells) * 2 > len(cells)


def _has_words(cell: str) -> bool:
    return len(re.findall(r"[^\W\d_]", cell[:40])) > (5 if cell[0].isdigit() else 2)
