"""PNGs for online play: pages, single cards, and Tabletop Simulator's deck sheets."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2

from playaids.press.marks import Group
from playaids.press.pdf import Job, write_pdf
from playaids.press.sheets import Card, Page, Placement, Side

PAGE_DPI = 150
CARD_DPI = 300
TABLETOP_COLUMNS, TABLETOP_ROWS = 10, 7
TABLETOP_CARD_PIXELS = 400
TABLETOP_CARDS = TABLETOP_COLUMNS * TABLETOP_ROWS - 1
"""The last cell shows in place of a card that is hidden in another player's hand."""
FORGET_PHOTOS = pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE
"""Otherwise every photo on a sheet stays in memory, decoded."""

Picture = tuple[str, bytes]


def page_pictures(pdf: bytes) -> Iterator[Picture]:
    for number, png in enumerate(_rendered(pdf, PAGE_DPI), 1):
        yield f"page-{number:03}.png", png


def card_pictures(cards: Sequence[Card]) -> Iterator[Picture]:
    """Each distinct face, named after its card, then the whole deck in sheets."""
    if not cards:
        return
    faces: dict[Group, str] = {}
    taken: set[str] = set()
    for card in cards:
        stem = re.sub(r"\d+", lambda digits: digits[0].zfill(3), card.name.lower())
        stem = re.sub(r"[^a-z0-9]+", "-", stem).strip("-")[:60]
        stem = stem if stem.startswith("card") else f"card-{stem}"
        for face, ending in ((card.front, ""), (card.back, "-back")):
            if face and face not in faces:
                name = stem + ending
                faces[face] = f"{name}-{len(faces)}" if name in taken else name
                taken.add(faces[face])
    width, height = cards[0].front.width, cards[0].front.height
    pdf = write_pdf(Job("", "en", width, height), [Page(Side([Placement(f)])) for f in faces])
    for name, png in zip(faces.values(), _rendered(pdf, CARD_DPI), strict=True):
        yield f"{name}.png", png
    yield from _tabletop_sheets([card.front for card in cards], "")
    if all(card.back for card in cards):
        yield from _tabletop_sheets([card.back for card in cards if card.back], "-back")


def _tabletop_sheets(faces: Sequence[Group], ending: str) -> Iterator[Picture]:
    width, height = faces[0].width, faces[0].height
    pages = []
    for start in range(0, len(faces), TABLETOP_CARDS):
        placements = [
            Placement(face, index % TABLETOP_COLUMNS * width, index // TABLETOP_COLUMNS * height)
            for index, face in enumerate(faces[start : start + TABLETOP_CARDS])
        ]
        pages.append(Page(Side(placements)))
    pdf = write_pdf(Job("", "en", width * TABLETOP_COLUMNS, height * TABLETOP_ROWS), pages)
    dpi = TABLETOP_CARD_PIXELS / width * 25.4
    for number, png in enumerate(_rendered(pdf, dpi), 1):
        yield f"tabletop-{number:03}{ending}.png", png


def _rendered(pdf: bytes, dpi: float) -> Iterator[bytes]:
    has_photos = b"/Subtype /Image" in pdf
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            # pdfium rounds sizes up, so a hair less keeps a whole number of pixels whole.
            scale = dpi / 72 * (1 - 1e-5)
            grey = not has_photos and _is_grey(page)
            image = page.render(scale=scale, grayscale=grey, extra_flags=FORGET_PHOTOS).to_pil()
            png = BytesIO()
            image.save(png, "PNG", dpi=(dpi, dpi), compress_level=3)
            page.close()
            yield png.getvalue()
    finally:
        document.close()


def _is_grey(page: pypdfium2.PdfPage) -> bool:
    """Even a hairline of colour tints a pixel of a small rendering."""
    red, green, blue = page.render(scale=0.5).to_pil().split()[:3]
    return bool(red == green == blue)
