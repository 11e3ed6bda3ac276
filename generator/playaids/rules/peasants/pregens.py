"""Making peasants, and dealing a deck of them from a seed.

Users keep seeds, so nothing here may change which peasant a seed and a card number give.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from math import lcm
from typing import NamedTuple

from playaids.rules.chance import digest
from playaids.rules.dealing import dealt
from playaids.rules.peasants import luck
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.values import Between

STATS = ("handy", "tricky", "lucky")
ORDINALS = (
    *("Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"),
    *("Eleventh", "Twelfth"),
)


@dataclass(frozen=True)
class Gear:
    name: str
    kind: WeaponKind


@dataclass(frozen=True)
class Tables:
    names: Sequence[str]
    bynames: Sequence[str]
    looks: Sequence[str]
    traits: Sequence[str]
    occupations: Sequence[str]
    gear: Sequence[Gear]

    @property
    def distinct_names(self) -> int:
        return len(self.names) * max(1, len(self.bynames))


class Peasant(NamedTuple):
    card: int
    name: str
    handy: int
    tricky: int
    lucky: int
    look: str
    trait: str
    occupation: str
    gear: Gear


def stat_range(rules: Rules) -> Between:
    return Between(rules.stats.min, rules.stats.max)


def typical_stat(rules: Rules) -> int:
    return sum(stat_range(rules)) // 2


def player_lucky_range(rules: Rules) -> Between:
    low, high = stat_range(rules)
    best = high + rules.stats.player_lucky_bonus
    return Between(luck.within_limits(rules, low), luck.within_limits(rules, best))


def stats_from(rules: Rules, faces: Sequence[int], *, by_player: bool) -> tuple[int, int, int]:
    handy, tricky, lucky = (max(face, rules.stats.min) for face in faces)
    bonus = rules.stats.player_lucky_bonus if by_player else 0
    return handy, tricky, luck.within_limits(rules, lucky + bonus)


def deal(rules: Rules, tables: Tables, seed: str, first: int, size: int) -> Iterator[Peasant]:
    """Deals `size` cards from `first` on. A card is the same whichever deck it is dealt in."""
    skip = first - 1
    columns = zip(
        range(first, first + size),
        islice(_unique_names(tables, seed), skip, None),
        dealt(tables.looks, seed, "looks", skip),
        dealt(tables.traits, seed, "traits", skip),
        dealt(tables.occupations, seed, "occupations", skip),
        dealt(tables.gear, seed, "gear", skip),
        strict=False,
    )
    for card, name, look, trait, occupation, gear in columns:
        faces = [digest(seed, stat, card) % rules.stats.die + 1 for stat in STATS]
        stats = stats_from(rules, faces, by_player=False)
        yield Peasant(card, name, *stats, look, trait, occupation, gear)


def _name_pairs(tables: Tables, seed: str) -> Iterator[str]:
    names = list(islice(dealt(tables.names, seed, "names", 0), len(tables.names)))
    pool = tables.bynames or [""]
    bynames = list(islice(dealt(pool, seed, "bynames", 0), len(pool)))
    # Two wheels turning together meet again after `period` cards. Slipping one of them by a
    # notch at that point reaches every pair before any comes twice.
    period = lcm(len(names), len(bynames))
    for card in count():
        byname = bynames[(card + card // period) % len(bynames)]
        name = names[card % len(names)]
        # Joined with +, so that a kind of string that knows where it was typed still does.
        yield name + " " + byname if byname else name


def _unique_names(tables: Tables, seed: str) -> Iterator[str]:
    bearers: Counter[str] = Counter()
    for plain in _name_pairs(tables, seed):
        name = plain
        while name in bearers:
            bearers[plain] += 1
            name = plain + f" the {_ordinal(bearers[plain])}"
        bearers[name] = 1
        yield name


def _ordinal(number: int) -> str:
    if number - 2 < len(ORDINALS):
        return ORDINALS[number - 2]
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
