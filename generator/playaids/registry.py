"""The one place that names the built-in games.

A game has a folder or module of its name in each layer, imported only when a command needs it.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playaids.aids.catalog import Compute
    from playaids.loading.game import GameKind

GAMES = {"peasants": "Peasants & Pitchforks", "pigeons": "Pigeons of New York"}


def kinds() -> list["GameKind"]:
    """Returns what is needed to load each built-in game."""
    return [import_module(f"playaids.loading.{name}.game").KIND for name in GAMES]


def computations(kind: str) -> Mapping[str, "Compute"]:
    """Returns the functions that a manifest's `compute` may name."""
    found: Mapping[str, Compute] = import_module(f"playaids.aids.{kind}").COMPUTATIONS
    return found
