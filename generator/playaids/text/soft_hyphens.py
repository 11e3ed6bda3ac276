"""Carries a name's soft hyphens to the page, while it is dealt and compared without them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from playaids.problems import Place

SOFT_HYPHEN = "\xad"
WORD = re.compile(r"[\w\xad]+")


class Hyphenated(Place):
    """The place of a text that was typed with soft hyphens, and those words as typed."""

    words: Mapping[str, str]


def remembering(typed: str, place: Place) -> Place:
    """Returns the place to give a text once its soft hyphens are out."""
    if SOFT_HYPHEN not in typed:
        return place
    words = WORD.findall(unicodedata.normalize("NFC", typed))
    marked = Hyphenated(*place)
    marked.words = {word.replace(SOFT_HYPHEN, ""): word for word in words if SOFT_HYPHEN in word}
    return marked


def restored(text: str, places: Iterable[Place | None]) -> str:
    """Returns the text with the soft hyphens that were typed at these places."""
    words = {k: v for each in places if isinstance(each, Hyphenated) for k, v in each.words.items()}
    return WORD.sub(lambda word: words.get(word[0], word[0]), text) if words else text
