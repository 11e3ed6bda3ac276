"""PNG, JPEG and WebP files as PDF images, by Pillow. Only their compressed bytes stay in memory."""

import struct
import warnings
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from threading import Lock
from typing import Any

from PIL import Image, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from playaids.press.images.bitmaps import (
    COLOUR_SPACES,
    DAMAGED,
    MOST_PIXELS,
    Bitmap,
    Samples,
    image_entries,
    is_webp,
    png_rows,
    too_large,
    unreadable,
)
from playaids.press.images.jpeg import bare_jpeg
from playaids.press.images.profiles import in_srgb
from playaids.press.model.display_list import Undrawable

KEPT_WHOLE, SCALED_TO = 50_000_000, 32_000_000
"""A picture with more pixels than the first is halved until it has no more than the second."""
EXIF_ORIENTATION = 0x0112
AS_ADOBE = "[1 0 1 0 1 0 1 0]"
"""Adobe's CMYK JPEGs, and so Pillow's, hold each ink inverted."""
UPRIGHT = {
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}
"""The matrix that undoes each EXIF orientation. From 5 up, width and height change places."""


_FILTERING = Lock()
"""Lets one thread at a time change the process's warning filters."""


class Raster(Bitmap):
    """A PNG, JPEG or WebP file, read."""

    inks: Samples | None = None
    """A CMYK JPEG as it came, for a shop that prints in those inks."""

    def __init__(self, data: bytes) -> None:
        try:
            with _FILTERING, warnings.catch_warnings():
                # Pillow warns of odd EXIF, which does no harm, and of sizes that are refused here.
                warnings.simplefilter("ignore")
                with _opened(data) as image:
                    self._read(image, data)
        except Image.DecompressionBombError as error:
            raise too_large("WebP" if is_webp(data) else "PNG") from error
        except UnidentifiedImageError as error:
            raise unreadable(data) from error
        except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
            raise Undrawable(*DAMAGED) from error

    def _read(self, image: Image.Image, data: bytes) -> None:
        width, height = image.size
        if width * height > MOST_PIXELS[kind := "WebP" if is_webp(data) else str(image.format)]:
            raise too_large(kind)
        if kind == "PNG":
            colour, alpha = _png(image, data)
        elif kind == "WebP":
            colour, alpha = _webp(image, data)
        else:
            if is_scaled := (factor := _shrinking(image)) > 1:
                image.draft(None, (max(1, width // factor), max(1, height // factor)))
            converted = in_srgb(image, image.info.get("icc_profile"))
            own = _as_jpeg(image) if is_scaled else _jpeg(image, data)
            colour, alpha = _as_jpeg(converted) if converted else own, None
            self.inks = own if image.mode == "CMYK" else None
        orientation = image.getexif().get(EXIF_ORIENTATION, 1)
        upright = UPRIGHT.get(orientation)
        size = (height, width) if upright and orientation >= 5 else (width, height)
        super().__init__(sha256(data).hexdigest()[:20], *size, colour, alpha, upright)


def _opened(data: bytes) -> Image.Image:
    # Image.open refuses a phone's largest photos, by a limit that the whole process shares.
    if data.startswith(b"\xff\xd8"):
        return JpegImageFile(BytesIO(data))
    return Image.open(BytesIO(data), formats=("WEBP" if is_webp(data) else "PNG",))


def _shrinking(image: Image.Image) -> int:
    """By how much each side is divided. A JPEG can be decoded at these sizes directly."""
    pixels = image.width * image.height
    return 1 if pixels <= KEPT_WHOLE else 2 if pixels / 4 <= SCALED_TO else 4


def _jpeg(image: Any, data: bytes) -> Samples:
    entries = image_entries(image.size, image.mode, "/DCTDecode")
    if image.mode == "CMYK" and "adobe" in image.info:
        entries["Decode"] = AS_ADOBE
    # Decoding at an eighth of the size finds a file that is cut short, in little time or memory.
    image.draft(None, (1, 1))
    image.load()
    return Samples(entries, bare_jpeg(data))


def _as_jpeg(image: Image.Image) -> Samples:
    image.save(saved := BytesIO(), "JPEG", quality=95, subsampling=0)
    entries = image_entries(image.size, image.mode, "/DCTDecode")
    inverted = {"Decode": AS_ADOBE} if image.mode == "CMYK" else {}
    return Samples(entries | inverted, bare_jpeg(saved.getvalue()))


def _png(image: Image.Image, data: bytes) -> tuple[Samples, Samples | None]:
    image.load()
    depth, interlaced, profile = data[24], data[28], image.info.get("icc_profile")
    if image.mode in COLOUR_SPACES and depth == 8 and not interlaced:
        if not image.has_transparency_data:
            converted = in_srgb(image, profile)
            return _deflated(converted) if converted else _deflated(image, data), None
    elif image.mode.startswith("I"):
        image = _eight_bit(image)
    return _lossless(image, profile)


def _webp(image: Image.Image, data: bytes) -> tuple[Samples, Samples | None]:
    """A photo is stored as a JPEG, as it would be many times its size without loss."""
    image.load()
    profile = image.info.get("icc_profile")
    if image.has_transparency_data or data[12:16] == b"VP8L":
        return _lossless(image, profile)
    image = image.reduce(_shrinking(image))
    return _as_jpeg(in_srgb(image, profile) or image), None


def _lossless(image: Image.Image, profile: bytes | None) -> tuple[Samples, Samples | None]:
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    alpha = None
    if image.has_transparency_data:
        image = image.convert(f"{mode}A")
        mask = image.getchannel("A")
        alpha = None if mask.getextrema() == (255, 255) else _deflated(mask)
    colour = image.convert(mode)
    return _deflated(in_srgb(colour, profile) or colour), alpha


def _eight_bit(grey: Image.Image) -> Image.Image:
    """A 16-bit grey picture in 8 bits. Pillow's own conversion clips it to white."""
    wide, clear = grey.convert("I"), grey.info.get("transparency")
    narrow = wide.point([level >> 8 for level in range(65536)], "L")
    narrow.info.clear()
    if clear is not None:
        narrow.putalpha(wide.point([255 * (level != clear) for level in range(65536)], "L"))
    return narrow


def _deflated(image: Image.Image, png: bytes | None = None) -> Samples:
    """The image as a PNG's compressed rows, which a PDF can hold as they are."""
    if (factor := _shrinking(image)) > 1:
        image, png = image.reduce(factor), None
    if png is None:
        saved = BytesIO()
        image.save(saved, "PNG", compress_level=3)
        png = saved.getvalue()
    return png_rows(image.size, image.mode, b"".join(_data_chunks(png)))


def _data_chunks(png: bytes) -> Iterator[bytes]:
    at = 8
    while at + 8 <= len(png) and png[at + 4 : at + 8] != b"IEND":
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            yield png[at + 8 : at + 8 + length]
        at += length + 12
