"""An SVG that cannot stay vector. Its pixels are made once its size on paper is known."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from playaids.press.model.display_list import Artwork
from playaids.problems import Place, Problem

PRINT_DPI = 300
LONG_SIDES = (512, 1024, 2048, 4096)
"""In pixels. There are few, so that prints of much the same size share one picture."""


@dataclass(eq=False)
class Rendered:
    name: str
    width: float
    height: float
    features: dict[str, str]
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


def not_vector(artwork: Artwork, called: str, place: Place | None) -> list[Problem]:
    if not isinstance(artwork, Rendered) or not artwork.features:
        return []
    message = f"{called} prints as pixels, as it has {' and '.join(artwork.features)}"
    fix = f"To keep it vector, {' and '.join(artwork.features.values())}."
    return [Problem(place, message, fix, "warning")]
