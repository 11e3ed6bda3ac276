"""Puts our fonts in a reportlab document. It has no public way, so its private parts are here."""

import hashlib
import re
import struct
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics

from playaids.press.faces import Cluster, Face
from playaids.press.font_subset import subset

NO_FONT = "playaids"
"""A canvas's first font. Unless it is given one, reportlab lists Helvetica, unembedded."""
_placeholder: Any = SimpleNamespace(
    fontName=NO_FONT, face=SimpleNamespace(name=NO_FONT), _dynamicFont=True, _multiByte=False
)
pdfmetrics.registerFont(_placeholder)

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


def add_font(canvas: Any, key: str, face: Face, clusters: Sequence[Cluster]) -> None:
    """In the font called `key`, code 1 draws the first cluster, code 2 the second, and so on."""
    program, first = subset(face, clusters)
    name = f"/{_tag(program)}+{re.sub(r'[^A-Za-z0-9-]', '', face.font.face.get_name(6) or 'Font')}"
    widths = " ".join([f"{cluster.advance * 1000 / face.em:g}" for cluster in clusters])
    glyphs = struct.pack(f">{len(clusters) + 1}H", 0, *range(first, first + len(clusters)))
    refer = canvas._doc.Reference
    descendant = _dictionary(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=name,
        CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        FontDescriptor=refer(_descriptor(face, name, program)),
        W=f"[1 [{widths}]]",
        CIDToGIDMap=_stream(glyphs),
    )
    font = _dictionary(
        Type="/Font",
        Subtype="/Type0",
        BaseFont=name,
        Encoding="/Identity-H",
        DescendantFonts=pdfdoc.PDFArray([refer(descendant)]),
        ToUnicode=_stream(_to_unicode(clusters).encode()),
    )
    canvas._doc.idToObject[pdfdoc.BasicFonts].dict[key] = refer(font)


def _tag(program: bytes) -> str:
    """Tells apart fonts that have one PostScript name, which a reader might otherwise merge."""
    return "".join([chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6]])


def _descriptor(face: Face, name: str, program: bytes) -> Any:
    def table(tag: str, form: str) -> tuple[int, ...]:
        data = face.font.face.reference_table(tag).data
        return struct.unpack_from(form, data.ljust(struct.calcsize(form), b"\0"))

    box = [round(edge * 1000 / face.em) for edge in table("head", ">36x4h")]
    ascent, descent = (round(each * 1000 / face.em) for each in table("OS/2", ">68x2h"))
    slant = table("post", ">4xi")[0] / 0x10000
    return _dictionary(
        Type="/FontDescriptor",
        FontName=name,
        Flags=SYMBOLIC | ITALIC * bool(slant),
        FontBBox=pdfdoc.PDFArray(box),
        ItalicAngle=slant,
        Ascent=ascent or box[3],
        Descent=descent or box[1],
        CapHeight=round(face.cap_height * 1000),
        StemV=80,
        FontFile2=_stream(program, Length1=len(program)),
    )


def _to_unicode(clusters: Sequence[Cluster]) -> str:
    pairs = [
        f"<{code:04x}> <{cluster.text.encode('utf-16-be').hex()}>\n"
        for code, cluster in enumerate(clusters, 1)
    ]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return CMAP.format("\n".join(f"{len(b)} beginbfchar\n{''.join(b)}endbfchar" for b in blocks))


def _dictionary(**entries: Any) -> Any:
    return pdfdoc.PDFDictionary(entries)


def _stream(content: bytes, **entries: Any) -> Any:
    return pdfdoc.PDFStream(_dictionary(**entries), content, [pdfdoc.PDFZCompress])
