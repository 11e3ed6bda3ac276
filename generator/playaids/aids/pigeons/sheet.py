from dataclasses import asdict, astuple

from playaids.aids.catalog import Context
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.settings import Character
from playaids.rules.pigeons import turn


def context(game: Pigeons) -> Context:
    characters = game.settings.characters
    suggested = game.suggestions
    low, high = turn.stat_range(game.rules)
    return {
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


def for_the_party(game: Pigeons) -> Context:
    table = game.settings
    return {**context(game), "blanks": max(0, table.players - len(table.characters))}
