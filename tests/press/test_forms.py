"""Form fields, typed into with the form filler of pdfium, which is Chrome's viewer."""

import io
import re

import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from pypdfium2 import raw

from tests.support import build, write

LONG = "A long description that goes on and on, well past the end of its line, to the END"


def widgets(pdf):
    annotations = [each.get_object() for each in pypdf.PdfReader(pdf).pages[0]["/Annots"]]
    return {each["/T"]: each for each in annotations}


def typed(pdf, clicked, keys):
    """The widgets of the file that is saved after a click on one field and these keys."""
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    document.init_forms()
    form, page = document.formenv, document[0]
    left, bottom, right, top = map(float, widgets(pdf)[clicked]["/Rect"])
    for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
        event(form, page, 0, (left + right) / 2, (bottom + top) / 2)
    for key in keys:
        (raw.FORM_OnKeyDown if key == "\t" else raw.FORM_OnChar)(form, page, ord(key), 0)
    raw.FORM_ForceToKillFocus(form)
    document.save(saved := io.BytesIO())
    document.close()
    return widgets(saved)


def fonts_in(widget):
    found = re.findall(rb"/(\S+) ([\d.]+) Tf", widget["/AP"]["/N"].get_data())
    return {(f"/{key.decode()}", float(size)) for key, size in found}


def form_fonts(pdf):
    return pypdf.PdfReader(pdf).root_object["/AcroForm"]["/DR"]["/Font"]


def test_latin_greek_and_cyrillic_are_typed_in_the_embedded_font():
    pdf, name = build("peasants-sheet", "--fillable"), "Łucja Dvořák Жанна Ωμέγα Nguyễn"
    widget = typed(pdf, "name_1", name)["name_1"]
    ((key, _),) = fonts_in(widget)
    operations = pypdf.generic.ContentStream(widget["/AP"]["/N"], None).operations
    shown = b"".join(args[0].original_bytes for args, operator in operations if operator == b"Tj")
    assert widget["/V"] == shown.decode("utf-16-be") == name
    descriptor = form_fonts(pdf)[key]["/DescendantFonts"][0]["/FontDescriptor"]
    font = TTFont(io.BytesIO(descriptor["/FontFile2"].get_data()))
    for code in map(ord, name.replace(" ", "")):
        glyph = font.getGlyphName(code)
        assert font.getBestCmap()[code] == glyph and font["glyf"][glyph].numberOfContours


@pytest.mark.parametrize(("name", "most"), [("name_1", 20), ("look_1", 12), ("container_1", 12)])
def test_long_text_fits_its_field_and_short_text_is_not_huge(name, most):
    pdf = build("peasants-sheet", "--fillable")
    short, long = (typed(pdf, name, text)[name] for text in ("Wat", LONG))
    ((_, large),), ((_, small),) = fonts_in(short), fonts_in(long)
    assert small < large and 10 <= large <= most
    assert long["/V"] == LONG
    assert b" re" not in long["/AP"]["/N"].get_data(), "pdfium clips only what overflows"


def test_a_box_ticks_and_every_field_has_its_font():
    pdf = build("peasants-sheet", "--fillable")
    ticked = [name for name, each in typed(pdf, "leader_1", "").items() if each["/V"] == "/Yes"]
    assert ticked == ["leader_1"]
    assert {each["/DA"].split()[0] for each in widgets(pdf).values()} == set(form_fonts(pdf))


def tabbed(pdf, first, count):
    """The text fields that Tab reaches, in order."""
    filled = typed(pdf, first, "\t".join(f"{n:03}" for n in range(count)))
    return sorted((n for n in filled if filled[n]["/V"].isdigit()), key=lambda n: filled[n]["/V"])


@pytest.mark.parametrize(
    ("aid", "start"),
    [
        ("peasants-sheet", "name look trait occupation gear gear-damage handy"),
        ("pigeons-sheet", "name initiative health grit multiplier hustle opening_hand"),
    ],
)
def test_tab_follows_the_page(aid, start):
    pdf = build(aid, "--fillable")
    order = tabbed(pdf, "name_1", len(widgets(pdf)))
    assert order[:7] == [f"{name}_1" for name in start.split()]
    assert order.index("name_2") == len(order) / 2
    assert order == [name for name, each in widgets(pdf).items() if each["/FT"] == "/Tx"]


def test_tab_finishes_a_card_before_the_one_beside_it_whatever_the_templates_order():
    fields = "".join(f'<field name="{n}" y="{y}" height="7"/>' for n, y in [("low", 40), ("up", 9)])
    cards = f'<card pad="5"><stack grow="1">{fields}</stack></card>' * 2
    document = f'<document title="T"><cut stock="poker">{cards}</cut></document>'
    write("mine/calibration.xml", document)
    pdf = build("calibration", "--fillable", "--templates", "mine")
    assert pypdf.PdfReader(pdf).pages[0]["/Tabs"] == "/S"
    assert tabbed(pdf, "up_1", 4) == ["up_1", "low_1", "up_2", "low_2"]
