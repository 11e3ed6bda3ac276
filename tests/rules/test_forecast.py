import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import product

import pytest

from playaids.rules.peasants import forecast
from playaids.rules.peasants.combat import Outfit
from playaids.rules.peasants.forecast import mob_holds, play, tally, usual_night
from playaids.rules.peasants.night import Band, Dice, Encounter, Fight, Played, Veteran
from playaids.rules.scaling import Scaled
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


def nights(rules, assumed, players, seed):
    played = play(rules, assumed, usual_night(assumed), players, seed)
    return (sum(scene.deaths for scene in night) for night in played)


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


def band(number=1, toughness=2, die=8):
    return Band(Scaled(F(number)), toughness and Scaled(F(toughness)), die)


def played(*encounters, assumed=USUAL, players=4, nights=300):
    return tally(play(RULES, replace(assumed, nights=nights), encounters, players, "1"))


def test_a_seed_gives_the_nights_that_it_always_has():
    assert list(nights(RULES, replace(USUAL, nights=12), 4, "1387")) == [
        6,
        3,
        9,
        12,
        9,
        16,
        3,
        1,
        4,
        2,
        15,
        2,
    ]
    reckless = replace(
        USUAL, nights=12, spend_luck="freely", failed_trick="hit", armor=Outfit("light", True)
    )
    assert list(nights(RULES, reckless, 3, "1387")) == [6, 3, 4, 4, 10, 1, 4, 4, 1, 2, 3, 8]


@pytest.mark.parametrize(
    "deadlier",
    [
        Encounter((band(3, die=20),)),
        Encounter((band(5),)),
        Encounter((band(3, toughness=6),)),
        Encounter((band(3), band(1, None)), rounds=10),
        Encounter((band(3),), hazards=(12, 12)),
    ],
)
def test_a_deadlier_scene_lowers_the_forecast(deadlier):
    usual, worse = (mob_holds(played(each).deaths, 1) for each in (Encounter((band(3),)), deadlier))
    assert worse.chance < usual.low


def test_an_unkillable_foe_is_survived_for_its_rounds_as_worked_out_exactly():
    """A survivor keeps their Lucky for the second round, and a newcomer rolls their own."""
    lives = [F(lucky, 8) for lucky in range(1, 7)]
    exact = {0: sum(each**2 for each in lives) / 6, 2: (1 - sum(lives) / 6) ** 2}
    scene = Encounter((band(toughness=None),), rounds=2)
    result = played(scene, assumed=DUEL, players=1, nights=20_000)
    assert set(result.deaths) == {0, 1, 2}
    for dead, chance in exact.items():
        assert abs(F(result.deaths[dead], result.nights) - chance) < 0.01


def test_the_weakest_foe_falls_first_and_each_foe_rolls_its_own_die(monkeypatch):
    rolled = []
    monkeypatch.setattr(forecast, "seeded", lambda *_: lambda sides: rolled.append(sides) or 1)
    scene = Encounter((band(1, 1, die=4), band(1, 2, die=20), band(1, None, die=12)), rounds=4)
    played(scene, assumed=replace(DUEL, weapons=("plain",)), players=1, nights=1)
    assert [die for die in rolled if die in (4, 12, 20)] == [20, 12, 20, 12, 12, 12]


def test_deaths_are_counted_in_the_scene_where_they_happen():
    result = played(Encounter(), Encounter(hazards=(20,)), Encounter())
    assert result.by_scene == [0, F(result.deaths[1], 300), 0]
    assert result.deaths[1] > 100


VETERAN = Veteran(handy=3, tricky=2, lucky=2, weapon="plain", outfit=Outfit(), leads=False)


def mean_deaths(scene, veterans, assumed=DUEL):
    nights = play(RULES, replace(assumed, nights=10_000), [scene], len(veterans), "1", veterans)
    return tally(nights).by_scene[0]


@pytest.mark.parametrize(
    ("change", "assumed", "exact"),
    [
        ({}, {}, F(6, 8)),
        ({"lucky": 8}, {}, 0),
        ({"outfit": Outfit("medium", helmet=True)}, {}, F(6, 8) * F(3, 6)),
        ({"handy": 6}, {"spend_luck": "last chance"}, F(6, 8) * F(2, 8)),
        ({}, {"leader": True}, F(5, 8)),  # Being chosen earns Luck, but only once.
        ({"leads": True}, {"leader": True}, F(6, 8)),
    ],
)
def test_a_veteran_meets_a_hazard_as_they_are(change, assumed, exact):
    party = [VETERAN._replace(**change)]
    assert (
        abs(mean_deaths(Encounter(hazards=(8,)), party, replace(DUEL, **assumed)) - exact) < 0.015
    )


@pytest.mark.parametrize(
    ("change", "fells"), [({}, 0), ({"weapon": "small"}, 1), ({"leads": True}, 1)]
)
def test_a_veterans_weapon_and_office_add_to_their_damage(change, fells):
    party = [VETERAN._replace(handy=8, lucky=0, **change)]
    assert mean_deaths(Encounter((band(),), rounds=1), party) == 1 - fells


def test_a_number_of_foes_is_rolled_afresh_each_night():
    scene = Encounter((Band(Dice(1, 4, -1), None, 8),), rounds=1)
    rolls_a_1 = tally(play(RULES, DUEL, [scene], 1, "1", [VETERAN._replace(lucky=0)]))
    assert set(rolls_a_1.deaths) == {0, 1, 2, 3}
    assert abs(F(rolls_a_1.deaths[0], rolls_a_1.nights) - F(1, 4)) < 0.01


def headline(deaths, fled=0):
    """Of a quiet scene and a fight, with so many nights of each toll, and so many run from."""
    fights = [Played(dead, True) for dead in Counter(deaths).elements()] + [Played(0, False)] * fled
    result = tally([Played(0, True), fight] for fight in fights)
    return forecast.headline(RULES, result, 4, "normal", ["Road", "Den"])


@pytest.mark.parametrize(
    ("deaths", "fled", "words"),
    [
        ({5: 8, 14: 2}, 0, "win 80% of nights. Expect about 5 deaths, with a mob of 12. Play it"),
        ({5: 4, 14: 5, 20: 1}, 0, "For a safer night, play on easy (90%)."),
        ({5: 7, 10: 3}, 0, "For a closer night, play on hard (70%)."),
        ({20: 1}, 0, "give them armor, or fewer dangers in scene 2."),
        ({20: 1}, 0, "Scene 2 (Den) cannot be won: the mob runs out."),
        ({10: 1}, 0, "add foes"),
        ({0: 1}, 0, "add foes"),
        ({0: 1}, 1, "No difficulty is enough: lower the toughness in scene 2"),
    ],
)
def test_the_headline_says_what_to_do(deaths, fled, words):
    assert words in headline(deaths, fled)


def plain_night(scenes, players, mob, dice):
    """Whether each scene is won, by a simulation that shares no code with the forecast's."""

    def peasant():
        return {"handy": dice.randint(1, 6), "lucky": dice.randint(1, 6)}

    party, won = [peasant() for _ in range(players)], []
    for count, toughness, die, rounds in scenes:
        left = count * toughness
        for _ in range(rounds or 10):
            for each in party:
                if left and dice.randint(1, 8) <= each["handy"]:
                    left -= 1
                    each["lucky"] += left % toughness == 0  # A killing blow earns Luck.
            for _ in range(-(-left // toughness)):
                seat = dice.randrange(players)
                if dice.randint(1, die) > party[seat]["lucky"]:
                    party[seat], mob = peasant(), mob - 1
        won.append(mob >= 0 and (not left or rounds is not None))
    return won


@pytest.mark.parametrize(
    ("players", "mob", "scenes"),
    [
        (2, 6, [(1, 9, 4, None)]),  # Often run from.
        (2, 4, [(2, 2, 8, None), (1, 99, 12, 3)]),  # Survived, if the mob lasts.
        (3, 6, [(1, 12, 6, None), (3, 1, 10, None), (2, 3, 8, 2)]),
    ],
)
def test_a_plain_simulation_wins_as_often(players, mob, scenes):
    dice, count = random.Random(1), 3000
    plain = [plain_night(scenes, players, mob, dice) for _ in range(count)]
    night = [Encounter((band(*foes),), rounds=rounds) for *foes, rounds in scenes]
    assumed = replace(DUEL, nights=count, max_rounds=10, weapons=("plain",))
    result = tally(play(RULES, assumed, night, players, "1"))
    ours = [*forecast.wins_scenes(result, mob), forecast.wins_night(result, mob).chance]
    theirs = [*map(sum, zip(*plain, strict=True)), sum(map(all, plain))]
    assert 0.1 < ours[-1] < 0.9
    assert list(map(float, ours)) == pytest.approx([each / count for each in theirs], abs=0.04)
