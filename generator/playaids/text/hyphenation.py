"""Where a language lets a word be hyphenated. pyphen is imported for the first word that asks."""

import re
from typing import Any

NOT_A_WORD = re.compile(r"[\d/\\@_]|\w\.\w")
"""In an address or a code, a hyphen would be read as a part of it."""
LETTERS = re.compile(r"[^\W\d_]+")
FEWEST_IN_A_PART, LONGEST_WORD = 3, 100


def break_points(word: str, language: str, fewest_letters: int) -> tuple[int, ...]:
    """Returns how many characters stand before each point, in a word of so many letters or more."""
    if not fewest_letters <= len(word) <= LONGEST_WORD or NOT_A_WORD.search(word):
        return ()
    return tuple(
        letters.start() + at
        for letters in LETTERS.finditer(word)
        if len(letters[0]) >= fewest_letters
        for at in _points(letters[0], language)
    )


def _points(letters: str, language: str) -> list[int]:
    import pyphen

    if not pyphen.language_fallback(language):
        return []
    patterns: Any = pyphen.Pyphen(lang=language, left=FEWEST_IN_A_PART, right=FEWEST_IN_A_PART)
    # A point with data changes the spelling around it, as some do in Hungarian.
    return [int(at) for at in patterns.positions(letters.replace("İ", "i")) if not at.data]
