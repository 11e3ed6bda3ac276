"""The Scarecrow Gives Notice is as deadly, as tense and as short as it is meant to be."""

from collections import Counter
from fractions import Fraction

import pytest

from playaids.rules.chance import seeded
from playaids.rules.peasants import luck
from playaids.rules.peasants.night import Party, line_up
from playaids.rules.peasants.rolls import stat_roll
from tests.support import build, ok, page_texts, published, squeezed

NAME = "scarecrow-gives-notice"
GAME = published().games["peasants"]
RULES, SCENES = GAME.rules, GAME.adventure.scenes
PAY, DISMISS = ("handy", "handy", "tricky"), ("tricky", "handy", "tricky")
NIGHTS = 500


def test_a_normal_mob_of_four_players_holds_about_three_nights_in_four():
    table = ("--players", 4, "--difficulty", "normal", "--seed", 1387)
    forecast = ok("forecast", "--adventure", NAME, *table, "--json").json
    assert 0.7 <= Fraction(forecast["holds"]["normal"]["chance"]) <= 0.8


def wins_at_long_acre(party, steps, is_early):
    """Plays the finale as its text says. Nobody uses the platter, the jug, Wee Nan or the mob."""
    players, roll, steps = party.players, party.roll, list(steps)
    finale = line_up(SCENES[-1].encounter, players, party.assumed)
    poles, (old_sunday,) = list(finale.toughness), finale.unkillable_dice
    for number in range(finale.rounds):
        seat = max(range(players), key=lambda at: getattr(party.seats[at].who, steps[0]))
        for other in range(players):
            if other != seat and poles:
                party.take_turn(other, poles, finale.dice[0])
        one, edge = party.seats[seat], -(len(poles) > players)
        stat = getattr(one.who, steps[0])
        passed = stat_roll(RULES, stat, roll, edge).passed
        if not passed and luck.can_spend(RULES, one.lucky, RULES.luck.extra_action_cost):
            one.lucky = luck.buy_extra_action(RULES, one.lucky)
            passed = stat_roll(RULES, stat, roll, edge).passed
        if passed:
            steps.pop(0)
        if not steps:
            return True
        if is_early and number == 0:
            continue
        party.attacked(seat, old_sunday)
        for die in finale.dice[: len(poles)]:
            party.attacked(roll(players) - 1, die)
    return False


def chance_of_winning(players, steps, is_early):
    party = Party(RULES, GAME.assumptions, players, seeded("finale"))
    before = [line_up(scene.encounter, players, party.assumed) for scene in SCENES[:-1]]
    wins = 0
    for _ in range(NIGHTS):
        party.night(before)
        wins += wins_at_long_acre(party, steps, is_early)
    return wins / NIGHTS


@pytest.mark.parametrize("steps", [PAY, DISMISS])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_finale_is_in_doubt(players, steps):
    at_midnight, early = (chance_of_winning(players, steps, each) for each in (False, True))
    print(f"{players} players, {steps}: {at_midnight:.0%} at midnight, {early:.0%} before")
    assert 0.45 <= at_midnight <= 0.9
    assert 0.45 <= early <= 0.9


def test_no_monster_is_in_two_fights():
    met = Counter(monster for scene in SCENES for monster in scene.monsters)
    assert set(met.values()) == {1}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("players", [2, 6])
def test_it_takes_six_sheets_and_no_scene_breaks_across_two(players, paper):
    *elder, cards, handouts = page_texts(
        build("peasants-adventure", "--players", players, paper=paper)
    )
    assert len(elder) <= 4
    assert cards.count("Show this") + cards.count("Keep it while") == 9
    assert handouts.count("A handout for the players") == 2
    for scene in SCENES:
        first, *_, last = scene.written.text.replace("*", "").strip().splitlines()
        ends = (squeezed(first)[2:25], squeezed(last)[-20:])
        assert any(all(end in squeezed(page) for end in ends) for page in elder), ends
