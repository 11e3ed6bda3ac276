"""Rows, lookups, lists and blanks in a folder's game, through the command line."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from tests.support import ok, run, settings, squeezed, text_of, write

RELEASED = Path(__file__).with_name("games-1.1.0")
GAME = """\
name: moor
rules: {frail: 8, bonus: 0}
character:
  might: 3d6
  knack: {formula: (might - 10) // 2, signed: yes}
  hp: d2 + bonus
  coins: d3
  trade: {table: trades}
  tool: {text: "{trade.tool} ({trade.damage})"}
  purse: trade.wage + d6
  past: {table: pasts, where: {hp: hp, coins: coins}}
  keepsake: {table_from: past.keepsakes}
  quirks: {table: quirks, count: 2}
  charm: {table: charms, if: might <= frail}
  debt: {formula: d4, if: coins == 1}
  owed: debt
  omen: {table: omens, fill: yes}
  mood: {table: moods, where: {roll: might}}
tables:
  trades: {file: trades.csv, column: Trade}
  pasts:
    - {hp: 1, coins: 1-2, past: Beggar, keepsakes: rags}
    - {hp: 1, coins: 3, past: Monk, keepsakes: charms}
    - {hp: 2, coins: 1+, past: Monk, keepsakes: ""}
  rags: [Sock, Hat]
  quirks: [Hums, "Squints, badly", Spits]
  charms: [Foot, Tooth]
  omens: ["Knack {knack}", "{2d6} crows over the {trade}"]
  moods: {9 or less: Low, 10-15: Fair, 16+: High}
"""
TRADES = "Trade,Tool,Damage,Wage\nMiner,pick,d6,d4\nCook,pan,d4,2\nSmith,tongs,d8,−1\n"
TOOLS = {"Miner": "pick (d6)", "Cook": "pan (d4)", "Smith": "tongs (d8)"}


def game(*changes, more="", trades=TRADES):
    text = GAME
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    write("moor/game.yaml", text + more)
    write("moor/trades.csv", trades)


def roll(*flags, form="json"):
    return ok("roll", *flags, "--game", "moor", "--seed", "7", "--format", form)


def problems(severity="error"):
    found = run("check", "--game", "moor", "--json").json["problems"]
    return [x for x in found if x["severity"] == severity and "no example" not in x["message"]]


def odds(formula):
    found = ok("odds", "formula", formula, "--game", "moor", "--json").json
    return {int(value): Fraction(chance) for value, chance in found["distribution"].items()}


@pytest.mark.parametrize("name", ["starter", "slow-post", "turns"])
def test_a_released_game_deals_the_same_characters(name):
    flags = ["--from", 25, "--seed", "owl", "--format", "csv"]
    dealt = ok("roll", 12, "--game", RELEASED / name, *flags).out
    assert dealt == (RELEASED / f"{name}.csv").read_text("utf-8")


def test_every_card_keeps_its_rows_together():
    game()
    assert problems() == problems("warning") == []
    cards = roll(90).json
    for card in cards:
        might, trade, is_poor = card["might"], card["trade"], card["coins"] < 3
        assert card["tool"] == TOOLS[trade]
        low, high = {"Miner": (2, 10), "Cook": (3, 8), "Smith": (0, 5)}[trade]
        assert low <= card["purse"] <= high
        assert card["past"] == ("Beggar" if card["hp"] == 1 and is_poor else "Monk")
        keepsakes = [None] if card["hp"] == 2 else ["Sock", "Hat"] if is_poor else ["Foot", "Tooth"]
        assert card["keepsake"] in keepsakes
        assert len(set(card["quirks"])) == 2
        assert (card["charm"] is None) == (might > 8)
        assert (card["debt"] is None) == (card["coins"] > 1)
        assert repr(card["owed"]) == repr(card["debt"] or 0)
        knack = f"Knack {card['knack']:+}".replace("-", "−")
        assert card["omen"] in [knack, *(f"{n} crows over the {trade}" for n in range(2, 13))]
        assert card["mood"] == ("Low" if might < 10 else "Fair" if might < 16 else "High")
    assert Counter(card["trade"] for card in cards) == dict.fromkeys(TOOLS, 30)
    assert {card["keepsake"] for card in cards} == {None, "Sock", "Hat", "Foot", "Tooth"}


def test_a_card_is_the_same_in_any_deck():
    game()
    cards = roll(30).json
    assert roll(4).json == cards[:4]
    assert roll(5, "--from", 21).json == cards[20:25]
    assert roll("--cards", "2,17,29").json == [cards[1], cards[16], cards[28]]


@pytest.mark.parametrize("form", ["csv", "yaml"])
def test_lists_and_gaps_come_back_as_characters(form):
    game(("count: 2", "count: d2"))
    cards = roll(8).json
    assert ["Squints, badly"] in [card["quirks"] for card in cards]
    write(f"party.{form}", roll(8, form=form).out)
    settings(f"games: [moor]\nmoor: {{characters: party.{form}}}")
    ok("build", "moor-sheet")
    text = squeezed(text_of("output/moor-sheet.pdf"))
    assert "None" not in text and "Squints;" not in text
    assert all(squeezed(quirk) in text for card in cards for quirk in card["quirks"])


def test_a_description_leaves_out_what_was_not_dealt():
    game()
    card = next(each for each in roll(9).json if each["charm"] is None)
    text = roll("--cards", card["card"], form="text").out
    assert "Charm" not in text and f"Quirks: {'; '.join(card['quirks'])}\n" in text


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("coins: d3", "coins: d3 - 1", 11, "no row of the pasts table where hp is"),
        ("10-15", "10-14", 18, "mood finds no row of the moods table where roll is 15"),
        ("keepsakes: rags", "keepsakes: rugs", 22, 'there is no table "rugs"'),
        ("count: 2", "count: d4", 13, "quirks needs 4 entries, and the quirks table has 3"),
        ("{trade.tool}", "{trade.tol}", 9, 'the trades table has no column "tol"'),
        ("trade.wage", "quirks.wage", 10, '"quirks" is not rolled yet'),
        ("trade.wage", "trade", 10, '"trade" is a text'),
        ("{2d6}", "{2d6 +}", 28, "expected a number"),
        ("{2d6}", "{6 // (coins - 1)}", 28, "divide by zero"),
        ("{2d6}", "{2d6", 28, "has no partner"),
        ("{2d6}", "{omen}", 28, '"omen" is not rolled yet'),
        ("{2d6}", "{mood}", 28, '"mood" is not rolled yet'),
        ("past.keepsakes", "keepsake.next", 12, '"keepsake" is not rolled yet'),
        ("past.keepsakes", "rags", 12, "is not a cell that can name a table"),
        ("coins: 1-2", "coins: few", 22, 'a number under coins, and finds "few"'),
        ("owed: debt", "owed: quirks.cost", 16, "quirks is a list"),
        ("d4, if", "d4, count: 2, if", 15, "count is for a table"),
    ],
)
def test_check_proves_the_lookups(old, new, line, message):
    game((old, new))
    (found,) = problems()
    assert message in found["message"]
    assert found["line"] == line


@pytest.mark.parametrize("cell", ["", "lots", "purse"])
def test_a_cell_that_is_no_number_is_named_with_its_line(cell):
    game(trades=TRADES.replace("d4,2", f"d4,{cell}"))
    (found,) = problems()
    assert (found["file"], found["line"]) == ("moor/trades.csv", 3)


def test_a_lookup_is_proved_only_for_rolls_that_reach_it():
    game(("where: {roll: might}", "where: {roll: might}, if: might != 15"), ("10-15", "10-14"))
    assert problems() == []


def test_a_house_rule_that_breaks_a_lookup_is_blamed():
    game()
    settings("games: [moor]\nhouse_rules: {moor: {bonus: 1}}")
    (found,) = problems()
    assert found["file"] == "playaids.yaml" and "where hp is 3" in found["message"]


def test_braces_in_a_cell_or_an_unfilled_entry_stay_text():
    trades = "Trade,Tool,Damage,Wage\n{might},{0.__class__} %s,{{ 7 * 7 }},1\n"
    game(("{table: trades}", "{table: trades, fill: no}"), trades=trades)
    for card in roll(2).json:
        assert (card["trade"], card["tool"]) == ("{might}", "{0.__class__} %s ({{ 7 * 7 }})")
    assert any(card["omen"].endswith("over the {might}") for card in roll(2).json)


def test_texts_match_a_field_a_cell_or_a_word():
    more = """\
  gifts:
    - {name: Lamp, trade: miner, size: d6, kind: gift}
    - {name: Salt, trade: Cook, size: d4, kind: gift}
    - {name: Nail, trade: Smith, size: d8, kind: gift}
    - {name: Curse, trade: Smith, size: d8, kind: bane}
"""
    field = "  gift: {table: gifts, where: {trade: trade, size: trade.damage, kind: gift}}\ntables:"
    game(("tables:", field), more=more)
    assert problems() == problems("warning") == []
    pairs = {(card["trade"], card["gift"]) for card in roll(9).json}
    assert pairs == {("Miner", "Lamp"), ("Cook", "Salt"), ("Smith", "Nail")}


def test_rows_with_one_entry_are_each_dealt():
    game(trades=TRADES + "Cook,pot,d4,2\n")
    assert problems("warning") == []
    assert sorted(card["tool"] for card in roll(4).json) == sorted([*TOOLS.values(), "pot (d4)"])


def test_a_gms_own_rows_are_read_and_proved():
    game()
    write("more.csv", "Trade,Tool,Damage,Wage\nThief,wire,d2,9\n")
    tables = "{trades: {add: more.csv}, moods: {add: {19-20: Odd}}}"
    settings(f"games: [moor]\nmoor: {{tables: {tables}}}")
    assert problems() == []
    assert {card["tool"] for card in roll(4).json} == {*TOOLS.values(), "wire (d2)"}
    settings("games: [moor]\nmoor: {tables: {trades: more.csv}}")
    assert odds("trade.wage") == {9: 1}
    settings("games: [moor]\nmoor: {tables: {trades: [Thief]}}")
    assert "the trades table has no column" in problems()[0]["message"]


def test_a_column_that_is_looked_up_is_not_taken_for_rolls_or_entries():
    write("moor/levels.csv", "Level,Title,HD\n1,Novice,4\n2-3,Adept,6\n")
    field = "  title: {table: levels, where: {level: coins}}\n  hd: title.hd\ntables:"
    game(("tables:", field), more="  levels: levels.csv\n")
    assert problems("warning") == []
    found = {(card["coins"], card["title"], card["hd"]) for card in roll(20).json}
    assert found == {(1, "Novice", 4), (2, "Adept", 6), (3, "Adept", 6)}


def test_a_quantity_that_a_field_reads_says_nothing_of_how_often():
    trades = "Trade,Tool,Damage,Qty\nA,a,d4,1\nB,b,d4,3\n"
    game(("trade.wage", "trade.qty"), trades=trades)
    assert problems() == problems("warning") == []
    assert odds("trade.qty") == {1: Fraction(1, 2), 3: Fraction(1, 2)}
    game(("trade.wage", "2"), trades=trades)
    assert problems()[0]["choices"] == [{"weights": False}, {"weights": "Qty"}]


def test_an_example_names_its_row():
    example = "examples:\n  - {name: Pay, formula: purse, dice: [3, 2], expect: 5%s}\n"
    game(more=example % ", given: {trade: miner}")
    assert problems() == []
    game(more=example % "")
    assert "the row of trade is not given" in problems()[0]["message"]


def test_fields_that_take_turns_at_a_table_have_no_joint_odds():
    game(("  purse:", "  second: {table: trades}\n  purse:"))
    assert odds("second.wage") == odds("trade.wage")
    outcome = run("odds", "formula", "trade.wage + second.wage", "--game", "moor")
    assert outcome.code and "take turns" in outcome.err


CELLS = {"0": [0], "3": [3], "-2": [-2], "d2": [1, 2], "d3 + 1": [2, 3, 4]}
FORMULAS = {
    "job.pay + luck": lambda luck, pay, gain, worth: pay + luck,
    "gain * find.worth + luck": lambda luck, pay, gain, worth: gain * worth + luck,
    "max(gain, luck) - find.worth": lambda luck, pay, gain, worth: max(gain, luck) - worth,
}


@pytest.mark.parametrize("seed", range(8))
def test_exact_odds_agree_with_brute_force_and_with_the_deck(seed):
    pick = random.Random(seed)

    def rows(name, count, **columns):
        return [
            {"name": f"{name}{n}", "qty": pick.randint(1, 3)}
            | {key: pick.choice(cells) for key, cells in columns.items()}
            for n in range(count)
        ]

    jobs = rows("job", 4, pay=[*CELLS], finds=["near", "far"], luck=["2-4", "3", "4-6", "5-6"])
    jobs[0]["luck"] = "2-6"
    tables = {name: rows(name, 3, worth=[*CELLS]) for name in ("near", "far")}
    least = pick.randint(2, 5)
    character = {
        "luck": "2d3",
        "job": {"table": "jobs", "where": {"luck": "luck"}},
        "gain": "job.pay",
        "find": {"table_from": "job.finds", "if": f"luck >= {least}"},
        "worth": "find.worth",
    }
    whole = {"name": "moor", "character": character, "tables": tables | {"jobs": jobs}}
    write("moor/game.yaml", repr(whole))

    def shares(rows, key):
        total = sum(row["qty"] for row in rows)
        for row in rows:
            for value in CELLS[row[key]]:
                yield row, value, Fraction(row["qty"], total * len(CELLS[row[key]]))

    cases = Counter()
    for luck in map(sum, product((1, 2, 3), repeat=2)):
        fit = [job for job in jobs if int(job["luck"][0]) <= luck <= int(job["luck"][-1])]
        for job, gain, chance in shares(fit, "pay"):
            finds = shares(tables[job["finds"]], "worth") if luck >= least else [(None, 0, 1)]
            for (_, worth, share), pay in product(finds, CELLS[job["pay"]]):
                cases[luck, pay, gain, worth] += chance * share / 9 / len(CELLS[job["pay"]])
    for formula, meaning in FORMULAS.items():
        expected = Counter()
        for case, chance in cases.items():
            expected[meaning(*case)] += chance
        assert odds(formula) == expected
    dealt = Counter(x["gain"] * x["worth"] + x["luck"] for x in roll(500).json)
    exact = odds("gain * worth + luck")
    assert set(dealt) <= set(exact)
    assert all(abs(dealt[value] / 500 - chance) < 0.08 for value, chance in exact.items())
