"""The words that tables are written with, in every language that we have a file for."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from unicodedata import normalize

from playaids.loading.formats.nodes import folded
from playaids.loading.languages import languages


@lru_cache(maxsize=1024)
def heading(cell: str) -> str:
    """A cell as headings are compared: "Métier:" and "metier (d6)" are both metier."""
    text = folded(re.sub(r"(?<=\w)\s*\([^()]*\)$", "", cell[:80].strip(" \t#*=:[]")))
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", text))


def forms(words: Iterable[str]) -> list[str]:
    """Each word as a heading, and with and without an s."""
    return [x for word in map(heading, words) for x in (word, word.removesuffix("s"), f"{word}s")]


@cache
def words(kind: str) -> tuple[str, ...]:
    """The words under that key of `table_words`, English first."""
    return tuple(x for each in languages().values() for x in each.table_words.get(kind, ()))


@cache
def headings(*kinds: str) -> frozenset[str]:
    found = {heading(word) for kind in kinds for word in words(kind)}
    return frozenset({*found, *(f"{word}s" for word in found)})


def is_headed(cell: str, *kinds: str) -> bool:
    return heading(cell) in headings(*kinds)


def pattern(kind: str) -> str:
    """A regular expression for any one of those words."""
    return f"(?:{'|'.join(map(re.escape, sorted({*words(kind)}, key=lambda x: (-len(x), x))))})"
