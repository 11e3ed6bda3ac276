"""What an adventure tells the pigeons' forecast, and what the forecast tells the GM."""

from fractions import Fraction

import pytest

from playaids.aids.pigeons.fights import verdict
from playaids.rules.pigeons.forecast import Outlook, Tally
from tests.support import build, house_rules, load, ok, run, text_of, write

NIGHT = """\
game: pigeons
title: Crumbs
monsters:
  - {name: Doorman, toughness: 41 per player, tiles: 3, grit: 1 per 2 players, move: 4, habit: Hum.}
items: [{name: Shoelace, text: Trips one foe.}, {name: Crust, heals: 5}]
scenes:
  - {title: The stoop, gives: [crust]}
  - title: The lobby
    key: {d: Doorman}
    boss: Doorman
    rounds: 2
    map: |
      PP.d
      PP..
"""
FLAGS = "--adventure", "night"


@pytest.fixture(autouse=True)
def _few_turns(monkeypatch):
    monkeypatch.setattr("playaids.api.pigeons.FORECAST_TURNS", 2000)


def forecast(*flags, night=NIGHT):
    write("night/adventure.yaml", night)
    return run("forecast", *FLAGS, *flags)


def test_foes_grow_with_the_party_on_every_page():
    assert forecast("--players", 3, "--json").json["fights"][0]["toughness"] == 123
    text = text_of(build("pigeons-adventure", *FLAGS, "--players", 3))
    assert text.count("123") >= 2 and "3 tiles × 2" in text and "per player" not in text


def test_the_settings_characters_play_and_set_the_size_of_the_party():
    bird = "{name: %s, grit: 20, hustle: 5, street_smarts: 5}"
    write("playaids.yaml", f"pigeons: {{players: 1, characters: [{bird % 'Al'}, {bird % 'Bo'}]}}")
    (fight,) = forecast("--json").json["fights"]
    assert fight["toughness"] == 82 and Fraction(fight["win"]["low"]) > 0.95


def test_what_is_not_played_is_named_last():
    answer = forecast("--json").json
    assert answer["unplayed"] == ["the item “Shoelace”", "the habit of “Doorman”"]
    assert answer["fights"][0]["without_items"]["items"] == ["Crust"]
    text = forecast().out
    assert answer["fights"][0]["verdict"] in text.splitlines()[0]
    assert "Shoelace" in text.split("Assumed:")[1]
    assert "no room on the map of “The lobby”" in forecast("--players", 8).out


def test_a_flock_that_deals_no_damage_is_told_so():
    house_rules("pigeons", {"multipliers.straight": "1/999", "multipliers.diagonal": 0})
    (fight,) = forecast("--json").json["fights"]
    assert (fight["rounds"], fight["win"]) == (None, {"low": "0", "high": "0"})
    assert "cannot be won" in fight["verdict"] and build("pigeons-adventure", *FLAGS)


@pytest.mark.parametrize("flag", [("--difficulty", "hard"), ("--seed", "1")])
def test_a_flag_that_is_ignored_says_so(flag):
    plain, flagged = (
        ok("forecast", "--adventure", "the-big-schmear", *more) for more in ((), flag)
    )
    assert f"ignores {flag[0]}" in flagged.err and "ignores" not in plain.err
    assert plain.out == flagged.out


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("41 per player", "41 per pigeon", 4, "toughness cannot be"),
        ("1 per 2 players", "0", 4, "grit cannot be"),
        ("habit: Hum.", "target: fattest", 4, "nearest, weakest"),
        ("heals: 5", "effect: heal", 5, "heals: 15"),
        ("[crust]", "[crusts]", 7, 'Did you mean "Crust"'),
        ("boss: Doorman", "boss: Pizza rat", 10, "is not in this scene"),
        ("boss: Doorman", "escape: A1", 10, "nobody runs for this escape"),
        ("rounds: 2", "escape: E1", 11, "not an open square"),
    ],
)
def test_a_mistake_is_refused_with_its_line(old, new, line, words):
    outcome = forecast(night=NIGHT.replace(old, new))
    assert outcome.code == 1 and f"adventure.yaml:{line}:" in outcome.err and words in outcome.err


@pytest.mark.parametrize(
    ("careless", "careful", "words"),
    [
        (96, 100, "A safe fight: even careless players win almost always."),
        (34, 81, "win about 3 times in 10, and careful ones about 8 in 10. Run it as written."),
        (12, 60, "A hard fight: careless players win about 1 time in 10"),
        (2, 1, "Too hard: careless or careful, players win almost never."),
    ],
)
def test_a_verdict_says_what_to_do(careless, careful, words):
    assert words in verdict(Outlook(*(Tally(100, wins, 1, 1, 1) for wins in (careless, careful))))


@pytest.mark.parametrize("file", ["", "file: words.txt,"])
def test_fights_use_the_same_words_as_an_attack(file):
    write("words.txt", "cat\nZork\nhen\n")
    config = write("playaids.yaml", f"pigeons: {{words: {{{file} add: [qzj], drop: [cat]}}}}")
    words, tried = load(config).games["pigeons"].words, {"cat", "zork", "hen", "dog", "qzj"}
    found = {word for word in tried if word in words}
    assert words.every() & tried == found == {"hen", "qzj", "zork" if file else "dog"}
