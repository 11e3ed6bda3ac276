"""PDF pages to PNGs. Worker processes run this, so it takes plain data and imports little."""

import struct
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

PAGE_DPI = 150
CARD_DPI = 300
TABLETOP_COLUMNS, TABLETOP_ROWS = 10, 7
TABLETOP_CARD_PIXELS = 400
FORGET_PHOTOS = pypdfium2.raw.FPDF_RENDER_LIMITEDIMAGECACHE
"""Otherwise every photo on a sheet stays in memory, decoded."""
A_HAIR_LESS = 1 - 1e-5
"""pdfium rounds sizes up, so this keeps a whole number of pixels whole."""
COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}

Picture = tuple[str, bytes]


class Source(NamedTuple):
    """With no `mode`, each picture is RGB unless it turns out to be grey."""

    pdf: bytes
    dpi: float
    mode: str = ""

    @property
    def has_photos(self) -> bool:
        return b"/Subtype /Image" in self.pdf


def labelled(folder: Path, batch: Callable[[], list[Picture]]) -> tuple[Path, list[Picture]]:
    return folder, batch()


def page_pictures(pdf: bytes, pages: range | None = None, mode: str = "") -> list[Picture]:
    source = Source(pdf, PAGE_DPI, mode)
    return [
        (f"page-{index + 1:03}.png", _encoded(image, source))
        for index, image in _rendered(source, pages)
    ]


def named_pictures(source: Source, names: Sequence[str]) -> list[Picture]:
    return [(names[index], _encoded(image, source)) for index, image in _rendered(source)]


def sheet_pictures(
    source: Source, names: Sequence[str], sheet: str, millimetres: tuple[float, float]
) -> list[Picture]:
    """Each card that has a name, and a Tabletop sheet of them all, pasted a row at a time."""
    pictures, cell, shape = [], TABLETOP_CARD_PIXELS, millimetres[1] / millimetres[0]
    width, height = cell * TABLETOP_COLUMNS, ceil(cell * shape * TABLETOP_ROWS * A_HAIR_LESS)
    cards = _rendered(source)

    def rows() -> Iterator[Image.Image]:
        for row in range(TABLETOP_ROWS):
            tall = height * (row + 1) // TABLETOP_ROWS - height * row // TABLETOP_ROWS
            strip = Image.new("RGB", (width, tall), "white")
            for left, (index, image) in zip(range(0, width, cell), cards, strict=False):
                if names[index]:
                    pictures.append((names[index], _encoded(image, source)))
                strip.paste(image.resize((cell, tall), Image.Resampling.HAMMING), (left, 0))
            yield strip

    png = _unfiltered(rows(), (width, height), "RGB", cell / millimetres[0] * 25.4)
    return [*pictures, (sheet, png)]


def _rendered(source: Source, pages: range | None = None) -> Iterator[tuple[int, Image.Image]]:
    may_be_grey = not (source.mode or source.has_photos)
    with pypdfium2.PdfDocument(source.pdf) as document:
        for index in pages or range(len(document)):
            page = document[index]
            bitmap = page.render(
                scale=source.dpi / 72 * A_HAIR_LESS,
                grayscale=source.mode == "L",
                fill_color=(255, 255, 255, 0 if source.mode == "RGBA" else 255),
                extra_flags=FORGET_PHOTOS,
            )
            image = bitmap.to_pil()
            page.close()
            if may_be_grey:
                red, green, blue = image.split()
                image = red if red == green == blue else image
            yield index, image


def _encoded(image: Image.Image, source: Source) -> bytes:
    if not source.has_photos:
        return _unfiltered([image], image.size, image.mode, source.dpi)
    png = BytesIO()
    image.save(png, "PNG", dpi=(source.dpi, source.dpi), compress_level=1)
    return png.getvalue()


def _unfiltered(
    strips: Iterable[Image.Image], size: tuple[int, int], mode: str, dpi: float
) -> bytes:
    """Pillow needs the whole picture in memory, and tries five filters on every row. On line art
    that takes over twice as long, for a file that is no smaller.
    """
    stride, packer, packed = size[0] * len(mode), zlib.compressobj(1), []
    for strip in strips:
        # One spare byte after each row is the next row's filter type, 0.
        rows = strip.tobytes("raw", mode, stride + 1)
        packed += [packer.compress(b"\0"), packer.compress(memoryview(rows)[:-1])]
    per_metre = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">2I5B", *size, 8, COLOUR_TYPES[mode], 0, 0, 0),
        b"pHYs" + struct.pack(">2IB", per_metre, per_metre, 1),
        b"".join([b"IDAT", *packed, packer.flush()]),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"".join([b"\x89PNG\r\n\x1a\n", *framed])
