"""The nameless crowd from which dead peasants are replaced."""

from typing import NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.peasants.book import Difficulty, Rules
from playaids.rules.peasants.rolls import Outcome, stat_roll


class Replacement(NamedTuple):
    mob: int
    replaced: bool


def starting_size(rules: Rules, players: int, difficulty: Difficulty) -> int:
    return players * rules.mob.per_player[difficulty]


def replace_dead(mob: int) -> Replacement:
    return Replacement(mob - 1, True) if mob else Replacement(0, False)


def roll_as_one(rules: Rules, roll: Roll) -> Outcome:
    return stat_roll(rules, rules.mob.stat, roll)
