"""Writes line art as a PNG, a strip at a time.

Pillow needs the whole picture in memory, and tries several filters on every row. On line art that
takes over twice as long, for a file of about the same size.
"""

import struct
import zlib
from io import BytesIO

from PIL import Image

COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
END = b"\0\0\0\0IEND\xaeB`\x82"
BAND_BYTES = 100_000
"""So few stay in the processor's cache."""


class PlainPng:
    def __init__(self, size: tuple[int, int], mode: str, dpi: float) -> None:
        self._mode, self._stride, self._file = mode, size[0] * len(mode), BytesIO()
        strategy = zlib.Z_RLE if mode == "L" else zlib.Z_DEFAULT_STRATEGY
        self._packer = zlib.compressobj(1, strategy=strategy)
        per_metre = round(dpi / 0.0254)
        self._file.write(b"\x89PNG\r\n\x1a\n")
        self._chunk(b"IHDR", struct.pack(">2I5B", *size, 8, COLOUR_TYPES[mode], 0, 0, 0))
        self._chunk(b"pHYs", struct.pack(">2IB", per_metre, per_metre, 1))

    def add(self, strip: Image.Image) -> None:
        """Adds a strip below the last one."""
        step = max(1, BAND_BYTES // self._stride)
        for top in range(0, strip.height, step):
            band = strip.crop((0, top, strip.width, min(top + step, strip.height)))
            # Each row opens with its filter type, 0, which is the padding of the row before.
            rows = band.convert(self._mode).tobytes("raw", self._mode, self._stride + 1)
            if packed := self._packer.compress(b"\0" + rows[:-1]):
                self._chunk(b"IDAT", packed)

    def finished(self) -> bytes:
        self._chunk(b"IDAT", self._packer.flush())
        return signed(self._file.getvalue() + END)

    def _chunk(self, kind: bytes, data: bytes) -> None:
        self._file.write(_chunk(kind, data))


def signed(png: bytes) -> bytes:
    """The PNG with a last chunk by which a later build knows it for ours, and unchanged."""
    body = png.removesuffix(END)
    return body + _signature(body)


def is_as_written(data: bytes) -> bool:
    """Whether it is a PNG of ours that nobody has changed since."""
    return data.endswith(_signature(data[: -len(_signature(b""))]))


def _signature(body: bytes) -> bytes:
    return _chunk(b"tEXt", b"Software\0playaids %08x" % zlib.crc32(body)) + END


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = zlib.crc32(data, zlib.crc32(kind))
    return b"".join([struct.pack(">I", len(data)), kind, data, struct.pack(">I", check)])
