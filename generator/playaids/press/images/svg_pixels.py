"""Renders an SVG with resvg, in our own fonts alone, so that every machine prints the same."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

import resvg_py
from fontTools.ttLib import TTFont

from playaids.common.shipped import ROOT
from playaids.press.images.rasters import Raster
from playaids.press.images.svg_fallback import LONG_SIDES, SAVE_PLAIN, TO_PATHS, Notes, Rendered
from playaids.press.images.svg_source import Drawing
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
LOOKS_SERIF = re.compile(r"(?<!sans.)serif|times|georgia|garamond|minion|palatino", re.IGNORECASE)


def rendered(drawing: Drawing, why: Notes) -> Rendered:
    for element in drawing.root.iter():
        for name in ("font", "font-family"):
            if families := element.get(name):
                ours = SERIF if LOOKS_SERIF.search(families) else SANS
                # resvg drops the whole list for a name such as Exo 2 with no quotes.
                is_odd = name == "font-family" and re.search(r"(^|[ ,])\d[^'\"]*(,|$)", families)
                element.set(name, ours if is_odd else f"{families},{ours}")
    for text in _shown_texts(drawing.root):
        _check_glyphs(text)

    @cache
    def render(long_side: int) -> Raster:
        return Raster(_png(drawing.at(long_side)))

    render(LONG_SIDES[0])  # A fault shows now, while it can be given its place.
    return Rendered(drawing.name, *drawing.size, drawing.notes | why, render)


def _png(svg: str) -> bytes:
    try:
        return resvg_py.svg_to_bytes(
            svg_string=svg,
            dpi=96,
            languages=["en"],
            skip_system_fonts=True,
            font_files=[str(font) for font in _fonts()],
            font_family=SANS,
            serif_family=SERIF,
            sans_serif_family=SANS,
            cursive_family=SERIF,
            fantasy_family=SERIF,
            monospace_family=SANS,
        )
    except ValueError as error:
        raise Undrawable(f"cannot be read: {quoted(str(error), 100)}", SAVE_PLAIN) from error


def _fonts() -> list[Path]:
    """Our font files, with the fallback first."""
    fonts = (ROOT / "fonts").glob("*.ttf")
    return sorted(fonts, key=lambda font: ("SansPro-Regular" not in font.name, font.name))


@lru_cache(maxsize=1)
def _characters() -> frozenset[int]:
    characters: set[int] = set()
    for path in _fonts():
        with TTFont(path, lazy=True) as font:
            characters.update(font.getBestCmap())
    return frozenset(characters)


def _shown_texts(element: Element) -> Iterator[str]:
    for child in element:
        if child.get("display") != "none":
            yield from child.itertext() if child.tag == "text" else _shown_texts(child)


def _check_glyphs(text: str) -> None:
    for character in text:
        if not character.isspace() and ord(character) not in _characters():
            named = f"{quoted(character)} (U+{ord(character):04X})"
            reason = f"has text with {named}, which our fonts lack"
            raise Undrawable(reason, f"Convert text to paths: {TO_PATHS}.")
