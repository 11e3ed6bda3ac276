"""SVGs as pictures and as icons, read back from the PDF."""

import subprocess
import sys
import zlib
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from playaids.loading import bundled
from playaids.press.export.cmyk import Separator
from playaids.press.images.image_files import svg_artwork
from playaids.press.images.simple_svg import plain_icon
from playaids.press.model.display_list import Bounds, Group, Picture
from playaids.press.model.paint_order import layers
from tests.press.proofing import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    SQUARE,
    WHITE,
    printed,
    shows,
    sound,
    stored,
    svg,
)

pytestmark = pytest.mark.usefixtures("own_folder")


FADE = (
    '<linearGradient id="g"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="{}" stop-opacity="{}"/></linearGradient>'
)
NESTED = "M10 10h80v80h-80z M30 30h40v40h-40z"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f'<style>.a{{fill:red}}</style><path class="a" d="{NESTED}"/>', {(50, 50): RED}),
        (f'<path fill-rule="evenodd" d="{NESTED}"/>', {(50, 50): GREEN, (20, 20): BLACK}),
        ('<polygon points="50,0 21,90 98,35 2,35 79,90"/>', {(50, 50): BLACK}),
        ('<path d="m10 50a40 40 0 0 1 80 0z" fill="red"/>', {(50, 20): RED, (50, 70): GREEN}),
        ('<rect width="99" height="99" fill="red" opacity=".5"/>', {(50, 50): (128, 127, 0)}),
        (
            '<defs><circle id="c" r="9"/></defs><use xlink:href="#c" x="20" y="70" fill="blue"/>',
            {(20, 70): BLUE, (2, 2): GREEN},
        ),
        (
            '<clipPath id="c"><rect width="50" height="50"/></clipPath>'
            '<g clip-path="url(#c)"><rect width="99" height="99"/></g>',
            {(25, 25): BLACK, (75, 75): GREEN},
        ),
        (
            '<rect width="100" height="40" transform="translate(0 50)" fill="url(#g)"/>'
            + FADE.format("blue", 1),
            {(2, 70): RED, (98, 70): BLUE, (50, 20): GREEN},
        ),
        (
            FADE.format("blue", 1) + f'<path d="{NESTED}" fill="url(#g)"/>',
            {(50, 50): (128, 0, 128)},
        ),
        (
            FADE.format("red", 0) + '<rect width="100" height="40" fill="url(#g)"/>'
            '<rect y="50" width="100" height="40"/>',
            {(2, 20): RED, (50, 20): (128, 127, 0), (98, 20): GREEN, (98, 70): BLACK},
        ),
        (
            FADE.format("blue", 1) + '<g transform="translate(0 50) scale(2)" opacity=".99">'
            '<path d="M2 2h46v20h-46z" stroke="url(#g)" stroke-width="4" style="marker:none"/></g>',
            {(4, 70): RED, (96, 70): BLUE, (50, 54): (128, 0, 128), (50, 70): BLACK},
        ),
        (
            FADE.format("red", 0) + '<polyline points="0,9 99,9 99,99" fill="none" '
            'stroke="url(#g)" stroke-width="9"/>',
            {(2, 9): RED, (50, 9): (128, 127, 0), (97, 50): GREEN},
        ),
        (
            FADE.format("blue", 1) + '<radialGradient id="r" href="#g" fx=".2"/>'
            '<rect width="100" height="100" fill="url(#r)"/>',
            {(20, 50): RED, (60, 50): (128, 0, 128)},
        ),
        (
            '<g opacity=".5"><rect width="60" height="9" fill="blue"/>'
            '<rect x="40" width="60" height="9" fill="red"/></g><circle cx="50" cy="50" r="9"/>',
            {(50, 4): (128, 127, 0), (20, 4): (0, 127, 128), (50, 50): BLACK},
        ),
        (
            '<path d="M20 20h60v60h-60z" fill="red" stroke="blue" stroke-width="20" '
            'stroke-opacity=".5"/>',
            {(25, 50): (128, 0, 128), (15, 50): (0, 127, 128)},
        ),
        (
            FADE.format("red", 1) + '<path d="M20 20h60v60h-60" fill="url(#g)" stroke="blue" '
            'stroke-width="20" paint-order="stroke"/>',
            {(50, 25): RED, (50, 15): BLUE},
        ),
        (
            '<rect id="a" width="9" height="9"/><use href="#a" y="50" display="none"/>',
            {(4, 4): BLACK, (4, 54): GREEN},
        ),
        ('<path d="M0 50.25h99" fill="none" stroke="red" stroke-width="0"/>', {(50, 50): GREEN}),
        ('<path d="M38 99L50 50L62 99" stroke="red" stroke-width="20"/>', {(50, 35): GREEN}),
        ('<a href="b.html"><rect width="9" height="9"/></a>', {(4, 4): BLACK}),
        ('<g display="none"><text>Hidden</text></g><rect width="9" height="9"/>', {(4, 4): BLACK}),
    ],
)
def test_an_svg_is_drawn_truly_as_vectors(body, expected):
    svg(body)
    shows(pdf := sound(SQUARE.format("a.svg")), expected)
    assert not stored(pdf, "/Image") and b"Times" not in pdf


def test_illustrators_entities_an_offset_view_box_and_an_embedded_picture():
    png, picture = BytesIO(), Image.new("RGBA", (20, 20))
    picture.paste((*BLUE, 255), (0, 0, 20, 10))
    picture.save(png, "PNG")
    Path("mine/a.svg").write_text(
        '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" ['
        '<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "urn:ai">]>'
        '<svg xmlns="&ns_svg;" viewBox="100 -50 10 10"><switch>'
        '<foreignObject requiredExtensions="&ns_ai;"/><g>'
        '<rect x="100" y="-50" width="5" height="5" fill="red"/><image x="105" y="-45" width="5" '
        f'height="5" href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
        "</g></switch></svg>"
    )
    expected = {(25, 25): RED, (75, 25): GREEN, (75, 60): BLUE, (75, 90): GREEN}
    shows(sound(SQUARE.format("a.svg")), expected)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<text>Hi 龍</text>", "U+9F8D"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ('<meshgradient id="m"/><circle r="9" fill="url(#m)"/>', "a mesh"),
        ('<text>A</text><mask><image href="wide.jpg"/></mask>', "links to another file"),
        ('<text>A</text><image id="a" href="#a"/>', "links to another file"),
        ('<filter><feImage xlink:href="wide.jpg"/></filter>', "links to another file"),
        ('<linearGradient href="b.svg#a"/>', "links to another file"),
        ("<style>g{fill:url( 'b.svg#a')}</style><g/>", "links to another file"),
        ('<circle r="9" filter="url(b.svg#a)"/>', "links to another file"),
        ('<image href="data:image/svg+xml;base64,AAAA"/>', "not PNG or JPEG"),
        ('<mask><image href="data:image/png;base64,AAAA"/></mask>', "holds a picture"),
        ('<image xlink:href="wide.jpg" width="9" height="9"/>', "links to another file"),
        ('<use href="b.svg#a"/>', "links to another file"),
        ("<desc>&file;</desc>", "is broken"),
        ("<g>", "is broken"),
        ("<g>" * 300 + "</g>" * 300, "too many groups"),
        ('<g id="a"><use href="#a"/></g>', "too many groups"),
        ('<text>A</text><image href="#a" xlink:href="wide.jpg"/>', "links to another file"),
    ],
)
def test_an_svg_that_cannot_be_drawn_truly_is_refused(body, message):
    svg('<circle id="a" r="9"/>', "b.svg")
    svg(body, start='<!DOCTYPE svg [<!ENTITY file SYSTEM "mine/b.svg">]>')
    (error,) = printed(SQUARE.format("a.svg"))[1].errors
    assert message in error.message


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<filter><feImage href="#a"/></filter>', '"#a", which is not in it'),
        ("<style>@import 'b.css';</style>", "@import"),
        ("<style>@font-face{font-family:A;src:url(b.ttf)}</style>", "web font"),
        ("<style>@media (width>9px){g{fill:red}}</style>", "@media"),
        ('<image style="href:wide.jpg" width="99" height="99"/>', '"href"'),
        ('<image width="99" height="99"><set attributeName="href" to="wide.jpg"/></image>', "anim"),
        ('<g style="text-shadow:1px 1px"/>', '"text-shadow"'),
        ('<g id="a" fill="var(--a)"/><use href="#a" style="--a:red"/>', "a CSS variable"),
    ],
)
def test_what_is_left_out_is_named_and_the_rest_prints(body, named):
    Path("mine/b.css").write_text("rect{fill:red}")
    svg(f'{body}<rect width="9" height="9"/>')
    pdf, (errors, (warning,)) = printed(SQUARE.format("a.svg"))
    assert not errors and named in warning.message
    shows(pdf, {(4, 4): BLACK, (50, 50): GREEN})


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<g style="clip-path:circle(9px)"/>', "circle(9px)"),
        ('<g style="transform:perspective(9px)"/>', "perspective"),
        ("<switch><foreignObject>Old well</foreignObject><g>Old...</g></switch>", "Old well"),
    ],
)
def test_what_would_move_uncover_or_cut_something_is_an_error(body, named):
    svg(body)
    (error,) = printed(SQUARE.format("a.svg"))[1].errors
    assert named in error.message


@pytest.mark.parametrize(("root", "path"), [('stroke="currentColor"', ""), ("", 'stroke="black"')])
def test_an_icon_of_lines_styled_on_its_root_is_not_filled(root, path):
    Path("mine/icons/o.svg").write_text(
        f'<svg viewBox="0 0 100 100" fill="none" {root}>'
        f'<path d="M10 10L90 10L90 90" stroke-width="8" {path}/></svg>'
    )
    pdf = sound('<box ink="red"><icon name="o" height="100"/></box>')
    shows(pdf, {(50, 10): RED, (70, 30): WHITE})


MASKED = (
    '<mask id="m"><rect width="99" height="50" fill="#fff"/><rect width="20" height="50"/></mask>'
    '<g mask="url(#m)"><rect width="99" height="99"/><rect x="80" width="19" height="99" '
    'style="fill:white"/></g>'
)


@pytest.mark.parametrize(
    ("body", "feature", "expected"),
    [
        (
            '<text y="90" style="font:120px Arial">I</text>',
            "live text",
            {(16, 50): BLACK, (60, 50): GREEN},
        ),
        (
            '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter><g filter="url(#f)">'
            '<rect width="50" height="99" style="filter:none"/></g>',
            "a filter",
            {(25, 50): BLACK, (50, 50): (0, 127, 0)},
        ),
        (
            '<defs><text id="t" y="90" font-size="120">I</text></defs><use href="#t"/>',
            "live text",
            {(16, 50): BLACK},
        ),
        (
            '<clipPath id="c"><text y="90" font-size="120">I</text></clipPath>'
            '<rect width="99" height="99" clip-path="url(#c)"/>',
            "a clip",
            {(16, 50): BLACK, (60, 50): GREEN},
        ),
        (
            '<clipPath id="c"><circle cx="40" cy="50" r="30"/><rect x="40" width="50" height="99"/>'
            '</clipPath><rect width="99" height="99" clip-path="url(#c)"/>',
            "a clip",
            {(50, 50): BLACK, (5, 5): GREEN},
        ),
        (MASKED, "a mask", {(50, 25): BLACK, (10, 25): GREEN, (50, 75): GREEN}),
        (
            '<pattern id="p" width=".5" height="1"><rect width="25" height="99"/></pattern>'
            '<rect width="100" height="99" fill="url(#p)"/>',
            "a pattern",
            {(60, 50): BLACK, (40, 50): GREEN},
        ),
        (
            '<marker id="m"><rect width="3" height="3" fill="context-stroke"/></marker>'
            '<path d="M0 50h50" stroke="red" stroke-width="9" marker-end="url(#m)"/>',
            "markers",
            {(65, 65): RED},
        ),
        (
            '<rect width="99" height="99" fill="#f0f"/>'
            '<rect width="99" height="99" fill="#ff0" style="mix-blend-mode:multiply"/>',
            "a blend mode",
            {(50, 50): RED},
        ),
    ],
)
def test_what_cannot_stay_vector_prints_as_pixels_with_a_warning(body, feature, expected):
    svg(body)
    pdf, (errors, (warning,)) = printed('<image src="a.svg" height="100" fill="#0f0"/>')
    assert not errors and feature in warning.message and "keep it vector" in warning.fix
    shows(pdf, expected)
    assert all(image["/Width"] >= 100 / 25.4 * 300 for image in stored(pdf, "/Image"))


def test_an_icon_in_pixels_takes_the_ink_but_its_mask_does_not():
    svg(MASKED, "icons/o.svg")
    body = '<box ink="white" fill="red"><icon name="o" height="100"/></box>'
    pdf, (errors, (warning,)) = printed(body)
    assert not errors and warning.place.file.name == "o.svg"
    shows(pdf, {(50, 25): WHITE, (90, 25): BLACK, (10, 25): RED, (50, 75): RED})


def test_small_pixels_are_stored_once_and_are_the_same_each_time():
    svg("<text y='50'>Ọ̀ṣun</text>")
    body = '<image src="a.svg" height="20"/><image src="a.svg" height="30"/>'
    pdf = sound(body)
    assert [image["/Width"] for image in stored(pdf, "/Image")] == [512, 512]
    assert sound(body) == pdf


def test_any_svg_is_an_icon_in_the_ink_and_is_stored_once():
    svg(
        '<circle cx="50" cy="50" r="50"/><circle cx="50" cy="50" r="20" fill="#fff"/>',
        "icons/o.svg",
    )
    icons = '<icon name="o" height="40"/><icon name="o" height="20"/>'
    shows(pdf := sound(f'<box ink="red">{icons}</box>'), {(5, 20): RED, (20, 20): WHITE})
    assert len(stored(pdf, "/Form")) == 1
    shows(sound(f'<box ink="white" fill="red">{icons}</box>'), {(5, 20): WHITE, (20, 20): BLACK})


@pytest.mark.parametrize("more", ["", "<text>a</text>"])
def test_a_coloured_svg_is_separated_for_a_printing_press(more):
    svg(f'<rect width="100" height="100" fill="red"/>{more}')
    box, artwork = Bounds(0, 0, 9, 9), svg_artwork(Path("mine/a.svg").read_bytes())
    side = Separator(240, 300).separated(Group(9, 9, pictures=[Picture(box, box, artwork)]))
    (flat,) = [layer.mark.artwork for layer in layers(side)]
    inks = Image.frombytes("CMYK", (flat.width, flat.height), zlib.decompress(flat.colour.data))
    assert inks.getpixel((99, 99)) == (0, 255, 255, 0)


def test_a_plain_line_of_no_length_is_a_dot():
    Path("mine/a.svg").write_text(
        '<svg viewBox="0 0 100 100"><path d="M50 50L50 50" fill="none" stroke="black" '
        'stroke-width="20" stroke-linecap="round"/></svg>'
    )
    shows(sound(SQUARE.format("a.svg")), {(45, 50): BLACK, (30, 50): GREEN})


def test_a_format_1_icon_is_filled_even_odd():
    svg(
        '<path d="M 0 0 L 99 0 L 99 99 L 0 99 Z M 30 30 L 70 30 L 70 70 L 30 70 Z"/>', "icons/o.svg"
    )
    shows(sound('<icon name="o" height="100"/>'), {(50, 50): WHITE, (10, 10): BLACK})


def test_our_icons_need_no_heavy_library():
    assert all(plain_icon(icon.read_text()) for icon in bundled.TEMPLATES.glob("icons/*.svg"))
    code = (
        "import sys, playaids.press.compose;"
        "from playaids.press.images.simple_svg import plain_icon;"
        "assert plain_icon(sys.argv[1]); assert not {'tinycss2', 'resvg_py'} & set(sys.modules)"
    )
    goose = (bundled.TEMPLATES / "icons/goose.svg").read_text()
    subprocess.run([sys.executable, "-c", code, goose], check=True)
