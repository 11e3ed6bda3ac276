"""Carries the place of a user's text through a template's XML.

A tag of Unicode noncharacters goes before the text. It stands for a number in a list of texts,
and no filter that changes letters or digits can harm it.
"""

import re
from collections.abc import Sequence
from typing import Self

from playaids.problems import Located, Place
from playaids.text.hidden_notes import Abridged, as_typed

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
        key = (text, text.place, getattr(text.place, "typed", None))
        if key not in self._tags:
            self._tags[key] = f"{len(self._texts):x}".translate(TO_TAG) + TAG_END
            self._texts.append(text)
        return self._tags[key]

    def as_markdown(self, xml_text: str, *, for_gm: bool) -> str:
        """Puts each user's text back as Markdown: for the GM, with its secrets."""
        first, *rest = TAG.split(xml_text)
        pieces = [first]
        for digits, following in zip(rest[::2], rest[1::2], strict=True):
            number = int(digits.translate(FROM_TAG), 16)
            text = self._texts[number] if number < len(self._texts) else None
            if text is not None and following.startswith(text) and as_typed(text) is not text:
                assert isinstance(text.place, Abridged)
                whole = as_typed(text) if for_gm else text.at(text.place, text.place.markdown)
                pieces += [self.tag(whole), whole, following[len(text) :]]
            else:
                pieces += [digits, TAG_END, following]
        return "".join(pieces)

    def untagged(self, xml_text: str) -> tuple[str, list[Located]]:
        """Returns the text as it prints, and the users' texts that went into it."""
        if TAG_END not in xml_text:
            return xml_text, []
        numbers = [int(digits.translate(FROM_TAG), 16) for digits in TAG.findall(xml_text)]
        return TAG.sub("", xml_text), [self._texts[n] for n in numbers if n < len(self._texts)]
