"""Plain forms are silent, and a guess is told with the keys that settle it."""

import json

import pytest

from playaids.loading.aid_data import load_records
from playaids.problems import Report
from tests import support
from tests.loading.test_dice_tables import load, node_of, settled
from tests.support import ok, write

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
    ("file", "content", "name", "line", "keys", "expected"),
    [
        ("t.txt", "d4 Your past\n\n1-3 a\n4 b\n", "looks", 1, {"header": True}, {"a": 3, "b": 1}),
        ("t.txt", "d3 You were...\na\nb\nc\n", "looks", 1, {"header": True}, once(*"abc")),
        ("t.txt", "1. a\n2. b\n\n1. c\n2. d\n", "looks", 4, {"lines": "1-3"}, once(*"ab")),
        ("t.csv", "d2,Look\n1,a\n2,b\nRoll twice\n", "looks", 4, {"lines": "1-3"}, once(*"ab")),
        ("t.csv", "Look,\na,3\nb,1\n", "looks", 1, {"weights": 2}, {"a": 3, "b": 1}),
        ("t.csv", "Ort,Tier\na,x\nb,y\n", "looks", 1, {"header": True, "column": 2}, once(*"xy")),
        ("t.txt", "; town\na\nb\n", "looks", 1, {"lines": "2-3"}, once(*"ab")),
        ("t.txt", ODD, "looks", 2, {"as_typed": True}, once(*ODD.splitlines())),
        ("t.txt", "a\n// note\nb\nc\n", "looks", 2, {"as_typed": False}, once(*"abc")),
        ("t.txt", "Ann, Bo, Cy\n", "names", 1, {"as_typed": False}, once("Ann", "Bo", "Cy")),
        (
            "t.txt",
            BLOCKS,
            "looks",
            2,
            {"lines": "2-3", "column": 1, "weights": 2},
            {"nuns": 1, "elves": 3},
        ),
        (
            "t.tsv",
            "hen\t75\nrat\t25\n",
            "looks",
            1,
            {"column": 1, "weights": 2},
            {"hen": 3, "rat": 1},
        ),
        ("t.csv", "look,wie oft\na,5\nb,1\n", "looks", 1, {"weights": "wie oft"}, {"a": 5, "b": 1}),
        ("t.csv", "Beruf\nbauer\nkoch\n", "looks", 1, {"header": True}, once("bauer", "koch")),
        ("Beruf.csv", "Beruf\nBauer\nKoch\n", "looks", 1, {"header": True}, once("Bauer", "Koch")),
        ("t.csv", "Value\nTall\nBald\n", "looks", 1, {"header": True}, once("Tall", "Bald")),
        ("t.csv", "Trait\nTall\nBald\n", "looks", 1, {"header": True}, once("Tall", "Bald")),
        ("t.md", LISTS, "looks", 5, {"column": "Sky"}, once("rain", "sun")),
        ("t.md", LISTS.replace("- ", ""), "looks", 5, {"column": "Sky"}, once("rain", "sun")),
        (
            "t.csv",
            "d4,Look\n1-3,a\n4,b\n,c\n",
            "looks",
            4,
            {"weights": True},
            {"a": 3, "b": 1, "c": 1},
        ),
        ("t.csv", POUNDS, "gear", 1, {"weights": False}, once("plough", "awl", "wisp")),
        ("t.csv", "Look,Qty\na,3\nb,1\nTotal,4\n", "looks", 4, {"lines": "1-3"}, {"a": 3, "b": 1}),
        (
            "t.csv",
            "Look,Qty\na,3\nb,1\n\nSee over\n",
            "looks",
            5,
            {"lines": "1-3"},
            {"a": 3, "b": 1},
        ),
        ("t.md", "|1-3|4|\n|-|-|\n|a|b|\n", "looks", 1, {"header": True}, {"a": 3, "b": 1}),
        (
            "t.json",
            '[{"title":"a","items":[{"name":"x"}]}]',
            "looks",
            1,
            {"column": "title"},
            once("a"),
        ),
    ],
)
def test_a_guess_is_told_once_and_its_advice_is_right(file, content, name, line, keys, expected):
    _, (problem,) = read(file, content, name)
    assert (problem.file, problem.line, problem.fix.table) == (file, line, name)
    assert keys in problem.choices
    assert all(f"{key}: " in problem.fix for key in keys)
    assert read(file, content, name, **keys) == (expected, [])
    if problem.severity == "warning":
        settled(file, content, name)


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
    assert list(settled("t.md", BESIDE, "names")[0].entries) == ["Ann", "Bo", "Cy"]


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


def test_roll_and_check_tell_of_a_guess():
    write("t.txt", ODD)
    support.settings("peasants: {count: 1, tables: {looks: t.txt}}")
    assert ok("roll", "1").err.count("t.txt:2") == 1
    (problem,) = ok("check", "--json").json["problems"]
    assert problem["choices"] == [{"as_typed": False}, {"as_typed": True}]


def test_a_bulleted_label_that_names_a_table_is_no_entry():
    table, _ = read("t.txt", "- First names:\n- Wat\n- Meg\n- Surnames:\n- Tull\n", "names")
    assert table == once("Wat", "Meg")
