"""The pigeons' own commands."""

from typing import Any

from playaids.cli.declaring import add_command, add_json, add_odds


def declare(commands: Any, kinds: Any) -> None:
    """Adds `attack`, and their kind of `odds`."""
    example = "attack Q --grit 1 --diagonal --tools 1"
    does = "score a pigeon's attack, with the working"
    command = add_command(commands, "attack", does, example, f"{__name__}.attack")
    add = command.add_argument
    add("tiles", metavar="TILES", help="the letters, outward from the pigeon; ? is a blank")
    add("--grit", metavar="N", help="the pigeon's GRIT (1)")
    add("--diagonal", action="store_true", help="the line is diagonal")
    add("--tools", default="0", metavar="N", help="tools under the line, at most one a tile (0)")
    add("--miss", action="store_true", help="the last tile is not on or next to an enemy")
    verdict = command.add_mutually_exclusive_group().add_argument
    verdict("--word", action="store_true", default=None, help="the GM says it is a word")
    verdict("--not-word", dest="word", action="store_false", help="the GM says it is not")
    add_json(command)
    tiles = add_odds(kinds, "tiles", "the letter sum of tiles from a full bag", "3")
    tiles.add_argument("value", metavar="N", help="how many")
