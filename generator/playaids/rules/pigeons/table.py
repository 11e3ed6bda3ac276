"""The state of a fight. Squares are as in `ground`."""

from collections.abc import Iterable
from dataclasses import dataclass

from playaids.rules.pigeons.arena import Arena
from playaids.rules.pigeons.encounter import Foe
from playaids.rules.pigeons.turn import Allowance


@dataclass(eq=False, slots=True)
class Bird:
    may: Allowance
    at: int
    health: int
    full_health: int
    hand: str = ""


@dataclass(eq=False, slots=True)
class Monster:
    foe: Foe
    at: int
    left: int
    attacker: Bird | None = None
    last_word: int = 0
    """The length of the last word that stopped it."""
    is_stopped: bool = False


class Table:
    """All that the players can see."""

    def __init__(self, arena: Arena, *, careful: bool) -> None:
        encounter, bits = arena.encounter, arena.ground.bits
        self.arena, self.careful, self.round = arena, careful, 0
        seats = zip(arena.allowances, arena.starts, encounter.flock, strict=True)
        self.flock = [Bird(may, at, each.health, each.health) for may, at, each in seats if at]
        self.standing = list(self.flock)
        self.foes = [Monster(foe, bits([foe.square]), foe.toughness) for foe in encounter.foes]
        self.tools, self.items = bits(encounter.street.tools), list(encounter.items)


def squares_of(figures: Iterable[Bird | Monster]) -> int:
    squares = 0
    for figure in figures:
        squares |= figure.at
    return squares
