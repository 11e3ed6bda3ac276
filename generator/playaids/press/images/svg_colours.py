"""CSS colours, as the hex codes that every renderer knows."""

from tinycss2.color4 import parse_color

from playaids.press.model.colours import channels

NEARLY_BLACK = 0.15
"""Illustrator saves a print document's black as #231f20."""
FROM_P3 = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))
"""Takes linear Display P3 to linear sRGB."""


def printed_colour(css: str, ink: str) -> str:
    """The colour as #rrggbb, #rrggbbaa or currentColor. Raises ValueError for an unknown one.

    Black takes the ink, and in white ink white becomes black.
    """
    colour = parse_color(css)
    if isinstance(colour, str):
        return "currentColor"
    if colour is None or colour.space not in ("srgb", "hsl", "hwb", "display-p3"):
        raise ValueError(css)
    is_wide = colour.space == "display-p3"
    levels = [level or 0 for level in (colour if is_wide else colour.to("srgb")).coordinates]
    if is_wide:
        levels = _from_p3(levels)
    if max(levels) < NEARLY_BLACK and ink != "black":
        levels = channels(ink)
    elif min(levels) >= 1 and ink == "white":
        levels = channels("black")
    levels += [colour.alpha] if colour.alpha < 1 else []
    return "#" + bytes(round(255 * min(1, max(0, level))) for level in levels).hex()


def alpha(colour: str) -> float:
    return int(colour[len("#rrggbb") :] or "ff", 16) / 255


def _from_p3(levels: list[float]) -> list[float]:
    wide = [c / 12.92 if c <= 0.04045 else ((min(c, 2) + 0.055) / 1.055) ** 2.4 for c in levels]
    linear = [sum(a * b for a, b in zip(row, wide, strict=True)) for row in FROM_P3]
    return [c * 12.92 if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
