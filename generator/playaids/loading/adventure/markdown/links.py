"""Markdown's links and pictures, as far as an adventure's structure hangs on them."""

import re
from collections.abc import Iterator
from os.path import relpath
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from playaids.common.pictures_by_name import find_picture
from playaids.loading.adventure.markdown.words import labelled
from playaids.loading.formats.markdown_rows import unmarked
from playaids.loading.formats.nodes import Items, Node, Pairs, bare

WIKI_LINK = re.compile(r"\[\[(?P<to>[^\[\]|]+?)(?:\\?\|(?P<text>[^\[\]]*))?\]\]")
LINK = re.compile(
    r"\[(?P<text>[^\[\]]*)\]\(\s*<?(?P<to>(?:[^()<>\"]|\([^()]*\))+?)>?(?: +\"(?P<title>.*?)\")?\)"
)
IMG = re.compile(r"""(?i)<img\s[^<>]*?\bsrc=["']?(?P<to>(?<=["'])[^"']+|[^\s"'>]+)[^<>]*>""")
PICTURE = re.compile(r"(?i)!\[\[[^\[\]]+\]\]|!\[[^\[\]]*\]\((?:[^()]|\([^()]*\))+\)|<img\s[^<>]*>")
PATH = re.compile(r"[\w./\\-]+")
PICTURE_FILE = re.compile(r"(?i)(?!\w+://|data:).+\.(?:png|jpe?g|svg|webp)")


class Link(NamedTuple):
    to: str
    text: str


def links_in(text: str) -> Iterator[Link]:
    for kind in WIKI_LINK, LINK:
        yield from (Link(unquote(x["to"]).strip(), x["text"] or "") for x in kind.finditer(text))


def is_only_a_link(line: str) -> bool:
    rest = LINK.sub("", WIKI_LINK.sub("", line))
    return bool(PATH.fullmatch(line.strip())) or not re.search(r"[^\W\d]", rest)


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


def with_pictures_found(node: Node, root: Path, key: str = "") -> Node:
    """Returns the nodes with each picture whose path leads nowhere looked for by its name."""
    if isinstance(node, Pairs):
        pairs = [(name, with_pictures_found(each, root, name.text)) for name, each in node.pairs]
        return Pairs(node.place, pairs)
    if isinstance(node, Items):
        return Items(node.place, [with_pictures_found(each, root) for each in node.items])
    beside = node.place.file.parent
    is_picture = key in ("picture", "map") and PICTURE_FILE.fullmatch(node.text)
    found = find_picture(node.text, beside, root) if is_picture else None
    return node._replace(text=Path(relpath(found, beside)).as_posix()) if found else node


def plain_words(value: str) -> str:
    """Returns a value without its markup. A wiki link gives the name that it leads to."""
    named = WIKI_LINK.sub(lambda link: labelled(re.split("[#/]", link["to"])[-1])[1], value)
    return unmarked(re.sub(r"(?<=\d)\*(?=\s?\w)", "×", named))


def slug(title: str) -> str:
    """Returns a heading or an anchor as the two are compared."""
    return re.sub(r"[\W_]+", "", title).casefold()
