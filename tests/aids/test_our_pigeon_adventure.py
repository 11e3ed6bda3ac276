"""The Big Schmear keeps its tuning, and its text stays true to its maps."""

import re

import pytest

from playaids.loading.adventure import our_adventures
from playaids.problems import Report
from playaids.rules.pigeons.attack import attack
from playaids.rules.pigeons.board import Battlefield
from playaids.rules.pigeons.turn import Pigeon
from tests.support import published

NAME = "the-big-schmear"


@pytest.fixture(scope="module")
def game():
    return published().games["pigeons"]


@pytest.fixture(scope="module")
def scenes(game):
    return game.load_adventure(our_adventures()[NAME], Report()).scenes


def test_the_tools_and_starts_are_those_it_was_tuned_with(scenes):
    assert [len(scene.street.tools) for scene in scenes] == [2, 3, 2]
    assert [len(scene.street.starts) for scene in scenes] == [6, 6, 6]


def test_the_two_shots_that_the_first_fight_teaches_do_land(game, scenes):
    street = scenes[0].street
    field = Battlefield(tuple(street.foes), street.tools, tuple(street.walls))
    shots = re.findall(r"[Ff]rom ([A-I]\d), two tiles straight up .*? on ([A-I]\d)", scenes[0].text)
    for (origin, rat), tools in zip(shots, (0, 1), strict=True):
        shot = attack(game.rules, game.words, field, Pigeon(3, 3, 3), square(origin), "N", "TC")
        assert (shot.target, shot.working.tools_spent) == (square(rat), tools)


def square(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1
