"""The command line. It imports little, so that --help is quick."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playaids import __version__
from playaids.cli import flags
from playaids.loading import limits

MAY_START_WITH_MINUS = ("--back-offset", "--seed", "--bleed")


def parse(argv: Sequence[str]) -> Namespace:
    joined: list[str] = []
    for word in argv:
        if joined and joined[-1] in MAY_START_WITH_MINUS and re.match(r"-[\d.]", word):
            joined[-1] += f"={word}"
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
        description="Prints play aids for Peasants & Pitchforks and Pigeons of New York.",
        epilog='Start with "playaids build". Every command has its own --help.',
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"playaids {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for add in (_build, _list, _check, _roll, _attack, _odds, _forecast, _init, _template):
        add(commands)
    return top


def _command(commands: Any, name: str, does: str, example: str) -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(
        name,
        help=does,
        description=f"{does[0].upper()}{does[1:]}.",
        epilog=f"example:\n  playaids {example}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.set_defaults(parser=command)
    add = command.add_argument_group("files").add_argument
    add("--config", type=Path, metavar="FILE", help="settings (./playaids.yaml, if there is one)")
    add("--content", type=Path, metavar="DIR", help="a whole content folder in place of ours")
    return command


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="answer in JSON")


def _seed(command: ArgumentParser) -> None:
    help = "any short text; the same seed gives the same result (a fresh one)"
    command.add_argument("--seed", type=flags.seed, metavar="S", help=help)


def _first_card(command: ArgumentParser) -> None:
    read, help = flags.whole(1, limits.FIRST_CARD), "the first card's number; needs a seed (1)"
    command.add_argument("--from", dest="first", type=read, metavar="K", help=help)


def _party(command: ArgumentParser) -> None:
    add, levels = command.add_argument, flags.choice("easy", "normal", "hard")
    add("--players", type=flags.whole(1, limits.PLAYERS), metavar="N", help="not the GM (4)")
    add("--difficulty", type=levels, metavar="D", help="easy, normal or hard (normal)")


def _printer(command: ArgumentParser) -> None:
    add = command.add_argument_group("printing").add_argument
    add("--paper", type=flags.choice("letter", "a4"), help="letter or a4 (your locale's)")
    modes = flags.choice("none", "long-edge", "short-edge", "fold")
    add(
        "--duplex",
        type=modes,
        metavar="MODE",
        help="card backs: long-edge, short-edge, fold (none)",
    )
    add("--back-offset", type=flags.offset, metavar="X,Y", help="move backs right and down, in mm")
    add("--bleed", type=flags.bleed, metavar="MM", help="space round each card, with crop marks")
    add("--templates", type=Path, metavar="DIR", help="files here override our templates by name")


def _edge(command: ArgumentParser) -> None:
    command.add_argument("--advantage", action="store_true", help="the peasant has advantage")
    command.add_argument("--disadvantage", action="store_true", help="the peasant has disadvantage")


def _build(commands: Any) -> None:
    example = "build peasants-kit --players 5 --difficulty hard"
    command = _command(commands, "build", "check the rules, then write the PDFs", example)
    add = command.add_argument
    add("aids", nargs="*", metavar="AID", help="aids or games from `playaids list` (all)")
    add("--out", type=Path, default=Path("output"), metavar="DIR", help="where to write (output)")
    add("--count", type=flags.whole(1, limits.PEASANTS), metavar="N", help="cards in the deck (27)")
    for add_more in (_seed, _first_card, _party, _printer):
        add_more(command)
    add("--fillable", action="store_true", help="give character sheets form fields")
    add("--png", action="store_true", help="also write pictures for online play, in DIR/png")
    add("--watch", action="store_true", help="build again whenever a file is saved")


def _list(commands: Any) -> None:
    _json(_command(commands, "list", "list the aids", "list --json"))


def _check(commands: Any) -> None:
    _json(_command(commands, "check", "validate the files and run the examples", "check --json"))


def _roll(commands: Any) -> None:
    example = "roll 1 --from 12 --seed 1387 --pdf card-12.pdf"
    command = _command(commands, "roll", "roll peasants, the same ones as in the deck", example)
    add, formats = command.add_argument, flags.choice("text", "json", "csv", "yaml")
    count = flags.whole(1, limits.PEASANTS)
    add("count", nargs="?", type=count, default=1, metavar="N", help="how many (1)")
    add("--format", type=formats, default="text", help="text, json, csv or yaml (text)")
    add("--pdf", type=Path, metavar="FILE", help="also print them as cards")
    for add_more in (_seed, _first_card, _printer):
        add_more(command)


def _attack(commands: Any) -> None:
    example = "attack Q --grit 1 --diagonal --tools 1"
    command = _command(commands, "attack", "score a pigeon's attack, with the working", example)
    add = command.add_argument
    add("tiles", metavar="TILES", help="the letters, outward from the pigeon; ? is a blank")
    add("--grit", metavar="N", help="the pigeon's GRIT (1)")
    add("--diagonal", action="store_true", help="the line is diagonal")
    add("--tools", default="0", metavar="N", help="tools under the line, at most one a tile (0)")
    add("--miss", action="store_true", help="the last tile is not on or next to an enemy")
    verdict = command.add_mutually_exclusive_group().add_argument
    verdict("--word", action="store_true", default=None, help="the GM says it is a word")
    verdict("--not-word", dest="word", action="store_false", help="the GM says it is not")
    _json(command)


def _odds(commands: Any) -> None:
    odds = _command(commands, "odds", "work out exact chances", "odds luck 3 --die d12")
    kinds = odds.add_subparsers(dest="kind", required=True, metavar="KIND")
    stat = _command(kinds, "stat", "the chance to pass a roll", "odds stat 3 --advantage")
    luck = _command(kinds, "luck", "the chance that the Elder's roll is bad", "odds luck 3")
    death = _command(kinds, "death", "the chance that one attack kills", "odds death --av 2")
    tiles = _command(kinds, "tiles", "the letter sum of tiles from a full bag", "odds tiles 3")
    for command, what in ((stat, "the stat"), (luck, "the peasant's Lucky"), (tiles, "how many")):
        command.add_argument("number", metavar="N", help=what)
    for command in (luck, death):
        command.add_argument("--die", metavar="dN", help="the Elder's die (d8)")
    death.add_argument("--lucky", metavar="N", help="the peasant's Lucky (3)")
    death.add_argument("--av", default="0", metavar="N", help="armor value (0)")
    death.add_argument("--stat", metavar="N", help="the stat for the last chance (3)")
    _edge(stat)
    _edge(luck)
    for command in (stat, luck, death, tiles):
        _json(command)
        # Without this, a kind's empty default would overwrite a file named before the kind.
        for action in command._actions:
            if action.dest in ("config", "content"):
                action.default = SUPPRESS


def _forecast(commands: Any) -> None:
    example = "forecast --players 5 --difficulty hard"
    command = _command(commands, "forecast", "simulate whether the mob lasts the night", example)
    help = "a YAML file whose keys override those printed with the result"
    command.add_argument("--assumptions", type=Path, metavar="FILE", help=help)
    for add_more in (_party, _seed, _json):
        add_more(command)


def _init(commands: Any) -> None:
    command = _command(commands, "init", "start a folder of your own", "init sunday")
    help = "the folder (this one); nothing in it is overwritten"
    command.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR", help=help)


def _template(commands: Any) -> None:
    does = "copy out one of our templates to change, or list them"
    command = _command(commands, "template", does, "template peasants-deck")
    add = command.add_argument
    add("name", nargs="?", metavar="NAME", help="an aid, or a file from the list")
    add("--templates", type=Path, metavar="DIR", help="where to (the settings', or my-templates)")
