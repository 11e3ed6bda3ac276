"""Squares, directions, what stands on the board, and a fight's street. Row 0 is at the top."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from playaids.rules.pigeons.book import Rules
from playaids.rules.values import RuleError

Square = tuple[int, int]
Direction = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]

DIRECTIONS: dict[Direction, Square] = {
    "N": (0, -1),
    "NE": (1, -1),
    "E": (1, 0),
    "SE": (1, 1),
    "S": (0, 1),
    "SW": (-1, 1),
    "W": (-1, 0),
    "NW": (-1, -1),
}


@dataclass(frozen=True)
class Battlefield:
    enemies: tuple[Square, ...] = ()
    tools: tuple[Square, ...] = ()
    walls: tuple[Square, ...] = ()
    friends: tuple[Square, ...] = ()


def walk(
    rules: Rules, field: Battlefield, start: Square, steps: Iterable[Direction]
) -> tuple[Square, ...]:
    """The squares entered by a pigeon or a line of tiles. Walls block both."""
    column, row = start
    squares = []
    for step in steps:
        column, row = column + DIRECTIONS[step][0], row + DIRECTIONS[step][1]
        if not (0 <= column < rules.board.size and 0 <= row < rules.board.size):
            raise RuleError("off the board")
        if (column, row) in field.walls:
            raise RuleError("a wall is in the way")
        squares.append((column, row))
    return tuple(squares)


def touches(rules: Rules, square: Square, other: Square) -> bool:
    """Whether one square is the other, or next to it."""
    across, down = abs(square[0] - other[0]), abs(square[1] - other[1])
    if rules.multipliers.adjacent_includes_diagonals:
        return max(across, down) <= 1
    return across + down <= 1


class Prop(NamedTuple):
    """Something pictured on a street's squares. The picture changes nothing in a fight."""

    name: str
    picture: str
    squares: frozenset[Square]


class Street(NamedTuple):
    """The map of one fight. Beyond its edge is wall."""

    columns: int
    rows: int
    walls: frozenset[Square]
    tools: tuple[Square, ...]
    starts: tuple[Square, ...]
    foes: Mapping[Square, str]
    """Each foe's letter, in reading order."""
    props: tuple[Prop, ...] = ()

    def is_open(self, square: Square) -> bool:
        column, row = square
        return 0 <= column < self.columns and 0 <= row < self.rows and square not in self.walls


def out_of_reach(street: Street) -> list[Square]:
    """The foes that no pigeon can ever hurt.

    Pigeons and tiles cross the same open squares, in the same eight directions. A foe bars the way
    only until it is beaten, and a friend can step aside. So only walls keep a foe out of reach.
    """
    reached, frontier = set(street.starts), list(street.starts)
    while frontier:
        column, row = frontier.pop()
        for across, down in DIRECTIONS.values():
            square = column + across, row + down
            if square not in reached and street.is_open(square):
                reached.add(square)
                frontier.append(square)
    return [square for square in street.foes if square not in reached]
