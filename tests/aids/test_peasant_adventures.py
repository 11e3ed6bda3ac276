import json
from fractions import Fraction as F

import pytest

from tests.support import build, card_text, house_rules, ok, page_texts, run, squeezed, write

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
    *elder, cards, letter, bill = page_texts(build(AID, "--adventure", story(), "--players", 5))
    secrets = ("The miller did it.", "Fears soup.", "Cannot be killed", "It sulks.", "Frogs")
    assert has(" ".join(elder), *secrets, "3 × Mill pike", "Spare newt", "with scene 2")
    assert not any(has(cards + letter + bill, secret) for secret in (*secrets, "toughness"))
    assert has(cards, "Mostly teeth.", "Goblin", "Spare newt")
    assert has(letter, "Dear all.")
    assert has(bill, "Pay up.")


def test_in_a_two_sided_kit_nothing_handed_out_shares_a_sheet():
    pages = page_texts(build("peasants-kit", "--adventure", story(), "--duplex", "long-edge"))
    sheets = [" ".join(pages[at : at + 2]).lower() for at in range(0, len(pages), 2)]
    marks = ("the miller did it", "mostly teeth", "dear all", "pay up")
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
    assert has(first[0], "simulated nights", "Expected deaths")
    assert page_texts(build(AID, "--adventure", story(), "--seed", "other")) == first


def test_a_one_scene_adventure_agrees_with_its_exact_answer():
    scenes = [{"title": "The fall", "hazards": ["d12"]}]
    write("fall/adventure.yaml", json.dumps({"title": "T", "game": "peasants", "scenes": scenes}))
    write("plain.yaml", "{nights: 20000, spend_luck: never, leader: false}")
    flags = ("--adventure", "fall", "--assumptions", "plain.yaml", "--seed", 1, "--json")
    result = ok("forecast", *flags).json
    (scene,) = result["scenes"]
    assert scene == {"title": "The fall", "deaths": result["mean"]}
    assert abs(F(scene["deaths"]) - (1 - F(7, 2) / 12)) < 0.01


def test_a_title_alone_builds():
    write("bare/adventure.yaml", "{title: Bare, game: peasants}")
    (page,) = page_texts(build(AID, "--adventure", "bare"))
    assert not has(page, "How Deadly")


def test_the_starter_builds_without_warnings():
    ok("init", "mine", "--adventure", "peasants")
    outcome = ok("build", AID, "--adventure", "mine")
    assert "warning" not in outcome.err.lower()
    assert has(page_texts(f"output/{AID}.pdf")[-1], "A damp letter", "do not mention soup")
