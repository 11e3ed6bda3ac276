"""Our own ways to size a monster: by difficulty, and by how hard the flock hits."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Annotated, Literal

from playaids.rules.pigeons.turn import Pigeon
from playaids.rules.values import Amount, Between

Difficulty = Literal["easy", "normal", "hard"]
Scale = Annotated[Fraction, Between(0, 9)]


@dataclass(frozen=True)
class Difficulties:
    """What each multiplies toughness by."""

    easy: Scale
    normal: Scale
    hard: Scale


@dataclass(frozen=True)
class Band:
    """From so much punch for each pigeon, toughness is multiplied by this."""

    punch: Amount
    toughness: Scale


def punch(flock: Sequence[Pigeon]) -> int:
    """How hard the flock hits, as a sum that players can do at the table."""
    return sum(each.grit * each.street_smarts for each in flock)


def band_of(bands: Sequence[Band], flock: Sequence[Pigeon]) -> int:
    """The place, among rising bands, of the last that the flock reaches, or else the first."""
    return sum(band.punch * len(flock) <= punch(flock) for band in bands[1:])


def scaled(toughness: int, by: Fraction) -> int:
    """Rounds to the nearest whole number, and never to nothing."""
    return max(1, floor(toughness * by + Fraction(1, 2)))
