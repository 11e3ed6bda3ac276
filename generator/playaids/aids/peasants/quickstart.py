from dataclasses import asdict

from playaids.aids.catalog import Aid, Context
from playaids.aids.peasants.common import peasant_context
from playaids.loading.project import Project
from playaids.rules.peasants import mob
from playaids.rules.peasants.scenes import ON_QUICKSTART

USUAL_PARTIES = range(2, 7)


def context(project: Project) -> Context:
    game, players = project.peasants, project.settings.peasants.players
    (scene,) = (game.examples[name].scene for name in ON_QUICKSTART)
    parties = sorted([players, *[size for size in USUAL_PARTIES if size != players]][:5])
    return {
        **peasant_context(project),
        "parties": parties,
        "mobs": {
            level: [mob.starting_size(game.rules, size, level) for size in parties]
            for level in game.rules.mob.per_player
        },
        "example": {**asdict(scene), **scene.work(game.rules)},
    }


AID = Aid("All that a player needs, on one side", context)
