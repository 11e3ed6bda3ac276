"""One simulated night: what is assumed of the peasants, and how they play each encounter."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import Annotated, Literal, NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.peasants import combat, leader, luck, pregens
from playaids.rules.peasants.book import Rules, WeaponKind
from playaids.rules.peasants.combat import Outfit, Target
from playaids.rules.peasants.rolls import roll_under, stat_roll
from playaids.rules.scaling import Scaled
from playaids.rules.values import Between, Die, Positive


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


class Veteran(NamedTuple):
    """A peasant as they sit down to play. A player's own starts every night just so."""

    handy: int
    tricky: int
    lucky: int
    weapon: WeaponKind
    outfit: Outfit
    leads: bool


class Dice(NamedTuple):
    """A number of foes that the Elder rolls, such as 2d4+1."""

    rolled: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.rolled}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    def total(self, roll: Roll) -> int:
        return sum(roll(self.sides) for _ in range(self.rolled)) + self.plus


class Band(NamedTuple):
    """Foes of one kind. With no toughness, they cannot be killed."""

    number: Scaled | Dice
    toughness: Scaled | None
    die: int

    def size(self, players: int, roll: Roll | None = None) -> int:
        """How many come. With nothing to roll their dice, it is the most that can."""
        if isinstance(self.number, Dice):
            return self.number.total(roll or (lambda sides: sides))
        return self.number.for_table(players)


class Encounter(NamedTuple):
    """A fight, for at most so many rounds, and then each hazard against one peasant."""

    bands: tuple[Band, ...] = ()
    hazards: tuple[int, ...] = ()
    rounds: int | None = None

    @property
    def is_rolled(self) -> bool:
        return any(isinstance(band.number, Dice) for band in self.bands)


class Lineup(NamedTuple):
    """An encounter's foes for one size of party. The last killable one is attacked first."""

    toughness: list[int]
    dice: list[int]
    unkillable_dice: list[int]
    rounds: int
    hazards: tuple[int, ...]
    is_timed: bool
    """Whether lasting out the rounds is enough. If not, the peasants then run away."""


class Played(NamedTuple):
    """How one encounter went, if replacements never ran out."""

    deaths: int
    is_cleared: bool
    """Its foes fell, or its own rounds were survived."""


def line_up(
    encounter: Encounter, players: int, assumed: Assumptions, roll: Roll | None = None
) -> Lineup:
    foes = [band for band in encounter.bands for _ in range(band.size(players, roll))]
    mortal = [(foe.toughness.for_table(players), foe.die) for foe in foes if foe.toughness]
    mortal.sort(key=lambda foe: (-foe[0], foe[1]))
    return Lineup(
        [toughness for toughness, _ in mortal],
        [die for _, die in mortal],
        [foe.die for foe in foes if foe.toughness is None],
        encounter.rounds or assumed.max_rounds,
        encounter.hazards,
        encounter.rounds is not None,
    )


@dataclass(slots=True)
class _Peasant:
    who: Veteran
    lucky: int
    outfit: Outfit
    attacks_with: int
    trick: bool
    damage: int
    last_chance_stat: int | None
    last_chance_is_trick: bool
    leads: bool


class Party:
    """Plays nights through the rules, and counts deaths. Any Leader sits in seat 0.

    A printed page waits for this, so what the rules answer alike every time is remembered.
    """

    def __init__(
        self,
        rules: Rules,
        assumed: Assumptions,
        players: int,
        roll: Roll,
        veterans: Sequence[Veteran] = (),
    ) -> None:
        self.rules, self.assumed, self.roll, self.players = rules, assumed, roll, players
        self.weapons: Sequence[WeaponKind] = assumed.weapons or ("plain",)
        self.veterans = sorted(veterans[:players], key=lambda each: not each.leads)
        self.deaths = 0
        self.seats: list[_Peasant] = []
        self.passes = cache(lambda stat, face: stat_roll(rules, stat, lambda _: face).passed)
        self.misses = cache(lambda lucky, die, face: roll_under(lucky, die, lambda _: face).passed)
        self.after_pass = cache(partial(luck.after_roll, rules, passed=True))
        self.mourn = cache(partial(leader.on_follower_death, rules))
        self.stats = cache(partial(pregens.stats_from, rules, by_player=False))
        self.damage = cache(partial(combat.damage, rules))

    def night(self, lineups: Sequence[Lineup]) -> list[Played]:
        self.seats = [self.seated(seat, each) for seat, each in enumerate(self.veterans)]
        self.seats += [self.recruit(seat) for seat in range(len(self.seats), self.players)]
        return [self.encounter(lineup) for lineup in lineups]

    def encounter(self, lineup: Lineup) -> Played:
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
        return Played(self.deaths, lineup.is_timed or not (foes or lineup.unkillable_dice))

    def recruit(self, seat: int) -> _Peasant:
        faces = [self.roll(self.rules.stats.die) for _ in pregens.STATS]
        handy, tricky, lucky = self.stats(tuple(faces))
        weapon = self.weapons[self.roll(len(self.weapons)) - 1]
        return self.seated(seat, Veteran(handy, tricky, lucky, weapon, self.assumed.armor, False))

    def seated(self, seat: int, who: Veteran) -> _Peasant:
        assumed, (handy, tricky, lucky, weapon, outfit, led_before) = self.assumed, who
        is_chosen = assumed.leader and seat == 0 and not led_before
        leads = is_chosen or led_before
        trick = assumed.tricks == "always" or (assumed.tricks == "when better" and tricky > handy)
        return _Peasant(
            who,
            leader.on_chosen(self.rules, lucky) if is_chosen else lucky,
            outfit,
            tricky if trick else handy,
            trick,
            self.damage(weapon, trick=trick, leader=leads),
            None if assumed.spend_luck == "never" else max(handy, tricky),
            tricky >= handy,
            leads,
        )

    def take_turn(self, seat: int, foes: list[int], die: int) -> None:
        peasant, rules = self.seats[seat], self.rules
        if self.strike(seat, foes, die) or self.assumed.spend_luck != "freely":
            return
        survived = self.seats[seat] is peasant
        if survived and luck.can_spend(rules, peasant.lucky, rules.luck.extra_action_cost):
            peasant.lucky = luck.buy_extra_action(rules, peasant.lucky)
            self.strike(seat, foes, die)

    def strike(self, seat: int, foes: list[int], die: int) -> bool:
        peasant, rules = self.seats[seat], self.rules
        passed: bool = self.passes(peasant.attacks_with, self.roll(rules.rolls.die))
        if passed:
            foes[-1] -= peasant.damage
            if kills := foes[-1] <= 0:
                foes.pop()
            peasant.lucky = self.after_pass(peasant.lucky, trick=peasant.trick, kills=kills)
        elif peasant.trick and self.assumed.failed_trick == "attack":
            self.attacked(seat, die)
        elif peasant.trick and self.assumed.failed_trick == "hit":
            self.hit(seat)
        return passed

    def attacked(self, seat: int, die: int) -> None:
        if not self.misses(self.seats[seat].lucky, die, self.roll(die)):
            self.hit(seat)

    def hit(self, seat: int) -> None:
        one = self.seats[seat]
        target = Target(one.lucky, one.outfit, one.last_chance_stat, one.last_chance_is_trick)
        after = combat.take_hit(self.rules, target, self.roll)
        one.lucky, one.outfit = after.lucky, after.outfit
        if after.fate == "dead":
            self.deaths += 1
            self.seats[seat] = self.recruit(seat)
            if self.seats[0].leads and seat != 0:
                self.seats[0].lucky = self.mourn(self.seats[0].lucky)
