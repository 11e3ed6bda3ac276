"""Tells a Markdown file that is only a table or a list from an adventure."""

import re
from collections.abc import Sequence

from playaids.loading.formats.markdown_rows import BAR, UNDERLINE
from playaids.text.hidden_notes import shown_lines

ITEM = re.compile(r"(?:[-*+]|\d+[.)]) +\S")
NAMES_A_GAME = re.compile(r"(?im)^\W{0,4}game\W{0,2}:")


def is_table_or_list(text: str) -> bool:
    """Whether it holds one pipe table or one flat list, and at most a heading above."""
    shown = shown_lines(text.split("\n"), [0]).lines
    lines = [line.text for line in shown if line.text.strip()]
    lines = lines[1:] if lines and lines[0].startswith("#") else lines
    return (
        len(lines) > 1 and not NAMES_A_GAME.search(text) and (_is_table(lines) or _is_list(lines))
    )


def _is_table(lines: Sequence[str]) -> bool:
    underlines = [at for at, line in enumerate(lines) if "--" in line and UNDERLINE.fullmatch(line)]
    return underlines == [1] and all(map(BAR.search, lines))


def _is_list(lines: Sequence[str]) -> bool:
    """Notes are bullets under bullets. Here an indented line only carries on its item."""
    items = [line for line in lines if not line[0].isspace() or ITEM.match(line.strip())]
    return len(items) > 1 and all(map(ITEM.match, items))
