"""Sides in a printing press's four inks, with no transparency. Text and line art stay vector.

No colour profile is used. Black carries all of a colour's darkness, so a grey is black ink alone.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import Any

from PIL import Image, ImageChops, ImageMath

from playaids.press.export.png import Source, named_pictures
from playaids.press.images.rasters import Samples
from playaids.press.images.simple_svg import PlainDrawing
from playaids.press.model.colours import channels
from playaids.press.model.display_list import SLACK, Bounds, Group, Picture, Shape, Text
from playaids.press.model.paint_order import Layer, layers, stacked
from playaids.press.model.sheets import Page, Placement, Side
from playaids.press.pdf.writer import Job, write_pdf

FULL = 255
LINE_ART_DPI = 600


def separated(image: Image.Image, most_ink: int) -> Image.Image:
    """Cyan, magenta and yellow give way where the four would add up to over `most_ink` percent."""
    red, green, blue = image.split()
    light = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    black = ImageChops.invert(light)

    def worked_out(formula: Any, **bands: Image.Image) -> Any:
        return ImageMath.lambda_eval(formula, **bands)

    inks = [
        worked_out(
            lambda a: (a["light"] - a["band"]) * FULL / a["max"](a["light"], 1),
            light=light,
            band=band,
        )
        for band in (red, green, blue)
    ]
    # One step is kept in hand for rounding.
    most = max(FULL, most_ink * FULL // 100 - 1)
    room = black.convert("I").point(lambda level: most - level)
    total = worked_out(
        lambda a: a["max"](a["c"] + a["m"] + a["y"], 1), c=inks[0], m=inks[1], y=inks[2]
    )
    held = [
        worked_out(
            lambda a: a["min"](a["ink"], a["ink"] * a["room"] / a["total"]),
            ink=ink,
            room=room,
            total=total,
        ).convert("L")
        for ink in inks
    ]
    return Image.merge("CMYK", [*held, black])


@cache
def process_ink(ink: str, most_ink: int) -> str:
    if len({*channels(ink)}) == 1:
        return ink
    return "#" + separated(Image.new("RGB", (1, 1), ink), most_ink).tobytes().hex()


class Flattened:
    """Opaque CMYK pixels."""

    has_pixels = True

    def __init__(self, image: Image.Image) -> None:
        self.width: float = image.width
        self.height: float = image.height
        self._data = zlib.compress(image.tobytes(), 3)
        self.name = f"{image.width}x{sha256(self._data).hexdigest()[:20]}"

    def store(self, canvas: Any) -> None:
        entries = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": self.width,
            "Height": self.height,
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceCMYK",
            "Filter": "/FlateDecode",
        }
        if not canvas.hasForm(self.name):
            canvas._doc.addForm(self.name, Samples(entries, self._data).stream())

    def draw(self, canvas: Any) -> None:
        canvas.doForm(self.name)


class Separator:
    """Separates each group once, however often it is placed."""

    def __init__(self, most_ink: int, dpi: int) -> None:
        self._most_ink, self._dpi = most_ink, dpi
        self._groups: dict[Group, Group] = {}
        self._flattened: dict[tuple[Layer, ...], Layer] = {}

    def separated(self, side: Group) -> Group:
        if side not in self._groups:
            painted = list(layers(side))
            if any(map(_needs_flattening, painted)):
                flat = stacked(side.width, side.height, list(self._opaque(painted)))
                self._groups[side] = self._group(flat)
        return self._group(side)

    def _opaque(self, painted: Sequence[Layer]) -> Iterator[Layer]:
        """A picture takes in whatever shows through it."""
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
        artwork = Flattened(separated(Image.open(BytesIO(png)), self._most_ink))
        covered = Bounds(0, 0, width, height).moved(box.left, box.top)
        return Layer(Picture(covered, covered, artwork, alt=top.alt))

    def _group(self, group: Group) -> Group:
        if group not in self._groups:
            self._groups[group] = Group(
                group.width,
                group.height,
                [(x, y, self._group(child)) for x, y, child in group.children],
                shapes=[self._shape(shape) for shape in group.shapes],
                pictures=[self._picture(picture) for picture in group.pictures],
                texts=[self._text(text) for text in group.texts],
                inner=group.inner and self._group(group.inner),
                scale=group.scale,
            )
        return self._groups[group]

    def _shape(self, shape: Shape) -> Shape:
        fill = shape.fill and process_ink(shape.fill, self._most_ink)
        return shape._replace(ink=process_ink(shape.ink, self._most_ink), fill=fill)

    def _text(self, text: Text) -> Text:
        return text._replace(ink=process_ink(text.ink, self._most_ink))

    def _picture(self, picture: Picture) -> Picture:
        if not isinstance(drawing := picture.artwork, PlainDrawing):
            return picture
        return picture._replace(artwork=drawing.in_ink(process_ink(drawing.ink, self._most_ink)))


def _needs_flattening(layer: Layer) -> bool:
    return isinstance(layer.mark, Picture) and not isinstance(layer.mark.artwork, PlainDrawing)
