"""The one place that names the built-in games.

A game has a folder of its name in each layer. Each is imported only when a command needs it.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playaids.aids.catalog import Compute
    from playaids.cli.commanding import GameCommands
    from playaids.loading.game import GameKind

GAMES = {"peasants": "Peasants & Pitchforks", "pigeons": "Pigeons of New York"}


def kinds() -> list["GameKind"]:
    return [import_module(f"playaids.loading.{name}.game").KIND for name in GAMES]


def computations(kind: str) -> Mapping[str, "Compute"]:
    """What a manifest's `compute` may name."""
    found: Mapping[str, Compute] = import_module(f"playaids.aids.{kind}").COMPUTATIONS
    return found


def forecaster(kind: str) -> Callable[..., None]:
    """Given the game, the arguments and the report, it prints how the night will go."""
    run: Callable[..., None] = import_module(f"playaids.cli.{kind}.forecast").run
    return run


def commands() -> list["GameCommands"]:
    return [import_module(f"playaids.cli.{name}").COMMANDS for name in GAMES]
