"""The Python interface gives what the commands give, and projects know nothing of each other."""

import gc
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import playaids
from playaids.api.options import READERS, Options
from playaids.checks import project as checks
from playaids.cli.arguments import parser
from playaids.loading import file_access
from tests.support import ROOT, ok, settings, write

EXAMPLES = ROOT / "examples"


def test_a_build_is_the_commands_and_writes_nothing_until_it_is_saved(capsys):
    told = []
    project = playaids.load(seed=1387, paper="A4", players=5, skip=[2, 5], back_offset=(0.5, -1))
    result = project.build("peasants-kit", progress=lambda work, share: told.append(share))
    assert list(Path().iterdir()) == [] and capsys.readouterr() == ("", "")
    assert (result.seed, result.warnings) == ("1387", [])
    assert 0 <= min(told) < max(told) == told[-1] == 1
    flags = "--seed 1387 --paper a4 --players 5 --skip 2,5 --back-offset 0.5,-1"
    ok("build", "peasants-kit", *flags.split())
    (saved,) = result.save("mine")
    theirs = Path("output/peasants-kit.pdf").read_bytes()
    assert result.files == {"peasants-kit.pdf": theirs} and saved.read_bytes() == theirs


@pytest.mark.parametrize(
    ("command", "ask"),
    [
        ("roll 3 --format json", lambda project: project.roll(3)),
        ("forecast --json", lambda project: project.forecast()),
        ("list --json", lambda project: project.aids()),
        ("attack atc --grit 3 --json", lambda project: project.attack("atc", grit=3)),
        ("odds luck 3 --die d12 --json", lambda project: project.odds("luck", 3, die=12)),
        ("odds death --av 2 --json", lambda project: project.odds("death", av=2)),
        ("odds tiles 3 --json", lambda project: project.odds("tiles", 3)),
        ("odds formula 2d6 --json", lambda project: project.odds("formula", "2d6")),
    ],
)
def test_answers_are_the_commands_json(command, ask):
    config = settings("seed: 7\npeasants: {forecast: {nights: 200}}")
    assert ask(playaids.load(config)) == ok(*command.split()).json


def test_the_options_are_builds_flags():
    build = parser()._subparsers._group_actions[0].choices["build"]
    flags = {action.dest for action in build._actions} - {"help", "aids", "config", "watch"}
    assert flags | {"cards"} == set(READERS) == set(Options.__annotations__)


def test_with_no_file_named_none_is_read_and_one_fresh_seed_serves_every_result():
    settings("seed: mine")
    project = playaids.load()
    assert project.seed == project.roll()[0]["seed"] == project.build("calibration").seed != "mine"


def test_every_mistake_is_raised_with_its_place():
    with pytest.raises(playaids.InputError) as raised:
        playaids.load(settings("paper: a9\n\npeasants: {players: lots}"))
    places = [(each.file, each.line, each.severity) for each in raised.value.problems]
    assert places == [("playaids.yaml", 1, "error"), ("playaids.yaml", 3, "error")]
    assert "playaids.yaml:3: " in str(raised.value)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: playaids.load(players=0), "from 1 to 30"),
        (lambda: playaids.load(player=3), 'Did you mean "players"'),
        (lambda: playaids.load(from_=3), "needs the deck's seed"),
        (lambda: playaids.load().build("peasant-kit"), 'Did you mean "peasants-kit"'),
        (lambda: playaids.load().roll(0), "from 1 to 10,000"),
        (lambda: playaids.load().attack("A1"), "is not a tile"),
        (lambda: playaids.load().odds("dice"), "formula"),
        (lambda: playaids.load().build(["a", "b"]), 'there is no aid "a"'),
        (lambda: playaids.load().build(None), 'an aid cannot be "None"'),
        (lambda: playaids.load().build([]), "or nothing for all"),
        (lambda: playaids.load().build(cores="all"), "cores cannot be"),
        (lambda: playaids.load().build(progress=True), "progress cannot be"),
        (lambda: playaids.load().check(progress=True), "progress cannot be"),
        (lambda: playaids.load().forecast(progress=True), "progress cannot be"),
        (lambda: playaids.load().attack(None), 'the tiles cannot be "None"'),
        (lambda: playaids.load(content="x" * 300), "cannot read"),
        (lambda: playaids.load(adventure="~nobody-at-all/x"), "nobody-at-all"),
    ],
)
def test_a_wrong_argument_is_an_input_error(mistake, words):
    with pytest.raises(playaids.InputError, match=words):
        mistake()


@pytest.mark.parametrize("path", ["a\0", Path("a\0"), "\ud800", 5, True, [["a"]]], ids=ascii)
def test_what_is_no_path_is_an_input_error_wherever_a_path_goes(path):
    project = playaids.load()
    takers = [playaids.load, project.build("calibration").save]
    takers += [lambda path: project.forecast(assumptions=path)]
    for name in ("out", "content", "templates", "adventure", "game"):
        takers.append(lambda path, name=name: playaids.load(**{name: path}))
    for take in takers:
        with pytest.raises(playaids.InputError, match="cannot be"):
            take(path)
    assert list(Path().iterdir()) == []


def test_a_tilde_is_the_home_folder(monkeypatch):
    home = write("home/mine.yaml", "seed: mine").parent.resolve()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    result = playaids.load("~/mine.yaml", out="~/a").build("calibration")
    assert result.seed == "mine"
    assert result.save() + result.save("~/b") == [home / f"{x}/calibration.pdf" for x in "ab"]
    ok("roll", "--config=~/mine.yaml", "--pdf=~/card.pdf")
    assert (home / "card.pdf").is_file() and not Path("~").exists()


def test_aids_may_be_named_in_a_list():
    files = playaids.load().build(["calibration", "peasants-sheet"]).files
    assert sorted(files) == ["calibration.pdf", "peasants-sheet.pdf"]


def test_check_lists_what_a_build_raises(content):
    rules = content / "peasants/rules/luck.yaml"
    assert playaids.load(content=content).build("calibration").files
    rules.write_text(rules.read_text().replace("cap: 10", "cap: 11"))
    project = playaids.load(content=content)
    with pytest.raises(playaids.InputError) as raised:
        project.build("calibration")
    assert list(raised.value.problems) == project.check() != []


def test_checks_that_passed_are_not_run_again_until_a_file_changes(content, monkeypatch):
    runs, check = [], checks._check_games
    monkeypatch.setattr(checks, "_check_games", lambda *given: runs.append(check(*given)))
    for seed in (1, 2):
        playaids.load(content=content.resolve(), seed=seed).build("calibration")
    assert len(runs) == 1
    write(content / "pigeons/words/words.txt.gz", "damaged")
    with pytest.raises(playaids.InputError, match="the word list is damaged"):
        playaids.load(content=content.resolve()).build("calibration")


def test_builds_share_no_warnings():
    project = playaids.load(settings("peasants: {tables: {names: [Wat], bynames: []}}"))
    assert len(project.build("peasants-deck").warnings) == len(project.roll(2).warnings) == 1
    assert project.build("calibration").warnings == project.roll(1).warnings == []


def test_four_threads_build_what_they_build_one_at_a_time():
    def build(name):
        project = playaids.load(EXAMPLES / name / "playaids.yaml", seed=name, paper="a4")
        own = [aid["name"] for aid in project.aids() if aid["game"] in (None, "slow-post")]
        result = project.build(*own, "peasants-deck")
        return result.files, result.warnings

    names = ["handout", "item-cards", "name-tents", "slow-post"]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(build, names))
    assert together == [build(name) for name in names]


def test_one_threads_confinement_does_not_hold_another():
    config = settings("title: Mine")
    with file_access.confined(EXAMPLES), ThreadPoolExecutor(1) as thread:
        assert thread.submit(playaids.load, config).result().roll()


def test_200_builds_do_not_grow_the_process():
    blocks = []
    for seed in range(200):
        playaids.load(seed=seed, count=1).build("peasants-deck")
        if seed in (99, 199):
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    # Bounded caches are still filling. One kept build would hold thousands of blocks.
    assert (blocks[1] - blocks[0]) / 100 < 100


def test_a_build_says_when_the_settings_read_outside_their_folder():
    write("private/diary.txt", "Dear diary")
    config = write("sent/playaids.yaml", "peasants: {tables: {looks: ../private/diary.txt}}")
    (warning,) = playaids.load(config).build("peasants-deck").warnings
    assert "outside their folder: private/diary.txt" in warning.message
    write(config, "peasants: {tables: {looks: looks.txt}}")
    Path("sent/looks.txt").symlink_to(Path("private/diary.txt").resolve())
    assert playaids.load(config).build("peasants-deck").warnings == [warning]
    Path("sent/looks.txt").unlink()
    write("sent/looks.txt", "tall")
    game = shutil.copytree(EXAMPLES / "slow-post", "private/game")
    assert playaids.load(config, game=game).build("peasants-deck").warnings == []


def test_importing_the_package_loads_none_of_it():
    code = "import sys, playaids; print([name for name in sys.modules if 'playaids.' in name])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=os.environ)
    assert done.stdout.strip() == b"[]"
    assert all(hasattr(playaids, name) for name in playaids.__all__)


def test_every_wrong_option_is_reported_at_once():
    with pytest.raises(playaids.InputError) as raised:
        playaids.load(players=99, papr="a4", title=["one", "two"])
    assert [problem.message for problem in raised.value.problems] == [
        'players cannot be "99"',
        'there is no option "papr"',
        "title cannot be a list",
    ]


def test_values_given_as_text_or_bytes_mean_what_they_say():
    project = playaids.load(seed=b"1387")
    assert project.seed == "1387"
    plainly = project.attack("ATC", word=False)
    assert plainly["damage"] > 0
    assert project.attack("ATC", word="no", miss="no", diagonal="no") == plainly
    assert project.odds("stat", 3, advantage="no") == project.odds("stat", 3)


@pytest.mark.parametrize(
    ("asked", "details"),
    [(["stat"], {}), (["stat", 3], {"av": 1}), (["death", 3], {}), (["formula"], {})],
)
def test_odds_with_the_wrong_arguments_are_an_input_error(asked, details):
    with pytest.raises(playaids.InputError, match=f"odds {asked[0]}"):
        playaids.load().odds(*asked, **details)
