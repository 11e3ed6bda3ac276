import json
from fractions import Fraction as F

import pytest

from tests.support import (
    build,
    card_text,
    house_rules,
    ok,
    page_texts,
    plumb,
    rectangles,
    run,
    settings,
    squeezed,
    write,
)

AID = "peasants-adventure"
STORY = """\
title: The Mill
game: peasants
intro: The miller did it.
monsters:
  - {name: Mill pike, toughness: 3, die: d8, habit: Fears soup., looks: Mostly teeth.}
  - {name: The Thing, toughness: unkillable, die: d12, effects: Hits}
  - {name: Spare newt, toughness: 1, die: 4}
items:
  - {name: Sluice hook, kind: big}
  - {name: Pot lid, armor: shield}
  - {name: Door, armor: medium}
tables:
  Hits: [It sulks., It sneezes., It drips., It hums.]
  Weather: [Fog, Frogs]
scenes:
  - {title: The weir, foes: {Mill pike: 1 per 2 players, goblin: 1}, hazards: [d8]}
  - {title: The pit, foes: {The Thing: 1}, rounds: 3}
  - {title: The loft, text: All is quiet., tables: [hits]}
handouts:
  - {title: A letter, text: Dear all.}
  - {title: A bill, text: Pay up.}
"""


def story(old="", new=""):
    assert old in STORY
    return write("mill/adventure.yaml", STORY.replace(old, new)).parent


def has(text, *parts):
    return all(squeezed(part) in squeezed(text) for part in parts)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("{Mill pike: 1", "{Mill pyke: 1", 16, 'Did you mean "Mill pike"?'),
        ("goblin: 1", "gobiln: 1", 16, 'Did you mean "Goblin"?'),
        ("goblin: 1", "goblin: 5000", 16, "from 1 to 100"),
        ("goblin: 1", "goblin: 1, Goblin: 2", 16, "twice"),
        ("1 per 2 players", "1 per 0 players", 16, "cannot be"),
        ("1 per 2 players", "11 per player", 16, "up to 10 per player"),
        ("goblin: 1", "goblin: 20d6", 16, "may give from 0 to 100"),
        ("goblin: 1", "goblin: 1d4-2", 16, "may give from 0 to 100"),
        ("toughness: 3", "toughness: 3 per goose", 5, "per player"),
        ("rounds: 3", "rounds: 3, at: [5, 5]", 17, "has no map"),
        ("rounds: 3", "rounds: 3, at: [5]", 17, "two numbers"),
        ("[d8]", "[d8, 2d6]", 16, 'no die "2d6"'),
        ("die: d8", "die: d7", 5, "d4, d6, d8, d10, d12 or d20"),
        (", die: 4", "", 7, "has no die"),
        ("unkillable", "unkilable", 6, 'Did you mean "unkillable"?'),
        ("effects: Hits", "effects: Hats", 6, 'Did you mean "Hits"?'),
        ("[hits]", "[Wether]", 18, 'Did you mean "Weather"?'),
        (", text: Pay up.", "", 21, "is empty"),
        (", rounds: 3", "", 17, "never end"),
    ],
)
def test_a_mistake_is_reported_with_its_line(old, new, line, words):
    outcome = run("forecast", "--adventure", story(old, new))
    assert outcome.code
    assert f"adventure.yaml:{line}" in outcome.err
    assert words in outcome.err


def test_house_rules_refuse_a_gms_die_but_never_break_our_adventure():
    house_rules("peasants", {"rolls.elder_dice": [4, 20]})
    refused = run("build", AID, "--adventure", story())
    assert all(f"adventure.yaml:{line}" in refused.err for line in (5, 6, 16))
    ours = " ".join(page_texts(build(AID)))
    assert has(ours, "d4†", "unofficial: it is not by the game’s author")


def test_everything_prints_and_no_secret_is_handed_out():
    *elder, cards, handouts = page_texts(build(AID, "--adventure", story(), "--players", 5))
    secrets = ("The miller did it.", "Fears soup.", "Cannot be killed", "It sulks.", "Frogs")
    assert has(" ".join(elder), *secrets, "3 × Mill pike", "Spare newt", "with scene 2")
    assert not any(has(cards + handouts, secret) for secret in (*secrets, "toughness"))
    assert has(cards, "Mostly teeth.", "Goblin", "Spare newt")
    assert has(handouts, "Dear all.", "Pay up.")


def test_in_a_two_sided_kit_nothing_handed_out_shares_a_sheet():
    pages = page_texts(build("peasants-kit", "--adventure", story(), "--duplex", "long-edge"))
    sheets = [" ".join(pages[at : at + 2]).lower() for at in range(0, len(pages), 2)]
    marks = ("the miller did it", "mostly teeth", "dear all")
    homes = [at for at, sheet in enumerate(sheets) for mark in marks if has(sheet, mark)]
    assert len(set(homes)) == len(marks)


def test_numbers_are_worked_out_and_house_rules_reach_them():
    pdf = build(AID, "--adventure", story())
    assert has(page_texts(pdf)[0], "d8 attack 39% kills")  # 5/8 to hit, and 5/8 not to escape.
    assert has(card_text(pdf, 9 + 4), "Sluice hook", "3 damage, or 5 if")
    house_rules("peasants", {"damage.weapons.big": 7, "armor.body.medium": 1, "rolls.die": 6})
    pdf = build(AID, "--adventure", story())
    assert has(page_texts(pdf)[0], "31%†")
    assert has(card_text(pdf, 9 + 4), "7† damage, or 9† if")
    assert has(card_text(pdf, 9 + 5), "Pot lid", "+1 armor.")
    assert has(card_text(pdf, 9 + 6), "Door", "1† armor.")


def test_the_printed_forecast_ignores_the_seed():
    first = page_texts(build(AID, "--adventure", story()))
    assert has(first[0], "They win", "with a mob of 12.", "Won:", "Deaths:")
    assert has(" ".join(first), "simulated nights")
    assert page_texts(build(AID, "--adventure", story(), "--seed", "other")) == first


def test_a_one_scene_adventure_agrees_with_its_exact_answer():
    scenes = [{"title": "The fall", "hazards": ["d12"]}]
    write("fall/adventure.yaml", json.dumps({"title": "T", "game": "peasants", "scenes": scenes}))
    write("plain.yaml", "{nights: 20000, spend_luck: never, leader: false}")
    flags = ("--adventure", "fall", "--assumptions", "plain.yaml", "--seed", 1, "--json")
    result = ok("forecast", *flags).json
    (scene,) = result["scenes"]
    assert scene == {"label": "1", "title": "The fall", "deaths": result["mean"], "win": "1"}
    assert abs(F(scene["deaths"]) - (1 - F(7, 2) / 12)) < 0.01


def test_a_scene_that_cannot_be_won_is_named_and_hard_is_not_advised():
    ogre = {"name": "Ogre", "toughness": "99 per player", "die": "d4"}
    scenes = [{"title": "The road"}, {"title": "The den", "foes": {"Ogre": 1}}]
    written = {"title": "T", "game": "peasants", "monsters": [ogre], "scenes": scenes}
    write("ogre/adventure.yaml", json.dumps(written))
    flags = ("--adventure", "ogre", "--seed", 1)
    result = ok("forecast", *flags, "--json").json
    assert [result["win"], *(scene["win"] for scene in result["scenes"])] == ["0", "1", "0"]
    assert F(result["chance"]) > 0.95
    for said in (ok("forecast", *flags).out, page_texts(build(AID, *flags))[0]):
        assert has(said, "Scene 2 (The den) cannot be won", "lower the toughness in scene 2")
        assert not has(said, "play on")


def test_a_title_alone_builds():
    write("bare/adventure.yaml", "{title: Bare, game: peasants}")
    (page,) = page_texts(build(AID, "--adventure", "bare"))
    assert not has(page, "How Deadly")


def test_the_starter_builds_without_warnings():
    ok("init", "mine", "--adventure", "peasants")
    outcome = ok("build", AID, "--adventure", "mine")
    assert "warning" not in outcome.err.lower()
    assert has(page_texts(f"output/{AID}.pdf")[-1], "A damp letter", "do not mention soup")


def test_dice_and_toughness_print_for_tonights_table_with_a_box_for_each_point():
    monsters = [{"name": "Eel", "toughness": "3 per 2 players", "die": "d8"}]
    scenes = [{"title": "Weir", "foes": {"Eel": "D4 + 1"}}]
    written = {"title": "T", "game": "peasants", "monsters": monsters, "scenes": scenes}
    write("eels/adventure.yaml", json.dumps(written))
    pdf = build(AID, "--adventure", "eels", "--players", 5)
    assert has(page_texts(pdf)[0], "1d4+1 × Eel", "8 toughness")
    with plumb(pdf) as opened:
        assert len(rectangles(opened.pages[0], 3.6, 3.6)) == 5 * 8


def test_a_map_is_keyed_and_a_clock_is_printed():
    wide = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h1v1z"/></svg>'
    write("moor/map.svg", wide)
    scenes = [{"title": "A", "at": [25, 20]}, {"title": "B", "at": [75, 80]}]
    extras = {"map": "map.svg", "clock": ["**Dusk** falls.", "Owls."], "scenes": scenes}
    write("moor/adventure.yaml", json.dumps({"title": "T", "game": "peasants", **extras}))
    pdf = build(AID, "--adventure", "moor")
    assert has(page_texts(pdf)[0], "The Clock", "Dusk falls.", "Owls.")
    with plumb(pdf) as opened:
        one, two = (each for each in opened.pages[0].chars if round(each["size"]) == 11)
    across, down = two["x0"] - one["x0"], two["top"] - one["top"]
    assert (one["text"], two["text"]) == ("1", "2")
    assert down / across == pytest.approx((0.6 * 10) / (0.5 * 20), abs=0.01)


def test_scenes_in_one_place_share_a_pin():
    write(
        "moor/map.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h1v1z"/></svg>',
    )
    scenes = [{"title": "A", "at": at} for at in ([0, 100], [50, 50], [2, 99])]
    written = {"title": "T", "game": "peasants", "map": "map.svg", "scenes": scenes}
    write("moor/adventure.yaml", json.dumps(written))
    assert has(page_texts(build(AID, "--adventure", "moor"))[0], "1, 3")


def test_a_long_handout_keeps_a_whole_page():
    *_, short, long = page_texts(build(AID, "--adventure", story("Dear all.", "Dear all. " * 120)))
    assert has(short, "Pay up.")
    assert not has(short, "Dear all.")
    assert has(long, "Dear all.")


def test_the_elders_sheet_lists_the_adventures_monsters():
    folder = story("toughness: 3", "toughness: 9 per player")
    side = page_texts(build("peasants-elder", "--adventure", folder))[1]
    assert has(side, "Mill pike", "36", "Goblin", "Unkillable", "Spare newt")
    assert not has(side, "Furious goose")


def test_the_elders_sheet_owns_up_to_monsters_that_do_not_fit():
    monsters = [
        {"name": f"Imp {n}", "toughness": 1, "die": 4, "habit": "Hm. " * 50} for n in range(9)
    ]
    write(
        "imps/adventure.yaml", json.dumps({"title": "T", "game": "peasants", "monsters": monsters})
    )
    assert has(
        page_texts(build("peasants-elder", "--adventure", "imps"))[1], "Imp 5", "have 3 more"
    )


VETERANS = """\
peasants:
  players: 2
  characters:
    - {name: Agnes, handy: 6, tricky: 1, lucky: 10, armor: {body: heavy}, leader: true}
    - {name: Wat, handy: 6, tricky: 1, lucky: 10, gear: {name: Axe, kind: big}}
"""


def test_the_forecast_and_the_page_play_the_settings_characters():
    flags = ("--adventure", story(), "--players", 2, "--seed", 1)
    newcomers = ok("forecast", *flags, "--json").json
    settings(VETERANS)
    veterans = ok("forecast", *flags, "--json").json
    assert veterans["party"] == ["Agnes", "Wat"]
    assert F(veterans["mean"]) < F(newcomers["mean"]) / 5
    assert has(" ".join(page_texts(build(AID, *flags))), "about 0 deaths", "We play Agnes, Wat")


def test_the_forecast_warns_of_what_it_leaves_out():
    settings(VETERANS)
    write("mine.yaml", "nights: 10\nhazards: [20]")
    said = ok("forecast", "--adventure", story(), "--players", 1, "--assumptions", "mine.yaml").err
    assert has(said, 'leaves out "Wat"', "mine.yaml:2", 'ignores "hazards"')
    assert "warning" not in ok("forecast", "--assumptions", "mine.yaml").err


def test_a_long_night_is_played_fewer_times_unless_a_number_is_given(monkeypatch):
    monkeypatch.setattr("playaids.api.peasants.TURNS_TO_PLAY", 5000)
    assert ok("forecast", "--json").json["assumptions"]["nights"] == 400
    write("mine.yaml", "nights: 150")
    assert (
        ok("forecast", "--assumptions", "mine.yaml", "--json").json["assumptions"]["nights"] == 150
    )


def test_a_page_prints_no_chance_from_too_few_nights(monkeypatch):
    monkeypatch.setattr("playaids.aids.peasants.adventure.MOST_TURNS", 5000)
    text = " ".join(page_texts(build(AID, "--adventure", story())))
    assert has(text, "was not worked out")
    assert not has(text, "Won:") and not has(text, "simulated nights")


def test_a_horde_gets_a_line_to_write_on():
    folder = story("toughness: 3", "toughness: 99 per player")
    write(
        folder / "adventure.yaml",
        (folder / "adventure.yaml").read_text().replace("1 per 2 players", "100"),
    )
    assert has(" ".join(page_texts(build(AID, "--adventure", folder))), "396", "Felled so far")
