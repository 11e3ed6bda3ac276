"""The fixed words of the aids that every game gets, which a game's `words` replace."""

import re

from playaids.loading.formats.nodes import place_of
from playaids.problems import Report, quoted
from playaids.text.fixed_words import BLANK, FixedWords

ENGLISH = FixedWords.of("en")
LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")


def read_words(written: object, language: str, report: Report) -> FixedWords:
    """The game's words, and its language's where it gives none. Each must keep our blanks."""
    own = {key: text for key in ENGLISH if (text := getattr(written, key, None)) is not None}
    for key, text in own.items():
        blanks = BLANK.findall(ENGLISH[key])
        if {*BLANK.findall(text)} != {*blanks}:
            wanted = " and ".join(f"{{{blank}}}" for blank in blanks) or "nothing"
            message = f"words.{key} must have {wanted} in curly brackets"
            report.error(place_of(text), message, f"In English it is {quoted(ENGLISH[key])}.")
    # A list of words that was copied whole still says en.
    if (named := own.pop("language", "en")) != "en":
        language = named
        if not LANGUAGE.fullmatch(named):
            message = f"{quoted(named)} is not the code of a language"
            report.error(place_of(named), message, "Write one such as de or pt-BR.")
    return FixedWords({**FixedWords.of(language), **own})
