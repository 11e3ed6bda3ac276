"""A formula as it was written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from playaids.rules.values import RuleError

KEYWORDS = ("and", "or", "not", "if", "else")
FUNCTIONS = ("min", "max", "abs")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
LARGEST = 10**12


class FormulaError(RuleError):
    """A mistake in the text `formula`, at a `column` that counts from 1."""

    def __init__(self, message: str, fix: str, formula: str, column: int | None = None) -> None:
        super().__init__(message, fix, formula, column)
        self.message, self.fix, self.formula, self.column = message, fix, formula, column

    def __str__(self) -> str:
        return self.message


class Dice(NamedTuple):
    number: int
    sides: int
    kept: int
    highest: bool = True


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
