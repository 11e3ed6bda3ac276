"""Sets aside the lines of a list that are not entries: comments, headings and titles."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

from playaids.loading.formats.delimited import HEADER_WITHIN, Row
from playaids.loading.formats.nodes import folded
from playaids.loading.tables.numbering import BULLET, LEADING, Line, starts_with_roll
from playaids.loading.tables.reading import ELSEWHERE, SPREADSHEET_ERROR, Reading, heading
from playaids.loading.tables.rolls import DIE, die_in
from playaids.problems import quoted

COMMENT = re.compile(r"#(?!\d)|//|```|<!--")
RULE = re.compile(r"([-=_*~—]\s?){3,}|[-*•]")
HEADING = re.compile(r"#+.*|[^:]{1,60}:|\[[^\[\]]+\]|(={2,}|-{2,}).*\w.*(={2,}|-{2,})")
STOCK_HEADINGS = ("description", "title", "value", "option", "outcome", "type", "column1")
TEXTS = (".txt", ".md")


def is_comment(text: str) -> bool:
    return bool(COMMENT.match(text)) and not SPREADSHEET_ERROR.fullmatch(text)


def entry_lines(rows: Sequence[Row], reading: Reading) -> list[Line]:
    """The lines that may be entries, without their bullets."""
    shape = reading.shape
    texts = [" \t".join(row.filled).strip() for row in rows]
    is_sheet = reading.place.file.suffix.lower() not in TEXTS
    body = [row.filled[0] for row, text in zip(rows, texts, strict=True) if not is_comment(text)]
    is_flat = all(map(BULLET.match, body))
    header = -1 if is_flat and not reading.wanted else _header(rows, texts, reading)
    sections: list[tuple[str, list[Line]]] = [("", [])]
    letters = {x for x, below in pairwise(texts) if x.isupper() and x == below[0].upper() != below}
    for at, (row, text) in enumerate(zip(rows, texts, strict=True)):
        is_first = at == 0 or row.line > rows[at - 1].line + 1
        is_underlined = at + 1 < len(rows) and rows[at + 1].line == row.line + 1
        is_underlined = is_underlined and bool(re.fullmatch("={3,}|-{3,}", texts[at + 1]))
        bullet, is_top = BULLET.match(text), row.line == reading.first_line
        may_head = is_first or shape.is_group(sections[-1][0])
        is_named = may_head and (shape.is_own(text) or shape.is_group(text))
        line = Line(row.line, text[bullet.end() if bullet else 0 :], "", bool(bullet))
        is_label = text.endswith(":") and shape.is_label(text)
        is_item = is_flat and bullet and not (is_label or RULE.fullmatch(text))
        if is_item or (reading.header is False and is_top):
            sections[-1][1].append(line)
        elif at < header and not is_comment(text):
            reading.skip(row.line, text, "title")
        elif RULE.fullmatch(text):
            reading.skip(row.line, text, "rule")
        elif header >= 0 and text == texts[header]:
            reading.skip(row.line, text, "header")
        elif is_sheet and is_top and shape.is_own(text) and reading.header is None:
            reading.skip(row.line, text, "header")
            reading.header_lines.add(row.line)
            sections.append((text, []))
        elif (not bullet and (is_named or (is_first and is_underlined))) or _is_heading(text):
            reading.skip(row.line, text, "heading")
            sections.append((text, []))
        elif is_comment(text):
            reading.skip(row.line, text, "comment")
        elif text in letters and len(letters) > 1:
            reading.skip(row.line, text, "heading")
        else:
            label, _, rest = text.partition(": ")
            if len(re.findall("[,;]", rest)) > 1 and not LEADING.match(text):
                if shape.is_label(label):
                    sections.append((label, []))
                if re.match(r"\(?0?1\b", rest) and (die_in(label) or shape.is_own(label)):
                    line, reading.die = line._replace(text=rest), die_in(label)
            sections[-1][1].append(line._replace(indented=row.filled[0][0].isspace()))
    lines = _own_sections(sections, reading)
    reading.die = reading.die or (reading.die_above(lines[0].number) if lines else "")
    if reading.header is None and not is_flat and _names_their_die(lines, reading):
        reading.die = die_in(lines[0].text)
        reading.skip(lines[0].number, lines.pop(0).text, "title")
    return lines


def _names_their_die(lines: Sequence[Line], reading: Reading) -> bool:
    """Whether the first line has a die, above rolls, a gap, or a line for each of its faces."""
    if len(lines) < 2 or not DIE.search(top := lines[0].text) or LEADING.match(top):
        return False
    fits = top.split()[0].lower().strip(":.").removeprefix("1") == f"d{len(lines) - 1}"
    return fits or starts_with_roll(lines[1].text) or _stands_apart(lines, reading)


def _is_heading(text: str) -> bool:
    if text.startswith("#"):
        return is_comment(text)
    return bool(HEADING.fullmatch(text)) and not LEADING.match(text) and not is_comment(text)


def _header(rows: Sequence[Row], texts: Sequence[str], reading: Reading) -> int:
    """The index of the line that says "name" or the table's name, or -1. Titles are above it."""
    name = folded(reading.shape.name)
    top = [folded(text) for text in texts[:HEADER_WITHIN]]
    words = ("name", "names", name, name.removesuffix("s"), "item", folded(reading.wanted))
    found = [at for at, text in enumerate(top) if text and text in words]
    if (
        not found
        or reading.header is not None
        or any(map(reading.shape.is_neighbour, texts[:HEADER_WITHIN])) > (found[0] == 0)
    ):
        return -1
    at = top.index("name") if "name" in top else found[0]
    reading.columns = [texts[at]]
    reading.header_lines.add(rows[at].line)
    return at


def _own_sections(sections: list[tuple[str, list[Line]]], reading: Reading) -> list[Line]:
    """The lines for this table, in a file with a section for each of several."""
    shape, wanted = reading.shape, heading(reading.wanted)
    sections = [section for section in sections if section[1]]
    if wanted and not wanted.isdecimal() and wanted not in map(heading, reading.columns):
        own = [heading(title) == wanted for title, _ in sections]
        reading.is_picked = True
        if not any(own):
            message = f"the list has no column or heading {quoted(reading.wanted)}"
            raise reading.refusal(None, message, "Correct the setting's column, or leave it out.")
    else:
        is_named = any(shape.is_own(title) or shape.is_group(title) for title, _ in sections)
        own = [not (is_named and shape.is_neighbour(title)) for title, _ in sections]
    _warn_of_strangers(list(compress(sections, own)), reading)
    for (_, section), is_own in zip(sections, own, strict=True):
        for line in () if is_own else section:
            reading.skip(line.number, line.text, ELSEWHERE)
    return [line for _, section in compress(sections, own) for line in section]


def _warn_of_strangers(sections: list[tuple[str, list[Line]]], reading: Reading) -> None:
    """Warns of a section that may be more of this table, or may be another table.

    In a text file, a # starts a comment, unless it names the table.
    """
    shape, titled = reading.shape, [(x.strip("#=:[] "), lines) for x, lines in sections if x]
    own = next((title for title, _ in titled if shape.is_own(title)), "")
    is_loose = reading.place.file.suffix.lower() == ".md" and not (
        reading.is_picked or reading.lines or any(shape.is_own(x.text) for x in reading.skipped)
    )
    only = own or (titled[0][0] if is_loose and titled else "")
    others = [(x, y) for x, y in titled if not (x == only or shape.is_own(x) or shape.is_group(x))]
    if only and others:
        (title, lines), *rest = others
        more = f" and {len(rest)} more" if rest else ""
        message = f"the lines under {quoted(title)}{more} were read as {shape.name} too"
        other = (f"only those under {quoted(only)} belong", reading.column(only))
        reading.guess(lines[0].number, message, {"as_typed": False}, other)


def without_titles(lines: list[Line], reading: Reading) -> list[Line]:
    """Drops or joins the lines with no roll or bullet, where most lines have one."""
    if any(line.roll for line in lines):
        return _marked_only(lines, [bool(line.roll) for line in lines], reading)
    if sum(line.marked for line in lines) * 2 >= len(lines) > 1:
        return _marked_only(lines, [line.marked for line in lines], reading)
    if len(lines) < 2 or reading.columns or reading.header is not None:
        return lines
    first, rest = lines[0], [line.text for line in lines[1:]]
    apart, words = _stands_apart(lines, reading), re.findall(r"\w+", first.text[:200].casefold())
    named = not {*words}.isdisjoint([*reading.shape.headings, "table", "list"])
    longest = len(first.text.split()) > max(len(text.split()) for text in rest) + 1
    capital = first.text[0].isupper() and all(text[0].islower() for text in rest)
    plural = first.text.istitle() and first.text.endswith("s") and " " in first.text
    if reading.lines and not (named or capital):
        return lines
    if (apart and (named or longest or capital)) or (named and (plural or capital or longest)):
        reading.skip(first.number, first.text, "title")
        return lines[1:]
    is_odd = (capital and len(rest) > 1) or (apart and not reading.lines)
    is_odd |= named and heading(first.text.split()[-1]) in reading.shape.headings
    if is_odd or _heads_a_column(first.text, reading):
        doubt_first(first.number, first.text, reading)
    return lines


def _heads_a_column(text: str, reading: Reading) -> bool:
    """Whether a sheet's first cell is its file's name, another table's, or a stock heading."""
    word, file = heading(text).removesuffix("s"), reading.place.file
    is_known = word in (heading(file.stem).removesuffix("s"), *STOCK_HEADINGS)
    return file.suffix.lower() not in TEXTS and (is_known or reading.shape.is_neighbour(text))


def doubt_first(line: int, text: str, reading: Reading) -> None:
    message = f"{quoted(text)} looks like a title or heading, but is read as an entry"
    other = ("it is a heading", {"header": True})
    reading.guess(line, message, {"header": False}, other)


def _stands_apart(lines: Sequence[Line], reading: Reading) -> bool:
    """Whether a blank line or a rule follows the first line, and not the second."""
    notes = {each.line for each in reading.skipped if each.reason != "rule"}
    gaps = [{*range(x.number + 1, y.number)} - notes for x, y in pairwise(lines[:3])]
    return len(gaps) == 2 and bool(gaps[0]) and not gaps[1]


def _marked_only(lines: list[Line], marked: list[bool], reading: Reading) -> list[Line]:
    kept: list[Line] = []
    is_capital = all(line.text[0].isupper() for line in compress(lines, marked))
    titles = {each.text for each in reading.skipped if each.reason == "title"}
    for at, line in enumerate(lines):
        follows = bool(at) and line.number == lines[at - 1].number + 1
        resumes = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") not in ("", "1")
        restarts = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") == "1"
        if marked[at] or (reading.header is False and line.number == reading.first_line):
            kept.append(line)
        elif not kept or line.text in titles:
            reading.skip(line.number, line.text, "title")
            reading.die = reading.die if kept else die_in(line.text) or reading.die
        elif line.text.isdecimal() and kept[-1].roll:
            reading.skip(line.number, line.text, "a number alone")
        elif follows and (line.indented or resumes or (is_capital and line.text[0].islower())):
            above = re.sub(r"(?<=[^\W\d])- $", "", f"{kept[-1].text} ")
            kept[-1] = kept[-1]._replace(text=above + line.text)
        elif follows and not restarts:
            kept.append(line)
        else:
            reading.skip(line.number, line.text, "heading or note")
    return kept
