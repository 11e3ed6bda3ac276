"""A spreadsheet as an aid: named as a file, in the settings, and from Python."""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import playaids
from tests.support import MM, ok, plumb, run, settings, squeezed, text_of, write

CASES = Path(__file__).parent / "cards"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 0L9 9Z"/></svg>'
SHEET = "Name,Text\nAnvil,Heavy\nBell,Loud\nCandle,Dim\nDrum,Louder\n"


def cards_of(name, file=None, **options):
    """Each card's text and width, in order."""
    result = playaids.load(file, paper="letter", **options).build(name)
    (path,) = result.save()
    with plumb(path) as pdf:
        for piece in result.aids[0].pieces:
            left, top, right, bottom = (each * MM for each in piece.box)
            chars = pdf.pages[piece.page - 1].crop((left, top, right, bottom)).chars
            yield "".join(each["text"] for each in chars), min(right - left, bottom - top) / MM


def test_spells():
    shutil.copy(CASES / "spells.csv", ".")
    out = ok("build", "spells.csv").out
    assert "Seed" not in out
    sneeze, again, mending, *excuse = (squeezed(text) for text, _ in cards_of("spells.csv"))
    assert f"spells: 4 cards from 3 rows, and {len(excuse) - 1} more for long texts." in out
    assert sneeze == again
    assert "Duration" in sneeze
    assert "Ona" in mending and "skull" not in mending and "Duration" not in mending
    typed = [*csv.DictReader(Path("spells.csv").read_text().splitlines())][-1]["Effect"]
    assert len(excuse) > 1
    letters = iter("".join(excuse))
    assert all(letter in letters for letter in squeezed(typed))


def test_german_words_break_with_a_hyphen():
    shutil.copy(CASES / "karten.csv", ".")
    texts = [text for text, _ in cards_of("karten.csv", language="de")]
    assert len(texts) == 5
    assert "-" in texts[0]
    assert "Donaudampfschifffahrtskapitänsmütze" in squeezed(texts[0]).replace("-", "")
    assert "Äpfel" in texts[-1]


def test_rpg_cards():
    shutil.copy(CASES / "rpg-cards.json", ".")
    assert 'warning: there is no icon "lightning-storm"' in ok("build", "rpg-cards.json").err
    text = text_of("output/rpg-cards.pdf")
    for words in ("Wondrous item", "Charges", "Recharge", "Shake it, and duck.", "indoor use"):
        assert text.count(words) == 2
    with plumb("output/rpg-cards.pdf") as pdf:
        bold = "".join(x["text"] for x in pdf.pages[0].chars if "Bold" in x["fontname"])
    assert "duck" in bold and "Shake" not in bold


def test_a_cell_with_a_secret_keeps_its_line_breaks_and_escapes():
    write("s.csv", 'Name,Text\nA,"one ||hid||\ntwo \\%%x\\%%"\nB,"3 <!-- hid -->\n4"\n')
    ok("build", "s.csv")
    with plumb("output/s.pdf") as pdf:
        tops = {each["text"]: each["top"] for each in pdf.pages[0].extract_words()}
    assert tops["one"] < tops["two"] == tops["%%x%%"]
    assert tops["3"] < tops["4"]
    assert "hid" not in text_of("output/s.pdf")


def test_flags_choose_rows_and_name_the_deck():
    write("s.csv", SHEET)
    out = ok("build", "s.csv", "--from", 2, "--skip", 3, "--count", 1, "--title", "Junk").out
    assert "s: 1 card from 4 rows." in out
    assert [x for x in ("Anvil", "Bell", "Candle", "Drum") if x in text_of("output/s.pdf")] == [
        "Bell"
    ]
    assert PdfReader("output/s.pdf").metadata.title == "Junk"


def test_a_back_prints_on_one_side_too():
    write("s.csv", "Front,Back\nCat,Katze\n")
    for flags, pages in (([], [1]), (["--duplex", "long-edge"], [0, 1])):
        ok("build", "s.csv", *flags)
        assert [x.extract_text().count("Katze") for x in PdfReader("output/s.pdf").pages] == pages


def test_an_aids_card_size_gives_way_to_the_flag():
    write("s.csv", SHEET), settings("aids: {s: {cards: s.csv, card_size: 60x90}}")
    assert next(cards_of("s", "playaids.yaml"))[1] == pytest.approx(60, abs=0.01)
    assert next(cards_of("s.csv", "playaids.yaml", card_size="poker"))[1] == pytest.approx(
        63.5, abs=0.01
    )


def test_it_is_listed_joins_a_kit_and_has_a_template_to_copy_out():
    write("s.csv", SHEET)
    write("night.xml", '<document title="N"><page pad="20"><text>Cover</text></page></document>')
    settings("aids:\n  junk: {cards: s.csv, design: almanac}\n  night: {parts: [{aid: junk}]}")
    assert "4 cards from 4 rows of s.csv" in ok("list").out
    ok("build", "night")
    assert "Louder" in text_of("output/night.pdf")
    ok("template", "junk", "--templates", "mine")
    assert Path("mine/cards/almanac.xml").is_file()
    own = '<document title="T"><page pad="20"><text>{{ cards[1].name }}!</text></page></document>'
    write("mine/cards/tabloid.xml", own)
    ok("build", "junk", "--templates", "mine", "--design", "tabloid")
    assert text_of("output/junk.pdf") == "Bell!"


def test_a_game_in_a_folder_may_have_cards():
    write("g/junk.csv", SHEET)
    write("g/game.yaml", "name: g\ntitle: G\naids: {junk: {cards: junk.csv}}\n")
    ok("build", "g-junk", "--game", "g")
    assert "Louder" in text_of("output/g-junk.pdf")


def test_it_reads_only_its_own_folder():
    write("owl.svg", SVG), write("in/art/cat.svg", SVG), write("in/icons/own.svg", SVG)
    write("in/s.csv", "Name,Picture,Icon,Text\nA,cat.svg,own,An :own: icon\n")
    assert not ok("build", "in/s.csv").err
    assert ":own:" not in text_of("output/s.pdf")
    write("in/s.csv", "Name,Picture\nA,../owl.svg\n")
    assert "s.csv:2: error" in (said := run("build", "in/s.csv").err)
    assert "outside the folder" in said


def test_check_and_a_draft_say_each_columns_part():
    (
        write("s.csv", "Name,,Icon,Text\nA,1,no-such,B ||hid||\n"),
        settings("aids: {s: {cards: s.csv}}"),
    )
    out = ok("check", "s.csv").out
    assert '  title: "Name"\n  stats: column 2\n' in out
    assert "kept off: secret at s.csv:2" in out
    found = playaids.Draft("playaids.yaml").cards("s")
    assert found == ok("check", "s.csv", "--json").json["cards"]["s"]
    assert [(x["key"], x["part"], x["sample"]) for x in found["columns"]] == [
        ("Name", "title", "A"),
        (2, "stats", "1"),
        ("Icon", "icon", "no-such"),
        ("Text", "text", "B"),
    ]
    assert found["cards"] == [{"title": "A", "icon": "", "copies": 1}]
    assert (found["missing_icons"], found["design"]) == (["no-such"], "plain")


def test_a_draft_gives_the_cells_as_typed_and_each_column_in_its_place():
    write("s.csv", 'Spells\n\nName,,Text\nA,,"1.\n**B** ||hid||"\nC,,\n')
    settings("aids: {s: {cards: s.csv}}")
    assert playaids.Draft("playaids.yaml").cells("s") == {
        "headings": ["Name", "", "Text"],
        "rows": [["A", "", "1.\n**B** ||hid||"], ["C", "", ""]],
    }


def test_the_schema_has_its_keys():
    schema = json.loads(playaids.starter("settings")["playaids.schema.json"])
    keys = schema["properties"]["aids"]["additionalProperties"]["properties"]
    assert keys["design"]["enum"] == ["plain", "almanac", "tabloid"]
    assert "flavor" in keys["columns"]["properties"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["build", "s.cvs"], "there is no aid"),
        (["build", "t.csv"], "cannot read t.csv"),
        (["build", "s.csv", "--from", "9"], "no row is left"),
        (["build", "game.yaml"], "with --game"),
        (["forecast", "s.csv"], "has no forecast"),
    ],
)
def test_mistakes(arguments, said):
    write("s.csv", SHEET)
    outcome = run(*arguments)
    assert outcome.code
    assert said in outcome.err


def test_a_plain_build_imports_none_of_it():
    script = (
        "import sys; from playaids.cli.main import main; main(['build', 'calibration']);"
        "sys.exit(any('.cards' in name and 'press' not in name for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_a_sheet_of_cards_may_be_larger_than_a_table():
    write("huge.csv", "a" * 25_000_001)
    assert "over the limit of 25 MB" in run("build", "huge.csv").err


def test_the_lines_in_a_cell_do_not_count_as_rows(monkeypatch):
    monkeypatch.setattr("playaids.loading.limits.TABLE_ROWS", 5)
    lines = "\n".join(f"Line {number}." for number in range(60))
    write("long.csv", f'Name,Text\nOde,"{lines}"\nNote,Short.\n')
    assert "from 2 rows" in ok("build", "long.csv").out
