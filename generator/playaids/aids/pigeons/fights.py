"""Who plays an adventure's fights, for its pages and its forecast alike."""

from dataclasses import replace
from itertools import cycle, islice

from playaids.loading.pigeons.game import Pigeons
from playaids.loading.pigeons.settings import Character
from playaids.rules.pigeons import turn
from playaids.rules.pigeons.fight import Flock


def party(game: Pigeons) -> list[Character]:
    """The table's characters, then ready-made pigeons, brought within any house rule's range."""
    low, high = turn.stat_range(game.rules)

    def fit(stat: int) -> int:
        return max(low, min(high, stat))

    table, suggested = game.settings, game.suggestions
    share = suggested.stat_points // 3
    taken = {each.name.casefold() for each in table.characters}
    free = [each for each in suggested.pigeons if each.name.casefold() not in taken]
    spare = cycle(free or [Character("A pigeon", share, share, share)])
    others = [
        replace(
            each,
            grit=fit(each.grit),
            hustle=fit(each.hustle),
            street_smarts=fit(each.street_smarts),
        )
        for each in islice(spare, max(0, table.players - len(table.characters)))
    ]
    return [
        replace(each, health=each.health or suggested.health(each.grit))
        for each in (*table.characters, *others)
    ]


def muster(game: Pigeons) -> tuple[list[Character], int, Flock]:
    """The party, its health in all, and its odds."""
    pigeons = party(game)
    health = sum(each.health or 0 for each in pigeons)
    return pigeons, health, Flock(game.rules, [each.pigeon for each in pigeons])
