"""The TrueType font that a PDF embeds for a font: one glyph for each cluster that it uses.

A cluster's glyph holds its accents, and its width holds its kerning. So a line is drawn with no
jumps, which PDF readers would take for spaces or new lines. HarfBuzz cuts out the outlines, the
clusters are added as composite glyphs, and fontTools writes the file.
"""

import struct
from collections.abc import Mapping, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from typing import Any

import uharfbuzz as hb
from fontTools.ttLib.sfnt import SFNTWriter

from playaids.press.fonts.accents import Glyph, box_of
from playaids.press.fonts.shaping import Cluster, Font

Tables = dict[str, bytes]
HINTS = ("cvt ", "fpgm", "prep")
KEPT_TAGS = ("OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post", *HINTS)
WORD_OFFSETS, MORE_COMPONENTS = 0x03, 0x20


@lru_cache(maxsize=32)
def subset(font: Font, clusters: tuple[Cluster, ...]) -> tuple[bytes, int]:
    """The font file, and the first cluster's glyph in it. The others follow in order."""
    used = sorted({0} | {glyph for cluster in clusters for glyph, _, _ in cluster.glyphs})
    cut = _cut_out if "glyf" in font.hb_face.table_tags and not font.is_varied else _redrawn
    try:
        outlines, numbers = cut(font, used)
        present = [tag for tag in KEPT_TAGS if tag in outlines.table_tags]
        tables = {tag: outlines.reference_table(tag).data for tag in present}
        _add_composites(tables, hb.Font(outlines), clusters, numbers)
    except (RuntimeError, MemoryError, LookupError, ValueError, struct.error) as error:
        raise font.unusable("the file is damaged") from error
    writer = SFNTWriter(file := BytesIO(), len(tables))
    for tag, data in sorted(tables.items()):
        writer[tag] = data
    writer.close()
    return file.getvalue(), outlines.glyph_count


def _cut_out(font: Font, used: Sequence[int]) -> tuple[Any, Mapping[int, int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(used)
    unwanted = set(font.hb_face.table_tags).difference(KEPT_TAGS)
    wanted.drop_table_tag_set.update([int.from_bytes(tag.encode()) for tag in unwanted])
    wanted.name_id_set.update([13, 14])  # The licence goes with the font.
    plan = hb.SubsetPlan(font.hb_face, wanted)
    return hb.Face(plan.execute().blob), dict(plan.old_to_new_glyph_mapping.items())


def _redrawn(font: Font, used: Sequence[int]) -> tuple[Any, Mapping[int, int]]:
    """PostScript (CFF) or varied outlines as plain TrueType ones, true to a thousandth of an em."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = {}
    for glyph in used:
        pen = TTGlyphPen(None)
        quadratic = Cu2QuPen(pen, font.em / 4000, reverse_direction=True)
        font.hb_font.draw_glyph_with_pen(glyph, quadratic)
        glyphs[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
    builder = FontBuilder(font.em)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (0, each.xMin) for name, each in glyphs.items()})
    builder.setupHorizontalHeader()
    names = {number: font.hb_face.get_name(number) for number in (0, 1, 2, 6, 13, 14)}
    builder.setupNameTable({number: name for number, name in names.items() if name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := BytesIO())
    return hb.Face(file.getvalue()), {glyph: number for number, glyph in enumerate(used)}


def _add_composites(
    tables: Tables, font: Any, clusters: Sequence[Cluster], numbers: Mapping[int, int]
) -> None:
    count = font.face.glyph_count
    form, step = ("I", 1) if tables["head"][51] else ("H", 2)
    starts = [step * each for each in struct.unpack_from(f">{count + 1}{form}", tables["loca"])]
    boxes = [box_of(font, glyph) for glyph in range(count)]
    metrics = [(font.get_glyph_h_advance(glyph), boxes[glyph][0]) for glyph in range(count)]
    added = []
    for cluster in clusters:
        parts = [(numbers[glyph], x, y) for glyph, x, y in cluster.glyphs]
        left, data = _composite(parts, boxes) if parts else (0, b"")
        metrics.append((cluster.advance, left))
        added.append(data)
    end = starts.pop()
    starts += accumulate(map(len, added), initial=end)
    tables["glyf"] = tables["glyf"][:end] + b"".join(added)
    tables["loca"] = struct.pack(f">{len(starts)}I", *starts)
    tables["hmtx"] = b"".join([struct.pack(">Hh", *each) for each in metrics])
    tables["head"] = tables["head"][:50] + b"\0\1\0\0"  # Says that loca is in long form.
    tables["hhea"] = tables["hhea"][:34] + struct.pack(">H", len(metrics))
    tables["maxp"] = _limits(tables["maxp"], len(metrics), max(len(c.glyphs) for c in clusters))


def _composite(
    parts: Sequence[Glyph], boxes: Sequence[tuple[int, int, int, int]]
) -> tuple[int, bytes]:
    """The glyph's left edge, and its data."""
    xs = [x + edge for glyph, x, _ in parts for edge in boxes[glyph][::2]]
    ys = [y + edge for glyph, _, y in parts for edge in boxes[glyph][1::2]]
    data = struct.pack(">5h", -1, min(xs), min(ys), max(xs), max(ys))
    for number, part in enumerate(parts, 1):
        data += struct.pack(">HHhh", WORD_OFFSETS | MORE_COMPONENTS * (number < len(parts)), *part)
    return min(xs), data


def _limits(maxp: bytes, glyphs: int, parts: int) -> bytes:
    """The table by which a printer reserves memory for a glyph."""
    _, points, contours, joined_points, joined_contours, *hinting, elements, depth = struct.unpack(
        ">4x14H", maxp[:32].ljust(32, b"\0")
    )
    joined = parts * max(points, joined_points), parts * max(contours, joined_contours)
    limits = glyphs, points, contours, *joined, *hinting, max(elements, parts), depth + 1
    return struct.pack(">I14H", 0x10000, *[min(limit, 0xFFFF) for limit in limits])
