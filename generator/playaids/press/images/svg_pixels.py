"""Renders an SVG with resvg, in our own fonts alone, so that every machine prints the same."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import resvg_py
from fontTools.ttLib import TTFont
from lxml import etree
from svglib import svglib

from playaids.press.images.rasters import Raster
from playaids.press.images.svg_fallback import LONG_SIDES, Rendered
from playaids.press.images.svg_reader import Features, inked
from playaids.press.images.svg_source import PAINTS, SAVE_PLAIN, SVG, TO_PATHS, tag
from playaids.press.model.display_list import Undrawable
from playaids.problems import quoted
from playaids.shipped import ROOT

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
LOOKS_SERIF = re.compile(r"(?<!sans.)serif|times|georgia|garamond|minion|palatino", re.IGNORECASE)
PX_PER_PT = 96 / 72


def rendered(
    name: str, root: Any, size: tuple[float, float], ink: str, features: Features
) -> Rendered:
    root = deepcopy(root)
    _restyle(root, ink)
    if not root.get("viewBox"):
        root.set("viewBox", f"0 0 {size[0] * PX_PER_PT} {size[1] * PX_PER_PT}")
    if not etree.QName(root).namespace:
        root.set("xmlns", SVG)
    root.set("preserveAspectRatio", "none")

    @cache
    def render(long_side: int) -> Raster:
        width, height = (max(1, round(side / max(size) * long_side)) for side in size)
        root.attrib.update({"width": str(width), "height": str(height)})
        return Raster(_png(etree.tostring(root, encoding="unicode")))

    render(LONG_SIDES[0])  # A fault shows now, while it can be given its place.
    return Rendered(name, *size, features, render)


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


def _restyle(root: Any, ink: str) -> None:
    """Gives it the ink, and fonts that we have. svglib works out the styles, in a copy."""
    styles: Any = svglib.Svg2RlgAttributeConverter()
    styles.css_rules = svglib.CSSMatcher()
    for sheet in root.iter("{*}style"):
        styles.css_rules.add_styles(sheet.text or "")
    nodes = svglib.NodeTracker.from_xml_root(deepcopy(root)).iter_subtree()
    for element, node in zip(root.iter("{*}*"), nodes, strict=True):
        styles._applyStyleRules(node)
        line = [node, *node.ancestors]
        changes = [] if ink == "black" else list(_inks(line, styles, ink))
        if families := node.get("font-family"):
            ours = SERIF if LOOKS_SERIF.search(families) else SANS
            changes.append(f"font-family:{families},{ours}")
        if changes:
            own = element.get("style", "").strip("; ")
            element.set("style", ";".join(filter(None, [own, *changes])))
        if tag(element) == "text" and all(each.get("display") != "none" for each in line):
            _check_glyphs("".join(element.itertext()))


def _inks(line: list[Any], styles: Any, ink: str) -> Iterator[str]:
    node, tags = line[0], [tag(each.etree_element) for each in line]
    if tags[0] == "mask":  # Its black and white say what shows.
        yield f"fill:{styles.findAttr(node, 'fill') or 'black'}"
    for paint in () if "mask" in tags else PAINTS:
        is_black_unless_set = paint in ("fill", "color") and node.parent is None
        value = node.get(paint, "black" if is_black_unless_set else "")
        colour = None if re.match("inherit|context-", value) else styles.convertColor(value)
        if hasattr(colour, "rgb") and (new := inked(colour, ink)) is not colour:
            red, green, blue = (round(channel * 255) for channel in new.rgb())
            yield f"{paint}:rgba({red},{green},{blue},{new.alpha})"


def _check_glyphs(text: str) -> None:
    for character in text:
        if not character.isspace() and ord(character) not in _characters():
            named = f"{quoted(character)} (U+{ord(character):04X})"
            reason = f"has text with {named}, which our fonts lack"
            raise Undrawable(reason, f"Convert text to paths: {TO_PATHS}.")
