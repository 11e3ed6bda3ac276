from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playaids.rules.pigeons import attack
from playaids.rules.pigeons.board import DIRECTIONS, Battlefield, Street, out_of_reach
from playaids.rules.pigeons.turn import Pigeon, move
from playaids.rules.values import RuleError
from tests.support import published

RULES = published().games["pigeons"].rules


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
