"""Finding whole words in a table's entry, so that a GM's entries get drawings as ours do."""

import re
from collections.abc import Mapping

DENIALS = ("no", "not", "without")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def meanings(cues: Mapping[str, str], text: str) -> list[str]:
    """The values whose key, a list of phrases with commas between, has one in the text."""
    said = f" {' '.join(words(text))} "
    said = re.sub(rf" (?:{'|'.join(DENIALS)})(?: an?)? \w+", " -", said)
    return [
        meaning
        for phrases, meaning in cues.items()
        if any(f" {each} " in said or f" {each}s " in said for each in phrases.split(", "))
    ]
