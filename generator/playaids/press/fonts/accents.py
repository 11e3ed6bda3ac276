"""Accents that Unicode has no single character for, in fonts that do not say where they go."""

import unicodedata
from typing import Any

Glyph = tuple[int, int, int]
"""A glyph's number, x and y."""

KEEP_APART = "\u034f"
"""The invisible character that stops HarfBuzz from putting a letter and its accent together."""
ABOVE, BELOW = 230, 220
GAP = 0.05


def taken_apart(letter: str) -> str:
    """The letter as a base and its accents. Many fonts can place one on O but not on Ọ."""
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base == "i" and ABOVE in map(unicodedata.combining, accents):
        base = "ı"
    return "".join([base, KEEP_APART, *accents])


def are_stacked(letter: str) -> bool:
    """Whether it has accents, and all of them go above or below."""
    accents = unicodedata.normalize("NFD", letter)[1:]
    return bool(accents) and set(map(unicodedata.combining, accents)) <= {ABOVE, BELOW}


def placed_by_eye(font: Any, accent: Glyph, under: list[Glyph]) -> Glyph:
    """The accent centred on the letter, and clear of it and of its other accents."""
    boxes = [box_of(font, *glyph) for glyph in under]
    left, bottom, right, top = box_of(font, *accent)
    number, x, y = accent
    shift = (boxes[0][0] + boxes[0][2] - left - right) // 2
    gap = round(GAP * font.face.upem)
    if bottom > 0:
        rise = max(0, max(box[3] for box in boxes) + gap - bottom)
    else:
        rise = min(0, min(box[1] for box in boxes) - gap - top) if top < 0 else 0
    return number, x + shift, y + rise


def box_of(font: Any, glyph: int, x: int = 0, y: int = 0) -> tuple[int, int, int, int]:
    """The glyph's left, bottom, right and top."""
    left, top, width, height = font.get_glyph_extents(glyph) or (0, 0, 0, 0)
    return x + left, y + top + height, x + left + width, y + top
