"""Our fonts as PDF objects."""

import hashlib
import re
import struct
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from playaids.press.fonts.shaping import UNIT, Cluster, Font
from playaids.press.pdf.font_subset import subset
from playaids.press.pdf.internals import Document, stream

SYMBOLIC, ITALIC = 4, 64
CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class EmbeddedFont:
    """One font in one PDF, where its clusters get the codes 1, 2 and so on as they are met."""

    def __init__(self, key: str, font: Font) -> None:
        self.key, self._font = key, font
        self._codes: dict[Cluster, str] = {}
        self._encoded: dict[str, str] = {}

    def encode(self, text: str) -> str:
        """The text's codes, in hexadecimal."""
        known = self._encoded
        if text not in known:
            known[text] = "".join([known.get(u) or self._unit(u) for u in UNIT.findall(text)])
        return known[text]

    def _unit(self, unit: str) -> str:
        codes, clusters = self._codes, self._font.shape(unit)
        encoded = [codes.get(c) or codes.setdefault(c, f"{len(codes) + 1:04x}") for c in clusters]
        return self._encoded.setdefault(unit, "".join(encoded))

    def embed(self, canvas: Document) -> None:
        """Adds to the PDF as much of the font as has been encoded."""
        font, clusters = self._font, tuple(self._codes)
        program, first = subset(font, clusters)
        own_name = re.sub(r"[^A-Za-z0-9-]", "", font.hb_face.get_name(6) or "Font")
        name = f"/{_tag(program)}+{own_name}"
        widths = " ".join([f"{cluster.advance * 1000 / font.em:g}" for cluster in clusters])
        glyphs = struct.pack(f">{len(clusters) + 1}H", 0, *range(first, first + len(clusters)))
        texts = _to_unicode(enumerate([cluster.text for cluster in clusters], 1))
        descriptor = _descriptor(font, name, program)
        stored = _font(canvas, name, descriptor, f"1 [{widths}]", stream(glyphs), texts)
        canvas.list_font(self.key, stored)


def unicode_font(
    canvas: Document, font: Font, name: str, program: bytes, advances: Mapping[int, int]
) -> Any:
    """Stores a font program in which each letter's glyph is its Unicode number."""
    widths = []
    for _, run in groupby(enumerate(advances), lambda each: each[1] - each[0]):
        codes = [code for _, code in run]
        listed = " ".join([f"{advances[code] * 1000 / font.em:g}" for code in codes])
        widths.append(f"{codes[0]} [{listed}]")
    texts = _to_unicode((code, chr(code)) for code in advances)
    descriptor = _descriptor(font, f"/{name}", program, for_typing=True)
    return _font(canvas, f"/{name}", descriptor, "\n".join(widths), "/Identity", texts)


def _font(
    canvas: Document, name: str, descriptor: Any, widths: str, glyphs: Any, texts: str
) -> Any:
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": canvas.refer(descriptor),
        "W": f"[{widths}]",
        "CIDToGIDMap": glyphs,
    }
    font = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
    parts = {"DescendantFonts": [canvas.refer(descendant)], "ToUnicode": stream(texts.encode())}
    return canvas.refer(font | parts)


def _tag(program: bytes) -> str:
    """Six letters that tell apart fonts of one PostScript name, which a reader might merge."""
    return "".join([chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6]])


def _descriptor(font: Font, name: str, program: bytes, *, for_typing: bool = False) -> Any:
    def table(tag: str, form: str) -> tuple[int, ...]:
        data = font.hb_face.reference_table(tag).data
        return struct.unpack_from(form, data.ljust(struct.calcsize(form), b"\0"))

    box = [round(edge * 1000 / font.em) for edge in table("head", ">36x4h")]
    # A viewer clips a field's text at these. Those in hhea leave room for a capital's accent.
    heights = table("hhea", ">4x2h") if for_typing else table("OS/2", ">68x2h")
    ascent, descent = (round(each * 1000 / font.em) for each in heights)
    slant = table("post", ">4xi")[0] / 0x10000
    return {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": SYMBOLIC | ITALIC * bool(slant),
        "FontBBox": box,
        "ItalicAngle": slant,
        "Ascent": ascent or box[3],
        "Descent": descent or box[1],
        "CapHeight": round(font.cap_height * 1000),
        "StemV": 80,
        "FontFile2": stream(program, Length1=len(program)),
    }


def _to_unicode(texts: Iterable[tuple[int, str]]) -> str:
    pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>\n" for code, text in texts]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return CMAP.format("\n".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar" for b in blocks))
