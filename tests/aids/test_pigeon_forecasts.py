"""What an adventure tells the pigeons' forecast, and what the forecast tells the GM."""

from fractions import Fraction
from math import comb

import pytest

from playaids.aids.pigeons.fights import verdict
from playaids.rules.pigeons.forecast import (
    FEWEST_FIGHTS,
    FIGHTS,
    POINTS,
    Outlook,
    Tally,
    is_settled,
)
from tests.support import build, house_rules, load, ok, run, squeezed, text_of, write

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


@pytest.mark.parametrize(("level", "doorman", "hawk"), [("easy", 98, 96), ("hard", 148, 144)])
def test_difficulty_scales_the_foes_and_is_marked_as_ours(level, doorman, hawk):
    flags = "--players", 3, "--difficulty", level
    assert forecast(*flags, "--json").json["fights"][0]["toughness"] == doorman
    for aid, more, toughness in (("adventure", FLAGS, doorman), ("gm", (), hawk)):
        text = squeezed(text_of(build(f"pigeons-{aid}", *more, *flags)))
        assert str(toughness) in text and squeezed("That setting is ours") in text


def test_a_monster_that_fits_the_flock_has_its_numbers_and_a_table():
    bird = "{name: %s, grit: 4, hustle: 1, street_smarts: 4}"
    write("playaids.yaml", f"pigeons: {{players: 2, characters: [{bird % 'Al'}, {bird % 'Bo'}]}}")
    night = NIGHT.replace("habit: Hum.", "fits_flock: true")
    assert forecast("--json", night=night).json["fights"][0]["toughness"] == 127
    text = squeezed(text_of(build("pigeons-adventure", *FLAGS)))
    rows = "Punch from 0 4 6 10 14 22 28", "Doorman 15 27 40 57 82 103 127"
    assert all(squeezed(each) in text for each in (*rows, "punch of 32", "Toughness 127"))


def test_a_page_gives_no_verdict_on_a_fight_that_it_had_no_time_for(monkeypatch):
    monkeypatch.setattr("playaids.aids.pigeons.adventure.PAGE_TURNS", 100)
    assert "careless" in forecast("--json").json["fights"][0]["verdict"]
    text = squeezed(text_of(build("pigeons-adventure", *FLAGS)))
    assert squeezed("Not worked out") in text and squeezed("playaids forecast") in text
    assert squeezed("players win") not in text


@pytest.mark.parametrize("percent", [1, 3, 6, 7, 8, 10, 30, 45, 50, 93])
def test_a_chance_is_within_five_points_nineteen_times_in_twenty(percent):
    def spread(fights, p=percent / 100):
        return [comb(fights, k) * p**k * (1 - p) ** (fights - k) for k in range(fights + 1)]

    def is_close(wins, fights):
        return abs(100 * wins - percent * fights) <= POINTS * fights

    covered, later = 0, spread(FIGHTS - FEWEST_FIGHTS)
    for wins, chance in enumerate(spread(FEWEST_FIGHTS)):
        if is_settled(FEWEST_FIGHTS, wins):
            covered += chance * is_close(wins, FEWEST_FIGHTS)
        else:
            covered += chance * sum(p for k, p in enumerate(later) if is_close(wins + k, FIGHTS))
    assert POINTS == 5 and covered >= 0.95


def test_a_flag_that_is_ignored_says_so():
    flag = "--seed", "1"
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
