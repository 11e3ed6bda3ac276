"""The seam for pictures, and the web page's side of it with Pillow and resvg as the browser."""

import zlib
from io import BytesIO
from pathlib import Path

import pytest
import resvg_py
from PIL import Image

from playaids.api import picture_relay as relay
from playaids.press.images.decoder import Libraries, decoder, decoding_with
from playaids.press.images.svg_source import read_svg
from playaids.press.model.display_list import Undrawable
from tests.press.proofing import BLUE, RED, WHITE, printed, shows, stored, svg

pytestmark = pytest.mark.usefixtures("own_folder")
OPEN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def rows(image):
    data, step = image.tobytes(), image.width * len(image.mode)
    return zlib.compress(b"".join(b"\0" + data[at : at + step] for at in range(0, len(data), step)))


def in_browser(body, browser):
    """Prints as the worker does. Returns the PDF, the findings, and the types that it decoded."""
    decoded = []
    while True:
        with decoding_with(browser):
            pdf, findings = printed(body)
        if not (wanted := browser.wanted()):
            return pdf, findings, decoded
        for name, kind, data in wanted:
            decoded.append(kind)
            if kind == relay.SVG:
                data = resvg_py.svg_to_bytes(svg_string=data.decode(), skip_system_fonts=True)
            image = Image.open(BytesIO(data)).convert("RGBA")
            colour, alpha = image.convert("RGB"), image.getchannel("A")
            samples = [saved(colour, "JPEG")] if kind == relay.JPEG else map(rows, (colour, alpha))
            browser.give(name, image.size, image.size, *samples)


def test_the_libraries_decode_again_after_another_decoder():
    with decoding_with(browser := relay.PictureRelay()):
        assert decoder() is browser
    assert isinstance(decoder(), Libraries)


def test_each_picture_is_decoded_once_and_only_when_printed():
    Path("mine/same.jpg").write_bytes(Path("mine/wide.jpg").read_bytes())
    body, browser = '<image src="wide.jpg"/><image src="same.jpg"/>', relay.PictureRelay()
    pdf, findings, decoded = in_browser(body, browser)
    assert decoded == [relay.JPEG] and not findings.errors
    assert len(stored(pdf, "/Image")) == 1
    shows(pdf, {(50, 25): RED, (50, 75): RED})
    assert in_browser(body, browser)[::2] == (pdf, [])


def test_pictures_over_the_limit_of_memory_still_print_and_are_then_dropped(monkeypatch):
    monkeypatch.setattr(relay, "MOST_KEPT", 1)
    body, browser = '<image src="wide.jpg"/><image src="tall.jpg"/>', relay.PictureRelay()
    assert [len(in_browser(body, browser)[2]) for _ in range(2)] == [2, 2]


@pytest.mark.parametrize("shape", ['<path d="M 0 0 L 9 0 L 9 9 Z"/>', '<circle r="9" fill="tan"/>'])
def test_a_vector_drawing_needs_no_decoder(shape):
    Path("mine/a.svg").write_text(f"{OPEN}{shape}</svg>")
    body = '<image src="a.svg"/>'
    assert in_browser(body, relay.PictureRelay())[::2] == (printed(body)[0], [])


@pytest.mark.parametrize(("mm", "pixels"), [(20, 512), (80, 1024)])
def test_any_other_drawing_gets_pixels_for_its_printed_size(mm, pixels):
    svg('<rect width="50" height="100" fill="#00f"/><text x="60">a</text>')
    pdf, findings, _ = in_browser(f'<image src="a.svg" width="{mm}"/>', relay.PictureRelay())
    assert {image["/Width"] for image in stored(pdf, "/Image")} == {pixels}
    assert not findings.warnings
    shows(pdf, {(5, 5): BLUE, (mm - 5, 5): WHITE})


@pytest.mark.parametrize("paint", ["", 'fill="#231f20"', 'style="fill: rgb(0, 0, 0)"', 'class="a"'])
def test_an_icons_black_takes_the_ink_and_its_colours_stay(paint):
    shapes = f'<rect width="4" height="9" {paint}/><rect x="5" width="4" height="9" fill="blue"/>'
    source = f"{OPEN}<style>.a {{fill:black}}</style>{shapes}</svg>"
    inked = read_svg(source.encode(), "#ff0000", relay.PictureRelay().raster).at(9)
    image = Image.open(BytesIO(resvg_py.svg_to_bytes(svg_string=inked, skip_system_fonts=True)))
    assert [image.getpixel((x, 4)) for x in (1, 7)] == [(255, 0, 0, 255), (0, 0, 255, 255)]


def test_a_blurred_picture_gets_the_commands_warning():
    Image.new("RGB", (60, 60), RED).save("mine/small.png")
    body = '<image src="small.png"/>'
    warnings = in_browser(body, relay.PictureRelay())[1].warnings
    assert warnings and warnings == printed(body)[1].warnings


NOISE = Image.radial_gradient("L")
REFUSED = {
    "half a webp": saved(NOISE, "WEBP")[:200],
    "gif": saved(NOISE, "GIF"),
    "heic": b"\0\0\0\x18ftypheic",
    "empty": b"",
    "half a jpeg": saved(NOISE, "JPEG")[:2000],
    "half a png": saved(NOISE, "PNG")[:2000],
    "a png's start": saved(NOISE, "PNG")[:12],
    "huge png": saved(Image.new("1", (11000, 10000)), "PNG"),
    "huge jpeg": saved(NOISE, "JPEG").replace(b"\x08\x01\0\x01\0", b"\x08\x40\0\x40\0", 1),
    "web page": b"<html></html>",
    "broken": f"{OPEN}\n<g></svg>".encode(),
    "linked": f'{OPEN}<image href="other.png"/></svg>'.encode(),
    "flowed": f"{OPEN}<flowRoot>Words</flowRoot></svg>".encode(),
    "mesh": f'{OPEN}<meshgradient id="m"/><path d="M0 0H1V1" fill="url(#m)"/></svg>'.encode(),
    "no size": b"<svg><g/></svg>",
}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_page_refuses_a_file_in_the_commands_words(kind):
    Path("mine/bad").write_bytes(REFUSED[kind])
    body = '<image src="bad"/>'
    _, findings, decoded = in_browser(body, relay.PictureRelay())
    assert findings.errors and findings.errors == printed(body)[1].errors
    assert not decoded


def test_a_file_that_the_browser_cannot_decode_is_damaged():
    browser, data = relay.PictureRelay(), saved(NOISE, "PNG")
    browser.raster(data)
    browser.fail(browser.wanted()[0][0])
    with pytest.raises(Undrawable) as fault:
        browser.raster(data)
    assert fault.value.reason == "is damaged or cut short"
    assert not browser.wanted()


def test_our_own_pictures_need_no_decoder_and_so_print_alike_in_a_browser():
    from playaids.loading import bundled
    from playaids.press.images.simple_svg import plain_picture

    pictures = list(bundled.CONTENT.rglob("*.svg"))
    assert (
        pictures and [each.name for each in pictures if not plain_picture(each.read_bytes())] == []
    )
