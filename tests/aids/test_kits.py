import re

import pypdf
import pytest

from tests.support import build, ok, page_texts, settings


def bookmarked_pages(pdf):
    reader = pypdf.PdfReader(pdf)
    return [reader.get_destination_page_number(mark) + 1 for mark in reader.outline]


@pytest.mark.parametrize(
    ("players", "level", "needed", "pages"),
    [(1, "hard", 3, 7), (5, "hard", 15, 15), (30, "easy", 150, 72)],
)
def test_the_peasants_kit_has_the_right_copies_on_full_sheets(players, level, needed, pages):
    texts = page_texts(build("peasants-kit", "--players", players, "--difficulty", level))
    text = " ".join(texts[1:])
    numbers = [int(number) for number in re.findall(r"Card (\d+) · seed", text)]
    blanks = len(re.findall(r"Blank \d", text))
    assert numbers == list(range(1, len(numbers) + 1))
    assert len(numbers) >= needed and blanks >= 2 and (len(numbers) + blanks) % 9 == 0
    assert f"{len(numbers)} ready to die, and {blanks} blank" in texts[0]
    assert text.count("A quick-start for") == players
    assert text.count("To roll up a peasant") == players + players % 2
    assert text.count("Combat and Armor") >= players
    assert len(texts) == pages and f"on {pages} sheets" in texts[0]


@pytest.mark.parametrize("players", [1, 5, 30])
def test_the_pigeons_kit_has_the_right_copies(players):
    text = " ".join(page_texts(build("pigeons-kit", "--players", players))[1:])
    assert text.count("Easy Scrabble combat") == players
    assert text.count("ONE-LINER") == players + players % 2
    assert text.count("YOUR TURN") >= players
    assert text.count("THE BOARD:") == 4


@pytest.mark.parametrize("mode", ["none", "long-edge", "fold"])
@pytest.mark.parametrize("kit", ["peasants-kit", "pigeons-kit"])
def test_the_first_page_and_the_bookmarks_agree(kit, mode):
    pdf = build(kit, "--duplex", mode)
    cover = page_texts(pdf)[0].split("PDF pages")[1].split("To ")[0]
    starts = re.findall(
        r"(?:player|half|dashes|lines|yourself|it|middle|squares|tape) (\d+)", cover
    )
    assert [1, *map(int, starts)] == bookmarked_pages(pdf)


@pytest.mark.parametrize(("kit", "backs"), [("peasants-kit", 3), ("pigeons-kit", 1)])
def test_in_a_two_sided_kit_only_cards_have_backs(kit, backs):
    pdf = build(kit, "--duplex", "long-edge")
    texts = page_texts(pdf)
    assert all(page % 2 for page in bookmarked_pages(pdf)) and all(texts[::2])
    fronts = [front for front, back in zip(texts[::2], texts[1::2], strict=False) if back]
    assert len(fronts) == backs
    assert all("Card " in front or "a pair of cards" in front for front in fronts)


def test_characters_take_the_place_of_blank_sheets():
    settings(
        "title: Mill night\npeasants: {characters: [{name: Wat, handy: 1, tricky: 2, lucky: 3}]}"
    )
    texts = page_texts(build("peasants-kit"))
    assert "Mill night" in texts[0]
    assert " ".join(texts).count("To roll up a peasant") == 4 and "Name Wat" in " ".join(texts)


def test_the_kit_warns_of_a_short_table():
    settings("peasants: {count: 1, tables: {bynames: [], names: [Wat]}}")
    assert "table is short" in ok("build", "peasants-kit").err
