"""Which entries of a table `check` must try on a card, to know that all of them print."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from playaids.problems import Located

Entry = TypeVar("Entry")

WIDEST = 500
NARROW_LETTERS, WIDE_LETTERS = frozenset("iljtfrI.,:;'’!| "), frozenset("mwMW@%")


def suspects(
    table: Sequence[Entry], text: Callable[[Any], str] = lambda entry: entry
) -> list[Entry]:
    """A GM's entries. Of a long table: the widest, the widest words, and every character."""
    own = {text(entry): entry for entry in table if isinstance(text(entry), Located)}
    chosen = {*sorted(own, key=_width)[-WIDEST:]}
    chosen.update(sorted(own, key=lambda each: _width(max(each.split(), key=len)))[-WIDEST:])
    chosen.update({character: each for each in own for character in each}.values())
    return [entry for each, entry in own.items() if each in chosen]


def ordinary(table: Sequence[Entry], text: Callable[[Any], str] = lambda entry: entry) -> Entry:
    """A short entry to stand beside a suspect, so that the suspect alone is on trial."""
    by_length = sorted(table, key=lambda entry: (not text(entry).isascii(), len(text(entry))))
    return by_length[len(by_length) // 4]


def _width(text: str) -> int:
    return sum(
        1 if c in NARROW_LETTERS else 3 if c in WIDE_LETTERS or c < "a" or c > "z" else 2
        for c in text
    )
