"""Plays our pigeons' adventure for each usual party, prints its chances, and stores them.

Run it after a change to that adventure's numbers, the rules, the word list or the simulation.
"""

import json
from collections.abc import Iterator
from itertools import product
from typing import Any

from playaids import registry
from playaids.aids.pigeons.fights import Plan, fingerprint, plans
from playaids.loading import bundled
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.stored_outlooks import FILE
from playaids.loading.project import load_project
from playaids.problems import Report
from playaids.rules.pigeons import forecast
from playaids.rules.pigeons.forecast import outlook

PLAYERS = range(2, 7)
FIGHTS = {"normal": 1000, "easy": forecast.FIGHTS, "hard": forecast.FIGHTS}
SAMPLE = 20
"""The first few of the fights, which a test plays again."""


def planned() -> Iterator[tuple[Pigeons, Plan]]:
    for difficulty, players in product(FIGHTS, PLAYERS):
        flags = {"players": players, "difficulty": difficulty}
        project = load_project(registry.kinds(), bundled.CONTENT, None, Report(), flags, "1")
        assert project
        game = project.games[Pigeons.kind]
        assert isinstance(game, Pigeons)
        yield from ((game, plan) for plan in plans(game))


def main() -> None:
    stored: dict[str, Any] = {}
    for game, plan in planned():
        fight = game.rules, game.words.every(), plan.encounter
        found = outlook(*fight, fights=FIGHTS[game.settings.difficulty])
        about = f"{game.settings.players} players, {game.settings.difficulty}, scene {plan.number}"
        about += ", without the last items" * bool(plan.without)
        entry = {"about": about, "all": found, "sample": outlook(*fight, fights=SAMPLE)}
        stored[fingerprint(game, plan)] = entry
        print(f"{about}: {float(found.low):.0%} careless, {float(found.high):.0%} careful")
    lines = (f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in stored.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
