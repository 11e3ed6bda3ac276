"""The peasants' own commands."""

from typing import Any

from playaids.cli.declaring import add_odds


def declare(commands: Any, kinds: Any) -> None:
    """Adds their kinds of `odds`."""
    stat = add_odds(kinds, "stat", "the chance to pass a roll", "3 --advantage")
    luck = add_odds(kinds, "luck", "the chance that the Elder's roll is bad", "3")
    death = add_odds(kinds, "death", "the chance that one attack kills", "--av 2")
    for command, what in ((stat, "the stat"), (luck, "the peasant's Lucky")):
        add = command.add_argument
        add("value", metavar="N", help=what)
        add("--advantage", action="store_true", help="the peasant has advantage")
        add("--disadvantage", action="store_true", help="the peasant has disadvantage")
    for command in (luck, death):
        command.add_argument("--die", metavar="dN", help="the Elder's die (d8)")
    death.add_argument("--lucky", metavar="N", help="the peasant's Lucky (3)")
    death.add_argument("--av", default="0", metavar="N", help="armor value (0)")
    death.add_argument("--stat", metavar="N", help="the stat for the last chance (3)")
