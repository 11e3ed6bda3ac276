import re

import pypdf
import pytest
import yaml

from tests.support import build, ok, page_texts, settings


def bookmarked_pages(pdf):
    reader = pypdf.PdfReader(pdf)
    parts = [mark for mark in reader.outline if not isinstance(mark, list)]
    return [reader.get_destination_page_number(mark) + 1 for mark in parts]


@pytest.mark.parametrize(
    ("players", "level", "mob"), [(1, "hard", 2), (5, "hard", 10), (30, "easy", 120)]
)
def test_the_peasants_kit_has_what_the_night_needs_and_no_more(players, level, mob):
    texts = page_texts(build("peasants-kit", "--players", players, "--difficulty", level))
    text = " ".join(texts[1:])
    numbers = [int(number) for number in re.findall(r"Card (\d+) · seed", text)]
    assert numbers == list(range(1, players + mob + 1)) and not re.search(r"Blank \d", text)
    assert f"{len(numbers)} ready to die" in texts[0]
    assert f"The {mob} cards left are the mob" in texts[0] and "two each of d4" in texts[0]
    assert text.count("A quick-start for") == players + 1
    assert text.count("To roll up a peasant") == min(players, 2)
    assert text.count("Combat and Armor") == players
    assert f"on {len(texts)} sheets" in texts[0]


@pytest.mark.parametrize("players", [1, 5, 30])
def test_the_pigeons_kit_has_the_right_copies(players):
    _, *pages = page_texts(build("pigeons-kit", "--players", players))
    text = " ".join(pages)
    assert text.count("Quick-start: how to win") == players + 1
    assert text.count("ONE-LINER") == players
    assert text.count("YOUR TURN") >= players
    assert text.count("THE BOARD:") == 4


@pytest.mark.parametrize("mode", ["none", "long-edge", "fold"])
@pytest.mark.parametrize("kit", ["peasants-kit", "pigeons-kit"])
def test_the_first_page_and_the_bookmarks_agree(kit, mode):
    pdf = build(kit, "--duplex", mode)
    cover = page_texts(pdf)[0].split("PDF pages")[1].split("To ")[0]
    starts = re.findall(
        r"(?:player|one|half|dashes|lines|yourself|it|middle|squares|tape|table|tokens) (\d+)",
        cover,
    )
    assert [1, *map(int, starts)] == bookmarked_pages(pdf)


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_the_cover_lists_just_the_parts_that_are_there(content, game):
    manifest = content / game / "game.yaml"
    tree = yaml.safe_load(manifest.read_text("utf-8"))
    tree["aids"]["kit"]["parts"] = [{"aid": "rulings"}, {"aid": "quickstart", "copies": "seats"}]
    manifest.write_text(yaml.safe_dump(tree), "utf-8")
    cover, *pages = page_texts(build(f"{game}-kit", "--content", content, "--players", 2))
    assert f"keep one {len(pages) - 1}–{len(pages) + 1}" in cover
    assert "arguments with it 2" in cover and "Character sheets" not in cover


def test_characters_take_the_place_of_blank_sheets():
    settings(
        "title: Mill night\npeasants: {characters: [{name: Wat, handy: 1, tricky: 2, lucky: 3}]}"
    )
    texts = page_texts(build("peasants-kit"))
    assert "Mill night" in texts[0]
    assert " ".join(texts).count("To roll up a peasant") == 1 and "Name Wat" in " ".join(texts)


def test_the_kit_warns_of_a_short_table():
    settings("peasants: {count: 1, tables: {bynames: [], names: [Wat]}}")
    assert "table is short" in ok("build", "peasants-kit").err


@pytest.mark.parametrize(
    ("seated", "flags", "blanks"),
    [(0, ["--large-print"], 1), (1, ["--large-print"], 0), (2, ["--paper", "a3"], 2), (2, [], 0)],
)
def test_blank_sheets_only_fill_the_page_and_bring_the_tables(seated, flags, blanks):
    party = [{"name": f"Wat {n}", "handy": 1, "tricky": 2, "lucky": 3} for n in range(seated)]
    settings(yaml.safe_dump({"peasants": {"characters": party}}))
    pdf = build("peasants-kit", *flags)
    assert " ".join(page_texts(pdf)).count("To roll up a peasant") == blanks
    assert any("roll a peasant" in mark.title.lower() for mark in pypdf.PdfReader(pdf).outline) == (
        blanks > 0
    )
