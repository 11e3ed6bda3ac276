"""How we guess that careless and careful players choose."""

from itertools import accumulate
from typing import NamedTuple

from playaids.rules.pigeons.ground import Shots
from playaids.rules.pigeons.table import Bird, Monster, Table, squares_of

DESCRIBED = (
    "Careless players lay tiles as drawn at the nearest foe. Careful ones lay their best at the "
    "boss or the weakest, and avoid words."
)


class Shot(NamedTuple):
    target: Monster
    kind: Shots
    tiles: str
    is_taunt: bool = False
    """It is a word, laid to stop a foe that hates them."""


def stops(table: Table, in_reach: int) -> int:
    """The squares in reach on which a pigeon is willing to stop."""
    return (table.careful and in_reach & table.arena.escape) or in_reach


def shot(table: Table, bird: Bird, origins: int) -> Shot | None:
    """The attack to make from one of these squares, if any can do damage."""
    arena, hand = table.arena, bird.hand
    if table.careful:
        hand = "".join(sorted(hand, key=arena.values.__getitem__, reverse=True))
    sums = [0, *accumulate(map(arena.values.__getitem__, hand[: bird.may.play]))]
    best, most, longest = None, 0, len(sums) - 1
    for targets in _wanted(table, bird):
        for target in targets:
            for kind in arena.ground.shots(target.at, table.tools):
                if kind.length > longest:
                    break
                if kind.origins & origins:
                    times, over, _ = arena.factor(kind.diagonal, kind.tools, False)
                    damage = sums[kind.length] * bird.may.multiplier * times // over
                    if damage > most:
                        best, most = (target, kind), damage
        if best:
            break
    if table.careful and (taunt := _taunt(table, bird, origins, most)):
        return taunt
    if best is None:
        return None
    tiles = hand[: best[1].length]
    return Shot(*best, arena.best_order(tiles) if table.careful else tiles)


def approach(table: Table, bird: Bird, in_reach: int) -> int:
    """Where a pigeon with no attack goes."""
    goal = squares_of(_wanted(table, bird)[0])
    return table.arena.ground.nearest(goal, in_reach, squares_of(table.foes))


def patient(table: Table, heals: int) -> Bird | None:
    """Who gets an item that heals so much, if it is used now."""
    if fallen := [bird for bird in table.flock if not bird.health]:
        return max(fallen, key=_strength)
    if table.careful and len(table.standing) > 1:
        return None
    return next((bird for bird in table.flock if bird.full_health - bird.health >= heals), None)


def uses_items(table: Table, bird: Bird) -> bool:
    """Whether this pigeon spends an item that adds to its attack."""
    if not table.careful or table.round == table.arena.encounter.rounds:
        return True
    return _strength(bird) == max(map(_strength, table.standing))


def _strength(bird: Bird) -> int:
    return bird.may.play * bird.may.multiplier


def _wanted(table: Table, bird: Bird) -> list[list[Monster]]:
    """The foes in the order in which they are wanted, grouped where it makes no difference."""
    if not table.careful:
        distances = table.arena.ground.distances(bird.at)
        return [[each] for each in sorted(table.foes, key=lambda each: distances[each.at])]
    chiefs = [each for each in table.foes if each.foe.is_boss or each.foe.is_bodyguard]
    others = [[each] for each in table.foes if each not in chiefs]
    others.sort(key=lambda alone: alone[0].left)
    return [chiefs, *others] if chiefs else others


def _taunt(table: Table, bird: Bird, origins: int, damage: int) -> Shot | None:
    """A word that stops a foe, if it costs no damage, or costs little and may save a pigeon."""
    arena = table.arena
    for target in table.foes:
        foe = target.foe
        if not foe.hates_words or target.is_stopped or table.round <= foe.waits:
            continue
        hit = foe.tiles * foe.grit * arena.mean_value
        if damage and (2 * damage >= hit or all(each.health > hit for each in table.standing)):
            continue
        for kind in arena.ground.shots(target.at, table.tools):
            is_fit = target.last_word < kind.length <= bird.may.play and not kind.tools
            word = is_fit and kind.origins & origins and arena.word_from(bird.hand, kind.length)
            if word:
                return Shot(target, kind, word, is_taunt=True)
    return None
