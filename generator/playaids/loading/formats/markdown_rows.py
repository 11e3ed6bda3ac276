"""Markdown to rows: its pipe tables, or the lines of its lists, without their markup."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from playaids.loading.formats.delimited import Row
from playaids.text.hidden_notes import shown_lines

BAR = re.compile(r"(?<!\\)\|")
UNDERLINE = re.compile(r"(?=.*\|)(?=.*-)[\s|:+-]+")
STYLE = re.compile(r"^\s*\w+=[^|]*\|")
TAG = re.compile(r"(?i)</?(?:[abipu]|em|strong|span|div|li|[ou]l)(?: [\w-]+=[^<>]*)?>")
STRUCK = re.compile(r"(?is)~~(?:(?!~~).)+~~|<(s|del|strike)>.+?</\1>")
BLOCK_ID = re.compile(r"(?:^|\s)\^(?:[A-Za-z0-9-]{6,}|[A-Za-z][A-Za-z0-9-]*)\s*$")
LINE_START = re.compile(r"\s*(?:[-*+]\s+(?:\[[ xX]\]\s+)?|#+\s*)?")


class Sheet(NamedTuple):
    rows: list[Row]
    name: str = ""
    headed: bool = False
    """Whether the first row is known to be the header."""
    more: Sequence["Sheet"] = ()
    """The table's other parts, such as the women's names after the men's."""

    @property
    def lines(self) -> set[int]:
        return {row.line for part in (self, *self.more) for row in part.rows}


def pipe_tables(lines: Sequence[Row]) -> list[Sheet]:
    """Finds the pipe tables, and names each after the line above it."""
    tables: list[Sheet] = []
    title, last = "", -1
    for at, (number, (text,)) in enumerate(lines):
        is_head = at + 1 < len(lines) and bool(UNDERLINE.fullmatch(lines[at + 1].cells[0]))
        goes_on = number == last + 1
        if not (BAR.search(text) and (is_head or goes_on or text.lstrip().startswith("|"))):
            title = text if text.startswith("#") or not title.startswith("#") else title
            continue
        last = number
        if UNDERLINE.fullmatch(text):
            continue
        row = Row(number, [unmarked(cell) for cell in pipe_cells(text)])
        resumes = (
            tables and not title and tables[-1].rows[:1] and tables[-1].rows[0].cells == row.cells
        )
        if not tables or (not goes_on and (is_head or title) and not resumes):
            tables.append(Sheet([], title.strip("#*: "), is_head and bool(row.filled)))
            title = ""
        if row.filled:
            tables[-1].rows.append(row)
    return [table for table in tables if table.rows]


def pipe_cells(line: str) -> list[str]:
    """Returns the cells of a pipe table's row, with their markup."""
    cells = BAR.split(re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return [cell.replace("\\|", "|").strip() for cell in cells]


def wiki_tables(lines: Sequence[Row]) -> list[Sheet]:
    """Finds MediaWiki's tables, from {| to |}."""
    tables: list[Sheet] = []
    title, inside, fresh = "", False, True
    for number, (line,) in lines:
        text = re.sub(r"'{2,}", "", line.strip())
        if text.startswith("{|"):
            tables.append(Sheet([], title.strip("= ")))
            inside = fresh = True
        elif not inside or text.startswith("|}"):
            title, inside = text, False
        elif text.startswith(("|-", "|+")):
            fresh = True
        else:
            if fresh:
                tables[-1].rows.append(Row(number, []))
            cells = re.split(r"\|\||!!", text.lstrip("|!"))
            tables[-1].rows[-1].cells.extend(unmarked(STYLE.sub("", cell)) for cell in cells)
            fresh = False
    return [table._replace(rows=[row for row in table.rows if row.filled]) for table in tables]


def list_lines(lines: Sequence[Row]) -> list[Row]:
    """A list's plain lines. Front matter becomes comments, and a lone bold line a [heading]."""
    texts = [row.cells[0] for row in lines]
    front = texts.index("---", 1) if texts[:1] == ["---"] and "---" in texts[1:] else -1
    bold = [bool(re.fullmatch(r"\*\*[^*]+\*\*\s*", text)) for text in texts]
    rows, all_bold = [], all(bold)
    for at, (row, text) in enumerate(zip(lines, texts, strict=True)):
        start = next(LINE_START.finditer(text))[0]
        plain = unmarked(text[len(start) :]) or text.strip()
        line = f"[{plain}]" if bold[at] and not all_bold else start + plain
        if not BLOCK_ID.match(text):
            rows.append(Row(row.line, [f"# {plain}" if at <= front else line]))
    return rows


def unmarked(text: str) -> str:
    """A text without its markup. What is struck out goes, unless that is all that it says."""
    text = BLOCK_ID.sub("", text).strip() if "^" in text else text.strip()
    if re.search(r"[^\W\d]", rest := STRUCK.sub("", text)) and rest != text:
        text = " ".join(rest.split())
    if not re.search(r"[*_`\[\\&<~]", text):
        return text
    text = re.sub(r"(?<=\d)\*(?=d?\d)", r"\\*", text)  # As emphasis, 2*3 would be 23.
    text = untagged(unwikied(re.sub(r"\[\^\w+\](?!:)", "", text)))
    tokens = _parser().parseInline(text)[0].children or ()
    return "".join(token.content for token in tokens)


def unwikied(text: str) -> str:
    return re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|'{2,}", r"\1", text)


def untagged(text: str) -> str:
    """A text without its HTML. What a tag hides must go before the tag does."""
    if "<" in text:
        typed = text.split("\n")
        shown = dict(shown_lines(typed, []).lines)
        text = "\n".join(shown.get(number, "") for number in range(len(typed)))
    return TAG.sub("", re.sub(r"(?i)<br */?>|</p><p>", " ", text))


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False})
    parser.parse("*a*")  # It compiles its rules on first use, which threads must not share.
    return parser
