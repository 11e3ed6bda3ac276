"""A cell as Markdown that loses nothing: `1.`, `5*3*2` and `-` are text, and line breaks stay."""

import re
from html import unescape
from itertools import pairwise

from playaids.loading.cards.html_blocks import without_html_blocks
from playaids.loading.formats.markdown_rows import unmarked
from playaids.problems import Located, derived
from playaids.text.hidden_notes import Abridged, as_typed
from playaids.text.soft_hyphens import Hyphenated

MAY_BE_MISREAD = re.compile(r"[\n*_^$|%<\\]")
MAY_START_A_BLOCK = re.compile(r"\W|\d+[.)]")
INLINE = re.compile(
    r"(?=[`\\\]*_^$|%<])(?:(?P<kept>(`+).+?\2|\\[!-/:-@\[-`{-~]|\]\([^()]*\))"
    r"|(?<=[^\W_]|\))\*(?=[^\W_]|\()|(?<=\d)\*\*(?=\d)|_{3,}|(?<!\S)\^|\$\$+|\|\|+|%%+|<!--)"
)
"""Signs that Markdown would swallow. What the author hid is out already, so the rest is text."""
BULLET = re.compile(r" *[-*] +(?=\S)")
NUMBER = re.compile(r" *(\d{1,9})([.)])(?= |$)")
RULE = re.compile(r"([-*_])(?: *\1){2,}")
STRUCTURE = re.compile(r"#{1,6} +[^\W\d]|> *(?![\d=\s])\S|```")
BLOCK_START = re.compile(r"[-+*](?= |$)|#+(?= |$)|>|[-*=: ]+$|~~~|```|\[(?=[^\]]*\]:)")
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
HTML_TEXT = re.compile(r"(?i)(</?[bi]>|</?br */?>|&#?\w+;|:[\w-]+:)|[\\`*_\[\]<>~^$|%={}!#]")


def as_markdown(cell: str, *, is_prose: bool = False) -> str:
    """Returns Markdown for a cell. Only prose may hold lists, headings, quotes and rules."""
    if not (MAY_START_A_BLOCK.match(cell) or MAY_BE_MISREAD.search(cell)):
        return cell
    cell = without_html_blocks(_as_shown(cell))
    typed = cell.split("\n")
    items = _list_items(typed) if is_prose and typed[1:] else set()
    lines: list[str] = []
    for at, line in enumerate(typed):
        text = line.strip()
        is_structure = STRUCTURE.match(text) and (len(typed) > 1 or text[0] == ">")
        if at in items:
            line = _inline(line.rstrip())
        elif is_prose and len(typed) > 1 and RULE.fullmatch(text):
            line = "\n***\n"
        else:
            line = _inline(text) if is_prose and is_structure else _no_block(_inline(text))
            ends_a_list = at - 1 in items and not typed[at].startswith(" ")
            line = f"\n{line}" if ends_a_list else line
        lines.append(line)
    return derived("  \n".join(lines), cell)


def html_as_markdown(text: str) -> str:
    """Returns Markdown in which only <b>, <i>, <br>, entities and icons are more than text."""
    text = _as_shown(text)
    escaped = HTML_TEXT.sub(lambda sign: sign[1] or f"\\{sign[0]}", text)
    return derived("  \n".join(_no_block(line.strip()) for line in escaped.split("\n")), text)


def as_plain(markdown: str) -> str:
    """Returns the words that Markdown prints, on one line."""
    return " ".join(unescape(unmarked(markdown.replace("\n", " "))).split())


def _as_shown(cell: str) -> str:
    """A cell with its own escapes, and no memory of what was typed, which the press would print."""
    if not (isinstance(cell, Located) and isinstance(place := cell.place, Abridged)):
        return cell
    shown = Hyphenated(*place)
    shown.words = place.words
    return cell.at(shown, cell if as_typed(cell) is cell else place.markdown.strip())


def _inline(text: str) -> str:
    return INLINE.sub(lambda sign: sign["kept"] or PUNCTUATION.sub(r"\\\g<0>", sign[0]), text)


def _no_block(text: str) -> str:
    if number := NUMBER.match(text):
        return f"{number[1]}\\{text[number.end(1) :]}"
    return f"\\{text}" if BLOCK_START.match(text) else text


def _list_items(lines: list[str]) -> set[int]:
    """Finds the lines that are surely a list's: a lone `- 2` is a minus, and no number changes."""
    bullets = {at: x.end() for at, line in enumerate(lines) if (x := BULLET.match(line))}
    bullets = {at: end for at, end in bullets.items() if not RULE.fullmatch(lines[at].strip())}
    has_signs = any(line.lstrip().startswith("+") for line in lines)
    are_words = any(not lines[at][end].isdigit() for at, end in bullets.items())
    items = {*bullets} if len(lines) > 1 and are_words and not has_signs else set()
    numbers = {
        at: int(x[1])
        for at, line in enumerate(lines)
        if (x := NUMBER.match(line)) and line[x.end() :]
    }
    counted = [0, *numbers.values()]
    is_run = len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(counted))
    return items | ({*numbers} if is_run else set())
