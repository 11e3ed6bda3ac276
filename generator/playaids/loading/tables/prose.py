"""Tells a title, a note or a total from the entries around it, as a reader's eye does."""

import re
from collections.abc import Sequence
from statistics import median

from playaids.loading.tables.rolls import DIE
from playaids.loading.tables.shape import TableShape
from playaids.loading.tables.words import heading, headings, pattern

NOTE = re.compile(rf"(?i)[;%] |-- |/\*|©|https?://|>\s|{pattern('note')}s?\s*:")
TOTAL = re.compile(rf"(?i)\W*(?:{pattern('total')}s?\b[^\d]{{0,20}}\d|\d+ {pattern('total')}\W*$)")
STOP = re.compile(r"""\w\w[)"”’»]*[.!?…]+[)"”’»*_]*$|^\(.*\)$|[ ][!?]$""")


class Entries:
    """What a table's entries are like, judged by the first of them."""

    def __init__(self, texts: Sequence[str], shape: TableShape) -> None:
        self.shape, self.texts = shape, [text for text in texts[:200] if text] or ["x"]
        self.lengths = [len(text.split()) for text in self.texts]
        self.usual = median(self.lengths)
        stops = sum(map(bool, map(STOP.search, self.texts)))
        self.are_sentences = stops * 2 > len(self.texts) or stops * 3 > len(self.texts) + 1
        self.are_small = sum(x[0].isupper() for x in self.texts) * 2 < len(self.texts)
        self.are_loud = sum(map(str.isupper, self.texts)) * 2 >= len(self.texts)

    def is_note(self, text: str) -> bool:
        """Whether it is labelled as a note, or is a sentence among nouns."""
        length = len(text.split())
        is_sentence = STOP.search(text) or (self.are_small and text[0].isupper() and length > 5)
        is_long = length > max(3, self.usual + 1) and not self.are_sentences
        return bool(NOTE.match(text) or (is_long and is_sentence))

    def names_a_table(self, text: str) -> bool:
        known = {*self.shape.headings, *headings("table")}
        return not known.isdisjoint(map(heading, re.findall(r"\w+", text[:200])))

    def is_capital(self, text: str) -> bool:
        return text[0].isupper() and all(each[0].islower() for each in self.texts)

    def is_loud(self, text: str) -> bool:
        return text.isupper() and 4 < len(text) < 40 and not self.are_loud

    def is_longest(self, text: str) -> bool:
        return len(text.split()) > max(self.lengths) + 1

    def is_title(self, text: str, *, is_apart: bool) -> bool:
        """Whether nobody would take this line above the entries for one of them."""
        if self.is_note(text):
            return True
        is_short, is_capital = len(text.split()) < 7, self.is_capital(text)
        is_named = self.names_a_table(text) and (is_short or self.usual < 4)
        is_plural = text[0].isupper() and text.endswith("s") and " " in text
        if not is_apart:
            is_plural &= text.istitle()
            return is_named and (is_plural or is_capital or self.is_longest(text))
        if self.are_sentences:
            return is_named or (is_short and not STOP.search(text))
        is_marked = bool(DIE.search(text)) or text[-1] in "?…" or text.endswith("...")
        is_capital |= self.are_small and text[0].isupper() and " " in text
        is_long = self.is_longest(text) and self.usual < 4
        return is_named or is_marked or is_capital or is_long or self.is_loud(text)
