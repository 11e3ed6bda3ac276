"""Inks, fills and contrast, read back from the PDF."""

from io import BytesIO

import pdfplumber
import pytest
from PIL import Image

from playaids.press.export.png import page_pictures
from tests.press.proofing import printed, sound

pytestmark = pytest.mark.usefixtures("own_folder")


def test_colours_and_greys():
    pdf = sound('<text fill="#700" ink="#FFF">A</text><text ink="navy">B</text>')
    with pdfplumber.open(BytesIO(pdf)) as read:
        page = read.pages[0]
        inks = [mark["non_stroking_color"] for mark in (*page.rects, *page.chars)]
    assert inks == [(0.467, 0, 0), (1,), (0, 0, 0.502)]


@pytest.mark.parametrize(
    ("body", "fails"),
    [
        ('<text ink="#949494">A</text>', False),
        ('<text ink="#959595">A</text>', True),
        ('<box fill="navy"><row><text>A</text></row></box>', True),
        ('<stack fill="navy"><stack><text>A</text></stack></stack>', True),
        ('<stack><text ink="white">A</text></stack>', True),
        ('<stack height="9"><box fill="navy"/><text>A</text></stack>', True),
        ('<stack height="9"><box fill="navy"/><text ink="white">A</text></stack>', False),
        ('<stack height="9"><box fill="navy" x="50"/><text>A</text></stack>', False),
        ('<stack><image src="wide.jpg"/><text ink="white">A</text></stack>', False),
    ],
)
def test_contrast(body, fails):
    assert ['"A" is' in error.message for error in printed(body)[1].errors] == [True] * fails


@pytest.mark.parametrize(
    ("body", "mode"),
    [("<text>A</text>", "L"), ('<rule ink="red"/>', "RGB"), ('<image src="wide.jpg"/>', "RGB")],
)
def test_a_png_is_in_colour_if_its_page_is(body, mode):
    ((_, png),) = page_pictures(sound(body))
    assert Image.open(BytesIO(png)).mode == mode
