"""Tables as GMs copy them from books, blogs and other tools: each is sure, or a question."""

from typing import NamedTuple

import pytest

import playaids
from playaids.problems import InputError
from tests.loading.tables.asking import added_up, pack, read, setting
from tests.support import ok, settings, write

SURE, QUESTION, EITHER = "sure", "question", "either"


class Case(NamedTuple):
    file: str
    status: str
    content: str | bytes
    right: list | dict
    name: str = "occupations"
    keys: tuple = ()

    def read(self):
        return read(self.file, self.content, self.name, **dict(self.keys))


def pipes(*rows):
    head, *body = rows
    rule = "|".join(["---"] * (head.count("|") + 1))
    return "".join(f"| {row} |\n" for row in (head, rule, *body))


SEASONS = "\n".join([
    "### Road\n", pipes("d6 | Road", "1-4 | Dust", "5-6 | Ruts"),
    "### Meetings\n", pipes("d6 | Meeting", "1-3 | Pilgrims", "4-6 | Geese"),
    "## Autumn\n\n### Road\n", pipes("d6 | Road", "1-5 | Mud", "6 | Leaves"),
    "### Meetings\n", pipes("d6 | Meeting", "1-2 | Reapers", "3-6 | Boars"),
])  # fmt: skip
ORACLES = """\
oracles:
  sea:
    source: {page: 12}
    contents:
      tide:
        name: Tide
        rows:
          - {min: 1, max: 60, text: Ebb}
          - {min: 61, max: 100, text: Flood}
      catch:
        name: Catch
        rows:
          - {min: 1, max: 50, text: Herring}
          - {min: 51, max: 100, text: Weed}
"""
FERRYMAN = (
    "# Ferryman\n\n## Names\n\nEda, Finn, Gil, Hob\n\n## Gear\n\n- Pole\n- Bell\n- Bailer\n\n"
    "## Fear\n\n" + pipes("d2 | Fear", "1 | Deep water", "2 | Swans")
)
NO_HEADER = "1,Chandler,Wick,Tallow\n2,Rat catcher,Sack,Terrier\n3,Rat catcher,Sack,Terrier\n"
NO_HEADER += "4,Hosier,Needle,Odd socks\n"
FIRST_LAST = "First Name,Last Name\nAvice,Pook\nDrogo,Marl\n,Thrupp\n"
ODD = "glover\nis afraid of:\n[unknown]\n80% elbows\nbailiff\n"
POINTERS = '{"jobs": [\n"glover",\n"{{table:harbour jobs}}",\n"mason"\n]}'
POLISH = ["łucznik", "złodziej", "sędzia", "książę"]
RUSSIAN = ["пекарь", "плотник", "охотник", "ткачиха"]
NOTE = "Roll twice if the town has a market, or choose any trade from further down."

# fmt: off
CASES = [
    Case("ranges.txt", SURE, "d100 How you earned your bread\n\n01-55 leek seller\n"
         "56–90 bargee\n91-00 clock maker\n", {"leek seller": 11, "bargee": 7, "clock maker": 2}),
    Case("two-dice.tsv", SURE, "2d6\tJob\n2-5\tglover\n6-8\tmason\n9-12\tfuller\n",
         {"glover": 10, "mason": 16, "fuller": 10}),
    Case("qty.csv", SURE, "Name,Qty\nglover,4\nmason,1\njester,0\n", {"glover": 4, "mason": 1}),
    Case("pipes.md", SURE, "## Jobs\n\n| d6 | Job |\n|:-:|--|\n| 1-5 | **glover** |\n"
         "| 6 | brewer \\| baker |\n", {"glover": 5, "brewer | baker": 1}),
    Case("numbered.txt", SURE, "1. glover\n2) mason\n3: hedge layer\n4 - 12 string lute maker\n",
         ["glover", "mason", "hedge layer", "12 string lute maker"]),
    Case("bullets.txt", SURE, "* glover\n• mason\n- hedge layer\n",
         ["glover", "mason", "hedge layer"]),
    Case("no-header.csv", QUESTION, NO_HEADER, {"Chandler": 1, "Rat catcher": 2, "Hosier": 1}),
    Case("second-column.csv", SURE, NO_HEADER, {"Chandler": 1, "Rat catcher": 2, "Hosier": 1},
         keys=(("column", 2),)),
    Case("hash-column.csv", SURE, "#,Name\n1,Avice\n2,Drogo\n", ["Avice", "Drogo"], "names"),
    Case("sections.txt", SURE, "// from the tax roll\n#girls\nAvice\nMaud\n\n### Boys\nDrogo\n\n"
         "Children:\nOsbert\n", ["Avice", "Maud", "Drogo", "Osbert"], "names"),
    Case("one-line.txt", SURE, "Avice, Drogo, Maud, Osbert, Emmot, Piers\n",
         ["Avice", "Drogo", "Maud", "Osbert", "Emmot", "Piers"], "names"),
    Case("first-names.csv", SURE, FIRST_LAST, ["Avice", "Drogo"], "names"),
    Case("last-names.csv", SURE, FIRST_LAST, ["Pook", "Marl", "Thrupp"], "bynames"),
    Case("two-lists.csv", SURE, "Male,Female\nDrogo,Avice\nOsbert,Maud\nPiers,\n",
         ["Drogo", "Osbert", "Piers", "Avice", "Maud"], "names"),
    Case("gear-no-kind.txt", SURE, "sack\ncandle\n20 yard net\n",
         ["sack", "candle", "20 yard net"], "gear"),
    Case("stacked.csv", EITHER, "RIVER\n,Water,Bank\n1,Clear,Shingle\n2,Brown,Willows\n"
         "3,Foamy,Clay\n4,Still,Rushes\n\nROAD\n,Paving,Verge\n1,Flags,Nettles\n2,Logs,Ditch\n"
         "3,Gravel,Hedge\n4,Mud,Wall\n", ["Clear", "Brown", "Foamy", "Still"],
         keys=(("column", "Water"),)),
    Case("same-heading.md", QUESTION, SEASONS, {"Mud": 5, "Leaves": 1}, keys=(("column", "Road"),)),
    Case("whole-path.md", SURE, SEASONS, {"Mud": 5, "Leaves": 1},
         keys=(("column", "Autumn/Road"),)),
    Case("sideways.md", SURE, "## Hat\n\n" + pipes("1-5 | 6-12 | 13-19 | 20",
         "Straw | Felt | Coif | Helm"), {"Straw": 5, "Felt": 7, "Coif": 7, "Helm": 1}),
    Case("weight-blocks.txt", QUESTION, "tenants\nBats,2\nBandits,3\nGhosts,1\n\nsmell\nDamp,5\n"
         "Smoke,1\nRot,1\n", {"Bats": 2, "Bandits": 3, "Ghosts": 1}),
    Case("weight-last.tsv", EITHER, "Hare\t65\nStoat\t25\nLynx\t10\n",
         {"Hare": 13, "Stoat": 5, "Lynx": 2}),
    Case("unknown-weights.csv", EITHER, "occupation,how common\nglover,4\nmason,1\nfuller,2\n",
         {"glover": 4, "mason": 1, "fuller": 2}),
    Case("unknown-heading.csv", EITHER, "Oficio\nherrero\npanadero\ntejedor\n",
         ["herrero", "panadero", "tejedor"]),
    Case("die-title.txt", SURE, "d4 Until last week you were...\na glover\na mason\na fuller\n"
         "a bailiff\n", ["a glover", "a mason", "a fuller", "a bailiff"]),
    Case("semicolon.txt", EITHER, "; town folk\nglover\nmason\nfuller\n",
         ["glover", "mason", "fuller"]),
    Case("odd-entries.txt", QUESTION, ODD, ODD.splitlines()),
    Case("as-typed.txt", SURE, ODD, ODD.splitlines(), keys=(("as_typed", True),)),
    Case("deep.yaml", SURE, ORACLES, {"Ebb": 3, "Flood": 2}, keys=(("column", "tide"),)),
    Case("nested-items.json", EITHER, '[{"title":"Glover","items":[{"name":"Awl"}]},'
         '{"title":"Mason","items":[{"name":"Chisel"}]}]', ["Glover", "Mason"]),
    Case("list-beside-table.md", EITHER, FERRYMAN, ["Eda", "Finn", "Gil", "Hob"], "names"),
    Case("gear-pounds.csv", QUESTION, "name,kind,weight\nmillstone,big,90\nawl,small,1\n"
         "quill,plain,0\nsack,plain,2\n", ["millstone", "awl", "quill", "sack"], "gear"),
    Case("gear-nails.csv", QUESTION, "name,kind,qty\nnails,plain,40\nmallet,small,1\n"
         "sack,plain,1\n", ["nails", "mallet", "sack"], "gear"),
    Case("counts-first.txt", QUESTION, "5 glover\n2 mason\n1 bailiff\n4 fuller\n",
         {"glover": 5, "mason": 2, "bailiff": 1, "fuller": 4}),
    Case("starred.txt", EITHER, "4* glover\n2* mason\n1* bailiff\n",
         {"glover": 4, "mason": 2, "bailiff": 1}),
    Case("struck.md", SURE, "- glover\n- ~~jester~~\n- mason\n", ["glover", "mason"]),
    Case("block-id.md", SURE, pipes("d6 | Job", "1-5 | glover", "6 | mason")
         + "^jobs-in-the-upper-town\n", {"glover": 5, "mason": 1}),
    Case("frequency.csv", SURE, "Job,Frequency\nglover,5\nmason,2\n", {"glover": 5, "mason": 2}),
    Case("percent.csv", SURE, "Job,Part\nglover,50%\nmason,35%\nbailiff,15%\n",
         {"glover": 10, "mason": 7, "bailiff": 3}),
    Case("fate.md", SURE, pipes("4dF | Job", "-4 to -2 | fuller", "-1 to +1 | mason",
         "+2 to +4 | bailiff"), {"fuller": 15, "mason": 51, "bailiff": 15}),
    Case("german.txt", SURE, "2W6 Beruf\n2 bis 5 Bäcker\n6 bis 8 Gerber\n9 bis 12 Küster\n",
         {"Bäcker": 10, "Gerber": 16, "Küster": 10}),
    Case("french.csv", SURE, "1D8;Métier\n1 à 4;Boulangère\n5 à 7;Maçon\n8;Abbé\n",
         {"Boulangère": 4, "Maçon": 3, "Abbé": 1}),
    Case("russian-1251.txt", SURE, "\r\n".join(RUSSIAN).encode("cp1251"), RUSSIAN),
    Case("polish-1250.txt", QUESTION, "\r\n".join(POLISH).encode("cp1250"), POLISH),
    Case("note-between.txt", QUESTION, f"glover\nmason\n{NOTE}\nbailiff\nfuller\n",
         ["glover", "mason", "bailiff", "fuller"]),
    Case("pointers.json", QUESTION, POINTERS, ["glover", "mason"]),
    Case("two-documents.yaml", SURE, "---\ntitle: Jobs\n---\n- glover\n- mason\n",
         ["glover", "mason"]),
]
# fmt: on
BY_FILE = {case.file: case for case in CASES}


def cases(*statuses):
    chosen = [case for case in CASES if case.status in statuses]
    return pytest.mark.parametrize("case", chosen, ids=[case.file for case in chosen])


def is_right(dealt, case):
    if dealt and case.file == "two-lists.csv":  # Across or down, the names are the same.
        return sorted(dealt) == sorted(pack(case.right))
    return dealt == pack(case.right)


@cases(SURE)
def test_what_nobody_would_doubt_is_read_in_silence(case):
    reading = case.read()
    assert reading.doubts == []
    assert is_right(reading.dealt, case), reading.dealt


@cases(QUESTION, EITHER)
def test_a_doubt_is_a_question_and_one_choice_is_right(case):
    reading = case.read()
    if case.status == EITHER and reading.sure:
        assert reading.dealt == pack(case.right)
    else:
        assert reading.dealt is None
        assert pack(case.right) in reading.answers(), reading.problems


@cases(QUESTION, EITHER)
def test_each_choice_ends_the_questions_and_deals_what_it_showed(case):
    reading = case.read()
    assert reading.choices or (case.status == EITHER and reading.sure)
    for choice in reading.choices:
        taken = reading.taking(choice)
        assert taken.doubts == [], choice
        shown = [entry for entry, _ in added_up(choice.entries)]
        assert shown, choice
        assert added_up(choice.entries) == added_up(taken.dealt[: len(shown)]), choice
    labels = [choice.label for choice in reading.choices]
    assert len(set(labels)) == len(labels), labels


def set_table(line):
    return settings(f"peasants:\n  tables:\n    {line}\n")


def rolled(line):
    set_table(line)
    return ok("roll", "12", "--seed", "7").out


@cases(QUESTION)
def test_each_choices_line_works_when_pasted_in_the_settings(case):
    write(case.file, case.content)
    with pytest.raises(InputError) as asked:
        playaids.load(set_table(f"{case.name}: {setting(case.file, dict(case.keys))}"))
    choices = [choice for problem in asked.value.problems for choice in problem.previews]
    assert choices
    for choice in choices:
        assert choice.paste in str(asked.value)
        by_keys = f"{case.name}: {setting(case.file, dict(case.keys) | choice.keys)}"
        assert rolled(choice.paste) == rolled(by_keys)


@pytest.mark.parametrize("file", ["gear-pounds.csv", "gear-nails.csv"])
def test_weights_no_deals_each_thing_equally_often(file):
    reading = read(file, BY_FILE[file].content, "gear", weights=False)
    assert (reading.dealt, reading.problems) == (pack(BY_FILE[file].right), [])


def test_gear_with_no_kind_is_plain_with_one_warning():
    reading = BY_FILE["gear-no-kind.txt"].read()
    assert [problem.severity for problem in reading.problems] == ["warning"]
    assert {gear.kind for gear in reading.table.entries} == {"plain"}


def test_no_choice_deals_a_whole_row_as_one_entry():
    answers = BY_FILE["no-header.csv"].read().answers()
    assert answers
    assert not [entry for dealt in answers for entry, _ in dealt if "," in entry]


def test_the_language_settles_its_own_code_page():
    reading = read("jobs.txt", BY_FILE["polish-1250.txt"].content, language="pl")
    assert (reading.dealt, reading.problems) == (pack(POLISH), [])


@pytest.mark.parametrize(
    ("file", "line"), [("pointers.json", 3), ("note-between.txt", 3), ("odd-entries.txt", 2)]
)
def test_a_question_names_the_line_in_doubt(file, line):
    (problem,) = BY_FILE[file].read().problems
    assert (problem.file, problem.line) == (file, line)


def test_a_pointer_is_dealt_if_they_say_so():
    as_typed = pack(["glover", "{{table:harbour jobs}}", "mason"])
    assert as_typed in BY_FILE["pointers.json"].read().answers()


@pytest.mark.usefixtures("without_trial_layout")
def test_check_lists_the_lines_skipped():
    write("names.txt", BY_FILE["sections.txt"].content)
    set_table("names: names.txt")
    said = ok("check").out
    for skipped in ("from the tax roll", "girls", "Boys", "Children"):
        assert skipped in said


@pytest.mark.parametrize("weight", ["null", '"N/A"'])
def test_one_bad_weight_in_a_mapping_is_named(weight):
    reading = read("t.json", f'{{"reeve": 3,\n"dyer": {weight},\n"cook": 1}}')
    (problem,) = reading.problems
    assert (reading.dealt, problem.line) == (None, 2)
    assert "dyer" in problem.message
