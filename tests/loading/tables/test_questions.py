"""What is sure, what is a question, and the keys that settle each."""

import json
from math import inf

import pytest

from playaids.loading.aid_data import load_records
from playaids.loading.folder.matching import spans_in
from playaids.loading.tables.rolls import span_of
from playaids.problems import Report
from tests import support
from tests.loading.tables.test_dice_tables import load, node_of
from tests.support import run, write

SEASONS = "".join(
    f"## {season}\n### Sky\n|d4|Sky|\n|-|-|\n|1-3|{often}|\n|4|{seldom}|\n"
    f"### Road\n|d2|Way|\n|-|-|\n|1|mud|\n|2|{season}|\n"
    for season, often, seldom in (("May", "dew", "sun"), ("Yule", "sleet", "hail"))
)
STACKED = "SEA\n,Shore,Bird\n1,dune,tern\n2,cliff,auk\n\nINN\n,Ale,Pie\n1,mild,eel\n2,old,pork\n"
BLOCKS = "folk\nnuns,1\nelves,3\n\nend\nfire,4\nflood,1\n"
DEEP = "a:\n  b:\n    tide: {name: Tide, rows: [{min: 1, max: 3, text: ebb}, {min: 4, max: 4, text: flow}]}\n    moon: {rows: [new]}\n"  # noqa: E501
ODD = "cook\nin debt to:\n[torn]\n50% mud\ncarter\n"
POUNDS = "name,kind,weight\nplough,big,40\nawl,small,1\nwisp,plain,0\n"
INSIDE = ["on 1-3, a", "on 4-5, b", "on 6, c"]
LISTS = "# Sky\n- rain\n- sun\n# Inn\n- ale\n# Road\n- mud\n"
BESIDE = "# Smith\n## Names\nAnn, Bo, Cy\n## Oath\n|d2|Oath|\n|-|-|\n|1|iron|\n|2|salt|\n"


def read(file, content, name="occupations", **keys):
    table, problems = load(file, content, name, json.dumps(keys)[1:-1])
    pairs = zip(table.entries, table.weights, strict=True) if table else ()
    return {getattr(entry, "name", entry): weight for entry, weight in pairs}, problems


def once(*entries):
    return dict.fromkeys(entries, 1)


@pytest.mark.parametrize(
    ("file", "content", "name", "expected"),
    [
        ("t.txt", "# ours\n\ncook\n10 foot pole\n", "looks", once("cook", "10 foot pole")),
        (
            "t.txt",
            "- cook\n* in debt to:\n• [torn]\n",
            "looks",
            once("cook", "in debt to:", "[torn]"),
        ),
        ("t.txt", "1. a\n2) b\n3: c\n4 - 10 ells\n", "looks", once("a", "b", "c", "10 ells")),
        ("t.txt", "01-75 a\n76–00 b\n", "looks", {"a": 3, "b": 1}),
        ("t.tsv", "2d6\tJob\n2-6\ta\n7\tb\n8-12\tc\n", "occupations", {"a": 5, "b": 2, "c": 5}),
        ("t.csv", "Name,Qty,Notes\na,3,old\nb,1,\nc,0,\n", "looks", {"a": 3, "b": 1}),
        (
            "t.md",
            "# Jobs\n|d4|Job|\n|-|-|\n|1-3|**a**|\n|4|b \\| c|",
            "occupations",
            {"a": 3, "b | c": 1},
        ),
        ("t.csv", "#,Name\n1,Ann\n2,Bo\n", "names", once("Ann", "Bo")),
        ("t.csv", "First Name,Last Name\nAnn,Orr\n,Fry\n", "bynames", once("Orr", "Fry")),
        ("t.csv", "Male,Female\nBo,Ann\nCy,\n", "names", once("Bo", "Cy", "Ann")),
        ("t.csv", "Tall\nBald\nLame\n", "looks", once("Tall", "Bald", "Lame")),
        ("t.txt", "# old\n- a\n# new\n- b\n", "looks", once("a", "b")),
        ("t.md", "# Looks\n## Common\n- a\n## Rare\n- b\n", "looks", once("a", "b")),
        ("t.md", "# Folk\n## Men\n- Bo\n## Women\n- Ann\n", "names", once("Bo", "Ann")),
        ("t.yaml", "a: 3\nb: 1\n", "looks", {"a": 3, "b": 1}),
    ],
)
def test_a_plain_form_is_silent(file, content, name, expected):
    assert read(file, content, name) == (expected, [])


@pytest.mark.parametrize(
    ("file", "content", "keys", "expected"),
    [
        ("t.txt", "d4 Your past\n\n1-3 a\n4 b\n", {"header": True}, {"a": 3, "b": 1}),
        ("t.txt", "d3 You were...\na\nb\nc\n", {"header": True}, once(*"abc")),
        ("t.csv", "d2,Look\n1,a\n2,b\nRoll twice\n", {"lines": "1-3"}, once(*"ab")),
        ("t.txt", "; town\na\nb\n", {"lines": "2-3"}, once(*"ab")),
        ("t.txt", "a\n// note\nb\nc\n", {"as_typed": False}, once(*"abc")),
        ("t.txt", "Ann, Bo, Cy\n", {"as_typed": False}, once("Ann", "Bo", "Cy")),
        ("t.csv", "Beruf\nbauer\nkoch\n", {"header": True}, once("bauer", "koch")),
        ("Ort.csv", "Ort\nWald\nMoor\n", {"header": True}, once("Wald", "Moor")),
        ("t.csv", "Value\nTall\nBald\n", {"header": True}, once("Tall", "Bald")),
        ("t.csv", "Look,Qty\na,3\nb,1\nTotal,4\n", {"lines": "1-3"}, {"a": 3, "b": 1}),
        ("t.md", "|1-3|4|\n|-|-|\n|a|b|\n", {"header": True}, {"a": 3, "b": 1}),
        ("t.csv", "Look,Chance\na,3\nb,1\n", {"weights": "Chance"}, {"a": 3, "b": 1}),
    ],
)
def test_a_sure_table_still_takes_the_keys_that_were_stored_for_it(file, content, keys, expected):
    assert read(file, content, "looks") == (expected, [])
    assert read(file, content, "looks", **keys) == (expected, [])


@pytest.mark.parametrize(
    ("file", "content", "line", "keys", "expected"),
    [
        ("t.txt", "1. a\n2. b\n\n1. c\n2. d\n", 4, {"lines": "1-2"}, once(*"ab")),
        ("t.csv", "Look,\na,3\nb,1\n", 1, {"weights": 2}, {"a": 3, "b": 1}),
        ("t.csv", "Ort,Tier\na,x\nb,y\n", 1, {"column": 2, "header": True}, once(*"xy")),
        ("t.txt", ODD, 2, {"as_typed": True}, once(*ODD.splitlines())),
        ("t.txt", BLOCKS, 2, {"lines": "2-3", "weights": 2}, {"nuns": 1, "elves": 3}),
        ("t.tsv", "hen\t75\nrat\t25\n", 1, {"weights": 2}, {"hen": 3, "rat": 1}),
        ("t.csv", "look,wie oft\na,5\nb,1\n", 1, {"weights": "wie oft"}, {"a": 5, "b": 1}),
        ("t.md", LISTS, 4, {"column": "Sky"}, once("rain", "sun")),
        ("t.md", LISTS.replace("- ", ""), 4, {"column": "Sky"}, once("rain", "sun")),
        ("t.csv", "d4,Look\n1-3,a\n4,b\n,c\n", 4, {"weights": True}, {"a": 3, "b": 1, "c": 1}),
        ("t.csv", "Look,Qty\na,3\nb,1\n\nSee over\n", 5, {"lines": "1-3"}, {"a": 3, "b": 1}),
        ("t.json", '[{"title":"a","items":[{"name":"x"}]}]', 1, {"column": "title"}, once("a")),
        ("t.txt", "2-6 a\n7 b\n8-12 c\n", 1, {"weights": "2d6"}, {"a": 5, "b": 2, "c": 5}),
        ("t.txt", "2-6 a\n7 b\n8-12 c\n", 1, {"weights": True}, {"a": 5, "b": 1, "c": 5}),
        ("t.csv", "Look;Qty\na;3\nb;1.500\n", 3, {"weights": "Qty"}, {"a": 2, "b": 1}),
        ("t.txt", "a\na\nb\n", 2, {"weights": True}, {"a": 2, "b": 1}),
        ("t.txt", "a\na\nb\n", 2, {"weights": False}, once(*"ab")),
        ("t.csv", "Day,Night,Look\n1-3,1,a\n4,2-4,b\n", 1, {"weights": "Day"}, {"a": 3, "b": 1}),
        ("t.md", "- a\n  - x\n- b\n  - y\n", 1, {"lines": "1, 3"}, once(*"ab")),
        ("t.txt", "1. a\n2. b\n3. Roll twice\n", 3, {"lines": "1-2"}, once(*"ab")),
        ("t.csv", "Look\n<b>a</b>\nb\n", 2, {"as_typed": False}, once(*"ab")),
        ("t.txt", "\n".join(INSIDE), 1, {"as_typed": False}, once(*INSIDE)),
    ],
)
def test_a_doubt_is_one_question_with_the_right_choice(file, content, line, keys, expected):
    _, (problem,) = read(file, content, "looks")
    assert (problem.file, problem.line, problem.fix.table) == (file, line, "looks")
    assert problem.severity == "error"
    assert keys in problem.choices
    assert read(file, content, "looks", **keys) == (expected, [])


@pytest.mark.parametrize("row", ['"name": "a", "weight": "n/a"', '"name": null, "weight": 3'])
def test_a_row_that_lost_its_name_or_weight_is_not_passed_over(row):
    _, (problem,) = read("t.json", f'[{{{row}}}, {{"name": "b", "weight": 1}}]')
    assert problem.severity == "error"


def test_the_keys_that_1_2_offered_for_blocks_of_weights_still_read_them():
    keys = {"lines": "2-3", "column": 1, "weights": 2}
    assert read("t.txt", BLOCKS, **keys) == ({"nuns": 1, "elves": 3}, [])


def test_a_choice_of_lines_takes_in_rows_that_are_added_later():
    text = "cook\ngroom\nPick another if the mill has burned down.\npage\nspy\n"
    keys = read("t.txt", text)[1][0].choices[0]
    assert read("t.txt", f"{text}dyer\n", **keys)[0] == once("cook", "groom", "page", "spy", "dyer")


@pytest.mark.parametrize(
    "setting", ["{add: g.csv}", "{file: g.csv, add: [{name: awl, kind: big}]}"]
)
def test_the_line_to_paste_keeps_the_rest_of_the_setting(setting):
    write("g.csv", POUNDS)
    support.settings(f"peasants: {{tables: {{gear: {setting}}}}}")
    (problem,) = run("check", "--json").json["problems"]
    assert problem["previews"][0]["paste"] == "gear: " + (
        setting.replace("add: g.csv", "add: {file: g.csv, weights: no}").replace(
            "g.csv, add", "g.csv, weights: no, add"
        )
    )


@pytest.mark.parametrize(
    ("cell", "span"),
    [
        ("91-00", (91, 100)),
        ("9-0", (9, 10)),
        ("2 bis 6", (2, 6)),
        ("4 o 5", (4, 5)),
        ("-4 to -2", (-4, -2)),
        ("-4--2", (-4, -2)),
        ("11+", (11, inf)),
        ("2 oder weniger", (-inf, 2)),
    ],
)
def test_a_games_cell_and_a_tables_roll_share_one_parser(cell, span):
    assert spans_in(cell) == [span]
    assert {*span_of(cell)[:2]} == {*span} - {inf, -inf}


@pytest.mark.parametrize(
    ("file", "content", "column", "expected"),
    [
        ("t.csv", STACKED, "Shore", once("dune", "cliff")),
        ("t.csv", STACKED, "INN/Pie", once("eel", "pork")),
        ("t.md", SEASONS, "Yule/Sky", {"sleet": 3, "hail": 1}),
        ("t.md", SEASONS, "May/Way", once("mud", "May")),
        ("t.yaml", DEEP, "tide", {"ebb": 3, "flow": 1}),
        ("t.yaml", DEEP, "b/moon", once("new")),
        ("t.csv", "Job/Trade,Tool\na,b\n", "Job/Trade", once("a")),
    ],
)
def test_a_column_is_a_path(file, content, column, expected):
    assert read(file, content, column=column) == (expected, [])


def test_a_heading_that_stands_twice_is_refused_with_both_paths():
    _, (problem,) = read("t.md", SEASONS, column="Sky")
    assert problem.choices == [{"column": "May/Sky"}, {"column": "Yule/Sky"}]
    assert '"May/Sky" or "Yule/Sky"' in problem.message


def test_a_list_is_found_beside_a_pipe_table():
    assert read("t.md", BESIDE, "names") == (once("Ann", "Bo", "Cy"), [])


@pytest.mark.parametrize(
    "keys", [{"lines": "9-2"}, {"lines": "top"}, {"lines": "7-9"}, {"weights": "x"}]
)
def test_a_key_that_fits_nothing_is_refused(keys):
    _, (problem,) = read("t.csv", "Job,Qty\na,1\n", **keys)
    assert problem.severity == "error"
    assert "is empty" not in problem.message


def test_an_entry_keeps_its_whole_row():
    table, _ = load("t.csv", "d2,Job,Tool\n1,cook,pot\n2,smith,tongs\n")
    assert table.sources[1].row == {"d2": "2", "Job": "smith", "Tool": "tongs"}


def test_an_aids_data_takes_the_keys():
    write("r.csv", "Loot\nrope,2\nawl,1\nSee over\n")
    setting = node_of("{file: r.csv, lines: 2-3, header: no, weights: 2}")
    records = load_records(setting, "loot", report := Report())
    assert ([row["name"] for row in records], report.problems) == (["rope", "rope", "awl"], [])


def test_roll_and_check_stop_at_a_question():
    write("t.txt", ODD)
    support.settings("peasants: {count: 1, tables: {looks: t.txt}}")
    rolled = run("roll", "1")
    assert (rolled.code, rolled.out, rolled.err.count("t.txt:2")) == (1, "", 1)
    (problem,) = run("check", "--json").json["problems"]
    assert problem["choices"][:2] == [{"as_typed": False}, {"as_typed": True}]


def test_a_bulleted_label_that_names_a_table_is_no_entry():
    table, _ = read("t.txt", "- First names:\n- Wat\n- Meg\n- Surnames:\n- Tull\n", "names")
    assert table == once("Wat", "Meg")
