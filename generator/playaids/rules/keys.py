"""Mappings whose keys are not fixed in advance."""

from collections.abc import Callable
from typing import NamedTuple


class KeyRefused(Exception):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message)
        self.message, self.fix = message, fix


class OpenKeys(NamedTuple):
    """Annotates the keys of a mapping, to which a house rule may add."""

    read: Callable[[str], str]
    """The proper form of a typed key. Raises KeyRefused."""
    pattern: str
    """What a key looks like, for editors."""


class Removable(NamedTuple):
    """Annotates a record in such a mapping, for which `remove` sets this field to 0."""

    field: str
