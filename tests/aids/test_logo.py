"""The settings' logo, on covers, page footers and card backs."""

import io
from pathlib import Path

import pytest
from PIL import Image

import playaids
from tests.support import MM, build, plumb, run, settings, write

GAME = Path(__file__).parents[2] / "examples" / "slow-post"
PIXELS = (900, 600)


def picture(name, size=PIXELS):
    file = io.BytesIO()
    Image.new("RGB", size, "navy").save(file, "PNG")
    write(name, file.getvalue())


def logos(page):
    """The height in mm of each logo on the page."""
    return [each["height"] / MM for each in page.images if each["srcsize"] == PIXELS]


@pytest.mark.parametrize(
    ("aid", "flags"),
    [
        ("peasants-elder", ()),
        ("peasants-quickstart", ("--large-print",)),
        ("pigeons-words", ("--large-print",)),
        ("pigeons-board", ()),
        ("slow-post-sheet", ("--game", GAME)),
    ],
)
def test_every_footer_has_the_logo(aid, flags):
    picture("club/logo.png")
    settings("logo: club/logo.png")
    with plumb(build(aid, *flags)) as document:
        assert {len(logos(page)) for page in document.pages} == {1}


@pytest.mark.parametrize("more", ["", "card_back: back.png"])
@pytest.mark.parametrize("aid", ["peasants-deck", "pigeons-reference", "slow-post-deck"])
def test_every_card_back_has_the_logo(aid, more):
    picture("logo.png")
    picture("back.png", (750, 1050))
    file = settings(f"logo: logo.png\n{more}")
    result = playaids.load(file, paper="letter", duplex="long-edge", game=GAME).build(aid)
    with plumb(write("cards.pdf", result.files[f"{aid}.pdf"])) as document:
        assert sum(len(logos(page)) for page in document.pages[1::2]) == len(result.aids[0].pieces)
        assert not any(logos(page) for page in document.pages[::2])


@pytest.mark.parametrize("flags", [(), ("--large-print",)])
@pytest.mark.parametrize("kit", ["peasants-kit", "pigeons-kit"])
def test_a_cover_shows_the_logo_large(kit, flags):
    picture("logo.png")
    settings("logo: logo.png")
    with plumb(build(kit, *flags)) as document:
        assert max(logos(document.pages[0])) > 10


def test_a_missing_logo_is_named_with_its_line():
    settings("seed: 1\nlogo: lost.png")
    outcome = run("build", "pigeons-gm")
    assert outcome.code == 1
    assert "playaids.yaml:2" in outcome.err
    assert "lost.png" in outcome.err


def test_a_back_with_no_room_for_the_logo_is_an_error():
    picture("logo.png")
    back = '<back pad="4"><icon name="village" height="78" width="50"/></back>'
    card = f'<card pad="4"><text>face</text>{back}</card>'
    write("full.xml", f'<document title="Full"><cut stock="poker">{card}</cut></document>')
    settings("logo: logo.png\naids: {full: {}}")
    outcome = run("build", "full", "--duplex", "long-edge")
    assert outcome.code == 1
    assert "no room for the logo" in outcome.err
