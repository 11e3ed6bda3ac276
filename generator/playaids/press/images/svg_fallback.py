"""An SVG that cannot stay vector, whose pixels wait for its size on paper, and its warnings."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from playaids.press.model.display_list import Artwork
from playaids.problems import Place, Problem

PRINT_DPI = 300
LONG_SIDES = (512, 1024, 2048, 4096)
"""In pixels. There are few, so that prints of much the same size share one picture."""
OR_PNG = "or export the drawing as PNG."
SAVE_PLAIN = f"Save it as plain SVG, {OR_PNG}"
TO_PATHS = "Path > Object to Path in Inkscape, Type > Create Outlines in Illustrator"

Notes = dict[str, str]
"""Warnings, each of which follows the file's name in a sentence, with their fixes."""


@dataclass(eq=False)
class Rendered:
    name: str
    width: float
    height: float
    notes: Notes
    render: Callable[[int], Artwork]
    long_side: int = LONG_SIDES[0]
    has_pixels: bool = False
    """Whether it can look blurred: no, as it gets as many pixels as it needs."""

    def store(self, canvas: Any) -> None:
        self.render(self.long_side).store(canvas)

    def draw(self, canvas: Any) -> None:
        self.render(self.long_side).draw(canvas)


def at_scale(artwork: Artwork, scale: float) -> Artwork:
    """The artwork to print, where each of its units takes `scale` millimetres."""
    if not isinstance(artwork, Rendered):
        return artwork
    needed = max(artwork.width, artwork.height) * scale / 25.4 * PRINT_DPI
    side = next((side for side in LONG_SIDES if side >= needed), LONG_SIDES[-1])
    return replace(artwork, name=f"{artwork.name}-{side}", long_side=side)


def svg_warnings(artwork: Artwork, called: str, place: Place | None) -> list[Problem]:
    notes: Notes = getattr(artwork, "notes", {})
    return [Problem(place, f"{called} {said}", fix, "warning") for said, fix in notes.items()]
