"""What every printed page must be, read back with independent readers."""

import shutil
import subprocess
from itertools import product
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

from tests.support import MM, PAPERS, build, ok, page_texts, plumb, published

EVERY = pytest.mark.parametrize(("aid", "paper"), list(product(published().aids, PAPERS)))
CARDS = ("deck", "reference")
CUT = (*CARDS, "sheet", "tiles", "board", "figures", "box")
CREDITS = {
    "peasants": ("Peasants & Pitchforks", "epiccrit.com"),
    "pigeons": ("Pigeons of New York", "transu.me/pony"),
}


def test_the_aids_are_those_of_the_contract():
    shared = ["sheet", "quickstart", "reference", "rulings", "kit", "adventure"]
    assert set(published().aids) == {
        *(f"peasants-{name}" for name in [*shared, "deck", "elder", "tables", "box"]),
        *(f"pigeons-{name}" for name in [*shared, "gm", "tiles", "board", "words", "figures"]),
        "calibration",
    }


@EVERY
def test_size_margins_and_ink(built, aid, paper):
    scale = 2
    for page in pypdfium2.PdfDocument((built[paper] / f"{aid}.pdf").read_bytes()):
        assert [side / MM for side in page.get_size()] == pytest.approx(PAPERS[paper], abs=0.01)
        ink = ImageOps.invert(page.render(scale=scale, grayscale=True).to_pil())
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, ink.width - right, ink.height - bottom) + 1 >= 6 * MM * scale
        assert 0.02 < ImageStat.Stat(ink).mean[0] / 255 < 0.12


@EVERY
def test_type_is_big_enough_and_black_or_white(built, aid, paper):
    page = plumb(built[paper] / f"{aid}.pdf").pages[0]
    floor = 8 if aid.endswith(CARDS) else 9
    chars = [char for char in page.chars if char["upright"]]
    assert min(char["size"] for char in chars) > 5.99
    small = [char for char in chars if char["size"] < floor - 0.01]
    footers = [char for char in small if char["size"] < 6.51]
    assert all(char["text"].isdigit() for char in small if char not in footers)
    assert len(footers) < 0.3 * len(chars)
    marks = chars + page.rects + page.curves + page.lines
    inks = {mark[use] for mark in marks for use in ("stroking_color", "non_stroking_color")}
    assert inks <= {0, 1, (0,), (1,)}


@EVERY
def test_fonts_metadata_footers_and_rulers(built, aid, paper):
    path = built[paper] / f"{aid}.pdf"
    reader = pypdf.PdfReader(path, strict=True)
    assert reader.metadata.title and reader.root_object["/Lang"] == "en"
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert bool(reader.outline) == aid.endswith(("kit", "adventure"))
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    faces = [font["/DescendantFonts"][0].get_object() for font in fonts]
    assert faces and all("/FontFile2" in face["/FontDescriptor"] for face in faces)
    credit = CREDITS.get(aid.split("-")[0], CREDITS["pigeons"])
    ruler = ("50 mm", "2 in") if aid.endswith(CUT) else ()
    for text in page_texts(path):
        assert all(words in text for words in (*credit, "unofficial", *ruler))


@pytest.mark.parametrize("paper", PAPERS)
def test_the_rulers_measure_true(built, paper):
    lines = plumb(built[paper] / "peasants-deck.pdf").pages[0].lines
    lengths = {round(line["height"] / MM, 2) for line in lines if line["x0"] < 9.5 * MM}
    assert {50, 50.8} <= lengths


def test_the_same_inputs_give_the_same_bytes(built):
    ok("build", "--seed", "1387", "--paper", "a4")
    for aid in published().aids:
        assert (
            Path("output", f"{aid}.pdf").read_bytes() == (built["a4"] / f"{aid}.pdf").read_bytes()
        )
    alone = build("pigeons-kit", paper="a4")
    assert alone.read_bytes() == (built["a4"] / alone.name).read_bytes()


@pytest.mark.skipif(not (shutil.which("qpdf") and shutil.which("pdftoppm")), reason="needs them")
@pytest.mark.parametrize("flags", [(), ("--duplex", "short-edge", "--bleed", "2", "--fillable")])
def test_qpdf_and_poppler_find_nothing_wrong(flags):
    ok("build", "--players", 1, *flags)
    for aid in published().aids:
        pdf = f"output/{aid}.pdf"
        for command in (["qpdf", "--check", pdf], ["pdftoppm", "-r", "20", pdf, "page"]):
            done = subprocess.run(command, capture_output=True, text=True)
            assert (done.returncode, done.stderr) == (0, ""), aid
