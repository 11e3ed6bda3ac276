import re
from pathlib import Path
from string import ascii_uppercase

import pytest

from tests.support import (
    PAPERS,
    build,
    house_rules,
    load,
    page_texts,
    plumb,
    published,
    settings,
    text_of,
    variables,
)

TILES = published().games["pigeons"].rules.tiles


def quickstart(changes):
    house_rules("pigeons", changes)
    return text_of(build("pigeons-quickstart"))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_quickstart_is_short_and_works_one_turn(built, paper):
    pdf = built[paper] / "pigeons-quickstart.pdf"
    (text,) = page_texts(pdf)
    assert max(len(text.split()), len(plumb(pdf).pages[0].extract_words())) <= 480
    assert "lay ATC, which is not a word" in text
    assert "1 + 1 + 3. 5 tiles × 2 tool × 3 GRIT = 30 damage" in text
    assert "CAT reaches" in text and text.count("You deal 0 damage") == 2
    assert "Merriam" in text and "only the game’s easy combat" in text and "*" not in text


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"stats.min": 4}, "× 4 GRIT = 40 damage"),
        ({"stats.max": 1, "turn.move_per_hustle": 1}, "You move 1 square to"),
        ({"multipliers.word": 1}, "in the dictionary. You deal 15 damage"),
        ({"multipliers.straight": 2}, "× 2† straight × 2 tool × 3 GRIT = 60 damage"),
    ],
)
def test_the_quickstarts_example_follows_house_rules(changes, said):
    assert said in quickstart(changes)


@pytest.mark.parametrize("kept", ["ABDEFGHIJKLMNOPRSTUVWXYZ", "Z"])
def test_examples_use_only_allowed_stats_and_tiles_in_the_bag(kept):
    gone = {f"tiles.letters.{letter}.count": 0 for letter in TILES.letters if letter not in kept}
    assert "which is not a word" in quickstart({**gone, "stats.min": 4})
    project = load(Path("playaids.yaml"))
    given = variables(project, project.aids["pigeons-quickstart"])
    for play in [*given["examples"], *given["lesson"].values()]:
        assert {laid["letter"] for laid in play["line"]} <= {*kept, "?"}
        assert min(play["grit"], play["hustle"], play["street_smarts"]) >= 4
        assert not re.search(r"\b[CQ]\b", play.get("story", ""))


def test_a_reference_card_has_every_tile(built):
    text = text_of(built["letter"] / "pigeons-reference.pdf")
    for letter, tile in TILES.letters.items():
        assert len(re.findall(rf"\b{letter} ?{tile.value} \({tile.count}\)", text)) == 4


def test_stunts_take_as_many_cards_as_they_need():
    notes = {
        letter: f"Stunt{letter} with a taxi and three tourists from Ohio"
        for letter in ascii_uppercase
    }
    settings(f"pigeons: {{stunts: {notes}}}")
    text = text_of(build("pigeons-reference"))
    assert all(text.count(note) == 1 for note in notes.values())
    assert text.count("your GM’s own") > 1


def test_a_filled_sheet_works_out_what_follows():
    settings("pigeons: {characters: [{name: Gregory Peck, grit: 2, hustle: 7, street_smarts: 5}]}")
    text = text_of(build("pigeons-sheet"))
    derived = [
        "2 Multiplier",
        "7 Opening hand",
        "14 Squares to move",
        "5 Tiles to play",
        "5 Tiles to draw",
    ]
    assert all(words in text for words in ["Gregory Peck", "our suggestion 30", *derived])


def test_the_ready_made_pigeons_have_filled_sheets_beside_a_blank_one():
    text = text_of(build("pigeons-sheet"))
    assert all(f"NAME {name}" in text for name in ("Bagel", "The Professor", "Crumb"))
    assert "10 Squares to move" in text and "Or just be" in text


def test_the_gm_has_typical_damage_and_a_d100_bag(built):
    (text,) = page_texts(built["letter"] / "pigeons-gm.pdf")
    assert "SMARTS 3 5 10 15 20 25 30" in text and "about 120 toughness" in text
    assert "1–9 A" in text and "98 Z" in text and "99–100" in text and " QI " in text


def test_the_words_page_has_every_short_word_and_names_its_list(built):
    (text,) = page_texts(built["letter"] / "pigeons-words.pdf")
    words = published().games["pigeons"].words
    assert len(words.printable(3)) > 800
    assert {*words.printable(2), *words.printable(3)} <= set(text.split())
    assert "SCOWL" in text and "Merriam" not in text
