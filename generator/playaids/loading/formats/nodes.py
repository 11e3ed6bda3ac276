"""A parsed file, whatever its format: text as it was typed, and where."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from playaids.problems import Located, Place

QUOTES = "\"'“”„‘’«»"


class Scalar(NamedTuple):
    place: Place
    text: str
    lost_to_comment: str = ""


class Excerpt(Scalar):
    """Lines of a Markdown file. They are the text or the table itself, and never a file's name."""

    __slots__ = ()


class Items(NamedTuple):
    place: Place
    items: Sequence["Node"]


class Pairs(NamedTuple):
    place: Place
    pairs: Sequence[tuple[Scalar, "Node"]]

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if folded(name.text) == folded(key)), None)

    def without(self, key: str) -> "Pairs":
        return Pairs(self.place, [pair for pair in self.pairs if folded(pair[0].text) != key])


Node = Scalar | Items | Pairs


def items_of(node: Node | None) -> Sequence[Node]:
    """A list's items. A single value counts as a list of one."""
    return node.items if isinstance(node, Items) else [node] if node else []


def filled_items(node: Node | None) -> list[Node]:
    return [item for item in items_of(node) if not is_empty(item)]


def place_of(text: str) -> Place | None:
    """Where a decoded text was typed. None for our own."""
    return text.place if isinstance(text, Located) else None


def bare(text: str) -> str:
    """A choice, number or path without the quotes that a word processor curled."""
    text = text.strip()
    while len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        text = text[1:-1].strip()
    return text


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """A key or choice as it is compared: "Street Smarts" is street_smarts."""
    return re.sub(r"[\s_\u200b\ufeff\u2010-\u2015-]+", "", bare(normalize("NFKC", text))).casefold()


def is_empty(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.text.strip())


def is_null(node: Node | None) -> bool:
    """Whether it is empty, ~ or null. Not for text: a character may well be called Null."""
    return is_empty(node) or (isinstance(node, Scalar) and node.text.lower() in ("~", "null"))
