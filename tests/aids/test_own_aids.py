"""A GM's aid takes the same road as ours."""

import io
import re
import shutil
from pathlib import Path

import openpyxl
import pypdf
import pytest
from PIL import Image

from playaids import registry
from tests.support import ROOT, build, card_text, ok, page_texts, run, settings, text_of, write

AID = "aids:\n  items: {summary: Loot, template: items.xml, data: {items: %s}}\n"
CARDS = """<document title="Items"><cut stock="poker">
{%% for item in items %%}<card pad="4" gap="2">
%s
</card>{%% endfor %%}</cut></document>"""
NAMED = '<text height="12">{{ item.name }}</text>'
PICTURED = NAMED + '<image src="{{ item.picture }}" grow="1"/>'


def own(body, source="items.csv", more=""):
    settings(AID % source + more)
    write("items.xml", CARDS % body)


def picture(name, colour):
    data = io.BytesIO()
    Image.new("RGB", (600, 800), colour).save(data, "PNG")
    write(name, data.getvalue())


def stored_pictures(pdf):
    return len(re.findall(rb"/Subtype\s*/Image", Path(pdf).read_bytes()))


def test_sixty_items_make_a_two_sided_deck_with_each_picture_once():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Qty", "Picture"])
    for number in range(60):
        book.active.append([f"Item {number}", 1 + (number < 3), f"pics/{number % 4}.png"])
    book.save("items.xlsx")
    for name, colour in enumerate(("red", "green", "blue", "teal", "navy")):
        picture(f"pics/{name}.png", colour)
    own(PICTURED, "items.xlsx", "card_back: pics/4.png")
    pdf = build("items", "--duplex", "long-edge")
    assert len(page_texts(pdf)) == 14 and stored_pictures(pdf) == 5
    assert [card_text(pdf, at) for at in (0, 1, 6)] == ["Item 0", "Item 0", "Item 3"]
    assert {"name": "items", "game": None, "summary": "Loot"} in ok("list", "--json").json


@pytest.mark.parametrize(
    ("source", "content"),
    [
        ("items.csv", "Loot of the barn\nName;Real Value;Values\nNo;007;<b>\nB;1;2\n"),
        ("items.tsv", "Name\tReal Value\tValues\nNo\t007\t<b>\n"),
        ("items.yaml", "- {Name: No, real value: 007, values: <b>}\n- {name: B}"),
        ("[{name: No, Real Value: 007, values: <b>}]", None),
    ],
)
def test_rows_are_text_as_typed_under_their_headings(source, content):
    own("<text>{{ item.name }} {{ item.real_value }} {{ item.values }}</text>", source)
    if content:
        write(source, content)
    assert card_text(build("items"), 0) == "No 007 <b>"


def test_a_plain_list_has_names():
    own(NAMED, "items.txt")
    write("items.txt", "Rope, long\nLamp\n")
    assert text_of(build("items")).startswith("Rope, long Lamp 50 mm 2 in")


@pytest.mark.parametrize(
    ("cell", "message"),
    [("gone.png", "gone.png"), ("broken.png", "broken.png"), ("../out.png", "outside the folder")],
)
def test_a_bad_picture_names_its_row(cell, message, monkeypatch):
    picture("out.png", "red")
    monkeypatch.chdir(write("mine/broken.png", "not a picture").parent)
    picture("good.png", "red")
    own(PICTURED)
    write("items.csv", f"name,picture\nA,good.png\nB,{cell}\n")
    code, _, err = run("build", "items")
    assert code == 1 and err.startswith("items.csv:3: error") and message in err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "printed",
    [
        "item.name",
        "item.name | upper",
        "'A ' ~ item.name",
        "'%s!' % item.name",
        "item.name.title()",
    ],
)
def test_text_keeps_its_row_through_the_template(printed):
    own(f'<text height="4" width="12">{{{{ {printed} }}}}</text>')
    write("items.csv", "name\nPot\nPerambulatories\n")
    assert run("build", "items").err.startswith("items.csv:3: error: items, page 1")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("x: {template: gone.xml}", 'there is no template "gone.xml"'),
        ("x: {template: items.xml, game: pesants}", 'Did you mean "peasants"?'),
        ("x: {template: items.xml, data: {items: [{name: A, qty: few}]}}", 'qty cannot be "few"'),
        ("x: {template: items.xml, game: pigeons, compute: deck}", "pigeons cannot compute"),
        ("x: {template: items.xml, parts: [{aid: x}]}", '"x" cannot be a part'),
        ("../x: {template: items.xml}", "an aid cannot be called"),
        ("calibration: {template: items.xml}", "is taken"),
    ],
)
def test_a_wrong_entry_is_told_with_its_line(entry, message):
    settings(f"aids:\n  {entry}")
    write("items.xml", CARDS % NAMED)
    code, _, err = run("build", entry.split(":")[0])
    assert code == 1 and err.startswith("playaids.yaml:2: error") and message in err


def test_an_own_aid_gets_its_games_rules_forms_and_pictures():
    settings(
        "house_rules: {peasants: {luck: {cap: 12}}}\n"
        "aids: {items: {game: peasants, data: {items: [A]}}}"
    )
    write("items.xml", CARDS % '<text>{{ rule("luck.cap") }}</text><field name="owner"/>')
    pdf = build("items", "--fillable", "--png", "--bleed", 3)
    assert text_of(pdf).startswith("12† ") and list(pypdf.PdfReader(pdf).get_fields()) == [
        "owner_1"
    ]
    assert list(Path("output/png/items").glob("card-*.png"))


def test_card_backs_and_portraits_come_from_the_settings():
    picture("a.png", "red")
    settings(
        "printer: {duplex: long-edge}\npeasants:\n  card_back: a.png\n"
        "  characters: [{name: Wat, handy: 1, tricky: 1, lucky: 1, picture: a.png}]\n"
        "pigeons: {characters: [{name: Sal, grit: 1, hustle: 1, street_smarts: 1, picture: a.png}]}"
    )
    aids = ("peasants-deck", "peasants-sheet", "pigeons-sheet", "pigeons-reference")
    assert [stored_pictures(build(aid)) for aid in aids] == [1, 1, 1, 0]
    assert page_texts("output/peasants-deck.pdf")[1] == ""
    assert "no back to show this" in ok("build", "peasants-sheet", "--duplex", "none").err


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("folder", "aid", "words"),
    [
        ("name-tents", "name-tents", "Ọ̀ṣun Adéṣọ́lá"),
        ("item-cards", "item-cards", "3 damage"),
        ("handout", "gazette", "Cottages by the green"),
    ],
)
def test_the_examples_build_without_a_warning(folder, aid, words, paper):
    shutil.copytree(ROOT / "examples" / folder, ".", dirs_exist_ok=True)
    assert ok("build", aid, "--paper", paper).err == ""
    assert words in text_of(f"output/{aid}.pdf")


def test_only_the_registry_and_a_games_own_folders_name_it():
    package = ROOT / "generator" / "playaids"
    of_old_files = {"migrations.py", "moved.py", "retired.py"}  # They list earlier releases' paths.
    for game in registry.GAMES:
        naming = {
            path.name
            for path in package.rglob("*.py")
            if game not in path.relative_to(package).with_suffix("").parts
            and game.removesuffix("s") in path.read_text(encoding="utf-8").lower()
        }
        assert naming - of_old_files == {"registry.py"}


def test_a_stale_picture_is_swept_whatever_its_card_was_called():
    settings("aids: {own: {}}")
    card = '<card name="%s" pad="6"><text>A</text></card>'
    for name in ("Cardinal", "Card", "Bishop"):
        write("own.xml", f'<document title="T"><cut stock="poker">{card % name}</cut></document>')
        build("own", "--png")
    assert [path.name for path in Path("output/png/own").glob("card*")] == ["card-bishop.png"]


def test_a_page_with_too_little_pad_is_told_how_much():
    settings("aids: {own: {}}")
    write("own.xml", '<document title="T"><page pad="0"><text>Hello</text></page></document>')
    assert "A <page> needs a pad of 6 or more." in run("build", "own").err


def test_a_line_break_in_a_cell_prints_as_one_and_one_in_the_template_does_not():
    write("items.csv", 'Name\n"Rope\nfrayed"\n')
    own("<text>A\n{{ item.name }}</text>")
    lines = pypdf.PdfReader(build("items")).pages[0].extract_text().splitlines()
    assert {"A Rope", "frayed"} <= {line.strip() for line in lines}


@pytest.mark.parametrize(
    "body", ['<text>{{ {"big": 3}[item.kind] }}</text>', '<icon name="{{ item.kind }}" width="9"/>']
)
def test_a_cell_that_trips_a_template_is_blamed_on_its_row(body):
    write("items.csv", "Name,Kind\nAxe,Big\n")
    own(body)
    code, _, said = run("build", "items")
    assert code == 1 and "items.csv" in said and '"Big"' in said and "items.xml" not in said


def test_a_cell_that_is_no_key_can_have_a_default():
    write("items.csv", "Name,Kind\nAxe,Big\n")
    own('<text>{{ {"big": "heavy"}[item.kind] | default("light") }}</text>')
    assert "light" in text_of(build("items"))
