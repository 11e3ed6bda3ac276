"""A stack that goes through a one-sided printer twice gets each back behind its own front."""

import re
from itertools import product

import pdfplumber
import pytest
from pypdf import PdfReader

import playaids
from tests.support import ok, page_texts, settings, write

CARDS = """{% for n in range(20) %}
<card pad="4" justify="center"><text align="center">(F{{ n }})</text>
  {% if not 9 <= n < 18 %}
  <back pad="4" justify="center"><text align="center">(B{{ n }})</text></back>{% endif %}
</card>{% endfor %}"""
DECK = f'<document title="T"><cut stock="poker">{CARDS}</cut></document>'
PAGES = """<document title="T" reader="gm">{% for n in range(1, 8) %}
<page pad="15" links="p."><text anchor="Part {{ n }}" level="1" align="center">(P{{ n }})</text>
  {% if n == 1 %}<text><link to="Part 2">on</link></text>{% endif %}</page>
{% endfor %}</document>"""


def built(template, **options):
    write("aid.xml", template)
    settings("aids: {aid: {template: aid.xml}}")
    result = playaids.load("playaids.yaml", paper="a4", **options).build("aid")
    made = result.aids[-1]
    write(made.file, result.files[made.file])
    return made


def marks(file):
    """Each page's marks, with their middles from the middle of the paper, fed top first."""
    with pdfplumber.open(file) as pdf:
        for page in pdf.pages:
            found = {}
            for mark in re.finditer(r"\(([FBP]\d+)\)", "".join(c["text"] for c in page.chars)):
                chars = page.chars[mark.start() : mark.end()]
                x = (min(c["x0"] for c in chars) + max(c["x1"] for c in chars) - page.width) / 2
                y = (min(c["y0"] for c in chars) + max(c["y1"] for c in chars) - page.height) / 2
                found[mark[1]] = (-y, x) if page.rotation else (x, y)
            yield found


class Leaf:
    """A sheet of paper. Its marks are kept as seen through it from its first face."""

    def __init__(self):
        self.faces, self.up, self.top_leads = ({}, {}), 0, True

    def take(self, page, on_top):
        face = self.up if on_top else 1 - self.up
        along = 1 if self.top_leads else -1
        across = along * (-1 if face else 1)
        assert not self.faces[face]
        self.faces[face].update({name: (x * across, y * along) for name, (x, y) in page.items()})


def printed(tray, pages, on_top, face_up, last_first):
    """Feeds from the top of the tray, which is its start, and piles the sheets up."""
    out = []
    for leaf, page in zip(tray, pages[::-1] if last_first else pages, strict=True):
        leaf.take(page, on_top)
        leaf.up ^= on_top != face_up
        out.insert(0, leaf)
    return out


def through_twice(files, duplex):
    """Yields the stack from each kind of printer, following the calibration sheet's rule."""
    for on_top, face_up, last_first in product((True, False), repeat=3):
        is_turned_over = on_top == face_up  # Or else the blank side already faces the right way.
        pages = files["same" if is_turned_over else "reverse"]
        half, printer = len(pages) // 2, (on_top, face_up, last_first)
        stack = printed([Leaf() for _ in range(half)], pages[:half], *printer)
        for leaf in stack:
            leaf.up ^= is_turned_over
            leaf.top_leads = duplex == "long-edge"
        yield printed(stack[::-1] if is_turned_over else stack, pages[half:], *printer)


def both_orders(template, **options):
    orders = ("same", "reverse")
    return {x: list(marks(built(template, back_order=x, **options).file)) for x in orders}


def pairs(stack):
    """Each mark that lies behind another, but for the height of its letters."""
    for leaf in stack:
        for (one, (x, y)), (other, (u, v)) in product(*(face.items() for face in leaf.faces)):
            if abs(x - u) < 5 and abs(y - v) < 5:
                yield tuple(sorted((one, other)))


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge"])
def test_every_back_lands_behind_its_own_front(duplex):
    files = both_orders(DECK, duplex=duplex)
    wanted = {(f"B{n}", f"F{n}") for n in (*range(9), 18, 19)}
    assert all(set(pairs(stack)) == wanted for stack in through_twice(files, duplex))
    swapped = {"same": files["reverse"], "reverse": files["same"]}
    assert all(set(pairs(stack)) != wanted for stack in through_twice(swapped, duplex))


@pytest.mark.parametrize("duplex", ["none", "short-edge"])
def test_a_booklet_goes_in_again_as_cards_do(duplex):
    files = both_orders(PAGES, duplex=duplex, booklet=True)
    for stack in through_twice(files, duplex.replace("none", "long-edge")):
        assert set(pairs(stack)) == {("P1", "P2"), ("P3", "P4"), ("P5", "P6")}


def test_the_offset_moves_only_the_backs():
    plain = list(marks(built(DECK, duplex="long-edge", back_order="reverse").file))
    made = built(DECK, duplex="long-edge", back_order="reverse", back_offset=(1, 0))
    moved = list(marks(made.file))
    assert moved[:3] == plain[:3]
    assert moved[-1]["B0"][0] - plain[-1]["B0"][0] == pytest.approx(72 / 25.4, abs=0.01)
    assert (made.pages, made.fronts, made.sheets, list(made.blanks)) == (6, 3, 3, [5])
    assert {piece.page for piece in made.pieces} == {1, 2, 3}


def test_links_and_bookmarks_follow_their_pages():
    made = built(PAGES, duplex="long-edge", back_order="reverse")
    order = [next(iter(page), "") for page in marks(made.file)]
    assert order == ["P1", "P3", "P5", "P7", "", "P6", "P4", "P2"]
    pdf = PdfReader(made.file)
    led_to = [order[pdf.get_destination_page_number(mark)] for mark in pdf.outline]
    assert led_to == [f"P{n}" for n in range(1, 8)]
    (link,) = pdf.pages[0]["/Annots"]
    assert link.get_object()["/Dest"][0] == pdf.pages[-1].indirect_reference
    assert pdf.viewer_preferences["/Duplex"] == "/Simplex"


def test_a_file_with_no_backs_is_unchanged():
    write("aid.xml", DECK)
    settings("aids: {aid: {template: aid.xml}}")
    plain, asked = (
        playaids.load("playaids.yaml", back_order=x).build("aid") for x in (None, "same")
    )
    assert asked.files == plain.files
    assert "changes nothing" in " ".join(asked.notes)


def test_the_build_and_the_cover_say_which_pages_to_print_first():
    flags = "--duplex long-edge --back-order same --kit lean --players 2 --paper a4 --seed 1"
    said = ok("build", "peasants-kit", *flags.split()).out
    cover, *others = page_texts("output/peasants-kit.pdf")
    half, last = (len(others) + 1) // 2, len(others) + 1
    assert f"print 1-{half} first, then {half + 1}-{last} on their backs" in said
    assert "turned over, same end first" in said
    assert f"pages 1–{half} first" in cover
    assert f"pages {half + 1}–{last}" in cover
    assert re.search(rf"Keep it to yourself {half}\b", cover)
