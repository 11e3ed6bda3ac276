"""The ways in which dice can fall, in whole numbers, and what it costs to count them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate
from math import comb, gcd, isqrt
from operator import add, sub
from typing import NamedTuple

from playaids.rules.formulas.syntax import Dice

MOST_WORK = 15_000_000
"""The budget, in steps of about one small multiplication and addition: a few seconds."""
MOST_OUTCOMES = 100_000
_FEW_PAIRS = 2_000


class TooMuchWorkError(Exception):
    pass


class Budget:
    """Counts work before it is done, so that a formula is refused alike on every machine."""

    def __init__(self) -> None:
        self.left = MOST_WORK

    def spend(self, steps: int, bits: int = 0, other_bits: int = 0) -> None:
        """A step costs more when it multiplies long numbers."""
        self.left -= steps + steps * (bits + 60) * (other_bits + 60) // 100_000
        if self.left < 0:
            raise TooMuchWorkError


class Ways(NamedTuple):
    """How many of `total` equally likely ways give each outcome that can happen."""

    counts: dict[int, int]
    total: int

    @property
    def bits(self) -> int:
        return self.total.bit_length()


def certain(outcome: int) -> Ways:
    return Ways({outcome: 1}, 1)


def steps_of(dice: Dice) -> int:
    number, sides, kept, *_ = dice
    if kept == number:
        return number * number * sides // 2
    return sides * kept * (sides * (kept - 1) // 2 + 2 * kept + 10)


def of_dice(dice: Dice, budget: Budget) -> Ways:
    number, sides, kept, highest, _ = dice
    total = sides**number
    if kept == number:
        budget.spend(steps_of(dice))
        counts = [1]
        for _ in range(number):
            counts = _with_another_die(counts, sides)
    else:
        bits = total.bit_length()
        budget.spend(steps_of(dice), bits, bits // 2)
        counts = _highest(number, sides, kept)[:: 1 if highest else -1]
    return Ways(dict(enumerate(counts, kept)), total)


def _with_another_die(counts: list[int], sides: int) -> list[int]:
    running = list(accumulate(counts + [0] * (sides - 1)))
    return list(map(sub, running, [0] * sides + running))


def _highest(number: int, sides: int, kept: int) -> list[int]:
    """The ways to each sum of the highest dice, by lowest face kept and how many beat it."""
    counts = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        excesses = [1]
        for above in range(kept if face < sides else 1):
            if above:
                excesses = _with_another_die(excesses, sides - face)
            rest = number - above
            too_few = sum(comb(rest, n) * (face - 1) ** (rest - n) for n in range(kept - above))
            ways = comb(number, above) * (face**rest - too_few)
            for position, count in enumerate(excesses, kept * (face - 1) + above):
                counts[position] += ways * count
    return counts


def combined(operation: Callable[[int, int], int], left: Ways, right: Ways, budget: Budget) -> Ways:
    """The ways of an operation on two independent rolls, found by trying every pair."""
    budget.spend(len(left.counts) * (len(right.counts) + 2), left.bits, right.bits)
    counts: dict[int, int] = defaultdict(int)
    for a, a_ways in left.counts.items():
        for b, b_ways in right.counts.items():
            counts[operation(a, b)] += a_ways * b_ways
        if len(counts) > MOST_OUTCOMES:
            raise TooMuchWorkError
    return Ways(counts, left.total * right.total)


def added(left: Ways, right: Ways, sign: int, budget: Budget) -> Ways:
    """The ways of the sum or the difference of two independent rolls.

    With each side's counts written end to end as one long number, one multiplication tries
    every pair. That is far quicker when the outcomes are many and lie close together.
    """
    if len(left.counts) * len(right.counts) < _FEW_PAIRS:
        return combined(add if sign > 0 else sub, left, right, budget)
    sides = left.counts, {sign * outcome: ways for outcome, ways in right.counts.items()}
    spans = [range(min(side), max(side) + 1) for side in sides]
    length, width = sum(map(len, spans)), (left.bits + right.bits) // 8 + 1
    steps = 4 * length + length * width * isqrt(length * width) // 100
    if length > MOST_OUTCOMES or steps > len(left.counts) * len(right.counts):
        return combined(add if sign > 0 else sub, left, right, budget)
    budget.spend(steps)
    a, b = (
        int.from_bytes(
            b"".join(side.get(each, 0).to_bytes(width, "little") for each in span), "little"
        )
        for side, span in zip(sides, spans, strict=True)
    )
    product = (a * b).to_bytes(length * width, "little")
    counts = (
        int.from_bytes(product[at : at + width], "little") for at in range(0, len(product), width)
    )
    found = enumerate(counts, spans[0].start + spans[1].start)
    return Ways({outcome: ways for outcome, ways in found if ways}, left.total * right.total)


def compared(holds: Callable[[int, int], int], left: Ways, right: Ways, budget: Budget) -> Ways:
    """The ways that a comparison holds and fails. Only below, level and above are counted."""
    budget.spend(5 * (len(left.counts) + len(right.counts)), left.bits, right.bits)
    outcomes = sorted(right.counts)
    running = [0, *accumulate(right.counts[outcome] for outcome in outcomes)]
    over = level = 0
    for outcome, ways in left.counts.items():
        over += ways * running[bisect_left(outcomes, outcome)]
        level += ways * right.counts.get(outcome, 0)
    total = left.total * right.total
    true = holds(1, 0) * over + holds(0, 0) * level + holds(0, 1) * (total - over - level)
    return Ways({truth: ways for truth, ways in enumerate((total - true, true)) if ways}, total)


def mixed(cases: Ways, follows: Callable[[int], Ways], budget: Budget) -> Ways:
    """The outcome of what follows from each of the cases."""
    counts: dict[int, int] = defaultdict(int)
    common = 1
    for case, weight in cases.counts.items():
        ways = follows(case)
        if (scale := ways.total // gcd(common, ways.total)) > 1:
            budget.spend(len(counts), cases.bits + common.bit_length(), scale.bit_length())
            common *= scale
            for outcome in counts:
                counts[outcome] *= scale
        share = weight * (common // ways.total)
        budget.spend(len(ways.counts) + 5, share.bit_length(), ways.bits)
        for outcome, count in ways.counts.items():
            counts[outcome] += share * count
        if len(counts) > MOST_OUTCOMES:
            raise TooMuchWorkError
    return Ways(counts, cases.total * common)
