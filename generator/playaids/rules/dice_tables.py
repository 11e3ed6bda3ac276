"""Which die to roll on a table that names none."""

from collections.abc import Sequence
from itertools import accumulate

USUAL_DICE = (4, 6, 8, 10, 12, 20, 100, 1_000, 10_000, 100_000)


def die_for(weights: Sequence[int]) -> tuple[int, list[tuple[int, int]]]:
    """The die, and each entry's lowest and highest face. Any faces left over roll again."""
    total = sum(weights)
    big_enough = [die for die in USUAL_DICE if die >= total]
    die = next((die for die in big_enough if die <= 100 and die % total == 0), big_enough[0])
    each = die // total
    ends = accumulate(weight * each for weight in weights)
    return die, [(end - w * each + 1, end) for w, end in zip(weights, ends, strict=True)]
