"""What `build --shop` writes, read back."""

from io import BytesIO
from itertools import chain, product
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

from playaids.press.export.cmyk import separated
from tests.support import ok, page_texts, plumb, rectangles, run, settings, text_of, write
from tests.test_docs import follow

DECK = ("build", "peasants-deck", "--seed", "1387", "--count", "2", "--shop")
OWN = ("build", "own", "--seed", "1", "--shop")
RED, NAVY, WHITE = (170, 17, 17), (0, 0, 68), (255, 255, 255)
FILLED = """<card name="Red" fill="#a11" ink="white" pad="5"><text>Front</text>
<back fill="#004" ink="white" pad="5"><text>Behind</text></back></card>"""


def own(cards, more="", stock="poker"):
    wide = '<stock name="wide" width="88.9" height="63.5" cards="yes"/>'
    write("own.xml", f'<document title="Own">{wide}<cut stock="{stock}">{cards}</cut></document>')
    settings(f"aids: {{own: {{}}}}\n{more}")


def picture(path):
    return Image.open(BytesIO(Path(path).read_bytes()))


def colours_outside(image, inset):
    image = image.copy()
    image.paste(image.getpixel((0, 0)), (inset, inset, image.width - inset, image.height - inset))
    return {colour for _, colour in image.getcolors(1 << 20)}


def operations(reader):
    forms = [each.get_object() for each in reader.pages[0]["/Resources"]["/XObject"].values()]
    streams = [page.get_contents() for page in reader.pages]
    streams += [form for form in forms if form["/Subtype"] == "/Form"]
    return [each for stream in streams for each in ContentStream(stream, reader).operations]


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("makeplayingcards", "poker", (822, 1122)),
    ],
)
def test_pictures_have_the_stated_pixels_and_fill_the_bleed(shop, size, pixels):
    own(FILLED)
    assert "warning" not in ok(*OWN, shop, "--card-size", size).err
    for name, ground in (("card-001.png", RED), ("card-001-back.png", NAVY)):
        image = picture(f"output/{shop}/own/{name}")
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert colours_outside(image, 72) == {ground}
        assert WHITE in colours_outside(image, 200)


def test_our_cards_have_only_background_outside_the_safe_zone():
    ok("build", "--seed", "1387", "--count", "2", "--players", "1", "--shop", "gamecrafter")
    folders = {folder.name: folder for folder in Path("output/gamecrafter").iterdir()}
    assert {"peasants-deck", "peasants-reference", "pigeons-reference"} <= folders.keys()
    assert not {"peasants-kit", "peasants-sheet", "calibration"} & folders.keys()
    for png in {p.read_bytes(): p for f in folders.values() for p in f.glob("*.png")}.values():
        assert len(colours_outside(picture(png), 75)) == 1, png


def test_equal_cards_keep_their_places_and_a_larger_order_is_cleared_away():
    other = FILLED.replace("#a11", "black")
    own(FILLED + other + FILLED)
    ok(*OWN, "gamecrafter")
    folder = Path("output/gamecrafter/own")
    corners = [picture(folder / f"card-00{n}.png").getpixel((0, 0)) for n in (1, 2, 3)]
    assert corners == [RED, (0, 0, 0), RED]
    write(folder / "card-notes.png", "mine")
    own(FILLED)
    ok(*OWN, "gamecrafter")
    left = {path.name for path in folder.iterdir()}
    assert left == {"card-001.png", "card-001-back.png", "card-notes.png", "proof.pdf"}


def test_a_landscape_card_is_turned_upright():
    own(FILLED, stock="wide")
    ok(*OWN, "gamecrafter")
    image = picture("output/gamecrafter/own/card-001.png")
    assert image.size == (825, 1125) and colours_outside(image, 75) == {RED}


def test_a_card_with_no_back_gets_a_plain_one():
    own('<card name="Bare" pad="5"><text>Front</text></card>')
    assert "Bare has no back" in ok(*OWN, "gamecrafter").err
    assert picture("output/gamecrafter/own/card-001-back.png").getcolors() == [(825 * 1125, WHITE)]


@pytest.mark.parametrize(
    ("card", "told"),
    [
        ('pad="3.05"><text>Near</text>', 'Edgy: "Near" is 3.05 mm from the cut'),
        ('pad="2"><box border="1" grow="1"/>', "Edgy: a frame or line is 1.82 mm"),
        ('pad="2" fill="black"><box fill="white" grow="1"/>', "Edgy: a frame or line is 2.00 mm"),
        ('pad="5"><text>A</text><back pad="2"><rule/></back>', "the back of Edgy: a frame or line"),
    ],
)
def test_ink_outside_the_safe_zone_stops_the_whole_order(card, told):
    own(f'{FILLED}<card name="Edgy" {card}</card>')
    outcome = run("build", "peasants-deck", "own", "--count", "2", "--shop", "gamecrafter")
    assert outcome.code == 1 and told in outcome.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("--shop", "corner"), "gamecrafter, makeplayingcards, drivethrucards"),
        (("calibration", "--shop", "gamecrafter"), "calibration has none"),
        (("peasants-kit", "--shop", "gamecrafter"), "peasants-kit is a kit"),
    ],
)
def test_what_cannot_be_ordered_is_refused(arguments, told):
    outcome = run("build", *arguments)
    assert outcome.code == 2 and told in outcome.err


@pytest.mark.parametrize(
    ("entry", "told"),
    [("corner: {bleed: 3}", "needs a bleed and a safe"), ("a/b: {bleed: 3}", "cannot be called")],
)
def test_a_faulty_shop_is_refused_with_its_line(entry, told):
    settings(f"shops:\n  {entry}")
    outcome = run(*DECK, "gamecrafter")
    assert outcome.code == 1 and told in outcome.err and "playaids.yaml:2" in outcome.err


def test_the_proof_has_a_legend_and_the_lines_over_each_side():
    own(FILLED)
    ok(*OWN, "gamecrafter")
    proof = "output/gamecrafter/own/proof.pdf"
    assert all(word in text_of(proof) for word in ("Cut.", "Safe zone.", "Front", "Behind"))
    with plumb(proof) as pdf:
        for inset in (-3.175, 0, 3.175):
            boxes = rectangles(pdf.pages[0], 63.5 - 2 * inset, 88.9 - 2 * inset)
            assert len({round(box[0]) for box in boxes}) == 2


def test_the_pdf_is_pdf_x_1a_with_each_back_first():
    path = Path("output/drivethrucards/peasants-deck/cards.pdf")
    ok(*DECK, "drivethrucards", "--color")
    data = path.read_bytes()
    reader = PdfReader(BytesIO(data), strict=True)
    info, root = reader.metadata, reader.trailer["/Root"]
    assert data.startswith(b"%PDF-1.4") and "/ID" in reader.trailer
    assert info["/GTS_PDFXVersion"] == "PDF/X-1a:2003"
    assert "/GTS_PDFXConformance" not in info
    assert info["/Trapped"] == "/False"
    assert info.title and info.creation_date and info.modification_date
    (intent,) = root["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert not {"/AcroForm", "/Lang", "/ViewerPreferences"} & root.keys()
    for page in reader.pages:
        assert list(page.mediabox) == list(page["/BleedBox"]) == [0, 0, 198, 270]
        assert list(page["/TrimBox"]) == [9, 9, 189, 261] and "/Annots" not in page
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    assert ["1387" in text for text in page_texts(path)][1::2] == [True, True]
    used = operations(reader)
    operators = {operator.lower() for _, operator in used}
    assert b"k" in operators and not operators & {b"rg", b"cs", b"gs", b"sh"}
    assert b"/Subtype /Image" not in data
    ok(*DECK, "drivethrucards", "--color")
    assert path.read_bytes() == data


def test_a_picture_is_flattened_into_cmyk_under_text_that_stays_text():
    half_clear = Image.new("RGBA", (600, 600), (0, 0, 0, 0))
    half_clear.paste((0, 20, 0, 255), (0, 0, 300, 600))
    half_clear.save("art.png")
    own(FILLED.replace("<text>Front", '<image src="art.png" turn="180"/><text>Front'))
    ok(*OWN, "drivethrucards")
    path = Path("output/drivethrucards/own/cards.pdf")
    assert page_texts(path) == ["Behind", "Front"]
    assert not any(word in path.read_bytes() for word in (b"SMask", b"RGB", b"Transparency"))
    reader = PdfReader(path)
    inks = [sum(numbers) for numbers, operator in operations(reader) if operator.lower() == b"k"]
    assert 2.3 < max(inks) <= 2.4
    stored = [each.get_object() for each in reader.pages[1]["/Resources"]["/XObject"].values()]
    (image,) = [each for each in stored if each["/Subtype"] == "/Image"]
    assert image["/ColorSpace"] == "/DeviceCMYK"
    page = pypdfium2.PdfDocument(path.read_bytes())[1].render().to_pil()
    ground, through, dark = (page.getpixel((x, 90)) for x in (3, 60, 140))
    assert through == pytest.approx(ground, abs=3) and max(dark[:3]) < 50


@pytest.mark.parametrize("most", [100, 240, 300])
def test_no_colour_takes_too_much_ink_and_greys_are_black_alone(most):
    colours = list(product(range(0, 256, 15), repeat=3))
    image = Image.frombytes("RGB", (len(colours), 1), bytes(chain(*colours)))
    inks = separated(image, most)
    for index, colour in enumerate(colours):
        ink = inks.getpixel((index, 0))
        assert sum(ink) / 255 <= most / 100
        assert len({*colour}) > 1 or ink == (0, 0, 0, 255 - colour[0])


def test_the_manual_corrects_a_shop_and_adds_one():
    assert follow("shops.md") == 3
    assert len(page_texts("output/corner-shop/peasants-deck/cards.pdf")) == 6


def test_worker_processes_draw_the_same_pictures(monkeypatch):
    own(FILLED)
    ok(*OWN, "gamecrafter", "--out", "alone")
    monkeypatch.setattr("playaids.api.pictures.PICTURES_FOR_A_WORKER", 1)
    monkeypatch.setattr("playaids.api.workers.cores", lambda: 2)
    ok(*OWN, "gamecrafter", "--out", "shared")
    alone, shared = (
        {p.name: p.read_bytes() for p in Path(out).rglob("*.png")} for out in ("alone", "shared")
    )
    assert len(alone) == 2 and alone == shared


def test_fillers_are_not_ordered():
    own(FILLED + FILLED.replace("<card ", '<card filler="yes" '))
    assert "1 card," in ok(*OWN, "gamecrafter").out
    assert not Path("output/gamecrafter/own/card-002.png").exists()
