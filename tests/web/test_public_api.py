"""The page's questions about a GM's files, which it answers with the public names alone."""

import ast
import json
from pathlib import Path

import pytest
from PIL import Image

import playaids
from page import calls

SOURCES = sorted(Path(calls.__file__).parent.glob("*.py"))


@pytest.fixture(autouse=True)
def night(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ask(question, **details):
    message = json.dumps({"question": question, "flags": {}, "details": details})
    reply = json.loads(calls.call(message, lambda *_: None)[0])
    return reply["value"] if reply["ok"] else reply


def start(kind, game=""):
    for path, text in ask("files.start", kind=kind, game=game)["files"].items():
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text, encoding="utf-8")


def test_the_page_names_no_game_and_reaches_for_nothing_private():
    """import-linter sees only imports."""
    games = [game["name"] for game in playaids.Draft().games()]
    for node in (x for path in SOURCES for x in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_") or node.attr == "_asdict"
            assert getattr(node.value, "id", "") != "playaids" or node.attr in playaids.__all__
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            assert not any(name in node.value for name in [*games, "playaids.api"])


@pytest.mark.parametrize(
    ("kind", "game", "aid"), [("aid", "", "rumours"), ("adventure", "pigeons", "pigeons-adventure")]
)
def test_a_starter_opens_on_its_own_aid(kind, game, aid):
    start(kind, game)
    assert ask("files.subject", aid="")["aid"] == aid


def test_a_folder_with_no_settings_gets_some():
    assert ask("files.settings")["text"] == ""
    start("adventure", "pigeons")
    assert ask("files.settings")["text"] == "adventure: .\n"
    start("game")
    assert ask("files.settings")["text"] == "games: [.]\n"


def test_an_unknown_starter_is_refused():
    with pytest.raises(playaids.InputError, match='no starter "adventure chess"'):
        playaids.starter("adventure", "chess")


def test_forms_and_templates_outlive_a_mistake_in_the_settings():
    start("game")
    game = ask("files.subject", aid="")["game"]
    Path("playaids.yaml").write_text("games: [.]\npaper: vellum\n")
    assert ask("files.subject", aid="")["problems"][0]["setting"] == "paper"
    form = ask("yours.form", game=game)
    assert form["hasDeck"]
    assert form["character"][0]["label"] == "Name"
    assert f"{game}-deck" in ask("files.templates")["aids"]
    assert ask("files.template", name=f"{game}-deck")["path"] == f"{game}/deck.xml"


def test_a_secret_is_taken_out_or_refused():
    assert ask("table.shown", texts=["a%%b%%"])["texts"] == ["a"]
    assert ask("table.shown", texts=["a %%b"])["problems"]


def test_a_file_is_read_as_the_package_reads_it():
    Path("names.txt").write_text("Zoë", encoding="utf-16")
    assert ask("files.texts", path="names.txt") == {"texts": [{"text": "Zoë"}]}


def test_a_relay_lists_a_picture_and_reports_one_that_failed():
    Image.new("RGB", (600, 600)).save("logo.png")
    Path("playaids.yaml").write_text("logo: logo.png\n")
    relay = playaids.PictureRelay()
    with relay.decoding():
        playaids.load("playaids.yaml").build("peasants-quickstart")
        ((name, kind, data),) = relay.wanted()
        assert (kind, data) == ("image/png", Path("logo.png").read_bytes())
        relay.fail(name)
        with pytest.raises(playaids.InputError, match=r"logo\.png"):
            playaids.load("playaids.yaml").build("peasants-quickstart")
