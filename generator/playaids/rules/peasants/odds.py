"""Exact chances for the peasants' rolls."""

from fractions import Fraction
from typing import NamedTuple

from playaids.rules.peasants import luck
from playaids.rules.peasants.book import Rules


class DeathOdds(NamedTuple):
    """The chances of the three things that must all go wrong for an attack to kill."""

    hit: Fraction
    armor_fails: Fraction
    last_chance_fails: Fraction

    @property
    def death(self) -> Fraction:
        return self.hit * self.armor_fails * self.last_chance_fails


def at_most(target: int, die: int, edge: int = 0) -> Fraction:
    single = Fraction(max(0, min(target, die)), die)
    dice = 1 + abs(edge)
    return 1 - (1 - single) ** dice if edge > 0 else single**dice


def stat_passes(rules: Rules, stat: int, edge: int = 0) -> Fraction:
    return at_most(stat, rules.rolls.die, edge)


def lucky_roll_is_bad(lucky: int, die: int, edge: int = 0) -> Fraction:
    return 1 - at_most(lucky, die, edge)


def armor_saves(rules: Rules, value: int) -> Fraction:
    return at_most(value, rules.armor.die)


def one_attack(rules: Rules, die: int, lucky: int, value: int, stat: int) -> DeathOdds:
    escapes = stat_passes(rules, stat) if luck.has_last_chance(rules, lucky) else Fraction(0)
    return DeathOdds(lucky_roll_is_bad(lucky, die), 1 - armor_saves(rules, value), 1 - escapes)
