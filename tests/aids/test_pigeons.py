import re
from collections import Counter
from itertools import pairwise
from string import ascii_uppercase

import pytest
from pytest import approx

from tests.support import (
    PAPERS,
    build,
    house_rules,
    page_texts,
    plumb,
    published,
    settings,
    straight_lines,
    text_of,
    text_within,
)

TILES = published().games["pigeons"].rules.tiles


def steps(lines):
    return [round(after - before, 2) for before, after in pairwise(lines)]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiles_are_the_bag_and_measure_true(built, paper):
    pdf = built[paper] / "pigeons-tiles.pdf"
    (page,) = plumb(pdf).pages
    xs, ys = straight_lines(page, 150)
    assert (steps(xs), steps(ys)) == ([19] * 10, [19] * 12)
    cells = [text_within(pdf, 0, x, y, 19, 19) for y in ys[:10] for x in xs[:-1]]
    faces = [re.fullmatch(r"([A-Z]?) ?(\d+)", cell).groups() for cell in cells]
    assert sum(int(value) for _, value in faces) == 187
    bag = {
        (letter, str(t.value)): t.count for letter, t in {**TILES.letters, "": TILES.blank}.items()
    }
    assert Counter(faces) == bag


def test_thirty_players_tokens_still_fit_the_sheet():
    assert len(page_texts(build("pigeons-tiles", "--players", 30))) == 1


@pytest.mark.parametrize(
    ("paper", "size", "sheets"), [("letter", 15, 4), ("a4", 15, 4), ("letter", 19, 9)]
)
def test_the_board_joins_with_no_square_lost_or_doubled(paper, size, sheets):
    house_rules("pigeons", {"board.size": size})
    pdf = build("pigeons-board", paper=paper)
    pages, squares = plumb(pdf).pages, []
    for page in pages:
        lines = page.filter(lambda mark: mark.get("linewidth") in (0.6, 2.4))
        xs, ys = straight_lines(lines, 100)
        assert steps(xs) + steps(ys) == approx([20] * (len(xs) + len(ys) - 2), abs=0.011)
        squares += [
            text_within(pdf, page.page_number - 1, x + 1, y + 1, 18, 18)
            for x in xs[:-1]
            for y in ys[:-1]
        ]
    assert len(pages) == sheets
    assert sorted(squares) == sorted(
        f"{c}{r + 1}" for c in ascii_uppercase[:size] for r in range(size)
    )


def test_the_quickstart_shows_the_right_working(built):
    (text,) = page_texts(built["letter"] / "pigeons-quickstart.pdf")
    assert "1 + 3 + 1 = 5 × 0 word × ½ diagonal × 3 GRIT 0 damage" in text
    assert "4 squares of move left. 1 + 1 + 3 = 5 × 1 across or down × 3 GRIT 15 damage" in text
    assert "10 × ½ diagonal × 2 tool × 1 GRIT 10 damage" in text
    assert "= 27 × 0 miss × 1 across or down × 3 GRIT 0 damage" in text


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
