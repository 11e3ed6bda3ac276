"""What peasants and the mob can hold."""

from playaids.rules.chance import Roll
from playaids.rules.peasants.book import Rules
from playaids.rules.values import RuleError


def free_hands(rules: Rules, items: int, *, shield: bool = False) -> int:
    free = rules.carrying.hands - items - (rules.carrying.shield_hands if shield else 0)
    if free < 0:
        raise RuleError("not enough hands")
    return free


def mob_capacity(rules: Rules, mob: int) -> int:
    return mob * rules.carrying.per_mob_member


def load_is_lost(rules: Rules, roll: Roll) -> bool:
    return roll(rules.carrying.loss_die) <= rules.carrying.lost_up_to
