"""What a sheet's headings mean, in every language that we have a file for."""

import re
from collections.abc import Iterable
from functools import cache

from playaids.loading.adventure.markdown.gm_notes import is_for_gm
from playaids.loading.adventure.markdown.words import pattern
from playaids.loading.card_keys import PARTS
from playaids.loading.languages import languages
from playaids.loading.tables.rolls import DIE
from playaids.loading.tables.words import heading, is_headed
from playaids.problems import derived


@cache
def _meanings() -> dict[str, tuple[str, int]]:
    found: dict[str, tuple[str, int]] = {}
    for ending in ("", "s"):
        for language in languages().values():
            for kind, words in language.card_words.items():
                for rank, word in enumerate(words):
                    found.setdefault(heading(word) + ending, (kind, rank))
    return found


def meaning(text: str) -> str:
    """Returns the key of `card_words` that lists this word, or nothing."""
    return _meanings().get(heading(text), ("", 0))[0]


def known_headings(cells: Iterable[str]) -> int:
    """Counts the cells that are headings which we know. In a row, 2d6 is a value, but d6 is not."""
    return sum(
        meaning(x) in PARTS
        or is_headed(x, "position", "roll")
        or (not x[:1].isdigit() and bool(DIE.fullmatch(x.strip())))
        for x in cells
    )


def is_secret(text: str) -> bool:
    """Whether a heading or a key names the GM as its reader, as gm_notes or Motive (GM only) do.

    A bare Secret prints, as it is what many cards are dealt for.
    """
    phrases = (each.strip(" )]") for each in re.split(r"[(\[/:]", label_of(text).lower()))
    return any(is_for_gm(x) and not re.fullmatch(pattern("secret"), x) for x in phrases)


def label_of(key: str) -> str:
    """A program's key as a heading: casting_time and castingTime are both Casting time."""
    if DIE.fullmatch(key) or not re.fullmatch(r"[a-z][a-z\d]*(?:_[a-z\d]+|[A-Z][a-z\d]+)*", key):
        return key
    words = re.sub(r"_|(?=[A-Z])", " ", key).capitalize()
    return derived(words.upper() if re.fullmatch("[^eiouy]{2}", key) else words, key)


def rank(text: str) -> int:
    """Returns the word's place in its list, where the best come first."""
    return _meanings().get(heading(text), ("", 0))[1]
