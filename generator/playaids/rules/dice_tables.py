"""Fits a table of any length or weights to dice: to a d66, or to the one die that suits it."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple

from playaids.rules.chance import digest, shuffled
from playaids.rules.dealing import Entry, Weighted

USUAL_DICE = (4, 6, 8, 10, 12, 20, 100, 1_000, 10_000, 100_000)
FACES = range(1, 7)
ROLLS = tuple(tuple(10 * tens + ones for ones in FACES) for tens in FACES)
"""Every roll of a d66, grouped by its first die."""


class DiceTable(NamedTuple, Generic[Entry]):
    by_roll: Mapping[int, Entry]
    is_selection: bool


def dice_table(table: Sequence[Entry], seed: str, label: str) -> DiceTable[Entry]:
    """The table on a d66. Each entry gets its share of the rolls, rounded as the seed says."""
    rolls = [roll for group in ROLLS for roll in group]
    weights = table.weights if isinstance(table, Weighted) else [1] * len(table)
    order = shuffled(len(table), seed, "dice table", label)
    pack = [position for position in order for _ in range(weights[position])]
    offset = digest(seed, "dice table offset", label) % len(pack)
    drawn = sorted(pack[(offset + step * len(pack)) // len(rolls)] for step in range(len(rolls)))
    by_roll = {roll: table[position] for roll, position in zip(rolls, drawn, strict=True)}
    return DiceTable(by_roll, is_selection=len(set(drawn)) < len(table))


def die_for(weights: Sequence[int]) -> tuple[int, list[tuple[int, int]]]:
    """The die, and each entry's lowest and highest face. Any faces left over roll again."""
    total = sum(weights)
    big_enough = [die for die in USUAL_DICE if die >= total]
    die = next((die for die in big_enough if die <= 100 and die % total == 0), big_enough[0])
    each = die // total
    ends = accumulate(weight * each for weight in weights)
    return die, [(end - w * each + 1, end) for w, end in zip(weights, ends, strict=True)]
