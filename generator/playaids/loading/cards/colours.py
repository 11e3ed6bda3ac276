"""A card's colour: the one that a cell names, or one for each value of a column."""

import re
from collections.abc import Iterable
from functools import lru_cache

from playaids.loading.cards.words import meaning

PALETTE = (
    "#8c1d18",
    "#1f4e8c",
    "#2c6a34",
    "#8a5a00",
    "#5d3a8c",
    "#0f6670",
    "#a3400d",
    "#8f2a63",
    "#4a5560",
    "#5c6414",
    "#5e3b24",
    "#262a5e",
)
"""Dark enough for text on white, and for white text. There is a pattern for each."""


@lru_cache(maxsize=256)
def colour_of(cell: str) -> str:
    """Returns #rrggbb for a code, a CSS name or a common colour in any language, or nothing."""
    text = cell.lower().replace(" ", "")
    if re.fullmatch(r"#?[0-9a-f]{6}", text):
        return f"#{text[-6:]}"
    if re.fullmatch(r"#[0-9a-f]{3}", text):
        return "#" + "".join(2 * digit for digit in text[1:])
    if not (text.isalpha() or text.startswith(("rgb(", "hsl("))):
        return ""
    from PIL import ImageColor

    for name in (text, meaning(cell)):
        try:
            return "#" + bytes(ImageColor.getrgb(name)[:3]).hex()
        except ValueError:
            continue
    return ""


def groups_of(cells: Iterable[str]) -> dict[str, int]:
    """Numbers a column's values from 1 as they come, in any letter case. Colours alone get none."""
    values = dict.fromkeys(cell.casefold() for cell in cells if cell)
    if all(map(colour_of, values)):
        return {}
    names = [value for value in values if not (value.startswith("#") and colour_of(value))]
    return {name: number for number, name in enumerate(names, 1)}
