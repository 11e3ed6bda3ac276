"""A formula with its names looked up and its calls written out.

A term is one roll. An argument or a field is therefore one term with several users, while each
mention of dice is a term of its own. Terms compare by identity.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from playaids.rules.formulas.syntax import COMPARISONS, OPERATIONS, Dice, FormulaError
from playaids.rules.formulas.throws import Reading, Thrown


class Spot(NamedTuple):
    text: str
    column: int

    def error(self, message: str, fix: str) -> FormulaError:
        return FormulaError(message, fix, self.text, self.column)


class Pick(NamedTuple):
    """A choice that depends on a term's one part, such as a row of a table."""

    weights: Callable[[int], Mapping[int, int]]
    """How often each outcome comes, for that value of the part."""
    steps: int = 1
    field: str = ""
    pack: str | None = None


@dataclass(eq=False, repr=False, slots=True)
class Term:
    """One value in a formula, with its bounds.

    `action` is "number", "dice", "pick", "if", "last" (of its parts, all rolled), an operation, or
    for pools "throw" and "read". Where the number of dice varies, it is their one part.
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
    pick: Pick | None = None
    is_pool: bool = False
    """It is always the total of some dice, which can be read one by one."""
    throw: "Term | None" = None
    """Those dice, once they are asked for."""
    reading: str = ""
    """What a "read" takes from its parts, a throw and a target."""
    readings: frozenset[Reading] = frozenset()
    """All that is read from a "throw"."""

    def result(self, value: int) -> int | bool:
        return bool(value) if self.is_chance else int(value)

    @property
    def may_be_zero(self) -> bool:
        return self.low <= 0 <= self.high


def number(value: int, spot: Spot, name: str | None = None) -> Term:
    return Term("number", spot, int(value), int(value), (), isinstance(value, bool), name=name)


def settled(value: int, spot: Spot) -> Term:
    """A variable, or a field that is already rolled."""
    if isinstance(value, Thrown):
        return replace(number(value, spot), is_pool=True, throw=number(value.throw, spot))
    return number(value, spot)


def absent(is_chance: bool, spot: Spot) -> Term:
    """A field or cell that was not dealt: false, or a pool of no dice, which is 0."""
    return settled(False if is_chance else Thrown.of(0), spot)


def rolled(dice: Dice, spot: Spot, how_many: Term | None = None) -> Term:
    if dice.digits > 1:
        return paired("+", spot, [_by_digits(dice, spot) for _ in range(dice.number)])
    if how_many is None:
        low, high = dice.kept, dice.kept * dice.sides
        return Term("dice", spot, low, high, dice=dice, is_random=True, is_pool=True)
    most = dice.times(how_many.high)
    return replace(
        rolled(most, spot),
        low=dice.times(how_many.low).kept,
        parts=(how_many,),
        height=1 + how_many.height,
        is_risky=how_many.is_risky,
    )


def _by_digits(dice: Dice, spot: Spot) -> Term:
    """One roll such as d66, in which the tens fall before the units."""
    total, *others = (rolled(Dice(1, dice.sides, 1), spot) for _ in range(dice.digits))
    for digit in others:
        total = joined("+", spot, joined("*", spot, number(10, spot), total), digit)
    return total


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
        is_pool=all(part.is_pool for part in results) if results else False,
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


def prefixed(sign: str, spot: Spot, part: Term) -> Term:
    return joined("==" if sign == "not" else sign, spot, number(0, spot), part)


def function(name: str, spot: Spot, parts: Sequence[Term]) -> Term:
    if name == "abs":
        either = joined("max", spot, parts[0], prefixed("-", spot, parts[0]))
        return replace(either, low=max(0, either.low))
    return paired(name, spot, parts)


def chained(signs: Sequence[tuple[str, Spot]], parts: Sequence[Term]) -> Term:
    """Joins parts by the signs between them, which all bind alike."""
    first, spot = signs[0]
    steps = list(zip(signs, parts[1:], strict=True))
    if first in ("and", "or"):
        return paired(first, spot, [_truth(part) for part in parts])
    if first in COMPARISONS:
        pairs = zip(parts, steps, strict=False)
        return paired("and", spot, [joined(*sign, left, right) for left, (sign, right) in pairs])
    if first in ("+", "-"):
        added = [part if sign == "+" else prefixed(sign, at, part) for (sign, at), part in steps]
        return paired("+", spot, [parts[0], *added])
    product = parts[0]
    for sign, part in steps:
        product = joined(*sign, product, part)
    return product


def _truth(part: Term) -> Term:
    return part if part.is_chance else joined("!=", part.spot, part, number(0, part.spot))


def paired(action: str, spot: Spot, parts: Sequence[Term]) -> Term:
    """Joins by halves, which keeps a long sum shallow and its dice in order."""
    if len(parts) == 1:
        return parts[0]
    half = (len(parts) + 1) // 2
    left, right = paired(action, spot, parts[:half]), paired(action, spot, parts[half:])
    if action == "and":
        return joined("if", spot, left, right, number(False, spot))
    if action == "or":
        return joined("if", spot, left, number(True, spot), right)
    return joined(action, spot, left, right)
