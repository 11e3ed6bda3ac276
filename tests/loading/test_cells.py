"""Cells of a folder's game that could be misread: each is read rightly, or asked about."""

from fractions import Fraction
from itertools import product

import pytest

from tests.support import ok, run, squeezed, text_of, write


def game(*fields, more="", **tables):
    for name, text in tables.items():
        write(f"fen/{name}.csv", text)
    listed = "".join(f"  {name}: {name}.csv\n" for name in tables)
    character = "".join(f"  {field}\n" for field in fields)
    write("fen/game.yaml", f"name: fen\ncharacter:\n{character}tables:\n{listed}{more}")


def errors():
    found = run("check", "--game", "fen", "--json").json["problems"]
    return [each for each in found if each["severity"] == "error"]


def cards(count=60):
    return ok("roll", count, "--game", "fen", "--seed", "7", "--format", "json").json


def pairs(first, second):
    return {(card[first], card[second]) for card in cards()}


def odds(formula):
    found = ok("odds", "formula", formula, "--game", "fen", "--json").json
    return {int(value): Fraction(chance) for value, chance in found["distribution"].items()}


def paid(cell):
    game("job: {table: jobs}", "purse: job.wage", jobs=f'Job,Wage\nCook,"{cell}"\n')


@pytest.mark.parametrize(
    ("cell", "dice"),
    [
        *((f"1{to}6", "d6.") for to in ("-", "–", "—", "−", "‑", " - ", " to ", "..")),
        ("2-12", "2d6, or d11 + 1 "),
        ("2-7", "d6 + 1."),
        ("0-3", "d4 - 1."),
        ("10-60", "10 * d6, "),
        ("01-00", "d100."),
        ("11-66", "d66."),
        ("1-66", "d066."),
        ("6-1", "d6."),
        ("1-6 gp", "d6."),
        ("1-4+1", "d4."),
        ("(3-18)*10", "3d6, "),
        ("d4 + 1-6", "d6."),
    ],
)
def test_a_range_in_a_cell_is_refused_with_its_dice(cell, dice):
    paid(cell)
    (found,) = errors()
    assert (found["file"], found["line"]) == ("fen/jobs.csv", 2)
    assert found["fix"].startswith(f"Write {dice}")


@pytest.mark.parametrize(
    ("cell", "least"), [("d4-6", -5), ("2d6-8", -6), ("-1", -1), ("10 - 2", 8), ("1-2*d4", -7)]
)
def test_subtraction_in_a_cell_is_still_subtraction(cell, least):
    paid(cell)
    assert min(odds("purse")) == least


@pytest.mark.parametrize(
    "field", ["hp: 1-3", "hp: {text: '{1-3} rats'}", "hp: {table: jobs, count: 1-3}"]
)
def test_a_range_is_refused_wherever_a_formula_stands(field):
    game(field, jobs="Job\nCook\nPage\nGroom\n")
    assert [(x["line"], x["fix"]) for x in errors()] == [(3, "Write d3.")]


@pytest.mark.parametrize("die", ["d66", "1D66", "d44", "d88", "d666"])
def test_a_digit_die_is_a_die_for_each_digit(die):
    digits = die.lower().partition("d")[2]
    faces = product("12345678"[: int(digits[0])], repeat=len(digits))
    results = [int("".join(each)) for each in faces]
    paid(die)
    assert odds("purse") == odds(die) == dict.fromkeys(results, Fraction(1, len(results)))
    assert {card["purse"] for card in cards()} <= {*results}


def test_d66_in_an_example_a_sum_and_on_the_sheet():
    example = "examples: [{name: Tens first, formula: omen, dice: [3, 5], expect: 35}]"
    game("omen: d66", "age: d066", more=example)
    assert errors() == []
    assert odds("age") == dict.fromkeys(range(1, 67), Fraction(1, 66))
    assert odds("2d66") == odds("d66 + d66")
    assert "d066" in run("odds", "formula", "2d66kh1", "--game", "fen").err
    ok("build", "fen-sheet", "--game", "fen")
    words = "A d066 is a die with 66 sides. For a d66, roll a d6 each for the tens and units."
    assert squeezed(words) in squeezed(text_of("output/fen-sheet.pdf"))


def gifts(*cells, jobs="Job\nMage\nThief\nHedge Knight\n", by="job"):
    rows = "".join(f'gift{at},"{cell}"\n' for at, cell in enumerate(cells))
    field = f"gift: {{table: gifts, where: {{for: {by}}}}}"
    game("job: {table: jobs}", "level: d4", field, jobs=jobs, gifts=f"Gift,For\n{rows}")


@pytest.mark.parametrize("between", [", ", ",", "; ", "/", " or ", " and ", " & ", " oder ", " "])
def test_where_matches_one_of_several_words(between):
    gifts(f"Mage{between}THIEF", "Hedge Knight, Mage")
    expected = {("Mage", "gift0"), ("Thief", "gift0"), ("Mage", "gift1"), ("Hedge Knight", "gift1")}
    assert pairs("job", "gift") == expected


@pytest.mark.parametrize("word", ["any", "All", "*", "alle"])
def test_any_matches_all_and_a_dash_none(word):
    gifts("Mage", word, "-")
    everyone = {(job, "gift1") for job in ("Mage", "Thief", "Hedge Knight")}
    assert pairs("job", "gift") == {("Mage", "gift0"), *everyone}


def test_a_plain_word_matches_one_of_several_too():
    gifts("Mage, Thief", "any", "Mage", by="thief")
    assert {card["gift"] for card in cards()} == {"gift0", "gift1"}


def test_a_list_in_yaml_is_several_words():
    rows = "[{gift: Lamp, for: [Hedge Knight, Mage, Monk]}, {gift: Hat, for: Mage}]"
    more = f"  jobs: [Mage, Hedge Knight]\n  gifts: {rows}\n"
    game("job: {table: jobs}", "gift: {table: gifts, where: {for: job}}", more=more)
    assert pairs("job", "gift") == {("Mage", "Lamp"), ("Mage", "Hat"), ("Hedge Knight", "Lamp")}


def test_numbers_may_be_several_or_any():
    gifts("1, 3-4", "any", by="level")
    expected = {(n, "gift0") for n in (1, 3, 4)} | {(n, "gift1") for n in (1, 2, 3, 4)}
    assert pairs("level", "gift") == expected


def test_an_entry_with_a_slash_is_one_thing():
    gifts("Mage", "Thief", "Mage/Thief", jobs="Job\nMage\nThief\nMage/Thief\n")
    assert pairs("job", "gift") == {("Mage", "gift0"), ("Thief", "gift1"), ("Mage/Thief", "gift2")}


def test_a_sought_cell_may_list_several_or_be_one_thing():
    jobs = 'Job,Art\nMage,"Fire, Ice"\nMonk,"Ash, Grey"\nNun,"Dove, Grey"\n'
    gifts("Fire", "Ice", "Ash, Grey", "Dove, Grey", jobs=jobs, by="job.art")
    expected = {("Mage", "gift0"), ("Mage", "gift1"), ("Monk", "gift2"), ("Nun", "gift3")}
    assert pairs("job", "gift") == expected


@pytest.mark.parametrize(("cell", "by"), [("any", "job"), ("Mage", "Mage"), ("1-4", "level")])
def test_a_blank_under_where_offers_any(cell, by):
    gifts(cell, "", by=by)
    (found,) = errors()
    assert (found["file"], found["line"]) == ("fen/gifts.csv", 3)
    assert "Write any" in found["fix"]


@pytest.mark.parametrize(
    ("loot", "shown"), [("Loot,Size\n{d1} rats,1\n", "loot"), ("Loot,Size\nx,{d1} rats\n", "note")]
)
def test_curly_brackets_are_a_question_that_either_line_settles(loot, shown):
    note = "note: {text: '{loot.size}'}"
    game("loot: {table: loot, label: 'Loot, mine', if: d1 == 1}", note, loot=loot)
    (found,) = errors()
    assert found["choices"] == [{"fill": True}, {"fill": False}]
    assert "loot.csv:2" in found["message"]
    assert run("roll", "--game", "fen").code == 1
    for choice, printed in zip(found["previews"], ["1 rats", "{d1} rats"], strict=True):
        assert 'label: "Loot, mine", if: d1 == 1}' in choice["paste"]
        game(choice["paste"], note, loot=loot)
        assert cards(1)[0][shown] == printed


def test_brackets_that_never_print_are_no_question():
    game("loot: {table: loot}", loot="Loot,Note\nrats :-{,{d6}\n")
    assert errors() == []


def test_fill_is_not_offered_for_brackets_that_it_cannot_fill():
    game("loot: {table: loot}", loot="Loot\na {red} hat\n")
    assert [found["choices"] for found in errors()] == [[{"fill": False}]]


def two_columns(second, rows):
    write("fen/both.csv", f"Job,Tool\n{rows}")
    tables = "  jobs: {file: both.csv, column: Job}\n  tools: {file: both.csv, column: Tool}\n"
    game("job: {table: jobs}", second, more=tables)


def test_two_columns_of_one_file_are_a_question_that_either_line_settles():
    rows, matched = "Miner,pick\nCook,pan\n", {("Miner", "pick"), ("Cook", "pan")}
    two_columns("tool: {table: tools}", rows)
    (found,) = errors()
    together, apart = (choice["paste"] for choice in found["previews"])
    two_columns(together, rows)
    assert pairs("job", "tool") == matched
    two_columns(apart, rows)
    assert pairs("job", "tool") > matched


def test_columns_of_different_lengths_are_separate_lists():
    two_columns("tool: {table: tools}", "Miner,pick\nCook,pan\nPage,\n")
    assert errors() == []
