"""The variables that every peasants' template has."""

from collections.abc import Iterable
from functools import partial

from playaids.aids.catalog import Context
from playaids.aids.game_variables import game_context, party
from playaids.aids.peasants.gear_icons import gear_icon
from playaids.aids.portraits import portrait_of
from playaids.loading.peasants.game import Peasants
from playaids.rules.chance import percent
from playaids.rules.peasants import combat, luck, mob, odds, pregens
from playaids.rules.peasants.book import Rules

MOST_STATS_SHOWN = 6


def mob_size(game: Peasants) -> int:
    table = game.settings
    return mob.starting_size(game.rules, table.players, table.difficulty)


def context(game: Peasants) -> Context:
    rules, table = game.rules, game.settings
    return {
        **game_context(game),
        "face": partial(portrait_of, game.session.seed),
        "gear_icon": gear_icon,
        "difficulty": table.difficulty,
        "mob": mob_size(game),
        "has_leader": any(who.leader for who in party(game)),
        "luck_track": list(range(rules.luck.floor, rules.luck.cap + 1)),
        "damage": {
            kind: {
                "plain": combat.damage(rules, kind),
                "trick": combat.damage(rules, kind, trick=True),
            }
            for kind in rules.damage.weapons
        },
        "pass_odds": pass_odds(rules, _sampled(*pregens.stat_range(rules))),
        "armor_odds": [
            {"av": value, "saves": percent(odds.armor_saves(rules, value))}
            for value in _sampled(1, rules.armor.best)
        ],
    }


def _sampled(low: int, high: int) -> list[int]:
    """Every value if they fit a small table, or else an even spread, which the page owns up to."""
    steps = min(high - low, MOST_STATS_SHOWN - 1)
    return [low + round((high - low) * step / (steps or 1)) for step in range(steps + 1)]


def kills(rules: Rules, die: int) -> str:
    """How often one attack with this die kills a typical peasant in no armor."""
    stat = pregens.typical_stat(rules)
    return percent(odds.one_attack(rules, die, luck.within_limits(rules, stat), 0, stat).death)


def pass_odds(rules: Rules, stats: Iterable[int]) -> list[Context]:
    return [
        {
            "stat": stat,
            "plain": percent(odds.stat_passes(rules, stat)),
            "advantage": percent(odds.stat_passes(rules, stat, edge=1)),
            "disadvantage": percent(odds.stat_passes(rules, stat, edge=-1)),
        }
        for stat in stats
    ]
