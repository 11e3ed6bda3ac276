"""How long a fight lasts and what it costs, from the exact odds of the tiles."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import prod
from typing import NamedTuple, Protocol

from playaids.rules.chance import Distribution, mean, median
from playaids.rules.pigeons import attack, bag, odds, turn
from playaids.rules.pigeons.book import Rules

ASSUMED = (
    "Everyone is in reach from the first round, and the pigeons go before the foes.",
    "Each pigeon lays the longest line that its hand allows, of random tiles from a full bag.",
    "Every line is straight and hits, spells no word, and covers no tool.",
    "The flock takes on one foe at a time, the weakest first, and spare damage is lost.",
    "Each foe attacks once a round until it is out, and no pigeon is knocked out.",
)

Hit = list[tuple[int, float]]
"""Each amount of damage, and its chance."""


class Foe(Protocol):
    @property
    def toughness(self) -> int: ...
    @property
    def tiles(self) -> int: ...
    @property
    def grit(self) -> int: ...


class Outlook(NamedTuple):
    """The mean length of a fight, and the mean damage to the whole flock."""

    rounds: float
    damage: float


class Flock:
    """Works out the fights of a party in turn order, and keeps its workings for the next."""

    def __init__(self, rules: Rules, pigeons: Sequence[turn.Pigeon]) -> None:
        self._rules, self._bag = rules, len(bag.full_bag(rules))
        self._sums = cache(lambda tiles: odds.letter_sums(rules, min(tiles, self._bag)))
        self._damage = cache(self._damage_of)
        self._opening: list[Hit] = []
        self._later: list[Hit] = []
        for pigeon in pigeons:
            may = turn.allowance(rules, pigeon)
            self._opening += self._turn(may, may.opening_hand)
            self._later += self._turn(may, may.draw)
        size = len(self._later)
        self._to_beat = [[[*(float(n == at) for n in range(size)), 0.0] for at in range(size)]]
        """By toughness left and whose attack it is: the chance that each attack of the round is
        the next one once the foe is out, and last, the mean number of attacks until then."""

    def typical_damage(self, foe: Foe) -> int:
        return median(self._damage(foe.tiles, foe.grit))

    def outlook(self, foes: Sequence[Foe]) -> Outlook | None:
        """How a fight with these foes goes, or None when the flock can deal no damage."""
        if all(damage == 0 for hit in self._later for damage, _ in hit):
            return None
        foes = sorted(foes, key=lambda foe: (foe.toughness, -foe.tiles * foe.grit))
        wounded, size = self._after_first_round(foes), len(self._later)
        next_up, attacks, rounds, damage = [0.0] * size, 0.0, 0.0, 0.0
        for index, foe in enumerate(foes):
            starts = [(foe.toughness, at, chance) for at, chance in enumerate(next_up)]
            starts += [(left, 0, chance) for left, chance in wounded.get(index, {}).items()]
            ends = [(chance, self._beating(left)[at]) for left, at, chance in starts]
            *next_up, more = _mixed(ends, size)
            attacks += more
            unused = sum(chance * (-at % size) for at, chance in enumerate(next_up))
            rounds = 1 + (attacks + unused) / size
            damage += (rounds - 1) * float(mean(self._damage(foe.tiles, foe.grit)))
        return Outlook(rounds, damage)

    def _damage_of(self, tiles: int, grit: int) -> Distribution:
        spread: Distribution = {}
        for total, chance in self._sums(tiles).items():
            damage = attack.plain_damage(self._rules, total, grit)
            spread[damage] = spread.get(damage, 0) + chance
        return spread

    def _turn(self, may: turn.Allowance, hand: int) -> list[Hit]:
        lines = (min(may.play, hand - made * may.play) for made in range(self._rules.turn.attacks))
        spreads = (self._damage(tiles, may.multiplier) for tiles in lines if tiles > 0)
        return [[(damage, float(chance)) for damage, chance in each.items()] for each in spreads]

    def _after_first_round(self, foes: Sequence[Foe]) -> dict[int, dict[int, float]]:
        """By the foe that is then under attack, the chance of each toughness left."""
        states = {0: {foes[0].toughness: 1.0}} if foes else {}
        for hit in self._opening:
            after: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
            for index, lefts in states.items():
                for left, so_far in lefts.items():
                    for damage, chance in hit:
                        if damage < left:
                            after[index][left - damage] += so_far * chance
                        elif index + 1 < len(foes):
                            after[index + 1][foes[index + 1].toughness] += so_far * chance
            states = after
        return states

    def _beating(self, toughness: int) -> list[list[float]]:
        known, size = self._to_beat, len(self._later)
        duds = [dict(hit).get(0, 0.0) for hit in self._later]
        for left in range(len(known), toughness + 1):
            hurting = []
            for at, hit in enumerate(self._later):
                ends = [(p, known[max(0, left - by)][(at + 1) % size]) for by, p in hit if by]
                hurting.append(_mixed(ends, size))
                hurting[at][-1] += 1
            # An attack for no damage passes the same foe on, perhaps right round the table.
            first = [(prod(duds[:at]) / (1 - prod(duds)), hurting[at]) for at in range(size)]
            hurting[0] = _mixed(first, size)
            for at in range(size - 1, 0, -1):
                hurting[at] = _mixed([(1, hurting[at]), (duds[at], hurting[(at + 1) % size])], size)
            known.append(hurting)
        return known[toughness]


def _mixed(parts: Sequence[tuple[float, Sequence[float]]], size: int) -> list[float]:
    return [sum([share * part[at] for share, part in parts]) for at in range(size + 1)]
