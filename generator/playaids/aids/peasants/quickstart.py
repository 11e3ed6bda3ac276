from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.loading.peasants.game import Peasants
from playaids.rules.peasants import mob
from playaids.rules.peasants.examples import ON_QUICKSTART

USUAL_PARTIES = range(2, 7)


def context(game: Peasants) -> Context:
    players = game.settings.players
    (scene,) = (game.examples[name].scene for name in ON_QUICKSTART)
    parties = sorted([players, *[size for size in USUAL_PARTIES if size != players]][:5])
    return {
        "parties": parties,
        "mobs": {
            level: [mob.starting_size(game.rules, size, level) for size in parties]
            for level in game.rules.mob.per_player
        },
        "example": {**asdict(scene), **scene.work(game.rules)},
    }
