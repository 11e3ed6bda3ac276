"""The font in which a viewer sets what is typed into a form field.

A viewer finds a letter's code by the ToUnicode map, by the font's own cmap, or by taking the
letter's Unicode number. Here a letter's number is also its code and its glyph, so all three agree.
"""

from functools import lru_cache
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from playaids.press.fonts.shaping import Font

NAME = "PlayaidsTyping"
"""The font's name. It has no subset tag, as some viewers will not type in a font that has one."""
BLOCKS = {
    "Latin": (0x20, 0x259),
    "apostrophes that are letters": (0x2BB, 0x2BC),
    "Greek and Cyrillic": (0x370, 0x4FF),
    "more Latin accents": (0x1E00, 0x1EFF),
    "punctuation": (0x2010, 0x2044),
    "currencies, numero and trade mark": (0x20A0, 0x2122),
    "minus": (0x2212, 0x2212),
}


@lru_cache(maxsize=1)
def typing_font(font: Font) -> tuple[bytes, dict[int, int]]:
    """The font file, and its letters' advances by Unicode number, in order."""
    source = TTFont(font.path)
    outlines, metrics, names = source["glyf"], source["hmtx"], source.getBestCmap()
    codes = [c for first, last in BLOCKS.values() for c in range(first, last + 1) if c in names]
    originals: dict[str, str | None] = {".notdef": ".notdef"}
    originals |= {f"code{code}": None for code in range(1, codes[-1])}
    originals |= {f"code{code}": names[code] for code in codes}
    glyphs: dict[str, Any] = {}
    while len(glyphs) < len(originals):
        for name, original in list(originals.items())[len(glyphs) :]:
            glyph = glyphs[name] = outlines[original] if original else Glyph()
            glyph.removeHinting()
            originals |= {part: part for part in glyph.getComponentNames(outlines)}
    builder = FontBuilder(font.em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"code{code}" for code in codes})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: metrics[o] if o else (0, 0) for n, o in originals.items()})
    builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent)
    credits = {number: font.hb_face.get_name(number) for number in (0, 13, 14)}
    table = {1: NAME, 2: "Regular", 4: NAME, 6: NAME, **credits}
    builder.setupNameTable({number: name for number, name in table.items() if name}, mac=False)
    builder.font["OS/2"] = source["OS/2"]
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    source.close()
    return file.getvalue(), {code: metrics[names[code]][0] for code in codes}
