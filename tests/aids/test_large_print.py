"""The peasants' aids in large print, on big papers and on other cards, read back from PDFs."""

import re

import pytest

from tests.support import PAPERS, build, in_mm, page_texts, plumb, settings, squeezed, text_of

LARGE = "--large-print"
FINE_PRINT = (6, 6.5)


def body_sizes(pdf, zoom):
    """Of upright text. Footers are enlarged with the rest, and the margins' are not."""
    fine = {round(size * times, 1) for size in FINE_PRINT for times in (1, zoom)}
    with plumb(pdf) as opened:
        return {round(char["size"], 1) for char in opened.chars if char["upright"]} - fine


def words(pdf):
    return set(re.findall(r"[A-Za-z]+", text_of(pdf)))


def has_level_line(page, length):
    boxes = [in_mm(line) for line in page.lines]
    return any(b[1] == pytest.approx(b[3]) and abs(b[2] - b[0] - length) < 0.05 for b in boxes)


@pytest.mark.parametrize(
    ("aid", "sides", "reworded"),
    [
        ("peasants-quickstart", 2, set()),
        ("peasants-tables", 3, set()),
        ("peasants-sheet", 1, {"along", "cut", "dashed", "line"}),
    ],
)
def test_large_pages_leave_nothing_out(aid, sides, reworded):
    usual = words(build(aid))
    for paper in PAPERS:
        large = build(aid, LARGE, paper=paper)
        assert len(page_texts(large)) == sides
        assert min(body_sizes(large, 14 / 9)) >= 14
        assert usual - words(large) <= reworded


@pytest.mark.parametrize("aid", ["peasants-deck", "peasants-reference"])
def test_cards_keep_their_words_and_their_least_type(aid):
    flags = ("--count", "4", "--players", "1", "--duplex", "long-edge")
    usual = words(build(aid, *flags))
    for size, zoom in (([LARGE], 11 / 8), (["--card-size", "bridge"], 1)):
        cards = build(aid, *flags, *size)
        assert min(body_sizes(cards, zoom)) >= 8 * zoom
        assert words(cards) == usual


def test_a_crowded_large_sheet_runs_on_to_a_second_side():
    carried = ", ".join(f"turnip number {number}" for number in range(30))
    who = f"name: Wat, handy: 1, tricky: 6, lucky: 2, notes: Owes a goose, carrying: [{carried}]"
    settings(f"peasants: {{characters: [{{{who}}}]}}")
    first, second = map(squeezed, page_texts(build("peasants-sheet", LARGE)))
    assert "Wat" in first and "Wat" in second
    assert squeezed("turnip number 29") in first + second and squeezed("Owes a goose") in second


@pytest.mark.parametrize(("flags", "paper", "side"), [([LARGE], "a4", 1), ([], "tabloid", 0)])
def test_an_enlarged_cover_stays_true(flags, paper, side):
    kit = build("peasants-kit", "--players", "1", *flags, paper=paper)
    texts = [squeezed(text) for text in page_texts(kit)]
    assert squeezed(f"on {len(texts)} sheets of {paper.capitalize()} paper") in texts[side]
    first = 1 + next(at for at, text in enumerate(texts) if "OnYourTurn" in text)
    assert f"{first}–" in texts[0]
    with plumb(kit) as opened:
        assert has_level_line(opened.pages[side], 50) and has_level_line(opened.pages[side], 50.8)


def test_the_printer_check_measures_true_on_a_big_paper():
    with plumb(build("calibration", paper="a3")) as opened:
        front, back = opened.pages
        assert all(has_level_line(front, length) for length in (50, 50.8, 53.98))
        marks = [b[0] for b in map(in_mm, back.lines) if b[0] == pytest.approx(b[2])]
    assert sorted(marks) == pytest.approx([148.5 + half / 2 for half in range(-10, 11)], abs=0.02)


def test_an_adventures_card_backs_give_nothing_away():
    flags = ("--adventure", "scarecrow-gives-notice", "--duplex", "long-edge")
    texts = page_texts(build("peasants-adventure", *flags))
    fronts = next(at for at, text in enumerate(texts) if "Show this when it appears" in text)
    assert set(re.findall(r"[\w.]+", texts[fronts + 1])) == {
        *("Monster", "Item", "Peasants", "Pitchforks", "epiccrit.com", "unofficial")
    }
