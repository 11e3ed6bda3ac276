from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.aids.peasants.adventure import every_monster
from playaids.aids.peasants.common import kills, mob_size, pass_odds
from playaids.loading.peasants.game import Monster, Peasants
from playaids.rules.chance import percent
from playaids.rules.peasants import carrying, combat, luck, odds, pregens
from playaids.rules.peasants.book import Rules
from playaids.rules.peasants.rolls import nearest_elder_die


def context(game: Peasants) -> Context:
    rules = game.rules
    lowest, highest = pregens.stat_range(rules)
    return {
        "every_pass_odds": pass_odds(rules, range(lowest, highest + 1)),
        "dangers": _dangers(rules),
        "typical_stat": pregens.typical_stat(rules),
        "monsters": [_monster(rules, each) for each in game.suggestions.monsters],
        "adventure_monsters": every_monster(game) if game.adventure_folder else [],
        "most_deaths": mob_size(game) + game.settings.players,
        "mob_carries": carrying.mob_capacity(rules, mob_size(game)),
    }


def _dangers(rules: Rules) -> list[Context]:
    """A row for each Lucky, up to the one that no die can beat."""
    dice, cover = rules.rolls.elder_dice, combat.cover_edge(rules, "partial")
    last = luck.within_limits(rules, max(dice))
    return [
        {
            "lucky": f"{lucky}+" if lucky == last < rules.luck.cap else str(lucky),
            "plain": [percent(odds.lucky_roll_is_bad(lucky, die)) for die in dice],
            "cover": [percent(odds.lucky_roll_is_bad(lucky, die, cover)) for die in dice],
        }
        for lucky in range(rules.luck.floor, last + 1)
    ]


def _monster(rules: Rules, monster: Monster) -> Context:
    die = nearest_elder_die(rules, monster.die)
    return {**asdict(monster), "die": die, "kills": kills(rules, die)}
