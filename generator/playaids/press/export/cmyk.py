"""Sides in a printing press's four inks, with no transparency. Text and line art stay vector.

No colour profile is used. Black carries all of a colour's darkness, so a grey is black ink alone.
A CMYK JPEG keeps its own inks.
"""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import Any

from PIL import Image, ImageChops, ImageMath

from playaids.press.export.png import Source, named_pictures
from playaids.press.images.bitmaps import Bitmap, Samples, image_entries
from playaids.press.images.rasters import Raster
from playaids.press.images.simple_svg import PlainDrawing
from playaids.press.model.colours import channels
from playaids.press.model.display_list import SLACK, Bounds, Group, Picture, Shape
from playaids.press.model.paint_order import Layer, layers, stacked
from playaids.press.model.sheets import Page, Placement, Side
from playaids.press.pdf.writer import Job, write_pdf

FULL = 255
LINE_ART_DPI = 600


def separated(image: Image.Image, most_ink: int) -> Image.Image:
    """The image in CMYK. The first three give way where all would exceed `most_ink` percent."""
    red, green, blue = image.split()
    light = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    black = ImageChops.invert(light)
    work_out: Any = ImageMath.lambda_eval
    pure = [
        work_out(lambda a: (a["top"] - a["own"]) * FULL / a["max"](a["top"], 1), top=light, own=own)
        for own in (red, green, blue)
    ]
    return _held(pure, black, most_ink)


def _held(pure: Sequence[Image.Image], black: Image.Image, most_ink: int) -> Image.Image:
    """The four inks as one image, with less of the first three where there is too much."""
    work_out: Any = ImageMath.lambda_eval
    most = max(FULL, most_ink * FULL // 100 - 1)  # One step is kept in hand for rounding.
    room = black.convert("I").point(lambda level: most - level)
    total = work_out(
        lambda a: a["max"](a["c"] + a["m"] + a["y"], 1), c=pure[0], m=pure[1], y=pure[2]
    )
    limits = {"room": room, "total": total}
    held = [
        work_out(lambda a: a["min"](a["ink"], a["ink"] * a["room"] / a["total"]), ink=ink, **limits)
        for ink in pure
    ]
    return Image.merge("CMYK", [*(ink.convert("L") for ink in held), black])


@lru_cache(maxsize=256)
def process_ink(ink: str, most_ink: int) -> str:
    if len({*channels(ink)}) == 1:
        return ink
    return "#" + separated(Image.new("RGB", (1, 1), ink), most_ink).tobytes().hex()


def _bitmap(image: Image.Image) -> Bitmap:
    data = zlib.compress(image.tobytes(), 3)
    name = f"{image.width}x{sha256(data).hexdigest()[:20]}"
    return Bitmap(
        name, *image.size, Samples(image_entries(image.size, image.mode, "/FlateDecode"), data)
    )


def _own_inks(photo: Raster, inks: Samples, most_ink: int) -> Bitmap:
    image: Image.Image = Image.open(BytesIO(inks.data))
    if "Decode" not in inks.entries:  # Pillow takes every CMYK JPEG for Adobe's inverted kind.
        image = ImageChops.invert(image)
    *pure, black = image.split()
    held = _bitmap(_held(pure, black, most_ink))
    name = f"{photo.name}-inks"
    return Bitmap(name, photo.width, photo.height, held.colour, upright=photo.upright)


class Separator:
    """Separates each group once, however often it is placed."""

    def __init__(self, most_ink: int, dpi: int) -> None:
        self._most_ink, self._dpi = most_ink, dpi
        self._groups: dict[Group, Group] = {}
        self._flattened: dict[tuple[Layer, ...], Layer] = {}
        self._inked: dict[str, Bitmap] = {}

    def separated(self, side: Group) -> Group:
        if side not in self._groups and any(map(_needs_flattening, painted := list(layers(side)))):
            flat = stacked(side.width, side.height, list(self._opaque(painted)))
            self._groups[side] = self._group(flat)
        return self._group(side)

    def _opaque(self, painted: Sequence[Layer]) -> Iterator[Layer]:
        """The layers, with each picture made opaque by taking in whatever shows through it."""
        for index, layer in enumerate(painted):
            if not _needs_flattening(layer):
                yield layer
                continue
            box = layer.bounds
            # A letter's tail or a drawing's line may reach a little beyond its bounds.
            seen = (*(each for each in painted[:index] if each.bounds.inset(-2).meets(box)), layer)
            if seen not in self._flattened:
                self._flattened[seen] = self._flatten(seen, box)
            yield self._flattened[seen]

    def _flatten(self, seen: Sequence[Layer], box: Bounds) -> Layer:
        top = seen[-1].mark
        assert isinstance(top, Picture)
        dpi = self._dpi if top.artwork.has_pixels else max(self._dpi, LINE_ART_DPI)
        pixel, sides = 25.4 / dpi, (box.right - box.left, box.bottom - box.top)
        width, height = (max(1, ceil(side / pixel - SLACK)) * pixel for side in sides)
        cropped = Placement(stacked(width, height, seen), -box.left, -box.top)
        pdf = write_pdf(Job("", "en", width, height), [Page(Side([cropped]))])
        ((_, png),) = named_pictures(Source(pdf, dpi, "RGB"), [""])
        artwork = _bitmap(separated(Image.open(BytesIO(png)), self._most_ink))
        covered = Bounds(0, 0, width, height).moved(box.left, box.top)
        return Layer(Picture(covered, covered, artwork, alt=top.alt))

    def _group(self, group: Group) -> Group:
        if group not in self._groups:
            self._groups[group] = replace(
                group,
                children=[(x, y, self._group(child)) for x, y, child in group.children],
                shapes=[self._shape(shape) for shape in group.shapes],
                pictures=[self._picture(picture) for picture in group.pictures],
                texts=[text._replace(ink=self._ink(text.ink)) for text in group.texts],
                inner=group.inner and self._group(group.inner),
            )
        return self._groups[group]

    def _ink(self, ink: str) -> str:
        return process_ink(ink, self._most_ink)

    def _shape(self, shape: Shape) -> Shape:
        return shape._replace(ink=self._ink(shape.ink), fill=shape.fill and self._ink(shape.fill))

    def _picture(self, picture: Picture) -> Picture:
        if isinstance(photo := picture.artwork, Raster) and photo.inks:
            if photo.name not in self._inked:
                self._inked[photo.name] = _own_inks(photo, photo.inks, self._most_ink)
            return picture._replace(artwork=self._inked[photo.name])
        if not isinstance(drawing := picture.artwork, PlainDrawing):
            return picture
        return picture._replace(artwork=drawing.in_ink(self._ink(drawing.ink)))


def _needs_flattening(layer: Layer) -> bool:
    if not isinstance(layer.mark, Picture):
        return False
    art = layer.mark.artwork
    return not (isinstance(art, PlainDrawing) or (isinstance(art, Raster) and art.inks))
