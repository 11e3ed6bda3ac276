"""A number that may grow with the table, such as a count of foes or a toughness."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple


class Scaled(NamedTuple):
    number: Fraction
    per_player: bool = False

    def for_table(self, players: int) -> int:
        """The whole number for so many players, rounded up."""
        return ceil(self.number * players if self.per_player else self.number)
