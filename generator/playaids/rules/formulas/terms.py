"""A formula with its names looked up and its calls written out.

A term is one roll. An argument or a field is therefore one term with several users, while each
mention of dice is a term of its own. Terms compare by identity.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from playaids.rules.formulas.syntax import COMPARISONS, Dice, FormulaError

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "min": min,
    "max": max,
}


class Spot(NamedTuple):
    text: str
    column: int

    def error(self, message: str, fix: str) -> FormulaError:
        return FormulaError(message, fix, self.text, self.column)


@dataclass(eq=False, repr=False, slots=True)
class Term:
    """One value in a formula, with its bounds.

    `action` is "number", "dice", "if", "last" (of its parts, all rolled) or an operation.
    """

    action: str
    spot: Spot
    low: int
    high: int
    """With `low`, the bounds of every roll, though they may be out of reach."""
    parts: tuple["Term", ...] = ()
    is_chance: bool = False
    dice: Dice | None = None
    name: str | None = None
    """The formula or rules value that it stands for."""
    height: int = 0
    is_random: bool = False
    is_risky: bool = False
    """It holds a division whose divisor has 0 within its bounds."""

    def result(self, value: int) -> int | bool:
        return bool(value) if self.is_chance else int(value)

    @property
    def may_be_zero(self) -> bool:
        return self.low <= 0 <= self.high


def number(value: int, spot: Spot, name: str | None = None) -> Term:
    return Term("number", spot, int(value), int(value), (), isinstance(value, bool), name=name)


def rolled(dice: Dice, spot: Spot) -> Term:
    return Term("dice", spot, dice.kept, dice.kept * dice.sides, dice=dice, is_random=True)


def joined(action: str, spot: Spot, *parts: Term, name: str | None = None) -> Term:
    results = {"if": parts[1:], "last": parts[-1:]}.get(action)
    if results:
        ends = [end for part in results for end in (part.low, part.high)]
    else:
        ends = _extremes(action, *parts)
    return Term(
        action,
        spot,
        min(ends),
        max(ends),
        parts,
        is_chance=all(part.is_chance for part in results) if results else action in COMPARISONS,
        name=name,
        height=1 + max(part.height for part in parts),
        is_random=any(part.is_random for part in parts),
        is_risky=any(part.is_risky for part in parts) or (action == "//" and parts[1].may_be_zero),
    )


def _extremes(action: str, left: Term, right: Term) -> list[int]:
    if action in COMPARISONS:
        return [0, 1]
    rights = [right.low, right.high]
    if action == "//":
        rights = [end for end in (*rights, -1, 1) if end and right.low <= end <= right.high] or [1]
    return [OPERATIONS[action](a, b) for a in (left.low, left.high) for b in rights]


class DivisionByZeroError(FormulaError):
    @classmethod
    def at(cls, spot: Spot, message: str = "this can divide by zero") -> "DivisionByZeroError":
        return cls(message, "Keep the divisor from 0, as in a // max(1, b).", *spot)
