"""Inks, profiles, weights, sizes and margins come out as the GM's files mean them."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image, ImageCms
from pypdf import PdfReader

from playaids.press.fonts.shaping import load_font
from playaids.press.images.rasters import Raster
from playaids.press.pdf.font_subset import subset
from tests.support import ok, plumb, run, settings, write

CARD = '<cut stock="poker"><card pad="5">{}</card></cut>'


def own(body, more=""):
    write("own.xml", f'<document title="Own">{body}</document>')
    settings(f"aids: {{own: {{}}}}\n{more}")


@pytest.mark.parametrize(
    ("inks", "printed"), [((0, 0, 0, 255),) * 2, ((255,) * 4, (118, 118, 118, 255))]
)
def test_a_cmyk_jpeg_keeps_its_inks_up_to_the_limit(inks, printed):
    own(CARD.format('<image src="ink.jpg" height="20"/>'))
    Image.new("CMYK", (400, 400), inks).save("ink.jpg", quality=100)
    ok("build", "own", "--shop", "drivethrucards")
    page = PdfReader("output/drivethrucards/own/cards.pdf").pages[1]
    things = [each.get_object() for each in page["/Resources"]["/XObject"].values()]
    (image,) = [each for each in things if each["/Subtype"] == "/Image"]
    assert tuple(image.get_data()[:4]) == printed


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_profile_is_applied_unless_it_is_srgb(kind):
    def read(colour, profile):
        Image.new("RGB", (8, 8), colour).save(file := BytesIO(), kind, icc_profile=profile)
        return Raster(file.getvalue()).colour

    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert read("red", srgb) == read("red", None) == read("red", b"damaged")
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    if kind == "PNG":
        assert read("red", swapped) == plain_blue()
    else:
        pixel = Image.open(BytesIO(read("red", swapped).data)).getpixel((0, 0))
        assert pixel == pytest.approx((0, 0, 255), abs=3)


def plain_blue():
    Image.new("RGB", (8, 8), "blue").save(file := BytesIO(), "PNG", compress_level=3)
    return Raster(file.getvalue()).colour


@pytest.mark.parametrize(("bold", "stem"), [(False, 400), (True, 700)])
def test_a_variable_font_has_its_regular_and_its_bold(tmp_path, bold, stem):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (100, 700), (100, 0)):
        pen.lineTo(point)
    pen.closePath()
    font, glyphs = FontBuilder(1000), dict.fromkeys((".notdef", "I"), pen.glyph())
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("I"): "I"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (200, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Stem", "styleName": "Thin"})
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    moves = [(800 * moved, 0) for moved in (0, 0, 1, 1, 0, 1, 0, 0)]
    font.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    font.save(tmp_path / "stem.ttf")
    loaded = load_font(tmp_path / "stem.ttf", bold)
    assert loaded.measure("I") == ((stem + 100) / 1000, 1)
    program, first = subset(loaded, loaded.shape("I"))
    embedded = TTFont(BytesIO(program))
    assert embedded["glyf"][embedded.getGlyphName(first)].xMax == stem


def test_a_size_that_is_not_sold_is_refused_until_the_settings_list_it():
    command = ("build", "own", "--shop", "gamecrafter", "--card-size", "euro")
    own(card := CARD.format("<text>One</text>"))
    said = " ".join(run(*command).err.split())
    assert "are poker (63.5x88.9), bridge" in said and not Path("output/gamecrafter").exists()
    own(card, advice := "shops: {gamecrafter: {sizes: {mine: {width: 59, height: 92}}}}")
    assert advice in said and "772 x 1162" in ok(*command).out


def test_a_lone_tall_card_is_a_card_on_a_sheet_within_4096_pixels():
    own(CARD.format("<text>One</text>"))
    ok("build", "own", "--png", "--card-size", "tarot")
    (card,) = json.loads(Path("output/png/own/tabletop.json").read_bytes())["ObjectStates"]
    assert (card["Name"], card["CardID"], list(card["CustomDeck"])) == ("Card", 100, ["1"])
    with Image.open("output/png/own/tabletop-001.png") as sheet:
        assert sheet.size == (3380, 4087)


@pytest.mark.parametrize(
    ("inside", "left"), [("<text>Hi</text>", 10), ('<box pad="20"><text>Hi</text></box>', 20)]
)
def test_a_page_with_no_pad_gets_a_margin_only_if_it_needs_one(inside, left):
    own(f"<page>{inside}</page>")
    ok("build", "own")
    with plumb(Path("output/own.pdf")) as pdf:
        assert pdf.pages[0].chars[0]["x0"] * 25.4 / 72 == pytest.approx(left, abs=0.1)
