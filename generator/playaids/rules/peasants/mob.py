"""The nameless crowd from which dead peasants are replaced."""

from playaids.rules.chance import Roll
from playaids.rules.peasants.book import Difficulty, Rules
from playaids.rules.peasants.rolls import Outcome, stat_roll


def starting_size(rules: Rules, players: int, difficulty: Difficulty) -> int:
    return players * rules.mob.per_player[difficulty]


def replace_dead(mob: int) -> tuple[int, bool]:
    """What is left of the mob, and whether it had someone to send."""
    return max(0, mob - 1), bool(mob)


def roll_as_one(rules: Rules, roll: Roll) -> Outcome:
    return stat_roll(rules, rules.mob.stat, roll)
