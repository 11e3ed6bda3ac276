"""Will the mob last the night? Seeded nights, played through the rules.

Replacements never run out here, so one run answers for every difficulty: until a mob is
empty its size changes nothing, and it holds exactly when the deaths do not outnumber it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from math import ceil, sqrt
from typing import Annotated, Literal, NamedTuple

from playaids.rules.chance import Roll, seeded
from playaids.rules.peasants import combat, leader, luck, pregens
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.peasants.combat import Outfit, Target
from playaids.rules.peasants.rolls import roll_under, stat_roll
from playaids.rules.values import Between, Die, Positive

Z_95 = 1.96


@dataclass(frozen=True)
class Fight:
    foes_per_player: Annotated[Fraction, Between(0, 10), "Rounded up for the whole party."]
    toughness: Positive
    die: Die


@dataclass(frozen=True)
class Assumptions:
    nights: Annotated[int, Between(1, 1_000_000), "More nights, less sampling error."]
    fights: tuple[Fight, ...]
    max_rounds: Annotated[Positive, "After this many rounds, the peasants run away."]
    hazards: Annotated[tuple[Die, ...], "Each is the Elder's roll against one peasant."]
    weapons: Annotated[tuple[WeaponKind, ...], "Each new peasant has one of these at random."]
    armor: Annotated[Outfit, "What each new peasant wears."]
    tricks: Literal["never", "when better", "always"]
    failed_trick: Literal["nothing", "attack", "hit"]
    spend_luck: Literal["never", "last chance", "freely"]
    leader: bool


class Band(NamedTuple):
    """Foes of one kind. With no toughness, they cannot be killed."""

    number: Fraction
    per_player: bool
    toughness: int | None
    die: int

    def size(self, players: int) -> int:
        return ceil(self.number * players if self.per_player else self.number)


class Encounter(NamedTuple):
    """A fight, for at most so many rounds, and then each hazard against one peasant."""

    bands: tuple[Band, ...] = ()
    hazards: tuple[int, ...] = ()
    rounds: int | None = None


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
    """What is played when there is no adventure."""
    bands = (Band(each.foes_per_player, True, each.toughness, each.die) for each in assumed.fights)
    return [*(Encounter((band,)) for band in bands), Encounter(hazards=assumed.hazards)]


def nights(rules: Rules, assumptions: Assumptions, players: int, seed: str) -> Iterator[int]:
    """The deaths of each usual night in turn."""
    return map(sum, play(rules, assumptions, usual_night(assumptions), players, seed))


def play(
    rules: Rules, assumed: Assumptions, encounters: Sequence[Encounter], players: int, seed: str
) -> Iterator[list[int]]:
    """For each night in turn, the deaths in each encounter."""
    table = _Table(rules, assumed, players, seeded(seed, "forecast"))
    lineups = [_line_up(each, players, assumed) for each in encounters]
    for _ in range(assumed.nights):
        yield table.night(lineups)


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
        toughness, dice, unkillable, rounds, hazards = _line_up(each, players, assumed)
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


class _Lineup(NamedTuple):
    """The last of the killable foes is attacked first."""

    toughness: list[int]
    dice: list[int]
    unkillable_dice: list[int]
    rounds: int
    hazards: tuple[int, ...]


def _line_up(encounter: Encounter, players: int, assumed: Assumptions) -> _Lineup:
    foes = [band for band in encounter.bands for _ in range(band.size(players))]
    mortal = [(foe.toughness, foe.die) for foe in foes if foe.toughness is not None]
    mortal.sort(key=lambda foe: (-foe[0], foe[1]))
    return _Lineup(
        [toughness for toughness, _ in mortal],
        [die for _, die in mortal],
        [foe.die for foe in foes if foe.toughness is None],
        encounter.rounds or assumed.max_rounds,
        encounter.hazards,
    )


@dataclass(slots=True)
class _Peasant:
    lucky: int
    outfit: Outfit
    attacks_with: int
    trick: bool
    damage: int
    last_chance_stat: int | None
    last_chance_is_trick: bool


class _Table:
    """The peasant in seat 0 is the Leader, if there is one.

    A printed page waits for this, so what the rules answer alike every time is remembered.
    """

    def __init__(self, rules: Rules, assumed: Assumptions, players: int, roll: Roll) -> None:
        self.rules, self.assumed, self.roll, self.players = rules, assumed, roll, players
        self.weapons: Sequence[WeaponKind] = assumed.weapons or ("plain",)
        self.deaths = 0
        self.party: list[_Peasant] = []
        self.passes = cache(lambda stat, face: stat_roll(rules, stat, lambda _: face).passed)
        self.misses = cache(lambda lucky, die, face: roll_under(lucky, die, lambda _: face).passed)
        self.after_roll = cache(partial(luck.after_roll, rules))
        self.reward = cache(partial(luck.reward, rules))
        self.mourn = cache(partial(leader.on_follower_death, rules))
        self.stats = cache(partial(pregens.stats_from, rules, by_player=False))
        self.damage = cache(partial(combat.damage, rules))

    def night(self, lineups: Sequence[_Lineup]) -> list[int]:
        self.party = [self.recruit(seat) for seat in range(self.players)]
        return [self.encounter(lineup) for lineup in lineups]

    def encounter(self, lineup: _Lineup) -> int:
        self.deaths = 0
        foes, dice = list(lineup.toughness), lineup.dice
        for _ in range(lineup.rounds):
            for seat in range(self.players):
                if foes:
                    self.take_turn(seat, foes, dice[len(foes) - 1])
            if not foes and not lineup.unkillable_dice:
                break
            for die in dice[: len(foes)] + lineup.unkillable_dice:
                self.attacked(self.roll(self.players) - 1, die)
        for die in lineup.hazards:
            self.attacked(self.roll(self.players) - 1, die)
        return self.deaths

    def recruit(self, seat: int) -> _Peasant:
        assumed, leads = self.assumed, self.assumed.leader and seat == 0
        faces = [self.roll(self.rules.stats.die) for _ in pregens.STATS]
        handy, tricky, lucky = self.stats(tuple(faces))
        weapon = self.weapons[self.roll(len(self.weapons)) - 1]
        trick = assumed.tricks == "always" or (assumed.tricks == "when better" and tricky > handy)
        return _Peasant(
            leader.on_chosen(self.rules, lucky) if leads else lucky,
            assumed.armor,
            tricky if trick else handy,
            trick,
            self.damage(weapon, trick=trick, leader=leads),
            None if assumed.spend_luck == "never" else max(handy, tricky),
            tricky >= handy,
        )

    def take_turn(self, seat: int, foes: list[int], die: int) -> None:
        peasant, rules = self.party[seat], self.rules
        if self.strike(seat, foes, die) or self.assumed.spend_luck != "freely":
            return
        survived = self.party[seat] is peasant
        if survived and luck.can_spend(rules, peasant.lucky, rules.luck.extra_action_cost):
            peasant.lucky = luck.buy_extra_action(rules, peasant.lucky)
            self.strike(seat, foes, die)

    def strike(self, seat: int, foes: list[int], die: int) -> bool:
        peasant, rules = self.party[seat], self.rules
        passed: bool = self.passes(peasant.attacks_with, self.roll(rules.rolls.die))
        peasant.lucky = self.after_roll(peasant.lucky, passed=passed, trick=peasant.trick)
        if passed:
            foes[-1] -= peasant.damage
            if foes[-1] <= 0:
                foes.pop()
                if not peasant.trick or rules.luck.rewards_stack:
                    peasant.lucky = self.reward(peasant.lucky)
        elif peasant.trick and self.assumed.failed_trick == "attack":
            self.attacked(seat, die)
        elif peasant.trick and self.assumed.failed_trick == "hit":
            self.hit(seat)
        return passed

    def attacked(self, seat: int, die: int) -> None:
        if not self.misses(self.party[seat].lucky, die, self.roll(die)):
            self.hit(seat)

    def hit(self, seat: int) -> None:
        one = self.party[seat]
        target = Target(one.lucky, one.outfit, one.last_chance_stat, one.last_chance_is_trick)
        after = combat.take_hit(self.rules, target, self.roll)
        one.lucky, one.outfit = after.lucky, after.outfit
        if after.fate == "dead":
            self.deaths += 1
            self.party[seat] = self.recruit(seat)
            if self.assumed.leader and seat != 0:
                self.party[0].lucky = self.mourn(self.party[0].lucky)
