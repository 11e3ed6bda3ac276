"""Cuts hidden text out of lines of Markdown, so that the rest reads as if it was never there."""

import re
from textwrap import dedent

from playaids.text.hidden_notes import marks
from playaids.text.hidden_notes.lines import SECRET_END, SECRET_START, Cut, Line, Unclosed
from playaids.text.hidden_notes.marks import End, Reach

NO_WORDS = re.compile(r"([\s>]|[-*+] |\d{1,9}[.)] |#{1,6} |\[[ xX]\] )*+")
"""A line that has only the marks of a quote, list or heading."""
UNDERLINE = re.compile(r"[\s>]*(-+|=+)\s*")
OPENS_A_NOTE = re.compile(r"[\s>]*(<!--|%%)")
BAR = re.compile(r"(?<!\\)\|")
SUMMARY = re.compile(r"\s*<summary[^<>]*>(.*?)</summary\s*>", re.I | re.S)
LINK_DEFINITION = re.compile(r" *(\[[^\]^]+\]): *\S")


class Cutter:
    """Reads from left to right, as whichever opens first, code or hidden text, holds the other.

    For the GM, a secret is not cut but rewritten: as a secret callout, or between two signs.
    """

    def __init__(self, lines: list[Line], openers: re.Pattern[str], *, for_gm: bool) -> None:
        self.lines, self.openers = lines, openers
        self.kind = "secret" if openers is marks.SECRETS else "note"
        self.keeps = for_gm and self.kind == "secret"
        self.cuts: list[Cut] = []
        self.unclosed: list[Unclosed] = []
        self.find_blocks()
        self.cut_all()
        self.drop_orphaned_links()

    def find_blocks(self) -> None:
        self.fenced: set[int] = set()
        """Only a closed fence is surely code. A note that is merely indented is still a note."""
        self.last: dict[int, int] = {}
        """For each line of a paragraph, the paragraph's last."""
        self.columns: dict[int, int] = {}
        """For each row of a table, how many columns the table has."""
        if len(self.lines) < 2:
            return
        from markdown_it import MarkdownIt
        from mdit_py_plugins.footnote import footnote_plugin

        parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
        parser.use(footnote_plugin, move_to_end=False)
        for token in parser.parse("\n".join(line.text for line in self.lines)):
            lines = self.lines[slice(*token.map or (0, 0))]
            numbers = [line.number for line in lines]
            if token.type == "fence" and len(token.content.splitlines()) + 2 == len(numbers):
                self.fenced.update(numbers)
            elif token.type == "paragraph_open":
                self.last |= dict.fromkeys(numbers, numbers[-1])
            elif token.type == "table_open":
                self.columns |= dict.fromkeys(numbers, _cells(lines[0].text))

    def cut_all(self) -> None:
        signs = re.compile(rf"(\\\|\||\\.)|(`+)|{self.openers.pattern}", re.I)
        row = column = 0
        while row < len(self.lines):
            number, text = self.lines[row]
            if number in self.fenced or not (sign := signs.search(text, column)):
                row, column = row + 1, 0
            elif sign[2]:
                row, column = self.past_code(row, sign)
            elif (mark := self.openers.match(text, sign.start())) and (to := self.reach(row, mark)):
                row, column = self.hide(row, mark, to)
            else:
                column = sign.end()

    def reach(self, row: int, mark: re.Match[str]) -> Reach | None:
        if mark[0] in ("%%", "<!--"):
            return marks.comment(self.lines, row, mark)
        if mark[0] != "||":
            return (marks.element if mark[0][0] == "<" else marks.callout)(self.lines, row, mark)
        number, text = self.lines[row]
        is_row = number in self.columns or re.match(r"[\s>]*(\|[^|]|! )", text)
        if is_row and _is_between_cells(mark, self.columns.get(number)):
            return None
        return marks.spoiler(self.lines, row, mark, self.last.get(number, number))

    def past_code(self, row: int, mark: re.Match[str]) -> tuple[int, int]:
        """Returns where the code that these backticks open ends, or else where they do."""
        number, closer = self.lines[row].number, re.compile(rf"(?<!`){mark[0]}(?!`)")
        for at in range(row, len(self.lines)):
            line, start = self.lines[at], mark.end() if at == row else 0
            is_apart = line.number > self.last.get(number, number)
            if at > row and (is_apart or self.openers.match(line.text.lstrip("> \t"))):
                break
            if found := closer.search(line.text, start):
                if number in self.columns and BAR.search(line.text, start, found.end()):
                    break
                return at, found.end()
        return row, mark.end()

    def hide(self, row: int, mark: re.Match[str], reach: Reach) -> tuple[int, int]:
        """Deals with the hidden text that opens here, and returns where to read on."""
        lines, (first, column) = self.lines, reach.inner
        number, before = lines[row].number, mark.string[: mark.start()]
        end = reach.end or End(len(lines) - 1, len(lines[-1].text), len(lines[-1].text))
        if not reach.end:
            fix = f"End the {self.kind} with {reach.closer}. To print the sign, type \\{mark[0]}."
            self.unclosed.append(Unclosed(number, f"this {mark[0]} is never closed", fix))
        inside = [line.text for line in lines[first : end.row]] + [lines[end.row].text[: end.inner]]
        inside[0] = inside[0][column:]
        if is_callout := mark[0][0] == "[":
            if self.keeps and _opens_its_quote(lines, row, before):
                return row, mark.end()
            inside[1:] = [re.sub(r"^\s*(> ?)*", "", each) for each in inside[1:]]
            before = re.sub(r">\s*$", "", before)
        text = "\n".join(inside)
        if summary := SUMMARY.match(text):
            title = " ".join(re.sub(r"</?\w+>", "", summary[1]).split())
            text = f"{title}\n{text[summary.end() :]}"
        self.cuts.append(Cut(number, self.kind, text.strip()))
        if not self.keeps:
            return self.cut(row, before, end)
        after = lines[end.row].text[end.outer :]
        is_among_words = mark[0] == "||" or after.strip() or not NO_WORDS.fullmatch(before)
        is_among_words = number in self.columns or (is_among_words and "![" not in text)
        if is_among_words and lines[end.row].number <= self.last.get(number, number):
            words = re.sub(r"\n[\s>]*", " ", text.replace("\n", ": ", bool(summary))).strip()
            lines[row : end.row + 1] = [
                Line(number, f"{before}{SECRET_START}{words}{SECRET_END}{after}")
            ]
        else:
            self.box(row, before, text if summary or is_callout else f"\n{text}", end)
        return row, len(before)

    def box(self, row: int, before: str, text: str, end: End) -> None:
        """Rewrites a secret as a callout. Its first line is its title."""
        number, (last, closing) = self.lines[row].number, self.lines[end.row]
        lead = re.match(r"([\s>]|[-*+] |\d{1,9}[.)] )*", before)
        indent = re.sub(r"[^>]", " ", lead[0] if lead else "")
        title, *body = text.split("\n")
        body = [each.removeprefix(indent.rstrip()) for each in body]
        body = dedent("\n".join(body)).strip("\n").split("\n")
        has_words = not NO_WORDS.fullmatch(before)
        new = [Line(number, before if has_words else indent), Line(number, indent)]
        new.append(Line(number, f"{indent if has_words else before}> [!secret] {title}"))
        new += [Line(min(at, last), f"{indent}> {each}") for at, each in enumerate(body, number)]
        new += [Line(last, indent), Line(last, indent + closing[end.outer :].lstrip())]
        self.lines[row : end.row + 1] = new
        if self.openers.search(text):
            self.find_blocks()

    def cut(self, row: int, before: str, to: End) -> tuple[int, int]:
        lines, end = self.lines, to.row
        number, after = lines[row].number, lines[end].text[to.outer :]
        had_fence = any(re.search("```|~~~", line.text) for line in lines[row : end + 1])
        if NO_WORDS.fullmatch(before):
            kept = [Line(lines[end].number, before + after.lstrip())]
            if not after.strip():
                kept, before = self.in_place_of(row, end), ""
                end += not kept and self.is_blank(row - 1) and self.is_blank(end + 1)
        elif end > row and re.match(r" +[^\W\d]", after) and not re.search(r"^#|\|", before):
            kept = [Line(number, before.rstrip()), Line(lines[end].number, after.lstrip())]
        else:
            before = before if re.match(r"[^\s.,;:!?]|[.!]\S", after) else before.rstrip()
            kept = [Line(number, before + after)]
        lines[row : end + 1] = kept
        if had_fence or (kept and re.match("```|~~~", after.lstrip())):
            self.find_blocks()
        return row, len(before)

    def is_blank(self, row: int) -> bool:
        return not (0 <= row < len(self.lines) and self.lines[row].text.strip())

    def in_place_of(self, row: int, end: int) -> list[Line]:
        """Returns a blank line if the cut's neighbours would make a heading or a table row."""
        if self.is_blank(row - 1) or self.is_blank(end + 1):
            return []
        above, below = self.lines[row - 1].text, self.lines[end + 1].text
        ends_table = "|" in above and "|" not in below and not OPENS_A_NOTE.match(below)
        return [Line(self.lines[row].number, "")] * bool(ends_table or UNDERLINE.fullmatch(below))

    def drop_orphaned_links(self) -> None:
        """Drops a link's definition that only hidden text used, as one that is unused prints."""
        hidden = "\n".join(cut.text for cut in self.cuts).casefold()
        left = "\n".join(line.text for line in self.lines).casefold()

        def is_orphan(line: Line) -> bool:
            label = found[1].casefold() if (found := LINK_DEFINITION.match(line.text)) else ""
            return bool(label) and label in hidden and left.count(label) == 1

        self.lines = [line for line in self.lines if not is_orphan(line)]


def _cells(row: str) -> int:
    return len(BAR.split(row.strip("> \t").removeprefix("|").removesuffix("|")))


def _is_between_cells(bars: re.Match[str], columns: int | None) -> bool:
    """Tells whether two bars in a row are an empty cell, or what a wiki puts between cells."""
    before, after = bars.string[: bars.start()], bars.string[bars.end() :]
    if "||" not in after or not after.partition("|")[0].strip():
        return True
    is_overfull = columns is not None and _cells(bars.string) > columns
    return not (is_overfull or (before.endswith(" ") and after[0] != " "))


def _opens_its_quote(lines: list[Line], row: int, before: str) -> bool:
    above = lines[row - 1].text if row else ""
    is_first = above.count(">", 0, len(above) - len(above.lstrip("> \t"))) < before.count(">")
    return is_first and bool(NO_WORDS.fullmatch(before))
