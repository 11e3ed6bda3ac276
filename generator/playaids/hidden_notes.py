"""Takes out of Markdown what is for its writer alone: front matter, <!-- --> and %% %%.

The loader does so for tables and an adventure's texts, before anything measures them or takes a
headline from them. The press does so for whatever else reaches a <markdown>.
"""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from playaids.problems import Located, Place, Problem, Report

MARKDOWN_FILES = (".md", ".markdown")
CLOSERS = {"<!--": "-->", "%%": "%%"}
OPENER = re.compile("<!--|%%")
NEXT_MARK = re.compile(r"\\[\\`<%]|`+|<!--|%%")
NO_WORDS = re.compile(r"([\s>]|[-*+] |\d{1,9}[.)] |#{1,6} |\[[ xX]\] )*+")
"""A line that has only the marks of a quote, list or heading."""
KEY = re.compile(r"[^\s:#][^:]*:(\s|$)")
UNDERLINE = re.compile(r"[\s>]*(-+|=+)\s*")


class Abridged(Place):
    """The place of a text whose notes are out, and the line in the file of each that is left."""

    numbers: Sequence[int | None]


class Line(NamedTuple):
    number: int
    """Its index among the lines as typed."""
    text: str


class Doubt(NamedTuple):
    number: int
    message: str
    fix: str


def line_place(start: Place, index: int) -> Place:
    """Returns where a text's line is. Only in a Markdown file do its lines match the file's."""
    if isinstance(start, Abridged) and index < len(start.numbers):
        return Place(start.file, start.numbers[index])
    is_counted = Path(start.file).suffix.lower() in MARKDOWN_FILES
    return Place(start.file, (start.line or 1) + index) if is_counted else start


def without_notes(text: str, start: Place) -> tuple[Located, list[Problem]]:
    """Returns a whole text as it may print, and the warnings."""
    lines, doubts = shown_lines(text.split("\n"), [0])
    place = Abridged(*start)
    place.numbers = [line_place(start, line.number).line for line in lines]
    warnings = [Problem(line_place(start, d.number), d.message, d.fix, "warning") for d in doubts]
    return Located.at(place, "\n".join(line.text for line in lines)), warnings


def with_comments_blanked(text: str, file: Path, report: Report) -> str:
    """Returns a file's text with no comments, and every other line where it was."""
    typed = text.split("\n")
    lines, doubts = shown_lines(typed, [])
    for number, message, fix in doubts:
        report.warn(Place(file, number + 1), message, fix)
    kept = dict(lines)
    return "\n".join(kept.get(number, "") for number in range(len(typed)))


def shown_lines(typed: Sequence[str], starts: Collection[int]) -> tuple[list[Line], list[Doubt]]:
    """Returns the lines that print. Front matter may open at each of `starts`."""
    doubts: list[Doubt] = []
    hidden = {at for start in starts for at in _front_matter(typed, start, doubts)}
    lines = [Line(at, text) for at, text in enumerate(typed) if at not in hidden]
    if any(OPENER.search(line.text) for line in lines):
        lines = _Comments(lines, doubts).taken_out()
    return lines or [Line(0, "")], doubts


def _front_matter(lines: Sequence[str], start: int, doubts: list[Doubt]) -> range:
    first = next((at for at in range(start, len(lines)) if lines[at].strip()), start)
    if first + 1 >= len(lines) or lines[first].lstrip("\ufeff").rstrip() != "---":
        return range(0)
    ends = (at for at in range(first + 1, len(lines)) if lines[at].rstrip() in ("---", "..."))
    if (end := next(ends, None)) is None:
        if not KEY.match(lines[first + 1]):
            return range(0)
        message = "this front matter is never closed, so nothing after it prints"
        doubts.append(Doubt(first, message, "End it with a line of ---. For a rule, type ***."))
        return range(start, len(lines))
    inside = lines[first + 1 : end]
    if any(map(str.strip, inside)) and not any(map(KEY.match, inside)):
        if not inside[0].strip():
            return range(0)
        message = "what stands between the first two --- is front matter, and does not print"
        doubts.append(Doubt(first, message, "For a rule, type ***."))
    return range(start, next((n for n in range(end + 1, len(lines)) if lines[n].strip()), end + 1))


class _Comments:
    """Reads from left to right, as whichever opens first, code or a comment, holds the other."""

    def __init__(self, lines: list[Line], doubts: list[Doubt]) -> None:
        self.lines, self.doubts = lines, doubts
        self.find_code()

    def find_code(self) -> None:
        from markdown_it import MarkdownIt
        from mdit_py_plugins.footnote import footnote_plugin

        parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
        parser.use(footnote_plugin, move_to_end=False)
        self.code: dict[int, bool] = {}
        """For each line of a code block, whether it is surely meant as code."""
        self.last: dict[int, int] = {}
        """For each line of a paragraph, the paragraph's last."""
        self.rows: set[int] = set()
        for token in parser.parse("\n".join(line.text for line in self.lines)):
            numbers = [line.number for line in self.lines[slice(*token.map or (0, 0))]]
            if token.type in ("fence", "code_block"):
                is_closed = len(token.content.splitlines()) + 2 == len(numbers)
                self.code |= dict.fromkeys(numbers, token.type == "fence" and is_closed)
            elif token.type == "paragraph_open":
                self.last |= dict.fromkeys(numbers, numbers[-1])
            elif token.type == "tr_open":
                self.rows.update(numbers)

    def taken_out(self) -> list[Line]:
        lines, row, column = self.lines, 0, 0
        while row < len(lines):
            number, text = lines[row]
            if self.code.get(number) is False and OPENER.search(text):
                message = "this note prints, because it stands in code"
                fix = "To hide it, indent it less or close the ``` above. To keep it, fence it."
                self.doubts.append(Doubt(number, message, fix))
            if number in self.code or not (mark := NEXT_MARK.search(text, column)):
                row, column = row + 1, 0
            elif mark[0] in CLOSERS:
                row, column = self.cut(row, mark)
            else:
                row, column = self.past_code(row, mark) if mark[0][0] == "`" else (row, mark.end())
        return lines

    def past_code(self, row: int, mark: re.Match[str]) -> tuple[int, int]:
        """Returns where the code that these backticks open ends, or else where they do."""
        number, closer = self.lines[row].number, re.compile(rf"(?<!`){mark[0]}(?!`)")
        for at in range(row, len(self.lines)):
            line, start = self.lines[at], mark.end() if at == row else 0
            is_apart = line.number > self.last.get(number, number)
            if at > row and (is_apart or OPENER.match(line.text.lstrip("> \t"))):
                break
            if found := closer.search(line.text, start):
                if number in self.rows and re.search(r"(?<!\\)\|", line.text[start : found.end()]):
                    break
                return at, found.end()
        return row, mark.end()

    def cut(self, row: int, mark: re.Match[str]) -> tuple[int, int]:
        """Removes the comment that opens here, and returns where to read on."""
        lines, closer = self.lines, CLOSERS[mark[0]]
        number, before, after = lines[row].number, lines[row].text[: mark.start()], ""
        for end in range(row, len(lines)):
            found = lines[end].text.find(closer, mark.start() + 2 if end == row else 0)
            if found >= 0:
                after = lines[end].text[found + len(closer) :]
                break
        else:
            message = f"this {mark[0]} is never closed, so nothing after it prints"
            fix = f"End the note with {closer}. To print the sign, type \\{mark[0]}."
            self.doubts.append(Doubt(number, message, fix))
        had_fence = any(re.search("```|~~~", line.text) for line in lines[row : end + 1])
        if NO_WORDS.fullmatch(before):
            kept = [Line(lines[end].number, before + after.lstrip())]
            if not after.strip():
                kept, before = self.in_place_of(row, end), ""
                end += not kept and self.is_blank(row - 1) and self.is_blank(end + 1)
        elif end > row and re.match(r" +[^\W\d]", after) and not re.search(r"^#|\|", before):
            kept = [Line(number, before.rstrip()), Line(lines[end].number, after.lstrip())]
        else:
            before = before if after[:1].strip() else before.rstrip()
            kept = [Line(number, before + after)]
        lines[row : end + 1] = kept
        if had_fence or (kept and re.match("```|~~~", after.lstrip())):
            self.find_code()
        return row, len(before)

    def is_blank(self, row: int) -> bool:
        return not (0 <= row < len(self.lines) and self.lines[row].text.strip())

    def in_place_of(self, row: int, end: int) -> list[Line]:
        """Returns a blank line if the comment's neighbours would make a heading or a table row."""
        if self.is_blank(row - 1) or self.is_blank(end + 1):
            return []
        above, below = self.lines[row - 1].text, self.lines[end + 1].text
        ends_table = "|" in above and "|" not in below and not OPENER.match(below.lstrip())
        return [Line(self.lines[row].number, "")] * bool(ends_table or UNDERLINE.fullmatch(below))
