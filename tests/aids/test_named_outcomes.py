"""Pools and named outcomes, from a game.yaml to its cards."""

import pytest

import playaids
from tests.support import build, house_rules, ok, run, squeezed, text_of, write

GAME = """name: heist
rules: {critical: 7}
formulas:
  best(pool): critical if count(pool, 6) >= 2 else highest(pool)
  action(dice): best((dice)d6 if dice > 0 else 2d6kl1)
examples:
  - {name: Two sixes, formula: action(3), dice: [6, 1, 6], expect: 7}
"""
NAMES = "{1-3: Bad, 4-5: Mixed, 6: Good, 7: Critical}"


def game(odds, outcomes, cases="{}", more=""):
    entry = f"  - title: Roll\n    odds: {odds}\n    for: {cases}\n    outcomes: {outcomes}\n"
    write("heist/game.yaml", f"{GAME}reference:\n{entry}{more}")
    return "--game", "heist"


def cards(flags):
    return squeezed(text_of(build("heist-reference", *flags, "--players", 1)))


@pytest.mark.parametrize(
    ("odds", "outcomes", "cases", "expected"),
    [
        (
            "action(dice)",
            NAMES,
            "{dice: 0-2}",
            "by dice Bad Mixed Good Critical 0 75% 22% 3% 0% 1 50% 33% 17% 0% 2 25% 44% 28% 3%",
        ),
        ("2d6", "{6-: Miss, 7 to 9: Weak, 10+: Hit}", "{}", "Miss 42% Weak 42% Hit 17%"),
        ("d4 - 3", "{-2: Edge, -1-0: Middle, 1 or more: Edge}", "{}", "Edge 50% Middle 50%"),
        ("d4 <= n", "{true: Safe, no: Hurt}", "{n: [1]}", "Safe Hurt 1 25% 75%"),
        (
            "count((n)d6 >= aim)",
            "{0: Miss, 1+: Hit}",
            "{n: 1-2, aim: [4]}",
            "n aim Miss Hit 1 4 50% 50% 2 4 25% 75%",
        ),
        (
            "d4 + n",
            "{1: Catastrophe, 2: Unfortunately, 3: Regardless, 4+: Overwhelming}",
            "{n: 0-1}",
            "0 1 Catastrophe 25% 0% Unfortunately 25% 25% Regardless 25% 25% Overwhelming 25% 50%",
        ),
    ],
)
def test_outcomes_print_as_one_grid_in_words(odds, outcomes, cases, expected):
    assert squeezed(expected) in cards(game(odds, outcomes, cases))


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        ("{1-3: Bad, 4-6: Good}", "can give 7, which no outcome names"),
        ("{1-4: Bad, 4+: Good}", '"1-4" and "4+" overlap'),
        ("{Bad: 1-3, 4+: Good}", "Put the results first"),
        ("{1-3: No, and worse, 4+: Good}", '"and worse" has no name'),
    ],
)
def test_a_slip_in_the_outcomes_is_refused_with_its_line(outcomes, said):
    outcome = run("build", "heist-reference", *game("action(n)", outcomes, "{n: 0-2}"))
    assert outcome.code
    assert "game.yaml:12" in outcome.err
    assert said in outcome.err


def test_a_house_rule_cannot_leave_a_result_unnamed():
    flags = game("action(2)", NAMES)
    outcome = run(
        "build", "heist-reference", *flags, "--config", house_rules("heist", {"critical": 8})
    )
    assert outcome.code
    assert "under these house rules" in outcome.err
    assert "can give 8" in outcome.err


def test_the_cards_speak_the_games_words():
    words = "words: {chance: Deine Chance, by: 'nach {name}', reference_back: Regeln}\n"
    assert "DeineChance,nachn" in cards(game("action(n)", NAMES, "{n: 1-2}", words))


def test_later_fields_read_the_dice_of_an_earlier_one():
    fields = "character: {pool: 2d6, top: highest(pool), low: lowest(pool)}\n"
    dealt = ok("roll", 20, *game("action(1)", NAMES, more=fields), "--format", "json").json
    assert all(each["top"] + each["low"] == each["pool"] for each in dealt)
    assert any(each["top"] > each["low"] for each in dealt)


def test_a_cell_and_a_field_with_a_condition_are_pools_too():
    fields = """tables: {jobs: {file: jobs.csv, column: Job}}
character:
  job: {table: jobs}
  kit: job.pool
  best: highest(kit)
  spare: {formula: 3d1, if: kit == 2}
  ones: count(spare, 1)
"""
    write("heist/jobs.csv", "Job,Pool\nLookout,2d1\nCutter,4d1\n")
    game("count(spare, 1)", "{0: Empty, 3: Full}", more=fields)
    dealt = playaids.load(game="heist").roll(2)
    assert {(each["kit"], each["best"], each["ones"]) for each in dealt} == {(2, 1, 3), (4, 1, 0)}
    assert {type(each["kit"]) for each in dealt} == {int}
    sheet = squeezed(text_of(build("heist-sheet", "--game", "heist")))
    assert squeezed("Count is how many dice of that roll") in sheet
