"""An adventure named as an aid, by a flag, in the settings, or by a game in a folder."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import playaids
from tests.support import ok, page_texts, run, settings, text_of, write

NOTES = (
    "# Salt\n\nNine days.\n\n## The landing\nA lamp burns.\n\n## Monster: Hound\nHP: 6\nBite: d12\n"
)
MILL = (
    "---\ngame: peasants\n---\n# {}\n\n## The weir\nFoes: 2 Pike\n\n"
    "## Monster: Pike\nToughness: 3\nDie: d8\n"
)
GAME = "name: barrow\ntitle: Barrow Crawl\nquickstart: Roll a d20.\n"


def written():
    return sorted(path.name for path in Path("output").glob("*.pdf"))


def test_a_file_prints_alone_under_its_own_name():
    write("night/My [notes] v1.2.md", NOTES)
    ok("build", "night/My [notes] v1.2.md", "--booklet", "--png", "--paper", "a4")
    assert written() == ["My [notes] v1.2-booklet.pdf", "My [notes] v1.2.pdf"]
    assert "A lamp burns." in text_of("output/My [notes] v1.2.pdf")
    assert list(Path("output/png/My [notes] v1.2").glob("card*.png"))


def test_it_loads_no_game():
    write("notes.md", NOTES)
    script = (
        "import sys; from playaids.cli.main import main; main(['build', 'notes.md']);"
        "print([name for name in sys.modules if 'loading.p' in name and name.endswith('.game')])"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert (written(), printed.splitlines()[-1]) == (["notes.pdf"], "[]")


def test_python_builds_and_checks_the_same_file():
    write("notes.md", NOTES)
    ok("build", "notes.md", "--paper", "a4")
    project = playaids.load(paper="a4", back_offset=(0.5, -1))
    assert project.build(Path("notes.md")).files == {
        "notes.pdf": Path("output/notes.pdf").read_bytes()
    }
    write("notes.md", NOTES + "\n![](missing.png)\n")
    assert "missing.png" in project.check("notes.md")[0].message


def test_each_file_takes_the_dress_of_its_game():
    write("one.md", MILL.format("First Mill")), write("two.md", MILL.format("Second Mill"))
    write("notes.md", NOTES)
    ok("build", "one.md", "two.md", "notes.md", "calibration")
    assert written() == ["calibration.pdf", "notes.pdf", "one.pdf", "two.pdf"]
    one, two, notes = (text_of(f"output/{name}.pdf") for name in ("one", "two", "notes"))
    assert ("First Mill" in one, "First Mill" in two, "Second Mill" in two) == (True, False, True)
    assert ("Pitchforks" in two, "Pitchforks" in notes) == (True, False)
    assert ok("forecast", "two.md", "--json").json["adventure"] == "Second Mill"


def test_check_says_what_it_found():
    write("notes.md", NOTES)
    assert "1 scene, 1 monster" in ok("check", "notes.md").out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["build", "note.md"], 'Did you mean "notes.md"'),
        (["build", "notes.md", "other/notes.md"], 'printed as "notes.pdf"'),
        (["build", "slip.md"], 'slip.md:2: error: the game cannot be "pesants"'),
        (["build", "peasants-kit", "--adventure", "notes.md"], "is for no game"),
        (["build", "adventure", "--adventure", "."], 'there is no table "Loot"'),
        (["forecast", "notes.md"], "has no forecast"),
        (["check", "notes.pdf"], "cannot be printed by itself"),
    ],
)
def test_mistakes(arguments, said):
    write("notes.md", NOTES), write("other/notes.md", NOTES)
    write("adventure.yaml", "title: T\nscenes: [{title: A, tables: [Loot]}]\n")
    write("slip.md", "---\ngame: pesants\n---\n" + NOTES)
    outcome = run(*arguments)
    assert outcome.code
    assert outcome.err.count(said) == 1, outcome.err
    assert not written()


def test_the_settings_name_an_adventure_for_any_game_or_none():
    settings("adventure: notes.md\n"), write("notes.md", NOTES)
    ok("build", "adventure")
    assert "A lamp burns." in text_of("output/adventure.pdf")
    write("notes.md", MILL.format("The Mill"))
    draft = playaids.Draft("playaids.yaml")
    assert "adventure" not in [aid["name"] for aid in draft.aids()]
    assert [game["name"] for game in draft.games() if game["adventure"]] == ["peasants"]


def test_a_games_adventure_joins_its_kit_unless_another_is_named():
    write("barrow/game.yaml", GAME + "adventure: salt.md\n"), write("barrow/salt.md", NOTES)
    ok("build", "barrow", "--game", "barrow")
    assert "Barrow Crawl · Salt" in text_of("output/barrow-adventure.pdf")
    cover, *pages = page_texts("output/barrow-kit.pdf")
    first = next(number for number, page in enumerate(pages, 2) if "A lamp burns." in page)
    assert "The adventure" in cover
    assert "Dice: d12, d20" in cover
    assert f"on page {first}." in cover
    write("pepper.md", NOTES.replace("Salt", "Pepper"))
    ok("build", "barrow-kit", "--game", "barrow", "--adventure", "pepper.md")
    assert "Salt" not in text_of("output/barrow-kit.pdf")
    settings("games: [barrow]\nbarrow: {adventure: pepper.md}\n")
    ok("build", "barrow-kit", "--kit", "returning")
    assert "A lamp burns." in text_of("output/barrow-kit.pdf")
    assert "no forecast" in run("forecast", "--game", "barrow").err


def test_a_game_with_no_adventure_has_no_such_aid():
    write("barrow/game.yaml", GAME)
    assert "barrow-adventure" not in ok("list", "--game", "barrow").out


def test_an_adventure_in_a_games_folder_finds_that_game():
    write("barrow/game.yaml", GAME), write("barrow/salt.md", "---\ngame: barrow\n---\n" + NOTES)
    ok("build", "barrow/salt.md")
    assert written() == ["salt.pdf"]
    assert "Barrow Crawl" in text_of("output/salt.pdf")


def test_a_games_own_adventure_lies_in_its_folder():
    write("barrow/game.yaml", GAME + "adventure: ../salt.md\n"), write("salt.md", NOTES)
    assert "is outside the folder" in run("build", "barrow", "--game", "barrow").err


@pytest.mark.parametrize(
    ("front", "flags"), [("---\nlanguage: de\n---\n", []), ("", ["--language", "de"])]
)
def test_its_fixed_words_follow_the_language(front, flags):
    write("notes.md", front + NOTES + "\n## Table: Wetter\n- Regen\n- Nebel\n- Sonne\n- Sturm\n")
    ok("build", "notes.md", *flags)
    text = text_of("output/notes.pdf")
    assert PdfReader("output/notes.pdf").root_object["/Lang"] == "de"
    assert "W4" in text
    assert not any(
        word in text for word in ("Monsters", "Tables", "eyes only", "Cut on", "Measure")
    )
