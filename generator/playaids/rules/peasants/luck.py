"""Gaining and spending Luck. Lucky is both the stat and the pool."""

from playaids.rules.peasants.book import Rules
from playaids.rules.values import RuleError


def within_limits(rules: Rules, lucky: int) -> int:
    return max(rules.luck.floor, min(rules.luck.cap, lucky))


def reward(rules: Rules, lucky: int, reasons: int = 1) -> int:
    """Lucky after one deed that deserves a reward for this many reasons."""
    counted = reasons if rules.luck.rewards_stack else min(reasons, 1)
    return within_limits(rules, lucky + counted * rules.luck.reward)


def after_roll(
    rules: Rules, lucky: int, *, passed: bool, trick: bool, edge: int = 0, kills: bool = False
) -> int:
    """Lucky after a peasant's own roll. With `kills`, a pass is a killing blow."""
    return reward(rules, lucky, trick + (edge < 0) + kills if passed else 0)


def after_elder_roll(rules: Rules, lucky: int, *, survived: bool, edge: int = 0) -> int:
    """Lucky after the Elder's roll. With `surviving_earns`, surviving counts as a passed roll."""
    if not rules.luck.surviving_earns:
        return lucky
    return after_roll(rules, lucky, passed=survived, trick=False, edge=edge)


def can_spend(rules: Rules, lucky: int, cost: int) -> bool:
    return lucky - rules.luck.floor >= cost


def spend(rules: Rules, lucky: int, cost: int) -> int:
    if not can_spend(rules, lucky, cost):
        raise RuleError("not enough Luck")
    return lucky - cost


def buy_extra_action(rules: Rules, lucky: int, *, just_bought_one: bool = False) -> int:
    if just_bought_one:
        raise RuleError("never two extra actions in a row")
    return spend(rules, lucky, rules.luck.extra_action_cost)


def has_last_chance(rules: Rules, lucky: int) -> bool:
    return can_spend(rules, lucky, rules.luck.last_chance_minimum)


def after_last_chance(rules: Rules, lucky: int, *, passed: bool, trick: bool) -> int:
    """Lucky after spending it all on one roll: a reroll, or an escape."""
    if not has_last_chance(rules, lucky):
        raise RuleError("not enough Luck")
    earns = trick and rules.luck.last_chance_earns
    return after_roll(rules, rules.luck.floor, passed=passed, trick=earns)
