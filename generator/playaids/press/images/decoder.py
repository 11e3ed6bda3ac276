"""The one seam for pictures that the press cannot read by itself: all that have pixels.

Libraries decode them, unless the caller brings another decoder, as the web page does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Protocol

from playaids.press.images.svg_fallback import Notes
from playaids.press.model.display_list import Artwork

if TYPE_CHECKING:
    from playaids.press.images.svg_source import Drawing


class Decoder(Protocol):
    """Turns a file into artwork, or raises Undrawable."""

    def raster(self, data: bytes) -> Artwork:
        """A PNG, JPEG or WebP, upright."""

    def svg(self, drawing: "Drawing", why: Notes) -> Artwork:
        """An SVG as pixels. `why` is the warning that it cannot stay vector."""


class Libraries:
    """Decodes with Pillow and resvg, which are slow to import."""

    def raster(self, data: bytes) -> Artwork:
        from playaids.press.images.rasters import Raster

        return Raster(data)

    def svg(self, drawing: "Drawing", why: Notes) -> Artwork:
        from playaids.press.images.svg_pixels import rendered

        return rendered(drawing, why)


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
