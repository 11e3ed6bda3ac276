from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import combinations, product

import pytest

from playaids.rules.chance import mean, median, percent, scripted
from playaids.rules.peasants import combat, odds
from playaids.rules.peasants.combat import Outfit, Target
from playaids.rules.peasants.rolls import roll_under
from playaids.rules.pigeons import bag
from playaids.rules.pigeons.book import Tile
from playaids.rules.pigeons.odds import dice_for_bag, letter_sums
from tests.support import published

PEASANTS, PIGEONS = published().games["peasants"].rules, published().games["pigeons"].rules
OUTFITS = [Outfit(), Outfit("light"), Outfit("medium"), Outfit("heavy"), Outfit("heavy", True)]
OUTFITS.append(Outfit("heavy", True, True))


def share(dice, happens):
    throws = list(product(*(range(1, sides + 1) for sides in dice)))
    return F(sum(happens(scripted(throw)) for throw in throws), len(throws))


def bag_of(count):
    letters = {name: Tile(tile.value, count(name)) for name, tile in PIGEONS.tiles.letters.items()}
    return replace(PIGEONS, tiles=replace(PIGEONS.tiles, letters=letters))


def test_the_peasants_known_answers():
    assert [odds.stat_passes(PEASANTS, 3, e) for e in (0, 1, -1)] == [F(3, 8), F(39, 64), F(9, 64)]
    assert [odds.lucky_roll_is_bad(3, 8, e) for e in (0, 1, -1)] == [F(5, 8), F(25, 64), F(55, 64)]
    assert odds.lucky_roll_is_bad(1, 20, -1) == F(399, 400)
    assert all(odds.armor_saves(PEASANTS, n) == F(n, 6) for n in range(1, 6))
    assert odds.one_attack(PEASANTS, 8, 3, 2, 4).death == F(5, 24)
    assert odds.one_attack(PEASANTS, 8, 0, 2, 4).death == F(2, 3)


def test_the_pigeons_known_answers():
    assert mean(letter_sums(PIGEONS, 1)) == F(187, 100)
    assert letter_sums(PIGEONS, 2)[2] == F(382, 825)
    three = letter_sums(PIGEONS, 3)
    assert (mean(three), median(three), max(three), three[3]) == (
        F(561, 100),
        5,
        28,
        F(12769, 40425),
    )
    assert letter_sums(PIGEONS, 100) == {187: 1}


@pytest.mark.parametrize(("die", "edge"), list(product(PEASANTS.rolls.elder_dice, (-1, 0, 1))))
def test_rolls_against_brute_force(die, edge):
    for lucky in range(11):
        passes = share(
            [die] * (1 + abs(edge)), lambda r, n=lucky: roll_under(n, die, r, edge).passed
        )
        assert odds.lucky_roll_is_bad(lucky, die, edge) == 1 - passes
        assert die != 8 or odds.stat_passes(PEASANTS, lucky, edge) == passes


@pytest.mark.parametrize(("value", "outfit"), list(enumerate(OUTFITS)))
def test_armor_and_death_against_brute_force(value, outfit):
    def hit(roll):
        return combat.take_hit(PEASANTS, Target(0, outfit), roll)

    assert odds.armor_saves(PEASANTS, value) == share(
        [6], lambda roll: hit(roll).fate == "saved by armor"
    )
    for die, lucky, stat in product((4, 20), (0, 1, 5), (1, 6)):

        def dies(roll, die=die, target=Target(lucky, outfit, stat)):  # noqa: B008
            return combat.monster_attack(PEASANTS, die, target, roll).fate == "dead"

        dice = [die, 6, 8] if value else [die, 8]
        assert odds.one_attack(PEASANTS, die, lucky, value, stat).death == share(dice, dies)


@pytest.mark.parametrize(
    ("rules", "sizes"), [(PIGEONS, [1, 2, 3]), (bag_of(lambda c: 2 * (c in "AEDKQ")), range(1, 13))]
)
def test_letter_sums_against_brute_force(rules, sizes):
    values = bag.tile_values(rules, bag.full_bag(rules))
    for size in sizes:
        hands = Counter(map(sum, combinations(values, size)))
        expected = [(total, F(ways, hands.total())) for total, ways in sorted(hands.items())]
        assert list(letter_sums(rules, size).items()) == expected


@pytest.mark.parametrize("rules", [PIGEONS, bag_of(lambda c: 1), bag_of(lambda c: 30 * (c < "T"))])
def test_dice_give_each_tile_its_true_chance(rules):
    die, faces = dice_for_bag(rules)
    tiles = bag.full_bag(rules)
    assert [n for _, low, high in faces for n in range(low, high + 1)] == [
        *range(1, faces[-1][2] + 1)
    ]
    assert faces[-1][2] <= die
    chances = {tile: F(high - low + 1, faces[-1][2]) for tile, low, high in faces}
    assert chances == {tile: F(tiles.count(tile), len(tiles)) for tile in tiles}


def test_only_certainty_prints_as_0_or_100():
    chances = [F(0), F(1, 400), F(1, 8), F(399, 400), F(1)]
    assert [percent(each) for each in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
    assert percent(F(1), sampled=True) == ">99%"
