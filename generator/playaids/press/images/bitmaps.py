"""Pixels as a PDF holds them, and the limits on a picture, whichever decoder reads it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from playaids.press.model.display_list import Undrawable

MOST_PIXELS = {"JPEG": 250_000_000, "PNG": 100_000_000, "WebP": 100_000_000}
"""Phones take JPEGs of 200 million. A JPEG can be decoded small, but a PNG only whole."""
SAVE_AGAIN = "Open it in a picture editor, and save it as PNG or JPEG."
DAMAGED = "is damaged or cut short", "Copy it again, or save it afresh as PNG or JPEG."
COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
OTHER_TYPES = {
    b"ftyphei": "HEIC",
    b"ftypmif1": "HEIC",
    b"ftypavif": "AVIF",
    b"GIF8": "GIF",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
    b"%PDF": "PDF",
    b"8BPS": "Photoshop",
}


class Samples(NamedTuple):
    """An image's compressed pixels, and the entries that describe them in a PDF."""

    entries: dict[str, Any]
    data: bytes


@dataclass(eq=False)
class Bitmap:
    """Artwork made of pixels."""

    name: str
    width: float
    height: float
    colour: Samples
    alpha: Samples | None = None
    upright: str | None = None
    has_pixels = True

    def store(self, canvas: Any) -> None:
        canvas.add_image(self.name, self.colour, self.alpha)

    def draw(self, canvas: Any) -> None:
        if self.upright:
            canvas.addLiteral(f"{self.upright} cm")
        canvas.doForm(self.name)


def image_entries(size: tuple[int, int], mode: str, compression: str) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": size[0],
        "Height": size[1],
        "BitsPerComponent": 8,
        "ColorSpace": COLOUR_SPACES[mode],
        "Filter": compression,
    }


def png_rows(size: tuple[int, int], mode: str, rows: bytes) -> Samples:
    """An image whose rows are filtered and compressed as a PNG's are."""
    filtering = f"<< /Predictor 15 /Colors {len(mode)} /Columns {size[0]} >>"
    return Samples(image_entries(size, mode, "/FlateDecode") | {"DecodeParms": filtering}, rows)


def is_webp(data: bytes) -> bool:
    return data.startswith(b"RIFF") and data[8:12] == b"WEBP"


def webp_size(data: bytes) -> tuple[int, int]:
    """The size in a WebP's header, which each of its three kinds writes in its own way."""
    kind, head = data[12:16], int.from_bytes(data[20:30], "little")
    if kind == b"VP8X":
        return (head >> 32 & 0xFFFFFF) + 1, (head >> 56) + 1
    if kind == b"VP8L":
        return (head >> 8 & 0x3FFF) + 1, (head >> 22 & 0x3FFF) + 1
    return head >> 48 & 0x3FFF, head >> 64 & 0x3FFF


def too_large(kind: str) -> Undrawable:
    """The fault of a picture with too many pixels."""
    reason = f"is over the limit of {MOST_PIXELS[kind] // 1_000_000} million pixels for a {kind}"
    return Undrawable(reason, "Scale it down. 300 dpi is plenty.")


def unreadable(data: bytes) -> Undrawable:
    """The fault of a file that does not open as a PNG, JPEG or WebP."""
    if data.startswith((b"\x89PNG", b"\xff\xd8")) or is_webp(data):
        return Undrawable(*DAMAGED)
    kind = next((name for mark, name in OTHER_TYPES.items() if mark in data[:16]), None)
    return Undrawable(f"is {kind + ', ' if kind else ''}not PNG, JPEG, WebP or SVG", SAVE_AGAIN)
