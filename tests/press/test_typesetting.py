"""Kerning, accents and font files, read back from the PDF."""

import io
import shutil
import subprocess
import unicodedata
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import ImageOps

from playaids.loading import bundled
from playaids.press.compose import Press
from playaids.press.fonts.accents import box_of
from playaids.press.fonts.shaping import load_font
from playaids.press.model.display_list import PT
from playaids.press.model.sheets import Printer, pages
from playaids.press.pdf.writer import Job, write_pdf
from playaids.press.template.search_path import Folders
from playaids.problems import InputError
from tests.support import ok, run, settings, text_of, write

OURS = sorted(path.name for path in bundled.FONTS.glob("*.ttf"))
SERIF = "SourceSerifPro-Regular.ttf"
NAME = "Ọ̀ṣun Adéṣọ́lá"
LINES = [NAME, "AVATAR To Wy. P.A. “Away,” L’Yves", "office fjord waffle well-Trodden", "Жук Ωμέγα"]
DIE = "\U0001f3b2"


def make_font(path, *, height=700, rights=0):
    """A, V and a die are blocks 400 wide in 600, AV is kerned, and an acute sits on an anchor."""
    letters = {" ": "space", "A": "A", "V": "V", "Z": "Z", DIE: "die", "\u0301": "acute"}
    names, is_ttf = [".notdef", *letters.values()], path.endswith(".ttf")
    builder, glyphs = FontBuilder(1000, isTTF=is_ttf), {}
    for name in names:
        pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(600, None)
        if name != "space":
            top = 100 if name == "acute" else height
            pen.moveTo((100, 0))
            for point in [(100, top), (500, top), (500, 0)]:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph() if is_ttf else pen.getCharString()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): name for letter, name in letters.items()})
    if is_ttf:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Blocks", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(sTypoAscender=750, sTypoDescender=-250, sCapHeight=height, fsType=rights)
    builder.setupPost()
    builder.addOpenTypeFeatures(
        "markClass acute <anchor 300 0> @TOP; feature kern { pos A V -150; } kern;"
        "feature mark { pos base V <anchor 300 900> mark @TOP; } mark;"
    )
    builder.save(path)
    return path


def compose(body, *fonts, extra=()):
    """The families are called f0, f1 and so on."""
    declared = "".join(f'<font name="f{n}" regular="{font}"/>' for n, font in enumerate(fonts))
    write("mine/t.xml", f'<document title="T">{declared}<page pad="20">{body}</page></document>')
    folders = Folders(
        [Path("mine").resolve(), bundled.TEMPLATES],
        lambda path: path.read_text(encoding="utf-8"),
        lambda path, place, limit: path.read_bytes(),
    )
    files = [Path(font).resolve() for font in (*fonts, *extra) if Path(font).exists()]
    return Press(folders, bundled.FONTS, files, Printer("a4")).compose("t.xml", {})


def pdf_of(section):
    return write_pdf(Job("T", "en", 210, 297), pages([section]))


def groups(section):
    return section.sheets[0].front.placements[0].group.walk()


def chars(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].chars


def ink_size(pdf):
    image = pypdfium2.PdfDocument(pdf)[0].render(grayscale=True).to_pil()
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return pytest.approx((right - left, bottom - top), abs=1.5)


def embedded(pdf):
    fonts = pypdf.PdfReader(io.BytesIO(pdf), strict=True).pages[0]["/Resources"]["/Font"]
    faces = [fonts[key]["/DescendantFonts"][0].get_object() for key in fonts]
    return {font["/BaseFont"]: font for font in faces}


def by_pdfium(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def by_pdfplumber(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].extract_text()


def by_pypdf(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def by_poppler(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler is not installed")
    command = ["pdftotext", "-enc", "UTF-8", "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


READERS = pytest.mark.parametrize("read", [by_pdfium, by_pdfplumber, by_pypdf, by_poppler])


@READERS
@pytest.mark.parametrize("font", OURS)
def test_text_reads_back_as_typed(font, read):
    body = "".join(f'<text size="{size}">{line}</text>' for size in (8, 24) for line in LINES)
    pdf = pdf_of(compose(body, font, "SourceSansPro-Regular.ttf"))
    assert read(pdf).split() == " ".join(LINES * 2).split()


@READERS
@pytest.mark.parametrize("file", ["Blocks.ttf", "Blocks.otf"])
def test_characters_beyond_the_basic_plane_read_back(file, read):
    pdf = pdf_of(compose(f"<text>Roll {DIE} now</text>", SERIF, extra=[make_font(file)]))
    assert read(pdf).split() == ["Roll", DIE, "now"]


def test_decomposed_text_is_composed():
    body = f"<text>{unicodedata.normalize('NFD', NAME)}</text>"
    assert by_pypdf(pdf_of(compose(body, SERIF))).strip() == NAME


@pytest.mark.parametrize("tracking", [0, 1.5])
@pytest.mark.parametrize("font", [SERIF, "Anton-Regular.ttf"])
@pytest.mark.parametrize("line", [*LINES[:3], "A<span>V</span>A<span>T</span>-Y To-To a-V"])
def test_measured_widths_are_drawn_widths(line, font, tracking):
    section = compose(f'<text size="20" tracking="{tracking}">{line}</text>', font)
    ((x, text),) = [(x, text) for x, _, group in groups(section) for text in group.texts]
    end = chars(pdf_of(section))[-1]["x1"] + tracking
    assert end == pytest.approx((x + text.bounds.right) * PT, abs=0.02)


@pytest.mark.parametrize("file", ["Blocks.ttf", "Blocks.otf"])
def test_pairs_are_kerned_and_accents_sit_on_their_anchors(file):
    def drawn(text):
        return ink_size(pdf_of(compose(f'<text size="100">{text}</text>', file)))

    make_font(file)
    assert drawn("VA") == (100, 70)
    assert drawn("AV") == (85, 70)
    assert drawn("AV\u0301") == (85, 100)


@pytest.mark.parametrize("font", [SERIF, "Blocks.otf"])
def test_the_embedded_font_is_a_sound_subset_with_the_same_widths(font):
    make_font("Blocks.otf")
    pdf = pdf_of(section := compose("<text>AVA V\u0301</text>", font))
    (font,) = embedded(pdf).values()
    program = TTFont(io.BytesIO(font["/FontDescriptor"]["/FontFile2"].get_data()), checkChecksums=2)
    program.ensureDecompiled()
    names, widths = program.getGlyphOrder(), font["/W"][1]
    assert [program["hmtx"][name][0] for name in names[-len(widths) :]] == widths
    assert len(names) - len(widths) == 4  # .notdef, A, V and the accent
    assert pdf == pdf_of(section) and b"Helvetica" not in pdf


@pytest.mark.parametrize("font", OURS)
@pytest.mark.parametrize("letter", ["Ọ̀", "ọ́", "Ẹ́", "ẹ̀", "m̀", "Æ̀", "ß́"])
def test_an_accent_stands_over_its_letter_and_clear_of_it(letter, font):
    font = load_font(bundled.FONTS / font)
    (cluster,) = font.shape(letter)
    boxes = [box_of(font.hb_font, *glyph) for glyph in cluster.glyphs]
    left, _, right, top = boxes[0]
    accent = max(boxes[1:], key=lambda box: box[3])
    assert left < (accent[0] + accent[2]) / 2 < right and accent[1] >= top


def test_an_accent_falls_back_with_its_letter():
    section = compose("<text>ЖV\u0301A</text>", SERIF, extra=[make_font("Blocks.otf")])
    assert by_pypdf(pdf_of(section)).strip() == "ЖV\u0301A"
    section = compose(f"<text>{DIE}x\u0301</text>", "Blocks.otf", SERIF)
    assert [t.string for *_, group in groups(section) for t in group.texts] == [DIE, "x\u0301"]


def test_two_files_with_one_postscript_name_stay_two_fonts():
    body = '<text size="100"><span font="f0">A</span><span font="f1">A</span></text>'
    pdf = pdf_of(compose(body, make_font("Low.ttf", height=300), make_font("High.ttf")))
    assert len(embedded(pdf)) == 2 and ink_size(pdf) == (100, 70)


def test_a_changed_file_is_read_again():
    assert load_font(Path(make_font("Blocks.otf", height=100))).cap_height == 0.1
    assert load_font(Path(make_font("Blocks.otf", height=2000))).cap_height == 2


def without_outlines(data):
    table = TTFont(io.BytesIO(data)).reader.tables["glyf" if data[0] == 0 else "CFF "]
    return data[: table.offset] + bytes(table.length) + data[table.offset + table.length :]


@pytest.mark.parametrize("file", ["Blocks.ttf", "Blocks.otf"])
@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda data: b"", "not a TrueType or OpenType"),
        (lambda data: data[:40], "cut short"),
        (lambda data: data[:-40], "cut short"),
        (lambda data: data.replace(b"cmap", b"cmaq", 1), "damaged"),
        (lambda data: data.replace(b"post", b"p\xffst", 1), "damaged"),
        (without_outlines, 'outline of "A"'),
    ],
)
def test_a_damaged_font_is_an_error(file, damage, reason):
    path = Path(make_font(file))
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError) as raised:
        compose("<text>A</text>", file)
    (problem,) = raised.value.problems
    assert problem.place.file.name == file and reason in problem.message


def test_a_font_that_forbids_embedding_is_refused():
    settings(f"fonts: [{make_font('Blocks.otf', rights=2)}]")
    outcome = run("build", "calibration")
    assert outcome.code and "Blocks.otf: error" in outcome.err and "licence" in outcome.err


def test_an_otf_in_the_settings_supplies_a_character():
    tables = f"peasants: {{count: 1, tables: {{bynames: [], names: [Wat {DIE}]}}}}"
    settings(f"fonts: [{make_font('Blocks.otf')}]\n{tables}")
    ok("build", "peasants-deck")
    assert f"Wat {DIE}" in text_of(Path("output/peasants-deck.pdf"))


@pytest.mark.parametrize("word", ["שלום", "سلام", "नमस्ते", "\U0001e900"])
def test_scripts_that_need_reordering_are_refused(word):
    section = compose(f"<text>a {word}</text>", SERIF)
    problems = [problem for *_, group in groups(section) for problem in group.problems]
    assert problems and all("right-to-left or joined" in each.message for each in problems)
