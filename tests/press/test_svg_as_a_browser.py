"""Our page beside Chromium's picture of the same SVG, which one run draws for every case."""

import os
import shutil
import subprocess
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from playaids.loading import bundled
from playaids.press.export.png import Source, named_pictures
from tests.press.proofing import MM, SQUARE, printed, stored

pytestmark = pytest.mark.usefixtures("own_folder")
SIDE, COLUMNS = 400, 8
"""Each case is 100 mm square on our page, and this many pixels in both pictures."""
QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic"


def embedded():
    picture, png = Image.new("RGB", (400, 200), "blue"), BytesIO()
    picture.paste("red", (0, 0, 200, 100))
    picture.save(png, "PNG")
    return f'href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"'


PICTURE = embedded()
BAR = '<rect x="20" y="40" width="60" height="20" {}/>'
STOPS = '<stop offset=".1" stop-color="red"/><stop offset="90%" style="stop-color:navy;{}"/>'
FONT = "@font-face{{font-family:Ours;src:url(data:font/ttf;base64,{})}}"
BLURRED = '<filter id="z"><feGaussianBlur/></filter><g filter="url(#z)"/>'
"""Shows nothing, and sends a drawing to resvg."""

# Each is what the <svg> holds, its own attributes, and a word from each warning.
SHAPES = {
    "background": ('<circle cx="50" cy="50" r="30" fill="#fff"/>', 'style="background:#234"'),
    "variables": (
        '<style>:root{--a:var(--b);--b:teal}g{--a:gold}</style><circle r="30" fill="var(--a)"/>'
        '<g stroke-width="6">' + BAR.format('fill="var(--a)" stroke="var(--no, #d22)"') + "</g>",
    ),
    "light and dark": (
        "<style>@media (prefers-color-scheme: dark){rect{opacity:0}}</style>"
        + BAR.format('style="fill:light-dark(rgb(255 255 255), var(--x, #111))"'),
    ),
    "wide gamut": (BAR.format('style="fill:blue;fill:color(display-p3 .8 .3 .2)"'),),
    "colours": (
        '<circle r="40" fill="hsl(30deg 90% 50%)"/><circle cx="99" r="40" fill="#00f8"/>'
        '<g color="purple"><circle cy="99" r="40"/></g><circle cx="99" cy="99" r="40"/>',
        'fill="currentcolor" color="Maroon"',
    ),
    "cascade": (
        "<style>#a{fill:red}.b{fill:blue}g>*{fill:gold!important}</style>"
        '<circle id="a" class="b" r="40"/><circle class="b" fill="red" cx="99" r="40"/>'
        '<g><circle cy="99" r="40" style="fill:red"/></g>',
    ),
    "dots": (
        '<line x1="20" y1="20" x2="20" y2="20"/><path d="M50 50z M80 80h0 M20 80"/>'
        '<path d="M80 20v0" stroke-linecap="square"/>',
        'stroke="currentColor" stroke-width="16" stroke-linecap="round"',
    ),
    "commands": (
        '<path d="m5 5h30v20q-9 20-15 0t-15 0zm50 0c30 0 30 20 9 20s-9 30 30 20'
        'M9 60a20 12 30 1030 9A0 5 0 0 0 60 95a1 1 0 0 1 30-9" fill="gold" stroke="navy" '
        'stroke-width="3"/>',
    ),
    "minified": (
        '<path d="M9 30a1 1 0 0130 0a9 9 0 00.5.5 9 9 0 1120-1e-3l1e-03 2E+1L007 60z'
        'M60 80A9.5.95e1 0 1,0 60.1 80" fill="gold" stroke="navy" stroke-width="3"/>',
    ),
    "Photoshop's pictures": (
        f'<image {PICTURE.replace("image/png", "img/png")} width="60"/>'
        f'<image {PICTURE.replace("image/png", "image/jpeg;charset=utf-8")} y="40" width="60"/>'
        f'<image {PICTURE.replace("image/png", "application/octet-stream")} y="75" width="40"/>',
    ),
    "shapes": (
        '<rect x="5" y="5" width="40%" height="30" ry="12"/><ellipse cx="75" cy="20" rx="20" '
        'ry=".1in"/><polygon points="9,50 40,50 9,90"/><polyline points="50 50 90 50 70-0"/>'
        '<circle cx="70" cy="75" r="15%" stroke-dasharray="9 4 2" stroke-dashoffset="-5"/>',
        'fill="pink" stroke="black" stroke-width="4"',
    ),
    "transforms": (
        '<g transform="translate(30)scale(.5,.8) skewX(20)">'
        + BAR.format('transform="rotate(-30 50 50),skewY(9)"')
        + '</g><circle r="9" fill="red" transform="matrix(2 0 1 1 30 85)"/>',
    ),
    "own box": (
        BAR.format('style="transform-box:fill-box;transform-origin:center" transform="rotate(45)"'),
    ),
    "css transforms": (
        BAR.format('style="transform:translateY(-20%) rotate(.1turn);transform-origin:50% 50%"')
        + BAR.format('fill="red" transform="scale(.5)" transform-origin="bottom right"'),
    ),
    "separate transforms": (BAR.format('style="rotate:20deg;translate:9px -20px;scale:.8"'),),
    "idle transforms": (
        BAR.format('transform="translate(NaN,30)"')
        + '<circle r="30" style="transform:translateZ(0)"/>',
    ),
    "turned whole": (BAR.format("") + '<circle cx="30" cy="30" r="9"/>', 'transform="rotate(60)"'),
    "cloned clip": (
        '<defs><path id="p" d="M0 0h60v60H0zM9 9h30v30H9z"/></defs><g clip-rule="evenodd">'
        '<clipPath id="c"><use href="#p" x="20" y="9"/></clipPath></g>'
        '<circle r="90" clip-path="url(#c)"/>',
    ),
    "half-sized pictures": (
        f'<image {PICTURE} width="60"/><image {PICTURE} y="40" height="20"/>'
        f'<image {PICTURE} x="30" y="65"/>',
    ),
    "cropped picture": (
        f'<image {PICTURE} width="60" height="60" preserveAspectRatio="xMinYMax slice"/>',
    ),
    "symbols": (
        '<symbol id="s" viewBox="1 1 4 2"><circle cx="3" cy="2" r="1.5"/></symbol>'
        '<use xlink:href="#s" x="5" width="40" height="60" fill="red"/>'
        '<svg x="50" y="50" width="40" height="30"><circle r="90%" fill="blue"/></svg>',
    ),
    "clip and opacity": (
        '<clipPath id="c" transform="translate(50 50)"><circle r="25"/></clipPath>'
        f'<g clip-path="url(&quot;#c&quot;)" opacity="50%">{BAR.format("")}'
        '<rect width="50" height="99" fill="red" fill-opacity=".8"/></g>',
    ),
    "gradients": (
        f'<linearGradient id="a" gradientTransform="rotate(40)">{STOPS.format("")}</linearGradient>'
        f'<radialGradient id="b" fx=".3">{STOPS.format("stop-opacity:.2")}</radialGradient>'
        '<rect x="9" y="9" width="80" height="30" fill="url(#b)" stroke="url(#a)" '
        'stroke-width="9"/><circle cx="50" cy="75" r="20" fill="url(#a)"/>',
    ),
    "dangling": (
        '<use xlink:href="#gone"/>' + BAR.format('fill="url(#gone) red" filter="url(#gone)"'),
        "",
        "not in it",
    ),
    "unknown colour": (BAR.format('fill="red" style="fill:blurple"'), "", "blurple"),
    "non-scaling stroke": (
        '<g transform="scale(20)"><rect x="1" y="1" width="3" height="3" fill="none" stroke="red" '
        'stroke-width="12" vector-effect="non-scaling-stroke"/></g>',
        f'width="{SIDE}" height="{SIDE}"',
        "non-scaling",
    ),
}
LETTERED = {
    "diagram": (
        BAR.format('style="fill:light-dark(#fff, var(--dark, #121212));stroke:light-dark(red,tan)"')
        + '<switch><foreignObject width="100%" height="100%" requiredFeatures="urn:any">'
        '<div xmlns="http://www.w3.org/1999/xhtml" style="font:14px/100px Ours;text-align:center">'
        'Well</div></foreignObject><text x="50" y="55" font-size="14" text-anchor="middle" '
        'fill="light-dark(#000, #fff)" font-family="Ours">Well</text></switch>'
        '<switch><g requiredFeatures="urn:any"/><text y="90">Text is not SVG</text></switch>',
        'style="background:transparent;color-scheme:light dark"',
        "live text",
    ),
    "web font": (
        '<style>@import url("font.css");</style>'
        '<text x="5" y="60" font-size="40" font-family="Ours">Crypt</text>',
        "",
        "web font",
        "live text",
    ),
}
IN_PIXELS = {
    f"{name}, in pixels": (body + BLURRED, *(rest or [""]), "a filter")
    for name, (body, *rest) in SHAPES.items()
}
CASES = SHAPES | LETTERED | IN_PIXELS


def source(body, root="", *_):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 100 100" {root}>{body}</svg>'


@pytest.fixture(scope="module")
def in_chromium(tmp_path_factory):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH to compare with")
    folder, tags = tmp_path_factory.mktemp("chromium"), []
    corners = {name: (at % COLUMNS * SIDE, at // COLUMNS * SIDE) for at, name in enumerate(CASES)}
    font = FONT.format(
        b64encode((bundled.FONTS / "SourceSansPro-Regular.ttf").read_bytes()).decode()
    )
    for at, (name, (body, *rest)) in enumerate(CASES.items()):
        ours = f"<style>{font}</style>" if name in LETTERED else ""
        (folder / f"{at}.svg").write_text(source(ours + body, *rest))
        place = "position:absolute;left:{}px;top:{}px".format(*corners[name])
        tags.append(f'<img src="{at}.svg" width="{SIDE}" height="{SIDE}" style="{place}">')
    (page := folder / "all.html").write_text(f'<body style="background:#0f0">{"".join(tags)}')
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--hide-scrollbars", *QUIET.split()]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags += [f"--user-data-dir={folder / 'profile'}", f"--screenshot={folder / 'all.png'}"]
    flags += [f"--window-size={COLUMNS * SIDE},{(len(CASES) // COLUMNS + 2) * SIDE}"]
    subprocess.run([chromium, *flags, page.as_uri()], check=True, capture_output=True, timeout=180)
    with Image.open(folder / "all.png") as shot:
        whole = shot.convert("RGB")
    return {name: whole.crop((x, y, x + SIDE, y + SIDE)) for name, (x, y) in corners.items()}


def differing(page, theirs):
    """How many pixels differ, leaving aside the thin lines that smoothed edges make."""
    ours = page.convert("RGB").crop((SIDE // 5, SIDE // 5, SIDE * 6 // 5, SIDE * 6 // 5))
    red, green, blue = ImageChops.difference(ours, theirs).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    inner = most.crop((2, 2, SIDE - 2, SIDE - 2)).filter(ImageFilter.MinFilter(3))
    return sum(inner.histogram()[20:])


@pytest.mark.parametrize("name", CASES)
def test_an_svg_prints_as_chromium_shows_it(name, in_chromium):
    Path("mine/a.svg").write_text(source(*CASES[name]))
    pdf, (errors, warnings) = printed(SQUARE.format("a.svg"))
    assert not errors and len(warnings) == len(words := CASES[name][2:]), warnings
    assert all(word in each.message for word, each in zip(words, warnings, strict=True))
    assert bool(stored(pdf, "/Image")) == (name not in SHAPES or "picture" in name)
    document = pypdfium2.PdfDocument(pdf)
    page = document[0].render(scale=SIDE / 100 / MM).to_pil().copy()
    document.close()
    ((_, png),) = named_pictures(Source(pdf, SIDE / 100 * 25.4, "RGB"), [""])
    assert differing(Image.new("RGB", page.size, "#0f0"), in_chromium[name]) > 500
    assert differing(page, in_chromium[name]) < 20
    assert differing(Image.open(BytesIO(png)), in_chromium[name]) < 20
