"""Turns a picture's colours into sRGB by its colour profile."""

from io import BytesIO
from itertools import chain, product

from PIL import Image, ImageChops, ImageCms

LEVELS = range(0, 256, 51)
ROUNDING = 2
"""By how many levels two makers' sRGB profiles may differ."""


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image | None:
    """An L, RGB or CMYK image in sRGB, or None if its profile changes nothing.

    A profile that is damaged, or for other channels, is passed over, as browsers do.
    """
    if not profile:
        return None
    try:
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        transform = ImageCms.buildTransform(
            source, ImageCms.createProfile("sRGB"), image.mode, "RGB"
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    if image.mode != "CMYK":
        colours = list(product(LEVELS, repeat=len(image.mode)))
        chart = Image.frombytes(image.mode, (len(colours), 1), bytes(chain(*colours)))
        change = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
        if max(change.tobytes()) <= ROUNDING:
            return None
    converted = transform.apply(image)
    converted.info.clear()
    return converted.convert("L") if image.mode == "L" else converted
