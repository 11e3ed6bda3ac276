"""The three designs of cards from a spreadsheet."""

import json
import random
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from scripts.pictures import CARDS, DESIGNS
from tests.aids.card_sheets import PICTURE, cards_in, is_on, plain, random_sheet
from tests.support import (
    CARD,
    MM,
    PAPERS,
    build,
    ok,
    page_texts,
    plumb,
    settings,
    squeezed,
    text_of,
    write,
)

each_design = pytest.mark.parametrize("design", DESIGNS)
SIZES = {
    "poker": ([], CARD, (3, 3)),
    "mini": (["--card-size", "mini"], (63.5, 44.45), (3, 6)),  # They lie on their sides.
    "tarot": (["--card-size", "tarot", "--color"], (69.85, 120.65), (2, 2)),
    "large": (["--large-print"], (63.5 * 11 / 8, 88.9 * 11 / 8), (2, 2)),
}
DUPLEX = ("--duplex", "long-edge")
LONG = " ".join(f"word{number}" for number in range(100, 500))


def deck(text, design, *flags, name="deck.csv", **keys):
    write(name, text)
    settings(json.dumps({"aids": {"deck": {"cards": name, **keys}}}))
    return build("deck", "--design", design, *flags)


def by_row(cards):
    """Groups cards by their marks, which must count up: 1/3, 2/3, 3/3."""
    rows = []
    while cards:
        runs = (
            count
            for count in range(2, len(cards) + 1)
            if all(f"{n}/{count}" in card for n, card in enumerate(cards[:count], 1))
        )
        count = next(runs, 1)
        rows, cards = [*rows, cards[:count]], cards[count:]
    return rows


def picture_of(pdf, index, page=0):
    """One card of the usual nine on Letter, a little inside its cuts."""
    left, top = ((side - 3 * card) / 2 for side, card in zip(PAPERS["letter"], CARD, strict=True))
    left, top = left + index % 3 * CARD[0] + 1, top + index // 3 * CARD[1] + 1
    right, bottom = PAPERS["letter"][0] - left - 61.5, PAPERS["letter"][1] - top - 86.9
    crop = [side * MM for side in (left, bottom, right, top)]
    drawn = pypdfium2.PdfDocument(Path(pdf).read_bytes())[page].render(3, crop=crop).to_pil()
    return drawn.convert("RGB").resize((123, 174))


def difference(one, other):
    return ImageChops.difference(one, other).convert("L").getextrema()[1]


def has_colour(picture):
    return picture.convert("HSV").getchannel("S").getextrema()[1] > 60


@each_design
@pytest.mark.parametrize("size", SIZES)
def test_every_cell_of_a_random_sheet_is_on_its_rows_cards_inside_the_safe_zone(design, size):
    flags, card, grid = SIZES[size]
    wanted = random_sheet(random.Random(f"{design} {size}"), rows=5)
    rows = by_row(cards_in(build("deck", "--design", design, *flags), card, grid))
    assert len(rows) == len(wanted)
    for words, cards in zip(wanted, rows, strict=True):
        assert [word for word in words if not is_on(word, cards)] == []


@each_design
def test_a_long_text_runs_on_under_its_title_and_a_blank_cell_leaves_no_label(design):
    *long, short = cards_in(deck(f"Name,Range,Text\nEpic,30 ft,{LONG}\nBrief,,Yes.\n", design))
    assert len(by_row(long)) == 1 < len(long)
    assert all("epic" in plain(card) for card in long)
    assert re.findall(r"word\d{3}", plain("".join(long))) == LONG.split()
    assert "Range" in long[0]
    assert "Range" not in short


@each_design
def test_a_few_words_are_set_large(design):
    with plumb(deck("Goose\nA red sky\nTwo moons\n", design)) as pdf:
        assert max(letter["size"] for letter in pdf.pages[0].chars) > 24


@each_design
def test_each_value_has_a_pattern_in_black_and_the_backs_give_nothing_away(design):
    rows = "".join(f"Same,{school},skull\n" for school in ("Fire", "Frost", "Fire")) + "Same,Fog,\n"
    keys = {"columns": {"title": "Name", "color": "School"}}
    black = deck(f"Name,School,Icon\n{rows}", design, **keys)
    heads = [picture_of(black, index) for index in range(3)]
    assert not any(map(has_colour, heads))
    bands = [head.crop((8, 4, 40, 44)) for head in heads]
    assert difference(bands[0], bands[2]) < 80 < difference(bands[0], bands[1])
    coloured = deck(f"Name,School,Icon\n{rows}", design, "--color", *DUPLEX, **keys)
    assert has_colour(picture_of(coloured, 0))
    backs = [picture_of(coloured, index, page=1) for index in (2, 1, 5)]
    assert max(difference(backs[0], back) for back in backs) < 80


@each_design
def test_a_colour_that_the_sheet_names_prints_however_pale(design):
    pdf = deck(
        "Name,Level,Color\nA,1,maroon\nB,2,yellow\nC,3,white\nD,4,#808080\n", design, *DUPLEX
    )
    assert has_colour(picture_of(pdf, 0))
    assert has_colour(picture_of(pdf, 1))


@each_design
def test_a_back_has_its_rows_text_or_the_gms_picture(design):
    write("back.svg", PICTURE)
    write("deck.csv", f"Name,Back\nRiddle,An egg\nSaga,{LONG}\nBare,\n")
    settings("card_back: back.svg\naids: {deck: {cards: deck.csv}}")
    pdf = build("deck", "--design", design, *DUPLEX)
    fronts, backs = page_texts(pdf)
    assert "An egg" in backs
    assert "An egg" not in fronts
    assert sorted(re.findall(r"word\d{3}", fronts + backs)) == LONG.split()
    assert ImageStat.Stat(picture_of(pdf, 1, page=1).convert("L")).mean[0] < 160


@each_design
def test_every_block_of_rpg_cards_prints(design):
    contents = [
        *("subtitle | Tiny fiend", "rule", "property | Speed | 20 ft", "dndstats|8|14|10|11|12|19"),
        *("description | Nimble | It hides", "fill | 2", "section | Actions", "bullet | Bite"),
        "boxes | 3 | 1.5",
    ]
    card = {"title": "Imp", "tags": ["lowly"], "contents": contents}
    (printed,) = cards_in(deck(json.dumps([card]), design, name="deck.json"))
    words = "Imp Tinyfiend Speed20ft STR8(−1) CHA19(+4) Nimble.Ithides Actions •Bite lowly"
    assert [word for word in words.split() if not is_on(word, [printed])] == []


@each_design
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_there_is_room_for_an_icons_credit_on_both_sides(design, size):
    credit = "Icons: Lorc, Delapouite et al., game-icons.net creativecommons.org/licenses/by/3.0"
    write("icons/sail.svg", PICTURE.replace("<svg ", f'<svg data-credit="{credit}" '))
    pdf = deck("Name,Text\nBoat,It floats.\n", design, "--card-size", size, *DUPLEX, icon="sail")
    assert [is_on(squeezed(credit), [squeezed(side)]) for side in page_texts(pdf)] == [True, True]


@each_design
def test_a_design_goes_to_a_shop_with_a_logo(design):
    write("logo.svg", PICTURE)
    write("deck.csv", "Name,Level,Text,Back\nSpark,1,It stings.,\nRiddle,2,What am I?,An egg\n")
    settings("logo: logo.svg\naids: {deck: {cards: deck.csv}}")
    flags = ["--design", design, "--card-size", "mini", "--shop", "gamecrafter"]
    assert "warning" not in ok("build", "deck", *flags).err
    assert len([*Path("output").rglob("*.png")]) >= 4


def test_the_plain_design_saves_ink():
    def ink(design):
        page = pypdfium2.PdfDocument(build("spells", "--config", CARDS, "--design", design))[0]
        return 1 - ImageStat.Stat(page.render(2, grayscale=True).to_pil()).mean[0] / 255

    plain_ink, *others = map(ink, DESIGNS)
    assert plain_ink < min(others) <= max(others) < 0.12


def test_a_design_can_be_copied_out_and_changed():
    ok("template", "cards/almanac.xml")
    copy = Path("my-templates/cards/almanac.xml")
    write(copy, copy.read_text("utf-8").replace("{{ deck.title }}", "Ex libris"))
    pdf = deck("Goose\nDuck\n", "almanac", "--templates", "my-templates", *DUPLEX)
    assert "Ex libris" in text_of(pdf)
