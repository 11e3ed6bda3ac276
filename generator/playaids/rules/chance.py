"""Sources and measures of chance. Rules take a `Roll`, so there is no global random state."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from hashlib import sha256
from itertools import accumulate
from math import floor

from playaids.rules.values import RuleError

Roll = Callable[[int], int]
"""Given a die's number of sides, returns the face that came up."""

Distribution = dict[int, Fraction]
"""Each outcome's chance, in rising order of outcome."""


def scripted(faces: Iterable[int]) -> Roll:
    """Dice that fall as a worked example says they do."""
    remaining = iter(faces)

    def roll(sides: int) -> int:
        face = next(remaining, None)
        if face is None:
            raise RuleError(f"the rules call for one more d{sides} than was rolled")
        if not 1 <= face <= sides:
            raise RuleError(f"a d{sides} cannot show {face}")
        return face

    return roll


def digest(*parts: object) -> int:
    """A number fixed by its parts on every machine. Users' seeds depend on this recipe."""
    return int.from_bytes(sha256("\x1f".join(map(str, parts)).encode()).digest(), "big")


def shuffled(size: int, *label: object) -> list[int]:
    """The positions 0 to size - 1, in an order fixed by the label."""
    return sorted(range(size), key=lambda position: digest(*label, position))


def seeded(*label: object) -> Roll:
    """A stream of fair dice fixed by the label."""
    from random import Random

    # random() is the one method whose sequence Python promises to keep.
    fraction = Random(digest(*label)).random
    return lambda sides: int(fraction() * sides) + 1


def mean(distribution: Distribution) -> Fraction:
    return sum((outcome * chance for outcome, chance in distribution.items()), Fraction(0))


def median(distribution: Distribution) -> int:
    running = zip(distribution, accumulate(distribution.values()), strict=True)
    return next(outcome for outcome, so_far in running if 2 * so_far >= 1)


def percent(chance: Fraction, *, sampled: bool = False) -> str:
    """To the nearest point, but 0% and 100% only for the impossible and the certain."""
    points = floor(chance * 100 + Fraction(1, 2))
    if (sampled or 0 < chance < 1) and points in (0, 100):
        return ">99%" if points else "<1%"
    return f"{points}%"
