"""A table of any length or weights, as one that two six-sided dice can roll (a d66 table)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from playaids.rules.chance import digest, shuffled
from playaids.rules.dealing import Entry, Weighted

FACES = range(1, 7)
ROLLS = tuple(tuple(10 * tens + ones for ones in FACES) for tens in FACES)
"""Every roll, grouped by its first die."""


@dataclass(frozen=True)
class DiceTable(Generic[Entry]):
    by_roll: Mapping[int, Entry]
    is_selection: bool


def dice_table(table: Sequence[Entry], seed: str, label: str) -> DiceTable[Entry]:
    """Each entry gets its share of the rolls, which the seed rounds up or down."""
    rolls = [roll for group in ROLLS for roll in group]
    weights = table.weights if isinstance(table, Weighted) else [1] * len(table)
    order = shuffled(len(table), seed, "dice table", label)
    pack = [position for position in order for _ in range(weights[position])]
    offset = digest(seed, "dice table offset", label) % len(pack)
    drawn = sorted(pack[(offset + step * len(pack)) // len(rolls)] for step in range(len(rolls)))
    by_roll = {roll: table[position] for roll, position in zip(rolls, drawn, strict=True)}
    return DiceTable(by_roll, is_selection=len(set(drawn)) < len(table))
