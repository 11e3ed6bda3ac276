"""A build removes our files that it makes out of date, and never one of the GM's."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support import ok, settings, write

DECK = ["build", "peasants-deck", "--count", 2]
PICTURES = Path("output/png/peasants-deck")
BOOKLET = Path("output/peasants-elder-booklet.pdf")


def left():
    return sorted(path.relative_to("output").as_posix() for path in Path("output").rglob("*"))


def test_a_booklet_goes_when_its_aid_is_built_without_one():
    ok("build", "peasants-elder", "--booklet")
    assert "Removed" not in ok("build", "calibration").out and BOOKLET.exists()
    assert f"out of date: {BOOKLET}." in ok("build", "peasants-elder").out
    assert left() == ["calibration.pdf", "peasants-elder.pdf"]


@pytest.mark.parametrize(
    "change",
    [
        lambda pdf: b"%PDF-1.7 my own",
        lambda pdf: pdf.replace(b"playaids", b"my notes"),
        lambda pdf: pdf + b"9 0 obj <</Type /XRef>> endobj\n%%EOF\n",
    ],
)
def test_a_booklet_that_the_gm_made_or_marked_stays(change):
    ok("build", "peasants-elder", "--booklet")
    BOOKLET.write_bytes(mine := change(BOOKLET.read_bytes()))
    ok("build", "peasants-elder")
    assert BOOKLET.read_bytes() == mine


def test_an_aid_that_is_named_like_a_booklet_stays():
    write("own.xml", '<document title="T"><page pad="20"><text>Mine</text></page></document>')
    settings("aids: {own: {template: own.xml}, own-booklet: {template: own.xml}}")
    ok("build", "own-booklet")
    ok("build", "own")
    assert left() == ["own-booklet.pdf", "own.pdf"]


def test_pictures_go_when_their_aid_is_built_without_them():
    Image.new("RGB", (750, 1050), "red").save("back.jpg")
    settings("card_back: back.jpg")
    ok(*DECK, "--png", "--bleed", 3, "--duplex", "long-edge")
    assert f"out of date: {PICTURES}." in ok(*DECK).out
    assert left() == ["peasants-deck.pdf"]


@pytest.mark.parametrize("flags", [[], ["--png"]])
def test_pictures_that_the_gm_added_or_changed_stay(flags):
    ok(*DECK, "--count", 4, "--png")
    Image.new("L", (9, 9)).save(PICTURES / "card-art.png")
    shutil.copy(PICTURES / "card-001.png", PICTURES / "favourite.png")
    with Image.open(PICTURES / "card-004.png") as card:
        card.rotate(180).save(PICTURES / "card-004.png")
    ok(*DECK, *flags)
    names = {path.name for path in PICTURES.iterdir()}
    assert names >= {"card-art.png", "favourite.png", "card-004.png"}
    assert "card-003.png" not in names


def test_a_saved_object_whose_pictures_were_put_online_stays():
    ok(*DECK, "--png")
    saved = PICTURES / "tabletop.json"
    saved.write_bytes(saved.read_bytes().replace(b"file://", b"https://example.org", 1))
    ok(*DECK)
    assert list(PICTURES.iterdir()) == [saved]


def test_nothing_is_removed_through_a_link():
    ok(*DECK, "--png")
    kept = sorted(Path("output/png").rename("kept").rglob("*"))
    Path("output/png").symlink_to("../kept")
    ok(*DECK)
    assert sorted(Path("kept").rglob("*")) == kept
