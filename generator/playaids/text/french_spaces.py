"""Finds the no-break spaces that French sets before ; : ! ? and inside « and »."""

import re
from collections.abc import Iterator

NO_BREAK, NARROW = "\xa0", "\u202f"
PLACE = re.compile(
    r"""
    (?:\b\w+://|\bwww\.|\bmailto:)\S*[^\s.,;:!?»)]  # Passed over: an address,
    | (?<!\w):[\w-]+:                               # an icon's name,
    | &\w+;                                         # and a character's.
    | (?<=«)(?P<inside>[ \t\n]*)(?=\S)
    | (?<=\S)(?P<closing>[ \t\n]*)(?=»)
    | (?<=[^\s(\[¿¡;:!?])(?P<before>[ \t\n]*)
      (?=(?P<mark>[:;]|[!?]+)(?:[\s»”"’)\],.…]|\Z)(?<![:;]\)))  # A smiley is no mark.
    """,
    re.VERBOSE,
)


def french_spaces(text: str, language: str) -> Iterator[tuple[int, int, str]]:
    """Yields each stretch that such a space replaces, which is empty if none was typed."""
    for found in PLACE.finditer(text):
        if found["mark"] not in (None, ":"):
            if found["before"] or language.lower() != "fr-ca":  # Canada sets none there.
                yield *found.span(), NARROW
        elif found.lastgroup:
            yield *found.span(), NO_BREAK
