"""What commands are declared with, by the command line itself and by each game."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playaids.api.arguments import path_of
from playaids.api.options import READERS
from playaids.loading.decoding import scalars
from playaids.problems import UsageError
from playaids.rules.values import Misread


def path(typed: str) -> Path:
    """A type for argparse that also expands ~, as Windows and `--out=~/x` leave it alone."""
    try:
        return path_of("it", typed)
    except UsageError as error:
        raise ArgumentTypeError(str(error)) from None


def reading(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """Makes a reader of values into a type for argparse."""

    def checked(typed: str) -> Any:
        try:
            # Outside a UTF-8 locale, accents arrive as undecoded bytes.
            return read(typed.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
        except Misread as misread:
            raise ArgumentTypeError(f"{misread.message}. {misread.fix}") from None

    return checked


def add_option(command: Any, name: str, metavar: str, help: str) -> None:
    """Declares the flag for one of `load`'s options."""
    flag = f"--{name.strip('_').replace('_', '-')}"
    command.add_argument(flag, dest=name, type=reading(READERS[name]), metavar=metavar, help=help)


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
    files = command.add_argument_group("files")
    add = files.add_argument
    add("--config", type=path, metavar="FILE", help="settings (./playaids.yaml, if there is one)")
    add("--content", type=path, metavar="DIR", help="a whole content folder in place of ours")
    add_option(files, "language", "CODE", "the language of your files, such as de (en)")
    if games:
        help = "a folder with a game.yaml; may be given more than once"
        add("--game", action="append", metavar="DIR", help=help)
    return command


def add_odds(kinds: Any, name: str, does: str, example: str) -> ArgumentParser:
    """Declares one kind of `odds`."""
    return add_command(kinds, name, does, f"odds {name} {example}", "playaids.cli.commands.odds")


def add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="answer in JSON")
