"""The plain dress, read back from its PDFs."""

import re
import runpy
import shutil
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import playaids
from tests.support import MM, ROOT, card_text, ok, page_texts, plumb, squeezed, text_of, write

CASES = Path(__file__).parent / "adventures"
long_adventure = runpy.run_path(str(ROOT / "benchmarks/long_adventure.py"))["long_adventure"]


def printed(text, *flags):
    write("notes.md", text)
    assert not ok("build", "notes.md", "--paper", "letter", *flags).err
    return "output/notes.pdf"


def built(text, **options):
    write("notes.md", text)
    result = playaids.load(**{"paper": "letter", **options}).build("notes.md")
    result.save()
    return result


def boxed(*phrases):
    """Those that stand in a box on the first page."""
    page = plumb("output/notes.pdf").pages[0]
    return [
        phrase
        for phrase in phrases
        if (at := page.search(phrase)[0])
        and any(
            box["x0"] < at["x0"] < box["x1"] and box["top"] < at["top"] < box["bottom"]
            for box in page.rects + page.curves
        )
    ]


def test_as_typed_for_the_peasants():
    shutil.copy(CASES / "as-typed.md", "bell.md")
    ok("build", "bell.md", "--game", "peasants", "--paper", "letter")
    text = text_of("output/bell.pdf")
    for words in (
        "The bank",
        "Note: the punt leaks",
        "Wet hymnal",
        "A funeral, yours",
        "Bring oil",
    ):
        assert words in text
    assert "sexton" not in text
    assert "1. The bank" not in text


def test_no_game():
    result = built((CASES / "no-game.md").read_text())
    story = page_texts("output/notes.pdf")[0]
    for words in ("If they knock", "HP: 6", "Armor: 1", "Attack: bite (d8)", "Ferry token"):
        assert words in story
    cards = [(each.name, each.kind) for each in result.aids[0].pieces]
    assert cards == [("Brine hound", "monster"), ("Ferry token", "item")]
    hound = squeezed(card_text("output/notes.pdf", 9))
    assert all(words in hound for words in ("HP6", "Armor1", "Attack:bite(d8)"))


def test_published():
    typed = (CASES / "published.md").read_text()
    result, text = built(typed), text_of("output/notes.pdf")
    shown = re.sub(r"\]\(.*?\)", "", typed.split("---")[2])
    assert [word for word in re.findall(r"\w+", shown) if word not in text] == []
    assert re.findall(r"\d+a?\. [A-Z]\w+", text) == ["1. Causeway", "2a. Abbey"]
    assert re.findall(r"(\w+) \(p\.\s1\)", text) == ["abbey", "Eel"]
    assert "#" not in text
    assert [each.name for each in result.aids[0].pieces] == ["Tithe Eel"]
    assert boxed("13 STR", "Osk") == ["13 STR"]


def test_a_scene_that_is_a_monster_is_boxed_too():
    printed("## Ogre\nAC 12, HD 2, MV 40\n\nBig. ||Shy.||\n\n## Cave\nDamp.\n")
    assert boxed("Ogre", "MV 40", "Shy", "Cave", "Damp") == ["Ogre", "MV 40", "Shy"]


def test_cards_and_handouts_keep_no_secret():
    pdf = printed(
        "## Monster: Eel\nHP: 6\nWeakness: ||salt||\n\nLong. ||It is the abbot.||\n\n"
        "## Item: Key\nOpens a door. ||Cursed.||\n\n## Handout: Note\nCome. ||A trap.||\n"
    )
    kept_off = [each["text"] for each in ok("check", "notes.md", "--json").json["kept_off"]]
    assert all(word in str(kept_off) for word in ("salt", "abbot", "Cursed", "trap"))
    story, *handed_out = page_texts(pdf)
    assert all(word in story for word in ("salt", "abbot", "Cursed"))
    assert not re.search("salt|Weakness|abbot|Cursed|trap", " ".join(handed_out))
    assert all(word in " ".join(handed_out) for word in ("Long.", "Opens a door.", "Come."))


@pytest.mark.parametrize(
    "flags", [[], ["--card-size", "mini"], ["--large-print", "--duplex", "fold"]]
)
def test_a_card_runs_on_and_is_never_clipped(flags):
    stats = "".join(f"Power {n}: does thing{n}x to all who stand near it\n" for n in range(30))
    words = " ".join(f"word{n}x" for n in range(300))
    name = "Unpronounceable" * 5
    pdf = printed(f"## Monster: {name}\n{stats}\n## Item: {name}\n{words}\n", *flags)
    cards = squeezed(" ".join(page for page in page_texts(pdf) if "eyes only" not in page))
    assert all(f"thing{n}x" in cards for n in range(30))
    assert all(word in cards for word in words.split())


def test_the_press_decides_which_handouts_share_a_sheet():
    lengths = {"Short": 5, "Brief": 60, "Long": 300, "Endless": 1500}
    text = "".join(
        f"## Handout: {title}\n{'Dear sirs. ' * (n // 2)}\n\n" for title, n in lengths.items()
    )
    _, *sheets = page_texts(printed(f"# Post\nLetters.\n\n{text}"))
    titles = [[title for title in lengths if title in page] for page in sheets]
    assert titles[:3] == [["Short", "Brief"], ["Long"], ["Endless"]]
    assert " ".join(sheets).count("Dear") == sum(n // 2 for n in lengths.values())


def test_a_long_one_has_true_contents_whole_rooms_and_no_holes():
    assert not built(long_adventure(32)).warnings
    *pages, _cards = plumb("output/notes.pdf").pages
    assert len(pages) >= 8
    rooms, left_for_last_room = {}, None
    for number, page in enumerate(pages[1:-1], 2):
        top, bottom, middle = 14 * MM, page.height - 17 * MM, page.width / 2
        for left in (0, middle):
            lines = page.within_bbox((left, 0, left + middle, bottom)).extract_text_lines()
            headings = [line for line in lines if line["chars"][0]["size"] > 10.9]
            assert lines[-1] not in headings
            text = [line["text"] for line in lines]
            assert text.count("d6 What they find") == sum(
                bool(re.match("6 [A-Z](?!P)", x)) for x in text
            )
            assert bottom - lines[-1]["bottom"] < 0.36 * (bottom - top)
            # A room runs on only where moving it would leave a third of a column empty.
            assert lines[0] in headings or (left_for_last_room or 1) > 0.28
            left_for_last_room = headings and (bottom - headings[-1]["top"]) / (bottom - top)
            rooms |= {x["text"]: number for x in headings if re.match(r"\d+\. ", x["text"])}
    contents = squeezed(page_texts("output/notes.pdf")[0])
    assert len(rooms) > 25
    assert all(squeezed(f"{name}{number}") in contents for name, number in rooms.items())


WORD = "\0"
"""Stands for a word that is found nowhere else."""
INLINE = st.sampled_from(
    [WORD] * 8
    + [f"**{WORD}**", f"*{WORD}*", f"`{WORD}`", f"[{WORD}](#nowhere)", f"[[{WORD}]]", f"{WORD}:"]
    + [f"{WORD},", f"“{WORD}”", f"{WORD} & {WORD}", f"3 < {WORD}", f"d6 {WORD}", f"{WORD}é Ł"]
    + ["||hidden||", "<!-- unsaid -->", "%% unsaid %%", "W" * 70]
)
LINE = st.lists(INLINE, max_size=9).map(lambda words: " ".join([WORD, *words]))
TITLE = st.integers(1, 12).map(lambda count: " ".join([WORD] * count))
FORMS = [
    *["{0}\n{1}"] * 4,
    *[f"{'#' * depth} {{2}}" for depth in (1, 2, 2, 3, 4, 5, 6)],
    "## 3b. {2}\nNote: {0}",
    "{2}\n===",
    "- {0}\n\t- {1}",
    "1. {0}\n2. {1}",
    "- [ ] {0}",
    "> {0}\n>\n> {1}",
    "> [!note] {2}\n> {0}",
    "| {2} | d4 |\n| --- | --- |\n| {2} | {2} |",
    "```\n## {2}\n```",
    "---",
    "\\page",
    "### {2}\n**4 HP, 12 STR, claws (d6)**\n\n{0}",
    "## Monster: {2}\nHP: 4\nAttack: {0}\n\n{1}",
    "## Item: {2}\n{0}",
    "## Handout: {2}\n{0}",
]
BLOCK = st.builds(str.format, st.sampled_from(FORMS), LINE, LINE, TITLE)


@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(BLOCK, min_size=1, max_size=14), st.sampled_from(["a4", "letter", "a5"]))
def test_every_word_that_is_not_secret_prints(blocks, paper):
    first, *rest = "\n\n".join([WORD, *blocks]).split(WORD)
    words = [f"q{number}z" for number in range(len(rest))]
    typed = first + "".join(word + after for word, after in zip(words, rest, strict=True))
    result = built(typed, paper=paper)
    pages = page_texts("output/notes.pdf")
    text = squeezed(" ".join(pages)).lower()
    assert [word for word in words if word not in text] == []
    assert "unsaid" not in text
    assert not [page for page in pages if "hidden" in page and "eyes only" not in page]
    assert paper == "a5" or not result.warnings
