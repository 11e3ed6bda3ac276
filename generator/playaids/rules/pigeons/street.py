"""The map of one fight, and where on it a pigeon can get to. Beyond its edge is wall."""

from collections.abc import Mapping
from typing import NamedTuple

from playaids.rules.pigeons.board import DIRECTIONS, Square


class Street(NamedTuple):
    columns: int
    rows: int
    walls: frozenset[Square]
    tools: tuple[Square, ...]
    starts: tuple[Square, ...]
    foes: Mapping[Square, str]
    """Each foe's letter, in reading order."""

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
