from argparse import Namespace
from collections import Counter
from typing import Any

from playaids.aids.catalog import plural
from playaids.aids.pigeons.fights import muster
from playaids.cli.flags import UsageError
from playaids.cli.messages import print_json
from playaids.loading.pigeons.adventure import Staged
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report
from playaids.rules.pigeons.fight import ASSUMED, Flock


def run(game: Pigeons, arguments: Namespace, report: Report) -> None:
    if arguments.assumptions:
        raise UsageError("the pigeons' forecast takes no --assumptions")
    adventure = game.adventure
    pigeons, health, flock = muster(game)
    fights = [_fight(n, each, flock) for n, each in enumerate(adventure.scenes, 1) if each.foes]
    if arguments.json:
        party = [
            {"name": each.name, **vars(each.pigeon), "health": each.health} for each in pigeons
        ]
        about = {"adventure": adventure.title, "players": len(party), "party": party}
        print_json({**about, "health": health, "fights": fights, "assumptions": list(ASSUMED)})
        return
    print(adventure.title)
    print(f"The flock: {', '.join(each.name for each in pigeons)}. Health in all: {health}.")
    for fight in fights:
        foes = ", ".join(f"{name} x {count}" for name, count in fight["foes"].items())
        print(f"\n{fight['scene']}. {fight['title']}\n  {foes}: {fight['toughness']} toughness")
        if fight["rounds"] is None:
            print("  It never ends: under these rules the flock deals no damage.")
        else:
            cost = f"{fight['damage']:.0f} damage ({fight['damage'] / health:.0%} of its health)"
            print(f"  {fight['rounds']:.1f} rounds on average, and the flock takes {cost}")
    print(f"\n{len(fights)} {plural(len(fights), 'fight')}, from the exact odds of the tiles.")
    print("Assumed:", *ASSUMED, sep="\n  ")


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
