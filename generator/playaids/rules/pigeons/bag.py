"""The tiles, and their round from bag to hand to discards and back."""

from typing import NamedTuple

from playaids.rules.chance import Roll
from playaids.rules.pigeons.alphabet import alphabetical
from playaids.rules.pigeons.book import Rules, Tile
from playaids.rules.values import RuleError

BLANK = "?"


class Supply(NamedTuple):
    """The tiles in nobody's hand, a character each."""

    bag: str
    discards: str = ""


def tile_set(rules: Rules) -> dict[str, Tile]:
    in_order = sorted(rules.tiles.letters.items(), key=lambda each: alphabetical(each[0]))
    return {**dict(in_order), BLANK: rules.tiles.blank}


def letters(rules: Rules) -> list[str]:
    """The letters that the bag holds, in order."""
    return [letter for letter, tile in tile_set(rules).items() if tile.count and letter != BLANK]


def full_bag(rules: Rules) -> str:
    return "".join(letter * tile.count for letter, tile in tile_set(rules).items())


def tile_values(rules: Rules, tiles: str) -> tuple[int, ...]:
    known = {**rules.tiles.letters, BLANK: rules.tiles.blank}
    for letter in tiles:
        if letter not in known:
            raise RuleError(f"{letter!r} is not a tile")
    return tuple(known[letter].value for letter in tiles)


def draw(supply: Supply, hand: str, wanted: int, roll: Roll) -> tuple[Supply, str]:
    bag, discards = supply
    for _ in range(wanted):
        if not bag:
            bag, discards = discards, ""
        if not bag:
            break
        position = roll(len(bag)) - 1
        hand += bag[position]
        bag = bag[:position] + bag[position + 1 :]
    return Supply(bag, discards), hand


def play(supply: Supply, hand: str, tiles: str) -> tuple[Supply, str]:
    for letter in tiles:
        if letter not in hand:
            raise RuleError("those tiles are not in the hand")
        hand = hand.replace(letter, "", 1)
    return Supply(supply.bag, supply.discards + tiles), hand
