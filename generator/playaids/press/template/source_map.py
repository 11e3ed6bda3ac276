"""Carries the place of a user's text through a template's XML.

A tag of Unicode noncharacters goes before the text. It stands for a number in a list of texts,
and no filter that changes letters or digits can harm it.
"""

import re
from collections.abc import Sequence
from typing import Self

from playaids.problems import Located, Place

TAG = re.compile("([\ufdd0-\ufddf]+)\ufde0")
TAG_END = "\ufde0"
DIGITS = "".join(map(chr, range(0xFDD0, 0xFDE0)))
TO_TAG = str.maketrans("0123456789abcdef", DIGITS)
FROM_TAG = str.maketrans(DIGITS, "0123456789abcdef")


class Mixed(Located):
    """A stretch of a template's output that holds users' texts. Its place is the longest one's."""

    __slots__ = ("parts",)
    parts: Sequence[Located]

    @classmethod
    def at(cls, place: Place, text: str) -> Self:
        mixed = super().at(place, text)
        mixed.parts = [Located.at(place, text)]
        return mixed

    @classmethod
    def of(cls, text: str, parts: Sequence[Located]) -> Self:
        mixed = cls.at(max(parts, key=len).place, text)
        mixed.parts = parts
        return mixed


class Origins:
    def __init__(self) -> None:
        self._texts: list[Located] = []
        self._tags: dict[tuple[object, ...], str] = {}

    def tag(self, text: Located) -> str:
        key = (text, text.place)
        if key not in self._tags:
            self._tags[key] = f"{len(self._texts):x}".translate(TO_TAG) + TAG_END
            self._texts.append(text)
        return self._tags[key]

    def untagged(self, xml_text: str) -> tuple[str, list[Located]]:
        """Returns the text as it prints, and the users' texts that went into it."""
        if TAG_END not in xml_text:
            return xml_text, []
        numbers = [int(digits.translate(FROM_TAG), 16) for digits in TAG.findall(xml_text)]
        return TAG.sub("", xml_text), [self._texts[n] for n in numbers if n < len(self._texts)]
