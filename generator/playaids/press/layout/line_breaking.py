"""Breaks a text's measured words into lines."""

from collections.abc import Iterator
from itertools import takewhile
from math import fsum

from playaids.press.layout.context import Engine, Type
from playaids.press.layout.hyphenating import Hyphenator
from playaids.press.layout.retyping import spaced
from playaids.press.layout.words import Run, Word, run_of, words_of
from playaids.press.model.display_list import SLACK
from playaids.press.template.xml_tree import Element
from playaids.problems import Problem

Line = tuple[float, list[Run]]
SIZES = frozenset({"size", "tracking", "fine"})
SCALE = Type._fields.index("scale")


class Breaker:
    """Breaks one text at one width.

    A text that shrinks evenly keeps the words of its full size, and gets longer lines instead, so
    that trying a size measures nothing anew.
    """

    def __init__(self, element: Element, engine: Engine, type: Type, width: float) -> None:
        self.element, self.engine, self.type = element, engine, type
        self.ratio, self.room = 1.0, width
        if type.scale != 1 and not type.tracking and _is_one_size(element):
            type = _at_scale(type, 1)
            self.ratio = self.type.points / type.points
            self.room = (width + SLACK) / self.ratio - SLACK
        self.measured_in, self.problems = type, list[Problem]()
        self.words = words_of(element, engine, type, self.problems)

    def lines(self) -> list[Line]:
        """Returns each line's width and runs."""
        lines = filled_lines(self.words, self.room, self._hyphenator())
        if self.measured_in is self.type:
            return list(lines)
        return [(width * self.ratio, [*map(self._shrunk, runs)]) for width, runs in lines]

    def words_per_line(self) -> list[int]:
        """Returns how many words each line takes, with none hyphenated."""
        counts, used = list[int](), 0.0
        for space, _, width, _ in self.words:
            used += (space.width if space else 0) + width
            if not counts or used > self.room + SLACK:
                counts.append(0)
                used = width
            counts[-1] += 1
        return counts

    def takes_at_most(self, most: int) -> bool:
        """Says whether it fits on so many lines, with no word hyphenated but at a soft hyphen."""
        widths = [width for width, _ in filled_lines(self.words, self.room)]
        return len(widths) <= most and max(widths) <= self.room + SLACK

    def with_breaks_marked(self) -> Element:
        """Returns the text with soft hyphens in the words that its lines would hyphenate."""
        if not (hyphenator := self._hyphenator()):
            return self.element
        list(filled_lines(self.words, self.room, hyphenator))
        return hyphenator.marked(spaced(self.element, self.engine.writing.language))

    def _hyphenator(self) -> Hyphenator | None:
        if self.type.hyphens == "no" and not self.type.must_break:
            return None
        return Hyphenator(self.engine.writing.patterns, self.type, len(self.words))

    def _shrunk(self, run: Run) -> Run:
        text, font, type, width = run
        type = self.type if type == self.measured_in else _at_scale(type, self.type.scale)
        return Run(text, font, type, width * self.ratio)


def _is_one_size(element: Element) -> bool:
    return all(SIZES.isdisjoint(child.attrs) and _is_one_size(child) for child in element.children)


def _at_scale(type: Type, scale: float) -> Type:
    return Type._make((*type[:SCALE], scale, *type[SCALE + 1 :]))  # _replace() is slow.


def filled_lines(
    words: list[Word], room: float, hyphenator: Hyphenator | None = None
) -> Iterator[Line]:
    """Yields each line's width and runs. Words of one type and font are one run."""
    used, line, most = 0.0, list[Run](), room + SLACK
    # The last run is kept in its parts while it grows, as that is where the time goes.
    text, font, type, wide = "", None, None, 0.0
    for word in words:
        space, runs, width, soft = word
        gap = space.width if space else 0
        if space and not soft and used + gap + width <= most and len(runs) == 1:
            run = runs[0]
            if run.font is font is space.font and run.type is type is space.type:
                text, wide, used = f"{text} {run.text}", wide + gap + width, used + gap + width
                continue
        left = room - used - gap if text else room
        if hyphenator and width > left + SLACK and not soft:
            letters = "".join([run.text for run in runs])
            if points := hyphenator.points(letters, width, left, room):
                word = word._replace(soft=points)
        for space, runs, width, _ in _hyphenated(word, left, room) if word.soft else (word,):
            if not runs or (text and used + gap + width > most):
                yield used, [*line, Run(text, font, type, wide)] if font and type else []
                used, line, text, font, type = 0.0, [], "", None, None
            for run in [space, *runs] if text and space else runs:
                used += run.width
                if run.font is font and run.type == type:
                    text, wide = text + run.text, wide + run.width
                    continue
                if font and type:
                    line.append(Run(text, font, type, wide))
                text, font, type, wide = run
    yield used, [*line, Run(text, font, type, wide)] if font and type else []


def _hyphenated(word: Word, left: float, room: float) -> Iterator[Word]:
    """Yields a word's parts and the line breaks between, given the room `left` on its line."""
    while word.soft and word.width > left + SLACK:
        fits = takewhile(lambda at: _letters(word, 0, at).width <= left + SLACK, word.soft)  # noqa: B023
        if at := max(fits, default=word.soft[0] if left >= room else 0):
            yield _letters(word, 0, at)
            word = _letters(word, at, None)
        yield Word(None, [], 0)
        left = room
    yield word


def _letters(word: Word, start: int, end: int | None) -> Word:
    """Returns a part of a word, with a hyphen unless it is the last."""
    runs, at = [], 0
    for text, font, type, width in word.runs:
        if part := text[max(0, start - at) : None if end is None else max(0, end - at)]:
            is_last = end is not None and at + len(text) >= end
            run = Run(text, font, type, width)
            runs.append(run if type.icon else run_of(part + "-" * is_last, font, type))
        at += len(text)
    soft = tuple(each - start for each in word.soft if each > start and end is None)
    return Word(None if start else word.space, runs, fsum([run.width for run in runs]), soft)
