import datetime
import io
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import published, run, settings, write

pytestmark = pytest.mark.usefixtures("without_trial_layout")

NAMES = ["Wat, the Elder", "007", "Łucja"]
GEAR = [{"name": "Fork; rusty", "kind": "big"}, {"name": "Crêpe pan", "kind": "plain"}]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def load(table, file, content):
    write(file, content)
    settings(f"peasants: {{count: 1, tables: {{{table}: {file}}}}}")
    answer = run("check", "--json").json
    return answer["settings"] and answer["settings"]["peasants"]["tables"][table], answer[
        "problems"
    ]


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("n.txt", "Wat, the Elder\n  007  \n\nŁucja"),
        ("n.txt", "# our village\nName\nWat, the Elder\n007\nŁucja\n"),
        ("n.yaml", "- Wat, the Elder\n- 007\n-\n- Łucja\n"),
        ("n.yml", 'names: ["Wat, the Elder", {name: 007}, Łucja]'),
        ("n.csv", '"Wat, the Elder"\n007\nŁucja\n'),
        ("n.csv", "NAME\r\nWat, the Elder\r\n007\r\nŁucja\r\n"),
        ("n.CSV", 'Names,\n,\nid,Name\n1, "Wat, the Elder" \n2,007\n,\n3,Łucja\n'),
        ("n.csv", "sep=;\nname;note\nWat, the Elder;old\n007;\nŁucja;\n"),
        ("n.tsv", "name\tnote\nWat, the Elder\ta,b\n007\t\nŁucja\n".encode("utf-16")),
        ("n.xlsx", workbook(Sheet=[["Village"], [], [None, "Name"], *([None, n] for n in NAMES)])),
        ("n.xlsx", workbook(Gear=[["name"], ["flail"]], Names=[[name] for name in NAMES])),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 7 else "",
)
def test_names_read_the_same_however_they_were_saved(file, content):
    assert load("names", file, content) == (NAMES, [])


@pytest.mark.parametrize(
    ("file", "content"),
    [
        (
            "g.csv",
            '\ufeffSunday;\r\n;\r\nName;Kind\r\n"Fork; rusty";BIG\r\n;\r\n Crêpe pan ;plain\r\n',
        ),
        ("g.csv", "kind,name\nbig,Fork; rusty\nPlain,Crêpe pan\n"),
        ("g.txt", "Fork; rusty, big\nCrêpe pan, plain\n"),
        ("g.yaml", "- {name: Fork; rusty, kind: big}\n- Name: Crêpe pan\n  Kind: plain\n"),
        ("g.xlsx", workbook(Sheet=[["Name", "Kind"], *(list(each.values()) for each in GEAR)])),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 7 else "",
)
def test_gear_reads_the_same_however_it_was_saved(file, content):
    assert load("gear", file, content) == (GEAR, [])


def test_add_extends_our_table():
    settings("peasants: {tables: {looks: {add: [very tall]}}}")
    looks = run("check", "--json").json["settings"]["peasants"]["tables"]["looks"]
    assert looks == [*published().games["peasants"].tables.looks, "very tall"]


def test_one_repeated_entry_in_a_long_list_counts_once():
    looks = [f"{letter}-shaped scar" for letter in "ABCDEFGHJKLM"]
    assert load("looks", "l.txt", "\n".join([*looks, looks[2]])) == (looks, [])


@pytest.mark.parametrize(
    ("table", "file", "content", "line", "words"),
    [
        ("names", "n.csv", "Wat,miller\nHob,baker\n", 1, '"name" heading'),
        ("names", "n.csv", 'name\nWat\n"Hob\nJoan\n', 3, "quotes do not pair"),
        ("names", "n.csv", "name,name\nWat,Hob\n", 1, 'one "name" column'),
        ("names", "n.csv", "name\n", None, "empty"),
        ("gear", "g.csv", "name,kind\nfork,big\nfork, rusty,big\n", 3, "more cells"),
        ("gear", "g.csv", "name,kind\nfork,big\npan,\n", 3, "has no kind"),
        ("names", "n.xlsx", workbook(S=[["Wat"], [datetime.date(2024, 5, 2)]]), 2, "a date"),
        ("names", "n.xlsx", workbook(S=[["Wat"], ["=A1"]]), 2, "no saved result"),
        ("names", "n.xlsx", workbook(A=[["Wat"]], B=[["Hob"]]), None, "could be on the sheet"),
        ("names", "n.csv", "Wat\n#N/A\n", 2, "holds #N/A"),
        ("names", "n.xlsx", "Wat\nHob\n", None, "not an XLSX"),
        ("names", "n.yaml", "Wat\nHob\n", 1, "must be a list"),
    ],
    ids=range(12),
)
def test_what_is_ambiguous_is_refused_with_its_cause(table, file, content, line, words):
    _, (problem,) = load(table, file, content)
    assert (problem["file"], problem["line"], problem["severity"]) == (file, line, "error")
    assert words in problem["message"]


@pytest.mark.parametrize(
    ("table", "content", "words"),
    [
        ("bynames", "name,village\nWat,Miller\n", 'may be under "name" or "village"'),
        ("names", "Old name\nWat\n", "may be a title or heading"),
        ("names", "Wat\nMeg\nName\nHob\n", '"Meg" is not read as an entry'),
        ("names", "name,sex,\nWat, son of Hob,m\n", "column with no heading"),
    ],
)
def test_a_doubtful_reading_is_a_question(table, content, words):
    read, (problem,) = load(table, "t.csv", content)
    assert (read, problem["severity"], bool(problem["choices"])) == (None, "error", True)
    assert words in problem["message"]


def test_a_single_column_keeps_its_punctuation():
    names = ['"Lucky" Wat', "R&amp;", "Hob, at last,"]
    assert load("names", "n.csv", "\n".join(names)) == (names, [])


def test_one_sheet_can_hold_several_tables():
    assert load("looks", "t.csv", "Names,Looks\nWat,tall\nHob,\n") == (["tall"], [])


def wide_and_empty():
    book = openpyxl.Workbook()
    for row in range(1, 100):
        book.active.cell(row, 1, "Wat")
        book.active.cell(row, 16_384).number_format = "@"
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(size, filling):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", filling * size)
    return data.getvalue()


def alias_bomb():
    levels = (f"- &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(12))
    return "\n".join(["- &a0 [x]", *levels])


@pytest.mark.parametrize(
    ("file", "make", "limit"),
    [
        ("n.yaml", alias_bomb, "1,000,000 values"),
        ("n.yaml", lambda: "[" * 100_000, "32 levels"),
        (
            "n.yaml",
            lambda: "\n".join(["- &a0 []", *(f"- &a{n + 1} [*a{n}]" for n in range(40))]),
            "32 levels",
        ),
        ("n.yaml", lambda: "- a\n" * 50_001, "50,000 rows"),
        ("n.txt", lambda: "a\n" * 2_000_000, "50,000 rows"),
        ("n.yaml", lambda: "[" + "[a,a,a,a],a," * 250_000, "1,000,000 values"),
        ("n.txt", lambda: "a" * 5_001, "5,000 characters"),
        ("n.xlsx", wide_and_empty, "1,000,000 values"),
        ("n.csv", lambda: "a" * 5_000_001, "5 MB"),
        ("n.xlsx", lambda: zipped(41_000_000, b" "), "40 MB"),
        ("n.xlsx", lambda: zipped(60_000, b"<row><c><v>1</v></c></row>"), "50,000 rows"),
    ],
)
def test_input_past_a_limit_is_refused_in_little_memory(file, make, limit):
    content = make()
    tracemalloc.start()
    _, (problem,) = load("names", file, content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert limit in problem["message"]
    assert peak < 50_000_000


def test_a_table_at_the_limit_is_read_whole():
    entries, problems = load("names", "n.csv", "name\n" + "".join(f"n{n}\n" for n in range(50_000)))
    assert (len(entries), problems) == (50_000, [])


SAMPLES = {
    "g.csv": b'Gear;\nname;kind\n"Fork; rusty";big\npan;plain\n',
    "g.txt": b"fork, big\npan, plain\n",
    "g.yaml": b"- {name: fork, kind: big}\n- name: pan\n  kind: plain\n",
    "g.xlsx": workbook(Sheet=[["name", "kind"], ["fork", "big"]]),
}


@pytest.mark.parametrize("file", SAMPLES)
@given(st.lists(st.tuples(st.integers(0, 9999), st.binary(max_size=3)), max_size=3))
def test_mangled_tables_never_cause_a_traceback(file, edits):
    data = SAMPLES[file]
    for position, scrap in edits:
        at = position % (len(data) + 1)
        data = data[:at] + scrap + data[at + 1 :]
    entries, problems = load("gear", file, data)
    assert entries or any(problem["severity"] == "error" for problem in problems)
