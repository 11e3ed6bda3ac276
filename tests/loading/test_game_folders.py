"""A game in a folder, through the command line."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from playaids.loading import file_access
from tests.support import load, ok, run, settings, write

GAME = """\
format: 1
name: barrow
title: Barrow Crawl
site: example.org
rules:
  saves: {die_bonus: 0}
formulas:
  mod(score): (score - 10) // 2
  save(score): d20 + saves.die_bonus <= score
character:
  name: {table: names}
  str: 3d6
  hp: max(1, d6 + mod(str))
tables:
  names: names.txt
reference:
  - {title: Saves, text: Roll a d20 at or under your score., odds: save(score), for: {score: 3-18}}
examples:
  - {name: A save on the nose, formula: save(12), dice: [12], expect: true}
"""
NAMES = [f"Hero {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÑ"]
PAGE = (
    '<document title="T">{{% include "peasants/styles.xml" %}}'
    '<page style="page">{}</page></document>'
)


def game(*changes, more=""):
    text = GAME
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    write("barrow/game.yaml", text + more)
    write("barrow/names.txt", "\n".join(NAMES))


def rolled(*flags):
    return ok("roll", "--game", "barrow", "--seed", "7", "--format", "json", *flags).json


def problems(severity="error"):
    found = run("check", "--game", "barrow", "--json").json["problems"]
    return [(x["file"], x["line"], x["message"]) for x in found if x["severity"] == severity]


def text_of(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def test_a_card_is_the_same_in_any_deck_and_names_last():
    game()
    deck = rolled(70)
    assert list(deck[0]) == ["card", "seed", "name", "str", "hp"]
    assert sorted(card["name"] for card in deck[:30]) == sorted(NAMES)
    assert rolled(5, "--from", 29) == deck[28:33]
    assert rolled("--cards", "2,40-41,65") == [deck[1], deck[39], deck[40], deck[64]]
    for card in deck:
        bonus = (card["str"] - 10) // 2
        assert max(1, 1 + bonus) <= card["hp"] <= max(1, 6 + bonus)


@pytest.mark.parametrize("kind", ["csv", "excel", "json", "yaml"])
def test_what_roll_writes_comes_back_as_characters(kind):
    game(("str: 3d6", "str: 3d6 - 20\n  lucky: d6 > 3"))
    name = f"party.{'csv' if kind == 'excel' else kind}"
    write(name, ok("roll", 4, "--game", "barrow", "--seed", "7", "--format", kind).out)
    settings(f"games: [barrow]\nbarrow: {{characters: {name}}}")
    assert list(load(Path("playaids.yaml")).games["barrow"].settings.characters) == rolled(4)


def test_weights_are_dealt_as_a_pack_that_fields_share():
    fields = "  left: {table: gear}\n  right: {table: gear}\ntables:\n  gear: gear.txt\n"
    game(("tables:\n", fields))
    write("barrow/gear.txt", "1-3 rope\n4-5 lamp\n6 sword\n")
    held = Counter(card[hand] for card in rolled(3) for hand in ("left", "right"))
    assert held == {"rope": 3, "lamp": 2, "sword": 1}


def test_the_settings_give_it_a_section_and_house_rules():
    game(("str: 3d6", "str: 3d6 + saves.die_bonus"))
    before = rolled(3)
    write("party.csv", ok("roll", 2, "--game", "barrow", "--format", "csv").out)
    settings(
        "games: [barrow]\nhouse_rules: {barrow: {Saves: {die bonus: 20}}}\n"
        "barrow: {tables: {names: {add: [Zed]}}, characters: party.csv}"
    )
    assert [card["str"] - 20 for card in rolled(3)] == [card["str"] for card in before]
    assert {card["name"] for card in rolled(31)} == {*NAMES, "Zed"}
    assert "handy" in ok("roll", "--format", "json").json[0]
    understood = ok("check", "--game", "barrow", "--json").json["settings"]
    assert understood["house_rules"] == {"barrow": {"saves": {"die_bonus": 20}}}
    assert [who["card"] for who in understood["barrow"]["characters"]] == [1, 2]


def test_rules_and_examples_may_have_files_of_their_own():
    game(("rules:\n  saves: {die_bonus: 0}\n", ""))
    write("barrow/rules/saves.yaml", "die_bonus: 0\nmotto: Run\n")
    write(
        "barrow/examples.yaml", "- {name: HP, formula: hp, given: {str: 14}, dice: [3], expect: 5}"
    )
    outcome = ok("check", "--game", "barrow")
    assert "Barrow Crawl: 2 rules values agree with 2 worked examples" in outcome.out
    assert "names: 30 entries from" in outcome.out
    assert not outcome.err


@pytest.mark.parametrize("name", ["24xx", "in", "Barrow-Crawl"])
def test_any_plain_name_will_do(name):
    game(("name: barrow", f"name: {name}"), ("str", "def"))
    settings(f"games: [barrow]\n{name}: {{characters: [{{def: 3}}]}}")
    assert ok("roll", "--game", name).out.startswith("Hero")


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("name: barrow", "name: pigeons", 2, "is taken"),
        ("name: barrow", "name: house-rules", 2, "is taken"),
        ("name: barrow", "name: ../up", 2, "cannot be called"),
        ("mod(str))", "mod(stx))", 13, 'column 23, in "max(1, d6 + mod(stx))": unknown name'),
        ("str: 3d6", "str: 3d6 + hp", 12, '"hp" is not rolled yet'),
        ("str: 3d6", "str: 3d6 + name", 12, '"name" is a text'),
        ("str: 3d6", "str: 3d6\n  seed: d6", 13, "is taken"),
        ("table: names", "table: nams", 11, 'Did you mean "names"'),
        ("str: 3d6", "str: 60 // (d100 - 37)", 12, "zero"),
        ("odds: save(score)", "odds: 9 // (score - 11)", 17, "when score is 11"),
        ("odds: save(score)", "odds: 100d1000kh50 > score", 17, "too long"),
        ("3-18", "1-9999", 17, "9,999 values"),
        ("die_bonus: 0", "die_bonus: 1", 19, "saves.die_bonus is 1 at"),
        ("dice: [12]", "dice: [12, 4]", 19, "leaves 4"),
        ("dice: [12]", "dice: []", 19, "one more d20"),
        ("names.txt", "../outside.txt", 15, "outside the folder"),
    ],
)
def test_a_mistake_has_its_line(old, new, line, said):
    game((old, new))
    write("outside.txt", "Secret")
    ((file, at, message),) = problems()
    assert (Path(file), at) == (Path("barrow/game.yaml"), line)
    assert said in message


def test_mistakes_come_all_at_once():
    game(("3d6", "3d"), ("// 2", "// two"), ("expect: true", "expect: maybe"), ("site", "sight"))
    assert sorted(line for _, line, _ in problems()) == [4, 8, 12, 19]


def test_a_chain_that_doubles_is_refused_in_a_few_lines():
    links = "".join(f"  f{n}: f{n - 1} + f{n - 1}\n" for n in range(1, 60))
    game(("formulas:\n", f"formulas:\n  f0: d6\n{links}"))
    found = problems()
    assert 0 < len(found) <= 5
    assert all("steps" in message for _, _, message in found)


def test_a_house_rule_that_divides_by_zero_is_blamed():
    game(("str: 3d6", "str: 3d6 // (1 + saves.die_bonus)"))
    settings("house_rules:\n  barrow: {saves: {die_bonus: -1}}")
    ((file, line, message),) = problems()
    assert (file, line) == ("playaids.yaml", 2)
    assert "under these house rules" in message


def test_check_warns_of_what_no_example_depends_on():
    game(("die_bonus: 0", "die_bonus: 0, spare: 1"))
    assert [(line, message.split(". ")[0]) for _, line, message in problems("warning")] == [
        (6, "no example depends on the rules value saves.spare"),
        (8, "no example depends on the formula mod"),
    ]


def test_build_makes_that_games_aids_and_the_gms_own():
    game(more="aids: {map: {summary: A map}}")
    write("barrow/map.xml", PAGE.format('<text>{{ rule("saves.die_bonus") }} here</text>'))
    write("note.xml", PAGE.format("<text>Mine</text>"))
    settings("aids: {note: {template: note.xml}}\nhouse_rules: {barrow: {saves: {die_bonus: 3}}}")
    with file_access.recording() as watched:
        ok("build", "--game", "barrow", "--seed", "7", "--count", 2, "--skip", 1)
    made = {path.stem for path in Path("output").glob("*.pdf")}
    assert made == {"note", *(f"barrow-{x}" for x in ("deck", "sheet", "reference", "kit", "map"))}
    assert "3† here" in text_of("output/barrow-map.pdf")
    deck = text_of("output/barrow-deck.pdf").lower()
    assert [card["name"].lower() in deck for card in rolled(3)] == [False, True, True]
    assert {Path("barrow", name) for name in ("game.yaml", "names.txt", "map.xml")} <= {*watched}


def test_the_gms_template_beats_the_games_which_beats_ours():
    game()
    settings("games: [barrow]\ntemplates: mine")
    Path("mine").mkdir()
    ok("template", "barrow-deck")
    copy = Path("mine/barrow/deck.xml")
    assert "<document" in copy.read_text(encoding="utf-8")
    game(more="aids: {deck: {template: deck.xml}}")
    write("barrow/deck.xml", PAGE.format("<text>Theirs {{ characters | length }}</text>"))
    write(copy, PAGE.format("<text>Mine</text>"))
    assert not ok("build", "barrow-deck").err
    assert "Mine" in text_of("output/barrow-deck.pdf")
    copy.unlink()
    ok("roll", 2, "--game", "barrow", "--pdf", "two.pdf")
    assert "Theirs 2" in text_of("two.pdf")


@pytest.mark.parametrize(
    "reach",
    [
        '<image src="../private.png" width="9" height="9"/>',
        '<image src="{{ title }}" width="9" height="9"/>',
        '{% include "private.xml" %}',
    ],
)
def test_its_templates_read_nothing_of_the_gms(reach):
    game(more="aids: {map: {template: map.xml}}")
    Image.new("L", (50, 50)).save("private.png")
    write("mine/private.xml", "<text>Private</text>")
    write("barrow/map.xml", PAGE.format(reach))
    settings("templates: mine\ntitle: private.png")
    outcome = run("build", "barrow-map", "--game", "barrow")
    assert outcome.code == 1
    assert "outside the folder" in outcome.err or "there is no template" in outcome.err


def test_its_templates_may_show_the_gms_card_back():
    game(more="aids: {map: {template: map.xml}}")
    Image.new("L", (50, 50)).save("back.png")
    write("barrow/map.xml", PAGE.format('<image src="{{ card_back }}" width="9" height="9"/>'))
    settings("barrow: {card_back: back.png}")
    ok("build", "barrow-map", "--game", "barrow")
    assert PdfReader("output/barrow-map.pdf").pages[0].images


def test_init_starts_a_game_that_checks():
    ok("init", "mine", "--game")
    schema = json.loads(Path("mine/game.schema.json").read_text(encoding="utf-8"))
    assert "for" in schema["properties"]["reference"]["items"]["properties"]
    assert not ok("check", "--config", "mine/playaids.yaml", "--game", "mine").err


def test_a_plain_run_imports_none_of_it():
    script = (
        "import sys; from playaids.cli.main import main; main(['roll']);"
        "sys.exit(any('.folder.' in name or '.formulas' in name for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def test_only_abbreviations_are_put_in_capitals():
    game(("  str: 3d6\n", "  str: 3d6\n  age: d6\n  job: d6\n  dex: d6\n  max_hp: d6\n  sly: d6\n"))
    words = ok("roll", "--game", "barrow").out.split()
    assert {"STR", "Age", "Job", "DEX", "Max", "HP", "Sly"} <= set(words)


@pytest.mark.parametrize(
    ("change", "severity", "line", "words"),
    [
        (("  str: 3d6\n", "  str: 3d6\n  gear:\n"), "error", 13, '"gear" has nothing after it'),
        (("{table: names}", "names"), "error", 11, '"names" is a table'),
        (("title: Saves", 'title: "Add {saves.die-bonus}"'), "error", 17, "no rules value"),
        (("str: 3d6", "str: 3-18"), "error", 12, "Write 3d6"),
        (("score: 3-18", "score: 3-18, edge: 1-2"), "error", 17, 'do not use "edge"'),
        (("score: 3-18", "score: 3-18, str: 3-4"), "error", 17, 'do not use "str"'),
    ],
)
def test_a_slip_is_not_passed_over(change, severity, line, words):
    game(change)
    assert [at for _, at, message in problems(severity) if words in message] == [line]


def test_a_variable_may_reach_the_odds_through_a_field():
    game(("save(score), for: {score:", "hp, for: {str:"))
    assert not [message for *_, message in problems("error") if "do not use" in message]


def test_an_unknown_key_in_a_text_stops_a_roll():
    game(("title: Saves", 'title: "Add {die_bonus}"'))
    outcome = run("roll", "--game", "barrow")
    assert outcome.code
    assert 'Did you mean "saves.die_bonus"?' in outcome.err
