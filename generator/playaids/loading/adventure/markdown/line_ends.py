"""Keeps the line breaks that a GM meant, which Markdown would run together."""

import re

from playaids.loading.adventure.markdown.source import Source

NARROWEST, WIDEST = 45, 140
"""Nobody wraps their text to fewer or more columns than these."""
STARTS_A_BLOCK = re.compile(r"[\s>]*(?:$|[-*+] |\d{1,9}[.)] |#|\||[-=_*]{3}|```|~~~|\\|!?\[|<)")
IS_NO_PROSE = re.compile(r"[\s>]*(?:$|#|\||[-=_*]{3}|\\|!?\[|<)|.*(?:\\|  |>)$")
EMPHASIZED = re.compile(r"([*_]+)[^*_]+\1")
LABEL = re.compile(r"[\s>]*(?:[*_]*[^\W\d_][\w ]{0,20}[*_]*:[*_]* |\d+(?:\\\.|[-–]\d+) )")


def keep_line_ends(source: Source) -> None:
    """Ends with a hard break each line that was not ended just because it was full."""
    for row, (line, after) in enumerate(zip(source.typed, source.typed[1:], strict=False)):
        if row in source.code or IS_NO_PROSE.match(line) or STARTS_A_BLOCK.match(after):
            continue
        has_room = len(line) + len(after.lstrip("> \t").partition(" ")[0]) < NARROWEST
        is_listed = LABEL.match(after) and (LABEL.match(line) or line.endswith((".", ":")))
        is_listed = is_listed or (EMPHASIZED.fullmatch(line) and after[:1] in "*_")
        if (has_room or is_listed or len(line) > WIDEST) and source.shown[row].strip():
            source.typed[row] = f"{line}  "
