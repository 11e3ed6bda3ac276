"""Plays many nights, and counts the dead."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path

from playaids.api.answers import Answer
from playaids.api.plain import plain, shares
from playaids.loading.game import load_file
from playaids.loading.peasants.adventure import Loaded
from playaids.loading.peasants.game import Peasants
from playaids.problems import InputError, Report
from playaids.rules import chance
from playaids.rules.peasants import forecast, mob
from playaids.rules.peasants.forecast import Assumptions

HOW_SCENES_ARE_PLAYED = (
    "Every scene is played once, in order, and nobody talks a way out or uses what they find. "
    "The peasants attack the weakest foe first. An unkillable foe is left alone, and attacks for "
    "all of its scene's rounds. Each attack and each hazard falls on one peasant at random. "
    "Hazards come after the fight, and a share of foes for each player is rounded up."
)


def forecast_night(
    game: Peasants, report: Report, file: Path | None, progress: Callable[[str, float], None]
) -> Answer:
    """Returns the spread of deaths, and the chance that the mob holds at each difficulty."""
    rules, table, seed = game.rules, game.settings, game.session.seed
    assumed = load_file(file, Assumptions, report, game.assumptions) if file else game.assumptions
    if assumed is None or not report.ok:
        raise InputError
    story: Loaded | None = game.adventure if game.adventure_folder else None
    night = [scene.encounter for scene in story.scenes] if story else forecast.usual_night(assumed)

    def played() -> Iterator[list[int]]:
        for number, deaths in enumerate(forecast.play(rules, assumed, night, table.players, seed)):
            yield deaths
            progress("forecast", number / assumed.nights)

    _, deaths, by_scene = forecast.tally(played())
    spread = {dead: Fraction(count, assumed.nights) for dead, count in sorted(deaths.items())}
    holds = {}
    for level in rules.mob.per_player:
        size = mob.starting_size(rules, table.players, level)
        holds[level] = {"mob": size, **forecast.mob_holds(deaths, size)._asdict()}
    found = {
        "seed": seed,
        "players": table.players,
        "difficulty": table.difficulty,
        "chance": holds[table.difficulty]["chance"],
        "mean": chance.mean(spread),
        "distribution": shares(spread),
        "holds": holds,
        "assumptions": plain(assumed) | ({"fights": [], "hazards": []} if story else {}),
    }
    if not story:
        return Answer(plain(found))
    means = zip(story.scenes, by_scene, strict=True)
    scenes = [{"title": scene.written.title, "deaths": mean} for scene, mean in means]
    found |= {"adventure": story.title, "scenes": scenes}
    return Answer(plain(found)).noting(HOW_SCENES_ARE_PLAYED)
