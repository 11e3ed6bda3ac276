"""The shape of content/pigeons/rules/: one field of `Rules` for each file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from playaids.rules.pigeons.alphabet import Letter
from playaids.rules.values import Amount, Between, Conflict, Die, Positive, Removable

MOST_LETTERS, MOST_TILES = 48, 1000
Factor = Annotated[Fraction, Between(0, 99)]
Rate = Annotated[int, Between(1, 9)]


@dataclass(frozen=True)
class Stats:
    min: Positive
    max: Positive


@dataclass(frozen=True)
class Turn:
    initiative_die: Die
    hand_per_hustle: Rate
    move_per_hustle: Rate
    diagonal_step: Rate
    attacks: Rate
    play_per_street_smarts: Rate
    draw_per_street_smarts: Rate


@dataclass(frozen=True)
class Tile:
    value: Amount
    count: Annotated[int, Between(0, 30)]


@dataclass(frozen=True)
class Tiles:
    letters: Mapping[Letter, Annotated[Tile, Removable("count")]]
    blank: Tile


@dataclass(frozen=True)
class Multipliers:
    miss: Factor
    word: Factor
    straight: Factor
    diagonal: Factor
    tool: Factor
    adjacent_includes_diagonals: bool
    read_both_ways: bool
    tools_stack: bool


@dataclass(frozen=True)
class Board:
    size: Annotated[int, Between(8, 26)]


@dataclass(frozen=True)
class Rules:
    stats: Stats
    turn: Turn
    tiles: Tiles
    multipliers: Multipliers
    board: Board

    def conflicts(self) -> Iterator[Conflict]:
        if self.stats.min > self.stats.max:
            yield Conflict(
                ("stats",),
                f"stats.min ({self.stats.min}) is above stats.max ({self.stats.max})",
                "Lower stats.min or raise stats.max.",
            )
        counts = [tile.count for tile in self.tiles.letters.values() if tile.count]
        if len(counts) > MOST_LETTERS or sum(counts) + self.tiles.blank.count > MOST_TILES:
            yield Conflict(
                ("tiles",),
                f"the bag is over the limit of {MOST_LETTERS} letters or {MOST_TILES:,} tiles",
                'Take some out. "others: remove" drops every letter that you do not list.',
            )
        if not counts:
            yield Conflict(("tiles",), "the bag has no letters in it", "Raise a letter's count.")
        if not self.multipliers.straight:
            yield Conflict(
                ("multipliers.straight",),
                "with multipliers.straight at 0, an ordinary attack could never hurt",
                "Give it a value above 0.",
            )
