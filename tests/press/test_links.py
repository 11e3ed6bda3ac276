"""Links to headings, the list of contents, and the PDF's bookmarks."""

import re
from io import BytesIO

import pdfplumber
import pytest
from pypdf import PdfReader

from playaids.press.impose.booklet import folded
from playaids.press.layout import paginate
from playaids.press.layout.anchor_names import AnchorNames
from playaids.press.model.display_list import Anchor
from playaids.press.model.sheets import Paper, Section, pages
from playaids.press.pdf.writer import Job, write_pdf
from tests.press.laid_out import FILE, flow, lines, marks, numbered
from tests.support import build, page_texts, write

A4 = Paper("a4", 210, 297, 5)
FOOT = "<text>Folio <page-number/></text>"
TITLES = ["9. Well", "Hall", "Cellar", "Hall", "Café & bar", "1.1 Loft", "11 Loft", "Mill pike"]


@pytest.fixture
def linked(compose):
    def sheets(notes, body=FILE, more=""):
        return compose(flow(body) + FOOT + more, notes, page='links="p."')

    return sheets


def printed(sheets):
    texts = [[] for _ in sheets]
    for page, text in marks(sheets):
        texts[page].append((page, text))
    return [" ".join(" ".join(lines(each)).split()) for each in texts]


def rooms(count, words=180):
    return "".join(
        f"## {n}. Room{n}x\n\nTo [door{to}](#{to}-room{to}x). {numbered(words)}\n\n"
        for n, to in ((n, n * 7 % count) for n in range(count))
    )


def pdf_of(*sections, size=(210, 297)):
    parts = [Section(f"Part {n}", "en", A4, each, [], []) for n, each in enumerate(sections)]
    return write_pdf(Job("Test", "en", *size), pages(parts))


def clicks(pdf):
    """Each link's page, the text under it, and the page that it leads to."""
    reader = PdfReader(BytesIO(pdf))
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(reader.pages)}
    with pdfplumber.open(BytesIO(pdf)) as seen:
        for number, page in enumerate(reader.pages):
            for link, box in zip(page.get("/Annots", ()), seen.pages[number].annots, strict=True):
                area = seen.pages[number].crop((box["x0"], box["top"], box["x1"], box["bottom"]))
                yield number, area.extract_text(), numbers[link.get_object()["/Dest"][0].idnum]


def bookmarks(pdf):
    reader = PdfReader(BytesIO(pdf))

    def listed(entries, depth):
        for each in entries:
            if isinstance(each, list):
                yield from listed(each, depth + 1)
            else:
                yield depth, each.title, reader.get_destination_page_number(each)

    return list(listed(reader.outline, 0))


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        *[(each, 0) for each in ("9-well", "9. Well", "9.%20Well", "WELL", "#well", "9 Well")],
        *[(each, 1) for each in ("hall", "Hall")],
        *[(each, 3) for each in ("hall-1", "Cellar#Hall")],
        *[(each, 4) for each in ("café--bar", "caf%C3%A9-bar", "Cafe\u0301 & Bar")],
        ("11-loft", 5),
        ("11-loft-1", 6),
        ("1.1 Loft", 5),
        ("11 Loft", 6),
        *[(each, 7) for each in ("monster-mill-pike", "Monster: Mill pike", "3-mill-pike")],
        *[(each, None) for each in ("", "!", "attic", "hall-2", "5-hall", "Mill pike#Hall")],
    ],
)
def test_a_link_finds_its_heading(typed, index):
    anchors = [Anchor(title, 2, order, None) for order, title in enumerate(TITLES)]
    found = AnchorNames(anchors).find(typed)
    assert (found and found.order) == index


def test_a_heading_wins_over_another_anchor_of_its_name():
    foe, scene = Anchor("Eel", 0, 0, None), Anchor("Eel", 2, 1, None)
    assert AnchorNames([foe, scene]).find("eel") is scene


def test_every_spelling_prints_its_text_and_the_page(linked):
    notes = (
        "[the *well*](#9-well), [[#Well]], [[#Well|it]], [[Well]], [[notes#Well|own]],"
        " [file](notes.md#9-well), [lost](#attic), [[Other#Well]], [out](other.md#well)"
        "\n\n\\page\n\n## 9. Well\n"
    )
    assert printed(linked(notes))[0] == (
        "the well (p. 2) , Well (p. 2) , it (p. 2) , Well (p. 2) , own (p. 2) , file (p. 2) , lost,"
        " Other > Well, out (other.md#well) Folio 1"
    )


def test_a_page_that_does_not_ask_prints_only_the_text(compose):
    assert printed(compose(FILE + "<contents/>", "[it](#well)\n\n# Well")) == ["it Well"]


def test_links_cross_between_markdown_and_the_template(linked):
    body = (
        '<text><link to="end">ahead</link></text><markdown>[[#Weir]] [[#Letter]]</markdown>'
        f'{FILE}<text anchor="Weir" level="2">The weir</text>'
    )
    handout = '</page><page pad="15"><markdown># Letter\n[[#Weir]]</markdown>'
    assert printed(linked("\\page\n# End", body, handout)) == [
        "ahead (p. 2) Weir (p. 2) Letter Folio 1",  # The letter's page prints no number.
        "End The weir Folio 2",
        "Letter Weir",
    ]


def test_numbers_are_the_footers_after_one_layout(linked, monkeypatch):
    calls, real = [], paginate.shared_out
    monkeypatch.setattr(paginate, "shared_out", lambda *a: calls.append(1) or real(*a))
    texts = printed(linked(rooms(60), '<contents from-pages="8"/>' + FILE))
    assert len(texts) >= 10 and len(calls) == 1
    whole = " ".join(texts)
    for room in range(60):
        page = next(text for text in texts if re.search(rf"Room{room}x To ", text))
        folio = re.search(r"Folio (\d+)", page)[1]
        assert f"door{room} (p. {folio})" in whole
        assert f"{room}. Room{room}x {folio} " in texts[0]


def test_numbers_are_right_when_pages_outnumber_the_guess(linked):
    texts = printed(linked("[[#End]]\n" + "\n\\page\nx\n" * 11 + "# End"))
    assert texts[0] == "End (p. 12) Folio 1"


@pytest.mark.parametrize(("least", "first"), [(2, "Contents A 1 B 2 A"), (3, "A")])
def test_contents_show_from_so_many_pages(linked, least, first):
    body = f'<contents depth="2" from-pages="{least}"><text>Contents</text></contents>{FILE}'
    assert printed(linked("# A\n\\page\n## B\n### C\nx", body))[0] == f"{first} Folio 1"


def test_a_heading_in_a_first_fit_is_one_anchor(linked):
    body = f"<contents/><first-fit><layout>{FILE}</layout><layout>{FILE}</layout></first-fit>"
    assert printed(linked("# A\n[[#A]]", body)) == ["A 1 A A (p. 1) Folio 1"]


def test_each_copy_in_a_kit_links_within_itself(linked):
    notes = "# Top\n[down](#deep)\n\n\\page\n### Deep\n[up](#top)"
    one, other = linked(notes), linked(notes)
    pdf = pdf_of(other, [*one, *one])
    assert list(clicks(pdf)) == [
        link
        for first in (0, 2, 4)
        for link in ((first, "down (p. 2)", first + 1), (first + 1, "up (p. 1)", first))
    ]
    assert bookmarks(pdf) == [
        entry
        for part, first in (("Part 0", 0), ("Part 1", 2))
        for entry in ((0, part, first), (1, "Top", first), (2, "Deep", first + 1))
    ]


def test_a_booklet_links_to_the_side_that_holds_the_page(linked):
    sheets = linked("# A\n[on](#c)\n\\page\n# B\nb\n\\page\n# C\nc\n\\page\n# D\nd")
    groups = [sheet.front.placements[0].group for sheet in sheets]
    pdf = pdf_of(list(folded(groups, Paper("a3", 420, 297, 5))), size=(420, 297))
    assert list(clicks(pdf)) == [(0, "on (p. 3)", 1)]
    assert bookmarks(pdf) == [(0, "A", 0), (0, "B", 1), (0, "C", 1), (0, "D", 0)]


@pytest.mark.parametrize("game", ["peasants", "pigeons"])
def test_our_games_adventures_link_to_their_scenes(game):
    scenes = "".join(f"## Room{n}x\n\n{numbered(400)}\n\n" for n in range(4))
    write("mill.md", f"---\ngame: {game}\n---\n# Mill\n\nEnd at [the last](#room3x).\n\n{scenes}")
    pdf = build(f"{game}-adventure", "--adventure", "mill.md")
    texts = [" ".join(text.split()) for text in page_texts(pdf)]
    last = next(n for n, text in enumerate(texts) if "room3x" in text.lower())
    assert last and f"(p. {last + 1})" in texts[0]
    assert {(page, to) for page, _, to in clicks(pdf.read_bytes())} == {(0, last)}
    assert bookmarks(pdf.read_bytes())[-1] == (0, "Room3x", last)
