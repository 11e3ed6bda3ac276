"""Exact chances for tiles drawn from a full bag."""

from collections import Counter
from fractions import Fraction
from math import comb

from playaids.rules.chance import Distribution, median
from playaids.rules.pigeons import bag
from playaids.rules.pigeons.book import Rules
from playaids.rules.values import RuleError


def letter_sums(rules: Rules, drawn: int) -> Distribution:
    """The sum of this many tiles, drawn without replacement."""
    values = bag.tile_values(rules, bag.full_bag(rules))
    if not 0 <= drawn <= len(values):
        raise RuleError("the bag does not hold that many tiles")
    if 2 * drawn > len(values):
        left_behind = letter_sums(rules, len(values) - drawn)
        return {sum(values) - rest: left_behind[rest] for rest in reversed(left_behind)}
    ways: list[Counter[int]] = [Counter({0: 1}), *(Counter() for _ in range(drawn))]
    for value, copies in Counter(values).items():
        for size in range(drawn, 0, -1):
            for taken in range(1, min(copies, size) + 1):
                choices = comb(copies, taken)
                for total, count in ways[size - taken].items():
                    ways[size][total + taken * value] += count * choices
    hands = comb(len(values), drawn)
    return {total: Fraction(count, hands) for total, count in sorted(ways[drawn].items())}


def typical_sum(rules: Rules, tiles: int) -> int:
    return median(letter_sums(rules, min(tiles, len(bag.full_bag(rules)))))


def dice_for_bag(rules: Rules) -> tuple[int, list[tuple[str, int, int]]]:
    """A d100 or d1000, and each tile with its lowest and highest face. The rest roll again."""
    tiles = len(bag.full_bag(rules))
    die = 100 if tiles <= 100 else 1000
    faces, used = [], 0
    for letter, tile in bag.tile_set(rules).items():
        if share := tile.count * (die // tiles):
            faces.append((letter, used + 1, used + share))
            used += share
    return die, faces
