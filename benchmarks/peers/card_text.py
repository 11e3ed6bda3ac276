"""Adds the words on our card to the peasants from `playaids roll --format json`, for the peers."""

import json
import sys

from playaids import registry
from playaids.loading import bundled
from playaids.loading.project import load_project
from playaids.problems import Report

FONTS = {
    "regular": "SourceSerifPro-Regular.ttf",
    "bold": "SourceSerifPro-Bold.ttf",
    "italic": "SourceSerifPro-Italic.ttf",
    "display": "GrenzeGotisch-Bold.ttf",
}

project = load_project(registry.kinds(), bundled.CONTENT, None, Report())
assert project
rules, credit = project.games["peasants"].rules, project.games["peasants"]
armor = rules.armor
deck = {
    "peasants": json.load(sys.stdin.buffer),
    "fonts": {style: str(bundled.FONTS / file) for style, file in FONTS.items()},
    "roll": f"Roll this or less on a d{rules.rolls.die}      is your Luck:",
    "luck": list(range(rules.luck.floor, rules.luck.cap + 1)),
    "armor": [(name.title(), str(value)) for name, value in armor.body.items()]
    + [("Helmet", f"+{armor.helmet}"), ("Shield", f"+{armor.shield}")],
    "hit": [
        f"Hit? Roll a d{armor.die}: your armor total or less saves",
        f"you; {armor.wrecked_on} wrecks a piece. Else spend all Luck",
        "on a Handy or Tricky roll, or die.",
    ],
    "credit": f"{credit.title} · {credit.site} · unofficial",
}
json.dump(deck, sys.stdout)
