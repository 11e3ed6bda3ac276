"""Form fields and pictures."""

import json
import os
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from playaids.api import pictures, workers
from playaids.cli import messages
from playaids.press.export.png_writer import PlainPng
from playaids.problems import InputError
from tests.support import build, ok, run, settings, text_of, write


def widgets(pdf):
    return [each.get_object() for each in pypdf.PdfReader(pdf).pages[0].get("/Annots", [])]


@pytest.mark.parametrize(("aid", "stat"), [("peasants-sheet", "handy"), ("pigeons-sheet", "grit")])
def test_a_form_has_named_fields_in_reading_order_and_keeps_its_values(aid, stat):
    assert widgets(build(aid)) == []
    pdf = build(aid, "--fillable")
    names = [widget["/T"] for widget in widgets(pdf)]
    assert len(set(names)) == len(names) > 30
    assert names[0] == "name_1" and names[len(names) // 2] == "name_2"
    assert all(widget["/TU"] and "/MaxLen" not in widget for widget in widgets(pdf))
    values = {"name_1": "René " * 30, f"{stat}_1": "4", "name_2": "Wat"}
    writer = pypdf.PdfWriter(clone_from=pdf)
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write("filled.pdf")
    saved = pypdf.PdfReader("filled.pdf").get_form_text_fields()
    assert {name: value for name, value in saved.items() if value} == values


def test_the_worksheet_tabs_across_and_numbers_are_centred():
    fields = {each["/T"]: each for each in widgets(build("pigeons-sheet", "--fillable"))}
    worksheet = [name for name in fields if name.startswith("worksheet")]
    assert worksheet[:2] == ["worksheet-tiles_1", "worksheet-sum_1"]
    assert worksheet[8] == "worksheet-tiles_2"
    assert (fields["name_1"]["/Q"], fields["grit_1"]["/Q"]) == (0, 1)


def test_given_values_are_page_text_and_only_blanks_are_fields():
    settings("peasants: {characters: [{name: Łucja, handy: 4, tricky: 2, lucky: 8}]}")
    pdf = build("peasants-sheet", "--fillable")
    names = [widget["/T"] for widget in widgets(pdf)]
    assert "Łucja" in text_of(pdf)
    assert names[0] == "look_1" and "name_2" not in names


def test_pictures_of_pages_cards_and_a_tabletop_sheet():
    folder = Path("output/png/peasants-deck")
    build("peasants-deck", "--png", "--count", 13)
    build("peasants-deck", "--png", "--count", 12, "--duplex", "long-edge")
    assert sorted(path.stem for path in folder.glob("*.png")) == sorted(
        [f"card-{n:03}{side}" for n in range(1, 13) for side in ("", "-back")]
        + [f"page-{n:03}" for n in range(1, 5)]
        + ["tabletop-001", "tabletop-001-back"]
    )

    def picture(name):
        with Image.open(folder / f"{name}.png") as image:
            return image.copy()

    assert (picture("page-001").size, picture("card-001").size) == ((1275, 1650), (750, 1050))
    sheet = picture("tabletop-001")
    assert (sheet.size, sheet.mode) == ((4000, 3920), "RGB")
    twelfth = sheet.convert("L").crop((400, 560, 800, 1120)).resize((100, 140))
    differences = {
        n: ImageStat.Stat(
            ImageChops.difference(twelfth, picture(f"card-{n:03}").resize((100, 140)))
        ).mean
        for n in range(1, 13)
    }
    assert min(differences, key=differences.get) == 12


def own_aid(cuts, screens="", entry=""):
    entry += "screens: table.xml" if screens else ""
    settings(f"aids: {{own: {{{entry}}}}}")
    stock = '<stock name="small" width="40" height="50" cards="yes"/>'
    write("own.xml", f'<document title="Own">{stock}{cuts}</document>')
    if screens:
        write("table.xml", f"<screens>\n{screens}</screens>")


def opened(aid, name):
    with Image.open(f"output/png/{aid}/{name}.png") as image:
        return image.copy()


def names(aid, pattern="*"):
    return sorted(path.name for path in Path("output/png", aid).glob(pattern))


def deck_of(aid):
    (deck,) = json.loads(Path("output/png", aid, "tabletop.json").read_bytes())["ObjectStates"]
    if deck["Name"] == "Card":
        deck = {**deck, "DeckIDs": [deck["CardID"]], "ContainedObjects": [deck]}
    assert deck["Name"] == ("DeckCustom" if deck["DeckIDs"][1:] else "Card")
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    files = {path.resolve().as_uri() for path in Path("output/png", aid).iterdir()}
    assert all({s["FaceURL"], s["BackURL"]} <= files for s in deck["CustomDeck"].values())
    return deck


def nicknames(deck):
    return [card["Nickname"] for card in deck["ContainedObjects"]]


def test_a_one_sided_deck_has_its_peasants_names_and_a_back():
    pdf = build("peasants-deck", "--png", "--count", 3, "--card-size", "tarot")
    deck = deck_of("peasants-deck")
    rolled = ok("roll", 3, "--seed", 1387, "--format", "json").out
    assert len(set(nicknames(deck))) == 3
    assert all(f'"name": "{name}"' in rolled and name in text_of(pdf) for name in nicknames(deck))
    assert deck["CustomDeck"]["1"]["UniqueBack"] is False
    back = opened("peasants-deck", "tabletop-back")
    assert (back.size, back.mode) == ((825, 1425), "RGB") and len(back.getcolors()) > 1


def test_equal_cards_are_written_once_and_repeated_and_sizes_get_their_own_sheets():
    own_aid(
        '<cut stock="small">{% for n in range(3) %}<card name="coin {{ n }}" pad="4">'
        '<text>Coin</text></card>{% endfor %}<card title="Bad coin" pad="4">'
        '<text ink="red">Coin</text><back fill="blue"/></card></cut>'
        '<cut stock="poker"><card pad="4"><text>Big</text></card></cut>'
    )
    build("own", "--png", "--duplex", "long-edge")
    deck = deck_of("own")
    assert deck["DeckIDs"] == [100, 100, 100, 101, 200]
    assert nicknames(deck) == ["coin 0", "coin 1", "coin 2", "Bad coin", "Big"]
    assert names("own", "card-coin*") == ["card-coin-000.png"]
    assert [each["UniqueBack"] for each in deck["CustomDeck"].values()] == [True, False]
    assert opened("own", "tabletop-001-back").getpixel((600, 250)) == (0, 0, 255)
    assert opened("own", "tabletop-002").size == (4000, 3920)


def test_bleed_adds_pictures_and_a_later_build_removes_only_ours():
    own_aid('<cut stock="poker"><card name="card 1" fill="red"/></cut>')
    build("own", "--png", "--bleed", 3.175)
    bled = opened("own", "bleed-card-001")
    assert (opened("own", "card-001").size, bled.size) == ((750, 1050), (825, 1125))
    assert bled.getcolors() == [(825 * 1125, (255, 0, 0))]
    write("output/png/own/mine.png", "mine")
    own_aid("<page pad='20'><text>No cards</text></page>")
    build("own", "--png")
    assert names("own") == ["mine.png", "page-001.png"]


def test_workers_draw_the_same_big_deck_and_a_log_shows_progress(monkeypatch):
    own_aid(
        '<stock name="chit" width="30" height="10" cards="yes"/><cut stock="chit">'
        '{% for n in range(70) %}<card pad="2"><text>{{ n }}</text></card>{% endfor %}</cut>'
    )
    monkeypatch.setattr(messages, "QUIET_SECONDS", {"log": 0})
    monkeypatch.setattr(messages, "SECONDS_BETWEEN", {"log": 0})
    monkeypatch.setattr(pictures, "PICTURES_FOR_A_WORKER", 1)
    made = []
    for cores in (1, 2):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        assert "own pictures: " in run("build", "own", "--png").err
        made.append({path: path.read_bytes() for path in Path("output/png/own").iterdir()})
    assert made[0] == made[1]
    assert deck_of("own")["DeckIDs"] == [*range(100, 169), 200]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(InputError):
        list(workers.results([partial(os._exit, 1)], 2))


def test_the_board_is_whole_with_its_grid_on_whole_pixels_and_tokens_are_round():
    ok("build", "pigeons-board", "pigeons-figures", "pigeons-adventure", "--png")
    board = opened("pigeons-board", "screen-board-15x15").convert("L")
    assert board.size == (1500, 1500)
    for at in range(0, 1500, 100):
        assert board.crop((at, 0, at + 1, 1500)).getextrema()[1] < 128
        assert board.crop((0, at, 1500, at + 1)).getextrema()[1] < 128
    token = opened("pigeons-figures", "screen-pigeon-bagel")
    assert token.size == (100, 100)
    assert (token.getpixel((2, 2))[3], token.getpixel((50, 8))[3]) == (0, 255)
    maps = [Path(name).stem for name in names("pigeons-adventure", "screen-map-*")]
    assert maps
    for name in maps:
        squares = name.split("-")[-1].split("x")
        assert opened("pigeons-adventure", name).size == tuple(100 * int(n) for n in squares)


def test_an_own_aid_has_screens_and_a_bad_one_stops_the_build():
    page = "<page pad='20'><text>A</text></page>"
    own_aid(page, '<screen name="Cellar" squares="3 2" square="25.4" pixels="70" fill="red"/>')
    build("own", "--png")
    assert opened("own", "screen-cellar-3x2").size == (210, 140)
    own_aid(page, f'<screen name="x"><text>{"far too much " * 30}</text></screen>')
    failed = run("build", "own", "--png")
    assert failed.code == 1 and "table.xml:2" in failed.err
    assert "screen-cellar-3x2.png" in names("own")


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
def test_a_plain_png_reads_back_as_the_pixels_that_went_in(mode):
    image = Image.frombytes(mode, (701, 333), Random(1).randbytes(701 * 333 * len(mode)))
    png = PlainPng(image.size, mode, 300)
    png.add(image.crop((0, 0, 701, 200)))
    png.add(image.crop((0, 200, 701, 333)))
    data = png.finished()
    Image.open(BytesIO(data)).verify()
    read = Image.open(BytesIO(data))
    assert (read.mode, read.tobytes(), round(read.info["dpi"][0])) == (mode, image.tobytes(), 300)


def test_a_picture_that_cannot_be_written_is_reported():
    own_aid("<page pad='20'><text>A</text></page>")
    Path("output/png/own/page-001.png").mkdir(parents=True)
    failed = run("build", "own", "--png")
    assert failed.code == 1 and "page-001.png" in failed.err
