"""`init --adventure` writes a small adventure, or a copy of one of ours that is then the GM's."""

from fractions import Fraction
from pathlib import Path

import pytest

import playaids
from playaids.loading.adventure import our_adventures
from tests.support import ok, run, squeezed, text_of, write


def files_in(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    write(file, text.replace(old, new))


@pytest.mark.parametrize("name", our_adventures())
def test_a_copy_has_every_file_and_settings_that_name_it(name):
    ok("init", "mine", "--adventure", name)
    copy = files_in(Path("mine"))
    assert copy.pop(Path("playaids.yaml")).endswith(b"\nadventure: .\n")
    assert copy == files_in(our_adventures()[name])
    games = playaids.Draft("mine/playaids.yaml").games()
    assert [x["adventure"].resolve() for x in games if x["adventure"]] == [Path("mine").resolve()]


def test_a_copy_with_more_foes_is_harder_and_prints_them():
    def chance():
        answer = ok("forecast", "--adventure", "mine", "--players", 2, "--seed", 1, "--json").json
        return Fraction(answer["holds"]["normal"]["chance"])

    ok("init", "mine", "--adventure", "scarecrow-gives-notice")
    before = chance()
    edit("mine/adventure.md", "2 Hopping poles per player", "5 Hopping poles per player")
    assert chance() < before - Fraction(1, 10)
    assert ok("build", "mine/adventure.md", "--players", 2).err == ""
    assert squeezed("10 × Hopping pole") in squeezed(text_of("output/adventure.pdf"))


@pytest.mark.parametrize("has_settings", [False, True])
def test_the_command_that_it_suggests_prints_an_adventure_for_no_game(has_settings):
    if has_settings:
        write("playaids.yaml", "seed: 7\n")
    assert '"playaids build adventure.md"' in ok("init", "--adventure", "none").out
    assert (Path("playaids.yaml").read_text() == "seed: 7\n") == has_settings
    assert ok("build", "adventure.md").err == ""
    assert text_of("output/adventure.pdf").count("Hermit crab") == 2  # In a box, and on a card.


def test_a_blank_game_is_none():
    blank, none = (playaids.starter("adventure", game)["adventure.md"] for game in ("", "none"))
    assert blank == none and b"game:" not in none


def test_an_unknown_name_is_told_the_choices_and_writes_nothing():
    outcome = run("init", "mine", "--adventure", "chess")
    assert outcome.code == 2 and not Path("mine").exists()
    assert all(name in outcome.err for name in ["pigeons", "none", *our_adventures()])
