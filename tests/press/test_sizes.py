"""Cards of every size on every paper, each back behind its own front."""

import re
from itertools import pairwise, product
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from playaids import registry
from playaids.aids.builder import Builder
from playaids.aids.catalog import Catalog
from playaids.press.model.sheets import Printer
from playaids.problems import Report
from tests.support import MM, build, in_mm, load, page_texts, plumb, run, settings, write

SIZES = {"poker": (63.5, 88.9), "bridge": (57.15, 88.9), "euro": (59, 92), "tarot": (69.85, 120.65)}
PAPERS = {
    "letter": (215.9, 279.4),
    "a4": (210, 297),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "a3": (297, 420),
}
MODES = ("long-edge", "short-edge", "fold")
CARD_AIDS = (
    *("peasants-deck", "peasants-reference", "peasants-adventure"),
    *("pigeons-reference", "pigeons-figures", "pigeons-adventure"),
)
NUMBERED = """<document title="T"><cut stock="poker">{%% for n in range(23) %%}
<card fill="#eeeeee" pad="5"><text>F{{ n }}</text>
<back %s><text pad="5">B{{ n }}</text></back></card>
{%% endfor %%}</cut></document>"""


def own_cards(back='fill="#dddddd"'):
    settings("aids: {cards: {}}")
    write("cards.xml", NUMBERED % back)


def cards_on(page):
    """Each label's card, and which way is up on it, as a step across and down the page."""
    found = {}
    for box in map(in_mm, page.rects):
        inside = [
            char
            for char in page.chars
            if box[0] < char["x0"] / MM < box[2] and box[1] < char["top"] / MM < box[3]
        ]
        _, _, across, up, _, _ = inside[0]["matrix"]
        way_up = tuple((step > 0.01) - (step < -0.01) for step in (across, -up))
        found["".join(char["text"] for char in inside)] = box, way_up
    return found


@pytest.mark.parametrize(("size", "paper", "mode"), list(product(SIZES, PAPERS, MODES)))
def test_each_back_lies_behind_its_front(size, paper, mode):
    own_cards()
    pages = plumb(build("cards", "--card-size", size, "--duplex", mode, paper=paper)).pages
    width, height = PAPERS[paper]
    assert (pages[0].width / MM, pages[0].height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
    cards = {label: card for page in pages for label, card in cards_on(page).items()}
    for number in range(23):
        (left, top, right, bottom), (across, down) = cards[f"F{number}"]
        assert sorted((right - left, bottom - top)) == pytest.approx(SIZES[size], abs=0.02)
        x, y = -down * SIZES[size][0], across * SIZES[size][0]
        behind, way_up = {
            "long-edge": ((width - right, top, width - left, bottom), (-across, down)),
            "short-edge": ((left, height - bottom, right, height - top), (across, -down)),
            "fold": ((left + x, top + y, right + x, bottom + y), (across, down)),
        }[mode]
        assert cards[f"B{number}"] == (pytest.approx(behind, abs=0.02), way_up)


@pytest.mark.parametrize(("size", "paper"), list(product(SIZES, PAPERS)))
def test_every_card_aid_is_laid_out_at_that_size(size, paper):
    """The modes take turns: which one is used does not change a card's layout."""
    mode = MODES[([*SIZES].index(size) + [*PAPERS].index(paper)) % len(MODES)]
    project, report = load(settings("peasants: {count: 3, players: 1}")), Report()
    catalog = Catalog(project, registry.computations)
    builder = Builder(project, catalog, Printer(paper, mode, card_size=size), report)
    for name in CARD_AIDS:
        sections = builder.lay_out(project.aids[name])
        assert report.problems == []
        for card in sections[0].cards:
            for face in (card.front, card.back):
                assert (face.width, face.height) == pytest.approx(SIZES[size])


@pytest.mark.parametrize(
    ("size", "paper", "on_a_sheet"),
    [("poker", "letter", 9), ("bridge", "a3", 21), ("poker", "a3", 18), ("70x70", "a4", 8)],
)
def test_cards_are_turned_when_more_fit(size, paper, on_a_sheet):
    own_cards()
    first = page_texts(build("cards", "--card-size", size, paper=paper))[0]
    assert len(re.findall(r"F\d", first)) == on_a_sheet


def test_a_big_paper_holds_more_sheets_and_board():
    counts = [
        [len(page_texts(build(aid, paper=paper))) for aid in ("pigeons-sheet", "pigeons-board")]
        for paper in ("a4", "a3")
    ]
    assert counts == [[4, 4], [2, 2]]


def test_a_size_that_is_too_small_names_the_smallest_that_works():
    code, _, err = run("build", "peasants-deck", "--card-size", "mini", "--count", 2)
    assert code == 1 and "The smallest that works is bridge" in err and not Path("output").exists()
    assert [run("build", "--card-size", size).code for size in ("huge", "5x5")] == [2, 2]


@pytest.mark.parametrize("back", ['fill="#dddddd"', None])
def test_a_backs_fill_or_picture_reaches_into_the_bleed(back):
    own_cards(back or "")
    if back is None:
        Image.new("RGB", (600, 800), "#dddddd").save("back.png")
        settings("card_back: back.png\naids: {cards: {}}")
        write("cards.xml", re.sub("<back.*</back>", "", NUMBERED % ""))
    pdf = build("cards", "--bleed", 3, "--duplex", "long-edge")
    page = pypdfium2.PdfDocument(pdf.read_bytes())[1].render(scale=4 / MM).to_pil().convert("L")
    left, top, right, bottom = page.point(lambda grey: grey < 240).getbbox()
    assert ((right - left) / 4, (bottom - top) / 4) == pytest.approx((139, 189.8), abs=0.6)


@pytest.mark.parametrize(
    ("flags", "count", "card", "boxes"),
    [
        ((), 27, SIZES["poker"], 1),
        (("--card-size", "tarot"), 80, SIZES["tarot"], 2),
        (("--large-print",), 27, (87.3, 122.2), 1),
    ],
)
def test_the_box_fits_its_cards(flags, count, card, boxes):
    pages = plumb(build("peasants-box", "--count", count, *flags)).pages
    folds = [in_mm(line) for line in pages[0].lines if line["dash"] and line["dash"][0]]
    length = pytest.approx(card[1] + 2, abs=0.1)
    creases = sorted(
        [f[0] for f in folds if f[3] - f[1] == length]
        or [f[1] for f in folds if f[2] - f[0] == length]
    )
    wide, depth, again = (after - before for before, after in pairwise(creases))
    assert (wide, again) == pytest.approx((card[0] + 2, card[0] + 2), abs=0.1)
    assert len(pages) == boxes and depth > 0.3 * count / boxes
