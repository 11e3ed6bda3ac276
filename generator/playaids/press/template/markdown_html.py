"""The HTML that Markdown files commonly hold: pictures, emphasis, and tags that only arrange."""

import re
from html import unescape

from markdown_it.rules_inline import StateInline

EMPHASIS = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "s": "s", "del": "s"}
EMPHASIS |= {"mark": "mark", "sup": "sup", "sub": "sub"}
BLOCKS = ("p", "div", "center", "figure", "figcaption", "aside")
SPANS = ("a", "span", "font", "small", "big", "u", "kbd")
VALUE = r""""[^"]*"|'[^']*'|[^\s"'<>]+"""
ATTRIBUTE = re.compile(rf"([\w:-]+)\s*=\s*({VALUE})")
TAG = re.compile(
    rf"<(/?)(img|{'|'.join([*EMPHASIS, *BLOCKS, *SPANS])})"
    rf"((?:\s+[\w:-]+\s*=\s*(?>{VALUE}))*)\s*/?>",
    re.IGNORECASE,
)
"""Every attribute has a value, so that prose such as <a big eel> is no tag."""


def html_tag(state: StateInline, silent: bool) -> bool:
    """Reads a tag as the Markdown that means the same."""
    if not (found := TAG.match(state.src, state.pos, state.posMax)):
        return False
    is_closing, name = found[1], found[2].lower()
    attrs = {key.lower(): unescape(text.strip("\"'")) for key, text in ATTRIBUTE.findall(found[3])}
    if name == "img" and not attrs.get("src"):
        return False
    state.pos = found.end()
    if silent:
        return True
    # Tags need not be in pairs, so none of these tokens nests.
    if name == "img":
        token, width = state.push("image", "img", 0), attrs.get("width", "").removesuffix("px")
        token.attrs = {"src": attrs["src"], "title": attrs.get("title", "")}
        token.content = attrs.get("alt", "") + f"|{width}" * bool(
            re.fullmatch(r"[1-9]\d{0,4}", width)
        )
    elif name in EMPHASIS:
        state.push(f"{EMPHASIS[name]}_{'close' if is_closing else 'open'}", "", 0)
    elif name == "a" and is_closing:
        state.push("link_close", "", 0)
    elif name == "a" and "href" in attrs:
        state.push("link_open", "", 0).attrs = {"href": attrs["href"]}
    elif name in BLOCKS:
        state.push("text", "", 0).content = " "
    return True
