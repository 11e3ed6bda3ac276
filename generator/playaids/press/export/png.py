"""PDF pages to PNGs. Worker processes run this, so it takes plain data and imports little."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from math import ceil
from threading import RLock
from typing import NamedTuple, cast

import pypdfium2
from PIL import Image

from playaids.press.export.png_writer import PlainPng, signed

PAGE_DPI = 150
CARD_DPI = 300
TABLETOP_COLUMNS, TABLETOP_ROWS = 10, 7
TABLETOP_CARD_PIXELS = 400
TABLETOP_LONGEST = 4096
"""The most pixels along a sheet. Tall cards get fewer across, to stay within it."""
FORGET_PHOTOS = pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE
"""Stops pdfium from keeping every photo on a sheet in memory, decoded."""
A_HAIR_LESS = 1 - 1e-5
"""Keeps a whole number of pixels whole, as pdfium rounds sizes up."""
_PDFIUM = RLock()
"""Held for every call of pdfium, which is not safe in threads, even on different documents."""

Picture = tuple[str, bytes]


class Source(NamedTuple):
    """A PDF to render. With no `mode`, each picture is RGB unless it turns out to be grey."""

    pdf: bytes
    dpi: float
    mode: str = ""

    @property
    def has_photos(self) -> bool:
        return b"/Subtype /Image" in self.pdf


def page_pictures(pdf: bytes, pages: range | None = None, mode: str = "") -> Iterator[Picture]:
    source = Source(pdf, PAGE_DPI, mode)
    for index, image in _rendered(source, pages):
        yield f"page-{index + 1:03}.png", _encoded(image, source)


def named_pictures(source: Source, names: Sequence[str]) -> Iterator[Picture]:
    for index, image in _rendered(source):
        yield names[index], _encoded(image, source)


def sheet_pictures(
    source: Source, names: Sequence[str], sheet: str, millimetres: tuple[float, float]
) -> Iterator[Picture]:
    """Each card that has a name, and a Tabletop sheet of them all, pasted a row at a time."""
    shape = millimetres[1] / millimetres[0]
    cell = min(TABLETOP_CARD_PIXELS, int(TABLETOP_LONGEST / TABLETOP_ROWS / shape))
    width, height = cell * TABLETOP_COLUMNS, ceil(cell * shape * TABLETOP_ROWS * A_HAIR_LESS)
    cards, png = _rendered(source), PlainPng((width, height), "RGB", cell / millimetres[0] * 25.4)
    for row in range(TABLETOP_ROWS):
        tall = height * (row + 1) // TABLETOP_ROWS - height * row // TABLETOP_ROWS
        strip = Image.new(source.mode or "RGB", (width, tall), "white")
        for left, (index, image) in zip(range(0, width, cell), cards, strict=False):
            if names[index]:
                yield names[index], _encoded(image, source)
            strip.paste(image.resize((cell, tall), Image.Resampling.HAMMING), (left, 0))
        png.add(strip)
    cards.close()
    yield sheet, png.finished()


def _rendered(
    source: Source, pages: range | None = None
) -> Generator[tuple[int, Image.Image], None, None]:
    may_be_grey = not (source.mode or source.has_photos)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(source.pdf)
        pages = pages or range(len(document))
    try:
        for index in pages:
            image = _page_image(document, index, source)
            if may_be_grey:
                red, green, blue = image.split()
                image = red if red == green == blue else image
            yield index, image
    finally:
        with _PDFIUM:
            document.close()


def _page_image(document: pypdfium2.PdfDocument, index: int, source: Source) -> Image.Image:
    with _PDFIUM, closing(document[index]) as page:
        bitmap = page.render(
            scale=source.dpi / 72 * A_HAIR_LESS,
            grayscale=source.mode == "L",
            fill_color=(255, 255, 255, 0 if source.mode == "RGBA" else 255),
            extra_flags=FORGET_PHOTOS,
        )
        with closing(bitmap):  # Its pixels are Python's, and outlive it.
            return cast(Image.Image, bitmap.to_pil())


def _encoded(image: Image.Image, source: Source) -> bytes:
    if not source.has_photos:
        plain = PlainPng(image.size, image.mode, source.dpi)
        plain.add(image)
        return plain.finished()
    png = BytesIO()
    image.save(png, "PNG", dpi=(source.dpi, source.dpi), compress_level=1)
    return signed(png.getvalue())
