"""The marks that hide text, and where each one's reach ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from playaids.text.hidden_notes.lines import Line

SECRET_CALLOUT = r"(?:secrets?|spoilers?|gm|dm|hidden|geheim|sl|secreto|dj|mj)(?:[-_][\w-]*)?"
NOTES = re.compile(r"<!--|%%|<[a-z][\w-]*(?=\s|$)", re.I)
SECRETS = re.compile(
    rf"\|\|(?!\|)|<details(?![\w-])|\[!{SECRET_CALLOUT}(?:\|[^\]]*)?\][+-]?"
    rf"""|<[a-z]+(?=\s[^<>]{{0,200}}?class=["'](?:[\w -]*? )?{SECRET_CALLOUT}["' ])""",
    re.I,
)
TAG = re.compile(r"""<([\w-]+)((?:"[^"]*"|'[^']*'|[^<>"'])*+)>""")
ATTRIBUTE = re.compile(r"""([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S+))?""")
UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
EMPTY_ELEMENTS = ("br", "hr", "img", "input")
COMMON_ELEMENTS = re.compile(r"details|div|span|p|section|aside|h\d|[uo]l|li|t[dr]|table|b|em")
LONGEST_TAG = 20
"""In lines."""
QUOTE_MARKS = re.compile(r"[\s>]*")
STARTS_A_BLOCK = re.compile(r"#{1,6} |[-*+] |1[.)] |```|~~~|(---+|\*\*\*+)\s*$|\\page|\\column")


class End(NamedTuple):
    """Where hidden text ends, and where its closing mark does."""

    row: int
    inner: int
    outer: int


class Reach(NamedTuple):
    inner: tuple[int, int]
    """The row and column at which the hidden text starts."""
    end: End | None
    closer: str


def comment(lines: Sequence[Line], row: int, mark: re.Match[str]) -> Reach:
    closer = "%%" if mark[0] == "%%" else "-->"
    end = _closed(lines, row, mark.start() + 2, f"(?P<close>{closer})")
    return Reach((row, mark.end()), end, closer)


def spoiler(lines: Sequence[Line], row: int, mark: re.Match[str], last: int) -> Reach | None:
    """`last` is the number of the paragraph's last line."""
    before, after = mark.string[: mark.start()], mark.string[mark.end() :]
    end = _closed(lines, row, mark.end(), r"\\.|`[^`]*`|(?P<close>\|\|)")
    # Bars with a space after them may be only bars, as in "a || b" and in a tally.
    is_loose = not after[:1].strip() and before.strip("> \t")
    if (is_loose and (not end or lines[end.row].number > last)) or before.endswith("||"):
        return None
    return Reach((row, mark.end()), end, "||") if end or after.strip() else None


def element(lines: Sequence[Line], row: int, mark: re.Match[str]) -> Reach | None:
    """Returns the reach of <details>, or of an element that a browser would not show."""
    name = mark[0][1:].lower()
    text = "\n".join(line.text for line in lines[row : row + LONGEST_TAG])
    if not (tag := TAG.match(text, mark.start())):
        is_hiding = name == "details" or UNSEEN.search(mark.string[mark.end() :].partition("<")[0])
        return Reach((row, mark.end()), None, ">") if is_hiding else None
    keys = [key.lower() for key, _ in ATTRIBUTE.findall(tag[2])]
    if not (mark.re is SECRETS or "hidden" in keys or UNSEEN.search(tag[2])):
        return None
    row, column = row + tag[0].count("\n"), tag.end() - text.rfind("\n", 0, tag.end()) - 1
    if name in EMPTY_ELEMENTS:
        return Reach((row, column), End(row, column, column), "")
    end = _closed(lines, row, column, rf"(?i)(?P<open><{name}(?![\w-]))|(?P<close></{name}\s*>)")
    is_words = keys != ["hidden"] and "=" not in tag[2] and not COMMON_ELEMENTS.fullmatch(name)
    # "<the hidden door>" is no element.
    return None if is_words and not end else Reach((row, column), end, f"</{name}>")


def callout(lines: Sequence[Line], row: int, mark: re.Match[str]) -> Reach:
    """Returns the rest of the quote, with any lines that carry on its last paragraph."""
    depth, end, is_open = mark.string.count(">", 0, mark.start()), row, True
    for line in lines[row + 1 :]:
        words = QUOTE_MARKS.sub("", line.text, 1)
        is_quoted = 0 < depth <= line.text.count(">", 0, len(line.text) - len(words))
        if not (is_quoted or (is_open and words and not (depth and STARTS_A_BLOCK.match(words)))):
            break
        end, is_open = end + 1, bool(words)
    return Reach((row, mark.end()), End(end, len(lines[end].text), len(lines[end].text)), "")


def _closed(lines: Sequence[Line], row: int, column: int, pattern: str) -> End | None:
    """Finds the group `close` that matches, past any that a group `open` pairs with."""
    signs, depth = re.compile(pattern), 1
    for at in range(row, len(lines)):
        for sign in signs.finditer(lines[at].text, column if at == row else 0):
            depth += (sign.lastgroup == "open") - (sign.lastgroup == "close")
            if not depth:
                return End(at, *sign.span())
    return None
