import re
from collections import Counter
from itertools import pairwise
from string import ascii_uppercase

import pytest
import yaml
from PIL import Image
from pytest import approx

from playaids.aids.pigeons.maps import board_in
from tests.support import (
    PAPERS,
    build,
    house_rules,
    page_texts,
    plumb,
    published,
    run,
    settings,
    straight_lines,
    text_of,
    text_within,
    write,
)

PIGEONS = published().games["pigeons"]


def steps(lines):
    return [round(after - before, 2) for before, after in pairwise(lines)]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiles_are_the_bag_and_measure_true(paper):
    pdf, tiles = build("pigeons-tiles", paper=paper), PIGEONS.rules.tiles
    (page,) = plumb(pdf).pages
    xs, ys = straight_lines(page, 150)
    assert (steps(xs), steps(ys)) == ([19] * 10, [19] * 10)
    cells = [text_within(pdf, 0, x, y, 19, 19) for y in ys[:-1] for x in xs[:-1]]
    faces = [re.fullmatch(r"([A-Z]?) ?(\d+)", cell).groups() for cell in cells]
    assert sum(int(value) for _, value in faces) == 187
    assert Counter(faces) == {
        (letter, str(t.value)): t.count for letter, t in {**tiles.letters, "": tiles.blank}.items()
    }


def test_flat_tokens_fill_the_last_row_of_tiles():
    house_rules("pigeons", {"tiles.blank.count": 5})
    xs, ys = straight_lines(plumb(build("pigeons-tiles")).pages[0], 189)
    assert (len(xs), len(ys)) == (11, 12)


def test_a_manifest_without_figures_keeps_its_flat_tokens(content):
    manifest = content / "pigeons" / "game.yaml"
    tree = yaml.safe_load(manifest.read_text("utf-8"))
    del tree["aids"]["tiles"]["compute"]
    manifest.write_text(yaml.safe_dump(tree), "utf-8")
    (page,) = plumb(build("pigeons-tiles", "--content", content)).pages
    assert len(straight_lines(page, 150)[1]) == 13


@pytest.mark.parametrize(
    ("paper", "size", "sheets"), [("letter", 15, 4), ("a4", 8, 1), ("letter", 19, 9)]
)
def test_the_board_joins_with_no_square_lost_or_doubled(paper, size, sheets):
    house_rules("pigeons", {"board.size": size})
    pdf = build("pigeons-board", paper=paper)
    pages, squares = plumb(pdf).pages, []
    for page in pages:
        lines = page.filter(lambda mark: mark.get("linewidth") in (0.6, 0.9, 2.4))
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


@pytest.mark.parametrize("size", range(8, 27))
def test_a_board_of_any_size_is_a_street_corner(size):
    panels = board_in(size, 11, 15)["panels"]
    assert all(len(each["xs"]) <= 11 and len(each["ys"]) <= 15 for each in panels)
    assert sum(len(each["xs"]) * len(each["ys"]) for each in panels) == size * size
    marks = Counter(mark for each in panels for *_, mark in each["marks"])
    assert marks["hydrant"] == marks["manhole"] == marks["curb-corner"] == 1
    assert marks["crosswalk-across"] == marks["crosswalk-down"] >= 3


@pytest.mark.parametrize("paper", PAPERS)
def test_tokens_fill_one_sheet_and_show_each_name_on_both_sides(paper):
    pdf = build("pigeons-figures", paper=paper)
    tokens, cards = page_texts(pdf)
    xs, ys = straight_lines(plumb(pdf).pages[0], 170)
    assert set(steps(xs)) == {20} and len(ys) == 4
    assert tokens.count("fold under") == 2 * 3 * (len(xs) - 1)
    assert all(tokens.count(each.name.split()[-1]) == 2 for each in PIGEONS.suggestions.pigeons)
    for each in PIGEONS.suggestions.monsters:
        numbers = f"{each.toughness} Toughness {each.move} Move {each.tiles} Tiles {each.grit} GRIT"
        assert f"{each.name.upper()} {numbers}" in cards
    assert cards.count("our suggestion") == len(PIGEONS.suggestions.monsters)


def test_every_player_has_a_token_whatever_the_name():
    Image.new("RGB", (300, 200), "gray").save("me.png")
    names = ["Wm Mmmwww", "Bartholomew von Crumbington", "WOODHOUSE", "Щёголь Жужа", "Ann", "Crumb"]
    names += ["Gregory Peck", "Peggy Ångström", "Ж" * 9, "@" * 9]
    stats = {"grit": 3, "hustle": 3, "street_smarts": 3}
    characters = [{"name": name, **stats} for name in names]
    characters[0]["picture"] = "me.png"
    settings(yaml.safe_dump({"pigeons": {"characters": characters}}))
    pdf = build("pigeons-figures", "--players", 16)
    text = text_of(pdf)
    assert text.count("B. v. C.") == text.count("Ann") == text.count("Crumb") == 2
    assert text.count("Pigeon 16") == 2 and len(plumb(pdf).pages[0].images) == 2


def test_the_kit_has_our_monsters_only_without_an_adventure():
    assert "This monster is our suggestion" in text_of(build("pigeons-kit"))
    text = text_of(build("pigeons-kit", "--adventure", "the-big-schmear"))
    assert "This monster is our suggestion" not in text and "fold under" in text


def test_the_adventure_explains_itself_once_and_numbers_the_gms_pages():
    pages = page_texts(build("pigeons-adventure"))
    assert " ".join(pages).count("Draw its tiles from the bag") == 1
    assert all(f"page {number}" in pages[number - 1] for number in range(1, 5))
    assert all("typically for" in page for page in pages[1:4])
    assert pages[2].count("d6 Meanwhile") == 1
    assert pages[-1].count("TOOL") == 2 * 4


def test_a_handouts_headline_is_huge_and_its_story_keeps_its_lines():
    write(
        "night/adventure.yaml", "game: pigeons\ntitle: Crumbs\nhandouts: [{title: A, text: a.md}]"
    )
    write("night/a.md", "# Zzz\n\n## Birds nap\n\nAll day.\n")
    page = plumb(build("pigeons-adventure", "--adventure", "night")).pages[-1]
    assert [round(char["size"]) for char in page.chars if char["text"] == "Z"] == [60] * 3
    write("night/a.md", "# Zzz\n\n## Birds nap\n\nAll \U00013000 day.\n")
    assert "a.md:5" in run("build", "pigeons-adventure", "--adventure", "night").err


def test_a_headline_of_several_lines_does_not_run_into_itself():
    write(
        "night/adventure.yaml", "game: pigeons\ntitle: Crumbs\nhandouts: [{title: A, text: a.md}]"
    )
    write("night/a.md", "# Quick, quiet, queasy; émigré élan\n")
    assert "ÉMIGRÉ" in text_of(build("pigeons-adventure", "--adventure", "night"))
