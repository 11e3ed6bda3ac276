"""The press's decoder where there is no Pillow or resvg, as in a browser.

A browser decodes only while Python is not running. So a picture that it has not seen gets a
stand-in and goes on a list. The caller decodes the list, and builds again.
"""

import struct
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from playaids.press.images import bitmaps
from playaids.press.images.bitmaps import Bitmap, image_entries, png_rows
from playaids.press.images.decoder import decoding_with
from playaids.press.images.jpeg import END, bare_jpeg, jpeg_size
from playaids.press.images.svg_fallback import SAVE_PLAIN, Notes, Rendered
from playaids.press.model.display_list import Artwork, Undrawable

if TYPE_CHECKING:
    from playaids.press.images.svg_source import Drawing

PNG, JPEG, WEBP, SVG = "image/png", "image/jpeg", "image/webp", "image/svg+xml"
MOST_KEPT = 200_000_000
"""The bytes of decoded pictures that are kept between questions."""
STAND_IN = png_rows((1, 1), "L", zlib.compress(b"\0\xff"))
NOT_DRAWN = ("cannot be drawn by this browser", SAVE_PLAIN)
SCRAMBLED = (
    "cannot be printed, as this browser's privacy settings scramble pictures",
    "Turn off its fingerprinting protection and reload, or open your night in another browser.",
)


class Wanted(NamedTuple):
    """A file for the browser to decode. `source` names the GM's file, whatever its size."""

    type: str
    data: bytes
    source: str


class PictureRelay:
    """Hands pictures with pixels to the caller to decode, and keeps them between builds."""

    def __init__(self) -> None:
        self._wanted: dict[str, Wanted] = {}
        self._decoded: dict[str, Bitmap] = {}
        self._failed: set[str] = set()
        self._is_scrambled = False

    def decoding(self) -> AbstractContextManager[None]:
        """Within this block, builds get their pictures from here."""
        return decoding_with(self)

    def raster(self, data: bytes) -> Artwork:
        name = sha256(data).hexdigest()[:20]
        if name in self._failed:
            raise Undrawable(*(SCRAMBLED if self._is_scrambled else bitmaps.DAMAGED))
        return self._bitmap(name, lambda: (Wanted(_type(data), data, name), _size(data)))

    def svg(self, drawing: "Drawing", why: Notes) -> Artwork:
        name = drawing.name
        if name in self._failed:
            raise Undrawable(*(SCRAMBLED if self._is_scrambled else NOT_DRAWN))

        def render(long_side: int) -> Bitmap:
            return self._bitmap(
                f"{name}-{long_side}",
                lambda: (Wanted(SVG, drawing.at(long_side).encode(), name), (1, 1)),
            )

        return Rendered(name, *drawing.size, drawing.notes, render)

    def wanted(self) -> list[list[Any]]:
        """Lists the name, type and bytes of each picture that had a stand-in."""
        if not self._wanted:
            while sum(map(_bytes_in, self._decoded.values())) > MOST_KEPT:
                del self._decoded[next(iter(self._decoded))]
        return [[name, each.type, each.data] for name, each in self._wanted.items()]

    def give(self, name: str, size: Any, stored: Any, colour: Any, alpha: Any = None) -> None:
        """Takes a picture that is `size` upright, in `stored` pixels: a JPEG, or else PNG rows."""
        pixels, data = tuple(stored), bytes(colour)
        if self._wanted.pop(name).type == JPEG:
            samples = bitmaps.Samples(image_entries(pixels, "RGB", "/DCTDecode"), bare_jpeg(data))
        else:
            samples = png_rows(pixels, "RGB", data)
        mask = None if alpha is None else png_rows(pixels, "L", bytes(alpha))
        width, height = size
        self._decoded[name] = Bitmap(name, width, height, samples, mask)

    def fail(self, name: str, is_scrambled: bool = False) -> None:
        """Notes that the browser could not decode it, or would have given noise for it."""
        self._is_scrambled = is_scrambled
        self._failed.add(self._wanted.pop(name).source)

    def _bitmap(self, name: str, want: Callable[[], tuple[Wanted, tuple[int, int]]]) -> Bitmap:
        if name in self._decoded:
            self._decoded[name] = self._decoded.pop(name)  # The last used is the last dropped.
            return self._decoded[name]
        self._wanted[name], size = want()
        return Bitmap(f"{name}-wanted", *size, STAND_IN)


def _bytes_in(bitmap: Bitmap) -> int:
    return sum(len(samples.data) for samples in (bitmap.colour, bitmap.alpha) if samples)


def _type(data: bytes) -> str:
    """Refuses what the command line refuses, though a browser could read it."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return PNG
    if data.startswith(b"\xff\xd8\xff"):
        return JPEG
    if bitmaps.is_webp(data):
        return WEBP
    raise bitmaps.unreadable(data)


def _size(data: bytes) -> tuple[int, int]:
    """The size in its header. Checks its end too, as a browser may show half a file as whole."""
    if _type(data) == PNG:
        width, height = struct.unpack_from(">II", data.ljust(24, b"\0"), 16)
        is_whole = b"\0\0\0\0IEND" in data
    elif _type(data) == WEBP:
        width, height = bitmaps.webp_size(data)
        is_whole = len(data) >= 8 + int.from_bytes(data[4:8], "little")
    else:
        bare = bare_jpeg(data)
        (width, height), is_whole = jpeg_size(bare), bare.endswith(END)
    kind = {PNG: "PNG", JPEG: "JPEG", WEBP: "WebP"}[_type(data)]
    if width * height > bitmaps.MOST_PIXELS[kind]:
        raise bitmaps.too_large(kind)
    if not (width and height and is_whole):
        raise Undrawable(*bitmaps.DAMAGED)
    return width, height
