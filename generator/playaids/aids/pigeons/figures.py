"""The stand-up tokens and the monsters' cards."""

import re

from playaids.aids.catalog import Context
from playaids.aids.game_variables import party
from playaids.aids.pigeons.monsters import adventures_monsters, described
from playaids.loading.pigeons.game import Pigeons

PACK = 3
SMALL = 4
"""A monster comes in a pack if the toughest is at least so many times as tough."""
LETTERS_ON_A_LINE = 9
WIDE = re.compile(r"[mwMW@%&\u0391-\u03a9\u0400-\u042f\u0436\u043c\u0444\u0448\u0449\u044b\u044e]")
"""Letters that count double. The narrow display font has no Greek or Cyrillic, so many do."""


def context(game: Pigeons) -> Context:
    # An adventure with maps prints its own tokens, numbered as on its maps.
    own = adventures_monsters(game)
    own = [] if own and any(scene.street for scene in game.adventure.scenes) else own
    monsters = described(game, own or game.usual_monsters)
    toughest = max((each["toughness"] for each in monsters), default=0)
    return {
        "pigeon_tokens": pigeon_tokens(game),
        "monsters": [
            each | {"count": PACK if each["toughness"] * SMALL <= toughest else 1}
            for each in monsters
        ],
        "monsters_from": game.adventure.title if own else "",
    }


def for_the_kit(game: Pigeons) -> Context:
    """Leaves out the cards of an adventure's monsters, which its own part of the kit prints."""
    alone = context(game)
    return alone | {"cards_are_elsewhere": bool(alone["monsters_from"])}


def pigeon_tokens(game: Pigeons) -> list[Context]:
    """The table's characters, every ready-made pigeon, and one for each player left over."""
    own = party(game)
    taken = {each.name.casefold() for each in own}
    free = [each for each in game.suggestions.pigeons if each.name.casefold() not in taken]
    named = [(each.name, each.picture) for each in (*own, *free)]
    named += [(f"Pigeon {seat + 1}", "") for seat in range(len(named), game.settings.players)]
    return [{"name": name, "picture": picture, "label": label(name)} for name, picture in named]


def label(name: str) -> str:
    """The name, or its initials if it does not fit a token's two short lines."""
    lines = [0]
    for word in name.split():
        letters = len(word) + len(WIDE.findall(word))
        if lines[-1] and lines[-1] + 1 + letters > LETTERS_ON_A_LINE:
            lines.append(0)
        lines[-1] += letters + bool(lines[-1])
    if len(lines) <= 2 and max(lines) <= LETTERS_ON_A_LINE:
        return name
    return " ".join(f"{word[0]}." for word in re.findall(r"\w[\w'\u2019]*", name)[:4])
