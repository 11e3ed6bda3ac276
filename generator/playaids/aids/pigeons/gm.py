from functools import cache, partial

from playaids.aids.catalog import Context
from playaids.aids.pigeons.monsters import adventures_monsters, described
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import attack, bag, odds, scaling, turn

STATS_SHOWN, MONSTERS_SHOWN = 6, 12


def context(game: Pigeons) -> Context:
    rules, suggested = game.rules, game.suggestions
    low, high = turn.stat_range(rules)
    stats = list(range(low, high + 1))[:STATS_SHOWN]
    typical_sum = cache(partial(odds.typical_sum, rules))

    def damage(tiles: int, multiplier: int) -> int:
        """The median for random tiles in a straight line that connects and is no word."""
        return attack.plain_damage(rules, typical_sum(tiles), multiplier)

    def typical(smarts: int, grit: int) -> int:
        may = turn.allowance(rules, turn.Pigeon(grit, low, smarts))
        return damage(may.play, may.multiplier)

    middling = turn.stat_range(rules).nearest(suggested.stat_points // 3)
    hit = typical(middling, middling)
    budget = hit * suggested.rounds_per_fight * game.settings.players
    own = adventures_monsters(game)
    die, faces = odds.dice_for_bag(rules)
    return {
        "stats": stats,
        "typical_damage": [[typical(smarts, grit) for grit in stats] for smarts in stats],
        "advice": {
            "stat": middling,
            "hit": hit,
            "rounds": suggested.rounds_per_fight,
            "budget": scaling.scaled(budget, game.sizing.difficulty) if budget else 0,
        },
        "monsters": described(game, own[:MONSTERS_SHOWN] or game.usual_monsters),
        "more_monsters": len(own[MONSTERS_SHOWN:]),
        "monsters_from": game.adventure.title if own else "",
        "two_letter_words": game.words.printable(2),
        "bag_die": die,
        "bag_faces": [
            {"letter": "" if tile == bag.BLANK else tile, "low": first, "high": last}
            for tile, first, last in faces
        ],
    }
