import pytest

from tests.support import ok, run, settings, write


def game(name, bonus=0):
    write(
        f"{name}/game.yaml",
        f"format: 1\nname: {name}\ntitle: Barrow Crawl\nsite: example.org\n"
        f"rules:\n  saves: {{die_bonus: {bonus}}}\n"
        "formulas:\n  save(score): d20 + saves.die_bonus <= score\n  share(n): 12 // n\n"
        "character:\n  str: 3d6\n",
    )


def answer(*arguments):
    return ok("odds", "formula", *arguments, "--json").json


def test_json_is_exact():
    assert answer("4d6kh3 >= 15") == {"chance": "25/108"}
    assert answer("d6 > 6") == {"chance": "0"}
    assert answer("-d2") == {"mean": "-3/2", "distribution": {"-2": "1/2", "-1": "1/2"}}


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("4d6kh3 >= 15", "Chance 25/108 (23%) yes 23% #"),
        ("4d6kh3", "Mean 15869/1296 (12.24), median 12, from 3 to 18 3 <1%"),
        ("7", "Mean 7, median 7, from 7 to 7 7 100% #"),
        ("d100 - 51", "-50 to -47 4% #"),
        ("d4 * 100000000000", " 200000000000 25% #"),
        ("d100 * 1000000000", "1000000000-4300000000 4% #"),
        ("100d6 > 350", "Chance 49% (--json"),
    ],
)
def test_text_has_a_chart(formula, words):
    assert words in " ".join(ok("odds", "formula", formula).out.split())


@pytest.mark.parametrize(
    ("formula", "culprit"),
    [("d6 / 2", "/"), ("1 +\tsttr", "s"), ("1 + " * 50 + "$" + " + 1" * 50, "$"), ("1//0", "/")],
)
def test_a_wrong_formula_gets_a_caret(formula, culprit):
    code, out, err = run("odds", "formula", formula)
    *_, line, caret, _fix = err.splitlines()
    assert (code, out, line[caret.index("^")]) == (2, "", culprit)


def test_a_game_lends_its_names_and_house_rules():
    game("barrow")
    assert answer("save(str)", "--game", "barrow") == {"chance": "21/40"}
    settings("games: [barrow]\nhouse_rules:\n  barrow:\n    saves: {die_bonus: 2}\n")
    assert answer("save(12)") == {"chance": "1/2"}
    assert "game.yaml:9: this can divide by zero" in run("odds", "formula", "share(0)").err


def test_one_of_several_games_must_be_chosen():
    game("barrow")
    game("cairns", bonus=2)
    settings("games: [barrow, cairns]\n")
    assert answer("d2 == 1") == {"chance": "1/2"}
    assert "choose it with --game" in run("odds", "formula", "save(12)").err
    assert answer("save(12)", "--game", "cairns") == {"chance": "1/2"}
