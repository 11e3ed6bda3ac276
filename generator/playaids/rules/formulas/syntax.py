"""A formula as it was written, and the names that it may use."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from playaids.rules.values import RuleError

KEYWORDS = ("and", "or", "not", "if", "else")
FUNCTIONS = ("min", "max", "abs")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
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
LARGEST = 10**12
Known = Mapping[str, int | bool]
"""Fields that are already rolled, and variables. Only the outermost formula sees a variable."""

NOTHING: Known = MappingProxyType({})


class FormulaError(RuleError):
    """A mistake in the text `formula`, at a `column` that counts from 1."""

    def __init__(self, message: str, fix: str, formula: str, column: int | None = None) -> None:
        super().__init__(message, fix, formula, column)
        self.message, self.fix, self.formula, self.column = message, fix, formula, column

    def __str__(self) -> str:
        return self.message


class Dice(NamedTuple):
    number: int
    """In a token, 0 where the number is worked out, as in (n)d6."""
    sides: int
    kept: int
    highest: bool = True

    def times(self, number: int) -> "Dice":
        """That many of these dice. Fewer than none are none, and no more are kept than rolled."""
        number = max(0, number)
        return self._replace(number=number, kept=min(self.kept, number))


class Token(NamedTuple):
    kind: Literal["number", "dice", "name", "sign", "end"]
    text: str
    column: int
    dice: Dice | None = None


class Node(NamedTuple):
    """A piece of the syntax tree. In a chain such as `a + b - c`, `signs` stand between parts."""

    kind: Literal["number", "dice", "name", "call", "prefix", "chain", "if"]
    token: Token
    parts: tuple["Node", ...] = ()
    signs: tuple[Token, ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Formula:
    text: str
    root: Node = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text


class Definition(NamedTuple):
    parameters: tuple[str, ...]
    body: Formula


@dataclass(frozen=True)
class Scope:
    """The names in reach. A bare one is the first it can be: parameter, field, value, formula."""

    values: Mapping[str, int | bool] = field(default_factory=dict)
    formulas: Mapping[str, Definition] = field(default_factory=dict)
    fields: Mapping[str, Formula] = field(default_factory=dict)


def uses(formula: Formula, scope: Scope) -> set[str]:
    """The formulas and values that it mentions, itself or through formulas and fields."""
    found: set[str] = set()
    fields: set[str] = set()
    called: set[str] = set()
    waiting = [Definition((), formula)]
    while waiting:
        parameters, body = waiting.pop()
        for node in (each for each in body.root.walk() if each.kind in ("name", "call")):
            name, bare = node.token.text, node.kind == "name"
            if bare and (name in parameters or name in fields):
                continue
            if bare and name in scope.fields:
                fields.add(name)
                waiting.append(Definition((), scope.fields[name]))
            elif bare and name in scope.values:
                found.add(name)
            elif name in scope.formulas and name not in called:
                called.add(name)
                waiting.append(scope.formulas[name])
    return found | called
