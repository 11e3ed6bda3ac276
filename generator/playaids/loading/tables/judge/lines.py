"""Signs in the lines: one that is unaccounted for, or an entry that is unlike the others."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from playaids.loading.tables.prose import NOTE, STOP, TOTAL, Entries
from playaids.loading.tables.readers.numbering import BULLET, starts_with_roll
from playaids.loading.tables.reading import ELSEWHERE, OUTSIDE, Answer, Doubt, Reading, Skipped
from playaids.loading.tables.rolls import DIE, follows_on, is_roll_like
from playaids.loading.tables.words import heading
from playaids.problems import quoted

UNEXPLAINED = ("title", "heading", "heading or note", "a note", "total", OUTSIDE, ELSEWHERE)
"""The reasons for skipping a line that hold only in some places. The others hold anywhere."""


def other_tables(reading: Reading) -> Doubt | None:
    if not reading.rivals:
        return None
    message = f"the file holds several tables, and none is headed {quoted(reading.shape.name)}"
    return Doubt(reading.head.line or None, message, reading.rivals, ["column", "lines"])


def hidden_rows(reading: Reading) -> Doubt | None:
    if not (hidden := [each for each in reading.skipped if each.reason == "hidden"]):
        return None
    message = f"{quoted(hidden[0].text)} is in a hidden row"
    message += f", and {len(hidden) - 1:,} more" * (len(hidden) > 1)
    answers: list[Answer] = [("without hidden rows", {"lines": "1-"})]
    edit = "To use hidden rows, unhide them or clear the filter."
    return Doubt(hidden[0].line, message, answers, ["lines"], edit)


def heading_among_entries(reading: Reading) -> Doubt | None:
    """The first entry, with no header or title above it, differs from all the rest."""
    drafts, rows = reading.drafts, reading.body
    if len(drafts) < 2 or reading.header_lines or reading.option("as_typed"):
        return None
    first, rest = drafts[0], Entries([draft.text for draft in drafts[1:]], reading.shape)
    if reading.is_list:
        is_top = first.is_bare and first.line == reading.first_line
        is_apart = len(drafts) > 2 and _is_apart(reading, 1) and not _is_apart(reading, 2)
        is_named = heading(first.text.split()[-1]) in reading.shape.headings and " " in first.text
        is_odd = len(drafts) > 2 and (rest.is_capital(first.text) or rest.is_loud(first.text))
        is_odd = is_top and (is_odd or is_named or (is_apart and not reading.lines))
    else:
        is_odd = len(rows) > 2 and not any(map(is_roll_like, rows[0].filled))
        is_odd = is_odd and rows[0].line == first.line and rest.is_capital(first.text)
    message = f"{quoted(first.text)} may be a title or heading, and not an entry"
    answers: list[Answer] = [("a heading", {"header": True}), ("an entry", {"header": False})]
    return Doubt(first.line, message, answers, ["header"]) if is_odd else None


def stray_lines(reading: Reading) -> Doubt | None:
    """Lines that were skipped for no clear reason, and entries that may be notes or headings."""
    if reading.option("as_typed") or not reading.drafts:
        return None
    like = Entries([draft.text for draft in reading.drafts], reading.shape)
    lost, odd = list(_lost(reading, like)), dict(_odd(reading, like))
    restarts = list(_restarts(reading))
    doubts = [(x.line, f"{quoted(x.text)} is not read as an entry, and may be one") for x in lost]
    doubts += [
        (line, f"{quoted(text)} is not like the other entries") for line, text in odd.items()
    ]
    doubts += [(line, "the rolls start again, as if for another table") for line in restarts]
    if not doubts:
        return None
    line, message = min(doubts)
    if any(x.line == line and x.reason == "heading" for x in lost):
        message = f"{quoted(lost[0].text)} may head another table, or more of this one"
    answers = list(_ways_round(reading, lost, [*odd], restarts))
    return Doubt(line, message, answers, ["lines", "as_typed"])


def _ways_round(
    reading: Reading, lost: Sequence[Skipped], odd: Sequence[int], restarts: Sequence[int]
) -> Iterator[Answer]:
    """Offers the table without the strays, as it was read, as typed, and each part of it alone."""
    heads = reading.header_lines
    held = sorted({draft.line for draft in reading.drafts}.difference(odd))
    if odd and held:
        shown = ", ".join(map(str, sorted(odd)[:4])) + ", …" * (len(odd) > 4)
        kept = [*heads, *held, *(line for line, _ in reading.joined)]
        yield f"without line {shown}", reading.only(kept, (x.line for x in lost))
    if (
        reading.is_list
        and len(outer := [x.line for x in reading.drafts if not _indent(reading, x.line)]) > 1
    ):
        yield "only the outer list", reading.only(outer)
    yield "all as one table", {"as_typed": False}
    if reading.is_list and all(draft.is_bare for draft in reading.drafts):
        yield "each line as typed", {"as_typed": True, **({"header": True} if heads else {})}
    breaks = sorted({*odd, *restarts, *(each.line for each in lost)})
    runs = [list(run) for _, run in groupby(held, lambda line: bisect(breaks, line))]
    titles = {x.line: x.text.strip("#=:[]* ") for x in reading.skipped if x.reason == "heading"}
    for before, run in pairwise([[0], *runs] if len(runs) > 1 else []):
        above = [text for line, text in titles.items() if before[-1] < line < run[0]]
        if above and len(run) > 1:
            yield f"only {quoted(above[-1])}", reading.column(above[-1])
        own = [x for x in reading.body if before[-1] < x.line < run[0] and len(x.filled) > 1]
        after = [
            line for line, _ in reading.joined if bisect(breaks, line) == bisect(breaks, run[0])
        ]
        if len(run) > 1:
            lines = [*([own[-1].line] if own and before[0] else heads), *run, *after]
            yield f"only lines {run[0]}-{run[-1]}", reading.only(lines)
    if len(lost) > 1:
        yield "the other list", reading.only(each.line for each in lost)


def _lost(reading: Reading, like: Entries) -> Iterator[Skipped]:
    drafts, shape = reading.drafts, reading.shape
    top, end = min(x.line for x in drafts), max(x.line for x in drafts)
    is_one_run = all(reading.spans) and follows_on([span for span in reading.spans if span])
    is_framed = is_one_run or not reading.is_list
    titles = [each for each in reading.skipped if each.reason == "heading"]
    is_titled = any(shape.is_own(each.text) for each in titles if each.line < top)
    for each in reading.skipped:
        line, text, reason = each
        if reason not in UNEXPLAINED or not re.search(r"\w", text):
            continue
        is_listed = starts_with_roll(text) or BULLET.match(text)
        is_prose = len(text.split()) > 4 or STOP.search(text) or NOTE.match(text)
        if reason in (OUTSIDE, ELSEWHERE):
            is_own = any(map(shape.is_own, reading.columns)) or reading.rivals
            is_sure: object = reading.is_picked or is_own or is_prose or not is_listed
        elif line < top:
            is_title = reason != "heading or note" or like.is_title(text, is_apart=True)
            is_title |= not drafts[0].is_bare and line == reading.first_line and text[0].isupper()
            is_title &= not is_listed or line == reading.first_line
            is_sure = is_title or (
                is_framed and (not is_listed or (is_prose and BULLET.match(text)))
            )
        elif line > end:
            is_sure = reason != "heading or note" or is_prose or TOTAL.match(text)
        elif reason == "heading":
            is_comment = text[0] == "#" and reading.suffix != ".md" and not is_titled
            is_part = text[0] == "#" and reading.suffix == ".md" and _is_under_own(each, reading)
            is_sure = is_one_run or is_comment or is_part or shape.is_group(text) or len(text) == 1
        else:
            # Among rolls that run on, it is a page's running head or a section's name.
            is_sure = is_one_run and (reason == "title" or (reason == "a note" and not is_prose))
        if not is_sure:
            yield each


def _is_under_own(title: Skipped, reading: Reading) -> bool:
    """Whether a Markdown heading is below the one that names the table."""
    depth = len(title.text) - len(title.text.lstrip("#"))
    for line, text, reason in reversed(reading.skipped):
        level = len(text) - len(text.lstrip("#"))
        if line < title.line and reason in ("heading", "title") and 0 < level < depth:
            asked = str(reading.keys.get("column", "")).split("/")
            if reading.shape.is_own(text) or heading(text) in map(heading, asked):
                return True
            depth = level
    return False


def _odd(reading: Reading, like: Entries) -> Iterator[tuple[int, str]]:
    drafts, shape = reading.drafts, reading.shape
    bare = [
        at for at, draft in enumerate(drafts) if draft.is_bare and (at or reading.header is None)
    ]
    is_rare = len(bare) * 2 < len(drafts)
    starts = {at for at in bare if at and _is_apart(reading, at)}
    are_titled = any(x.reason == "title" and x.line == drafts[0].line - 1 for x in reading.skipped)
    for at in bare if len(drafts) > 1 else ():
        text, is_start = drafts[at].text, at in starts and len(starts) * 2 < len(drafts)
        is_title = (
            are_titled
            or shape.is_label(text)
            or DIE.match(text)
            or (text[0].isupper() and like.are_small)
        )
        is_alone = at + 1 in starts and any(x not in starts for x in range(at + 2, len(drafts)))
        if (
            like.is_note(text)
            or TOTAL.match(text)
            or (at and like.is_loud(text) and like.usual < 4 and at + 1 < len(drafts))
            or (is_start and (is_title or is_alone or is_rare))
            or (is_rare and reading.is_list and not reading.die)
        ):
            yield drafts[at].line, text
    for above, row in pairwise(reading.body):
        is_wide = len(row.filled) > 1 and not any(map(is_roll_like, row.filled))
        is_named = any(map(shape.is_label, row.filled)) or shape.is_named_in(row.filled)
        if is_wide and is_named and row.line > above.line + 1:
            yield row.line, ", ".join(row.filled)
    for one, other in pairwise(drafts if reading.is_list else ()):
        if not other.is_bare and _indent(reading, other.line) > _indent(reading, one.line) + 1:
            yield one.line, one.text  # It has a list of its own.


def _restarts(reading: Reading) -> Iterator[int]:
    """The lines on which the rolls start from the top, unless a known heading explains it."""
    rolled = [(span, x.line) for span, x in zip(reading.spans, reading.drafts, strict=True) if span]
    parts = [
        x.line
        for x in reading.skipped
        if reading.shape.is_group(x.text) or (x.text[:1] == "#" and _is_under_own(x, reading))
    ]
    for (one, above), (other, line) in pairwise(rolled):
        is_again = other.low == rolled[0][0].low < one.low and line > above
        is_part = len(reading.columns) > 1 or bisect(parts, above) < bisect(parts, line)
        if is_again and not is_part and "roll" not in reading.shape.cells:
            yield line


def _is_apart(reading: Reading, at: int) -> bool:
    """Whether a blank line stands between an entry and the one before it."""
    lines = range(reading.drafts[at - 1].line + 1, reading.drafts[at].line)
    return any(line not in reading.typed for line in lines) and not any(
        line in reading.typed for line in lines
    )


def _indent(reading: Reading, line: int) -> int:
    text = reading.typed.get(line, "").expandtabs(4)
    return len(text) - len(text.lstrip()) if BULLET.match(text.lstrip()) else -1
