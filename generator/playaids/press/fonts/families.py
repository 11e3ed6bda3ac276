"""Font families, and which font sets each character."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from playaids.press.fonts.shaping import Font, load_font
from playaids.press.template.search_path import Folders
from playaids.press.template.xml_tree import FROM_MARKDOWN, INLINE_MARKDOWN, Element
from playaids.problems import InputError, Problem, quoted

NEEDS_SHAPING = re.compile(
    "[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
"""Right-to-left and Indic scripts, which would print in the wrong order or forms."""
HEADLINE_FONTS = ("Anton-Regular.ttf", "GrenzeGotisch-Bold.ttf")
"""Ours that look like no other, so that they are the last to lend a character."""
ORNAMENT = re.compile(
    "[\u200b-\u200f\u2060\u20e3\u2300-\u23ff\u2500-\u27bf\u2b00-\u2bff\ue000-\uf8ff\ufe00-\ufe0f"
    "\ufeff\ufffc\U0001f000-\U0001faff\U000e0000-\U000e007f]"
)
"""Emoji, dingbats and invisible marks. Notes are strewn with them, and can be read without."""
IN_A_WORD = ("Lu", "Ll", "Lt", "Lo", "Mn")
"""The categories of letters and accents, which change font together. Other marks go alone."""

Piece = tuple[str, Font, float, int]
"""Text that one font can set, its width in ems, and how many letters it has."""


class Fonts:
    """A document's font families, backed by the GM's extra files."""

    def __init__(
        self, declared: Sequence[Element], folders: Folders, bundled: Path, extra: Sequence[Path]
    ) -> None:
        self._families = {element.attrs["name"]: element for element in declared}
        self._folders, self._bundled, self._extra = folders, bundled, extra
        self._pieces: dict[tuple[str, bool, bool, str], tuple[list[Piece], str]] = {}
        self._fonts: dict[tuple[str, bool], Font] = {}
        self._main: dict[tuple[str, bool, bool], Font] = {}
        self.default = next(iter(self._families), "")

    def __iter__(self) -> Iterator[str]:
        return iter(self._families)

    def main_font(self, family: str, bold: bool, italic: bool) -> Font:
        if (key := (family, bold, italic)) not in self._main:
            self._main[key] = next(self._chain(*key))
        return self._main[key]

    def pieces(self, family: str, bold: bool, italic: bool, word: str) -> tuple[list[Piece], str]:
        """The word in the nearest font that has its letters, and each other mark in the nearest.

        The second value holds the characters that cannot be printed.
        """
        key = (family, bold, italic, word)
        if key not in self._pieces:
            self._pieces[key] = self._split(family, bold, italic, word)
        return self._pieces[key]

    def _split(self, family: str, bold: bool, italic: bool, word: str) -> tuple[list[Piece], str]:
        if not word.isascii() and (unshaped := NEEDS_SHAPING.findall(word)):
            return [], "".join(unshaped)
        if (main := self.main_font(family, bold, italic)).has(word):
            return [(word, main, *main.measure(word))], ""
        spelt = "".join([each for each in word if unicodedata.category(each) in IN_A_WORD])
        fonts = list(self._chain(family, bold, italic))
        near = [font for font in fonts if font is main or font.path.name not in HEADLINE_FONTS]
        fonts.insert(0, next((font for font in near if font.has(spelt)), main))
        pieces, missing = list[Piece](), ""
        for owner, letters in groupby(_owners(word, fonts), lambda each: each[0]):
            text = "".join([letter for _, letter in letters])
            if owner:
                ems, count = owner.measure(text)
                pieces.append((text, owner, ems, count))
            else:
                missing += text
        return pieces, missing

    def _chain(self, family: str, bold: bool, italic: bool) -> Iterator[Font]:
        """The fonts that may set this style, from the nearest to the furthest."""
        element, styles = self._families[family], ("bold",) * bold + ("italic",) * italic
        for style in (*styles, "regular", "fallback"):
            if style in element.attrs:
                yield self._font(element.attrs[style], element, bold)
        others = [
            self._font(other.attrs[style], other, bold)
            for style in (*styles, "regular")
            for other in self._families.values()
            if style in other.attrs
        ]
        yield from (font for font in others if font.path.name not in HEADLINE_FONTS)
        yield from (load_font(path, bold) for path in self._extra)
        yield from (font for name in HEADLINE_FONTS for font in others if font.path.name == name)

    def _font(self, name: str, element: Element, bold: bool) -> Font:
        if (name, bold) not in self._fonts:
            own = [path for path in self._extra if path.name == name]
            path = own[0] if own else self._folders.find(f"fonts/{name}") or self._bundled / name
            if not path.is_file():
                fix = "List it under fonts: in playaids.yaml, or put it in your templates' fonts/."
                raise InputError(Problem(element.source, f'there is no font file "{name}"', fix))
            self._fonts[name, bold] = load_font(path, bold)
        return self._fonts[name, bold]


def _owners(word: str, fonts: Sequence[Font]) -> Iterator[tuple[Font | None, str]]:
    """Each letter with the font that sets it. Accents stay with their letter if a font has all."""
    starts = [at for at, each in enumerate(word) if not at or unicodedata.category(each)[0] != "M"]
    for start, end in pairwise([*starts, len(word)]):
        letter = word[start:end]
        for part in [letter] if any(font.has(letter) for font in fonts) else letter:
            yield next((font for font in fonts if font.has(part)), None), part


def _is_markdown(text: Element) -> bool:
    """Says whether a text holds Markdown, or only repeats words that print whole elsewhere."""
    marks = (FROM_MARKDOWN, INLINE_MARKDOWN, "shorten")
    return any(text.attrs.get(mark) for mark in marks) or any(map(_is_markdown, text.children))


def missing_glyph(character: str, element: Element) -> Problem:
    place = next((o.place for o in element.origins() if character in o + o.upper()), element.source)
    text = next(element.texts())
    named = f'"{character}" (U+{ord(character):04X} {unicodedata.name(character, "unnamed")})'
    if NEEDS_SHAPING.match(character):
        message = f"{named} belongs to a right-to-left or joined script, which playaids cannot set"
        return Problem(place, message, "Spell it in another alphabet.")
    fix = (
        'Remove it, or add a .ttf or .otf font that has it to playaids.yaml: "fonts: [MyFont.ttf]".'
    )
    message = f"no font has the character {named} in {quoted(text)}"
    is_markdown = _is_markdown(element) or (place and place.file.suffix == ".md")
    if is_markdown and ORNAMENT.match(character):
        return Problem(place, f"{message}, so it is left out", fix, "warning")
    return Problem(place, message, fix)
