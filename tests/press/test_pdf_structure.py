"""What other programs read in a PDF: its version, identity and boxes, and a landscape's backs."""

import pypdf
import pytest
from pytest import approx

from tests.press.frames import FRAME_TO_CUT, frames_on
from tests.support import MM, build, in_mm, ok, plumb, write

WIDE = 297, 210


def test_the_version_covers_the_duplex_preference():
    reader = pypdf.PdfReader(build("peasants-deck", "--count", 1, "--duplex", "long-edge"))
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert reader.pdf_header == "%PDF-1.7"


def test_the_id_differs_between_files_with_one_title_and_repeats_with_the_inputs():
    def identity(count):
        first, second = pypdf.PdfReader(build("peasants-deck", "--count", count)).trailer["/ID"]
        assert first == second
        return first

    assert identity(1) == identity(1) != identity(2)


def box_in_mm(page, name):
    left, bottom, right, top = (float(each) / MM for each in page[name])
    height = float(page.mediabox.height) / MM
    return left, height - top, right, height - bottom


@pytest.mark.parametrize("count", [3, 4, 5])  # Whatever the columns, a last row is short.
@pytest.mark.parametrize("mode", ["long-edge", "short-edge", "fold"])
def test_trim_and_bleed_boxes_go_round_the_cards_of_each_side(mode, count):
    flags = "--bleed", 3, "--duplex", mode, "--count", count, "--back-offset", "1,-2"
    pdf = build("peasants-deck", *flags)
    for page, drawn in zip(pypdf.PdfReader(pdf).pages, plumb(pdf).pages, strict=True):
        lefts, tops, rights, bottoms = zip(*frames_on(drawn), strict=True)
        for name, beyond in (("/TrimBox", FRAME_TO_CUT), ("/BleedBox", FRAME_TO_CUT + 3)):
            near = [min(edges) - beyond for edges in (lefts, tops)]
            far = [max(edges) + beyond for edges in (rights, bottoms)]
            assert box_in_mm(page, name) == approx((*near, *far), abs=0.05)


def test_pages_without_bleed_have_no_boxes_even_after_pages_with_it():
    pages = pypdf.PdfReader(build("peasants-kit", "--bleed", 3, "--count", 1)).pages
    boxed = [("/TrimBox" in page, "/BleedBox" in page) for page in pages]
    assert set(boxed[boxed.index((True, True)) :]) == {(True, True), (False, False)}


def on_landscape(aid, mode, *flags):
    write(
        "mine/shared/stationery.xml",
        f'<stationery><paper name="a4" width="{WIDE[0]}" height="{WIDE[1]}" margin="6"/>'
        '<stock name="poker" width="63.5" height="88.9" safe="3" cards="yes"/></stationery>',
    )
    ok("build", aid, "--paper", "a4", "--templates", "mine", "--duplex", mode, *flags)
    return plumb(f"output/{aid}.pdf").pages


@pytest.mark.parametrize("mode", ["long-edge", "short-edge"])
def test_a_landscape_paper_turns_over_its_top_for_the_long_edge(mode):
    front, back = on_landscape("peasants-deck", mode, "--count", 1)
    ((left, top, right, bottom),) = frames_on(front)
    behind, upright = {
        "long-edge": ((left, WIDE[1] - bottom, right, WIDE[1] - top), -1),
        "short-edge": ((WIDE[0] - right, top, WIDE[0] - left, bottom), 1),
    }[mode]
    assert frames_on(back) == [approx(behind, abs=0.05)]
    assert {char["matrix"][0] for char in back.chars} == {upright}


@pytest.mark.parametrize("mode", ["long-edge", "short-edge"])
def test_a_pages_back_reads_upright_once_turned_over_the_chosen_edge(mode):
    """The calibration sheet's numbers rest on this: its right and down are the offset's."""
    page = '<page pad="20"><text>Front</text><back pad="20"><text>Back</text></back></page>'
    write("mine/calibration.xml", f'<document title="T">{page}</document>')
    front, back = on_landscape("calibration", mode)
    assert {char["matrix"][0] for char in back.chars} == {1}
    assert in_mm(back.chars[0])[:2] == approx(in_mm(front.chars[0])[:2], abs=0.05)
