from dataclasses import asdict, astuple

from playaids.aids.catalog import Aid, Context
from playaids.aids.pigeons.common import pigeon_context
from playaids.loading.pigeons import Character, Pigeons
from playaids.loading.project import Project
from playaids.rules.pigeons import turn


def context(project: Project) -> Context:
    game, characters = project.pigeons, project.settings.pigeons.characters
    suggested = game.suggestions
    low, high = turn.stat_range(game.rules)
    return {
        **pigeon_context(project),
        "characters": [_filled(game, each) for each in characters],
        "blanks": int(not characters),
        "ready_made": [
            _filled(game, each)
            for each in suggested.pigeons
            if all(low <= stat <= high for stat in astuple(each.pigeon))
        ],
        "suggested": {
            "stat_points": max(3 * low, min(3 * high, suggested.stat_points)),
            "base_health": suggested.base_health,
            "health_per_grit": suggested.health_per_grit,
        },
    }


def _filled(game: Pigeons, character: Character) -> Context:
    return {
        **asdict(character),
        **turn.allowance(game.rules, character.pigeon)._asdict(),
        "health": character.health or game.suggestions.health(character.grit),
        "health_is_ours": character.health is None,
    }


AID = Aid("Character sheets: blank, or one for each character in the settings", context)
