"""What both games' adventures share: finding, reading and confining a folder."""

from pathlib import Path

import pytest
from PIL import Image

from playaids.aids.adventure import dice_table
from playaids.problems import Report
from playaids.rules.dice_tables import die_for
from tests.support import build, load, ok, run, settings, text_of, write

START = "game: peasants\ntitle: T\n"


def adventure(more):
    write("adv/adventure.yaml", START + more)
    return load(settings("peasants: {adventure: adv}"), Report()).games["peasants"].adventure


@pytest.mark.parametrize(
    "line",
    [
        "intro: ../secret.md",
        "intro: {here}/secret.md",
        "intro: link.md",
        "monsters: ../secret.csv",
        "tables: {{t: ../secret.csv}}",
        "picture: ../secret.png",
        "picture: link.png",
        "intro: '![x](../secret.png)'",
        "handouts: [{{title: H, picture: {here}/secret.png}}]",
    ],
)
def test_nothing_outside_the_folder_is_read(line):
    write("secret.md", "secret")
    write("secret.csv", "name\nsecret")
    Image.new("L", (9, 9)).save("secret.png")
    write("adv/adventure.yaml", START + line.format(here=Path.cwd()))
    for kind in ("md", "png"):
        Path(f"adv/link.{kind}").symlink_to(f"../secret.{kind}")
    code, _, err = run("build", "peasants-adventure", "--adventure", "adv")
    assert code == 1 and "adventure.yaml:3: error" in err and "outside the folder" in err
    assert not Path("output").exists()


def test_a_text_is_inline_or_a_file_and_keeps_its_lines():
    write("adv/a.md", "one\n\n- two\n")
    read = adventure("intro: a.md\nhandouts:\n  - title: H\n    text: |\n      x\n\n      y\n")
    assert (read.intro, read.intro.place.file.name) == ("one\n\n- two\n", "a.md")
    assert read.handouts[0].text == "x\n\ny\n"


def test_a_table_keeps_its_rolls_or_gets_a_die():
    write("adv/t.txt", "2d6 Noises\n2-6 drip\n7 thud\n8-12 drip\n")
    tables = adventure("tables: {own: t.txt, seven: [a, b, c, d, e, f, g]}").tables
    own, seven = (dice_table(*each) for each in tables.items())
    assert (own["die"], [row["roll"] for row in own["rows"]]) == ("2d6", ["2–6", "7", "8–12"])
    last = seven["rows"][-1]
    assert (seven["die"], last["roll"], last["text"]) == ("d8", "8", "Roll again.")


@pytest.mark.parametrize(
    ("weights", "die", "faces"),
    [([1] * 3, 6, [(1, 2), (3, 4), (5, 6)]), ([4, 1], 10, [(1, 8), (9, 10)])],
)
def test_the_die_that_fits(weights, die, faces):
    assert die_for(weights) == (die, faces)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: T\ngame: pesants", 'Did you mean "peasants"?'),
        (START + "scenes:\n" + "  - {title: S}\n" * 201, "over the limit of 200 scenes"),
        ("game: pigeons\ntitle: T\nhandouts: [{title: H}]", 'the handout "H" is empty'),
        (START + "items: [{name: I, qty: 501}]", "over the limit of 500 items"),
        (START + "monsters:\n" + "- {name: M, toughness: 1, die: 6}\n" * 2, "is on line 4 too"),
    ],
)
def test_a_mistake_is_told(text, message):
    write("adv/adventure.yaml", text)
    code, _, err = run("check", "--adventure", "adv")
    assert code == 1 and err.startswith("adv/adventure.yaml:") and message in err


def test_an_adventure_under_the_wrong_game_or_name():
    write("adv/adventure.yaml", START)
    settings("pigeons: {adventure: adv}")
    assert 'Name it under "peasants:"' in run("check").err
    assert 'there is no adventure "avd"' in run("build", "--adventure", "avd").err


def test_chosen_cards_are_those_of_the_deck():
    deck = ok("roll", 11, "--seed", 1, "--format", "json").json
    chosen = ok("roll", "--cards", "5, 2,9-11", "--seed", 1, "--format", "json").json
    assert chosen == [deck[card - 1] for card in (5, 2, 9, 10, 11)]
    wrong = ("roll --cards 2", "roll 3 --cards 2 --seed 1", "roll --cards 5-2", "build --skip 2")
    assert [run(*line.split()).code for line in wrong] == [2] * len(wrong)


def test_skipped_cards_are_made_up_for():
    deck = ok("roll", 5, "--seed", 1387, "--format", "json").json
    text = text_of(build("peasants-deck", "--count", 3, "--skip", "2,3"))
    assert [each["name"] in text for each in deck] == [True, False, False, True, True]


def test_an_unusable_scene_or_handout_does_not_hide_the_mistakes_of_the_others():
    scenes = "scenes:\n- {text: x}\n- {title: S, foes: {Gobiln: 1}}\n"
    write("adv/adventure.yaml", START + scenes + "handouts:\n- {text: x}\n- {title: H}\n")
    err = run("check", "--adventure", "adv").err
    assert ':5: error: there is no monster "Gobiln"' in err and ':8: error: the handout "H"' in err
    assert "4 errors" in err


@pytest.mark.parametrize(
    "text",
    [
        START + "tables: {t: gone.txt}\nscenes: [{title: S, tables: [t]}]",
        "game: pigeons\ntitle: T\ntables: {t: gone.txt}\nscenes: [{title: S, tables: [t]}]",
        "game: pigeons\ntitle: T\nmonsters: [{name: Dog}]\n"
        "scenes: [{title: S, key: {d: Dog}, map: P.d}]",
    ],
)
def test_what_cannot_be_read_is_not_also_called_missing(text):
    write("adv/adventure.yaml", text)
    code, _, err = run("check", "--adventure", "adv")
    assert code == 1 and err.count("error:") == 1 and "there is no" not in err


def test_a_file_that_is_not_markdown_is_not_silently_printed_as_its_name():
    write("adv/adventure.yaml", START + "handouts: [{title: H, text: letter.docx}]")
    code, _, err = run("build", "peasants-adventure", "--adventure", "adv")
    assert code == 1 and 'adventure.yaml:3: error: "letter.docx" is not a file of text' in err


def test_an_adventure_of_another_game_is_not_silently_left_out():
    write("adv/adventure.yaml", START)
    assert "is for the peasants" in ok("build", "pigeons-sheet", "--adventure", "adv").err
    outcome = run("build", "pigeons-kit", "--adventure", "adv")
    assert outcome.code == 2 and "is for the peasants" in outcome.err
    assert not ok("build", "peasants-adventure", "--adventure", "adv").err
