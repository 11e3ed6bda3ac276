"""A formula as it was written, and the names that it may use."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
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
    digits: int = 1
    """More than 1 where a die is rolled for each digit: d66 has 6 sides and 2 digits."""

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


NO_ROW = -1
"""The row of a field that was not dealt."""
Span = tuple[float, float]


class Row(NamedTuple):
    entry: str
    weight: int
    cells: Mapping[str, str]


class Column(NamedTuple):
    """A cell of the row that an earlier field was dealt, or with no key its entry."""

    field: str
    key: str = ""


class Match(NamedTuple):
    """One column of a `where`."""

    key: str
    wanted: Formula | Column | str
    accepted: Sequence[Sequence[Span]] | Sequence[frozenset[str]]
    """By row: the ranges that it matches for a formula, and otherwise the plain texts."""


@dataclass(frozen=True, eq=False)
class Draw:
    """How one field gets its row. A row is known by its position in `rows`."""

    name: str
    rows: Sequence[Row] = ()
    tables: Mapping[str, range] = field(default_factory=dict)
    """The rows of each table that it may use."""
    source: Column | None = None
    """The cell that names the table."""
    table_by_cell: Mapping[str, str] = field(default_factory=dict)
    where: Sequence[Match] = ()
    count: Formula | None = None
    fill: bool = False
    formulas: Mapping[str, Sequence[Formula]] = field(default_factory=dict)
    """Its cells as formulas, by column, so that what they use can be traced."""

    @property
    def pack(self) -> str | None:
        """The table, if every card takes one row from the whole of it."""
        is_whole = not (self.source or self.where or self.count)
        return next(iter(self.tables), None) if is_whole else None

    @property
    def keys(self) -> list[Formula | Column]:
        """What must be known before it is dealt."""
        keys = [self.source, *(match.wanted for match in self.where), self.count]
        return [key for key in keys if isinstance(key, Formula | Column)]

    def text(self, row: int, key: str = "") -> str:
        if row == NO_ROW:
            return ""
        return self.rows[row].cells.get(key, "") if key else self.rows[row].entry


@dataclass(frozen=True)
class Scope:
    """The names in reach. A bare one is the first it can be: parameter, field, value, formula."""

    values: Mapping[str, int | bool] = field(default_factory=dict)
    formulas: Mapping[str, Definition] = field(default_factory=dict)
    fields: Mapping[str, Formula] = field(default_factory=dict)
    draws: Mapping[str, Draw] = field(default_factory=dict)
    """The fields that are dealt from a table. `trade.wage` is a cell of one's row."""
    conditions: Mapping[str, Formula] = field(default_factory=dict)
    """Each field's `if`. Where it is false, the field and its cells count as 0."""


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
                waiting += (Definition((), each) for each in formulas_behind(name, scope))
            elif bare and name in scope.values:
                found.add(name)
            elif bare and name.partition(".")[0] in scope.draws:
                fields.add(name)
                waiting += (Definition((), each) for each in formulas_behind(name, scope))
            elif name in scope.formulas and name not in called:
                called.add(name)
                waiting.append(scope.formulas[name])
    return found | called


def formulas_behind(name: str, scope: Scope) -> list[Formula]:
    """The formulas that decide a field or a cell, short of those of other numbers."""
    found, seen, waiting = list[Formula](), set[str](), [name]
    while waiting:
        owner, _, key = (each := waiting.pop()).partition(".")
        if each not in seen:
            seen.add(each)
            found += (x[owner] for x in (scope.fields, scope.conditions) if owner in x)
            if draw := scope.draws.get(owner):
                found += draw.formulas.get(key.lower(), ())
                found += (x for x in draw.keys if isinstance(x, Formula))
                waiting += (x.field for x in draw.keys if not isinstance(x, Formula))
    return found
