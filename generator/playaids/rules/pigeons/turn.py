"""A pigeon, what follows from its stats, and the order and cost of its turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.pigeons.board import DIRECTIONS, Battlefield, Direction, Square, walk
from playaids.rules.pigeons.book import Rules
from playaids.rules.values import Between, RuleError


@dataclass(frozen=True)
class Pigeon:
    grit: int
    hustle: int
    street_smarts: int


class Allowance(NamedTuple):
    opening_hand: int
    move: int
    play: int
    draw: int
    multiplier: int


def stat_range(rules: Rules) -> Between:
    return Between(rules.stats.min, rules.stats.max)


def allowance(rules: Rules, pigeon: Pigeon) -> Allowance:
    turn = rules.turn
    return Allowance(
        opening_hand=pigeon.hustle * turn.hand_per_hustle,
        move=pigeon.hustle * turn.move_per_hustle,
        play=pigeon.street_smarts * turn.play_per_street_smarts,
        draw=pigeon.street_smarts * turn.draw_per_street_smarts,
        multiplier=pigeon.grit,
    )


def turn_order(rules: Rules, players: Sequence[str], roll: Roll) -> list[str]:
    """The players by initiative, highest first. Tied players roll again, among themselves."""
    if len(players) <= 1:
        return list(players)
    rolled = [(roll(rules.turn.initiative_die), player) for player in players]
    order = []
    for face in sorted({face for face, _ in rolled}, reverse=True):
        order += turn_order(rules, [player for own, player in rolled if own == face], roll)
    return order


def move(
    rules: Rules, field: Battlefield, start: Square, steps: Sequence[Direction], movement: int
) -> tuple[Square, int]:
    """Where the steps end, and how much movement is left for after the attack."""
    path = walk(rules, field, start, steps)
    if any(square in field.enemies for square in path):
        raise RuleError("an enemy is in the way")
    if path and path[-1] in field.friends:
        raise RuleError("a friend stands there")
    cost = sum(rules.turn.diagonal_step if all(DIRECTIONS[step]) else 1 for step in steps)
    if cost > movement:
        raise RuleError("not enough movement")
    return (path[-1] if path else start), movement - cost
