"""An attack: the line of tiles, and each step from their sum to the damage."""

from collections.abc import Container
from dataclasses import replace
from fractions import Fraction
from math import floor
from typing import Literal, NamedTuple

from playaids.rules.pigeons.bag import BLANK, tile_values
from playaids.rules.pigeons.board import DIRECTIONS, Battlefield, Direction, Square, touches, walk
from playaids.rules.pigeons.book import Rules
from playaids.rules.pigeons.turn import Pigeon, allowance
from playaids.rules.values import RuleError

Reason = Literal["miss", "word", "straight", "diagonal", "tool", "grit"]


class Step(NamedTuple):
    reason: Reason
    factor: Fraction
    total: Fraction


class Working(NamedTuple):
    tiles: str
    values: tuple[int, ...]
    letter_sum: int
    is_word: bool
    tools_spent: int
    steps: tuple[Step, ...]
    damage: int


class Attack(NamedTuple):
    line: tuple[Square, ...]
    target: Square | None
    working: Working
    field: Battlefield


def spells_word(rules: Rules, tiles: str, words: Container[str]) -> bool:
    if BLANK in tiles:
        return False
    readings = (tiles, tiles[::-1]) if rules.multipliers.read_both_ways else (tiles,)
    return any(reading.lower() in words for reading in readings)


def plain_damage(rules: Rules, letter_sum: int, grit: int) -> int:
    """The damage of a straight line that connects, spells no word and covers no tool."""
    straight = rules.multipliers.straight
    return letter_sum * grit * straight.numerator // straight.denominator


def score(
    rules: Rules,
    tiles: str,
    grit: int,
    *,
    connects: bool = True,
    is_word: bool = False,
    diagonal: bool = False,
    tools: int = 0,
) -> Working:
    """The running total after each multiplier, kept exact, and the damage it rounds down to."""
    by, values = rules.multipliers, tile_values(rules, tiles)
    spent = tools if by.tools_stack else min(tools, 1)
    factors: list[tuple[Reason, Fraction]] = []
    if not connects:
        factors.append(("miss", by.miss))
    if is_word:
        factors.append(("word", by.word))
    factors.append(("diagonal", by.diagonal) if diagonal else ("straight", by.straight))
    factors += [("tool", by.tool)] * spent
    factors.append(("grit", Fraction(grit)))
    total, steps = Fraction(sum(values)), []
    for reason, factor in factors:
        total *= factor
        steps.append(Step(reason, factor, total))
    return Working(tiles, values, sum(values), is_word, spent, tuple(steps), floor(total))


def attack(
    rules: Rules,
    words: Container[str],
    field: Battlefield,
    pigeon: Pigeon,
    origin: Square,
    direction: Direction,
    tiles: str,
    choice: Square | None = None,
) -> Attack:
    """Lays the tiles. Of the enemies in reach, it hurts `choice`, or else the first."""
    may = allowance(rules, pigeon)
    if not 1 <= len(tiles) <= may.play:
        raise RuleError("too many tiles" if tiles else "no tiles")
    line = walk(rules, field, origin, [direction] * len(tiles))
    in_reach = [enemy for enemy in field.enemies if touches(rules, line[-1], enemy)]
    if choice is not None and choice not in in_reach:
        raise RuleError("that enemy is out of reach")
    covered = [square for square in line if square in field.tools]
    working = score(
        rules,
        tiles,
        may.multiplier,
        connects=bool(in_reach),
        is_word=spells_word(rules, tiles, words),
        diagonal=all(DIRECTIONS[direction]),
        tools=len(covered),
    )
    tools_left = tuple(tool for tool in field.tools if tool not in covered[: working.tools_spent])
    target = choice or next(iter(in_reach), None)
    return Attack(line, target, working, replace(field, tools=tools_left))
