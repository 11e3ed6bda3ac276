import csv
import errno
import io
import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import yaml

from playaids import __version__
from playaids.cli import messages
from playaids.cli.main import main
from tests.support import ROOT, build, card_text, ok, page_texts, run, settings, squeezed, write


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("ATC --grit 3", 15),
        ("act --grit 3", 0),
        ("ACT --grit 3 --not-word", 15),
        ("ATC --word", 0),
        ("ATC --miss", 0),
        ("AC?T", 5),
        ("Q --grit 1 --diagonal --tools 1", 10),
        ("QQQ --tools 3", 60),
    ],
)
def test_attack(line, damage):
    assert ok("attack", *line.split()).out.endswith(f"Damage: {damage}\n")
    assert ok("attack", *line.split(), "--json").json["damage"] == damage


def test_attack_json_keeps_fractions_exact():
    answer = ok("attack", "atc", "--grit", 3, "--diagonal", "--json").json
    assert (answer["tiles"], answer["letter_sum"], answer["is_word"]) == ("ATC", 5, False)
    assert [step["total"] for step in answer["steps"]] == ["5/2", "15/2"]


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("stat 3 --advantage", "39/64"),
        ("stat 3 --advantage --disadvantage", "3/8"),
        ("luck 3", "5/8"),
        ("luck 1 --die D20 --disadvantage", "399/400"),
        ("death", "25/64"),
        ("death --av 2 --stat 4", "5/24"),
        ("death --lucky 0 --av 2", "2/3"),
    ],
)
def test_odds(line, chance):
    assert ok("odds", *line.split(), "--json").json["chance"] == chance
    assert f": {chance} (" in ok("odds", *line.split()).out


def test_odds_of_tiles():
    answer = ok("odds", "tiles", 3, "--json").json
    assert (answer["mean"], answer["distribution"]["3"]) == ("561/100", "12769/40425")
    assert "3   32% ###" in ok("odds", "tiles", 3).out
    assert ok("odds", "tiles", 100, "--json").json["distribution"] == {"187": "1"}
    assert "(>99%)" in ok("odds", "luck", 1, "--die", "d20", "--disadvantage").out


def test_odds_takes_its_files_before_or_after_the_kind():
    write("s.yaml", "house_rules: {peasants: {rolls: {die: 10}}}")
    for line in ("--config s.yaml stat 3", "stat 3 --config s.yaml"):
        assert ok("odds", *line.split(), "--json").json["chance"] == "3/10"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("build peasant-deck", 'Did you mean "peasants-deck"'),
        ("build --count 0", "from 1 to 10,000"),
        ("build --players 31", "from 1 to 30"),
        ("build --paper a6", "Use letter, a4"),
        ("build --from 28", "needs the deck's seed"),
        ("build --back-offset 1", "two numbers"),
        ("build --bleed -1", "from 0 to 10"),
        ("build --templates lost", "no folder"),
        ("build --cuont 3", "unrecognized"),
        ("roll 10001", "10,000"),
        ("attack A1", '"1" is not a tile'),
        ("attack ß", "is not a tile"),
        ("attack AT --grit 21", "from 1 to 20"),
        ("attack AT --grit 0", "from 1 to 20"),
        ("attack AT --tools 3", "from 0 to 2"),
        ("odds luck 3 --die d7", "d4, d6, d8, d10, d12 or d20"),
        ("odds luck 99", "from 0 to 10"),
        ("odds death --av 6", "from 0 to 5"),
        ("odds tiles 101", "from 1 to 100"),
        ("forecast --difficulty brutal", "easy, normal or hard"),
        ("template nope", "no template"),
    ],
)
def test_a_wrong_argument_exits_2_with_what_is_allowed(line, message):
    outcome = run(*line.split())
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err
    assert not list(Path().iterdir())


def test_an_attack_needs_a_tile():
    assert run("attack", "").code == 2


def test_roll_does_not_overwrite_what_is_not_a_pdf():
    notes = write("notes.txt", "mine")
    assert run("roll", "--pdf", notes).code == 2 and notes.read_text() == "mine"


def test_roll_gives_the_same_peasants_in_every_format():
    def rolled(form):
        return ok("roll", 5, "--seed", "007", "--from", 11, "--format", form).out

    records = ok("roll", 15, "--seed", "007", "--format", "json").json[10:]
    assert yaml.safe_load(rolled("yaml")) == records
    rows = list(csv.DictReader(io.StringIO(rolled("csv"))))
    assert [(r["name"], r["gear"]) for r in rows] == [
        (r["name"], r["gear"]["name"]) for r in records
    ]
    assert all(f"{r['name']}  (card {r['card']}, seed 007)" in rolled("text") for r in records)


def test_csv_cells_do_not_open_as_formulas():
    settings('peasants: {tables: {bynames: [], names: ["=1+1", "@x", "+1", "-1"]}}')
    rows = csv.DictReader(io.StringIO(ok("roll", 4, "--format", "csv").out))
    assert {row["name"] for row in rows} == {"'=1+1", "'@x", "'+1", "'-1"}


def test_excel_gets_a_byte_order_mark_and_one_crlf_on_windows(monkeypatch):
    settings("peasants: {tables: {bynames: [], names: [Łucja]}}")
    plain = ok("roll", "--seed", 1387, "--format", "csv").out
    windows = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="\r\n")
    monkeypatch.setattr(sys, "stdout", windows)
    assert main(["roll", "--seed", "1387", "--format", "excel"]) == 0
    assert plain.startswith("card,") and "Łucja" in plain and "\r" not in plain
    assert windows.buffer.getvalue() == plain.replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.parametrize(
    ("seed", "cell"),
    [
        *((seed, f'="{seed}"') for seed in ("007", "1e5", "1-2", "May 5", "true", "1" * 16)),
        *((seed, seed) for seed in ("1387", "May", "game 2", '1"2')),
        ("=1+1", "'=1+1"),
    ],
)
def test_excel_keeps_text_as_text(seed, cell):
    (row,) = csv.DictReader(io.StringIO(ok("roll", "--seed", seed, "--format", "excel").out))
    assert row["seed"] == cell


@pytest.mark.parametrize(
    ("platform", "is_pipe", "file", "code"),
    [
        ("win32", True, None, 0),
        ("win32", True, "a?.pdf", 1),
        ("win32", False, None, 1),
        ("linux", True, None, 1),
    ],
)
def test_einval_is_a_closed_pipe_only_on_a_windows_pipe(monkeypatch, platform, is_pipe, file, code):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    reading, writing = os.pipe()
    with (
        os.fdopen(reading),
        os.fdopen(writing, "w") as pipe,
        Path("out").open("w") as disk,
        monkeypatch.context() as patch,
    ):
        patch.setattr("playaids.cli.commands.roll.run", fail)
        patch.setattr(sys, "stdout", pipe if is_pipe else disk)
        patch.setattr(sys, "platform", platform)
        assert main(["roll"]) == code


def test_one_card_is_reprinted_with_the_decks_printer_settings():
    settings("paper: letter\nprinter: {duplex: long-edge}")
    deck = build("peasants-deck", "--duplex", "none")
    before = deck.read_bytes()
    ok("roll", 1, "--from", 12, "--seed", "1387", "--pdf", "one.pdf")
    assert squeezed(card_text("one.pdf", 0)) == squeezed(card_text(deck, 11))
    assert "Here lies" in page_texts("one.pdf")[1]
    assert deck.read_bytes() == before


def test_a_flag_beats_the_settings_and_the_build_lists_its_work():
    settings("seed: mine\npaper: a4\npeasants: {count: 10}")
    assert ok("build", "peasants-deck").out == (
        "output/peasants-deck.pdf   2 pages\nPaper: A4. Print at actual size.\nSeed: mine\n"
    )
    out = ok("build", "peasants-deck", "--count", 1, "--seed", "-5", "--paper", "LETTER").out
    assert "1 page\nPaper: Letter" in out and "Seed: -5" in out


def test_a_fresh_seed_is_printed_and_rebuilds_the_same_deck():
    seed = ok("build", "peasants-deck").out.split("Seed: ")[1].strip()
    ok("build", "peasants-deck", "--seed", seed, "--out", "again")
    assert (
        Path("again/peasants-deck.pdf").read_bytes()
        == Path("output/peasants-deck.pdf").read_bytes()
    )


def test_a_games_name_builds_its_aids():
    ok("build", "peasants", "--players", 1, "calibration")
    listed = [aid["name"] for aid in ok("list", "--json").json if aid["game"] != "pigeons"]
    assert sorted(path.stem for path in Path("output").iterdir()) == sorted(listed)


def test_forecast_is_seeded_and_prints_its_assumptions():
    settings("peasants: {forecast: {nights: 50}}")
    write("grim.yaml", "spend_luck: never")
    command = ("forecast", "--players", 5, "--seed", 1, "--assumptions", "grim.yaml")
    answer = ok(*command, "--json").json
    assert answer == ok(*command, "--json").json
    assert [each["mob"] for each in answer["holds"].values()] == [20, 15, 10]
    assert sum(map(Fraction, answer["distribution"].values())) == 1
    assert all(words in ok(*command).out for words in ("nights: 50", "spend_luck: never", "95%"))


def test_slow_work_shows_progress(monkeypatch, capsys):
    seconds = iter(range(0, 10_000, 10))
    monkeypatch.setattr(messages, "monotonic", lambda: next(seconds))
    settings("peasants: {forecast: {nights: 4}}")
    assert "forecast: 50% done" in ok("forecast").err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with messages.ProgressBar() as advance:
        advance("deck", 0.5)
    assert f"\r[{'#' * 15}{' ' * 15}]  50% deck" in capsys.readouterr().err


def test_version_and_help():
    assert ok("--version").out == f"playaids {__version__}\n"
    for command in ("build", "list", "check", "roll", "attack", "odds death", "forecast", "init"):
        assert "example:" in ok(*command.split(), "--help").out


@pytest.mark.parametrize("line", ["roll", "attack ATC", "--help", "list", "check"])
def test_quick_commands_do_not_load_heavy_libraries(line):
    command = [sys.executable, "-X", "importtime", "-m", "playaids", *line.split()]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "playaids.cli" in imported
    assert not any(name in imported for name in ("reportlab", "jinja2", "openpyxl", "pypdfium2"))
    assert ("playaids.loading.settings" in imported) == (line != "--help")


def test_nothing_needs_a_utf8_locale():
    settings("peasants: {tables: {bynames: [], names: [Łucja]}}")
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "playaids", "roll", "--seed", "é", "--pdf", "a.pdf"]
    out = subprocess.run(command, env=plain, capture_output=True, check=True).stdout
    assert "Łucja  (card 1, seed é)" in out.decode()


def test_make_passes_any_text_on_as_text():
    seed = "a'b\" $(c) `d`; e"
    make = ["make", "-s", "-C", ROOT, "pdfs", "READY=", f"PLAYAIDS={sys.executable} -m playaids"]
    values = [f"SEED={seed}", f"OUT={Path('a b').resolve()}", "COUNT=1", "PLAYERS=5", "PAPER=a4"]
    out = subprocess.run(
        [*make, *values, "DIFFICULTY=hard"], capture_output=True, check=True
    ).stdout
    assert f"Paper: A4. Print at actual size.\nSeed: {seed}\n" in out.decode()
    assert "5 players on hard" in page_texts("a b/peasants-elder.pdf")[1]
    assert len(page_texts("a b/peasants-deck.pdf")) == 1
