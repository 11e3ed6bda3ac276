"""Finds the numbers that differ between two fillings of a template, and have no dagger."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from html.parser import HTMLParser

NUMBER = re.compile(r"(?<![A-Z\d])\d+(?:\.\d+)?|½")
"""Not the 8 of H8, which names a square."""


class Sentences(HTMLParser):
    """Each sentence, and whether a dagger covers it.

    A sentence has its own, or one ends its paragraph. A figure that stands alone may have the one
    beside it, and a table's cell may have the one in the table's first row or heading.
    """

    def __init__(self, xml):
        super().__init__()
        self.found, self.open = [], []
        self.feed(xml)

    def handle_starttag(self, tag, attrs):
        self.open.append({"tag": tag, "start": len(self.found), "head": None})

    def handle_endtag(self, tag):
        self.open.pop()
        if self.open and self.open[-1]["head"] is None:
            self.open[-1]["head"] = self.found[self.open[-1]["start"] :] or None

    def handle_data(self, data):
        tables = [at for at, each in enumerate(self.open) if each["tag"] in ("table", "grid")]
        for text in filter(None, re.split(r"(?<=[.!?]) ", " ".join(data.split()))):
            if text == "†" and self.found:
                self.found[-1] = self.found[-1][0], True
            near = [text, data.rstrip(" .\n")[-1:]]
            if not re.search("[a-z]{2}", text):
                above = self.open[max(0, tables[-1] - 2) : tables[-1] + 1] if tables else []
                near += [said for each in above for said, _ in each["head"] or ()]
                near += [said for said, _ in self.found[-1:]]
            self.found.append((text, "†" in "".join(near)))


@lru_cache(maxsize=32)
def sentences(xml):
    return Sentences(xml).found


def unmarked_changes(before, after):
    if before == after:
        return []
    old, new = sentences(before), sentences(after)
    plain = [[re.sub("[*†]", "", text) for text, _ in each] for each in (old, new)]
    bare = []
    matcher = SequenceMatcher(None, *plain, autojunk=False)
    for change, start, end, first, last in matcher.get_opcodes():
        was = [NUMBER.findall(text) for text in plain[0][start:end]]
        # Where far more comes than goes, it is another page, and not this one with new numbers.
        is_reworded = change == "replace" and any(was) and last - first <= 2 * len(was) + 2
        for text, is_marked in new[first:last] if is_reworded else ():
            is_one_more = last - first > len(was) and text in plain[0]
            if not (is_marked or is_one_more) and NUMBER.findall(text) not in [[], *was]:
                bare.append(text)
    return bare
