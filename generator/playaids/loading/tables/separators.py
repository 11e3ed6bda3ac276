"""Tells what parts a text file's cells, if anything does."""

import re
from collections.abc import Sequence

from playaids.loading.formats.delimited import NO_SEPARATOR
from playaids.loading.tables.reading import Reading
from playaids.loading.tables.rolls import is_roll_heading, is_roll_like
from playaids.loading.tables.shape import heading

SEPARATORS = ("\t", ";", ",", "|")


def separator_of(top: Sequence[str], reading: Reading, *, is_text: bool) -> str:
    """The separator that parts the header; with no header, one that parts every line.

    In a .txt file, commas and slashes are the entries' own unless something shows otherwise.
    """
    shape, lines = reading.shape, _unquoted(top)
    candidates = (*SEPARATORS, "/")
    headers = [
        (len(cells), each)
        for each in candidates
        for at, line in enumerate(lines)
        if len(cells := line.split(each)) > 1 and _is_header(cells, reading)
        if each == "\t" or not (is_text or each == "/") or _is_kept_up(lines, at, each)
    ]
    if headers:
        return max(headers, key=lambda header: header[0])[1]
    for each in candidates:
        rolled = [x for x in lines if each in x and is_roll_like(x.split(each)[0].strip())]
        is_thousands = all(re.match(r"\d+[,/]\d", line) for line in rolled) and each in ",/"
        if len(rolled) * 2 > len(lines) and not is_thousands and (len(rolled) > 1 or each == "\t"):
            is_spaced = is_text and each in ",;" and all(f"{each} " in line for line in rolled)
            if not is_spaced:
                return each
    has_title = bool(lines) and heading(lines[0]) in shape.headings
    body = lines[has_title:]
    for each in SEPARATORS:
        if each == "\t" and any(each in line.strip() for line in body):
            is_marked = all(re.match(r"\s*\W\t", line) for line in body if each in line.strip())
            return NO_SEPARATOR if is_marked else each
        if not body or not all(each in line for line in body):
            continue
        is_tight = len(body) > 1 and not any(f"{each} " in line for line in body)
        is_even = len({line.count(each) for line in body}) == 1
        if reading.wanted or (is_tight and is_even and not (is_text and shape.choices)):
            return each
        if not (is_text or has_title or shape.choices or len(body) == 1):
            return each
    return NO_SEPARATOR


def separator_under_any_header(top: Sequence[str]) -> str:
    """The separator of a table with any headings, which are in its first few lines."""
    lines = _unquoted(top)
    parted = next((x for x in lines[:3] if any(each in x for each in SEPARATORS)), None)
    has_title = len(lines) > 2 and any(all(each in x for x in lines[1:]) for each in SEPARATORS)
    if parted is None or (parted is not lines[0] and not has_title):
        return NO_SEPARATOR
    return max(SEPARATORS, key=parted.count)


def _is_header(cells: Sequence[str], reading: Reading) -> bool:
    is_wanted = bool(reading.wanted) and not reading.wanted.isdecimal()
    if is_wanted and heading(reading.wanted) in map(heading, cells):
        return True
    first = cells[0].strip()
    return reading.shape.is_named_in(cells) or (is_roll_heading(first) and " " not in first)


def _is_kept_up(lines: Sequence[str], header: int, separator: str) -> bool:
    below = lines[header + 1 :]
    return header < 3 and sum(separator in line for line in below) * 2 >= len(below) > 0


def _unquoted(lines: Sequence[str]) -> list[str]:
    """The lines without the separators and line ends that are inside quoted cells."""
    cell = r'(?:^|(?<=[\t;,|\n])) *"(?:[^"]|"")*+"'
    text = re.sub(cell, lambda found: re.sub(r"\W", "", found[0]), "\n".join(lines))
    return text.split("\n") if lines else []
