"""The Big Schmear keeps its tuning, and its text stays true to its maps."""

import json
import re
from fractions import Fraction
from math import sqrt

import pytest

from playaids.aids.pigeons.fights import fingerprint, play_night
from playaids.loading.adventure import our_adventures
from playaids.loading.pigeons.stored_outlooks import FILE
from playaids.problems import Report
from playaids.rules.pigeons.attack import attack
from playaids.rules.pigeons.board import Battlefield
from playaids.rules.pigeons.forecast import outlook
from playaids.rules.pigeons.turn import Pigeon
from scripts import finale_odds, store_outlooks
from tests.support import PAPERS, build, load, ok, page_texts, published, squeezed, write

NAME = "the-big-schmear"
MOST_FIGHTS = store_outlooks.FIGHTS["normal"]


@pytest.fixture(scope="module")
def game():
    return published().games["pigeons"]


@pytest.fixture(scope="module")
def scenes(game):
    return game.load_adventure(our_adventures()[NAME], Report()).scenes


@pytest.mark.parametrize("players", range(2, 7))
def test_the_finale_is_tuned_for_each_party(players):
    *_, finale = ok("forecast", "--adventure", NAME, "--players", players, "--json").json["fights"]
    win, lacking = finale["win"], finale["without_items"]
    low, high = Fraction(win["low"]), Fraction(win["high"])
    low_error, high_error = (2 * sqrt(each * (1 - each) / MOST_FIGHTS) for each in (low, high))
    assert low - low_error >= 0.25 and 0.6 + high_error <= high <= 0.95 - high_error
    assert lacking["items"] == ["Deli coffee", "Takeout fork"]
    assert Fraction(lacking["high"]) < high - high_error and Fraction(lacking["low"]) < 0.45


def test_the_stored_outlooks_are_current():
    """If not, run scripts/store_outlooks.py."""
    stored = json.loads(FILE.read_text(encoding="utf-8"))
    planned = {
        fingerprint(game, plan): (game, plan)
        for adventure in store_outlooks.ADVENTURES
        for game, plan in store_outlooks.planned(adventure)
    }
    assert list(planned) == list(stored)
    words = published().games["pigeons"].words.every()
    for key, (game, plan) in planned.items():
        again = outlook(game.rules, words, plan.encounter, fights=store_outlooks.SAMPLE)
        assert list(map(list, again)) == stored[key]["sample"]
        assert [tally[0] for tally in stored[key]["all"]] == [
            store_outlooks.FIGHTS[game.settings.difficulty]
        ] * 2
    key, (game, plan) = list(planned.items())[2]
    assert (
        list(map(list, outlook(game.rules, words, plan.encounter, fights=MOST_FIGHTS)))
        == stored[key]["all"]
    )


@pytest.mark.parametrize(
    "settings",
    [
        "house_rules: {pigeons: {multipliers: {tool: 3}}}",
        "pigeons: {words: {drop: [cat]}}",
        "pigeons: {characters: [{name: Bagel, grit: 3, hustle: 3, street_smarts: 3, health: 9}]}",
    ],
)
def test_any_other_table_is_simulated(settings, game):
    assert list(play_night(game, turns=1).fights) == [1, 2, 3]
    assert not play_night(load(write("playaids.yaml", settings)).games["pigeons"], turns=1).fights


@pytest.mark.parametrize("players", range(2, 7))
def test_easy_is_kinder_and_hard_is_harsher(game, players):
    easy, normal, hard = (
        finale_odds.finale(game, None, players, each).low for each in finale_odds.DIFFICULTIES
    )
    assert easy - 0.1 >= normal >= hard + 0.1


@pytest.mark.parametrize("stats", [(4, 1, 4), (2, 5, 2), (1, 7, 1)])
def test_the_finale_fits_a_flock_built_for_one_thing(game, stats):
    assert 0.6 <= finale_odds.finale(game, stats, 4, "normal").high <= 0.95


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


def test_the_text_says_what_the_forecast_plays(scenes):
    _, market, wedding = scenes
    (drain,) = (prop for prop in market.street.props if prop.name == "drain")
    assert drain.squares == {market.escape, square(re.search(r"drain, on (\w+)", market.text)[1])}
    assert f"end of round {wedding.rounds}." in wedding.text
    for scene in scenes:
        goal = re.search(r"Goal:\*\* knock out (.*)", scene.text)[1]
        assert goal.startswith(scene.boss.name if scene.boss else "the whole gang")
        assert scene.text.count("first round") == sum(foe.waits for foe in scene.key.values())
        for item in scene.gives:
            assert f"**{item.name}**" in scene.text
            assert not item.heals or f"{item.heals} health" in item.text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("players", "level"), [(2, "normal"), (6, "hard")])
def test_each_fight_is_one_page_with_its_forecast_and_the_assumptions_come_last(
    paper, players, level
):
    flags = "--adventure", NAME, "--players", players, "--difficulty", level
    opening, *pages = page_texts(build("pigeons-adventure", *flags, paper=paper))[:5]
    assert "MAP 1" in pages.pop() and "forecasts assume" not in opening
    for page, fight in zip(pages, ok("forecast", *flags, "--json").json["fights"], strict=True):
        assert squeezed(fight["verdict"]) in squeezed(page) and "Turn order" in page
    assert "forecasts assume" in pages[-1] and "Without Deli coffee" in pages[-1]


def square(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1
