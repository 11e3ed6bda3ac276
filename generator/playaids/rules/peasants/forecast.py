"""Estimates whether the mob lasts the night, from seeded nights played through the rules.

Replacements never run out here, so one run answers for every difficulty: until a mob is
empty its size changes nothing, and it holds exactly when the deaths do not outnumber it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, sqrt
from typing import NamedTuple

from playaids.rules.chance import median, percent, seeded
from playaids.rules.peasants import mob as the_mob
from playaids.rules.peasants.book import Difficulty, Rules
from playaids.rules.peasants.night import Assumptions as Assumptions
from playaids.rules.peasants.night import Band, Encounter, Party, Veteran, line_up
from playaids.rules.scaling import Scaled

Z_95 = 1.96
A_GOOD_NIGHT = (Fraction(60, 100), Fraction(95, 100))
"""How often a mob should last: most nights, but never for certain."""


class Tally(NamedTuple):
    nights: int
    deaths: Counter[int]
    """How many nights had each number of deaths."""
    by_scene: list[Fraction]
    """The mean deaths in each encounter."""


class Estimate(NamedTuple):
    """A sampled chance and its 95% Wilson interval, which stays honest near 0 and 1."""

    chance: Fraction
    low: float
    high: float


def usual_night(assumed: Assumptions) -> list[Encounter]:
    """The encounters that are played when there is no adventure."""
    bands = (
        Band(Scaled(each.foes_per_player, True), Scaled(Fraction(each.toughness)), each.die)
        for each in assumed.fights
    )
    return [*(Encounter((band,)) for band in bands), Encounter(hazards=assumed.hazards)]


def play(
    rules: Rules,
    assumed: Assumptions,
    encounters: Sequence[Encounter],
    players: int,
    seed: str,
    veterans: Sequence[Veteran] = (),
) -> Iterator[list[int]]:
    """For each night in turn, the deaths in each encounter."""
    roll = seeded(seed, "forecast")
    party = Party(rules, assumed, players, roll, veterans)
    rolled = [(at, each) for at, each in enumerate(encounters) if each.is_rolled]
    lineups = [line_up(each, players, assumed) for each in encounters]
    for _ in range(assumed.nights):
        for at, each in rolled:
            lineups[at] = line_up(each, players, assumed, roll)
        yield party.night(lineups)


def tally(played: Iterable[list[int]]) -> Tally:
    deaths: Counter[int] = Counter()
    sums: list[int] = []
    for night in played:
        deaths[sum(night)] += 1
        sums = [a + b for a, b in zip(sums, night, strict=True)] if sums else night
    return Tally(deaths.total(), deaths, [Fraction(each, deaths.total()) for each in sums])


def effort(encounters: Sequence[Encounter], assumed: Assumptions, players: int) -> int:
    """Roughly how many turns a night takes, if each peasant deals 1 damage in a round."""
    turns = players
    for each in encounters:
        toughness, dice, unkillable, rounds, hazards = line_up(each, players, assumed)
        fought = min(rounds, ceil(sum(toughness) / players))
        turns += fought * (players + len(dice) // 2) + rounds * len(unkillable) + len(hazards)
    return turns


def mob_holds(deaths: Mapping[int, int], mob: int) -> Estimate:
    total = Counter(deaths).total()
    chance = Fraction(sum(count for dead, count in deaths.items() if dead <= mob), total)
    pull = Z_95**2 / total
    middle = (chance + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(chance * (1 - chance) / total + pull / total / 4) / (1 + pull)
    return Estimate(chance, max(0.0, middle - reach), min(1.0, middle + reach))


def headline(rules: Rules, deaths: Counter[int], players: int, difficulty: Difficulty) -> str:
    """The forecast in one line, with what to do about it."""
    sizes = {level: the_mob.starting_size(rules, players, level) for level in rules.mob.per_player}
    lasts = {level: mob_holds(deaths, size).chance for level, size in sizes.items()}
    (low, high), yours = A_GOOD_NIGHT, lasts[difficulty]
    enough = sorted((level for level in sizes if lasts[level] >= low), key=sizes.__getitem__)
    if not enough:
        advice = "No difficulty is safe, so give them armor or fewer foes."
    elif yours < low or (yours > high and sizes[enough[0]] < sizes[difficulty]):
        wanted, odds = "safer" if yours < low else "closer", percent(lasts[enough[0]], sampled=True)
        advice = f"For a {wanted} night, play on {enough[0]} ({odds})."
    else:
        advice = "For a closer night, add foes." if yours > high else "Play it as it is."
    usual = median({dead: Fraction(n, deaths.total()) for dead, n in sorted(deaths.items())})
    return (
        f"Expect about {usual} {'death' if usual == 1 else 'deaths'}. Your mob of "
        f"{sizes[difficulty]} lasts {percent(yours, sampled=True)} of nights. {advice}"
    )
