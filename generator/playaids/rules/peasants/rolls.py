"""Handy, Tricky and Lucky rolls.

An `edge` is always the peasant's: the number of extra dice, positive for advantage and
negative for disadvantage.
"""

from typing import NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.peasants.book import Rules


class Outcome(NamedTuple):
    dice: tuple[int, ...]
    kept: int
    passed: bool


def net_edge(rules: Rules, advantages: int, disadvantages: int) -> int:
    most = rules.rolls.extra_dice
    return max(-most, min(most, advantages - disadvantages))


def roll_under(target: int, die: int, roll: Roll, edge: int = 0) -> Outcome:
    """Rolls for the target or less. Low is good for the peasant, even when the Elder rolls."""
    dice = tuple([roll(die) for _ in range(1 + abs(edge))])
    kept = min(dice) if edge > 0 else max(dice)
    return Outcome(dice, kept, kept <= target)


def stat_roll(rules: Rules, stat: int, roll: Roll, edge: int = 0) -> Outcome:
    return roll_under(stat, rules.rolls.die, roll, edge)


def nearest_elder_die(rules: Rules, wanted: int) -> int:
    """The Elder's die nearest to the wanted one, which house rules may have taken away."""
    return min(rules.rolls.elder_dice, key=lambda size: abs(size - wanted))
