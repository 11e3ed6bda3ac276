"""Rewrites an exported cell's HTML paragraphs, lists, headings and tables as lines of Markdown."""

import re
from itertools import count

from playaids.problems import derived

ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?>"[^"]*"|'[^']*'|[^\s"'<>]+))*\s*/?>"""
"""Every attribute has a value, so that prose such as <table manners> is no tag."""


def _tag(names: str, slash: str = "/?") -> re.Pattern[str]:
    return re.compile(rf"<{slash}(?:{names}){ATTRIBUTES}", re.IGNORECASE)


def _element(names: str) -> re.Pattern[str]:
    """Matches one with none of its kind inside. Its groups are its name and what it holds."""
    return re.compile(rf"(?is)<({names}){ATTRIBUTES}((?:(?!<(?:{names})\b).)*?)</\1\s*>")


HAS_BLOCKS = re.compile(r"(?i)</(?:p|div|[ou]l|table|h[1-6]|blockquote)>|<(?:p|hr ?/?)>")
PARAGRAPH, RULE = _tag("p|div|blockquote"), _tag("hr")
TABLE, LIST, HEADING = _element("table"), _element("[ou]l"), _element("h[1-6]")
ROW, CELL, ITEM = _tag("tr", ""), _tag("t[dh]", ""), _tag("li", "")
WRAPPING = _tag("p|div|li|t[dhr]|thead|tbody|tfoot|caption|colgroup|col")
DEEPEST_LIST = 4


def without_html_blocks(cell: str) -> str:
    if not HAS_BLOCKS.search(cell):
        return cell
    text = TABLE.sub(_table, re.sub(r"(?<=>)\s*\n\s*(?=<)", " ", cell))
    for _ in range(DEEPEST_LIST):
        text = LIST.sub(_list, text)
    text = HEADING.sub(lambda found: f"\n\n<b>{found[2].strip()}</b>\n\n", text)
    text = RULE.sub("\n\n***\n\n", PARAGRAPH.sub("\n\n", text))
    return derived(re.sub(r"\n(?:\s|&nbsp;)*\n *", "\n\n", text).strip(), cell)


def _bare(html: str) -> str:
    return WRAPPING.sub(" ", html).strip()


def _list(found: re.Match[str]) -> str:
    before, *items = map(_bare, ITEM.split(found[2]))
    start = re.match(r"""<ol[^>]*\sstart=["']?(\d{1,6})""", found[0])
    numbers = count(int(start[1]) if start else 1)
    lines = [
        (f"{next(numbers)}. " if found[1].lower() == "ol" else "- ")
        + re.sub(r"\s*\n", "\n   ", item)
        for item in items
    ]
    return "\n".join(["\n", before, *lines, "\n"])


def _table(found: re.Match[str]) -> str:
    caption, *typed = ROW.split(found[2])
    rows = [[" ".join(_bare(x).split()) for x in CELL.split(row)[1:]] for row in typed]
    width = max(map(len, rows), default=0)
    rows.insert(1, ["---"] * width)
    padded = ([x.replace("|", "\\|") for x in row] + [""] * (width - len(row)) for row in rows)
    lines = [f"| {' | '.join(row)} |" for row in padded if width]
    return "\n".join(["\n", _bare(caption), "", *lines, "\n"])
