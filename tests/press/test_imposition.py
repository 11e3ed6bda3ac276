"""Two sides, folds and bleed, read back from the PDF."""

import re
from itertools import pairwise

import pytest
from pytest import approx

from playaids.press.model.display_list import Bounds
from tests.press.frames import FRAME, FRAME_TO_CUT, frames_on
from tests.support import (
    CARD,
    PAPERS,
    build,
    in_mm,
    ok,
    page_texts,
    plumb,
    straight_lines,
    text_within,
)


def cards_on(pdf, page):
    """Each frame's number, and its top left corner."""
    found = []
    for left, top, _, _ in frames_on(page):
        text = text_within(pdf, page.page_number - 1, left, top, *FRAME)
        found.append((int(re.search(r"Card (\d+)", text)[1]), "Here lies" in text, left, top))
    return found


def flipped(left, top, mode, paper):
    """Where a front's frame is, seen from behind."""
    width, height = PAPERS[paper]
    return {
        "long-edge": (width - left - FRAME[0], top),
        "short-edge": (left, height - top - FRAME[1]),
        "fold": (left + CARD[0], top),
    }[mode]


def assert_backs_are_behind_fronts(pdf, mode, paper, count):
    pages, seen = plumb(pdf).pages, []
    for front, back in (
        zip(pages, pages, strict=True)
        if mode == "fold"
        else zip(pages[::2], pages[1::2], strict=True)
    ):
        backs = {n: (x, y) for n, is_back, x, y in cards_on(pdf, back) if is_back}
        for number, is_back, left, top in cards_on(pdf, front):
            if not is_back:
                assert backs.pop(number) == approx(flipped(left, top, mode, paper), abs=0.1)
                seen.append(number)
        assert not backs
        if mode != "fold":
            assert {char["matrix"][0] for char in back.chars} == {1 if mode == "long-edge" else -1}
            assert straight_lines(back, 60) == ([], [])
    assert seen == list(range(1, count + 1))


@pytest.mark.parametrize("count", [1, 9, 10, 27])
@pytest.mark.parametrize("mode", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lands_behind_its_own_front(paper, mode, count):
    pdf = build("peasants-deck", "--duplex", mode, "--count", count, paper=paper)
    assert_backs_are_behind_fronts(pdf, mode, paper, count)


@pytest.mark.parametrize("paper", PAPERS)
def test_eight_cuts_free_nine_centred_cards(built, paper):
    xs, ys = straight_lines(plumb(built[paper] / "peasants-deck.pdf").pages[0], 150)
    for cuts, card, side in zip((xs, ys), CARD, PAPERS[paper], strict=True):
        assert cuts == approx([side / 2 + card * step for step in (-1.5, -0.5, 0.5, 1.5)], abs=0.01)


@pytest.mark.parametrize("mode", ["long-edge", "short-edge"])
def test_the_offset_moves_the_backs_and_only_the_backs(mode):
    def marks(*flags):
        pages = plumb(build("peasants-deck", "--duplex", mode, "--count", 2, *flags)).pages
        return [[in_mm(each)[:2] for each in page.chars + page.curves] for page in pages]

    (front, back), (moved_front, moved_back) = marks(), marks("--back-offset", "1,-2")
    assert moved_front == front
    for (x, y), moved in zip(back, moved_back, strict=True):
        assert moved == approx((x + 1, y - 2), abs=0.001)


def test_only_an_offset_that_pushes_ink_off_gets_a_warning():
    command = (
        "build",
        "peasants-deck",
        "--duplex",
        "long-edge",
        "--paper",
        "letter",
        "--back-offset",
    )
    assert ok(*command, "-1,2").err == ""
    assert "pushes ink off the printable area" in ok(*command, "0,-4").err


@pytest.mark.parametrize("mode", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("paper", PAPERS)
def test_bleed_gives_gutters_and_crop_marks_outside_it(paper, mode):
    pdf = build("peasants-deck", "--bleed", 3, "--duplex", mode, "--count", 5, paper=paper)
    assert_backs_are_behind_fronts(pdf, mode, paper, 5)
    page = plumb(pdf).pages[0]
    frames = frames_on(page)
    tops = sorted({round(frame[1], 1) for frame in frames})
    assert len(frames) == 4 and [b - a for a, b in pairwise(tops)] == approx([94.9], abs=0.11)
    cuts = [Bounds(*frame).inset(-FRAME_TO_CUT) for frame in frames]
    marks = [
        in_mm(line)
        for line in page.lines
        if line["linewidth"] == 0.25 and line["width"] + line["height"] < 20
    ]
    assert {round(m[1], 1) for m in marks if m[1] == m[3]} == {
        round(y, 1) for c in cuts for y in c[1::2]
    }
    for x0, y0, x1, y1 in marks:
        assert all(x1 < c[0] - 3 or x0 > c[2] + 3 or y1 < c[1] - 3 or y0 > c[3] + 3 for c in cuts)


@pytest.mark.parametrize("aid", ["peasants-reference", "pigeons-reference"])
def test_reference_cards_have_backs_only_when_asked(aid):
    assert len(page_texts(build(aid))) == 1
    front, back = plumb(build(aid, "--duplex", "long-edge")).pages
    boxes = map(in_mm, back.rects + back.curves)
    frames = [b for b in boxes if (b[2] - b[0], b[3] - b[1]) == approx(FRAME, abs=3)]
    assert len(frames) == 9 and len(straight_lines(front, 150)[0]) == 4


@pytest.mark.parametrize("saved", ["0,0", "1,-2"])
def test_each_calibration_mark_is_as_far_from_the_cross_as_its_number_says(saved):
    front, back = plumb(build("calibration", "--back-offset", saved)).pages
    (cross_x,), (cross_y,) = straight_lines(front, 150)
    assert (cross_x, cross_y) == approx((215.9 / 2, 279.4 / 2), abs=0.01)
    marks = [in_mm(line) for line in back.lines if line["linewidth"] == 0.9]
    labels = [(w["text"], *in_mm(w)) for w in back.extract_words()]
    assert len(marks) == 42
    for x0, y0, x1, y1 in marks:
        if x0 == x1:
            (label,) = (
                t for t, x, y, _, y2 in labels if 5 < x - cross_x < 20 and y0 < (y + y2) / 2 < y1
            )
            assert x0 - cross_x == approx(float(label), abs=0.01)
        else:
            (label,) = (
                t for t, x, y, x2, _ in labels if 5 < y - cross_y < 12 and x0 < (x + x2) / 2 < x1
            )
            assert y0 - cross_y == approx(float(label), abs=0.01)
