"""Works out how each fight of an adventure will go."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playaids.aids.pigeons.fights import muster
from playaids.api.answers import Answer
from playaids.api.plain import plain
from playaids.loading.pigeons.adventure import Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report, UsageError
from playaids.rules.pigeons.fight import ASSUMED, Flock


def forecast_fights(
    game: Pigeons, report: Report, file: Path | None, progress: Callable[[str, float], None]
) -> Answer:
    """Returns the party, and the rounds and damage of each fight."""
    if file:
        raise UsageError("the pigeons' forecast takes no --assumptions")
    adventure, (pigeons, health, flock) = game.adventure, muster(game)
    report.problems += game.adventure_warnings
    fights = [_fight(n, each, flock) for n, each in enumerate(adventure.scenes, 1) if each.foes]
    party = [{"name": each.name, **vars(each.pigeon), "health": each.health} for each in pigeons]
    about = {"adventure": adventure.title, "players": len(party), "party": party, "health": health}
    return Answer(plain({**about, "fights": fights, "assumptions": ASSUMED}))


def _fight(number: int, scene: Staged, flock: Flock) -> dict[str, Any]:
    outlook = flock.outlook(scene.foes)
    return {
        "scene": number,
        "title": scene.title,
        "foes": dict(Counter(foe.name for foe in scene.foes)),
        "toughness": sum(foe.toughness for foe in scene.foes),
        "rounds": outlook and round(outlook.rounds, 4),
        "damage": outlook and round(outlook.damage, 4),
    }
