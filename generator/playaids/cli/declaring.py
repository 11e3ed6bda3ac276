"""What commands are declared with, by the command line itself and by each game."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from playaids.api.options import READERS
from playaids.loading.decoding import scalars


class GameCommands(NamedTuple):
    """A game's own commands. Each function is given the kinds of `odds`, or the commands."""

    add_odds: Callable[[Any], None]
    add_commands: Callable[[Any], None] = lambda commands: None


def reading(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """Makes a reader of values into a type for argparse."""

    def checked(typed: str) -> Any:
        try:
            # Outside a UTF-8 locale, accents arrive as undecoded bytes.
            return read(typed.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
        except scalars.Misread as misread:
            raise ArgumentTypeError(f"{misread.message}. {misread.fix}") from None

    return checked


def option(name: str) -> Callable[[str], Any]:
    """Returns the type of the flag for one of `load`'s options."""
    return reading(READERS[name])


def choice(*choices: str) -> Callable[[str], Any]:
    return reading(partial(scalars.choice, choices=choices))


def add_command(
    commands: Any, name: str, does: str, example: str, runs: str = "", *, games: bool = True
) -> ArgumentParser:
    """Declares a command. `runs` is the module that carries it out, if not commands.NAME."""
    command: ArgumentParser = commands.add_parser(
        name,
        help=does,
        description=f"{does[0].upper()}{does[1:]}.",
        epilog=f"example:\n  playaids {example}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.set_defaults(parser=command, runs=runs or f"playaids.cli.commands.{name}")
    add = command.add_argument_group("files").add_argument
    add("--config", type=Path, metavar="FILE", help="settings (./playaids.yaml, if there is one)")
    add("--content", type=Path, metavar="DIR", help="a whole content folder in place of ours")
    if games:
        help = "a folder with a game.yaml; may be given more than once"
        add("--game", action="append", metavar="DIR", help=help)
    return command


def add_odds(kinds: Any, name: str, does: str, example: str) -> ArgumentParser:
    """Declares one kind of `odds`."""
    return add_command(kinds, name, does, f"odds {name} {example}", "playaids.cli.commands.odds")


def add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="answer in JSON")


def add_seed(command: ArgumentParser) -> None:
    help = "any short text; the same seed gives the same result (a fresh one)"
    command.add_argument("--seed", type=option("seed"), metavar="S", help=help)


def add_party(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--players", type=option("players"), metavar="N", help="not the GM (4)")
    add(
        "--difficulty", type=option("difficulty"), metavar="D", help="easy, normal or hard (normal)"
    )
