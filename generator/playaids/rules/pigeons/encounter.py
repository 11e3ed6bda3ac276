"""All that decides a fight but the rules and the dice: the street, both sides, and the items."""

from typing import Literal, NamedTuple

from playaids.rules.pigeons.board import Square, Street
from playaids.rules.pigeons.turn import Pigeon

Target = Literal["nearest", "weakest", "last attacker", "nearest to boss"]
Effect = Literal["heal", "extra turn", "tool"]


class Foe(NamedTuple):
    square: Square
    toughness: int
    tiles: int
    grit: int
    move: int
    target: Target = "nearest"
    waits: int = 0
    """The rounds that it sits out, unless it is hurt."""
    is_boss: bool = False
    """The fight is won when every boss is out, or with no boss, every foe."""
    is_bodyguard: bool = False
    """It takes the damage that is meant for a boss."""
    hates_words: bool = False
    """A word that reaches it, longer than the last that did, costs it its next turn."""


class Fighter(NamedTuple):
    pigeon: Pigeon
    health: int


class Use(NamedTuple):
    """What an item does, once."""

    effect: Effect
    heals: int = 0


class Encounter(NamedTuple):
    street: Street
    foes: tuple[Foe, ...]
    flock: tuple[Fighter, ...]
    items: tuple[Use, ...] = ()
    rounds: int | None = None
    """The fight is lost if it is not won in so many."""
    escape: Square | None = None
    """The fight is lost if a boss gets here."""
