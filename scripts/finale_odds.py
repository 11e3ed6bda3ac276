"""Prints the chance of winning a pigeons' finale, for the table in docs/rules.md.

A number after the command plays so many fights each way, for a quicker and rougher look.
An adventure's name plays its finale in place of our first one's.
"""

import sys
from dataclasses import replace

from playaids import registry
from playaids.aids.pigeons.fights import fingerprint, plans
from playaids.loading import bundled
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.settings import Character
from playaids.loading.pigeons.stored_outlooks import stored_outlooks
from playaids.loading.project import load_project
from playaids.problems import Report
from playaids.rules.pigeons.forecast import Outlook, outlook
from playaids.rules.pigeons.scaling import Difficulty

PLAYERS = range(2, 7)
FLOCKS = {
    "Ready-made": None,
    "Damage, 4/1/4": (4, 1, 4),
    "Speed, 2/5/2": (2, 5, 2),
    "Speed, 1/7/1": (1, 7, 1),
}
DIFFICULTIES: tuple[Difficulty, ...] = "easy", "normal", "hard"


def finale(
    game: Pigeons,
    stats: tuple[int, int, int] | None,
    players: int,
    difficulty: Difficulty,
    fights: int | None = None,
) -> Outlook:
    """Plays it for pigeons who all have this GRIT, HUSTLE and STREET SMARTS, or for ours."""
    own = tuple(Character(f"Pigeon {seat}", *stats) for seat in range(players)) if stats else ()
    table = replace(game.settings, players=players, difficulty=difficulty, characters=own)
    game = replace(game, settings=table)
    *_, plan = (each for each in plans(game) if not each.without)
    stored = stored_outlooks().get(fingerprint(game, plan))
    return stored or outlook(game.rules, game.words.every(), plan.encounter, fights=fights)


def main(fights: int | None = None, adventure: str | None = None) -> None:
    flags = {"adventure": adventure} if adventure else {}
    project = load_project(registry.kinds(), bundled.CONTENT, None, Report(), flags, "1")
    assert project
    game = project.games[Pigeons.kind]
    assert isinstance(game, Pigeons)
    print("| Flock |", " | ".join(f"{players} pigeons" for players in PLAYERS), "|")
    print("| --- " * (len(PLAYERS) + 1) + "|")
    for name, stats in FLOCKS.items():
        cells = []
        for players in PLAYERS:
            easy, normal, hard = (finale(game, stats, players, d, fights) for d in DIFFICULTIES)
            careless = ", ".join(str(round(100 * each.low)) for each in (easy, normal, hard))
            cells.append(f"**{round(100 * normal.high)}** ({careless})")
        print(f"| {name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(
        next((int(each) for each in sys.argv[1:] if each.isdigit()), None),
        next((each for each in sys.argv[1:] if not each.isdigit()), None),
    )
