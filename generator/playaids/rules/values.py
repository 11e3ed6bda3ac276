"""What the rules of every game are made of."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

Value = bool | int | Fraction | str | tuple[int, ...]
Steps = dict[str, Value]


class Between(NamedTuple):
    """Annotates a number with the range in which it makes sense."""

    low: int
    high: int

    def nearest(self, value: int) -> int:
        return max(self.low, min(self.high, value))


Amount = Annotated[int, Between(0, 99)]
Positive = Annotated[int, Between(1, 99)]
Die = Annotated[int, Between(4, 100)]


class RuleError(Exception):
    """A move that the rules do not allow."""


class Conflict(NamedTuple):
    """Rules values that make no sense together."""

    keys: tuple[str, ...]
    message: str
    fix: str


def flatten(rules: object, prefix: str = "") -> Iterator[tuple[str, Value]]:
    """Every value in a tree of rules, under its dotted key."""
    if is_dataclass(rules):
        for field in fields(rules):
            yield from flatten(getattr(rules, field.name), f"{prefix}{field.name}.")
    elif isinstance(rules, Mapping):
        for key, value in rules.items():
            yield from flatten(value, f"{prefix}{key}.")
    elif isinstance(rules, int | Fraction | str | tuple):
        yield prefix.removesuffix("."), rules


def lies_under(key: str, prefix: str) -> bool:
    return key == prefix or key.startswith(f"{prefix}.")


def show(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return str(value)


class Misread(Exception):
    """Text that is not the kind of value wanted. `message` completes "<the key> ..."."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


class OpenKeys(NamedTuple):
    """Annotates the keys of a mapping, to which a house rule may add."""

    read: Callable[[str], str]
    """The proper form of a typed key. Raises Misread."""
    pattern: str
    """What a key looks like, for editors."""


class Removable(NamedTuple):
    """Annotates a record in a mapping with `OpenKeys`: `remove` sets this field of it to 0."""

    field: str
