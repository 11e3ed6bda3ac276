"""Rewrites what Pandoc adds to Markdown inside a block: its tables, verse and definitions."""

import re
from itertools import groupby
from urllib.parse import quote

COLUMNS = re.compile(r" *-{2,}(?: +-{2,})+ *")
BORDER = re.compile(r" *-{5,} *")
SPAN = re.compile(r"\[([^\[\]]*)\]\{(\.[\w-]+(?: \.[\w-]+)*)\}")
PICTURE_SIZE = re.compile(r"""(?<=\))\{(?: ?(?:[.#][\w-]+|[\w-]+=(?:"[^"]*"|[\w.%]+)))+\}""")
SHIFTED = re.compile(r"(?<=[^\W_])([\^~])(\w{1,4})\1(?!~)")
SHORT_LINK = re.compile(r"(?<![\[\]!\\])\[([^\[\]|]{3,})\](?![\[\](:])")
DASH = re.compile(r"(?<=[^\W\d_])---(?=[^\W\d_])")
NEW_PAGE = re.compile(r"\s*\\(?:newpage|clearpage)(?:\{\})?\s*")


def rewrite_pandoc(lines: list[str], rows: list[int], headings: set[str]) -> None:
    titles = headings - {line[1:].partition("]:")[0] for line in lines if "]:" in line}
    for row in rows:
        if COLUMNS.fullmatch(lines[row]) and row and lines[row - 1].strip(" -"):
            _ruled_table(lines, row)
    for _, run in groupby(enumerate(rows), lambda each: each[1] - each[0]):
        block = [row for _, row in run]
        if all(re.fullmatch(r"\|(?: [^|]*)?", lines[row]) for row in block):
            for row in block:
                lines[row] = f"{lines[row][2:]}  "
    for row in (row for row in rows if "`" not in lines[row]):
        line = PICTURE_SIZE.sub("", lines[row])
        line = SHIFTED.sub(lambda x: "<{0}>{1}</{0}>".format(_tag(x[1]), x[2]), line)
        line = SPAN.sub(lambda x: f'<span class="{x[2].replace(".", "")}">{x[1]}</span>', line)
        line = line if "](" in line or "://" in line else DASH.sub("—", line)
        line = SHORT_LINK.sub(lambda x: f"{x[0]}(#{quote(x[1])})" if x[1] in titles else x[0], line)
        lines[row] = "" if NEW_PAGE.fullmatch(line) else line  # Its pages are not ours.
        if row and line.startswith(":   ") and re.fullmatch(r"\w[^*]*", lines[row - 1]):
            lines[row - 1 : row + 1] = f"**{lines[row - 1].strip()}**  ", line[4:]


def _tag(mark: str) -> str:
    return "sup" if mark == "^" else "sub"


def _ruled_table(lines: list[str], rule: int) -> None:
    """Makes a pipe table of one whose columns are runs of dashes under their headings.

    Between two borders, a row may take several lines, and a blank line ends it.
    """
    starts = [0, *[each.start() for each in re.finditer(r"-+", lines[rule])][1:]]
    below = range(rule + 1, len(lines))
    is_bordered = rule > 1 and BORDER.fullmatch(lines[rule - 2])
    closing = next((x for x in below if is_bordered and lines[x] == lines[rule - 2]), None)
    end = closing or next((x for x in below if not lines[x].strip()), len(lines))
    body = [[line] for line in lines[rule + 1 : end]]
    if not all(line.strip() for (line,) in body):
        runs = groupby(lines[rule + 1 : end], lambda line: bool(line.strip()))
        body = [list(run) for is_filled, run in runs if is_filled]
    table = [[lines[rule - 1]], *body]
    every = [line for row in table for line in row]
    if not body or any(line[at - 1 : at].strip() for line in every for at in starts[1:]):
        return  # A word lies across two columns, so it is no such table.

    def piped(row: list[str]) -> str:
        spans = zip(starts, [*starts[1:], None], strict=True)
        cells = (" ".join(" ".join(line[a:b] for line in row).split()) for a, b in spans)
        return f"| {' | '.join(cells)} |"

    head, *rest = map(piped, table)
    made = [*[""] * bool(closing), head, "|" + "---|" * len(starts), *rest]
    span = slice(rule - 1 - bool(closing), end + bool(closing))
    lines[span] = made + [""] * (len(lines[span]) - len(made))
