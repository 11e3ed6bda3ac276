from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.rules.chance import scripted, seeded
from playaids.rules.pigeons import attack, bag, odds, turn
from playaids.rules.pigeons.board import Battlefield
from playaids.rules.pigeons.book import Stats, Tile, Tiles
from playaids.rules.pigeons.turn import Pigeon
from playaids.rules.values import RuleError
from tests.support import published

RULES, WORDS = published().games["pigeons"].rules, published().games["pigeons"].words
lines = st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ?", min_size=1, max_size=8)


def switched(**switches):
    return replace(RULES, multipliers=replace(RULES.multipliers, **switches))


def lay(rules, tiles, field):
    return attack.attack(rules, WORDS, field, Pigeon(1, 1, 3), (0, 0), "E", tiles)


@pytest.mark.parametrize(
    ("tiles", "grit", "how", "damage"),
    [
        ("QZJ", 3, {"tools": 1}, 168),
        ("E", 1, {}, 1),
        ("E", 1, {"diagonal": True}, 0),
        ("A", 1, {}, 0),
        ("ATC", 3, {"diagonal": True}, 7),
    ],
)
def test_known_answers(tiles, grit, how, damage):
    is_word = attack.spells_word(RULES, tiles, WORDS)
    assert attack.score(RULES, tiles, grit, is_word=is_word, **how).damage == damage


def test_the_word_list():
    assert all(word in WORDS for word in ("act", "qi", "cats", "aa", "ab", "za", "a", "i", "o"))
    assert not any(word in WORDS for word in ("atc", "tac", "q", "ks", "kb", "ln", "csc", "paris"))


@given(lines, st.integers(1, 19), st.booleans(), st.integers(0, 1))
def test_damage_never_falls_as_grit_rises(tiles, grit, diagonal, tools):
    weaker, stronger = (
        attack.score(RULES, tiles, each, diagonal=diagonal, tools=tools).damage
        for each in (grit, grit + 1)
    )
    assert 0 <= weaker <= stronger


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 9), st.integers(0, 40))), st.integers())
def test_tiles_are_never_lost(turns, seed):
    supply, hands, roll = bag.Supply(bag.full_bag(RULES)), ["", "", ""], seeded(seed)
    for seat, played, drawn in turns:
        supply, hands[seat] = bag.play(supply, hands[seat], hands[seat][:played])
        supply, hands[seat] = bag.draw(supply, hands[seat], drawn, roll)
        assert Counter("".join([*supply, *hands])) == Counter(bag.full_bag(RULES))


@given(st.integers(1, 30), st.integers())
def test_everyone_gets_one_place_in_the_turn_order(size, seed):
    players = [f"{seat:02}" for seat in range(size)]
    assert sorted(turn.turn_order(RULES, players, seeded(seed))) == players


@pytest.mark.parametrize(("on", "damage"), [(True, 8), (False, 0)])
def test_touching_at_a_corner_follows_the_switch(on, damage):
    rules = switched(adjacent_includes_diagonals=on)
    assert lay(rules, "X", Battlefield(enemies=((2, 1),))).working.damage == damage


@pytest.mark.parametrize(("on", "damage"), [(True, 0), (False, 5)])
def test_a_backward_word_follows_the_switch(on, damage):
    rules = switched(read_both_ways=on)
    assert lay(rules, "TAC", Battlefield(enemies=((3, 0),))).working.damage == damage


@pytest.mark.parametrize(("on", "damage", "left"), [(True, 80, ()), (False, 40, ((2, 0),))])
def test_two_tools_follow_the_switch(on, damage, left):
    made = lay(
        switched(tools_stack=on), "QZ", Battlefield(enemies=((3, 0),), tools=((2, 0), (1, 0)))
    )
    assert (made.working.damage, made.field.tools) == (damage, left)


@pytest.mark.parametrize(
    ("rolls", "order"),
    [
        ([3, 18, 9, 11], "BDCA"),
        ([12, 17, 12, 5, 3, 20], "BCAD"),
        ([12, 17, 12, 5, 20, 3], "BACD"),
        ([4, 15, 4, 15, 1, 2, 20, 19], "DBAC"),
        ([7, 7, 7, 2, 9, 9, 1, 4, 6], "BACD"),
    ],
    ids=["no tie", "tie to the later", "tie to the earlier", "two ties", "a tie again"],
)
def test_the_highest_goes_first_and_ties_roll_again_among_themselves(rolls, order):
    assert turn.turn_order(RULES, "ABCD", scripted(rolls)) == list(order)


def test_short_everyday_words_are_words():
    words = published().games["pigeons"].words
    assert [
        w for w in ["gif", "dox", "vox", "luv", "tix", "eco", "ave", "nav", "reg"] if w not in words
    ] == []


@given(lines, st.integers(1, 19), st.integers(1, 9))
def test_plain_damage_is_the_score_of_a_plain_line(tiles, grit, thirds):
    rules = switched(straight=Fraction(thirds, 3))
    working = attack.score(rules, tiles, grit)
    assert attack.plain_damage(rules, working.letter_sum, grit) == working.damage


def test_a_line_is_as_long_as_street_smarts_allow_and_no_longer():
    assert len(lay(RULES, "QQQ", Battlefield()).line) == 3
    with pytest.raises(RuleError, match="too many tiles"):
        lay(RULES, "QQQQ", Battlefield())


@pytest.mark.parametrize(("tiles", "die"), [(100, 100), (101, 1000)])
def test_a_d100_stands_in_for_a_bag_of_up_to_100_tiles(tiles, die):
    rules = replace(RULES, tiles=Tiles({"A": Tile(1, tiles)}, blank=Tile(0, 0)))
    assert odds.dice_for_bag(rules)[0] == die


@pytest.mark.parametrize(("lowest", "conflicts"), [(3, 0), (4, 1)])
def test_the_lowest_stat_may_be_the_highest_but_no_more(lowest, conflicts):
    assert len(list(replace(RULES, stats=Stats(lowest, 3)).conflicts())) == conflicts
