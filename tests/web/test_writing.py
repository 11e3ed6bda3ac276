"""What the buttons of "Write an adventure" write builds, and leaves the rest of the text alone."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

import playaids
from page import calls

FILE = Path("night.md")
KINDS = ["scene", "monster", "item", "table", "handout"]


@pytest.fixture(autouse=True)
def night(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("playaids.yaml").write_text(f"seed: 7\npaper: a4\nadventure: {FILE}\n")
    Image.new("RGB", (1500, 900)).save("old map.png")


def ask(question, **details):
    message = json.dumps({"question": question, "flags": {}, "details": details})
    reply = json.loads(calls.call(message, lambda *_: None)[0])
    return reply["value"] if reply["ok"] else reply


def edit(how, text=None, **details):
    if text is not None:
        FILE.write_bytes(text.encode())
    edited = ask("write.edit", path=str(FILE), how=how, details=details)
    FILE.write_bytes(edited["text"].encode())
    return edited


def outline():
    return ask("write.outline", path=str(FILE))


@pytest.mark.parametrize("game", ["peasants", "pigeons", "barrow", ""])
def test_every_button_writes_what_builds(game):
    if game == "barrow":
        for path, data in playaids.starter("game").items():
            Path(path).write_bytes(data)
        Path("playaids.yaml").write_text(f"games: [.]\nadventure: {FILE}\n")
    FILE.write_text(ask("write.blank", game=game)["text"])
    aid = f"{game}-adventure".lstrip("-")
    assert playaids.Draft("playaids.yaml").errors == []
    for kind in KINDS * 2:
        edited = edit("add", kind=kind)
        assert edited["text"].split("\n")[edited["line"] - 1].endswith(edited["words"])
    edit("add_picture", picture="old map.png", line=outline()["scenes"][0]["line"])
    assert outline()["found"] == "2 scenes, 2 monsters, 2 items, 2 tables, 2 handouts"
    assert outline()["game"] == game
    assert ask("kit.build", aid=aid)["warnings"] == []


@pytest.mark.parametrize(
    ("line", "after"),
    [(1, "Intro."), (4, "More."), (6, "More."), (9, "Habit."), (None, "Habit.")],
)
def test_a_section_is_added_between_sections(line, after):
    text = "# T\nIntro.\n## One\nText.\n### Deeper\nMore.\n## Monsters\n### Eel\nHabit."
    added = "\n\n## Handout: New handout\nWhat the players get to read.\n"
    assert edit("add", text, kind="handout", line=line)["text"] == text.replace(
        after, after + added
    )


@pytest.mark.parametrize(("line", "after"), [(2, "# T\n"), (8, "```\n"), (11, "two\n")])
def test_a_picture_splits_no_front_matter_fence_or_paragraph(line, after):
    text = "---\ntags: x\n---\n# T\n\n```map\n..\n\n```\n\none\ntwo\n"
    edited = edit("add_picture", text, picture="a.png", line=line)
    assert edited["text"] == text.replace(after, f"{after}\n![](a.png)\n")


@pytest.mark.parametrize(
    ("before", "at", "after"),
    [
        ("it is wet", [5, 6], "At: 5, 6\n\nit is wet"),
        ("Foes: Goblin\nWet.", [5, 6], "At: 5, 6\nFoes: Goblin\nWet."),
        ("- **at:** 1, 2 %% near %%\nWet.", [5, 6], "- **at:** 5, 6 %% near %%\nWet."),
        ("At: dusk", [5, 6], "At: 5, 6\nAt: dusk"),
        ("At: 1, 2\nWet.", None, "Wet."),
    ],
)
def test_a_pin_changes_only_its_line(before, at, after):
    text = "---\ngame: peasants\n---\n## One\nAt: 1, 2\n## Two\n{}\n".replace("\n", "\r\n").format
    edited = edit("with_pin", text(before.replace("\n", "\r\n")), scene=1, at=at)
    assert edited["text"] == text(after.replace("\n", "\r\n"))
    assert [scene["at"] for scene in outline()["scenes"]] == [[1, 2], at]


def test_a_grid_keeps_its_key_to_the_foes_that_are_drawn():
    top = "---\ngame: pigeons\n---\n## One\n"
    rest = "\n## Two\n"
    edit("with_grid", f"{top}Wet.\n{rest}", scene=0, rows=["P.c"], key={"c": "Bodega cat"})
    assert FILE.read_text() == f"{top}Key: c = Bodega cat\n\nWet.\n\n```map\nP.c\n```\n{rest}"
    brushes = outline()["scenes"][0]["brushes"]
    foes = {each["sign"]: each["name"] for each in brushes if each["kind"] == "foe"}
    assert len({each["sign"] for each in brushes}) == len(brushes)
    assert (foes["c"], foes["p"]) == ("Bodega cat", "Pizza rat")
    edit("with_grid", scene=0, rows=["P#", ".p"], key=foes)
    assert FILE.read_text() == f"{top}Key: p = Pizza rat\n\nWet.\n\n```map\nP#\n.p\n```\n{rest}"
    assert playaids.Draft("playaids.yaml").errors == []


@pytest.mark.parametrize(
    ("before", "game", "after"),
    [
        ("# T\n", "pigeons", "---\ngame: pigeons\n---\n# T\n"),
        ("---\ntags: [a]\n---\n", "pigeons", "---\ngame: pigeons\ntags: [a]\n---\n"),
        ("---\ntags: a\nGame: chess\n---\n", "pigeons", "---\ntags: a\ngame: pigeons\n---\n"),
        ("# T\n**Game:** peasants\n", "pigeons", "# T\n**Game:** pigeons\n"),
        ("# T\nGame: Cairn\n", "pigeons", "---\ngame: pigeons\n---\n# T\nGame: Cairn\n"),
        ("---\ngame: pigeons\n---\n# T\n", "", "# T\n"),
    ],
)
def test_the_game_is_written_where_the_text_has_it(before, game, after):
    assert edit("with_game", before, game=game)["text"] == after
    assert outline()["game"] == game


@pytest.mark.parametrize(
    ("game", "body", "said"),
    [
        ("peasants", "## One\nFoes: 2 Gobblins", "Goblin"),
        ("peasants", "## Monster: Eel\nToughnes: 3\nDie: d6", "Toughness"),
        ("peasants", "## One\nAt: 1, 2", "map"),
        ("peasants", "## One\n![](gone.png)", 'no file "gone.png"'),
        ("pigeons", "## One\n```map\nP.x\n```", '"Key: x = "'),
        ("pigeons", f"## One\n```map\nP{'.' * 20}\n```", "smaller"),
        ("pigeon", "## One", "pigeons"),
    ],
)
def test_a_mistake_has_a_line_and_the_pages_words(game, body, said):
    FILE.write_text(f"---\ngame: {game}\n---\n{body}\n")
    first = ask("kit.build", aid=f"{game}-adventure")["problems"][0]
    words = " ".join(first["written"].values())
    assert (first["file"], bool(first["line"])) == (str(FILE), True)
    assert said in words
    assert not re.search(r"--\w|`|yaml|playaids|unknown key|\.size|\.md|path|directory", words)
    assert outline()["scenes"] is not None
