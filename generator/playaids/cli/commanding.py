"""What commands are declared with, by the command line itself and by each game."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from playaids.cli import flags
from playaids.loading import limits


class GameCommands(NamedTuple):
    """Each function is given the place to add to: the kinds of `odds`, or the commands."""

    add_odds: Callable[[Any], None]
    add_commands: Callable[[Any], None] = lambda commands: None


def add_command(
    commands: Any, name: str, does: str, example: str, runs: str = "", *, games: bool = True
) -> ArgumentParser:
    """`runs` is the module and function that carry it out, if not commands.NAME:run."""
    command: ArgumentParser = commands.add_parser(
        name,
        help=does,
        description=f"{does[0].upper()}{does[1:]}.",
        epilog=f"example:\n  playaids {example}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.set_defaults(parser=command, runs=runs or f"playaids.cli.commands.{name}:run")
    add = command.add_argument_group("files").add_argument
    add("--config", type=Path, metavar="FILE", help="settings (./playaids.yaml, if there is one)")
    add("--content", type=Path, metavar="DIR", help="a whole content folder in place of ours")
    if games:
        help = "a folder with a game.yaml; may be given more than once"
        add("--game", dest="games", action="append", metavar="DIR", help=help)
    return command


def add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="answer in JSON")


def add_seed(command: ArgumentParser) -> None:
    help = "any short text; the same seed gives the same result (a fresh one)"
    command.add_argument("--seed", type=flags.seed, metavar="S", help=help)


def add_party(command: ArgumentParser) -> None:
    add, levels = command.add_argument, flags.choice("easy", "normal", "hard")
    add("--players", type=flags.whole(1, limits.PLAYERS), metavar="N", help="not the GM (4)")
    add("--difficulty", type=levels, metavar="D", help="easy, normal or hard (normal)")
