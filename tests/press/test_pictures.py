"""Pictures' sizes, photos and bad files, read back from the PDF."""

from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image, ImageOps

from playaids.problems import Cell, Place
from tests.press.proofing import (
    BLACK,
    BLUE,
    GREEN,
    MM,
    RED,
    SQUARE,
    WHITE,
    printed,
    shows,
    sound,
    stored,
)

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.mark.parametrize(
    ("body", "box"),
    [
        ('<image src="wide.jpg"/>', (0, 0, 100, 50)),
        ('<image src="wide.jpg" width="40"/>', (0, 0, 40, 20)),
        ('<image src="wide.jpg" height="20"/>', (30, 0, 40, 20)),
        ('<image src="wide.jpg" height="20" align="right"/>', (60, 0, 40, 20)),
        ('<image src="wide.jpg" width="40" height="40"/>', (0, 10, 40, 20)),
        ('<image src="wide.jpg" width="40" height="40" fit="cover"/>', (-20, 0, 80, 40)),
        ('<box><image src="tall.jpg"/></box><space height="50"/>', (45, 0, 10, 50)),
        ('<space height="20"/><image src="wide.jpg" grow="1"/>', (0, 35, 100, 50)),
        ('<space height="20"/><image src="tall.jpg" grow="1"/>', (42, 20, 16, 80)),
        ('<row><space width="20"/><image src="wide.jpg"/></row>', (20, 0, 80, 40)),
        ('<row><image src="wide.jpg" height="10"/><text>A</text></row>', (0, 0, 20, 10)),
        ('<row><image src="wide.jpg"/><text>' + "word " * 20 + "</text></row>", (0, 0, 50, 25)),
        ('<stack grow="1"><image src="wide.jpg" x="5" y="7" width="20"/></stack>', (5, 7, 20, 10)),
        (
            '<table columns="* 30"><row><space/><image src="wide.jpg"/></row></table>',
            (70, 0, 30, 15),
        ),
        ('<image src="" height="30"/><image src="wide.jpg"/>', (0, 30, 100, 50)),
    ],
)
def test_sizes(body, box):
    with pdfplumber.open(BytesIO(sound(body))) as pdf:
        (image,) = pdf.pages[0].images
    found = (
        image["x0"] / MM - 20,
        image["top"] / MM - 20,
        image["width"] / MM,
        image["height"] / MM,
    )
    assert found == pytest.approx(box, abs=0.3)


def test_cover_and_radius_clip():
    pdf = sound('<image src="wide.jpg" width="40" height="40" fit="cover" radius="20"/>')
    shows(pdf, {(20, 20): RED, (2, 2): WHITE, (45, 20): WHITE})


def test_a_border_lies_over_its_picture():
    shows(sound('<image src="wide.jpg" border="12"/>'), {(1, 20): BLACK, (4, 20): RED})


def test_what_does_not_fit_is_not_also_called_blank():
    (error,) = printed('<image src="wide.jpg" height="101"/>')[1].errors
    assert "does not fit" in error.message


def test_a_jpeg_is_stored_once_and_unchanged():
    jpeg = Path("mine/wide.jpg").read_bytes()
    Path("mine/copy.jpeg").write_bytes(jpeg)
    body = '<image src="wide.jpg" height="9"/><image src="copy.jpeg" alt="Red"/>' * 2
    assert len(stored(pdf := sound(body), "/Image")) == 1 and jpeg in pdf
    assert sound(body) == pdf


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_stands_upright(orientation):
    photo, exif = Image.new("RGB", (80, 40), WHITE), Image.Exif()
    photo.paste(RED, (0, 0, 40, 20))
    photo.paste(BLUE, (40, 0, 80, 20))
    exif[0x0112] = orientation
    photo.save("mine/a.jpg", "MPO", exif=exif, save_all=True, append_images=[photo.rotate(180)])
    with Image.open("mine/a.jpg") as saved:
        upright = ImageOps.exif_transpose(saved)
    points = [(x, y) for x in (10, upright.width - 10) for y in (10, upright.height - 10)]
    pdf = sound(f'<image src="a.jpg" width="{upright.width}"/>')
    shows(pdf, {point: upright.getpixel(point) for point in points})


@pytest.mark.parametrize(
    ("name", "mode", "value", "options", "colour"),
    [
        ("a.png", "RGB", BLUE, {}, BLUE),
        ("a.png", "RGB", BLUE, {"transparency": BLUE}, GREEN),
        ("a.png", "RGBA", (255, 0, 0, 128), {}, (128, 127, 0)),
        ("a.png", "LA", (0, 128), {}, (0, 127, 0)),
        ("a.png", "P", RED, {}, RED),
        ("a.png", "P", RED, {"transparency": 0}, GREEN),
        ("a.png", "1", 0, {}, BLACK),
        ("a.png", "I;16", 32768, {}, (128, 128, 128)),
        ("a.png", "I;16", 32768, {"transparency": 32768}, GREEN),
        ("a.jpg", "L", 128, {"progressive": True}, (128, 128, 128)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), {}, RED),
    ],
)
def test_every_kind_of_pixel(name, mode, value, options, colour):
    Image.new(mode, (9, 9), value).save(f"mine/{name}", **options)
    shows(sound(SQUARE.format(name)), {(50, 50): colour})


@pytest.mark.parametrize(
    ("name", "mode", "ink", "size", "kept"),
    [
        ("a.jpg", "RGB", RED, (8160, 6144), (4080, 3072)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), (8160, 6144), (4080, 3072)),
        ("a.jpg", "L", 0, (16320, 12240), (4080, 3060)),
        ("a.png", "1", 0, (8160, 6144), (4080, 3072)),
    ],
)
def test_a_phones_largest_photos_are_scaled_down(name, mode, ink, size, kept):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new(mode, size, ink).save(f"mine/{name}", exif=exif)
    (image,) = stored(pdf := sound(SQUARE.format(name)), "/Image")
    assert (image["/Width"], image["/Height"]) == kept
    shows(pdf, {(50, 5): RED if ink else BLACK, (5, 50): GREEN})


def test_a_jpeg_beyond_any_phone_is_refused_unread():
    data = bytearray(Path("mine/wide.jpg").read_bytes())
    at = data.index(b"\xff\xc0") + 5
    data[at : at + 4] = (16000).to_bytes(2) * 2
    Path("mine/vast.jpg").write_bytes(data)
    (error,) = printed(SQUARE.format("vast.jpg"))[1].errors
    assert "250 million pixels" in error.message


def test_every_bad_picture_is_reported_at_its_row():
    Image.effect_noise((99, 99), 50).save("mine/noise.png")
    Path("mine/cut.png").write_bytes(Path("mine/noise.png").read_bytes()[:-999])
    Path("mine/cut.jpg").write_bytes(Path("mine/wide.jpg").read_bytes()[:-999])
    Path("mine/a.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(99))
    with Path("mine/big.png").open("wb") as big:
        big.truncate(100_000_001)
    Image.new("P", (9, 9)).save("mine/gif.png", "GIF")
    Image.new("1", (11000, 10000)).save("mine/vast.png")
    Image.new("1", (9, 9)).save("out.png")
    faults = {
        "none.png": "cannot read",
        "cut.png": "cut short",
        "cut.jpg": "cut short",
        "a.heic": "is HEIC",
        "gif.png": "is GIF",
        "big.png": "100 MB",
        "vast.png": "100 million",
        "../out.png": "outside the folder",
        "noise.png": "prints at 126 dpi",
    }
    sheet = Path("mine/items.csv").resolve()
    rows = [Cell.at(Place(sheet, line), name) for line, name in enumerate(faults, 2)]
    body = '<stack>{% for row in rows %}<image src="{{ row }}" height="20"/>{% endfor %}</stack>'
    _, (errors, warnings) = printed(body, rows=rows)
    assert len(warnings) == 1
    for problem, row in zip(errors + warnings, rows, strict=True):
        assert problem.place == row.place and faults[row] in problem.message
