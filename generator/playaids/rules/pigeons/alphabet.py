"""Letters in any alphabet: as a tile shows them, in order, and as a set of tiles spells them."""

from collections.abc import Collection
from typing import Annotated
from unicodedata import category, normalize

from playaids.rules.values import Misread, OpenKeys

WRITTEN_OUT = {"ẞ": "SS", "Œ": "OE", "Æ": "AE", "Þ": "TH", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D"}
"""Letters that Unicode does not take apart into a plain letter and an accent."""
FILED_AFTER = {"Ґ": "Г", "Є": "Е", "І": "И", "Ї": "И"}


def capitals(text: str) -> str:
    """The text in capitals. Unlike `upper`, this keeps ß one letter."""
    return normalize("NFC", text.replace("ß", "ẞ").upper())


def tile_letter(typed: str) -> str:
    letter = capitals(normalize("NFKC", typed))
    if len(letter) > 1 and letter.isalpha():
        fix = "Give each letter its own tile. A tile such as LL or CH cannot be used: leave it out."
        raise Misread("is several letters, and a tile holds one", fix)
    if not letter.isalpha():
        fix = 'Use one letter of any alphabet, such as Q or Ñ. Blanks are under "tiles: blank:".'
        raise Misread("is not a single letter", fix)
    return letter


Letter = Annotated[str, OpenKeys(tile_letter, r"^[^\x00-@\[-`{-~][\u0300-\u036f]*$")]


def alphabetical(word: str) -> list[tuple[str, bool, str]]:
    """A sort key. A letter with an accent follows the plain one."""
    letters = capitals(word)
    plain = (FILED_AFTER.get(each) or _folded(each, ())[:1] for each in letters)
    return [(base, each != base, each) for base, each in zip(plain, letters, strict=True)]


def spelled(text: str, tiles: Collection[str]) -> str:
    """The text in capitals, less the accents that these tiles lack. Other characters stay."""
    # Turkish has a capital for the dotted i, and another for the dotless.
    text = capitals(normalize("NFC", text).replace("i", "İ") if "İ" in tiles else text)
    for letter in sorted(set(text).difference(tiles)):
        if not letter.isascii():
            text = text.replace(letter, _folded(letter, tiles))
    return text


def _folded(letter: str, tiles: Collection[str]) -> str:
    if category(letter) == "Mn":
        return ""
    parts = normalize("NFKD", letter)
    while len(parts) > 1 and category(parts[-1]) == "Mn":
        parts = parts[:-1]
        if normalize("NFC", parts) in tiles:
            return normalize("NFC", parts)
    return WRITTEN_OUT.get(parts, normalize("NFC", parts))
