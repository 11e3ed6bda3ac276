import json
import plistlib
import textwrap
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from playaids import registry
from playaids.loading.decoding.json_schema import settings_schema
from playaids.loading.locale_paper import local_paper
from playaids.loading.settings import settings_shape
from tests.support import ROOT, ok, run, settings, write

pytestmark = pytest.mark.usefixtures("without_trial_layout")

MANUAL = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
EVERY_KEY = MANUAL.split("file=playaids.yaml\n")[1].split("```")[0]


def with_names(*lines):
    listed = textwrap.indent("\n".join(f"- {line}" for line in lines), " " * 6)
    return f"seed: 1\npeasants:\n  tables:\n    bynames: []\n    names:\n{listed}\n"


def rolled(count):
    return sorted(each["name"] for each in ok("roll", count, "--format", "json").json)


def problems():
    return run("check", "--json").json["problems"]


def test_text_that_looks_like_a_value_stays_as_typed():
    names = ["No", "Off", "Null", "~", "007", "010", "0x1F", "1:30", "1e3", "2024-01-02"]
    settings(with_names(*names))
    assert rolled(len(names)) == sorted(names)


def test_case_quotes_and_spaces_make_no_difference():
    settings(
        "```yaml\nPaper: Ａ４\nSEED: 007\n"
        "peasants:\n  Difficulty: “Hard”\n  players: '5'\n  count: 1,000\n"
        "pigeons:\n  characters:\n    - {Name: Peck, GRIT: 3, HUSTLE: 2.0, Street Smarts: 4}\n"
        "House Rules: {Pigeons: {multipliers: {diagonal: ¾, tools-stack: Yes}}}\n```"
    )
    understood = ok("check", "--json").json["settings"]
    table, (pigeon,) = understood["peasants"], understood["pigeons"]["characters"]
    assert (understood["paper"], understood["seed"]) == ("a4", "007")
    assert (table["difficulty"], table["players"], table["count"]) == ("hard", 5, 1000)
    assert (pigeon["grit"], pigeon["hustle"], pigeon["street_smarts"]) == (3, 2, 4)
    changed = understood["house_rules"]["pigeons"]["multipliers"]
    assert changed == {"diagonal": "3/4", "tools_stack": True}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends_make_no_difference(encoding, ending):
    settings(with_names("René", "Søren").replace("\n", ending).encode(encoding))
    assert rolled(2) == ["René", "Søren"]


def test_cyrillic_needs_no_language():
    settings(with_names("Wat", "Ярина").encode("cp1251"))
    assert rolled(2) == ["Wat", "Ярина"]


def test_central_european_settings_are_a_question_that_their_own_language_answers():
    settings(with_names("Wat", "Łucja").encode("cp1250"))
    (problem,) = problems()
    assert (problem["line"], problem["severity"]) == (7, "error")
    assert "Łucja" in problem["message"] and "£ucja" in problem["message"]
    assert "language: pl" in problem["fix"]
    settings(f"language: pl\n{with_names('Wat', 'Łucja')}".encode("cp1250"))
    assert rolled(2) == ["Wat", "Łucja"]


def test_accents_are_composed():
    settings(with_names("Zoe\u0308"))
    assert rolled(1) == ["Zo\u00eb"]


def test_a_number_after_a_hash_is_text_and_a_word_could_be_either():
    settings(with_names("Pail #3", "Wat  # the miller", '"Pail #4"', "Pail #5 or #6  # note"))
    assert set(rolled(4)) == {"Pail #3", "Wat", "Pail #4", "Pail #5 or #6"}
    settings(with_names("Pail #3 #spy"))
    (problem,) = [each for each in problems() if "short" not in each["message"]]
    assert (problem["line"], problem["severity"]) == (6, "error")
    assert '"#spy" could be text' in problem["message"] and "quote" in problem["message"]


def test_a_hash_after_a_number_or_a_seed_is_a_comment():
    settings("seed: owl #2\npeasants:\n  players: 5 #1 is late\n")
    understood = ok("check", "--json").json["settings"]
    assert (understood["seed"], understood["peasants"]["players"]) == ("owl", 5)


def test_a_short_table_gives_ordinals_and_a_warning():
    settings(with_names("Wat", "Hob"))
    assert len(set(rolled(27))) == 27 and "Wat the Second" in rolled(27)
    assert "table is short" in ok("roll", 27).err
    assert ok("roll", 2).err == ""


def test_every_mistake_comes_at_once():
    settings(
        "paper: nap\npeasants:\n  playres: 4\n  tables: {names: lost.csv}\n  characters:\n"
        "    - {name: Wat, handy: 9, tricky: 2, lucky: 8}\n    - {name: Hob}\n"
    )
    expected = {
        1: "Use letter, a4",
        3: 'Did you mean "players"',
        4: "cannot read lost.csv",
        6: "from 1 to 6",
        7: "no handy, tricky or lucky",
    }
    found = {problem["line"]: problem["message"] for problem in problems()}
    assert list(found) == list(expected)
    assert all(words in found[line] for line, words in expected.items())


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("peasants:\n  players: 4\n  count: 9\n  Players: 5\n", 4, "on line 2 and line 4"),
        ("peasants:\n\tplayers: 4\n", 2, "indented with a tab"),
        ("seed: 1\n---\nseed: 2\n", 3, "second YAML document"),
        ('seed: 1\ntitle: "Sunday\npaper: a4\n', 2, "not valid YAML"),
        ("format: 2\n", 1, "Use 1."),
        ("players: 5\n", 1, "belongs under peasants or pigeons"),
        ("house_rules: {luck: {cap: 12}}\n", 1, "belongs under peasants"),
        ("peasants: {tables: {names: [a.csv, b.csv]}}\n", 1, "printed as an entry"),
        ("peasants: {count: 1.000}\n", 1, "whole number"),
        ("printer: {back_offset: [0,5, -1]}\n", 1, "needs 2 values"),
        ("title: !!python/object/apply:os.getcwd []\n", 1, "YAML tag"),
        ("fonts: [lost.ttf]\n", 1, "no font file"),
        ("peasants: {tables: {looks: []}}\n", 1, "empty"),
        (with_names("Hob: the Bold"), 6, "double quotes"),
        (with_names("*Hob"), 6, "alias"),
        (with_names('"Hob\\0"'), 6, "control character"),
        ("peasants: {characters: [{name: A, handy: 1, tricky: 1, lucky: 11}]}", 1, "from 0 to 10"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, line, words):
    settings(text)
    (problem,) = problems()
    assert (problem["file"], problem["line"], problem["severity"]) == (
        "playaids.yaml",
        line,
        "error",
    )
    assert words in problem["message"]


def test_house_rules_set_the_range_of_a_characters_stats():
    settings(
        "peasants: {characters: [{name: A, handy: 7, tricky: 1, lucky: 9}]}\n"
        "house_rules: {peasants: {stats: {max: 7}}}\n"
    )
    assert problems() == []


def test_a_misnamed_settings_file_stops_the_run():
    write("playaids.yaml.txt", "seed: 1")
    outcome = run("roll")
    assert (outcome.code, outcome.out) == (1, "")
    assert "Rename it to playaids.yaml" in outcome.err


def test_anchors_and_merges_work():
    settings(
        "pigeons:\n  characters:\n    - &bird {name: A, grit: 1, hustle: 2, street_smarts: 3}\n"
        "    - {<<: *bird, name: B}\n"
    )
    first, second = ok("check", "--json").json["settings"]["pigeons"]["characters"]
    assert second == {**first, "name": "B"}


def test_paths_are_relative_to_the_settings_file():
    write("club/tables/n.txt", "Wat\n")
    write("club/night.yaml", "peasants: {tables: {bynames: [], names: tables\\n.txt}}")
    assert ok("roll", "--config", "club/night.yaml", "--format", "json").json[0]["name"] == "Wat"


def test_the_schema_accepts_every_key_and_refuses_mistakes():
    validator = jsonschema.Draft7Validator(settings_schema(settings_shape(registry.kinds())))
    validator.check_schema(validator.schema)
    validator.validate(yaml.safe_load(EVERY_KEY))
    validator.validate({"peasants": {"tables": {"names": "a.csv", "gear": {"add": "b.csv"}}}})
    for wrong in (
        "paper: [a5]",
        "peasants: {playres: 4}",
        "house_rules: {peasants: {luck: {cap: -1}}}",
    ):
        assert not validator.is_valid(yaml.safe_load(wrong))


def test_init_builds_as_it_stands_and_with_every_example_switched_on():
    ok("init")
    text = Path("playaids.yaml").read_text(encoding="utf-8")
    schema = json.loads(Path(text.split("$schema=")[1].split()[0]).read_bytes())
    jsonschema.validate(yaml.safe_load(text), schema)
    assert ok("build", "peasants-deck").err == ""
    lines = text.splitlines()[5:]
    examples = [
        x.replace("# ", "", 1) if x.lstrip().startswith("# ") and ":" in x else x for x in lines
    ]
    settings("\n".join(examples))
    ok("template", "peasants-deck")
    understood = ok("check", "--json").json["settings"]
    assert understood["house_rules"]["peasants"]["luck"] == {"cap": 12}
    assert understood["pigeons"]["stunts"] and understood["peasants"]["characters"]


def test_init_never_overwrites_and_picks_fresh_seeds():
    mine = write("a/tables/names.csv", "mine")
    assert run("init", "a").code == 1
    assert mine.read_text() == "mine" and not Path("a/playaids.yaml").exists()
    files = {ok("init", name) and Path(name, "playaids.yaml").read_bytes() for name in "bcd"}
    assert len(files) > 1


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        *((name, "letter") for name in ("en_US.UTF-8", "fr_CA", "en", "es-419", "es_mx", "fil")),
        *((name, "letter") for name in ("C", "C.UTF-8", "POSIX", "UTF-8", "de_DE@rg=uszzzz")),
        *((name, "a4") for name in ("en_GB.UTF-8", "de", "de.UTF-8", "es", "en-150", "en_001")),
        *((name, "a4") for name in ("sr_RS@latin", "zh-Hans-CN", "en-US-u-rg-dezzzz")),
    ],
)
def test_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert local_paper() == paper


@pytest.mark.parametrize(
    ("preferences", "variables", "paper"),
    [
        ({"AppleLocale": "en_US@rg=dezzzz"}, {"LANG": "en_US.UTF-8"}, "a4"),
        ({"AppleLocale": "en_GB@currency=USD;rg=uszzzz"}, {"LANG": "en_GB"}, "letter"),
        ({"AppleLocale": "en_DE"}, {}, "a4"),
        ({"AppleLocale": "en_DE"}, {"LC_PAPER": "en_US"}, "letter"),
        ({}, {"LANG": "de_DE"}, "a4"),
        (None, {}, "letter"),
    ],
)
def test_paper_follows_a_macs_region(monkeypatch, tmp_path, preferences, variables, paper):
    if preferences is not None:
        file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
        write(file, plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr("sys.platform", "darwin")
    for name, value in {
        "HOME": tmp_path,
        "LC_ALL": "",
        "LC_PAPER": "",
        "LANG": "",
        **variables,
    }.items():
        monkeypatch.setenv(name, str(value))
    assert local_paper() == paper


scraps = st.sampled_from([*"{}[]:,-#&*!|>'\"\n\t ?%@`\\~0é\x00", "<<: ", "- ", ": ", "999", "\n  "])


@given(st.lists(st.tuples(st.integers(0, len(EVERY_KEY)), st.integers(0, 9), scraps), max_size=4))
def test_mangled_settings_never_cause_a_traceback(edits):
    text = EVERY_KEY
    for position, removed, scrap in edits:
        text = text[:position] + scrap + text[position + removed :]
    settings(text)
    outcome = run("check", "--json")
    errors = [each for each in outcome.json["problems"] if each["severity"] == "error"]
    assert outcome.code == bool(errors)
    assert all(each["file"] and each["fix"] for each in errors)
