"""The pigeons' aids in large print, on big papers and on other cards, read back."""

import re
from itertools import pairwise
from math import hypot

import pytest
from pytest import approx

from tests.support import (
    MM,
    build,
    in_mm,
    page_texts,
    plumb,
    settings,
    squeezed,
    straight_lines,
    text_of,
)

FINE_PRINT = ("unofficial", "Print at actual size", "Words from SCOWL", "Measure first", "50 mm")
CARD_NAMES = ("Short words", "Stunts", "The tiles", "Turn and damage")


def small_print(page, least):
    """Lines under this size, but for credits, rulers and the values on pictures of tiles."""
    assert sum(char["upright"] for char in page.chars) > 100
    small = page.filter(lambda each: each.get("upright") and each["size"] < least - 0.01)
    lines = [line["text"] for line in small.extract_text_lines()]
    return [
        line
        for line in lines
        if not any(fine in line for fine in FINE_PRINT)
        and not re.fullmatch(rf"(\d| |Page|{'|'.join(CARD_NAMES)})*", line)
    ]


def words_in(pdf):
    return set(re.findall(r"[a-z]+|\d+", text_of(pdf).lower()))


def rack(page):
    """The width and height of each dashed square."""
    boxes = [in_mm(each) for each in page.curves if each["dash"] and each["dash"][0]]
    return [(right - left, bottom - top) for left, top, right, bottom in boxes]


@pytest.mark.parametrize(
    ("aid", "least", "paper"),
    [
        ("quickstart", 14, "letter"),
        ("words", 14, "a4"),
        ("sheet", 14, "a4"),
        ("reference", 11, "letter"),
    ],
)
def test_large_print_is_large_and_leaves_nothing_out(aid, least, paper):
    settings("pigeons: {players: 1, stunts: {Q: Steal a whole pretzel}}")
    usual = words_in(build(f"pigeons-{aid}", paper=paper))
    pdf = build(f"pigeons-{aid}", "--large-print", paper=paper)
    about_cutting = {"and", "cut", "along", "dashed", "line"} if aid == "sheet" else set()
    large = squeezed(text_of(pdf).lower())
    assert {word for word in usual - about_cutting if word not in large} == set()
    for page in plumb(pdf).pages[:3]:
        assert small_print(page, least) == []


@pytest.mark.parametrize("paper", ["letter", "a4", "tabloid"])
@pytest.mark.parametrize("aid", ["quickstart", "words"])
def test_large_print_takes_two_numbered_sides(aid, paper):
    texts = page_texts(build(f"pigeons-{aid}", "--large-print", paper=paper))
    assert [re.search(r", page (\d)", text)[1] for text in texts] == ["1", "2"]


def test_an_adventures_handout_and_cards_are_large():
    pdf = build("pigeons-adventure", "--large-print")
    checked = set()
    for page, text in zip(plumb(pdf).pages, page_texts(pdf), strict=True):
        for words, least in (("THE DAILY SQUAWK", 14), ("WANTED", 11), ("LOST AND FOUND", 11)):
            if squeezed(words) in squeezed(text):
                assert small_print(page, least) == []
                checked.add(words)
    assert len(checked) == 3


@pytest.mark.parametrize(
    ("paper", "flags"),
    [("a4", ["--large-print"]), ("a3", ["--fillable"]), ("a3", ["--large-print", "--fillable"])],
)
def test_the_rack_takes_real_tiles(paper, flags):
    slots = rack(plumb(build("pigeons-sheet", *flags, paper=paper)).pages[0])
    assert len(slots) >= 7
    assert slots == [approx((19, 19), abs=0.05)] * len(slots)


@pytest.mark.parametrize(("paper", "flags"), [("letter", ["--large-print"]), ("a3", [])])
def test_an_enlarged_cover_stays_true(paper, flags):
    pdf = build("pigeons-kit", "--players", "1", *flags, paper=paper)
    texts = page_texts(pdf)
    cover = " ".join(texts[: 1 + len(flags)])
    assert f"on {len(texts)} sheets" in cover
    assert ("on one side" in cover, "Cut each page" in cover) == (not flags, not flags)
    first, last = map(int, re.search(r"keep one\.? ?(\d+)–(\d+)", cover).groups())
    assert [n for n, text in enumerate(texts, 1) if "Quick-start" in text][1:] == [
        *range(first, last + 1)
    ]
    lines = plumb(pdf).pages[len(flags)].lines
    assert {50, 50.8} <= {round(hypot(line["width"], line["height"]) / MM, 1) for line in lines}


def test_a_big_paper_holds_the_board_on_two_sheets_at_true_size():
    pages = plumb(build("pigeons-board", paper="a3")).pages
    xs, _ = straight_lines(pages[0], 290)
    assert len(pages) == 2
    assert {round(after - before, 2) for before, after in pairwise(xs)} == {20}


@pytest.mark.parametrize(
    ("size", "paper"), [("bridge", "letter"), ("euro", "a4"), ("tarot", "letter")]
)
def test_other_cards_keep_their_type_readable(size, paper):
    flags = ("--card-size", size, "--players", "1")
    for page in plumb(build("pigeons-reference", *flags, paper=paper)).pages:
        assert small_print(page, 8) == []


def test_a_monsters_back_gives_nothing_away():
    texts = page_texts(build("pigeons-adventure", "--duplex", "long-edge"))
    (fronts,) = [n for n, text in enumerate(texts) if "WANTED" in squeezed(text)]
    backs = squeezed(texts[fronts + 1])
    assert backs.count("AMONSTER") == squeezed(texts[fronts]).count("WANTED")
    assert "ANITEM" in backs
    assert not re.search(r"\d|Toughness", backs)
