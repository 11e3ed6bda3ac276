from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import product

import pytest

from playaids.rules.peasants.combat import Outfit
from playaids.rules.peasants.forecast import Fight, mob_holds, nights
from tests.support import published

RULES, USUAL = published().games["peasants"].rules, published().games["peasants"].assumptions
DUEL = replace(
    USUAL,
    nights=20_000,
    fights=(Fight(F(1), toughness=1, die=8),),
    max_rounds=99,
    hazards=(),
    tricks="never",
    spend_luck="never",
    leader=False,
)


def test_a_duel_matches_its_exact_solution():
    """One peasant swings, then the foe does. Each death starts the same duel afresh."""
    stats = list(product(range(1, 7), repeat=2))
    wins = sum(F(handy, 8) / (1 - (1 - F(handy, 8)) * F(lucky, 8)) for handy, lucky in stats) / 36
    deaths = Counter(nights(RULES, DUEL, 1, "duel"))
    for mob in (0, 1, 2):
        estimate, exact = mob_holds(deaths, mob), 1 - (1 - wins) ** (mob + 1)
        assert abs(estimate.chance - exact) < estimate.high - estimate.low < 0.015


@pytest.mark.parametrize(
    ("safer", "deadlier"),
    [
        ({"failed_trick": "nothing"}, {"failed_trick": "attack"}),
        ({"failed_trick": "attack"}, {"failed_trick": "hit"}),
        ({"spend_luck": "last chance"}, {"spend_luck": "never"}),
        ({"armor": Outfit("heavy")}, {}),
        ({"weapons": ("big",)}, {"weapons": ("plain",)}),
        ({"hazards": ()}, {"hazards": (20,) * 5}),
        ({"max_rounds": 1}, {}),
    ],
)
def test_assumptions_move_the_answer_the_right_way(safer, deadlier):
    few, many = (
        sum(nights(RULES, replace(USUAL, nights=200, **change), 4, "1"))
        for change in (safer, deadlier)
    )
    assert few < many


def test_a_clean_sweep_still_has_a_sampling_error():
    chance, low, high = mob_holds({0: 100}, mob=1)
    assert (chance, round(low, 3), round(high, 3)) == (1, 0.963, 1)
