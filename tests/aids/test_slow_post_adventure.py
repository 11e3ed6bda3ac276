"""Not Known at This Address prints in six sheets, and its chats cost what its text says."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from tests.support import ROOT, build, ok, page_texts, write

GAME = ROOT / "examples" / "slow-post"
# A snail with a knack of 2 leads, and one with 1 tries next. Each spends one Slime.
NIGHT = """formulas:
  second_try(first): first if first > 0 else how_well(effort(1, 1))
  moved(result, chats): 0 if result == 0 else 2d6kl1 if chats else crawl(result - 1)
  leg(chats): moved(second_try(how_well(effort(2, 1))), chats)
"""


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_it_is_three_pages_a_sheet_of_cards_and_two_handouts(paper):
    *garden, cards, letter, way = page_texts(
        build("slow-post-adventure", "--game", GAME, paper=paper)
    )
    assert len(garden) == 3 and "It is the dragonfly" in garden[0]
    assert cards.count("Says:") == 6 and cards.count("Use it once") == 3
    assert "Tadpole" in letter and "Shed Mansions" in way


@pytest.mark.parametrize(("chats", "least", "most"), [(2, 0.75, 0.9), (3, 0.5, 0.7), (5, 0, 0.1)])
def test_two_chats_are_safe_and_all_five_are_late(chats, least, most):
    file = Path(shutil.copytree(GAME, "game"), "game.yaml")
    write(file, file.read_text("utf-8").replace("formulas:\n", NIGHT))
    bricks = " + ".join(f"leg({hour} < {chats})" for hour in range(6))
    odds = ok("odds", "formula", f"on_time(6, {bricks})", "--game", "game", "--json").json
    assert least <= Fraction(odds["chance"]) <= most
