"""The monsters on the GM's sheet and the figures, and an icon for a thing with no picture."""

import re
from collections.abc import Sequence

from playaids.aids.catalog import Context
from playaids.loading.pigeons.adventure import Monster
from playaids.loading.pigeons.game import Pigeons
from playaids.rules.pigeons import attack, odds

ICONS = {
    "cat": "cat kitten tomcat tabby",
    "rat": "rat mouse mice",
    "goose": "goose geese gull seagull duck swan",
    "wolf": "wolf dog hound coyote terrier poodle",
    "fox": "fox squirrel raccoon",
    "feather": "hawk falcon owl crow sparrow starling feather",
    "foot": "foot",
    "hand": "hand toddler glove",
    "pizza": "pizza slice crust",
    "pretzel": "pretzel",
    "crown": "crown",
    "sack": "bag sack",
    "shield": "shield lid",
}
ICON_FOR = {word: icon for icon, words in ICONS.items() for word in words.split()}


def adventures_monsters(game: Pigeons) -> list[Monster]:
    """Those of the adventure that the GM named, if any, in the order in which they are met."""
    if not game.adventure_folder:
        return []
    met = [foe for scene in game.adventure.scenes for foe in scene.foes]
    return list(dict.fromkeys((*met, *game.adventure.monsters)))


def described(game: Pigeons, monsters: Sequence[Monster]) -> list[Context]:
    """Each with its icon and its typical damage."""
    rules = game.rules
    sums = {tiles: odds.typical_sum(rules, tiles) for tiles in {each.tiles for each in monsters}}
    return [
        vars(each)
        | {"icon": icon_for(each.name)}
        | {"typical": attack.plain_damage(rules, sums[each.tiles], each.grit)}
        for each in monsters
    ]


def icon_for(name: str) -> str:
    """The icon for the last word that we have a picture of: a pizza rat is a rat."""
    words = reversed(re.findall(r"\w+", name.lower()))
    found = (ICON_FOR.get(word) or ICON_FOR.get(word.removesuffix("s")) for word in words)
    return next(filter(None, found), "")
