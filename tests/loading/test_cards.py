"""From a sheet to its cards, before any design sets them."""

import datetime
import io
import json

import openpyxl
import pytest
from markdown_it import MarkdownIt

import playaids
from playaids.api.opening import open_files
from playaids.loading.cards.cell_markdown import as_markdown
from playaids.problems import Report
from tests.support import ok, run, settings, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 0L9 9Z"/></svg>'
LONG = "A sentence that is long enough to be a card's text, whatever its column is headed."


def deck(content, name="s.csv", keys=""):
    write(name, content)
    file = settings(f"aids:\n  s: {{cards: {name}, {keys}}}") if keys else None
    project = open_files(file, {"named": [name]}, "1", report := Report())
    assert report.problems == []
    return project.files[0].source.content


def parts(*arguments, **keywords):
    return [column.part for column in deck(*arguments, **keywords).columns]


def printed(card):
    """Its texts in order, with labels before values."""
    stats = [card.badge] if card.badge else []
    texts = [card.title, card.subtitle, *(x for stat in stats for x in stat)]
    for block in card.body:
        texts += [block.label, block.text, *(x for stat in block.stats for x in stat)]
    return "|".join(filter(None, [*texts, card.back]))


def workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "Spell,Level,School,Range,Effect,Count\nA,1,Fire,5 ft,B,2",
            "title badge subtitle stats text copies",
        ),
        (
            "Nombre;Nivel;Escuela;Descripción;Cita;Cantidad\nA;1;Fuego;B;C;2",
            "title badge subtitle text flavor copies",
        ),
        ("Nom,Coût,Effet,Verso,Couleur\nA,1,B,C,rouge", "title badge text back color"),
        ("Nazwa,Poziom,Opis,Ilość\nA,1,B,2", "title badge text copies"),
        ("Nome,Livello,Effetto,Quantidade\nA,1,B,2", "title badge text copies"),
        (f'Id,Thing,Range,Notes\nS1,Bow,30 ft,"{LONG}"', "stats title stats text"),
        ('Name,Cost,Weight\nAnvil,"1,250 gp",50', "title stats stats"),
        ("Cost,Level,Item,Name\n1,2,Rope,Ann", "stats badge stats title"),
        ("Name,Icon,Image,Count\nA,A burning skull,Tall man,several", "title stats stats stats"),
        ("Name,Face\nA,a.png", "title picture"),
        ("d6,Rumour\n1,The well hums", "stats title"),
        (f'Prompt\n"{LONG}"', "text"),
    ],
)
def test_each_column_gets_a_part(content, expected):
    assert parts(content) == expected.split()


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "s.csv",
            "My kit,,\n\nName,Weight,Range\nAnvil,50,\n,,\n,3,1 ft\nTotal,53,\n",
            ["Anvil|Weight|50", "Weight|3|Range|1 ft"],
        ),
        (
            "s.csv",
            "Kit,,v2\nName,Weight,Range\nAnvil,50,\nName,Weight,Range\n",
            ["Anvil|Weight|50"],
        ),
        (
            "s.csv",
            "Name,Name,,Effect,Effect\nA,B,C,D,E\nF,,,G,,H\n",
            ["A|Name|B|C|D|Effect|E", "F|H|G"],
        ),
        ("s.csv", "Sword,10,Sharp\nAxe,12,Heavy\n", ["Sword|10|Sharp", "Axe|12|Heavy"]),
        ("s.csv", "Sword,Weapon\nAxe,Weapon\n", ["Sword|Weapon", "Axe|Weapon"]),
        ("s.csv", "Hero,2024\nAnn,5\n", ["Ann|2024|5"]),
        (
            "s.csv",
            "Question\nWho, if anyone, are you?\nWhy, then?\n",
            ["Who, if anyone, are you?", "Why, then?"],
        ),
        (
            "s.csv",
            "Name,Price,Text\nA,1,250 gp,Big, and red\nB,2 gp,Small\n",
            ["A|Price|1,250 gp|Big, and red", "B|Price|2 gp|Small"],
        ),
        ("s.csv", "# of uses,Name\n3,Wand\n", ["Wand|\\# of uses|3"]),
        ("s.csv", "Name,Text\n# A note, to me\n# 1 Fan,Hi\n#3,Yo\n", ["\\# 1 Fan|Hi", "#3|Yo"]),
        ("s.csv", 'Name,Text\nA,"one\ntwo"\n', ["A|one  \ntwo"]),
        ("s.csv", "Name,Text %%x%%\nA <!-- x -->,B ||x||\n", ["A|B"]),
        ("s.tsv", "Front\tBack\nCat\tKatze\n", ["Cat|Katze"]),
        ("s.txt", "Weapon\nShield, rusty\n# a note\n", ["Weapon", "Shield, rusty"]),
        ("s.txt", "Name,Effect\nA,B\n", ["A|B"]),
        ("s.md", "# Ask\n- **Who** are you?\n- Why\n  now?\n", ["**Who** are you?", "Why now?"]),
        (
            "s.md",
            "---\ntags: [a]\n---\n# Loot\n| Item | Text |\n|---|---|\n| *A* | x \\| y |\n",
            ["*A*|x | y"],
        ),
        ("s.yaml", "Sword: Sharp\nAxe: Heavy\n", ["Sword|Sharp", "Axe|Heavy"]),
        (
            "s.json",
            '[{"name": "A", "casting_time": "1", "uses": [1, 2]}, {"name": "B", "hp": 3}]',
            ["A|Casting time|1|Uses|1, 2", "B|HP|3"],
        ),
        ("s.json", '[["Name", "Text"], ["A", "B"]]', ["A|B"]),
    ],
)
def test_every_cell_is_on_its_rows_card(name, content, expected):
    assert [printed(card) for card in deck(content, name).cards] == expected


def test_thirty_columns():
    headings, cells = [f"H{n}" for n in range(30)], [f"v{n}" for n in range(30)]
    (card,) = deck(f"{','.join(headings)}\n{','.join(cells)}").cards
    assert printed(card).split("|") == [
        "v0",
        *(x for n in range(1, 30) for x in (f"H{n}", f"v{n}")),
    ]


def test_a_workbook_prints_as_it_is_shown():
    def change(sheet):
        sheet["B2"].number_format = '#,##0" gp"'
        sheet["C2"].number_format, sheet["D2"].number_format = "d mmm yyyy", "h:mm"
        sheet.column_dimensions["E"].hidden = True

    row = ["Anvil", 1250, datetime.date(2024, 5, 2), datetime.time(9, 5), "#N/A"]
    found = deck(workbook([["Name", "Price", "Made", "At", "Sums"], row], change), "s.xlsx")
    assert printed(found.cards[0]) == "Anvil|Price|1,250 gp|Made|2 May 2024|At|9:05"


def test_a_sheet_of_notes_is_passed_over_but_a_second_table_is_a_question():
    def second(name):
        return lambda sheet: sheet.parent.create_sheet(name, 0).append(["Some words"])

    rows = [["Name", "Text"], ["A", "B"]]
    assert printed(deck(workbook(rows, second("Read me")), "s.xlsx").cards[0]) == "A|B"
    write("in/My cards.xlsx", workbook(rows, second("Prompts")))
    said = run("build", "in/My cards.xlsx").err
    assert "into playaids.yaml" in said
    assert "aids: {my-cards: {cards: {file: in/My cards.xlsx, column: Prompts}}}" in said


def test_a_hidden_column_hides_no_other_with_its_heading():
    hide = lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True)  # noqa: E731
    content = workbook([["Name", "Price", "Price"], ["A", 1, 2]], hide)
    assert printed(deck(content, "s.xlsx").cards[0]) == "A|Price|2"


def test_a_range_that_became_a_date_is_refused():
    rows = [["Name", "Roll"], ["A", datetime.date(2024, 1, 6)]]
    write("s.xlsx", workbook(rows, lambda sheet: setattr(sheet["B2"], "number_format", "d-mmm")))
    assert "s.xlsx:2: error: the cell holds a date, time or formatted number (6-Jan)" in (
        run("check", "s.xlsx").err
    )


def test_a_question_is_settled_by_the_line_that_it_offers():
    hide = lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True)  # noqa: E731
    write("s.xlsx", workbook([["Name", "Text"], ["A", "x"], ["B", "y"]], hide))
    (problem,) = run("check", "s.xlsx", "--json").json["problems"]
    settings(problem["previews"][0]["paste"])
    assert playaids.Draft("playaids.yaml").cards("s")["cards"][0]["title"] == "B"


@pytest.mark.parametrize(
    "cell",
    [
        *("1.", "3. Then run", "1) a", "5*3*2", "STR*2 + DEX*2", "2**3**4", "#3", "# of uses"),
        *("+1", "+ 1", "-", "- 2 to hit", "*", "<5", "> 5", ">=5", "---", "===", "$$", "d6 ^up"),
        *("(____) and (____)", "[a]: b", "a\nb", "+ 2 DEX\n- 2 STR", "1. a\n1. b", "a\n===", "~~~"),
    ],
)
@pytest.mark.parametrize("is_prose", [True, False])
def test_a_cell_loses_nothing_as_markdown(cell, is_prose):
    _, inline, _ = MarkdownIt().parse(as_markdown(cell, is_prose=is_prose))
    assert "".join("\n" if x.type == "hardbreak" else x.content for x in inline.children) == cell


def test_a_text_keeps_its_markdown():
    html = MarkdownIt().render(as_markdown("**A** `5*3`\n- b\n- *c*\nd\n1. e\n2. f", is_prose=True))
    assert "".join(html.split()) == (
        "<p><strong>A</strong><code>5*3</code></p><ul><li>b</li><li><em>c</em></li></ul>"
        "<p>d</p><ol><li>e</li><li>f</li></ol>"
    )


def test_copies():
    found = deck("Name,Qty\nA,2x\nB,0\nC,\nD,x3\nE,a few\n")
    assert [card.copies for card in found.cards] == [2, 0, 1, 3, 1]
    assert found.found == "7 cards from 5 rows"
    assert printed(found.cards[-1]) == "E|Qty|a few"
    assert [each.line for each in found.warnings] == [6]


def test_colours_by_name_print_nothing():
    cards = deck("Name,Farbe\nA,Rot\nB,#a11\nC,Dark Red\nD,\n").cards
    assert [card.color for card in cards] == ["#ff0000", "#aa1111", "#8b0000", ""]
    assert [printed(card) for card in cards] == ["A", "B", "C", "D"]


@pytest.mark.parametrize(
    ("columns", "first"),
    [("color: School", "A|Fire"), ("color: School, stats: School", "A|School|Fire")],
)
def test_each_value_of_a_column_gets_a_colour_and_a_pattern_and_still_prints(columns, first):
    cards = deck("Name,School\nA,Fire\nB,Ice\nC,fire\n", keys=f"columns: {{{columns}}}").cards
    assert [card.pattern for card in cards] == [1, 2, 1]
    assert cards[0].color == cards[2].color != cards[1].color
    assert printed(cards[0]) == first


def test_the_settings_name_columns_by_heading_or_number():
    keys = "columns: {title: [2, last], badge: Rank, hide: id, color: navy}"
    cards = deck("Id,,Last,Name,Rank\n7,Ann,Lee,Al,Captain\n8,Bo,,,Mate\n", keys=keys).cards
    assert [printed(card) for card in cards] == ["Ann Lee|Name|Al|Rank|Captain", "Bo|Rank|Mate"]
    assert (cards[0].badge, cards[1].badge.value, cards[1].color) == (None, "Mate", "#000080")


def test_icons_are_ours_or_the_folders():
    write("icons/Own.svg", SVG)
    sheet = "Name,Icon\nA,Skull\nB,sword\nC,no-such\nD,Two red fish\n"
    found = deck(sheet)
    assert [card.icon for card in found.cards] == ["skull", "gear-sword", "", ""]
    assert found.missing_icons == ["no-such"]
    assert printed(found.cards[3]) == "D|Icon|Two red fish"
    found = deck(sheet, keys="icon: heart, icons: {a: own}")
    assert [card.icon for card in found.cards] == ["Own", "gear-sword", "heart", "heart"]


def test_rpg_cards_kinds_come_in_order():
    contents = [
        *("subtitle | Item | Rare", "ruler", "property | A | 1", "property | B | 2", "fill | 2"),
        *("text | <b>x</b><br><span>*y*</span> \\| z ||hid||", "section | S", "bullet | - 1"),
        *("description | D | d", "boxes | 3 | 1.5", "dndstats | 8 | 10 | 11 | 12 | 20 | x"),
        *("disabled | text | no", "center | c | e", "p2e_end_trait_section", "Just words"),
    ]
    record = {"title": "T", "count": "2", "color": "Maroon", "color_back": "navy", "tags": ["t"]}
    record |= {"icon_front": "skull", "icon_back": "heart", "contents": contents}
    (card,) = deck(json.dumps([record]), "s.json").cards
    kinds = "rule stats fill text section bullet text boxes scores text text"
    assert [block.kind for block in card.body] == kinds.split()
    assert printed(card) == (
        r"T|Item · Rare|A|1|B|2|<b>x</b><br>\<span\>\*y\*\</span\> \| z|S|\- 1|D|d|"
        "STR|8 (\u22121)|DEX|10 (+0)|CON|11 (+0)|INT|12 (+1)|WIS|20 (+5)|CHA|x|c · e|Just words"
    )
    assert (card.body[2].count, card.body[7].count, card.body[7].size) == (2, 3, 1.5)
    assert (card.copies, card.color, card.back_color) == (2, "#800000", "#000080")
    assert (card.icon, card.back_icon, card.tags) == ("skull", "heart", ["t"])


@pytest.mark.parametrize(
    "text",
    [
        "# Notes\nSome words.\n- a\n- b\n",
        "# Notes\n- a\n  - under it\n- b\n",
        "# One\n- a\n# Two\n- b\n",
        "---\ngame: Cairn\n---\n- a\n- b\n",
    ],
)
def test_any_other_markdown_is_an_adventure(text):
    write("s.md", text)
    assert ok("check", "s.md", "--json").json["cards"] == {}


@pytest.mark.parametrize(
    ("content", "keys", "said"),
    [
        ("Name,Cost\n", "", "there is no row to make a card of"),
        ("Name,Count\nA,0\n", "", "every row has 0 copies"),
        ("Name,Count\nA,20000\n", "", "s.csv:2: error: with its copies"),
        ("Name,Text\nA,b, c,d\nB,e\n", "", "s.csv:2: error: this row has too many cells"),
        ("Name,Cost\nA,1\n", "columns: {badge: Cots}", 'Did you mean "Cost"'),
        ("Name,Cost\nA,1\n", "columns: {bagde: Cost}", 'Did you mean "badge"'),
        ("Name,Cost\nA,1\n", "columns: {badge: Cost, hide: Cost}", "given as badge and hide"),
        ("Name,Cost\nA,1\n", "design: fancy", "Use plain, almanac or tabloid"),
    ],
)
def test_mistakes(content, keys, said):
    write("s.csv", content), settings(f"aids:\n  s: {{cards: s.csv, {keys}}}")
    outcome = run("build", "s")
    assert outcome.code == 1
    assert said in outcome.err
