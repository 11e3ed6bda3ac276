"""Plays a fight many times, for careless players and for careful ones."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from playaids.rules.chance import digest, seeded
from playaids.rules.pigeons import tactics
from playaids.rules.pigeons.arena import Arena
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.encounter import Encounter
from playaids.rules.pigeons.fight import MOST_ROUNDS, Fight
from playaids.rules.values import flatten

FEWEST_FIGHTS, MOST_FIGHTS = 10, 1000
ASSUMED = (
    *tactics.DESCRIBED,
    "The flock starts each fight at full health, with every item that earlier scenes give.",
    "Monsters go last. Nobody flies over a wall, or moves after attacking.",
    f"A fight with no limit is lost after {MOST_ROUNDS} rounds.",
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
    fights: int = MOST_FIGHTS,
    turns: int | None = None,
) -> Outlook:
    """Plays so many fights each way, or fewer once they have taken about so many turns in all."""
    arena = Arena(rules, words, encounter)

    def tally(careful: bool) -> Tally:
        roll, results, taken = seeded("fight"), list[tuple[int, ...]](), 0
        while len(results) < fights:
            if turns is not None and 2 * taken >= turns and len(results) >= FEWEST_FIGHTS:
                break
            fight = Fight(arena, roll, careful=careful)
            results.append((1, fight.play(), fight.round, fight.damage_taken, fight.damage_dealt))
            taken += fight.turns
        return Tally(*map(sum, zip(*results, strict=True)))

    return Outlook(tally(careful=False), tally(careful=True))


def fingerprint(rules: Rules, word_list: int, encounter: Encounter) -> str:
    """A name for all that an outlook depends on, given the word list's checksum."""
    street = encounter.street
    ground = street.columns, street.rows, sorted(street.walls), street.tools, street.starts
    return f"{digest(sorted(flatten(rules)), word_list, ground, encounter[1:]):064x}"[:20]
