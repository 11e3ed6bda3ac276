"""A street's walks and lines, worked out once so that many fights on it are quick.

A set of squares is a whole number with a bit for each, and one square is a set of one.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from playaids.rules.pigeons.board import DIRECTIONS, Direction, Square, Street, touches
from playaids.rules.pigeons.book import Rules


class Line(NamedTuple):
    direction: Direction
    squares: tuple[int, ...]


class Shots(NamedTuple):
    """The lines of one kind that reach a square."""

    length: int
    diagonal: bool
    tools: int
    origins: int
    lines: dict[int, Line]
    """By the square that each is laid from."""


def first(squares: int) -> int:
    """The first of these squares in reading order, or 0 if there is none."""
    return squares & -squares


class Ground:
    def __init__(self, rules: Rules, street: Street, longest_line: int) -> None:
        self._rules, self._street, self._longest = rules, street, longest_line
        # A spare column keeps a step from wrapping round the edge.
        self._width = street.columns + 1
        every = ((x, y) for y in range(street.rows) for x in range(street.columns))
        self.squares = {self.bits([at]): at for at in every if street.is_open(at)}
        self.open = sum(self.squares)
        self.beside = cache(self._beside)
        self.distances = cache(self._distances)
        self.shots = cache(self._shots)
        self._lines = cache(self._lines_to)

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << (row * self._width + column) for column, row in squares)

    def spread(self, start: int, barred: int, movement: int, until: int = 0) -> list[int]:
        """For each cost from 0, the squares within it. It ends early on reaching `until`."""
        width, slant, free = self._width, self._rules.turn.diagonal_step, self.open & ~barred
        within, now = [start], start
        for cost in range(1, movement + 1):
            if now & until or (cost > slant and now == within[-1 - slant]):
                break
            step = now << 1 | now >> 1 | now << width | now >> width
            if cost >= slant:
                sideways = within[-slant] << 1 | within[-slant] >> 1
                step |= sideways << width | sideways >> width
            now |= step & free
            within.append(now)
        return within

    def nearest(self, goal: int, choices: int, barred: int = 0) -> int:
        """The choice with the shortest open way to the goal. If none is open, the closest."""
        far = len(self.squares) * self._rules.turn.diagonal_step
        found = self.spread(goal, barred, far, choices)[-1] & choices
        return first(found or self.spread(goal, 0, far, choices)[-1] & choices or choices)

    def _distances(self, start: int) -> dict[int, int]:
        """The cost of walking to each square, with only walls in the way."""
        far = len(self.squares) * self._rules.turn.diagonal_step
        costs, seen = dict.fromkeys(self.squares, far), 0
        for cost, within in enumerate(self.spread(start, 0, far)):
            while square := first(within & ~seen):
                costs[square], seen = cost, seen | square
        return costs

    def _around(self, square: int) -> Iterator[Square]:
        column, row = centre = self.squares[square]
        for across, down in DIRECTIONS.values():
            at = column + across, row + down
            if self._street.is_open(at) and touches(self._rules, at, centre):
                yield at

    def _beside(self, square: int) -> int:
        return self.bits(self._around(square))

    def _lines_to(self, target: int) -> list[tuple[int, bool, int, Line]]:
        """Each line that ends on or next to the target: origin, slant, and what it covers."""
        found = []
        for end in (self.squares[target], *self._around(target)):
            for direction, (across, down) in DIRECTIONS.items():
                at, squares = end, tuple[int, ...]()
                while len(squares) < self._longest:
                    squares = (self.bits([at]), *squares)
                    at = at[0] - across, at[1] - down
                    if not self._street.is_open(at):
                        break
                    line = Line(direction, squares)
                    found.append((self.bits([at]), bool(across and down), sum(squares), line))
        return found

    def _shots(self, target: int, tools: int) -> list[Shots]:
        """Every kind of line that reaches the target, shortest first."""
        kinds: dict[tuple[int, bool, int], dict[int, Line]] = {}
        for origin, diagonal, covered, line in self._lines(target):
            kind = len(line.squares), diagonal, (covered & tools).bit_count()
            kinds.setdefault(kind, {}).setdefault(origin, line)
        return [Shots(*kind, sum(kinds[kind]), kinds[kind]) for kind in sorted(kinds)]
