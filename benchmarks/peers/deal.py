"""Prints what is on our cards as JSON, for the peers: deal.py COUNT SEED"""

import json
import sys

from playaids import registry
from playaids.aids.catalog import Catalog
from playaids.loading import bundled
from playaids.loading.project import load_project
from playaids.problems import Report

FONTS = {
    "regular": "SourceSerifPro-Regular.ttf",
    "bold": "SourceSerifPro-Bold.ttf",
    "italic": "SourceSerifPro-Italic.ttf",
    "display": "GrenzeGotisch-Bold.ttf",
}

flags = {"count": int(sys.argv[1]), "seed": sys.argv[2]}
project = load_project(registry.kinds(), bundled.CONTENT, None, Report(), flags)
assert project
ours = Catalog(project, registry.computations).variables(project.aids["peasants-deck"])
game = project.games["peasants"]
peasants = [
    {
        **{key: getattr(peasant, key) for key in ("name", "occupation", "look", "trait")},
        "stats": [["Handy", "hand", peasant.handy], ["Tricky", "fox", peasant.tricky]],
        "luck": peasant.lucky,
        "face": list(ours["face"](peasant)),
        "gear": peasant.gear.name,
        "gear_icon": ours["gear_icon"](peasant.gear.name),
        "damage": str(ours["damage"][peasant.gear.kind]["plain"]),
        "label": f"Card {peasant.card} · seed {ours['seed']}",
    }
    for peasant in ours["peasants"]
]
deck = {
    "peasants": peasants,
    "fonts": {style: str(bundled.FONTS / file) for style, file in FONTS.items()},
    "icons": str(bundled.TEMPLATES / "icons"),
    "roll": ["Roll the number or less", f"on a d{game.rules.rolls.die}."],
    "luck": list(ours["luck_track"]),
    "credit": f"{game.title} · {game.site} · unofficial",
}
json.dump(deck, sys.stdout)
