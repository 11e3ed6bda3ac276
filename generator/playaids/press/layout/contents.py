"""<contents>: a document's headings, each with a leader to its page number."""

from collections.abc import Sequence
from typing import Any

from playaids.press.model.display_list import Anchor
from playaids.press.template.xml_tree import (
    ENTRY_STYLES,
    FROM_MARKDOWN,
    LEADER,
    LEADS_TO,
    PAGE_OF,
    Element,
)

DEPTH = 3
INDENT, GAP, GROUP_GAP = 3.5, 0.5, 1.0


def listed(contents: Element, anchors: Sequence[Anchor], blank: str) -> Element | None:
    """Returns it as a box that a flow can split, if it has entries. Each number is `blank`."""
    headings = [each for each in anchors if 0 < each.level <= contents.attrs.get("depth", DEPTH)]
    if not headings:
        return None

    def made(tag: str, *content: Element | str, **attrs: Any) -> Element:
        return Element(tag, {**attrs, FROM_MARKDOWN: True}, content, contents.source)

    ranks = depths([each.level for each in headings])
    rows = []
    for anchor, rank, following in zip(headings, ranks, [*ranks[1:], 0], strict=True):
        leads_a_group = not rank and any(ranks)
        look = {"pad": (GROUP_GAP * leads_a_group, 0, 0, INDENT * rank), "bold": leads_a_group}
        look |= contents.attrs[ENTRY_STYLES].get(f"contents-{rank + 1}", {})
        target: dict[str, Any] = {LEADS_TO: anchor}
        title = made("text", made("link", anchor.title, **target), grow=1, align="left")
        number = made("text", Element("link", {**target, PAGE_OF: anchor}, (blank,)))
        cells = title.having(**{LEADER: True}), number
        rows.append(made("row", *cells, place="end", gap=1, keep=following > rank, **look))
    above = [child.having(keep=True) for child in contents.children]
    return made("box", *above, *rows, **{"gap": GAP, **contents.attrs})


def depths(levels: Sequence[int]) -> list[int]:
    """Returns how many headings each stands under, whichever levels the writer skipped."""
    above: list[int] = []
    found = []
    for level in levels:
        above = [*(each for each in above if each < level), level]
        found.append(len(above) - 1)
    return found
