"""A <text> as one string, so that any stretch of it can be measured or set on its own."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from playaids.press.fonts.shaping import CJK
from playaids.press.layout.context import Engine, Type
from playaids.press.layout.inline_icons import ICON_SIGN
from playaids.press.layout.line_breaking import Breaker
from playaids.press.layout.retyping import spaced
from playaids.press.layout.words import SOFT_BREAK
from playaids.press.model.display_list import SLACK
from playaids.press.template.source_map import Mixed
from playaids.press.template.xml_tree import Element
from playaids.problems import derived
from playaids.text.soft_hyphens import SOFT_HYPHEN

BREAK = "\0"
WORD = re.compile(rf"[^ \t\n\0{CJK}]*?(?:[{CJK}]|\w\w-(?=\w\w)|\w\xad(?=\w))|[^ \t\n\0]+")
JOINTS = "/.-_?&=,"
Stretch = tuple[int, int]


class Paragraph:
    def __init__(self, element: Element, engine: Engine, type: Type) -> None:
        """Takes a <text>, and the type inside it."""
        element = spaced(element, engine.writing.language)
        self.element, self.engine, self.type = element, engine, type
        self.leaves = list(_leaves(element, ()))
        self.starts = list(accumulate((len(leaf) for leaf, _ in self.leaves), initial=0))
        self.text = "".join(leaf for leaf, _ in self.leaves)

    def content(self, start: int, end: int) -> tuple[Element | str, ...]:
        parts: list[Element | str] = []
        for index in range(bisect_right(self.starts, start) - 1, bisect_left(self.starts, end)):
            (leaf, wrappers), at = self.leaves[index], self.starts[index]
            text = leaf[max(0, start - at) : end - at]
            if at + len(leaf) >= end > 1 and SOFT_BREAK.match(self.text, end - 1):
                text = text[:-1] + "-"
            text = Mixed.of(text, leaf.parts) if isinstance(leaf, Mixed) else derived(text, leaf)
            part = Element("br", {}) if leaf == BREAK else text
            for wrapper in reversed(wrappers):
                part = wrapper.holding([part])
            parts.append(part)
        return tuple(parts)

    def bare(self, start: int, end: int) -> Element:
        return Element("text", {}, self.content(start, end), self.element.source)

    def width(self, start: int, end: int) -> float:
        return self.engine.natural_width(self.bare(start, end), self.type)

    def words(self) -> list[Stretch]:
        return [word.span() for word in WORD.finditer(self.text)]

    def lines(self, room: float) -> Iterator[Stretch]:
        spans = self.words() if BREAK not in self.text and SOFT_HYPHEN not in self.text else []
        counts = (
            Breaker(self.element, self.engine, self.type, room).words_per_line() if spans else []
        )
        if counts and sum(counts) == len(spans):  # Our words are the typesetter's, as is usual.
            for first, end in pairwise(accumulate(counts, initial=0)):
                yield spans[first][0], spans[end - 1][1]
            return
        start = 0
        for forced in self.text.split(BREAK):
            words = [w.span() for w in WORD.finditer(self.text, start, start + len(forced))]
            if not words:
                yield start, start
            first, count = 0, 8
            while first < len(words):
                left, most = words[first][0], len(words) - first
                count = guess = min(count, most)
                while count > 1 and self.width(left, words[first + count - 1][1]) > room + SLACK:
                    count -= 1
                while guess <= count < most and (
                    self.width(left, words[first + count][1]) <= room + SLACK
                ):
                    count += 1
                first += count
                yield left, words[first - 1][1]
            start += len(forced) + 1

    def with_long_words_broken(self, room: float) -> Element:
        """Returns the text with too wide words broken, at a slash or the like if there is one."""
        content: list[Element | str] = []
        done = 0
        for start, end in self.words():
            while (cut := self._reach(start, end, room)) < end:
                joint = max(self.text.rfind(each, (start + cut) // 2, cut) for each in JOINTS)
                start = joint + 1 if joint >= 0 else cut
                content += [*self.content(done, start), Element("br", {})]
                done = start
        return self.element.holding([*content, *self.content(done, len(self.text))])

    def _reach(self, start: int, end: int, room: float) -> int:
        most = 32
        while self.width(start, stop := min(end, start + most)) <= room:
            if stop == end:
                return end
            most *= 2
        ends = range(start + 1, stop)
        return start + max(1, bisect_right(ends, room, key=lambda at: self.width(start, at)))


def _leaves(
    element: Element, wrappers: tuple[Element, ...]
) -> Iterator[tuple[str, tuple[Element, ...]]]:
    for part in element.content:
        if isinstance(part, str):
            yield part, wrappers
        elif part.tag == "br":
            yield BREAK, ()
        elif part.tag == "icon":
            yield ICON_SIGN, (*wrappers, part)
        else:
            yield from _leaves(part, (*wrappers, part))
