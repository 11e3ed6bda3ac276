"""The plain forms of a list, and an account of every line that was read in any other way."""

import re
from collections.abc import Sequence

from playaids.loading.formats.delimited import Row
from playaids.loading.tables.numbering import BULLET, Line, with_rolls
from playaids.loading.tables.reading import ELSEWHERE, OUTSIDE, Draft, Reading, ranges
from playaids.loading.tables.rolls import DIE
from playaids.problems import Keys, quoted

NOTE = re.compile(r"(?i)[;%]|-- |/\*|(source|notes?|total)\s*(:|\d+$)")
NOT_GUESSED = ("header", "weight 0", "no entry in the column", "not in lines")


def typed_lines(rows: Sequence[Row]) -> list[Line]:
    return [Line(row.line, " \t".join(row.filled).strip()) for row in rows]


def tell_of_changes(rows: Sequence[Row], lines: Sequence[Line], reading: Reading) -> None:
    """Warns unless each line gave one entry, as typed or after the same kind of mark."""
    read: dict[int, list[Line]] = {}
    for line in lines:
        read.setdefault(line.number, []).append(line)
    skipped = {each.line for each in reading.skipped}
    typed = [line for line in typed_lines(rows) if line.number not in skipped]
    bare = [x._replace(text=x.text[b.end() :]) if (b := BULLET.match(x.text)) else x for x in typed]
    is_even = len({x == y for x, y in zip(typed, bare, strict=True)}) == 1
    rolled = with_rolls(bare, reading, whole=True) if any(x.roll for x in lines) else bare
    plain = {x.number: [x.text] for x in (rolled if is_even else typed)}
    is_split = len(rolled) != len(bare)
    for line in typed:
        texts = [each.text for each in read.get(line.number, ())]
        if texts != plain.get(line.number) or (is_split and len(texts) > 1):
            now = ", ".join(quoted(text, 30) for text in texts[:3]) + ", ..." * (len(texts) > 3)
            how = f"was read as {now}" if texts else "was joined to another line"
            reading.changed(line.number, f"{quoted(line.text)} {how}")
            break
    if notes := [x.number for x in typed if NOTE.match(x.text) and len(typed) > 1]:
        message = f"line {ranges(notes)} looks like a note, but is read as an entry"
        kept = ranges([row.line for row in rows if row.line not in notes], notes)
        if reading.lines is None:
            keep: Keys = {"as_typed": False} if reading.is_changed else reading.as_is
            reading.guess(notes[0], message, keep, ("it is a note", {"lines": kept}))


def tell_of_skips(drafts: Sequence[Draft], reading: Reading) -> None:
    """Warns, once, of the lines that gave no entry and that no setting left out."""
    held = sorted({draft.node.place.line or 1 for draft in drafts} | reading.header_lines)
    excused = [*NOT_GUESSED, *([ELSEWHERE, OUTSIDE] if reading.is_picked else [])]
    dropped = [
        each
        for each in sorted(set(reading.skipped))
        if each.reason not in excused and re.search(r"\w", each.text)
        if not (each.text.startswith("#") and each.reason != "total")
        and not DIE.fullmatch(each.text)
        if not (each.reason == "title" and reading.is_named and not reading.is_list)
    ]
    if not dropped or not held or reading.option("as_typed") is False:
        return
    first, numbers = dropped[0], [each.line for each in dropped]
    message = f"{quoted(first.text)} was skipped ({first.reason})"
    if len(dropped) > 1:
        shown = ", ".join(f"{x.line} {quoted(x.text, 30)} ({x.reason})" for x in dropped[:5])
        message = f"{len(dropped):,} lines were skipped: line {shown}{', ...' * (len(dropped) > 5)}"
    keep = reading.only(held)
    other = ("every line is an entry", reading.as_is) if reading.is_list else None
    is_inside = any(held[0] <= number <= held[-1] for number in numbers)
    is_marked = any(x.roll for x in drafts) or any(x.reason == "heading or note" for x in dropped)
    end = next((number for number in numbers if held[0] < number < held[-1]), 0)
    above = reading.only([line for line in held if line < end])
    shorter = (f"the table ends above line {end}", above) if end else None
    if is_marked or not reading.is_list:
        other = None
    elif end < held[:2][-1]:  # A single line is no table.
        shorter = None
    if reading.is_list and (is_inside or reading.is_changed or reading.is_named):
        keep = {"as_typed": False}
    elif numbers == [reading.first_line] and not reading.header_lines and reading.header is None:
        keep, other = {"header": True}, ("it is an entry", {"header": False})
    reading.warn(first.line, message, keep, other, shorter)
