from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.aids.game_variables import newcomers, party
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.settings import Character
from playaids.rules.pigeons import turn


def context(game: Pigeons) -> Context:
    characters = party(game)
    suggested = game.suggestions
    low, high = turn.stat_range(game.rules)
    ready_made = [_filled(game, each) for each in game.suggested_pigeons]
    return {
        "characters": [_filled(game, each) for each in characters],
        # With an even number of ready-made sheets, a second blank costs no paper.
        "blanks": 0 if characters else 2 - len(ready_made) % 2,
        "fill_page": True,
        "ready_made": ready_made,
        "ready_sheets": [] if characters else ready_made,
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
    """A sheet for each player: their own pigeon, or a ready-made one while those last."""
    usual = context(game)
    handed_out = [_filled(game, each) for each in game.ready_made()[: newcomers(game)]]
    return usual | {
        "characters": usual["characters"] + handed_out,
        "blanks": newcomers(game) - len(handed_out),
        "fill_page": False,
        "ready_sheets": [],
    }
