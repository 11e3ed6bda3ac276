"""One font file, and the glyphs in which it sets a text. HarfBuzz kerns and places accents."""

import re
import struct
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import uharfbuzz as hb

from playaids.press.fonts.accents import KEEP_APART, Glyph, are_stacked, placed_by_eye, taken_apart
from playaids.problems import InputError, Place, Problem

CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
UNIT = re.compile(rf"[^ {CJK}-]+-?|.", re.DOTALL)
"""What is shaped in one go. It ends wherever a line may, so the widths of words add up."""
REGULAR, BOLD = 400, 700
NO_LIGATURES = dict.fromkeys(("liga", "clig", "calt"), False)
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"
"""Letters and symbols that rightly have no ink."""
HYPHENS = "\u2010\u2011"
"""They look like "-", which stands in for them in a font that lacks them."""
SPACES = re.compile("[\xa0\u2000-\u200b\u202f\u205f\u2060]")
"""HarfBuzz makes these out of a plain space, each at its own width."""


class Cluster(NamedTuple):
    """A letter with its accents, in the font's units. Kerning is a part of its advance."""

    text: str
    advance: int
    glyphs: tuple[Glyph, ...]
    """Its glyphs that have ink."""


_cluster = lru_cache(maxsize=8192)(Cluster)
"""Words share their equal clusters, which keeps the shaped words small."""


class Font:
    """One font file, which measures text in ems. Builds share it, so it never changes."""

    def __init__(self, path: Path, weight: int = REGULAR) -> None:
        self.path = path
        try:
            data = path.read_bytes()
        except OSError as error:
            raise self.unusable(error.strerror or "it cannot be read") from error
        self.hb_font: Any = hb.Font(hb.Face(data))
        self.hb_face: Any = self.hb_font.face
        if fault := _fault(data, self.hb_face):
            raise self.unusable(fault)
        axis = next((each for each in self.hb_face.axis_infos if each.tag == "wght"), None)
        self.has_weights = axis is not None
        # Some old fonts count weight on a scale of their own, far below the usual 100 to 900.
        self.is_varied = bool(axis and axis.max_value >= 100 and axis.default_value != weight)
        if self.is_varied:
            self.hb_font.set_variations({"wght": weight})
        self.em: int = self.hb_face.upem
        cap_height = self.hb_font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.cap_height: float = cap_height / self.em
        self._stand_ins = {ord(each): "-" for each in HYPHENS if not self._lists(each)}

    def has(self, text: str) -> bool:
        """Whether it can set the text, with its own glyphs for all of the ink."""
        return self._lists(text) or all(self._lists(c) or self._makes(c) for c in text)

    def _lists(self, text: str) -> bool:
        return all(map(self.hb_font.get_nominal_glyph, map(ord, text)))

    def _makes(self, character: str) -> bool:
        """Whether it has the makings of a hyphen, a space or an accented letter that it lacks."""
        if are_stacked(character):
            return self._lists(unicodedata.normalize("NFD", character))
        return self._lists(SPACES.sub(" ", character.translate(self._stand_ins)))

    def measure(self, text: str) -> tuple[float, int]:
        """The width, and the number of letters that tracking is added to."""
        advances = [cluster.advance for unit in UNIT.findall(text) for cluster in self.shape(unit)]
        return sum(advances) / self.em, len(advances)

    def unusable(self, reason: str) -> InputError:
        fix = "Use a whole TrueType (.ttf) or OpenType (.otf) font that allows embedding."
        return InputError(Problem(Place(self.path), f"the font cannot be used: {reason}", fix))

    @lru_cache(maxsize=32768)  # noqa: B019 (One limit for all fonts.)
    def shape(self, unit: str) -> tuple[Cluster, ...]:
        clusters, unplaced = self._clusters(unit, {})
        if apart := {
            start: (letter, taken_apart(letter))
            for start, letter in unplaced.items()
            if self.has(taken_apart(letter).replace(KEEP_APART, ""))
        }:
            clusters, _ = self._clusters(unit, apart)
        return tuple(clusters)

    def _clusters(
        self, unit: str, respelt: Mapping[int, tuple[str, str]]
    ) -> tuple[list[Cluster], dict[int, str]]:
        """The clusters, and by where they start, the letters with an accent left unplaced."""
        spelt, sources = unit, list(range(len(unit)))
        for at, (letter, parts) in sorted(respelt.items(), reverse=True):
            spelt = spelt[:at] + parts + spelt[at + len(letter) :]
            sources[at : at + len(letter)] = [at] * len(parts)
        buffer = _shaped(self.hb_font, spelt.translate(self._stand_ins))
        clusters, glyphs, unplaced = list[Cluster](), list[Glyph](), dict[int, str]()
        start = advance = 0
        infos = buffer.glyph_infos
        ends = [*[sources[info.cluster] for info in infos[1:]], len(unit)]
        placings = [each.position for each in buffer.glyph_positions]
        for index, (info, (x, y, step, _)) in enumerate(zip(infos, placings, strict=True)):
            if _has_ink(self, info.codepoint):
                glyph = info.codepoint, advance + x, y
                if glyphs and not (x or y or step):
                    letter = unit[start : next(end for end in ends[index:] if end != start)]
                    if are_stacked(letter):
                        glyph, unplaced[start] = placed_by_eye(self.hb_font, glyph, glyphs), letter
                glyphs.append(glyph)
            advance += step
            if ends[index] != start:
                text = unit[start : ends[index]]
                needs_ink = unicodedata.category(text[0])[0] in "LNPS" and text[0] not in BLANKS
                if needs_ink and not glyphs:
                    raise self.unusable(f'its outline of "{text[0]}" is missing or damaged')
                clusters.append(_cluster(text, max(advance, 0), tuple(glyphs)))
                start, advance, glyphs = ends[index], 0, []
        return clusters, unplaced


_CONTOURS = hb.DrawFuncs()
_CONTOURS.set_move_to_func(lambda x, y, contours: contours.append(None))


@lru_cache(maxsize=4096)
def _has_ink(font: Font, glyph: int) -> bool:
    contours: list[None] = []
    font.hb_font.draw_glyph(glyph, _CONTOURS, contours)
    return bool(contours)


def _shaped(font: Any, text: str) -> Any:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.flags = hb.BufferFlags.DO_NOT_INSERT_DOTTED_CIRCLE
    # Left to guess the language, HarfBuzz would take the computer's, and forms would vary.
    buffer.direction, buffer.language = "ltr", "und"
    buffer.guess_segment_properties()
    hb.shape(font, buffer, NO_LIGATURES)
    return buffer


def _fault(data: bytes, hb_face: Any) -> str | None:
    """Why the font cannot be used, or None. HarfBuzz reads what it can, and says nothing."""
    if data[:4] not in (b"\0\1\0\0", b"true", b"OTTO", b"ttcf"):
        return "it is not a TrueType or OpenType file"
    start = int.from_bytes(data[12:16]) if data[:4] == b"ttcf" else 0
    size = 16 * int.from_bytes(data[start + 4 : start + 6])
    directory = data[start + 12 : start + 12 + size]
    if len(directory) < size or any(
        offset + length > len(data) for offset, length in struct.iter_unpack(">8xII", directory)
    ):
        return "the file is cut short"
    if not all(directory[at : at + 4].isascii() for at in range(0, size, 16)):
        return "the file is damaged"
    tables = set(hb_face.table_tags)
    if not ({"head", "hhea", "hmtx"} <= tables and hb_face.glyph_count and len(hb_face.unicodes)):
        return "the file is damaged"
    if tables.isdisjoint({"glyf", "CFF ", "CFF2"}):
        return "it has no outlines"
    rights = int.from_bytes(hb_face.reference_table("OS/2").data[8:10])
    if rights & 0xF == 2 or rights & 0x300:
        return "its licence forbids embedding a part of it"
    return None


_LOADING = Lock()
"""Keeps two threads from making two Fonts of one file, which a PDF would embed twice."""


def load_font(path: Path, bold: bool = False) -> Font:
    """The font in a file, which is read once, and again when it has changed.

    Only a variable font has a bold in the same file.
    """
    stat = path.stat() if path.exists() else None
    version = stat and (stat.st_ino, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size)
    with _LOADING:
        font = _load(path, version, REGULAR)
        return _load(path, version, BOLD) if bold and font.has_weights else font


@lru_cache(maxsize=64)
def _load(path: Path, version: tuple[int, ...] | None, weight: int) -> Font:
    return Font(path, weight)
