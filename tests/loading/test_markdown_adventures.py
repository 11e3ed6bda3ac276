"""An adventure in one Markdown file gives the value that its YAML would."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import playaids
from playaids.aids.adventure import dice_table
from playaids.loading.adventure import find_adventure, named_game, read_adventure
from playaids.loading.adventure.plain import Stat, load_plain
from playaids.loading.peasants import adventure as peasants
from playaids.loading.pigeons import adventure as pigeons
from playaids.problems import InputError, Report
from playaids.text.hidden_notes import as_typed, secrets_of
from playaids.text.stat_rows import is_stat_row
from tests.loading.adventure_spellings import PEASANTS, PIGEONS, Speller, as_yaml
from tests.support import build, load, run, settings, text_of, write

SAMPLES = Path(__file__).parents[1] / "aids" / "adventures"
EEL = "\n## Monster: Eel\nToughness: 2\nDie: d6\n"


def read(path, shapes=peasants.SHAPES):
    report = Report()
    story = read_adventure(Path(path), shapes, report, ["Furious goose", "Bodega cat"])
    assert not report.problems
    return story


def ours(text, shapes=peasants.SHAPES):
    return read(write("a.md", text), shapes)


def plain(text):
    story = load_plain(write("a.md", text), report := Report())
    assert not report.problems, text
    return story


def problems(text, game="peasants"):
    write("a.md", text)
    load(settings(f"{game}: {{adventure: a.md}}"), report := Report())
    return [str(each) for each in report.in_order()]


def foes(scene):
    return [(name.text, count.text) for name, count in scene.foes.pairs] if scene.foes else []


def value(story):
    scenes = [
        vars(x) | ({"foes": foes(x)} if isinstance(x, peasants.Scene) else {}) for x in story.scenes
    ]
    secrets = [secrets_of(getattr(each, "looks", "")) for each in story.monsters]
    top = [getattr(story.extras, key, "") for key in ("game", "map", "clock")]
    texts = story.title, story.author, story.picture, story.intro, story.numbers
    tables = [dice_table(*each) for each in story.tables.items()]
    return top, texts, scenes, story.monsters, secrets, story.items, tables, story.handouts


@pytest.mark.parametrize(
    ("adventure", "shapes"), [(PEASANTS, peasants.SHAPES), (PIGEONS, pigeons.SHAPES)]
)
def test_every_spelling_gives_the_value_of_the_yaml(adventure, shapes):
    write("a b.png", b"")
    write("adventure.yaml", as_yaml(adventure))
    wanted = value(read(".", shapes))
    for seed in range(40):
        text = (speller := Speller(Random(seed))).markdown(adventure)
        for name, content in speller.files.items():
            write(name, content)
        for found, right in zip(value(ours(text, shapes)), wanted, strict=True):
            assert found == right, text


def test_as_typed_is_read_as_the_peasants():
    shutil.copy(SAMPLES / "as-typed.md", "bell.md")
    story = load(settings("peasants: {adventure: bell.md}")).games["peasants"].adventure
    bank, belfry = (each.written for each in story.scenes)
    assert (bank.title, belfry.title, story.numbers) == (
        "The bank",
        "The drowned belfry",
        ("1", "2"),
    )
    assert (foes(bank), bank.hazards) == ([("Pond wight", "1d4")], ("d6",))
    assert (foes(belfry), belfry.rounds) == ([("The Ringer", "1"), ("Pond wight", "2")], 3)
    assert bank.text.endswith("Note: the punt leaks.") and bank.title.place.line == 5
    assert [each.tables for each in story.scenes] == [(), ("What it rings",)]
    assert dice_table("", story.tables["What it rings"])["die"] == "d3"
    assert story.items[0].kind == "small" and story.handouts[0].text == "Bring oil."
    assert story.monsters[0].written.habit == "Asks the time."
    understood = playaids.load("playaids.yaml").understood()
    assert "2 scenes, 2 monsters, 1 item, 1 table, 1 handout" in "".join(understood.notes)
    counts = {"scenes": 2, "monsters": 2, "items": 1, "tables": 1, "handouts": 1}
    found = understood["adventures"]
    assert found == [{"title": "The Bell Under the Pond", "file": "bell.md", **counts}]


def test_a_monster_of_no_game_keeps_its_stats_as_typed():
    story = plain((SAMPLES / "no-game.md").read_text())
    assert (
        story.found == "1 scene, 1 monster, 1 item" and "### If they knock" in story.scenes[0].text
    )
    (hound,) = story.monsters
    assert hound.stats == (Stat("HP", "6"), Stat("Armor", "1"), Stat("Attack", "bite (d8)"))
    assert (hound.text, hound.in_scene) == ("Drips, and never dries.", False)


def test_a_published_adventure_keeps_its_numbers_and_its_monster_in_place():
    story = plain((SAMPLES / "published.md").read_text())
    assert [each.title for each in story.scenes][:2] == ["Background", "The marsh"]
    assert story.numbers == ("", "", "") and "#### 2a. Abbey steps" in story.scenes[1].text
    (eel,) = story.monsters
    assert (eel.name, eel.in_scene, eel.name.place.line) == ("Tithe Eel", True, 31)
    assert eel.stats == (Stat("", "7 HP, 1 Armor, 13 STR, 15 DEX, bite (d8)"),)
    assert "### Tithe Eel\n\n**7 HP" in story.scenes[2].text


HEADINGS = ["{}", "Monster: {}", "Item - {}", "Table: {}", "Handout: {}", "1. {}", "Monsters"]
HEADINGS += ["Items", "Tables", "Handouts", "Clock"]
BLOCKS = [
    *("{} {}.", "{}: {}", "Foes: {}", "Picture: {}", "Qty: {}", "**{}** 12", "{}:\n- {}\n- {}"),
    *("- {}\n- {}", "1. {}\n2. {}", "1-2 {}\n5-6 {}", "{}\n{}\n{}", "> {}", "---", "{}\n---"),
    *(
        "3 HP, 5 STR, {} (d6)",
        "```\n## {}\n```",
        "See {}.md",
        "[{}](nowhere.md)",
        "<!-- x\n## y -->",
    ),
    *("| d2 | Result |\n|-|-|\n| 1 | {} |\n| 2 | {} |", "| Name | Cost |\n|-|-|\n| {} | {} |"),
    *("| d2 | Who | What |\n|-|-|-|\n| 1 | {} | {} |\n| 2 | {} | {} |", "{} ||{}||", "- ~~{}~~"),
    *("{}[^n]", "> [!secret]\n> {}", "    {}"),
]


def all_texts(story):
    yield from (story.title, story.intro)
    for each in (*story.scenes, *story.monsters, *story.items, *story.handouts):
        yield from vars(each).values()
        for stat in getattr(each, "stats", ()):
            yield from (stat.label, stat.value)
    for name, table in story.tables.items():
        yield from (name, table.note, *table.entries)


def test_no_word_of_any_markdown_is_dropped_and_nothing_is_asked():
    for seed in range(80):
        random, blocks = Random(seed), ["# {}"]
        for _ in range(8):
            blocks.append(f"{'#' * random.choice([1, 2, 2, 3, 3, 4])} {random.choice(HEADINGS)}")
            blocks += random.choices(BLOCKS, k=random.randrange(4))
        typed = "\n\n".join(blocks)
        typed += "\n\n[^n]: {}"
        words = ["Q" + "".join(random.choices("bcdfg", k=9)) for _ in range(typed.count("{}"))]
        story = plain(typed := typed.format(*words))
        kept = " ".join(as_typed(x) if hasattr(x, "place") else str(x) for x in all_texts(story))
        assert not set(words) - set(re.findall(r"Q[bcdfg]+", kept)), typed


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("## Monster: Eel\nDie: d6\n**Toughnes:** 3", 3, 'Did you mean "Toughness"?'),
        (f"## A\n\nFeos: 2 Eels{EEL}", 3, 'Did you mean "Foes"?'),
        (f"## A\nRounds: 2\nFoes: 2 Eal{EEL}", 3, 'add a section "## Monster: Eal"'),
        (f"## A\nFoes:\n- 1 Eel\n- 500 Furious geese{EEL}", 4, 'cannot be "500"'),
        (f"## A\nFoes: 1-4 Eels{EEL}", 2, 'cannot be "1-4"'),
        ("## A\nRounds: 2\nRounds: 3", 3, "given twice"),
        ("## Items\n| Name | Kind |\n|-|-|\n| A | big |\n| B | huge |", 5, 'cannot be "huge"'),
        ("# T\n\n## Table: X\n1-2 One\n4-6 Two", 5, "3"),
        ("## Monsters\n[all](lost.csv)", 2, "cannot read lost.csv"),
        ("## Monsters\n[all](../outside.csv)", 2, "outside the folder"),
        ("## A\nText.\n\n%% never closed", 4, "never closed"),
        (f"## A\n> Water.\n\nFoes: 2 Otters{EEL}", 4, "names no monster"),
    ],
)
def test_a_mistake_is_told_at_its_line(text, line, said):
    (problem,) = problems(text)
    assert problem.startswith(f"a.md:{line}: ") and said in problem


def test_a_mistake_in_a_map_is_told_at_its_row():
    (problem,) = problems("## A\nKey: c = Bodega cat\n\n```map\nP.c\n...\n.x.\n```", "pigeons")
    assert problem.startswith('a.md:7: "x" is on the map but not in its key. Add "Key: x = "')


@pytest.mark.parametrize(
    "line",
    ["Note: locked", "Sounds: drips", "Fees: 2 pence", "At: dusk", "At: 10:30", "Picture: a bog"],
)
def test_a_line_that_only_looks_like_a_key_is_prose(line):
    (scene,) = ours(f"## A\n{line}\nRounds: 2").scenes
    assert (scene.text, scene.rounds) == (line, 2)


def test_a_scene_with_no_map_has_no_key_or_escape():
    text = "Key: under the mat  \nEscape: by the window"
    assert ours(f"## A\n{text}", pigeons.SHAPES).scenes[0].text == text


@pytest.mark.parametrize(
    "hidden",
    [
        "<!--\n## Monster: Sexton\n-->",
        "<details>\n\n## Sexton\n\n</details>",
        "> [!secret]\n> Picture: sexton.png",
        "||The sexton.[^1]||",
    ],
)
def test_what_is_hidden_starts_nothing_and_stays_hidden(hidden):
    story = ours(f"## Handout: A %% the\nsexton %%\n{hidden}\n\nOil.\n\n## B\n[^1]: The sexton")
    assert story.found == "1 scene, 1 handout" and story.handouts[0].title == "A"
    assert "sexton" not in repr(story.handouts).lower()


def test_keys_may_share_a_line():
    story = ours("## A\n**Foes:** 2 Eels | **Hazards:** d6\n## Monster: Eel\nToughness: 2, Die: d8")
    (scene,), (eel,) = story.scenes, story.monsters
    assert (foes(scene), scene.hazards) == ([("Eel", "2")], ("d6",))
    assert (eel.toughness, eel.die) == ("2", "d8")


def test_pasted_spaces_and_a_rule_under_a_line_change_no_section():
    story = ours("## A\nFoes: 2 Eels\n\nThe end\n---\n## Monster: Eel".replace(" ", "\xa0"))
    assert (story.found, foes(story.scenes[0])) == ("1 scene, 1 monster", [("Eel", "2")])


def test_a_long_value_goes_on_but_a_habit_stays_off_the_card():
    (eel,) = ours(f"{EEL}Looks: Long,\n  and wet.\nIt lies.").monsters
    assert (eel.looks, eel.habit) == ("Long, and wet.", "It lies.")


def test_a_footnote_or_link_is_defined_in_the_text_that_uses_it():
    one, two = plain("## A\nOld[^1], [see][w].\n## B\nEnd.\n\n[^1]: Very.\n[w]: #b").scenes
    assert (one.text, two.text) == ("Old[^1], [see][w].\n\n[^1]: Very.\n\n[w]: #b", "End.")


def test_a_table_goes_beside_its_first_link_and_keeps_its_prose():
    story = ours("## A\n## B\n[[X]]\n## C\n[[X]]\n## Table: X\nRoll when hit.\n\n- Ow\n- Oof")
    assert [each.tables for each in story.scenes] == [(), ("X",), ()]
    assert (story.tables["X"].note, *story.tables["X"].entries) == ("Roll when hit.", "Ow", "Oof")


@pytest.mark.parametrize("read_it", [ours, plain])
def test_a_table_never_gets_another_die_than_its_heading_names(read_it):
    story = read_it("## Table: Noises (2d6)\n" + "".join(f"- {x}{x}\n" for x in "abcdefghijk"))
    assert not story.tables and story.scenes[0].text.count("- ") == 11


@pytest.mark.parametrize(
    ("headings", "titles", "numbers"),
    [
        (["Gate", "3 Wise Men"], ["Gate", "3 Wise Men"], ("1", "2")),
        (["1 Gate", "2 Hall"], ["Gate", "Hall"], ("1", "2")),
        (["Before", "1. Gate", "2a. Hall"], ["Before", "Gate", "Hall"], ("", "1", "2a")),
    ],
)
def test_a_scene_keeps_the_number_that_the_gm_gave_it(headings, titles, numbers):
    story = ours("".join(f"## {each}\n" for each in headings))
    assert ([each.title for each in story.scenes], story.numbers) == (titles, numbers)


def test_the_pages_have_the_gms_numbers_and_a_picture_found_by_its_name():
    Path("adv/art").mkdir(parents=True)
    Image.new("L", (90, 90)).save("adv/art/Map.png")
    scenes = "## Before\n## 7b. Gate\nAt: 5, 5\n## Table: X\nRoll when hit.\n\n- Ow\n- Oof"
    write("adv/adventure.md", f"---\ngame: peasants\nmap: img/map.png\n---\n{scenes}")
    text = text_of(build("peasants-adventure", "--adventure", "adv"))
    assert text.count("7b") == 2 and "7b Gate" in text and "Roll when hit." in text


@pytest.mark.parametrize(
    ("text", "title", "author", "language"),
    [
        ("Words.", "a", "", ""),
        ("---\ntitle: T: Two\nlang: de\nimage: /x.png\n---\n", "T: Two", "", "de"),
        (
            "---\nauthors: [A, {name: B}]\nlanguage: Deutsch\nformat: pdf\n---\n# T",
            "T",
            "A, B",
            "de",
        ),
        ("---\ntitle: Book\n---\n# One\n# Two", "Book", "", ""),
        ("T\n===\nGame: Cairn\nLanguage: Orc", "T", "", ""),
    ],
)
def test_front_matter_is_read_and_other_programs_keys_are_not(text, title, author, language):
    story = plain(text)
    assert (story.title, story.author, story.language) == (title, author, language)
    assert not story.picture and not named_game(Path("a.md"))


def test_an_adventure_is_found_as_a_file_or_a_folder():
    write("mill.md", "")
    write("adv/adventure.md", "")
    assert find_adventure("mill.md", None) == Path("mill.md")
    assert find_adventure("adv", None) == find_adventure("adv/adventure.md", None) == Path("adv")
    with pytest.raises(InputError, match=r'Did you mean "mill\.md"'):
        find_adventure("mil.md", None)


def test_a_lone_file_reads_nothing_outside_its_folder():
    Image.new("L", (9, 9)).save("secret.png")
    write("adv/mill.md", "---\ngame: peasants\n---\n![](../secret.png)")
    code, _, err = run("build", "peasants-adventure", "--adventure", "adv/mill.md")
    assert code == 1 and "mill.md:4: error" in err and "outside the folder" in err


def test_a_book_is_not_over_any_limit():
    rooms = (f"## {n}. Room\n### Guard\n{n} HP, 5 STR\n" for n in range(600))
    assert plain("".join(rooms)).found == "600 scenes, 600 monsters"


@pytest.mark.parametrize(
    ("line", "is_row"),
    [
        ("3 HP, 5 STR, bite (d6)", True),
        ("AC 12, HD 2, MV 40", True),
        ("**AC** 7 [12], **HD** 1+1 (5hp), **Att** 1 × bite", True),
        ("HP: 4 STR: 9", True),
        ("_4 HP, club (d6)_", True),
        ("10 GP, 5 SP", False),
        ("2 HP are lost each round, and 1 STR.", False),
        ("It has 3 HP, 5 STR.", False),
    ],
)
def test_a_row_of_stats_is_told_from_prose(line, is_row):
    assert is_stat_row(line) is is_row
