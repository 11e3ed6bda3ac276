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
        table.weights = lowest_terms(weights)
        return table


def lowest_terms(weights: Sequence[int]) -> tuple[int, ...]:
    common = gcd(*weights) or 1
    return tuple(weight // common for weight in weights)


def pack_of(table: Sequence[Entry]) -> Sequence[Entry]:
    """Each entry as often as its weight. With equal weights, that is the table itself."""
    if not isinstance(table, Weighted):
        return table
    return [entry for entry, times in zip(table, table.weights, strict=True) for _ in range(times)]


def dealt(table: Sequence[Entry], seed: str, label: str, skip: int = 0) -> Iterator[Entry]:
    """The table dealt like cards, and shuffled afresh each time it runs out."""
    pack = pack_of(table)
    first_shuffle, skip = divmod(skip, len(pack))
    for shuffle in count(first_shuffle):
        for position in shuffled(len(pack), seed, label, shuffle)[skip:]:
            yield pack[position]
        skip = 0
