"""Exports from Pandoc, Notion and Google Docs, text files, and scenes that can go two ways."""

import base64
import io

import pypdfium2
import pytest
from PIL import Image

from playaids.loading.adventure import read_adventure
from playaids.loading.adventure.text_file import is_prose
from playaids.loading.peasants import adventure as peasants
from playaids.loading.pigeons import adventure as pigeons
from playaids.problems import Report
from playaids.text.hidden_notes import secrets_of
from tests.loading.test_adventures_as_gms_write import DOG, printed
from tests.loading.test_markdown_adventures import EEL, foes, ours, plain, problems
from tests.support import run, text_of, write

NOTES = "THE GOAT\n====\n\nHe wants it back.\n\nTHE BRIDGE\n\n    A troll takes tolls.\n"


def pages():
    return list(pypdfium2.PdfDocument("output/a.pdf"))


def page_texts():
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages()]


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        ("a pair of eels", "2"),
        ("A couple of Eels", "2"),
        ("half a dozen eels", "6"),
        ("a dozen eels", "12"),
        ("two dozen eels", "24"),
        ("sixteen eels", "16"),
        ("a pair of eels per player", "2 per player"),
    ],
)
def test_counts_in_words(typed, count):
    (scene,) = ours(f"## A\nFoes: {typed} and a dog\n{EEL}{DOG}").scenes
    assert foes(scene) == [("Eel", count), ("Dog", "1")]


@pytest.mark.parametrize("way", ["### By the {}", "**By the {}**", "If they take the {}:"])
def test_foes_in_two_parts_of_a_scene_are_not_one_fight(way):
    one, other = way.format("door"), way.format("window")
    text = f"## A\n{one}\nFoes: 3 Eels\n\n{other}\nHazards: d8\nFoes: 1 Dog\n{EEL}{DOG}"
    (warning,) = problems(text)
    assert warning.startswith("a.md:7: these foes") and "fight is on line 3" in warning
    (scene,) = read_adventure(write("a.md", text), peasants.SHAPES, Report()).scenes
    assert foes(scene) == [("Eel", "3")] and not scene.hazards and "1 Dog" in scene.text


def test_several_keys_on_a_line_need_no_colons():
    (rat,) = ours("## Monster: Rat\ntoughness 1, die d4").monsters
    assert (rat.toughness, rat.habit) == ("1", "") and "4" in str(rat.die)


@pytest.mark.parametrize(("remark", "boss"), [("boss", "Cat"), ("the boss", "Cat"), ("wet", "")])
def test_a_key_may_mark_the_boss(remark, boss):
    text = f"## A\nKey: r = Rat, C = Cat ({remark})\n```map\nPrC\n```"
    cast = "".join(
        f"\n## Monster: {name}\nToughness: 3\nTiles: 1\nGrit: 1\nMove: 1" for name in ("Rat", "Cat")
    )
    assert ours(text + cast, pigeons.SHAPES).scenes[0].boss == boss


@pytest.mark.parametrize(
    "typed",
    [
        "<aside>\n🔒 GM only: a lie.\n\n</aside>",
        "<aside>🔒 GM only: a lie.</aside>",
        "⚠️ **GM note:** a lie.",
        "### 🔒 GM notes\na lie.",
        "::: secret\na lie.\n:::",
        "::: {#x .gm}\na lie.\n:::",
        ":::spoiler Who wrote it\na lie.\n:::",
        "It is [a lie.]{.secret}",
    ],
)
def test_other_programs_secrets_stay_off_a_handout(typed):
    (handout,) = plain(f"## Handout: Note\nCome.\n\n{typed}\n").handouts
    assert not set("🔒⚠") & set(handout.text) and "lie" not in handout.text
    assert "a lie." in " ".join(secrets_of(handout.text))


@pytest.mark.parametrize("game", ["none", "peasants", "pigeons"])
def test_a_handouts_secret_is_on_the_gms_page_alone(game):
    top = f"---\ngame: {game}\n---\n" * (game != "none")
    printed(f"{top}# T\n## A\nDark.\n## Handout: Note\nCome. ||It is forged.||")
    first, *rest = page_texts()
    assert "It is forged." in first and "Come." in rest[-1] and "forged" not in " ".join(rest)


@pytest.mark.parametrize("mark", ["::: secret", "{{secret"])
def test_a_secret_block_that_is_left_open_is_an_error(mark):
    code, _, err = run("build", str(write("a.md", f"## Handout: Note\nCome.\n\n{mark}\nA lie.")))
    assert code == 1 and "a.md:4: error" in err


PANDOC = """---
title: Nine Bells
---
Introduction {#introduction .unnumbered}
============
<style>
p { color: red }
</style>

::: {.readaloud}
Dust [falls]{.smallcaps} on the 3^rd^ of H~2~O. See [the loft](#2.-loft).
:::

:::tip Scaling
Add a bat.
:::

  d4   Rumour
  ---- ------------
  1-4  He is alive

  -----------------
  Who  Wants
  ---- ------------
  Ann  A very long
       rest

  Bo   Jam
  -----------------

## 2\\. Loft {#2.-loft}

Clapper
:   Iron---see [Introduction].

| Here lies
| Aldous

\\newpage
"""


def test_pandocs_markup_is_not_printed():
    text, said = printed(PANDOC)
    assert "warning" not in said and not set("{}[]:|^~\\") & set(text) and "--" not in text
    for words in "Nine Bells Introduction", "Ann A very long rest Bo Jam", "the loft (p.":
        assert words in text


def test_raised_and_lowered_letters():
    printed("# T\nX<sup>Q</sup>X<sub>Z</sub>")
    letters = pages()[0].get_textpage()
    text = letters.get_text_range()
    bottom = {each: letters.get_charbox(text.index(each))[1] for each in "XQZ"}
    assert "<" not in text and bottom["Z"] < bottom["X"] < bottom["Q"]


def test_a_picture_that_is_written_into_the_text():
    Image.new("RGB", (40, 20), "red").save(file := io.BytesIO(), "PNG")
    data = base64.b64encode(file.getvalue()).decode()
    text = "# T\n![][image1]\n## A\nDark.\n\n[image1]: <data:image/png;base64,{}>"
    assert "base64" not in printed(text.format(data))[0]
    (picture,) = pages()[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert picture.get_bitmap().width == 40
    code, _, err = run("build", str(write("a.md", text.format(data[:41]))))
    assert code == 1 and "a.md:2" in err and "damaged" in err


@pytest.mark.parametrize(
    "typed",
    [
        "**Troll**\n\n6 HP, 12 STR, club (d8)\n\n- Stinks.\n\nThe key is here.",
        "Dark.\n\nTroll\n6 HP, 12 STR, club (d8)\nStinks.\n\nThe key is here.",
        "### Troll\nAC 6 \\[13\\], HD 2 (9hp)\n\nStinks.",
        "### Troll\nC: 35 Bite 1d10 DMG I: 25 W: 2 (10)\n\nStinks.",
    ],
)
def test_more_ways_to_write_a_stat_block(typed):
    (troll,) = plain(f"## Bridge\n{typed}").monsters
    assert troll.name == "Troll" and troll.stats and troll.text.strip("- ") == "Stinks."


@pytest.mark.parametrize("typed", ["### Troll\n**Large giant**", "Dark.\n\n**Stats**", "It is big"])
def test_other_words_above_stats_name_no_monster(typed):
    assert not plain(f"## Bridge\n{typed}\n6 HP, 12 STR").monsters


@pytest.mark.parametrize("above", [0, 18, 56])
def test_a_stat_box_that_fits_a_column_is_whole(above):
    box = "### Troll\n6 HP, 12 STR\n\n" + "Stinks.\n\n" * 30 + "Last."
    printed("# T\n## A\n" + "Dark.\n\n" * above + box + "\n### B\nDim.")
    letters = next(
        x for x in (page.get_textpage() for page in pages()) if "Troll" in x.get_text_range()
    )
    first, last = (
        letters.get_charbox(letters.get_text_range().index(x)) for x in ("Troll", "Last")
    )
    assert abs(first[0] - last[0]) < 5


def test_an_empty_file_is_refused():
    code, _, err = run("build", str(write("a.md", " \n")))
    assert code == 1 and "the adventure is empty" in err


def test_notes_in_a_text_file():
    write("notes.txt", NOTES)
    code, out, _ = run("check", "--adventure", "notes.txt")
    assert code == 0 and "1 scene" in out
    assert run("build", "notes.txt")[0] == 0
    assert "1. THE BRIDGE A troll takes tolls." in " ".join(text_of("output/notes.pdf").split())


@pytest.mark.parametrize(
    ("text", "is_night"),
    [
        (NOTES, True),
        ("game: peasants\n## Lane\nFoes: 2 Eels", True),
        ("They meet at the inn. " * 15 + "\n\nThen it rains all night.", True),
        ("baker\nmiller\n\nsmith\n", False),
        ("Rumours\n\nThe priest is lying.\n\nThe well is dry.\nNobody saw it go.", False),
        ("Day\n1 The priest is lying.\n2 The well is dry.\n\nNight\n1 It is so dark.", False),
        ("Name\tText\n\nZap\tIt hurts a lot.\n\nNap\tIt heals a bit.", False),
    ],
)
def test_a_text_file_is_a_night_if_it_is_prose(text, is_night):
    assert is_prose(text) == is_night
