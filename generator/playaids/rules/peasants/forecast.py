"""Estimates whether the peasants win the night, from seeded nights played through the rules.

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
from playaids.rules.peasants.night import Band, Encounter, Party, Played, Veteran, line_up
from playaids.rules.scaling import Scaled

Z_95 = 1.96
A_GOOD_NIGHT = (Fraction(60, 100), Fraction(95, 100))
"""How often the peasants should win: most nights, but never for certain."""
WORTH_A_CHANGE = Fraction(5, 100)
"""A harder night is advised only if it is won at least so much less often."""
FEWEST_NIGHTS = 400
"""So many put any chance within 5 points, 19 times in 20."""


class Tally(NamedTuple):
    nights: int
    deaths: Counter[int]
    """How many nights had each number of deaths."""
    by_scene: list[Fraction]
    """The mean deaths in each encounter."""
    cleared: list[Counter[int]]
    """For each encounter, the nights that cleared it, by the deaths up to its end."""
    all_cleared: Counter[int]
    """The nights that cleared every encounter, by their deaths."""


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
) -> Iterator[list[Played]]:
    """For each night in turn, how each encounter went."""
    roll = seeded(seed, "forecast")
    party = Party(rules, assumed, players, roll, veterans)
    rolled = [(at, each) for at, each in enumerate(encounters) if each.is_rolled]
    lineups = [line_up(each, players, assumed) for each in encounters]
    for _ in range(assumed.nights):
        for at, each in rolled:
            lineups[at] = line_up(each, players, assumed, roll)
        yield party.night(lineups)


def tally(played: Iterable[list[Played]]) -> Tally:
    deaths: Counter[int] = Counter()
    all_cleared: Counter[int] = Counter()
    sums: list[int] = []
    cleared: list[Counter[int]] = []
    for night in played:
        if not deaths:
            sums, cleared = [0] * len(night), [Counter() for _ in night]
        so_far = 0
        for at, each in enumerate(night):
            so_far += each.deaths
            sums[at] += each.deaths
            cleared[at][so_far] += each.is_cleared
        deaths[so_far] += 1
        all_cleared[so_far] += all(each.is_cleared for each in night)
    nights = deaths.total()
    return Tally(nights, deaths, [Fraction(each, nights) for each in sums], cleared, all_cleared)


def effort(encounters: Sequence[Encounter], assumed: Assumptions, players: int) -> int:
    """Roughly how many turns a night takes, if each peasant deals 1 damage in a round."""
    turns = players
    for each in encounters:
        toughness, dice, unkillable, rounds, hazards, _ = line_up(each, players, assumed)
        fought = min(rounds, ceil(sum(toughness) / players))
        turns += fought * (players + len(dice) // 2) + rounds * len(unkillable) + len(hazards)
    return turns


def mob_holds(deaths: Mapping[int, int], mob: int) -> Estimate:
    return _within(deaths, mob, Counter(deaths).total())


def wins_night(tally: Tally, mob: int) -> Estimate:
    """The chance that every encounter is cleared, and the mob holds."""
    return _within(tally.all_cleared, mob, tally.nights)


def wins_scenes(tally: Tally, mob: int) -> list[Fraction]:
    """For each encounter, the chance that it is cleared, and the mob has held so far."""
    return [_within(each, mob, tally.nights).chance for each in tally.cleared]


def _within(deaths: Mapping[int, int], mob: int, total: int) -> Estimate:
    chance = Fraction(sum(count for dead, count in deaths.items() if dead <= mob), total)
    pull = Z_95**2 / total
    middle = (chance + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(chance * (1 - chance) / total + pull / total / 4) / (1 + pull)
    return Estimate(chance, max(0.0, middle - reach), min(1.0, middle + reach))


def headline(
    rules: Rules, tally: Tally, players: int, difficulty: Difficulty, titles: Sequence[str] = ()
) -> str:
    """The chance of winning, its cost, and what to do about it. `titles` are an adventure's."""
    sizes = {level: the_mob.starting_size(rules, players, level) for level in rules.mob.per_player}
    mob, scenes = sizes[difficulty], wins_scenes(tally, sizes[difficulty])
    wins = {
        level: wins_night(tally, sizes[level]).chance
        for level in sorted(sizes, key=sizes.__getitem__)
    }
    lead = f"They win {percent(wins[difficulty], sampled=True)} of nights."
    if unbeaten := [at for at, each in enumerate(tally.cleared) if not each.total()]:
        more = f" Nor can {len(unbeaten) - 1} more." if unbeaten[1:] else ""
        lead += f" {_name(unbeaten[0], titles)} cannot be won: its foes do not fall in time.{more}"
    elif 0 in scenes:
        lead += f" {_name(scenes.index(Fraction(0)), titles)} cannot be won: the mob runs out."
    usual = median({dead: Fraction(n, tally.nights) for dead, n in sorted(tally.deaths.items())})
    cost = f"Expect about {usual} {'death' if usual == 1 else 'deaths'}, with a mob of {mob}."
    return f"{lead} {cost} {_advice(tally, wins, wins[difficulty], titles)}"


def _advice(
    tally: Tally, wins: Mapping[Difficulty, Fraction], yours: Fraction, titles: Sequence[str]
) -> str:
    """What would make it a good night. `wins` has the hardest difficulty first."""
    low, high = A_GOOD_NIGHT
    if low <= yours <= high:
        return "Play it as it is."
    if level := next((level for level, chance in wins.items() if chance >= low), None):
        odds = percent(wins[level], sampled=True)
        if yours < low:
            return f"For a safer night, play on {level} ({odds})."
        if yours - wins[level] >= WORTH_A_CHANGE:
            return f"For a closer night, play on {level} ({odds})."
        return "For a closer night, add foes or give them bigger dice."
    # No mob is large enough, so either they run from a fight or too many die.
    place = "scene" if titles else "encounter"
    if tally.all_cleared.total() < low * tally.nights:
        cleared = [each.total() for each in tally.cleared]
        change = f"lower the toughness in {place} {cleared.index(min(cleared)) + 1}"
        change += ", or give it a number of rounds to survive" if titles else ""
    else:
        deadliest = tally.by_scene.index(max(tally.by_scene))
        change = f"give them armor, or fewer dangers in {place} {deadliest + 1}"
    return f"No difficulty is enough: {change}."


def _name(at: int, titles: Sequence[str]) -> str:
    return f"Scene {at + 1} ({titles[at]})" if titles else f"Encounter {at + 1}"
