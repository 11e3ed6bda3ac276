"""Plays our pigeons' adventures for each usual party, prints their chances, and stores them.

Run it after a change to an adventure's numbers, the rules, the word list or the simulation.
Name adventures after the command to play only those, and keep what is stored for the others.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from playaids import registry
from playaids.aids.pigeons.fights import Plan, fingerprint, plans
from playaids.loading import bundled
from playaids.loading.adventure import our_adventures
from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.stored_outlooks import FILE
from playaids.loading.project import load_project
from playaids.problems import Report
from playaids.rules.pigeons import forecast
from playaids.rules.pigeons.forecast import outlook

ADVENTURES = [name for name, folder in our_adventures().items() if FILE.parent in folder.parents]
PLAYERS = range(2, 7)
FIGHTS = {"normal": 1000, "easy": forecast.FIGHTS, "hard": forecast.FIGHTS}
SAMPLE = 20
"""The first few of the fights, which a test plays again."""


def planned(adventure: str) -> Iterator[tuple[Pigeons, Plan]]:
    for difficulty, players in product(FIGHTS, PLAYERS):
        flags = {"adventure": adventure, "players": players, "difficulty": difficulty}
        project = load_project(registry.kinds(), bundled.CONTENT, None, Report(), flags, "1")
        assert project
        game = project.games[Pigeons.kind]
        assert isinstance(game, Pigeons)
        yield from ((game, plan) for plan in plans(game))


def played(game: Pigeons, plan: Plan) -> dict[str, Any]:
    fight = game.rules, game.words.every(), plan.encounter
    found = outlook(*fight, fights=FIGHTS[game.settings.difficulty])
    about = f"{game.settings.players} players, {game.settings.difficulty}, scene {plan.number}"
    about += ", without the last items" * bool(plan.without)
    chances = f"{float(found.low):.0%} careless, {float(found.high):.0%} careful"
    print(f"{game.adventure.title}, {about}: {chances}", flush=True)
    return {"about": about, "all": found, "sample": outlook(*fight, fights=SAMPLE)}


def main(names: Sequence[str]) -> None:
    if unknown := set(names) - set(ADVENTURES):
        sys.exit(f"No adventure {min(unknown)}. Name any of: {', '.join(ADVENTURES)}.")
    before, stored = json.loads(FILE.read_text(encoding="utf-8")), {}
    for adventure in ADVENTURES:
        for game, plan in planned(adventure):
            key = fingerprint(game, plan)
            is_kept = names and adventure not in names and key in before
            stored[key] = before[key] if is_kept else played(game, plan)
    lines = (f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in stored.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
