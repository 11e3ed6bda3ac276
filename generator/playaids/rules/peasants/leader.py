"""The Leader: how one is chosen, and what the job does to their Luck."""

from collections import Counter
from collections.abc import Sequence

from playaids.rules.chance import Roll
from playaids.rules.peasants import luck
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.rolls import Outcome, stat_roll


def elected(votes: Sequence[str]) -> str | None:
    """Whoever has a majority. With None, anyone may claim the job."""
    return next((name for name, count in Counter(votes).items() if 2 * count > len(votes)), None)


def on_chosen(rules: Rules, lucky: int) -> int:
    """Lucky on becoming Leader. The successor of a dead Leader pays nothing for that death."""
    return luck.reward(rules, lucky)


def on_order_rewarded(rules: Rules, lucky: int) -> int:
    return luck.within_limits(rules, lucky + rules.leader.order_reward)


def on_free_action_given(rules: Rules, lucky: int) -> int:
    return luck.spend(rules, lucky, rules.leader.free_action_cost)


def on_follower_death(rules: Rules, lucky: int) -> int:
    return luck.within_limits(rules, lucky - rules.leader.death_penalty)


def on_replaced(rules: Rules, lucky: int) -> int:
    return min(lucky, rules.luck.floor)


def direct_mob(rules: Rules, lucky: int, roll: Roll) -> Outcome:
    return stat_roll(rules, lucky, roll)
