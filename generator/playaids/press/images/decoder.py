"""The one seam for pictures that the press cannot read by itself: all but plain drawings.

Libraries decode them, unless the caller brings another decoder, as the web page does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from playaids.press.model.display_list import Artwork


class Decoder(Protocol):
    """Turns a file into artwork, or raises Undrawable."""

    def raster(self, data: bytes) -> Artwork:
        """A PNG or JPEG, upright."""

    def svg(self, data: bytes, ink: str) -> Artwork:
        """An SVG that is not a plain drawing, with its black in this ink."""


class Libraries:
    """Decodes with Pillow, svglib and resvg, which are slow to import."""

    def raster(self, data: bytes) -> Artwork:
        from playaids.press.images.rasters import Raster

        return Raster(data)

    def svg(self, data: bytes, ink: str) -> Artwork:
        from playaids.press.images.svg_form import svg_artwork

        return svg_artwork(data, ink)


_decoder: ContextVar[Decoder | None] = ContextVar("decoder", default=None)


def decoder() -> Decoder:
    return _decoder.get() or Libraries()


@contextmanager
def decoding_with(other: Decoder) -> Iterator[None]:
    token = _decoder.set(other)
    try:
        yield
    finally:
        _decoder.reset(token)
