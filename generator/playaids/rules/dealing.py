"""Dealing a table from a seed. Users keep seeds, so nothing here may change what one deals."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from math import gcd
from typing import Self, TypeVar

from playaids.rules.chance import shuffled

Entry = TypeVar("Entry")


class Weighted(tuple[Entry, ...]):
    """Entries, each listed once, that know how often they come."""

    weights: Sequence[int]

    @classmethod
    def of(cls, entries: Iterable[Entry], weights: Sequence[int]) -> Self:
        table = cls(entries)
        common = gcd(*weights) or 1
        table.weights = tuple(weight // common for weight in weights)
        return table


def dealt(table: Sequence[Entry], seed: str, label: str, skip: int = 0) -> Iterator[Entry]:
    """The table dealt like cards, and shuffled afresh each time it runs out."""
    pack = table
    if isinstance(table, Weighted):
        pack = [each for each, n in zip(table, table.weights, strict=True) for _ in range(n)]
    first_shuffle, skip = divmod(skip, len(pack))
    for shuffle in count(first_shuffle):
        for position in shuffled(len(pack), seed, label, shuffle)[skip:]:
            yield pack[position]
        skip = 0
