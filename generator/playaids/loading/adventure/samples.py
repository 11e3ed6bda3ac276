"""What a game lends to someone who is writing an adventure for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Grid(NamedTuple):
    """The signs of a map that is typed as squares, and the most squares along a side."""

    open: str
    wall: str
    tool: str
    start: str
    largest: int


class Samples(NamedTuple):
    """The defaults are for an adventure that no rules read, where they are only placeholders."""

    monster: Mapping[str, object] = {"Health": "How much it can take", "Attack": "What it does"}
    """The key lines of a new monster."""
    item: Mapping[str, object] = {}
    foes: Sequence[str] = ()
    """The monsters that any adventure may name."""
    grid: Grid | None = None
