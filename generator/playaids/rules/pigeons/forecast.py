"""Plays a fight many times, for careless players and for careful ones."""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import NamedTuple

from playaids.rules.chance import digest, seeded
from playaids.rules.pigeons import tactics
from playaids.rules.pigeons.arena import Arena
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.encounter import Encounter
from playaids.rules.pigeons.fight import Fight
from playaids.rules.values import flatten

POINTS, FIGHTS = 5, 400
"""So many fights put any chance within so many points in 100, at 95%."""
FEWEST_FIGHTS = 100
"""So do these, if all but one end the same way."""
ASSUMED = (
    tactics.DESCRIBED,
    "Monsters go last. The flock starts unhurt, with the items won so far.",
)


class Tally(NamedTuple):
    """Totals over so many fights."""

    fights: int
    wins: int
    rounds: int
    damage_taken: int
    damage_dealt: int


class Outlook(NamedTuple):
    careless: Tally
    careful: Tally

    @property
    def low(self) -> Fraction:
        return Fraction(self.careless.wins, self.careless.fights)

    @property
    def high(self) -> Fraction:
        # Where careless play does better, careful players would play that way too.
        return max(self.low, Fraction(self.careful.wins, self.careful.fights))

    @property
    def rounds(self) -> float:
        """The mean length, won or lost, midway between the two kinds of player."""
        return sum(each.rounds / each.fights for each in self) / 2

    @property
    def damage(self) -> float:
        """The mean health that the whole flock loses, likewise."""
        return sum(each.damage_taken / each.fights for each in self) / 2

    @property
    def is_harmless(self) -> bool:
        """Whether the flock never dealt any damage."""
        return not any(each.damage_dealt for each in self)


def outlook(
    rules: Rules,
    words: Collection[str],
    encounter: Encounter,
    *,
    fights: int | None = None,
    after_each: Callable[[int, float], None] = lambda turns, share: None,
) -> Outlook:
    """Plays so many fights each way, or else enough to know both chances to within `POINTS`.

    `after_each` is told the turns that a fight took, and the share of the work that is done.
    """
    arena, most = Arena(rules, words, encounter), fights or FIGHTS

    def tally(careful: bool) -> Tally:
        roll, results, wins = seeded("fight"), list[tuple[int, ...]](), 0
        for played in range(1, most + 1):
            fight = Fight(arena, roll, careful=careful)
            wins += (won := fight.play())
            results.append((1, won, fight.round, fight.damage_taken, fight.damage_dealt))
            after_each(fight.turns, (careful + played / most) / 2)
            if not fights and is_settled(played, wins):
                break
        return Tally(*map(sum, zip(*results, strict=True)))

    return Outlook(tally(careful=False), tally(careful=True))


def is_settled(fights: int, wins: int) -> bool:
    """Whether to stop here. It looks only twice, as each look is a chance to stop on a fluke."""
    return fights == FIGHTS or (fights == FEWEST_FIGHTS and min(wins, fights - wins) <= 1)


def fingerprint(rules: Rules, word_list: int, encounter: Encounter) -> str:
    """A name for all that an outlook depends on, given the word list's checksum."""
    street = encounter.street
    ground = street.columns, street.rows, sorted(street.walls), street.tools, street.starts
    return f"{digest(sorted(flatten(rules)), word_list, ground, encounter[1:]):064x}"[:20]
