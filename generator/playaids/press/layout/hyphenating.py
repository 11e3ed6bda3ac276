"""Decides which words of a text are hyphenated."""

import re
from collections.abc import Iterator

from playaids.press.layout.context import Type
from playaids.press.layout.retyping import Edit, retyped
from playaids.press.model.display_list import SLACK
from playaids.press.template.xml_tree import Element
from playaids.text.hyphenation import break_points
from playaids.text.soft_hyphens import SOFT_HYPHEN

LONG_WORD, VERY_LONG_WORD = 10, 15
"""In letters. A label or title shrinks before a word that is only long is broken."""
PROSE = 8
"""The fewest words of a text whose loose lines are filled."""
LOOSE = 1 / 3
"""The share of a line that must be empty."""
WORD = re.compile(r"[^ \t\n\u2028-]+-?")


class Hyphenator:
    """Finds the points of one text's words, as its lines are filled."""

    def __init__(self, language: str, type: Type, words: int) -> None:
        self.language, self.type = language, type
        self.fills_lines = type.hyphens == "yes" and type.align == "left" and words >= PROSE
        self.broken: set[str] = set()

    def points(self, word: str, width: float, left: float, room: float) -> tuple[int, ...]:
        """Returns where a word may break, which is wider than what is `left` of its line."""
        is_too_wide = width > room + SLACK
        if not is_too_wide and not (self.fills_lines and left > LOOSE * room):
            return ()
        fewest = LONG_WORD if self.fills_lines or self.type.must_break else VERY_LONG_WORD
        if points := break_points(word, self.language, fewest):
            self.broken.add(word.casefold())
        return points

    def marked(self, element: Element) -> Element:
        """Returns the text with soft hyphens in those words, so that its parts break alike."""

        def edits(text: str) -> Iterator[Edit]:
            for word in WORD.finditer(text):
                if word[0].casefold() in self.broken:
                    for at in break_points(word[0], self.language, LONG_WORD):
                        yield word.start() + at, word.start() + at, SOFT_HYPHEN

        if not self.broken:
            return element
        return retyped(element, edits).having(
            hyphens="long" if self.fills_lines else self.type.hyphens
        )
