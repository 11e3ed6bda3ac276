"""Sheets as GMs keep them and as programs export them."""

import datetime
import json

import pytest
from markdown_it import MarkdownIt

from playaids.loading.cards.cell_markdown import as_markdown
from tests.loading.test_cards import deck, parts, printed, workbook
from tests.support import ok, run, write


@pytest.mark.parametrize(
    "heading",
    ["GM secrets", "GM Notes", "dm_notes", "Motive (GM only)", "Notes MJ"],
)
def test_a_column_for_the_gm_is_left_off_with_a_warning(heading):
    found = deck(f"Name,Job,{heading}\nAnn,Smith,Forger\n")
    assert printed(found.cards[0]) == "Ann|Job|Smith"
    assert [f'"{heading}" is for the GM' in each.message for each in found.warnings] == [True]


@pytest.mark.parametrize(("part", "card"), [("text", "Ann|GM notes|Forger"), ("hide", "Ann")])
def test_the_settings_settle_a_secret_column(part, card):
    found = deck("Name,GM notes\nAnn,Forger\n", keys=f"columns: {{{part}: GM notes}}")
    assert (printed(found.cards[0]), found.warnings) == (card, [])


def test_a_deck_of_secrets_prints():
    assert printed(deck("Name,Secret\nAnn,Forger\n").cards[0]) == "Ann|Secret|Forger"
    assert printed(deck("d6,Secret\n1,I lied\n").cards[0]) == "I lied|d6|1"


def test_a_gms_note_in_a_cell_or_a_nested_record_is_left_off():
    cards = deck(
        "Name,Text\nA,A ring. GM note: it is cursed.\nB,Secret: ask the GM.\nC,GM: roll.\n"
    ).cards
    assert [printed(card) for card in cards] == [
        "A|A ring.",
        "B|Secret: ask the GM.",
        "C|GM: roll.",
    ]
    html = "Name,Text\nA,<p>Old.</p><p><b>DM note:</b> cursed</p><p>Red.</p>\n"
    assert printed(deck(html).cards[0]).split() == ["A|Old.", "Red."]
    record = [{"name": "A", "ties": [{"name": "Bo", "desc": "A friend.", "gm_notes": "spy"}]}]
    assert printed(deck(json.dumps(record), "s.json").cards[0]) == "A|Ties|**Bo.** A friend."


def test_a_quantity_is_copies_however_large_unless_the_settings_say_not():
    sheet = "Item,Qty\nCoins,250\nPotion,3\n"
    assert deck(sheet).copies == 253
    found = deck(sheet, keys="columns: {stats: Qty}")
    assert [(printed(x), x.copies) for x in found.cards] == [
        ("Coins|Qty|250", 1),
        ("Potion|Qty|3", 1),
    ]


@pytest.mark.parametrize(
    ("cell", "html"),
    [
        ('<p class="x">A</p>\n<p>&nbsp;</p><p>B</p>', "<p>A</p><p>B</p>"),
        ("A<ul>\n<li><p>b</p></li>\n<li>c</ul>D", "<p>A</p><ul><li>b</li><li>c</li></ul><p>D</p>"),
        ("<OL><LI>a</LI><LI>b</LI></OL>", "<ol><li>a</li><li>b</li></ol>"),
        ("<ul><li>a<ul><li>b</li></ul></li></ul>", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("<h3>A</h3>b<hr>c", "<p><b>A</b></p><p>b</p><hr/><p>c</p>"),
        (
            "<table><tbody><tr><th>a</th></tr><tr><td>b|c</td><td>d</td></tr></tbody></table>",
            "<table><thead><tr><th>a</th><th></th></tr></thead>"
            "<tbody><tr><td>b|c</td><td>d</td></tr></tbody></table>",
        ),
    ],
)
def test_html_keeps_its_shape(cell, html):
    rendered = MarkdownIt().enable("table").render(as_markdown(cell, is_prose=True))
    assert "".join(rendered.split()) == html


@pytest.mark.parametrize(
    ("name", "content", "card"),
    [
        ("s.csv", "name,casting_time,xp\nA,1,2\n", "A|Casting time|1|XP|2"),
        ("s.csv", "V,Who,Ritual\nTRUE,A,FALSE\n", "A|☑\xa0V\xa0 ☐\xa0Ritual"),
        ("s.csv", "Nom,V,S\nA,VRAI,FAUX\n", "A|☑\xa0V\xa0 ☐\xa0S"),
        ("s.csv", "Name,Answer,Also\nA,FALSE,TRUE (once)\n", "A|Answer|FALSE|Also|TRUE (once)"),
        ("s.csv", "Name,Risk\nA,⭐⭐ 💀 ❤️\n", "A|Risk|:card-star::card-star: :skull: :heart:"),
        (
            "s.csv",
            f"Name,Owner\nA,Bo (https://www.notion.so/Bo-{'1f' * 16}?pvs=21)\n",
            "A|Owner|Bo",
        ),
        ("s.csv", f"Name,Owner\nA,Bo (People/Bo%20{'1f' * 16}.md)\n", "A|Owner|Bo"),
        ("s.csv", "Name,Fly,Swim\nA,✅,❌\n", "A|Fly|✓|Swim|×"),
        ("s.csv", "Name,Value\nA,#N/A\n", "A|Value|#N/A"),
        ("s.yaml", "- name: A\n  acts: [{name: Bite, desc: Ow}]\n", "A|Acts|**Bite.** Ow"),
    ],
)
def test_a_cell_prints_as_its_program_shows_it(name, content, card):
    assert printed(deck(content, name).cards[0]) == card


def test_a_column_that_repeats_itself_is_no_title():
    assert parts("Region,Who\nFen,Ann\nFen,Bo\nHill,Cy\n") == ["stats", "title"]


@pytest.mark.parametrize("end", [f" {'1f' * 16}_all", " - Sheet1 (2)", "-Grid view"])
def test_the_deck_is_not_named_for_its_export(end):
    assert deck("Name\nA\n", f"Magic items{end}.csv").title == "Magic items"


def test_a_workbooks_fractions_failed_formulas_and_feast_days_print():
    def change(sheet):
        sheet["B2"].number_format, sheet["D2"].number_format = "# ?/?", "d-mmm"

    rows = [["Name", "CR", "XP", "Feast"], ["A", 0.25, "#N/A", datetime.date(2024, 1, 6)]]
    found = deck(workbook(rows, change), "s.xlsx")
    assert printed(found.cards[0]) == "A|CR|1/4|XP|#N/A|Feast|6-Jan"
    assert [(x.line, x.message) for x in found.warnings] == [
        (2, "a formula has failed, so #N/A prints")
    ]


def test_a_date_among_numbers_is_refused():
    rows = [["Name", "Threat"], ["A", datetime.date(2024, 1, 4)], ["B", 2]]
    write("s.xlsx", workbook(rows, lambda sheet: setattr(sheet["B2"], "number_format", "d-mmm")))
    assert "s.xlsx:2: error: the cell holds a date" in run("check", "s.xlsx").err


def test_a_question_counts_the_rows_that_would_print():
    rows = [["Name", "Text"], ["A", "x"], ["B", "y"], ["B", "z"]]
    write("s.xlsx", workbook(rows, lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True)))
    assert 'Print 2 rows: "B", "B"' in run("check", "s.xlsx").err


def test_a_shops_files_of_a_sheet_have_no_seed():
    write("s.csv", "Name\nA\n")
    assert "Seed" not in ok("build", "s.csv", "--shop", "drivethrucards").out
