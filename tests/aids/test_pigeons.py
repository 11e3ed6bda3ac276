import re
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import pytest

from playaids.loading.pigeons.word_list import WordList
from tests.support import (
    PAPERS,
    build,
    house_rules,
    load,
    page_texts,
    plumb,
    published,
    rectangles,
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
    assert "1 + 1 + 3. 5 points × 2 tool × 3 GRIT = 30 damage" in text
    assert "CAT reaches" in text and text.count("You deal 0 damage") == 2
    assert "Merriam" in text and "only the game’s easy combat" in text and "*" not in text


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"stats.min": 4}, "× 4 GRIT = 40† damage"),
        ({"stats.max": 1, "turn.move_per_hustle": 1}, "You move 1 square to"),
        ({"multipliers.word": 1}, "in the dictionary. You deal 15† damage"),
        ({"multipliers.straight": 2}, "× 2† straight × 2 tool × 3 GRIT = 60† damage"),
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
        "2 Damage multiplier",
        "7 Tiles to start with",
        "14 Squares to move",
        "5 Most tiles to play",
        "5 Tiles to draw",
    ]
    assert all(words in text for words in ["Gregory Peck", "30 Health", "our suggestion", *derived])


def test_the_ready_made_pigeons_have_filled_sheets_beside_a_blank_one():
    text = text_of(build("pigeons-sheet"))
    assert all(name in text for name in ("Bagel", "The Professor", "Crumb"))
    assert "10 Squares to move" in text and "To make a pigeon" in text


@pytest.mark.parametrize(("health", "boxes"), [(33, 33), (75, 75), (500, 0)])
def test_a_filled_sheet_has_a_box_for_each_point_of_health_while_they_fit(health, boxes):
    pigeon = f"{{name: Pip, grit: 2, hustle: 7, street_smarts: 5, health: {health}}}"
    settings(f"pigeons: {{characters: [{pigeon}, {pigeon.replace('Pip', 'Pop')}]}}")
    pdf = build("pigeons-sheet")
    assert len(rectangles(plumb(pdf).pages[0], 3.6, 3.6)) == 2 * boxes
    assert ("Write what you have left" in text_of(pdf)) == (not boxes)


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


def test_only_the_gms_page_marks_our_rulings(built):
    for aid in ("sheet", "reference", "words"):
        assert "*" not in text_of(built["letter"] / f"pigeons-{aid}.pdf")
    text = text_of(built["letter"] / "pigeons-gm.pdf")
    ours = ["pencil in walls*", "stops on a friend*", "next to it*", "left is out*"]
    authors = ["Abbreviations are not words.", "on or next to an enemy."]
    assert all(words in text for words in ours + authors)


@pytest.mark.parametrize("size", [0, 400])
def test_the_pages_take_a_word_list_of_any_size(size, monkeypatch):
    def printable(_, length):
        every = map("".join, product(ascii_lowercase, repeat=length))
        return list(islice(every, 2 if size and length == 1 else size * (length - 1) ** 3))

    monkeypatch.setattr(WordList, "printable", printable)
    for aid in ("pigeons-reference", "pigeons-gm"):
        text = text_of(build(aid))
        assert ("400 two-letter words do not fit" if size else "has no two-letter words") in text
        assert ("one-letter words are A and B" if size else "No single letter is a word") in text
    pages = page_texts(build("pigeons-words"))
    assert (len(pages) > 1) == bool(size)
    assert {*printable(None, 2), *printable(None, 3)} <= set(" ".join(pages).split())
