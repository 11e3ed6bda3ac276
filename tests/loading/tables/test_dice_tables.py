import datetime
import json
from collections import Counter
from itertools import accumulate, islice, zip_longest
from math import gcd
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from playaids.loading.aid_data import load_records
from playaids.loading.formats.yaml_file import read_yaml
from playaids.loading.peasants.tables import shape_of
from playaids.loading.tables import load_table
from playaids.problems import Report
from playaids.rules.dealing import Weighted, dealt
from tests import support
from tests.loading.tables.test_saved_files import workbook
from tests.loading.test_workbooks import ods, orow
from tests.support import ok, write


def node_of(setting):
    write("setting.yaml", setting)
    return read_yaml(Path("setting.yaml"), Report())


def load(file, content, name="occupations", options=None):
    write(file, content)
    setting, report, table = f"{{file: {file}, {options}}}" if options else file, Report(), None
    with report.collecting():
        table = load_table(node_of(setting), shape_of(name), report)
    return table, report.problems


def pack(table):
    return list(zip(table.entries, table.weights, strict=True))


def settled(file, content, name="occupations"):
    """Returns the table, after the first choice of any question, and whether one was asked."""
    table, problems = load(file, content, name)
    if problems:
        (question,) = problems
        table, left = load(file, content, name, json.dumps(question.choices[0])[1:-1])
        assert left == []
    return table, bool(problems)


def brief(value):
    return value if isinstance(value, str) and len(value) < 7 else ""


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("t.txt", "d100 Your old life\n\n01-75 drover\n76–00 salter\n"),
        ("t.txt", "1 to 3: drover\n4: salter\n"),
        ("t.txt", "1 - 3 drover\n4 salter\n"),
        ("t.txt", "1-3\tdrover\n4\tsalter\n"),
        ("t.txt", "d4 / Trade\n1-3 / drover\n4 / salter\n"),
        ("t.txt", "1. drover\n2. drover\n3. drover\n4. salter\n"),
        ("t.txt", "Roll d4\n- 1-3 drover\n- 4+ salter\n"),
        ("t.txt", "1 drover   3 drover\n2 drover   4 salter\n"),
        ("t.txt", "d4 | Job\n---|---\n1-3 | drover\n4 | salter\n"),
        ("t.txt", "00-74 drover\n75-99 salter\n"),
        ("t.txt", "d66\n11-53 drover\n54-66 salter\n"),
        ("t.txt", "d4\n1,2 drover\n3 drover\n4 salter\n"),
        ("t.txt", "1, 2, 3 drover\n4 salter\n"),
        ("t.txt", "+--+--+\n| d4 | Job |\n+--+--+\n| 1-3 | drover |\n| 4 | salter |\n+--+--+"),
        ("t.md", "> [!note] Jobs\n> |d4|Job|\n> |-|-|\n> |1-3|drover|\n> |4|salter|"),
        ("t.txt", "[b]d4 Jobs[/b]\n[list]\n[*]1-3 drover\n[*]4 salter\n[/list]"),
        ("t.txt", "1-3\ndrover\n4\nsalter\n"),
        ("t.txt", "{| class=x\n! d4 !! Job\n|-\n| 1-3 || [[drover]]\n|-\n| 4\n| salter\n|}"),
        ("t.csv", "min,max,result\n1,3,drover\n4,4,salter\n"),
        ("t.csv", "Job,Qty\ndrover,3E+00\nsalter,1\nTotal,4\n"),
        ("t.yaml", "- {name: drover, min: 1, max: 3}\n- {name: salter, min: 4, max: 4}"),
        ("t.tsv", "2d2\tTrade\n2-3\tdrover\n4\tsalter\n"),
        ("t.csv", "Name,Qty\ndrover,6\nsalter,2\nhangman,0\n"),
        ("t.csv", "Qty.,Job\n3,drover\n1,salter\n"),
        ("t.csv", "Job;Weight\ndrover;0,75\nsalter;0,25\n"),
        ("t.csv", "Job,Weight\ndrover,75%\nsalter,25%\n"),
        ("t.csv", "Occupations,\n1-3,drover\n4,salter\n"),
        ("t.csv", "Wurf;Beruf\n1-3;drover\n4;salter\n"),
        ("t.csv", "Job,d4\ndrover,1-3\nsalter,4\n"),
        ("t.csv", "#,Job,#,Job\n1,drover,3,drover\n2,drover,4,salter\n"),
        ("t.csv", "1,drover,2,drover\n3,drover,4,salter\n"),
        ("t.csv", "d2,Look,d4,Job\n1,tall,1-3,drover\n2,short,4,salter\n"),
        (
            "t.md",
            "## Trades\n\n| d4 | What |\n|:-:|---|\n| 1-3 | **drover** |\n| 4 | [salter](x) |",
        ),
        ("t.md", "# Looks\n|a|b|\n|-|-|\n|1|x|\n\n# Jobs\n|a|b|\n|-|-|\n|1-3|drover|\n|4|salter|"),
        ("t.md", "---\ntags: x\n---\n- **1-3** drover\n- **4** *salter*\n"),
        ("t.txt", "Roll  Job     Weapon\n1-3   drover  goad\n4     salter  wooden rake\n"),
        ("t.txt", "Job (d4): 1-2 drover, 3 drover, 4 salter.\n"),
        ("t.txt", "(1) drover; (2) drover; (3) drover; (4) salter\n"),
        ("t.txt", "1-3 ...... drover\n4 ...... salter\n"),
        ("t.txt", "drover 01-75\nsalter 76-00\n"),
        ("t.txt", "drover (1-3)\nsalter (4)\n"),
        ("t.txt", "75% drover\n25% salter\n"),
        ("t.txt", "d8\n6 or less drover\n7 or more salter\n"),
        ("t.txt", "d8\n6- drover\n7+ salter\n"),
        ("t.txt", "output\n  a [job]\n\njob\n  drover^3\n  salter\n\nmood\n  glum\n"),
        ("t.txt", ";main\n3,drover\n1,salter\n"),
        ("t.txt", "Table: Jobs\n3:drover\n1:salter\n"),
        (
            "t.txt",
            "!import-table --J --show\n"
            "!import-table-item --J --drover --3 --\n!import-table-item --J --salter --1 --\n",
        ),
        (
            "t.txt",
            "".join(
                f"{n // 6 + 1}-{n % 6 + 1} {'drover' if n < 27 else 'salter'}\n" for n in range(36)
            ),
        ),
        ("t.csv", "d4,1-3,4\n1,drover,salter\n2,drover,salter\n"),
        ("t.csv", "d4,,,Job\n1,-,3,drover\n4,-,4,salter\n"),
        ("t.csv", "d2,Sky\n1,rain\n2,sun\n\nd4,Job\n1-3,drover\n4,salter\n"),
        ("t.md", "|d4|Job|\n|-|-|\n|1-3|<b>drover</b>|\n\n|d4|Job|\n|-|-|\n|4|salter[^1]|\n"),
        (
            "t.md",
            "## Sky\n|d2|Sky|\n|-|-|\n|1|rain|\n## Jobs\n- 1-3 drover\n- 4 salter\n## Inn\n- ale",
        ),
        (
            "t.json",
            '[{"Floor":1,"Ceiling":3,"Job":"drover"},{"Floor":4,"Ceiling":4,"Job":"salter"}]',
        ),
        (
            "t.json",
            '{"formula":"2d2","results":['
            '{"name":"","description":"<p>drover</p>","weight":1,"range":[2,3]},'
            '{"name":"","description":"<p>salter</p>","weight":1,"range":[4,4]}]}',
        ),
        (
            "t.md",
            "## Sky 2d4\n|Roll|Sky|\n|-|-|\n|2-8|rain|\n\n|#|Job|\n|-|-|\n|1-3|drover|\n|4|salter|",
        ),
        ("t.md", "## Background\n- old\n## Folk\n|#|Job|\n|-|-|\n|1-3|drover|\n|4|salter|"),
        ("t.yaml", "1-3: drover\n4: salter\n"),
        ("t.yaml", "- 1-3: drover\n- 4: salter\n"),
        ("t.yaml", "- 1-3 drover\n- 4 salter\n"),
        ("t.yaml", "drover: 3\nsalter: 1\n"),
        ("t.yaml", "- {name: drover, weight: 3}\n- salter\n"),
        ("t.json", '[\n\t["1-3", "drover"],\n\t[4, "salter"]\n]'),
        ("t.json", '{"results":[{"text":"drover","range":[1,3]},{"text":"salter","range":[4,4]}]}'),
        ("t.xlsx", workbook(S=[["Trades"], ["d4", "Trade"], ["1-3", "drover"], [4, "salter"]])),
    ],
    ids=brief,
)
def test_a_dice_table_reads_the_same_in_any_shape(file, content):
    table, problems = load(file, content)
    assert (table and pack(table), problems) == ([("drover", 3), ("salter", 1)], [])


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("t.txt", "1. Wat\n2) Meg\n3: Hob\n"),
        ("t.txt", "- Wat\n* Meg\n• Hob\n"),
        ("t.txt", "•\tWat\n•\tMeg\n•\tHob\n"),
        ("t.txt", "// parish\n#women\nWat\n\n### Men\nMeg\n\nChildren:\nHob\n"),
        ("t.txt", "Men\n1. Wat\n2. Meg\n\nWomen\n1. Hob\n"),
        ("t.txt", "1-4 Wat\n5 Meg\n6 Hob\n"),
        ("t.txt", "Names\n  Male\n    Wat\n  Female\n    Meg\n    Hob\n"),
        ("t.md", "## Names\n- Wat\n- Meg\n- Hob\n## Tavern names\n- The Ox\n"),
        ("t.txt", "Wat, Meg, and Hob\n"),
        ("t.txt", "Men: Wat, Meg\nWomen: Hob\n"),
        ("t.txt", "Village names\n\nWat\nMeg\nHob\n"),
        ("t.txt", "First names:\nWat\nMeg\nHob\n\nSurnames:\nTull\n"),
        ("t.txt", "Male\nWat\nMeg\nFemale\nHob\n"),
        ("t.txt", "Male names: Wat, Meg, Hob\nSurnames: Tull, Crake, Weller\n"),
        ("t.txt", "Names:\nWat\nMeg\n\nRare:\nHob\n"),
        ("t.txt", "W\nWat\n\nM\nMeg\n\nH\nHob\n"),
        ("t.txt", "Names[edit]\nWat[1]\nMeg[citation needed]\nHob\n"),
        ("t.txt", "== Names ==\n* [[Wat]]\n* [[Margaret|Meg]]\n* ''Hob''\n"),
        ("t.txt", "<ul>\n<li>Wat</li>\n<li>Meg</li>\n<li>Hob</li>\n</ul>\n"),
        ("t.md", "# Men\n|||\n|-|-|\n|1|Wat|\n|2|Meg|\n# Women\n|||\n|-|-|\n|1|Hob|\n"),
        ("t.csv", "Wat,Meg,Hob\n"),
        ("t.csv", "#,Name\n1,Wat\n2,Meg\n3,Hob\n"),
        ("t.csv", "First Name,Last Name\nWat,Tull\nMeg,\n,Crake\nHob,Weller\n"),
        ("t.csv", "Male,Female\nWat,Hob\nMeg,\n"),
        ("t.csv", "d2,Men's names,Women's names\n1,Wat,Hob\n2,Meg,\n"),
        ("t.md", "# Names\n\n1. Wat\n1. Meg\n1. Hob\n"),
        ("t.json", '{"male": ["Wat", "Meg"], "female": ["Hob"]}'),
    ],
    ids=brief,
)
def test_a_list_reads_the_same_however_it_is_typed(file, content):
    table, asked = settled(file, content, "names")
    assert (pack(table), asked) == ([("Wat", 1), ("Meg", 1), ("Hob", 1)], "Rare:" in content)


@pytest.mark.parametrize("file", ["t.txt", "t.csv", "t.tsv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["10 foot pole", "50 feet of rope"],
        ["007", "008", "009"],
        ["1:30", "2:45"],
        ["Boy", "Job"],
        ["2 left feet", "3 teeth"],
        ["1 eye", "tall", "3-legged dog", "1-2 teeth", "short"],
        ["#1 fan", "-1 to everything", "*sigh*", "2d6 coins"],
        ['"Big" nose', "salter / smoker", "tall, dark, handsome"],
    ],
)
def test_text_that_only_looks_like_markup_stays_as_typed(file, lines):
    assert list(load(file, "\n".join(lines), "looks")[0].entries) == lines


def test_numbers_that_are_the_only_names_are_no_rolls():
    table, _ = load("g.csv", "007,big\n008,small\n", "gear")
    assert [gear.name for gear in table.entries] == ["007", "008"]


def test_a_dash_after_a_number_is_no_range_in_a_numbered_list():
    table, _ = load("t.txt", "1. a\n2) b\n3: c\n4 - 10 foot pole maker\n")
    assert list(table.entries) == ["a", "b", "c", "10 foot pole maker"]


def test_two_dice_give_their_odds_and_keep_their_rolls():
    table, _ = load("t.tsv", '2d6\tTrade\n2-6\t"Big" Wat\n7\tcarter\n8-12\tdyer\n')
    assert pack(table) == [('"Big" Wat', 5), ("carter", 2), ("dyer", 5)]
    assert (table.die, table.rolls[2], table.entries[2].place.line) == (
        "2d6",
        ((8, 12, "8-12", 0),),
        4,
    )


@pytest.mark.parametrize(
    ("file", "content", "kinds", "warnings"),
    [
        ("g.txt", "rope, long\nflail\n", ["plain", "plain"], 1),
        ("g.csv", 'Item,Cost\n"rope, long",1\nflail,2\n', ["plain", "plain"], 1),
        ("g.txt", "rope, long, plain\nflail, big\n", ["plain", "big"], 0),
        ("g.csv", "rope, long, plain\nflail, big\n", ["plain", "big"], 0),
        ("g.txt", "1. rope, long / plain\n2. flail (big)\n", ["plain", "big"], 0),
        ("g.csv", '1,"rope, long",plain\n2,flail,big\n', ["plain", "big"], 0),
        ("g.csv", '"rope, long",plain\nflail,big\n', ["plain", "big"], 0),
        ("g.csv", 'name,kind,weight\n"rope, long",plain,2 lb\nflail,big,5 lb', ["plain", "big"], 0),
    ],
    ids=brief,
)
def test_gear_gets_its_kind_or_is_plain(file, content, kinds, warnings):
    table, problems = load(file, content, "gear")
    assert [(x.name, x.kind) for x in table.entries] == [
        *zip(["rope, long", "flail"], kinds, strict=True)
    ]
    assert [problem.severity for problem in problems] == ["warning"] * warnings


@pytest.mark.parametrize(
    ("file", "content", "line", "words"),
    [
        ("t.txt", "1-2 a\n5-6 b\n", 2, "no entry has 3-4"),
        ("t.txt", "1-3 a\n3-6 b\n", 2, "overlap"),
        ("t.txt", "d8\n1-3 a\n4-6 b\n", 3, "no entry has 7-8"),
        ("t.txt", "2-6 a\n7-12 b\n", 1, "no dice are named"),
        ("t.csv", "d6,Job\n03-Jan,a\n4,b\n", 2, "into a date"),
        ("t.xlsx", workbook(S=[[datetime.date(2024, 1, 3), "a"], [4, "b"]]), 1, "a date"),
        ("t.csv", "Job,Qty\na,1\nb,-2\nc,3\n", 3, 'cannot be "-2"'),
        ("t.csv", "Job,Qty\na,100000\nb,1\n", 3, "100,000"),
        ("t.csv", "Wat,female\nHob,male\n", 1, '1 "Wat", 2 "female"'),
        ("t.csv", "d6\n1-3\n4-6\n", 2, "no entries"),
        ("t.txt", "a/b/c\nd/e/f\n", 1, "any column"),
        ("t.json", '[\n"a",\n"b" "c"]', 3, "not valid JSON"),
    ],
    ids=brief,
)
def test_a_fault_is_told_with_its_line(file, content, line, words):
    _, (problem,) = load(file, content)
    assert (problem.place.line, problem.severity) == (line, "error")
    assert words in problem.message


@pytest.mark.parametrize(("file", "bar"), [("t.csv", ","), ("t.txt", ","), ("t.txt", " / ")])
def test_the_advice_for_unheaded_columns_works(file, bar):
    content = "1,Cooper,Adze\n2,Mole catcher,Spade\n3,Mole catcher,Spade\n".replace(",", bar)
    _, (problem,) = load(file, content)
    assert f"occupations: {{file: {file}, column: 2}}" in problem.fix
    assert pack(load(file, content, options="column: 2")[0]) == [("Cooper", 1), ("Mole catcher", 2)]
    assert load(file, "name\n" + content)[1][0].severity == "error"


def test_equal_or_ignored_weights_deal_like_a_plain_list():
    plain = list(islice(dealt(("a", "b", "c"), "7", "x"), 12))
    for rows, options in (("a,4\nb,4\nc,4", None), ("a,9\nb,0\nc,1", "weights: no")):
        table, _ = load("t.csv", f"name,weight\n{rows}", options=options)
        assert list(islice(dealt(table.entries, "7", "x"), 12)) == plain


def test_a_whole_pack_holds_each_entry_as_often_as_its_weight():
    table = Weighted.of("ab", [139_998, 60_002])
    assert Counter(islice(dealt(table, "7", "x"), 100_000)) == {"a": 69_999, "b": 30_001}


def as_csv(rows, bar=","):
    return "\n".join(bar.join(map(str, row)) for row in rows)


GRIDS = {
    "csv": as_csv,
    "tsv": lambda rows: as_csv(rows, "\t"),
    "txt": lambda rows: as_csv(rows, "\t"),
    "md": lambda rows: as_csv(
        [("", *x, "") for x in [rows[0], "-" * len(rows[0]), *rows[1:]]], "|"
    ),
    "xlsx": lambda rows: workbook(S=rows),
    "ods": lambda rows: ods(*(orow(*map(str, row)) for row in rows)),
    "json": json.dumps,
    "yaml": lambda rows: "\n".join(f"- {json.dumps(row)}" for row in rows),
}
WORDS = ["eel wife", "Łucja's aunt", "10 foot pole", "007 agent", "reeve", "3-legged dog", "dyer"]


@settings(max_examples=20, phases=[Phase.generate])
@given(
    st.dictionaries(st.sampled_from(WORDS), st.integers(1, 30), min_size=2),
    st.sampled_from(["-", "–", " to "]),
)
def test_a_random_table_is_read_back_from_every_shape_and_format(weights, dash):
    tops = list(accumulate(weights.values()))
    rolled = [
        (f"{top - weight + 1}{dash}{top}" if weight > 1 else str(top), name)
        for (name, weight), top in zip(weights.items(), tops, strict=True)
    ]
    head, half = ("Roll", "Job"), (len(rolled) + 1) // 2
    paired = [a + b for a, b in zip_longest(rolled[:half], rolled[half:], fillvalue=("", ""))]
    grids = [[head, *rolled], [head * 2, *paired], [("Name", "Qty"), *weights.items()]]
    files = [(suffix, save(grid)) for suffix, save in GRIDS.items() for grid in grids]
    records = json.dumps([{"name": name, "weight": weight} for name, weight in weights.items()])
    files += [("txt", as_csv(rolled, ". ")), ("yaml", as_csv(rolled, ": ")), ("json", records)]
    common = gcd(*weights.values())
    for suffix, content in files:
        table, problems = load(f"t.{suffix}", content)
        expected = [(name, weight // common) for name, weight in weights.items()]
        assert (table and pack(table), problems) == (expected, []), content


def test_check_says_how_each_table_was_read():
    write("t.csv", "# ours\nd4,Look,Job\n1-3,tall,drover\n4,short,salter\n")
    support.settings("peasants: {tables: {looks: {add: {file: t.csv, column: job}}}}")
    out = ok("check").out
    assert 'looks: 2 entries from t.csv, column "Job", weights from the rolls of d4' in out
    assert 'skipped line 1 (comment): "# ours"' in out
    looks = ok("check", "--json").json["tables"]["peasants"]["looks"]
    assert (looks["weights"][-3:], looks["sources"][0]["columns"]) == ([1, 3, 1], ["Job"])


@pytest.mark.parametrize(
    ("file", "content", "text"),
    [
        ("r.csv", '#,Text\n1,"a\n\n# b\n,,\nc"\n', "a\n\n# b\n,,\nc"),
        ("r.md", "# Loot\n\n| # | Text |\n|---|---|\n| 1 | a \\| b |\n", "a | b"),
        ("r.json", '[{"#": 1, "Text": "a\\ud83d\\udc26"}]', "a🐦"),
    ],
    ids=brief,
)
def test_an_aids_data_takes_the_same_formats(file, content, text):
    write(file, content)
    records = load_records(node_of(f"{{file: {file}}}"), "loot", report := Report())
    assert (records, report.problems) == ([{"#": "1", "text": text}], [])


def test_a_paste_from_a_pdf_loses_its_line_breaks_and_page_furniture():
    text = "d4 Quirk\n1. Hums when ner-\nvous\n2. Owes\n20 pence\n"
    text += "3. Spits\n27\nd4 Quirk\n4. Eats\nwax\n"
    table, problems = load("t.txt", text, "traits")
    assert list(table.entries) == ["Hums when nervous", "Owes 20 pence", "Spits", "Eats wax"]
    assert problems == []


def test_labelled_first_names_are_no_bynames():
    text = "Male names: Wat, Col, Hob\nSurnames: Tull, Crake, Weller\n"
    assert list(load("t.txt", text, "bynames")[0].entries) == ["Tull", "Crake", "Weller"]


def test_a_weight_beside_a_price_may_be_how_heavy_a_thing_is():
    text = "Item,Kind,Cost,Weight\nrope,plain,1 gp,10\ncandle,small,1 cp,0\n"
    _, [problem] = load("t.csv", text, "gear")
    assert "weights: no" in problem.fix
    table, problems = load("t.csv", text, "gear", "weights: no")
    assert (list(table.weights), problems) == ([1, 1], [])


def test_dots_that_start_an_entry_are_no_leaders():
    table, _ = load("t.txt", "1. ...and proud\n2. hums\n", "traits")
    assert list(table.entries) == ["...and proud", "hums"]


@pytest.mark.parametrize(
    "content",
    [
        "1.1 Brom\n1.2 Aldith\n2.1 Wat\n",
        "Our village\na) Brom\nb) Aldith\nc) Wat\n",
        "a. Brom\nb. Aldith\n\na. Wat\n",
        "== Names ==\n# Brom\n#[[Aldith]]\n# Wat\n",
        "== Names ==\n# from the parish roll\nBrom\nAldith\nWat\n",
        "d3 Name Surname\n1 Brom Tull\n2 Aldith Crake\n3 Wat Weller\n",
    ],
)
def test_outline_labels_and_other_columns_are_no_part_of_a_name(content):
    assert list(settled("t.txt", content, "names")[0].entries) == ["Brom", "Aldith", "Wat"]


def test_men_and_women_with_one_space_between_are_two_columns():
    table, _ = load("t.txt", "d2 Male Female\n1 Brom Aldith\n2 Wat Estrild\n", "names")
    assert sorted(table.entries) == ["Aldith", "Brom", "Estrild", "Wat"]
    table, _ = load("t.txt", "d2 Male Names\n1 Old Brom\n2 Big Wat\n", "names")
    assert list(table.entries) == ["Old Brom", "Big Wat"]


def test_a_list_of_only_comments_is_told_so():
    _, (problem,) = load("t.txt", "# drover\n# salter\n")
    assert "is a comment" in problem.fix


@pytest.mark.parametrize(
    "entries",
    [
        ["A. Smith", "B. Jones", "C. Brown"],
        ["1.5 lb of lard", "2.5 ells of wool"],
        ["10 foot pole", "007", "3 blind mice"],
        ["salt / pepper", "half-elf", "50% proof ale"],
        ["rope (1-2 fathoms)", "ladder (3-4 rungs)"],
        ["Wat, the Elder", "St. Ives", "A", "rat catcher", "Smith", "goose girl"],
    ],
)
def test_entries_that_only_look_special_stay_as_typed(entries):
    table, _ = load("t.txt", "\n".join(entries))
    assert pack(table) == [(entry, 1) for entry in entries]


def inline(setting, name):
    report = Report()
    return load_table(node_of(setting), shape_of(name), report), report.problems


@pytest.mark.parametrize("form", ["%s", "{add: %s}"])
def test_a_mapping_in_the_settings_may_be_the_table(form):
    table, problems = inline(form % "{drover: 3, salter: 1}", "occupations")
    assert (pack(table), problems) == ([("drover", 3), ("salter", 1)], [])
    table, problems = inline(form % "{male: [Brom], female: [Aldith]}", "names")
    assert (list(table.entries), problems) == (["Brom", "Aldith"], [])
    table, problems = inline(form % "{rope: plain, flail: big}", "gear")
    assert [(x.name, x.kind) for x in table.entries] == [("rope", "plain"), ("flail", "big")]
    assert not problems


@pytest.mark.parametrize("setting", ["{ad: [drover]}", "{column: 2}", "{fiel: t.txt}"])
def test_a_slip_in_a_setting_is_not_read_as_a_table(setting):
    table, problems = inline(setting, "occupations")
    assert not table.entries
    assert "unknown key" in problems[0].message
