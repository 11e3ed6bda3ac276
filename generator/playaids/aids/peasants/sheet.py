from dataclasses import asdict

from playaids.aids.catalog import Context
from playaids.loading.peasants.game import Peasants


def context(game: Peasants) -> Context:
    characters = [asdict(each) for each in game.settings.characters]
    return {"characters": characters, "blanks": int(not characters)}


def for_the_party(game: Peasants) -> Context:
    table = game.settings
    return {**context(game), "blanks": max(0, table.players - len(table.characters))}
