from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from playaids.rules.pigeons import attack, bag, turn
from playaids.rules.pigeons.board import DIRECTIONS, Battlefield, Street, out_of_reach
from playaids.rules.pigeons.book import Tile, Tiles
from playaids.rules.pigeons.fight import Flock
from playaids.rules.pigeons.turn import Pigeon, move
from playaids.rules.values import RuleError
from tests.support import published

RULES = published().games["pigeons"].rules
SMALL = replace(RULES, tiles=Tiles({"E": Tile(1, 3), "B": Tile(3, 2), "K": Tile(5, 1)}, Tile(0, 2)))


class Foe(NamedTuple):
    toughness: int
    tiles: int = 2
    grit: int = 1


def every_hand(rules, size, grit):
    hands = list(combinations(bag.full_bag(rules), size))
    hits = Counter(attack.score(rules, "".join(hand), grit).damage for hand in hands)
    return {damage: count / len(hands) for damage, count in hits.items()}


def played_out(rules, pigeons, foes):
    """Every way that the fight can go, round by round, until next to none is left."""
    bites = [sum(d * p for d, p in every_hand(rules, f.tiles, f.grit).items()) for f in foes]
    states, rounds, damage = {tuple(foe.toughness for foe in foes): 1.0}, 0, 0
    allowed = [turn.allowance(rules, pigeon) for pigeon in pigeons]
    hands = [may.opening_hand for may in allowed]
    while (going := sum(states.values())) > 1e-12:
        rounds += going
        for may, hand in zip(allowed, hands, strict=True):
            for _ in range(rules.turn.attacks):
                if not (laid := min(hand, may.play)):
                    break
                hand, after = hand - laid, defaultdict(float)
                hits = every_hand(rules, laid, may.multiplier)
                for ((first, *rest), so_far), hit in product(states.items(), hits):
                    if left := (first - hit, *rest) if hit < first else tuple(rest):
                        after[left] += so_far * hits[hit]
                states = after
        damage += sum(chance * sum(bites[-len(left) :]) for left, chance in states.items())
        hands = [may.draw for may in allowed]
    return rounds, damage


small = st.integers(1, 3)
flocks = st.lists(st.builds(Pigeon, small, small, small), min_size=1, max_size=3)
toughnesses = st.lists(st.integers(1, 20), min_size=1, max_size=3, unique=True)


@given(flocks, toughnesses, st.integers(1, 2), st.integers(1, 2))
def test_the_outlook_is_that_of_every_way_to_play_it_out(pigeons, toughness, attacks, draws):
    turns = replace(SMALL.turn, attacks=attacks, draw_per_street_smarts=draws)
    rules = replace(SMALL, turn=turns)
    foes = [Foe(each, 1 + each % 2, 1 + each % 3) for each in toughness]
    assert Flock(rules, pigeons).outlook(foes) == approx(played_out(rules, pigeons, sorted(foes)))


def test_one_tile_at_a_time_only_a_blank_prolongs_the_fight():
    outlook = Flock(RULES, [Pigeon(1, 1, 1)]).outlook([Foe(1, tiles=1)])
    assert outlook == approx((100 / 98, 2 / 98 * 1.87))


def test_more_toughness_or_more_foes_lengthen_a_fight_and_more_pigeons_shorten_it():
    flock = Flock(RULES, [Pigeon(3, 3, 3)] * 4)
    growing = [flock.outlook([Foe(toughness)]) for toughness in range(40, 400, 40)]
    crowded = [flock.outlook([Foe(40)] * count) for count in range(1, 6)]
    outnumbered = [Flock(RULES, [Pigeon(3, 3, 3)] * n).outlook([Foe(200)]) for n in (5, 3, 1)]
    for outlooks in (growing, crowded, outnumbered):
        for measure in zip(*outlooks, strict=True):
            assert list(measure) == sorted(set(measure))


def test_a_flock_that_deals_no_damage_has_no_outlook():
    rules = replace(RULES, tiles=Tiles({"E": Tile(0, 9)}, Tile(0, 2)))
    assert Flock(rules, [Pigeon(3, 3, 3)]).outlook([Foe(1)]) is None


@pytest.mark.parametrize("corners", [True, False])
@given(st.lists(st.booleans(), min_size=14, max_size=14))
def test_a_foe_is_in_reach_just_when_some_attack_can_hit_it(corners, walled):
    start, *others, foe = product(range(4), repeat=2)
    walls = {square for square, is_wall in zip(others, walled, strict=True) if is_wall}
    by = replace(RULES.multipliers, adjacent_includes_diagonals=corners)
    rules = replace(RULES, multipliers=by, board=replace(RULES.board, size=4))
    field, stands, can_hit = Battlefield((foe,), (), tuple(walls)), [start], False
    for square in stands:
        for direction in DIRECTIONS:
            try:
                made = attack.attack(rules, (), field, Pigeon(1, 1, 1), square, direction, "E")
                can_hit |= made.target == foe
                step, _ = move(rules, field, square, [direction], rules.turn.diagonal_step)
            except RuleError:
                continue
            stands += [step] * (step not in stands)
    street = Street(4, 4, frozenset(walls), (), (start,), {foe: "c"})
    assert out_of_reach(street) == ([] if can_hit else [foe])


def test_a_foe_behind_another_is_in_reach_once_the_first_is_beaten():
    with pytest.raises(RuleError, match="an enemy is in the way"):
        move(RULES, Battlefield(enemies=((1, 0), (4, 0))), (0, 0), ["E"] * 3, 3)
    assert move(RULES, Battlefield(enemies=((4, 0),)), (0, 0), ["E"] * 3, 3) == ((3, 0), 0)
    assert out_of_reach(Street(5, 1, frozenset(), (), ((0, 0),), {(1, 0): "r", (4, 0): "c"})) == []
