"""Hurried notes, and files from other programs, give the right numbers and keep their secrets."""

from collections import Counter

import pypdfium2
import pytest

from playaids.aids.adventure import dice_table
from playaids.loading.adventure.plain import Stat, load_plain
from playaids.loading.pigeons import adventure as pigeons
from playaids.problems import Report
from playaids.text.hidden_notes import as_typed, secrets_of
from tests.loading.test_markdown_adventures import EEL, foes, ours, plain, problems
from tests.support import run, text_of, write

DOG = "\n## Monster: Dog\nToughness: 2\nDie: d4\n"


def printed(text):
    code, out, err = run("build", str(write("a.md", text)))
    assert code == 0, err
    return " ".join(text_of("output/a.pdf").split()), out + err


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("2 Eels (asleep, for now), a dog", [("Eel", "2"), ("Dog", "1")]),
        ("1d4 eels - hungry", [("Eel", "1d4")]),
        ("2 Eels (3 if loud) and 1 Dog in the hay", [("Eel", "2"), ("Dog", "1")]),
        ("Eels x2 + 1 Dog (lame) per player", [("Eel", "2"), ("Dog", "1 per player")]),
        ("Eels (3) (asleep)", [("Eel", "3")]),
        ("2 Eels ||one is a prince||", [("Eel", "2")]),
        ("none if they ran", []),
    ],
)
@pytest.mark.parametrize("before", ["", "Dark.\n\n", "Dark.\n", "### Later\n"])
def test_foes_are_read_anywhere_and_their_remarks_print(typed, found, before):
    (scene,) = ours(f"## A\n{before}Foes: {typed}\n{EEL}{DOG}").scenes
    assert foes(scene) == found and typed in as_typed(scene.text)


@pytest.mark.parametrize(
    ("typed", "value", "is_kept"),
    [
        ("3 (5 when wet)", "3", True),
        ("3, or 5 when wet", "3", True),
        ("4 per player - less by day", "4 per player", True),
        ("3 (per player)", "3 per player", False),
        ("three hp", "3", False),
    ],
)
def test_a_number_is_read_without_its_remark(typed, value, is_kept):
    (eel,) = ours(f"## Monster: Eel\nToughness: {typed}\nDie: d6").monsters
    assert (eel.toughness, typed in eel.habit) == (value, is_kept)


@pytest.mark.parametrize(
    "line",
    [
        *("Rounds: 3 or 4", "Rounds: 3 (+1 per player)", "Rounds: 3 minutes", "Hazards: d6 (x2)"),
        *("Foes: Eels", "Foes: Eels (asleep)", "Foes: Eel (3 of them)", "Foes: 2 Eel kings"),
        *("Foes: 1 Eel in the weir per player", "Rounds: 3, Feos: 2 Eels"),
    ],
)
def test_a_remark_that_may_change_the_number_is_an_error(line):
    (problem,) = problems(f"## A\n{line}{EEL}")
    assert problem.startswith("a.md:2: ")


def test_keys_are_read_after_the_text_and_with_no_colon():
    story = ours(
        "## A\nrounds: 3 rounds\nRun.\n\nHazards: d6 (mud, deep)\nRounds: bells ring\n"
        "```\nFoes: 9 Eels\n```\nFoes:\n- 2 Eels\n"
        "## Monster: Eel\nWet.\n\ntoughness 2\nDie: d8\nEffects: Hit\n### Angry\nDie: d12\n"
        "## Item: Hook\nLong.\n\nKind: big\nArmor: useless\n## Table: Hit\n- Ow\n- Oof"
    )
    (scene,), (eel,), (hook,) = story.scenes, story.monsters, story.items
    assert (scene.rounds, scene.hazards, foes(scene)) == (3, ("d6",), [("Eel", "2")])
    assert (eel.toughness, eel.die, eel.effects) == ("2", "d8", "Hit") and "d12" in eel.habit
    assert (hook.kind, hook.armor) == ("big", None)


def test_a_map_needs_no_name_and_may_be_spaced():
    typed = "## A\nKey: c = Bodega cat (fat)\n```\nP . c\n. . .\n```\n## B\n```\nP.S. Run\n```"
    one, two = ours(typed, pigeons.SHAPES).scenes
    assert (one.map.split(), one.key, two.map) == (["P.c", "..."], {"c": "Bodega cat"}, "")


@pytest.mark.parametrize("read", [ours, plain])
@pytest.mark.parametrize(
    "table",
    [
        "1 A **wet** dog\n2 bis 3 See [[#A|the weir]]\n4 2*3 or 2*4 eggs",
        "| d4 | X |\n|-|-|\n| 1 | A **wet** dog |\n| 2-3 | See [[#A\\|the weir]] |\n"
        "| 4 | 2*3 or 2*4 eggs |",
    ],
)
def test_a_tables_entries_keep_their_markup(read, table):
    rows = dice_table("X", read(f"## A\n## Table: X\n{table}").tables["X"])["rows"]
    assert [row["markdown"] for row in rows[:2]] == ["A **wet** dog", "See [[#A|the weir]]"]
    assert rows[2]["text"] == "2*3 or 2*4 eggs"


@pytest.mark.parametrize("kind", ["Handout", "Item", "Monster"])
@pytest.mark.parametrize(
    "note",
    [
        *("**GM note:** It is\nforged.", "Old. DM only: forged.", "Old (GM: forged) and torn."),
        *("Note for the GM:\n\n- forged\n- forged", "> [!note] GM's notes\n> Forged."),
        *("Secret: forged", "> [!geheim]\n> Forged.", "Hinweis für den Spielleiter: forged"),
        *("### GM notes\nForged.\n\nForged.\n### Back", "{{secret\nForged.\n}}"),
        *(
            "*(GM: forged)*",
            "_Note to GM — forged_",
            "Keeper's note: forged",
            '<p class="big gm-only">Forged</p>',
        ),
    ],
)
def test_a_note_for_the_gm_is_not_handed_out(kind, note):
    story = plain(f"## {kind}: A\nOil.\n\n{note}\n\nWax.")
    (each,) = *story.handouts, *story.items, *story.monsters
    assert "forged" not in repr(each).lower() and "forged" in str(secrets_of(each.text)).lower()
    assert "Oil." in each.text and "Wax." in each.text and "*" not in each.text


def test_a_bold_line_for_the_gm_hides_the_rest_of_a_handout():
    story = plain("## Handout: A\nOil.\n\n**For the GM**\n\nForged.\n\nTwice.\n## B\nWax.")
    assert (story.handouts[0].text.strip(), story.scenes[0].text) == ("Oil.", "Wax.")


@pytest.mark.parametrize(
    "typed", ["Monsters: 2 Eels", "Dark. Foes: 2 Eels. Run.", "> **Fight:** 2 Eels"]
)
def test_foes_are_found_under_other_labels_and_within_a_line(typed):
    (scene,) = ours(f"## A\n{typed}\n\nFight: dirty{EEL}").scenes
    assert foes(scene) == [("Eel", "2")] and typed in scene.text


@pytest.mark.parametrize(
    "stats",
    [
        "**Armor Class** 12\n**Hit Points** 9",
        "- **AC:** 12\n- **HP:** 9",
        "**AC** 12  \n**HP** 9  ",
    ],
)
def test_stats_on_a_line_each_make_a_monster_with_its_actions(stats):
    story = plain(f"## Cave 1\n### Crab\n{stats}\n#### Actions\nNips.\n## Cave 2")
    (crab,) = story.monsters
    assert [x.value for x in crab.stats] == ["12", "9"] and "Nips." in crab.text
    assert story.numbers == ("", "")


def test_a_space_after_a_stat_changes_nothing():
    assert plain("## Monster: Ox\n**Speed** 40 ft. ").monsters[0].stats == (
        Stat("Speed", "40 ft."),
    )


def test_a_link_may_name_a_headings_own_id():
    text, _ = printed('[a](#x) [b](#y)\n## One\n### Two {#x}\n<a name="y"></a>\n\n## Three\nEnd')
    assert "a (p. 1) b (p. 1)" in text and "{" not in text


def test_no_tick_box_is_left_alone_on_a_line():
    printed("---\ngame: peasants\n---\n## A\nFoes: Ox\n## Monster: Ox\nToughness: 16\nDie: d6")
    shapes = pypdfium2.PdfDocument("output/a.pdf")[0].get_objects()
    bounds = [each.get_bounds() for each in shapes if each.type == pypdfium2.raw.FPDF_PAGEOBJ_PATH]
    ticks = [b for a, b, c, d in bounds if 9 < c - a < 12 and abs(c - a - d + b) < 0.1]
    assert list(Counter(round(y) for y in ticks).values()) == [10, 6]


def test_a_column_for_the_gm_is_not_on_the_card():
    (ring,) = plain("## Items\n| Name | Cost | GM notes |\n|-|-|-|\n| Ring | 5 | Cursed |").items
    assert (ring.stats, ring.text) == ((Stat("Cost", "5"),), "")
    assert secrets_of(ring.text) == ["GM notes: Cursed"]


@pytest.mark.parametrize("text", ["SECRET: burn this", "The secret: oil", "To the Warden: hi"])
def test_a_prop_may_speak_of_secrets(text):
    assert plain(f"## Handout: A\n{text}").handouts[0].text == text


SCORES = "|STR|DEX|\n|:-:|:-:|\n|14 (+2)|8 (-1)|\n"
BLOCK = (
    f"## Wax Hound\n*Small construct*\n___\n**Armor Class** :: 13\n___\n{SCORES}### Actions\nBites."
)


@pytest.mark.parametrize(
    "block",
    [
        f"{{{{monster,frame\n{BLOCK}\n}}}}",
        "___\n> " + BLOCK.replace(" ::", "").replace("**A", "- **A").replace("\n", "\n> "),
    ],
)
def test_a_brew_prints_with_no_markup_and_its_monster_gets_a_card(block):
    typed = (
        "```css\n.page {}\n```\n{{frontCover}}\n# Wax\n{{note\n##### Vats\nHot.\n}}\n:\n"
        f"## Stair\n{{{{color:red Run}}}}\n\n{block}\n\n"
        "Afterwards.\n{{pageNumber,auto}}\n\\page"
    )
    story = plain(typed)
    (hound,) = story.monsters
    assert (story.found, hound.name) == ("1 scene, 1 monster", "Wax Hound")
    assert hound.stats == (Stat("Armor Class", "13"), Stat("", "STR 14 (+2), DEX 8 (-1)"))
    text, said = printed(typed)
    assert not {*"{}_:#\\"} & {*text.partition("Afterwards.")[0]} and "warning" not in said
    assert [text.count(x) for x in ("Vats", "Run", "Bites.", "Afterwards.")] == [1, 1, 2, 1]


def test_an_obsidian_note_is_not_refused():
    typed = "## A\nplace:: Fen\n\n![[#B]] ![[Other]]\n## B\n```statblock\nname: Wight\nhp: 4\n```"
    story = load_plain(write("a.md", typed), report := Report())
    assert story.scenes[0].text == "place: Fen\n\n[[#B]] [[Other]]"
    assert [(x.name, x.stats) for x in story.monsters] == [("Wight", (Stat("hp", "4"),))]
    assert [(x.severity, x.place.line) for x in report.problems] == [("warning", 4)]


@pytest.mark.parametrize(
    "typed",
    [
        "Job\n===\nScene 1: Gate\n---\nShut.\n\nMonster: Goose\n---\nHP: 4",
        "# Job\n{: .no_toc }\n## Gate\n### Goose\n_Cross._\n\nAC 12, HD 2",
        "JOB\n\nGATE\nShut.\n\nMONSTER: GOOSE\nHP: 4\n\nTHE END",
    ],
)
def test_headings_and_monsters_are_found_in_other_styles(typed):
    story = plain(typed)
    assert (story.title.lower(), story.intro, story.found) == ("job", "", "1 scene, 1 monster")


def test_short_lines_stay_apart_and_wrapped_ones_run_on():
    wrapped = "The wheel has turned backward for three nights, and\nthe miller is gone."
    assert (
        plain(f"cook, asleep\n3 exits\n\n{wrapped}").intro
        == f"cook, asleep  \n3 exits\n\n{wrapped}"
    )


def test_another_game_prints_plainly_with_every_number_and_no_seed():
    text, said = printed(
        "---\ngame: Cairn\n---\n## Hut 🐍\n<aside>2*3 eggs, or 5*2</aside>\n"
        f"## Monster: Ox\nHP: 3\n\n{'It chews. ' * 200}\n## Table: X\n- [[#Hut|home]]\n- away"
    )
    assert "2*3 eggs, or 5*2" in text and "aside" not in text and "home (p. 1)" in text
    assert "The rest is on the GM’s pages." in text and "Seed" not in said


def test_a_near_miss_of_our_game_is_still_told():
    code, _, err = run("build", str(write("a.md", "---\ngame: peasant\n---\n## A")))
    assert code == 1 and 'Did you mean "peasants"' in err
