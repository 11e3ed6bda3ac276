"""Small papers, booklets, and papers of the GM's own."""

from collections import Counter
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image

import playaids
from tests.support import (
    MM,
    build,
    in_mm,
    ok,
    page_texts,
    plumb,
    run,
    settings,
    text_of,
    text_within,
    write,
)

ADVENTURES = """
peasants: {adventure: scarecrow-gives-notice}
pigeons: {adventure: the-big-schmear}
"""
PAGE_AIDS = {
    *(f"peasants-{aid}" for aid in ("adventure", "elder", "quickstart", "rulings", "tables")),
    *(f"pigeons-{aid}" for aid in ("adventure", "gm", "quickstart", "rulings", "words")),
}
OWN_PAPERS = """<stationery>
<paper name="B5" width="176" height="250" margin="6" small="yes"/>
<paper name="folio" width="216" height="330" margin="6"/>
<paper name="wide" width="297" height="210" margin="6"/>
<stock name="poker" width="63.5" height="88.9" safe="3" cards="yes"/>
</stationery>"""


def size_of(pdf):
    return {tuple(round(side / MM, 1) for side in p.get_size()) for p in pypdfium2.PdfDocument(pdf)}


def leaves(count, more=""):
    pages = "".join(f'<page pad="9"><text>leaf {n}</text></page>' for n in range(1, count + 1))
    write("leaves.xml", f'<document title="Leaves">{pages}{more}</document>')
    write("mine/shared/stationery.xml", OWN_PAPERS)
    settings("aids: {leaves: {}}" + "\ntemplates: mine" * (not more))


def read_folded(pdf, sheets):
    """Folds the stack, and reads down through the right halves and back up through the left."""
    ((width, height),) = {
        (page.get_width() / MM, page.get_height() / MM)
        for page in list(pypdfium2.PdfDocument(pdf))[: 2 * sheets]
    }
    assert width > height
    with plumb(pdf) as document:
        sides = document.pages[: 2 * sheets]
        assert all(char["upright"] for side in sides for char in side.chars)
        halves = [
            [
                side.crop((at * side.width / 2, 0, (at + 1) * side.width / 2, side.height))
                .extract_text()
                .split("\n")[0]
                for at in (0, 1)
            ]
            for side in sides
        ]
    fronts_and_backs = list(zip(halves[::2], halves[1::2], strict=True))
    # Flipped on the short edge, a back's left half is behind its front's right half.
    down = [page for front, back in fronts_and_backs for page in (front[1], back[0])]
    up = [page for front, back in fronts_and_backs[::-1] for page in (back[1], front[0])]
    return down + up


@pytest.mark.parametrize(
    ("count", "paper"), [(1, "letter"), (4, "a3"), (6, "wide"), (9, "folio"), (12, "legal")]
)
def test_a_folded_booklet_reads_in_order(count, paper):
    leaves(count)
    if paper == "letter":
        settings("aids: {leaves: {}}\nprinter: {booklet: yes}")
    said = ok("build", "leaves", "--paper", paper, *["--booklet"] * (paper != "letter")).out
    pdf = Path("output/leaves-booklet.pdf")
    expected = [f"leaf {n}" for n in range(1, count + 1)] + ["Notes"] * (-count % 4)
    assert read_folded(pdf, len(expected) // 4) == expected
    assert len(page_texts(pdf)) == len(expected) // 2
    assert pypdf.PdfReader(pdf).viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert "flip on the short edge" in said


def test_handouts_and_cards_follow_on_whole_sheets_with_their_backs_behind_them():
    card = "<card pad='5'><text>face</text><back pad='5'><text>reverse</text></back></card>"
    handout = '<page kind="handout" pad="9"><text>letter</text></page>'
    leaves(3, f'{handout}<cut stock="poker">{card}</cut>')
    said = ok("build", "leaves", "--booklet", "--paper", "a4", "--duplex", "long-edge").out
    pdf = Path("output/leaves-booklet.pdf")
    assert read_folded(pdf, 1) == ["leaf 1", "leaf 2", "leaf 3", "Notes"]
    assert page_texts(pdf)[2:4] == ["letter", ""]
    assert "face" in text_within(pdf, 4, 0, 0, 70, 100)
    assert "reverse" in text_within(pdf, 5, 0, 197, 70, 100)
    assert "fold only the first sheet" in said


@pytest.mark.parametrize(("flip", "shift"), [("short-edge", (1, -2)), ("long-edge", (0, 0))])
def test_an_offset_for_the_booklets_flip_moves_the_backs_of_its_whole_sheets(flip, shift):
    back = "<back pad='9'><text>reverse</text></back>"
    handout = f'<page kind="handout" pad="9"><text>letter</text>{back}</page>'
    leaves(4, f'{handout}<cut stock="poker"><card pad="5"><text>face</text>{back}</card></cut>')

    def first_letters(offset):
        ok("build", "leaves", "--booklet", "--duplex", flip, "--back-offset", offset)
        return [in_mm(page.chars[0]) for page in plumb("output/leaves-booklet.pdf").pages]

    pairs = zip(first_letters("0,0"), first_letters("1,-2"), strict=True)
    moved = [(round(now[0] - was[0], 2), round(now[1] - was[1], 2)) for was, now in pairs]
    assert moved == [(0, 0), (0, 0), (0, 0), shift, (0, 0), shift]


def test_a_booklet_gives_its_own_warnings():
    Image.new("L", (20, 20)).save("blur.png")
    half = '{% if paper.width < 200 %}<image src="blur.png" width="80"/>{% endif %}'
    leaves(1, f'<page pad="9"><text>last</text>{half}</page>')
    assert ok("build", "leaves").err == ""
    assert "warning: leaves-booklet, page 2" in ok("build", "leaves", "--booklet").err


def test_every_aid_made_of_pages_has_a_booklet_and_its_own_file_is_unchanged():
    project = playaids.load(settings(ADVENTURES), seed=1, paper="letter", booklet=True)
    result = project.build()
    booklets = {made.name: made for made in result.aids if made.name.endswith("-booklet")}
    assert booklets.keys() == {f"{name}-booklet" for name in PAGE_AIDS}
    for made in booklets.values():
        assert len(pypdfium2.PdfDocument(result.files[made.file])) == made.pages
    assert any("peasants-kit" in note and "no booklet" in note for note in result.notes)
    plain = playaids.load(seed=1, paper="letter").build("pigeons-words")
    assert plain.files["pigeons-words.pdf"] == result.files["pigeons-words.pdf"]
    # What players are handed is never bound in with the GM's secrets.
    pdf = write("story.pdf", result.files["pigeons-adventure-booklet.pdf"])
    pages = zip(pypdf.PdfReader(pdf).pages, page_texts(pdf), strict=True)
    assert [page.rotation for page, text in pages if "HOLE LOT OF" in text] == [0]


@pytest.mark.parametrize(("paper", "size"), [("a5", (148, 210)), ("half-letter", (139.7, 215.9))])
def test_small_paper_takes_every_page_aid_in_type_of_the_usual_size(paper, size):
    settings(ADVENTURES)
    outcome = ok("build", "--seed", "1", "--paper", paper)
    assert {pdf.stem for pdf in Path("output").glob("*.pdf")} == PAGE_AIDS
    assert all(name in outcome.out for name in ("Left out", "peasants-deck", "pigeons-board"))
    assert outcome.err.count("only the pages of") == 2
    story = page_texts("output/peasants-adventure.pdf")
    assert sum("A handout for the players" in page for page in story) == 2
    for name in PAGE_AIDS:
        pdf = Path("output", f"{name}.pdf")
        assert size_of(pdf) == {size}
        with plumb(pdf) as document:
            for page in document.pages:
                sizes = Counter(round(c["size"], 1) for c in page.chars if c["size"] > 7.1)
                assert sizes.most_common(1)[0][0] >= 9, (name, page.page_number)


def test_a_small_page_loses_no_word():
    for aid in ("peasants-elder", "pigeons-gm", "peasants-rulings"):
        whole, small = (set(text_of(build(aid, paper=paper)).split()) for paper in ("a4", "a5"))
        assert not {word for word in whole - small if word.isalpha()}


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("peasants-deck --paper a5", 1, "cannot go on a5 paper"),
        ("pigeons-board --paper a5", 1, "Use --paper letter or a4"),
        ("pigeons-kit --paper half-letter", 1, "cannot go on half-letter paper"),
        ("peasants-elder --paper a5 --booklet", 2, "Name the whole sheet"),
        ("peasants-elder --paper a5 --large-print", 2, "large print does not fit"),
        ("peasants-elder --paper a4 --large-print --booklet", 2, "tabloid or a3"),
    ],
)
def test_what_does_not_fit_is_refused_plainly(command, code, words):
    outcome = run("build", *command.split())
    assert (outcome.code, Path("output").exists()) == (code, False)
    assert words in outcome.err


def test_a_paper_of_the_gms_own_can_be_named():
    write("mine/shared/stationery.xml", OWN_PAPERS)
    settings("templates: mine\npaper: b5")
    ok("build", "pigeons-gm")
    assert size_of("output/pigeons-gm.pdf") == {(176, 250)}
    assert size_of(build("peasants-deck", paper="Folio")) == {(216, 330)}
    game = Path(__file__).parents[2] / "examples" / "slow-post"
    assert size_of(build("slow-post-sheet", "--game", game, paper="folio")) == {(216, 330)}
    flagged = run("build", "--paper", "foilo")
    assert flagged.code == 2
    assert 'Did you mean "folio"' in flagged.err
    settings("templates: mine\npaper: foilo")
    filed = run("build")
    assert filed.code == 1
    assert "playaids.yaml:2" in filed.err
    assert 'Did you mean "folio"' in filed.err


def test_a_gms_own_wide_page_goes_on_small_paper():
    example = Path(__file__).parents[2] / "examples" / "handout" / "playaids.yaml"
    assert size_of(build("gazette", "--config", example, paper="a5")) == {(148, 210)}
