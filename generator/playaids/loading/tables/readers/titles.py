"""Sets aside the lines of a list that are not entries: comments, headings, titles and notes."""

import re
from collections.abc import Collection, Sequence
from itertools import compress, pairwise

from playaids.loading.formats.delimited import HEADER_WITHIN, Row
from playaids.loading.tables.prose import NOTE, TOTAL, Entries
from playaids.loading.tables.readers.numbering import BULLET, LEADING, Line, starts_with_roll
from playaids.loading.tables.reading import ELSEWHERE, SPREADSHEET_ERROR, Reading
from playaids.loading.tables.rolls import DIE, die_in
from playaids.loading.tables.weights import dice_above
from playaids.loading.tables.words import forms, heading, is_headed
from playaids.problems import quoted

COMMENT = re.compile(r"#(?!\d)|//|```|<!--")
RULE = re.compile(r"([-=_*~—]\s?){3,}|[-*•]")
HEADING = re.compile(r"[^:]{1,60}:|\[[^\[\]]+\]|(={2,}|-{2,}).*\w.*(={2,}|-{2,})")
MOST_ABOVE = 8


def is_comment(text: str) -> bool:
    return bool(COMMENT.match(text)) and not SPREADSHEET_ERROR.fullmatch(text)


def entry_lines(rows: Sequence[Row], reading: Reading) -> list[Line]:
    """The lines that may be entries, without their bullets."""
    shape, texts = reading.shape, [" \t".join(row.filled).strip() for row in rows]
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
            reading.skip(row.line, text, "heading or note" if at else "title")
        elif RULE.fullmatch(text):
            reading.skip(row.line, text, "rule")
        elif header >= 0 and text == texts[header]:
            reading.skip(row.line, text, "header")
            sections += [(text, [])] * shape.is_own(text)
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
    reading.die = reading.die or (dice_above(lines[0].number, (), reading) if lines else "")
    if reading.header is None and not is_flat and _names_their_die(lines):
        reading.die = die_in(lines[0].text)
        reading.skip(lines[0].number, lines.pop(0).text, "title")
    if len(lines) > 2 and not (lines[-1].marked or reading.lines) and TOTAL.match(lines[-1].text):
        reading.skip(lines[-1].number, lines.pop().text, "total")
    return lines


def _names_their_die(lines: Sequence[Line]) -> bool:
    """Whether the first line has a die, above rolls, a gap, or a line for each of its faces."""
    if len(lines) < 2 or not DIE.search(top := lines[0].text) or LEADING.match(top):
        return False
    fits = die_in(top) == f"d{len(lines) - 1}" and not DIE.search(lines[1].text)
    return fits or starts_with_roll(lines[1].text) or _is_apart(lines, 1, ())


def _is_heading(text: str) -> bool:
    if text.startswith("#"):
        return is_comment(text)
    return bool(HEADING.fullmatch(text)) and not LEADING.match(text) and not is_comment(text)


def _header(rows: Sequence[Row], texts: Sequence[str], reading: Reading) -> int:
    """The index of the line that heads the list as it would a column, or -1."""
    shape, is_sheet = reading.shape, reading.suffix not in (".txt", ".md")
    top = [heading(text) * text[0].isalnum() * text[-1].isalnum() for text in texts[:HEADER_WITHIN]]
    known = ("name", "names", "item", heading(reading.wanted), *shape.own_headings[:2])
    found = [at for at, text in enumerate(top) if text and text in known]
    if found and any(map(shape.is_neighbour, texts[:HEADER_WITHIN])) > (found[0] == 0):
        return -1
    if is_sheet and not found and len(top) > 1:
        is_stock = is_headed(top[0], "entry", "stock") or shape.is_neighbour(top[0])
        found = [0] * (is_stock or top[0] in forms([reading.place.file.stem]))
        found = found or [at for at, text in enumerate(top[:4]) if shape.is_own(text)]
    if not found or reading.header is not None:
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
        if not any(own):
            message = f"the list has no column or heading {quoted(reading.wanted)}"
            raise reading.refusal(None, message, "Correct the setting's column, or leave it out.")
    else:
        is_named = any(shape.is_own(title) or shape.is_group(title) for title, _ in sections)
        own = [not (is_named and shape.is_neighbour(title)) for title, _ in sections]
    for (_, section), is_own in zip(sections, own, strict=True):
        reading.is_picked |= not is_own
        for line in () if is_own else section:
            reading.skip(line.number, line.text, ELSEWHERE)
    return [line for _, section in compress(sections, own) for line in section]


def without_titles(lines: list[Line], reading: Reading) -> list[Line]:
    """Drops or joins the lines that are unlike the rest, by their marks or by their wording."""
    if any(line.roll for line in lines):
        return _marked_only(lines, [bool(line.roll) for line in lines], reading)
    bullets = [line.marked for line in lines]
    if sum(bullets) * 2 >= len(lines) > 1 or sum(bullets) > 2:
        return _marked_only(lines, bullets, reading)
    start = 0 if reading.columns or reading.header is not None else _titles_end(lines, reading)
    end = len(lines) if reading.lines else _notes_start(lines, start, reading)
    for line in lines[end:]:
        reading.skip(line.number, line.text, "a note")
    return lines[start:end]


def _titles_end(lines: Sequence[Line], reading: Reading) -> int:
    """Skips the titles and notes above a bare list, and returns how many there are."""
    notes = {each.line for each in reading.skipped if each.reason != "rule"}
    for end in range(min(MOST_ABOVE, len(lines) - 1), 0, -1):
        like = Entries([line.text for line in lines[end : end + 200]], reading.shape)
        texts, is_apart = [line.text for line in lines[:end]], _is_apart(lines, end, notes)
        is_sure = like.is_title(texts[-1], is_apart=is_apart) and len(lines) - end > (end > 1)
        is_topped = texts[0][0].isupper() and (is_apart or _is_apart(lines[:2], 1, notes))
        is_sure &= all(like.is_title(text, is_apart=True) for text in texts[is_topped:-1])
        # Several lines go together only if most are notes, or they say what they are.
        titles = [text for text in texts if not like.is_note(text)]
        is_told = len(titles) < end or any(like.names_a_table(x) or DIE.search(x) for x in titles)
        is_sure &= end == 1 or (len(titles) < 3 and is_told)
        is_long = end == 1 and like.is_longest(texts[0])
        is_likely = is_long and (is_apart or like.names_a_table(texts[0]))
        if reading.lines and not (like.names_a_table(texts[0]) or like.is_capital(texts[0])):
            continue
        if is_sure or is_likely:
            for line in lines[:end]:
                reading.skip(line.number, line.text, "title" if is_sure else "heading or note")
            return end
    return 0


def _notes_start(lines: Sequence[Line], start: int, reading: Reading) -> int:
    """Where notes begin below a bare list, after a gap or a word such as "Source:"."""
    for at in range(max(start + 2, len(lines) - MOST_ABOVE), len(lines)):
        if lines[at].number > lines[at - 1].number + 1 or NOTE.match(lines[at].text):
            like = Entries([line.text for line in lines[start:at]], reading.shape)
            if all(like.is_note(line.text) for line in lines[at:]):
                return at
    return len(lines)


def _is_apart(lines: Sequence[Line], at: int, notes: Collection[int]) -> bool:
    """Whether a blank line or a rule stands above this line, and not below it."""
    pairs = pairwise(lines[at - 1 : at + 2])
    gaps = [bool({*range(x.number + 1, y.number)}.difference(notes)) for x, y in pairs]
    return gaps == [True, False] or (gaps == [True] and at == 1 and notes != ())


def _marked_only(lines: list[Line], marked: list[bool], reading: Reading) -> list[Line]:
    kept: list[Line] = []
    is_capital = all(line.text[0].isupper() for line in compress(lines, marked))
    like = Entries([line.text for line in compress(lines, marked)], reading.shape)
    titles = {each.text for each in reading.skipped if each.reason == "title"}
    last = max(line.number for line in compress(lines, marked))
    for at, line in enumerate(lines):
        follows = bool(at) and line.number == lines[at - 1].number + 1
        resumes = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") not in ("", "1")
        restarts = at + 1 < len(lines) and lines[at + 1].roll.lstrip("0") == "1"
        is_below = line.number > last and not reading.lines and like.is_note(line.text)
        if marked[at] or (reading.header is False and line.number == reading.first_line):
            kept.append(line)
        elif kept and line.text in titles:
            reading.skip(line.number, line.text, "title")
        elif not kept:
            reading.skip(line.number, line.text, "heading or note")
        elif line.text.isdecimal() and kept[-1].roll:
            reading.skip(line.number, line.text, "a number alone")
        elif follows and (line.indented or resumes or (is_capital and line.text[0].islower())):
            above = re.sub(r"(?<=[^\W\d])- $", "", f"{kept[-1].text} ")
            kept[-1] = kept[-1]._replace(text=above + line.text)
            reading.joined.append((line.number, line.text))
        elif follows and not restarts and not is_below:
            kept.append(line)
        else:
            is_part = restarts and reading.shape.is_group(line.text)
            reading.skip(line.number, line.text, "heading" if is_part else "heading or note")
    return kept
