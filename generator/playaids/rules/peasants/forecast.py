"""Will the mob last the night? Seeded nights, played through the rules.

Replacements never run out here, so one run answers for every difficulty: until a mob is
empty its size changes nothing, and it holds exactly when the deaths do not outnumber it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt
from typing import Annotated, Literal, NamedTuple

from playaids.rules.chance import Roll, seeded
from playaids.rules.peasants import combat, leader, luck, pregens
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.peasants.combat import Aftermath, Outfit, Target
from playaids.rules.peasants.rolls import stat_roll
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


class Estimate(NamedTuple):
    """A sampled chance and its 95% Wilson interval, which stays honest near 0 and 1."""

    chance: Fraction
    low: float
    high: float


def nights(rules: Rules, assumptions: Assumptions, players: int, seed: str) -> Iterator[int]:
    """The deaths of each night in turn."""
    roll = seeded(seed, "forecast")
    for _ in range(assumptions.nights):
        yield _Night(rules, assumptions, players, roll).play()


def mob_holds(deaths: Mapping[int, int], mob: int) -> Estimate:
    total = Counter(deaths).total()
    chance = Fraction(sum(count for dead, count in deaths.items() if dead <= mob), total)
    pull = Z_95**2 / total
    middle = (chance + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(chance * (1 - chance) / total + pull / total / 4) / (1 + pull)
    return Estimate(chance, max(0.0, middle - reach), min(1.0, middle + reach))


@dataclass(slots=True)
class _Peasant:
    handy: int
    tricky: int
    lucky: int
    weapon: WeaponKind
    outfit: Outfit


class _Night:
    """The peasant in seat 0 is the Leader, if there is one."""

    def __init__(self, rules: Rules, assumed: Assumptions, players: int, roll: Roll) -> None:
        self.rules, self.assumed, self.roll = rules, assumed, roll
        self.deaths = 0
        self.party = [self.recruit(seat) for seat in range(players)]

    def play(self) -> int:
        for fight in self.assumed.fights:
            self.fight(fight)
        for die in self.assumed.hazards:
            self.attacked(self.roll(len(self.party)) - 1, die)
        return self.deaths

    def leads(self, seat: int) -> bool:
        return self.assumed.leader and seat == 0

    def recruit(self, seat: int) -> _Peasant:
        faces = [self.roll(self.rules.stats.die) for _ in pregens.STATS]
        handy, tricky, lucky = pregens.stats_from(self.rules, faces, by_player=False)
        weapons = self.assumed.weapons or ("plain",)
        lucky = leader.on_chosen(self.rules, lucky) if self.leads(seat) else lucky
        weapon = weapons[self.roll(len(weapons)) - 1]
        return _Peasant(handy, tricky, lucky, weapon, self.assumed.armor)

    def fight(self, fight: Fight) -> None:
        foes = [fight.toughness] * ceil(fight.foes_per_player * len(self.party))
        for _ in range(self.assumed.max_rounds):
            for seat in range(len(self.party)):
                if not foes:
                    return
                self.take_turn(seat, foes, fight.die)
            for _ in foes:
                self.attacked(self.roll(len(self.party)) - 1, fight.die)

    def take_turn(self, seat: int, foes: list[int], die: int) -> None:
        peasant, rules = self.party[seat], self.rules
        if self.strike(seat, foes, die) or self.assumed.spend_luck != "freely":
            return
        survived = self.party[seat] is peasant
        if survived and luck.can_spend(rules, peasant.lucky, rules.luck.extra_action_cost):
            peasant.lucky = luck.buy_extra_action(rules, peasant.lucky)
            self.strike(seat, foes, die)

    def strike(self, seat: int, foes: list[int], die: int) -> bool:
        peasant, rules, tricks = self.party[seat], self.rules, self.assumed.tricks
        trick = tricks == "always" or (tricks == "when better" and peasant.tricky > peasant.handy)
        passed = stat_roll(rules, peasant.tricky if trick else peasant.handy, self.roll).passed
        peasant.lucky = luck.after_roll(rules, peasant.lucky, passed=passed, trick=trick)
        if passed:
            foes[-1] -= combat.damage(rules, peasant.weapon, trick=trick, leader=self.leads(seat))
            if foes[-1] <= 0:
                foes.pop()
                if not trick or rules.luck.rewards_stack:
                    peasant.lucky = luck.reward(rules, peasant.lucky)
        elif trick and self.assumed.failed_trick == "attack":
            self.attacked(seat, die)
        elif trick and self.assumed.failed_trick == "hit":
            self.suffer(seat, combat.take_hit(rules, self.target(seat), self.roll))
        return passed

    def target(self, seat: int) -> Target:
        peasant = self.party[seat]
        stat = None if self.assumed.spend_luck == "never" else max(peasant.handy, peasant.tricky)
        return Target(peasant.lucky, peasant.outfit, stat, peasant.tricky >= peasant.handy)

    def attacked(self, seat: int, die: int) -> None:
        self.suffer(seat, combat.monster_attack(self.rules, die, self.target(seat), self.roll))

    def suffer(self, seat: int, after: Aftermath) -> None:
        self.party[seat].lucky, self.party[seat].outfit = after.lucky, after.outfit
        if after.fate == "dead":
            self.deaths += 1
            self.party[seat] = self.recruit(seat)
            if self.assumed.leader and not self.leads(seat):
                self.party[0].lucky = leader.on_follower_death(self.rules, self.party[0].lucky)
