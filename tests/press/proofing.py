"""Prints one box through the press, and reads its colours and objects back."""

from io import BytesIO
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from playaids.loading import bundled
from playaids.loading.formats.text_file import read_bytes
from playaids.press.compose import Press
from playaids.press.impose.preflight import Preflight
from playaids.press.model.sheets import Printer, pages
from playaids.press.pdf.writer import Job, write_pdf
from playaids.press.template.search_path import Folders

MM = 72 / 25.4
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (0,) * 3
FONT = next(bundled.FONTS.glob("*.ttf")).name
SQUARE = '<image src="{}" width="100" height="100" fill="#0f0"/>'


def printed(body, **context):
    """The PDF and the preflight's findings. The body starts 20 mm in, and has 100 by 100 mm."""
    Path("mine/t.xml").write_text(
        f'<document title="T"><font name="f" regular="{FONT}"/>'
        f'<page pad="20"><box width="100" height="100">{body}</box></page></document>'
    )
    folders = Folders([Path("mine").resolve(), bundled.TEMPLATES], Path.read_text, read_bytes)
    press = Press(folders, bundled.FONTS, [], Printer("a4"))
    sides = pages([press.compose("t.xml", context)])
    return write_pdf(Job("T", "en", 210, 297), sides), Preflight(press.paper).check(sides)


def sound(body):
    pdf, findings = printed(body)
    assert not findings.errors
    return pdf


def shows(pdf, expected):
    document = pypdfium2.PdfDocument(pdf)
    image = document[0].render(scale=2 / MM).to_pil().convert("RGB")
    document.close()
    for (x, y), colour in expected.items():
        assert image.getpixel((40 + 2 * x, 40 + 2 * y)) == pytest.approx(colour, abs=45), (x, y)


def stored(pdf, subtype):
    reader = pypdf.PdfReader(BytesIO(pdf))
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    return [each for each in objects if isinstance(each, dict) and each.get("/Subtype") == subtype]


def svg(body, name="a.svg", start=""):
    Path("mine", name).write_text(
        f'{start}<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="40mm" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">{body}</svg>'
    )
