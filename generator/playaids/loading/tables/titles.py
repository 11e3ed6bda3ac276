"""Sets aside the lines of a list that are not entries: comments, headings and titles."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

from playaids.loading.formats.delimited import HEADER_WITHIN, Row
from playaids.loading.formats.nodes import folded
from playaids.loading.tables.numbering import LEADING, Line, starts_with_roll
from playaids.loading.tables.reading import ELSEWHERE, SPREADSHEET_ERROR, Reading, heading
from playaids.loading.tables.rolls import DIE, die_in
from playaids.problems import quoted

BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫‣·●○■□⁃\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?(?=\S)")
COMMENT = re.compile(r"#(?!\d)|//|```|<!--")
RULE = re.compile(r"([-=_*~—]\s?){3,}|[-*•]")
HEADING = re.compile(r"#+.*|[^:]{1,60}:|\[[^\[\]]+\]|(={2,}|-{2,}).*\w.*(={2,}|-{2,})")
TITLE_FIX = "If it is an entry, move it down among the others."


def is_comment(text: str) -> bool:
    return bool(COMMENT.match(text)) and not SPREADSHEET_ERROR.fullmatch(text)


def entry_lines(rows: Sequence[Row], reading: Reading) -> list[Line]:
    """The lines that may be entries, without their bullets."""
    shape = reading.shape
    texts = [" \t".join(row.filled).strip() for row in rows]
    header = _header(rows, texts, reading)
    sections: list[tuple[str, list[Line]]] = [("", [])]
    letters = {x for x, below in pairwise(texts) if x.isupper() and x == below[0].upper() != below}
    for at, (row, text) in enumerate(zip(rows, texts, strict=True)):
        is_first = at == 0 or row.line > rows[at - 1].line + 1
        is_underlined = at + 1 < len(rows) and rows[at + 1].line == row.line + 1
        is_underlined = is_underlined and bool(re.fullmatch("={3,}|-{3,}", texts[at + 1]))
        bullet = BULLET.match(text)
        may_head = is_first or shape.is_group(sections[-1][0])
        is_named = may_head and (heading(text) in shape.own_headings or shape.is_group(text))
        if at < header and not is_comment(text):
            reading.skip(row.line, text, "title")
        elif RULE.fullmatch(text):
            reading.skip(row.line, text, "rule")
        elif header >= 0 and text == texts[header]:
            reading.skip(row.line, text, "heading")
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
                if shape.is_own(label) or shape.is_group(label) or shape.is_neighbour(label):
                    sections.append((label, []))
                if re.match(r"\(?0?1\b", rest) and (die_in(label) or shape.is_own(label)):
                    text, reading.die = rest, die_in(label)
            text, indented = text[bullet.end() if bullet else 0 :], row.filled[0][0].isspace()
            sections[-1][1].append(Line(row.line, text, "", bool(bullet), indented))
    lines = _own_sections(sections, reading)
    above = reading.skipped_above(lines[0].number) if lines else []
    reading.die = reading.die or next(filter(None, map(die_in, above)), "")
    names_a_die = len(lines) > 1 and DIE.search(lines[0].text) and not LEADING.match(lines[0].text)
    if names_a_die and (starts_with_roll(lines[1].text) or _stands_apart(lines)):
        reading.die = die_in(lines[0].text)
        reading.skip(lines[0].number, lines.pop(0).text, "title")
    return lines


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
    if not found or any(map(reading.shape.is_neighbour, texts[:HEADER_WITHIN])) > (found[0] == 0):
        return -1
    at = top.index("name") if "name" in top else found[0]
    reading.columns = [texts[at]]
    above = [row for row, text in zip(rows[:at], texts, strict=False) if not is_comment(text)]
    if len(above) > 1:
        message = f"the {len(above)} rows above the header on line {rows[at].line} were skipped"
        reading.guess(above[0].line, message, 'If they are entries, put "name" above them.')
    return at


def _own_sections(sections: list[tuple[str, list[Line]]], reading: Reading) -> list[Line]:
    """The lines for this table, in a file with a section for each of several."""
    shape, wanted = reading.shape, heading(reading.wanted)
    sections = [section for section in sections if section[1]]
    if wanted and not wanted.isdecimal() and wanted not in map(heading, reading.columns):
        own = [heading(title) == wanted for title, _ in sections]
        if not any(own):
            message = f"the list has no column or heading {quoted(reading.wanted)}"
            raise reading.refusal(None, message, "Correct the setting's column, or leave it out.")
    elif any(
        heading(title) in shape.own_headings or shape.is_group(title) for title, _ in sections
    ):
        own = [not shape.is_neighbour(title) for title, _ in sections]
        _warn_of_strangers(list(compress(sections, own)), reading)
    else:
        own = [True] * len(sections)
    lines = []
    for (title, section), is_own in zip(sections, own, strict=True):
        if is_own:
            lines += section
            continue
        if not reading.wanted:
            message = f"the lines under {quoted(title)} were left out, as another table's"
            reading.guess(section[0].number, message, "If they belong, remove that heading.")
        for line in section:
            reading.skip(line.number, line.text, ELSEWHERE)
    return lines


def _warn_of_strangers(sections: list[tuple[str, list[Line]]], reading: Reading) -> None:
    """Warns of a section that may be more of this table, or may be another table."""
    shape = reading.shape
    own = next((title.strip("#=:[] ") for title, _ in sections if shape.is_own(title)), "")
    for title, lines in sections if own else ():
        if title and not shape.is_own(title) and not shape.is_group(title):
            message = f"the lines under {quoted(title)} were read as {shape.name} too"
            fix = f"To leave them out, write {reading.setting(f'column: {own}')}."
            reading.guess(lines[0].number, message, fix)


def without_titles(lines: list[Line], reading: Reading) -> list[Line]:
    """Drops or joins the lines with no roll or bullet, where most lines have one."""
    if any(line.roll for line in lines):
        return _marked_only(lines, [bool(line.roll) for line in lines], reading)
    if sum(line.marked for line in lines) * 2 >= len(lines) > 1:
        return _marked_only(lines, [line.marked for line in lines], reading)
    if len(lines) < 2 or reading.columns:
        return lines
    first, rest = lines[0], [line.text for line in lines[1:]]
    apart, named = _stands_apart(lines), reading.shape.is_like_a_title(first.text)
    longest = len(first.text.split()) > max(len(text.split()) for text in rest) + 1
    capital = first.text[0].isupper() and all(text[0].islower() for text in rest)
    plural = first.text.istitle() and first.text.endswith("s") and " " in first.text
    if (apart and (named or longest or capital)) or (named and (plural or capital or longest)):
        reading.skip(first.number, first.text, "title")
        reading.guess(first.number, f"{quoted(first.text)} was skipped as a title", TITLE_FIX)
        return lines[1:]
    if apart or (named and heading(first.text.split()[-1]) in reading.shape.headings):
        message = f"{quoted(first.text)} looks like a title or heading, but is read as an entry"
        reading.guess(first.number, message, 'If it is not one, start the line with "# ".')
    return lines


def _stands_apart(lines: Sequence[Line]) -> bool:
    numbers = [line.number for line in lines[:3]]
    return len(numbers) == 3 and numbers[1] - numbers[0] > 1 == numbers[2] - numbers[1]


def _marked_only(lines: list[Line], marked: list[bool], reading: Reading) -> list[Line]:
    kept: list[Line] = []
    is_capital = all(line.text[0].isupper() for line in compress(lines, marked))
    titles = {each.text for each in reading.skipped if each.reason == "title"}
    for at, line in enumerate(lines):
        follows = bool(at) and line.number == lines[at - 1].number + 1
        resumes = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") not in ("", "1")
        restarts = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") == "1"
        if marked[at]:
            kept.append(line)
        elif not kept:
            reading.skip(line.number, line.text, "title")
            reading.die = die_in(line.text) or reading.die
            if at and follows and not reading.die:
                reading.guess(line.number, f"{quoted(line.text)} was skipped as a title", TITLE_FIX)
        elif line.text in titles:
            reading.skip(line.number, line.text, "title")
        elif line.text.isdecimal() and kept[-1].roll:
            reading.skip(line.number, line.text, "a number alone")
            message = f"{quoted(line.text)} stands alone, so it was skipped as a page number"
            reading.guess(line.number, message, "If it is a roll, put its entry beside it.")
        elif follows and (line.indented or resumes or (is_capital and line.text[0].islower())):
            above = re.sub(r"(?<=[^\W\d])- $", "", f"{kept[-1].text} ")
            kept[-1] = kept[-1]._replace(text=above + line.text)
            message = f"{quoted(line.text)} was read as the rest of the line above"
            reading.guess(line.number, message, "If it is an entry, mark it like the others.")
        elif follows and not restarts:
            kept.append(line)
        else:
            reading.skip(line.number, line.text, "heading or note")
            message = f"{quoted(line.text)} has no roll or bullet, so it was skipped"
            reading.guess(line.number, message, "If it is an entry, mark it like the others.")
    return kept
