"""The kit and the quick-start of a game in a folder, read back from the PDFs."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

from playaids.loading.folder.words import BLANK, ENGLISH
from tests.aids.test_folder_aids import EXAMPLE, game
from tests.support import (
    build,
    house_rules,
    ok,
    page_texts,
    run,
    settings,
    squeezed,
    text_of,
    write,
)

SAVES = {"title": "Saves", "odds": "d20 <= 12"}
PAGE = '<document title="Mine"><page pad="20"><text>{}</text></page></document>'


def kit(*flags, **keys):
    usual = {"quickstart": "Roll high.", "reference": [SAVES]}
    return [squeezed(x) for x in page_texts(build("tiny-kit", *game(**usual | keys), *flags))]


def cards_in(pages):
    return [int(number) for page in pages for number in re.findall(r"Card(\d+)·seed", page)]


@pytest.mark.parametrize("flags", ["--paper a4", "--duplex long-edge", "--large-print"])
def test_the_cover_says_where_each_part_of_the_example_is(flags):
    path = build("slow-post-kit", "--game", EXAMPLE, "--players", 2, *flags.split())
    pages = [squeezed(text) for text in page_texts(path)]
    listed = re.findall(r"\d+(?:–\d+)?", pages[0].split("PDFpages")[1].split("Toprint")[0])
    listed.remove("4")  # The number of cards.
    proofs = [
        "Beforeyoustart",
        "Fromthenamestable",
        "Card1·",
        "Faceatrouble",
        "byplayaids",
        "Thepath",
    ]
    for span, proof in zip(listed, proofs, strict=True):
        assert proof in pages[int(span.split("–")[0]) - 1]
    sheets = len(pages[::2] if "duplex" in flags else pages)
    cover = "".join(page.extract_text() for page in PdfReader(path).pages[:2])
    assert f"Ittakes{sheets}sheets" in squeezed(cover)


@pytest.mark.parametrize(
    ("kind", "quickstarts", "sheets", "references"),
    [("full", 7, 6, 6), ("lean", 2, 0, 2), ("returning", 0, 0, 0)],
)
def test_what_each_kit_holds(kind, quickstarts, sheets, references):
    cover, *pages = kit("--players", 6, "--kit", kind)
    text = "".join(pages)
    assert text.count("Rollhigh.") == quickstarts
    assert text.count("Playedby") == sheets
    assert text.count("60%") == references
    assert sorted(cards_in(pages)) == [n + 5000 * (kind == "returning") for n in range(1, 13)]
    assert ("quick-start" in cover.lower()) == bool(quickstarts)


def test_a_returning_character_has_a_sheet_and_no_table_is_dealt_their_card():
    settings("tiny: {players: 2, characters: [{grit: 4, card: 2}]}")
    pages = kit("--kit", "returning", "--night", 1, "--groups", 2)
    assert sorted(cards_in(pages)) == [1, 3, 4, 5, 6, 7, 8]
    assert "".join(pages).count("whocameback") == 1


@pytest.mark.parametrize(
    ("keys", "dice"),
    [
        ({}, "d6,d20"),
        ({"formulas": {"stat": "4d6kh3", "omen": "d88"}}, "4d6,2d8,d20"),
        ({"formulas": {"pool(n)": "(n) d10 + d%"}}, "d6,severald10,d20,d100"),
        ({"tables": {"weather": {"1-7": "Rain", "8-12": "Sun"}}}, "d6,d12,d20"),
        ({"quickstart": "A sword does 2d8."}, "d6,2d8,d20"),
    ],
)
def test_the_dice_to_bring_are_worked_out(keys, dice):
    cover = kit("--players", 1, **{"tables": {}} | keys)[0]
    assert re.search(r"Dice:((?:\d*d\d+|several|,)+)", cover)[1] == dice


def test_what_to_bring_follows_the_dice_and_stays_text():
    path = build("tiny-kit", *game(rules={"wax": 3}, bring=["{wax} <b>candles</b> & more"]))
    cover = PdfReader(path).pages[0].extract_text()
    assert cover.index("Dice:") < cover.index("3 <b>candles</b> & more")


def test_the_games_own_aids_join_the_kit_or_change_its_parts():
    write("tiny/map.xml", PAGE.format("Here be owls"))
    parts = [{"aid": "map", "copies": 2}, {"aid": "tiny-sheet", "copies": 0}]
    cover, *pages = kit(aids={"map": {"title": "Owl country"}, "kit": {"parts": parts}})
    assert pages[-2:] == ["Herebeowls"] * 2
    assert "Owlcountry" in cover
    assert "Playedby" not in "".join(pages)
    assert cards_in(pages)


@pytest.mark.parametrize("aid", ["kit", "quickstart"])
def test_a_games_own_aid_of_the_same_name_wins(aid):
    write(f"tiny/{aid}.xml", PAGE.format("Mine"))
    tiny = game(quickstart="Roll high.", aids={aid: {"summary": "My own"}})
    assert page_texts(build(f"tiny-{aid}", *tiny)) == ["Mine"]


def test_a_kit_in_the_settings_wins_too():
    write("mine.xml", PAGE.format("Mine"))
    settings("aids: {tiny-kit: {template: mine.xml}}")
    assert kit() == ["Mine"]


def test_every_word_of_the_cover_can_be_replaced():
    words = {
        key: " ".join(["ж", *(f"{{{x}}}" for x in BLANK.findall(ours))])
        for key, ours in ENGLISH.items()
    }
    tiny = game(title="Ж", quickstart="Ж", words=words | {"language": "ru"})
    path = build("tiny-kit", *tiny, "--seed", 1, "--paper", "a4", "--duplex", "long-edge")
    assert set(re.findall("[A-Za-z]+", "".join(page_texts(path)[:3]))) == {"A", "mm"}
    assert PdfReader(path).root_object["/Lang"] == "ru"


def test_the_quickstart_quotes_the_rules_and_keeps_secrets():
    text = "# Begin here\n\nAdd **{saves.my\\_bonus}** for {motto}. ||The butler.|| Say \\{this\\}."
    write("tiny/play.md", text)
    tiny = game(rules={"saves": {"my_bonus": 1}, "motto": "*a* <b>"}, quickstart="play.md")
    house_rules("tiny", {"saves.my_bonus": 2})
    printed = squeezed(text_of(build("tiny-quickstart", *tiny)))
    assert printed.startswith("TinyGameBeginhereAdd2†for*a*<b>.Say{this}.")
    assert "†houserule" in printed


@pytest.mark.parametrize(
    ("file", "message"),
    [("play.md", r'play.md:4.*no rules value "bonsu".*bonus'), ("lost.md", r"game.yaml:.*lost.md")],
)
def test_a_mistake_in_the_quickstart_names_its_line(file, message):
    write("tiny/play.md", "<!-- a\nnote -->\n\nAdd {bonsu}.")
    outcome = run("build", "tiny-kit", *game(rules={"bonus": 1}, quickstart=file))
    assert outcome.code
    assert re.search(message, outcome.err, re.DOTALL)
    assert not Path("output/tiny-kit.pdf").exists()


def test_a_crowded_cover_gives_up_its_picture():
    for number in range(5):
        write(f"tiny/own{number}.xml", PAGE.format("Own"))
    own = {f"own{number}": {"summary": "A page"} for number in range(5)}
    aids = own | {"kit": {"parts": [{"aid": name} for name in own]}}
    title = "The Very Long and Winding Chronicle of the Seven Drowned Kingdoms"
    assert (
        kit("--players", 1, title=title, aids=aids, bring=["A candle"] * 6)[0].count("Apage") == 5
    )


def test_the_starter_has_a_night():
    ok("init", "barrow", "--game")
    text = squeezed(text_of(build("barrow-kit", "--game", "barrow", "--kit", "lean")))
    assert "Acandle" in text
    assert "yourscoreplus1,orless" in text
