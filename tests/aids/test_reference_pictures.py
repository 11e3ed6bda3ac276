"""Each aid's first page looks as it did when somebody last looked at it."""

from pathlib import Path

import pytest
from PIL import Image

from scripts.pictures import CARDS, DESIGNS, PICTURES, changed_area, first_page
from tests.support import build, write

RENEW = 'If that is meant, run "make pictures".'
AIDS = sorted(picture.stem for picture in PICTURES.glob("*.png"))


def test_every_aid_has_a_picture_and_every_picture_an_aid(built):
    assert sorted(pdf.stem for pdf in built["letter"].glob("*.pdf")) == AIDS, RENEW


@pytest.mark.parametrize("aid", AIDS)
def test_the_first_page_matches_its_picture(built, aid):
    compare(built["letter"] / f"{aid}.pdf", PICTURES / f"{aid}.png")


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_of_cards_matches_its_picture(design):
    pdf = build("spells", "--config", CARDS, "--design", design)
    compare(pdf, PICTURES / "cards" / f"{design}.png")


def compare(pdf, picture):
    page, now = first_page(pdf), Path(picture.name).resolve()
    with Image.open(picture) as reference:
        area = changed_area(reference, page)
    if area:
        page.save(now)
    assert not area, f"The pixels in {area} have changed: see {now}. {RENEW}"


def sample(x=20, rule=0.4, word="seven", down=20):
    write(
        "own/calibration.xml",
        f"""<document title="Sample"><font name="text" regular="SourceSansPro-Regular.ttf"/>
        <page pad="{down} 20 20 20"><stack>
          <box x="{x}" width="30" height="30" border="0.5"/>
          <box y="40">{f'<rule weight="{rule}"/>' if rule else ""}</box>
          <text y="50" size="7">Roll {word}</text>
        </stack></page></document>""",
    )
    return first_page(build("calibration", "--templates", "own"))


@pytest.mark.parametrize("change", [{"x": 20.5}, {"rule": None}, {"word": "three"}], ids=str)
def test_the_comparison_notices_a_small_change(change):
    assert changed_area(sample(), sample(**change))


def test_the_comparison_forgives_anti_aliasing():
    before, after = sample(), sample(down=20.02)
    assert before != after
    assert not changed_area(before, after)
