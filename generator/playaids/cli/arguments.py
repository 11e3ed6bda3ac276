"""Declares and parses the command line. It imports little, so that --help is quick."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from playaids import __version__, registry
from playaids.api.options import READERS
from playaids.cli.declaring import (
    add_command,
    add_json,
    add_odds,
    add_option,
    choice,
    path,
    reading,
)
from playaids.loading.decoding import scalars
from playaids.loading.decoding.scalars import PAPERS

FIRST_GAME = next(iter(registry.GAMES))
MAY_START_WITH_MINUS = ("--back-offset", "--seed", "--bleed")


def parse(argv: Sequence[str]) -> Namespace:
    joined: list[str] = []
    for word in argv:
        if joined and joined[-1] in MAY_START_WITH_MINUS and re.match(r"-[\d.]", word):
            joined[-1] += f"={word}"
        elif {"odds", "formula"} <= {*joined} and re.match(r"-(?!-[a-z]{3}|-$|h$)", word):
            joined.append(f" {word}")  # With a space in front, -d6 is not taken for a flag.
        else:
            joined.append(word)
    arguments, extra = parser().parse_known_args(joined)
    if arguments.command == "build" and not any(word.startswith("-") for word in extra):
        arguments.aids = [*arguments.aids, *extra]
    elif extra:
        arguments.parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return arguments


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="playaids",
        description=f"Prints play aids for {' and '.join(registry.GAMES.values())}.",
        epilog='Start with "playaids build". Every command has its own --help.',
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"playaids {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for add in (_build, _list, _check, _roll, _odds, _forecast, _init, _template):
        add(commands)
    return top


def _seed(command: ArgumentParser) -> None:
    help = "any short text; the same seed gives the same result (a fresh one)"
    add_option(command, "seed", "S", help)


def _party(command: ArgumentParser) -> None:
    add_option(command, "players", "N", "not the GM (4)")
    add_option(command, "difficulty", "D", "easy, normal or hard (normal)")


def _first_card(command: ArgumentParser) -> None:
    add_option(command, "from_", "K", "the first card's number; needs a seed (1)")


def _adventure(command: ArgumentParser) -> None:
    help = "an adventure's .md file or folder, or the name of one of ours"
    command.add_argument("--adventure", metavar="PATH", help=help)


def _design(command: ArgumentParser) -> None:
    help = f"the look of cards from a spreadsheet: {', '.join(scalars.DESIGNS)} (plain)"
    add_option(command, "design", "NAME", help)


def _printer(command: ArgumentParser) -> None:
    group = command.add_argument_group("printing")
    add = group.add_argument
    add_option(group, "paper", "PAPER", f"{', '.join(PAPERS)} (your locale's)")
    add_option(group, "card_size", "SIZE", f"{', '.join(scalars.CARD_SIZES)}, or WxH in mm (poker)")
    add("--large-print", action="store_true", default=None, help="larger type for the players")
    add("--booklet", action="store_true", default=None, help="also write pages as booklets to fold")
    add_option(group, "duplex", "MODE", "card backs: long-edge, short-edge, fold (none)")
    add_option(group, "back_offset", "X,Y", "move backs right and down, in mm")
    add_option(group, "back_order", "ORDER", "all fronts, then all backs: same, reverse (paired)")
    add_option(group, "bleed", "MM", "space round each card, with crop marks")
    add("--color", "--colour", action="store_true", default=None, help="use spot colours")
    add("--templates", type=path, metavar="DIR", help="files here override our templates by name")


def _build(commands: Any) -> None:
    example = f"build {FIRST_GAME}-kit --players 5 --difficulty hard"
    command = add_command(commands, "build", "check the rules, then write the PDFs", example)
    add = command.add_argument
    add(
        "aids",
        nargs="*",
        metavar="AID",
        help="aids or games from `playaids list`, or files: notes.md, spells.csv (all)",
    )
    add("--out", type=path, default=Path("output"), metavar="DIR", help="where to write (output)")
    add_option(command, "count", "N", "cards in the deck (27)")
    add_option(command, "skip", "LIST", "leave out these cards, as in 2,5,9-11")
    add_option(command, "kit", "KIT", "what a kit holds: full, lean or returning (full)")
    add_option(command, "night", "N", "each night's kit has new cards (1, or 2 if returning)")
    add_option(command, "groups", "N", "tables in a kit (1)")
    add_option(command, "title", "TEXT", "the night's name")
    for add_more in (_design, _adventure, _seed, _first_card, _party, _printer):
        add_more(command)
    add("--fillable", action="store_true", help="give character sheets form fields")
    add("--png", action="store_true", help="also write pictures for online play, in DIR/png")
    add("--shop", metavar="NAME", help="write a print-on-demand shop's files, in DIR/NAME")
    add("--watch", action="store_true", help="build again whenever a file is saved")


def _list(commands: Any) -> None:
    add_json(add_command(commands, "list", "list the aids", "list --json"))


def _check(commands: Any) -> None:
    does = "validate the files and run the examples"
    command = add_command(commands, "check", does, "check --json")
    command.add_argument("files", nargs="*", metavar="FILE", help="such as notes.md or spells.csv")
    for add_more in (_design, _adventure, add_json):
        add_more(command)


def _roll(commands: Any) -> None:
    example = "roll 1 --from 12 --seed 1387 --pdf card-12.pdf"
    command = add_command(
        commands, "roll", "roll characters, the same ones as in the deck", example
    )
    add, formats = command.add_argument, choice("text", "json", "csv", "excel", "yaml")
    add("count", nargs="?", type=reading(READERS["count"]), metavar="N", help="how many (1)")
    add("--format", type=formats, default="text", help="text, json, csv, excel or yaml (text)")
    add_option(command, "cards", "LIST", "just these, as in 2,5,9-11")
    add("--pdf", type=path, metavar="FILE", help="also print them as cards")
    for add_more in (_seed, _first_card, _printer):
        add_more(command)


def _odds(commands: Any) -> None:
    odds = add_command(commands, "odds", "work out exact chances", "odds luck 3 --die d12")
    kinds = odds.add_subparsers(dest="kind", required=True, metavar="KIND")
    for game in registry.GAMES:
        import_module(f"playaids.cli.{game}").declare(commands, kinds)
    formula = add_odds(kinds, "formula", "the odds of any dice formula", '"4d6kh3 >= 15"')
    help = "dice and arithmetic; with --game, its rules values, formulas and fields too"
    formula.add_argument("value", metavar="FORMULA", help=help)
    for command in kinds.choices.values():
        add_json(command)
        # Without this, a kind's empty default would overwrite a file named before the kind.
        for action in command._actions:
            if action.dest in ("config", "content", "game"):
                action.default = SUPPRESS


def _forecast(commands: Any) -> None:
    example = "forecast --players 5 --difficulty hard"
    command = add_command(commands, "forecast", "work out how deadly the night will be", example)
    command.add_argument("files", nargs="*", metavar="FILE", help="an adventure, such as mill.md")
    help = "a YAML file whose keys override those printed with the result"
    command.add_argument("--assumptions", type=path, metavar="FILE", help=help)
    for add_more in (_adventure, _party, _seed, add_json):
        add_more(command)


def _init(commands: Any) -> None:
    does = "start a folder of your own"
    command = add_command(commands, "init", does, "init sunday", games=False)
    help = "the folder (this one); nothing in it is overwritten"
    command.add_argument("folder", nargs="?", type=path, default=Path(), metavar="DIR", help=help)
    help = (
        f"start an adventure for {', '.join(registry.GAMES)} or none, or copy one of ours by name"
    )
    add = command.add_mutually_exclusive_group().add_argument
    add("--adventure", dest="adventure_for", type=_starter, metavar="NAME", help=help)
    add("--game", dest="new_game", action="store_true", help="start a small game of your own")


def _starter(typed: str) -> Any:
    from playaids.api.starting import adventure_starters

    return choice(*adventure_starters())(typed)


def _template(commands: Any) -> None:
    does = "copy out one of our templates to change, or list them"
    command = add_command(commands, "template", does, f"template {FIRST_GAME}-deck")
    add = command.add_argument
    add("name", nargs="?", metavar="NAME", help="an aid, or a file from the list")
    add("--templates", type=path, metavar="DIR", help="where to (the settings', or my-templates)")
