"""Font files, and which of them sets each character."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from playaids.press.folders import Folders
from playaids.press.markup import Element
from playaids.problems import InputError, Place, Problem, quoted

NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
"""Right-to-left and Indic scripts, which would print in the wrong order or forms."""


class Face:
    """One font file. Its measures are in ems."""

    def __init__(self, path: Path) -> None:
        font: Any = TTFont(f"{path}", str(path), asciiReadable=False)
        pdfmetrics.registerFont(font)
        self.name: str = font.fontName
        self.cap_height: float = font.face.capHeight / 1000
        self._glyphs, self._widths = font.face.charToGlyph, font.face.charWidths

    def __contains__(self, character: str) -> bool:
        return bool(self._glyphs.get(ord(character)))

    def width(self, text: str) -> float | None:
        """None when a character is missing."""
        if not all(character in self for character in text):
            return None
        return float(sum(self._widths[ord(character)] for character in text)) / 1000


@cache
def face_of(path: Path) -> Face:
    try:
        return Face(path)
    except Exception as error:  # reportlab's parser fails on a damaged file in many ways.
        fix = "Use a static TrueType (.ttf) font that allows embedding."
        raise InputError(Problem(Place(path), f"the font cannot be used: {error}", fix)) from error


Piece = tuple[str, Face, float]
"""Text that one face can set, and its width in ems."""


class Fonts:
    """A document's font families, backed by the GM's extra files."""

    def __init__(
        self, declared: Sequence[Element], folders: Folders, bundled: Path, extra: Sequence[Path]
    ) -> None:
        self._families: Mapping[str, Element] = {font.attrs["name"]: font for font in declared}
        self._folders, self._bundled, self._extra = folders, bundled, extra
        self._pieces: dict[tuple[str, bool, bool, str], tuple[list[Piece], str]] = {}
        self._faces: dict[str, Face] = {}
        self.default = next(iter(self._families), "")

    def __contains__(self, family: str) -> bool:
        return family in self._families

    def __iter__(self) -> Iterator[str]:
        return iter(self._families)

    def main_face(self, family: str, bold: bool, italic: bool) -> Face:
        return next(self._chain(family, bold, italic))

    def pieces(self, family: str, bold: bool, italic: bool, word: str) -> tuple[list[Piece], str]:
        """The word in the first face that has all of it, or else letter by letter.

        The second value holds the characters that cannot be printed.
        """
        key = (family, bold, italic, word)
        if key not in self._pieces:
            self._pieces[key] = self._split(family, bold, italic, word)
        return self._pieces[key]

    def _split(self, family: str, bold: bool, italic: bool, word: str) -> tuple[list[Piece], str]:
        if not word.isascii() and (unshaped := NEEDS_SHAPING.findall(word)):
            return [], "".join(unshaped)
        for face in self._chain(family, bold, italic):
            if (width := face.width(word)) is not None:
                return [(word, face, width)], ""
        faces = list(self._chain(family, bold, italic))
        pieces, missing = [], ""
        for owner, letters in groupby(word, lambda c: next((f for f in faces if c in f), None)):
            text = "".join(letters)
            if owner:
                pieces.append((text, owner, owner.width(text) or 0))
            else:
                missing += text
        return pieces, missing

    def _chain(self, family: str, bold: bool, italic: bool) -> Iterator[Face]:
        font = self._families[family]
        for weight in ("bold",) * bold + ("italic",) * italic + ("regular",):
            if weight in font.attrs:
                yield self._face(font.attrs[weight], font)
        if "fallback" in font.attrs:
            yield self._face(font.attrs["fallback"], font)
        for other in self._families.values():
            yield self._face(other.attrs["regular"], other)
        yield from map(face_of, self._extra)

    def _face(self, name: str, font: Element) -> Face:
        if name not in self._faces:
            own = [path for path in self._extra if path.name == name]
            path = own[0] if own else self._folders.find(f"fonts/{name}") or self._bundled / name
            if not path.is_file():
                fix = "List it under fonts: in playaids.yaml, or put it in your templates' fonts/."
                raise InputError(Problem(font.source, f'there is no font file "{name}"', fix))
            self._faces[name] = face_of(path)
        return self._faces[name]


def missing_glyph(character: str, element: Element) -> Problem:
    place = next((o.place for o in element.origins() if character in o + o.upper()), element.source)
    text = next(element.texts())
    named = f'"{character}" (U+{ord(character):04X} {unicodedata.name(character, "unnamed")})'
    if NEEDS_SHAPING.match(character):
        message = f"{named} belongs to a right-to-left or joined script, which playaids cannot set"
        return Problem(place, message, "Spell it in another alphabet.")
    fix = 'Remove it, or add a TrueType font that has it to playaids.yaml: "fonts: [MyFont.ttf]".'
    return Problem(place, f"no font has the character {named} in {quoted(text)}", fix)
