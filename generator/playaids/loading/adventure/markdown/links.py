"""Markdown's links and pictures, as far as an adventure's structure hangs on them."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from playaids.loading.adventure.markdown.words import labelled
from playaids.loading.formats.markdown_rows import unmarked
from playaids.loading.formats.nodes import bare

WIKI_LINK = re.compile(r"\[\[(?P<to>[^\[\]|]+?)(?:\\?\|(?P<text>[^\[\]]*))?\]\]")
LINK = re.compile(
    r"\[(?P<text>[^\[\]]*)\]\(\s*<?(?P<to>(?:[^()<>\"]|\([^()]*\))+?)>?(?: +\"(?P<title>.*?)\")?\)"
)
IMG = re.compile(r"""(?i)<img\s[^<>]*?\bsrc=["']?(?P<to>(?<=["'])[^"']+|[^\s"'>]+)[^<>]*>""")
PICTURE = re.compile("|".join(re.sub(r"\(\?P<\w+>", "(?:", x) for x in (
    f"!{WIKI_LINK.pattern}", f"!{LINK.pattern}", f"(?i:{IMG.pattern[4:]})"
)))  # fmt: skip
PICTURE_FILE = re.compile(r"(?i)(?!\w+://|data:).+\.(?:png|jpe?g|svg|webp)")


class Link(NamedTuple):
    to: str
    text: str


def links_in(text: str) -> Iterator[Link]:
    for kind in WIKI_LINK, LINK:
        yield from (Link(unquote(x["to"]).strip(), x["text"] or "") for x in kind.finditer(text))


def is_only_a_link(line: str) -> bool:
    return not re.search(r"[^\W\d]", LINK.sub("", WIKI_LINK.sub("", line)))


def picture_alone(line: str) -> str:
    """Returns the file of a picture that has a line to itself, or nothing."""
    return picture_file(line) if PICTURE.fullmatch(line.strip()) else ""


def has_caption(line: str) -> bool:
    return bool((found := LINK.search(line)) and found["title"])


def picture_file(value: str) -> str:
    """Returns the file that a value names, by a picture, a link or its path, or nothing."""
    found = WIKI_LINK.search(value) or LINK.search(value) or IMG.search(value)
    name = unquote(found["to"]).strip() if found else bare(value.strip(" `*"))
    return name if PICTURE_FILE.fullmatch(name) else ""


def plain_words(value: str) -> str:
    """Returns a value without its markup. A wiki link gives the name that it leads to."""
    named = WIKI_LINK.sub(lambda link: labelled(re.split("[#/]", link["to"])[-1])[1], value)
    return unmarked(re.sub(r"(?<=\d)\*(?=\s?\w)", "×", named))


def slug(title: str) -> str:
    """Returns a heading or an anchor as the two are compared."""
    return re.sub(r"[\W_]+", "", title).casefold()
