"""Sets a <text>: measures its words, and breaks them into lines."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from playaids.press.fonts.families import missing_glyph
from playaids.press.fonts.shaping import CJK, Font
from playaids.press.layout.context import Engine, Frame, Overflow, Type, share
from playaids.press.model.colours import hard_to_read
from playaids.press.model.display_list import MM_PER_PT, SLACK, Bounds, Group, Text
from playaids.press.template.xml_tree import Element
from playaids.problems import Place, Problem

TOKEN = re.compile(rf"[ \t\n]+|[{CJK}]|[^ \t\n{CJK}]+?(?<=\w\w)-(?=\w\w)|[^ \t\n{CJK}]+")
BREAKS_AFTER = re.compile(rf"(\w-|[{CJK}])$")
DESCENDERS = frozenset("gjpqyQ,;()")
DESCENT = 0.2


class Run(NamedTuple):
    text: str
    font: Font
    type: Type
    width: float


class Token(NamedTuple):
    runs: list[Run]
    width: float
    missing: str
    is_space: bool
    may_break: bool


class Word(NamedTuple):
    """A stretch that no line breaks, and the space before it. With no runs, a line break."""

    space: Run | None
    runs: list[Run]
    width: float


def text_width(element: Element, engine: Engine, type: Type) -> float:
    words = _words(element, engine, type, [])
    return max(width for width, _ in _lines(words, float("inf")))


def lay_text(element: Element, frame: Frame) -> Group:
    problems: list[Problem] = []
    base = frame.type
    cap_height = frame.engine.fonts.main_font(base.font, base.bold, base.italic).cap_height
    lines = list(_lines(_words(element, frame.engine, base, problems), frame.width))
    sizes = [max([run.type.points for run in runs], default=base.points) for _, runs in lines]
    needed = sum(sizes) * base.leading * MM_PER_PT
    height = frame.height_for(element, needed)
    if any(width > frame.width + SLACK for width, _ in lines):
        raise Overflow(element)
    top = (height - needed) * share(element.attrs.get("justify", ""))
    texts, baselines, source = [], [], element.blamed
    for (width, runs), size in zip(lines, sizes, strict=True):
        # Capitals sit in the middle of their line, so that centred text looks centred.
        baselines.append(top + (base.leading + cap_height) * size * MM_PER_PT / 2)
        x = (frame.width - width) * share(base.align)
        for run in runs:
            texts.append(_placed_text(run, x, baselines[-1], source))
            x += run.width
        top += size * base.leading * MM_PER_PT
    return Group(frame.width, height, baseline=baselines[0], texts=texts, problems=problems)


def _placed_text(run: Run, x: float, baseline: float, source: Place | None) -> Text:
    text, font, type, width = run
    size = type.points
    below = 0 if DESCENDERS.isdisjoint(text) else DESCENT * size * MM_PER_PT
    bounds = Bounds(x, baseline - font.cap_height * size * MM_PER_PT, x + width, baseline + below)
    return Text(bounds, baseline, text, font, size, type.tracking, type.ink, type.fine, source)


def _spans(element: Element, engine: Engine, type: Type) -> Iterator[tuple[str | None, Type]]:
    for part in element.content:
        if isinstance(part, str):
            yield unicodedata.normalize("NFC", part.upper() if type.caps else part), type
        elif part.tag == "br":
            yield None, type
        elif part.tag == "span":
            yield from _spans(part, engine, engine.inherit(type, part))
        else:
            bold, italic = type.bold or part.tag == "b", type.italic or part.tag == "i"
            yield from _spans(part, engine, type._replace(bold=bold, italic=italic))


def _words(element: Element, engine: Engine, base: Type, problems: list[Problem]) -> list[Word]:
    """Returns a text's measured words, and adds to `problems` what is wrong with them."""
    words: list[Word] = engine.words.get((element.content, base), [])
    if words:
        return words
    space, joins = None, False
    for text, type in _spans(element, engine, base):
        if text is None:
            words.append(Word(None, [], 0))
            space, joins = None, False
            continue
        if text.strip() and (problem := hard_to_read(text, type.ink, type.ground, None)):
            problems.append(problem._replace(place=element.blamed))
        known = engine.tokens.setdefault(type, {})
        for token in TOKEN.findall(text):
            if token not in known:
                known[token] = _measured(token, engine, type)
            runs, width, missing, is_space, may_break = known[token]
            for character in missing:
                problems.append(missing_glyph(character, element))
            if is_space:
                space, joins = runs[0], False
                if words and words[-1].runs and words[-1].runs[-1].font is not space.font:
                    space = _space_after(words[-1].runs[-1], space)
            elif runs:
                if joins:
                    last = words.pop()
                    space, runs = last.space, _joined(last.runs, runs)
                    width = sum([run.width for run in runs])
                words.append(Word(space, runs, width))
                space, joins = None, not may_break
    if not problems:  # A problem names its own element, so an equal text cannot share it.
        engine.words[element.content, base] = words
    return words


def _measured(token: str, engine: Engine, type: Type) -> Token:
    is_space = token[0] in " \t\n"
    text = " " if is_space else token
    pieces, missing = engine.fonts.pieces(type.font, type.bold, type.italic, text)
    em, tracking = type.points * MM_PER_PT, type.tracking * MM_PER_PT
    runs = [Run(s, font, type, ems * em + tracking * n) for s, font, ems, n in pieces]
    width = sum([run.width for run in runs])
    return Token(runs, width, missing, is_space, bool(BREAKS_AFTER.search(token)))


def _space_after(run: Run, space: Run) -> Run:
    """Returns the space in the font of the word before it: readers drop one that stands alone."""
    if run.type != space.type or not run.font.has(" "):
        return space
    return _run(" ", run.font, run.type)


def _run(text: str, font: Font, type: Type) -> Run:
    ems, letters = font.measure(text)
    return Run(text, font, type, (ems * type.points + letters * type.tracking) * MM_PER_PT)


def _joined(before: list[Run], after: list[Run]) -> list[Run]:
    """Joins two parts of a word. Runs of one style are drawn as one, so they are kerned as one."""
    last, (text, font, type, _) = before[-1], after[0]
    if last.font is not font or last.type != type:
        return before + after
    return [*before[:-1], _run(last.text + text, font, type), *after[1:]]


def _lines(words: list[Word], room: float) -> Iterator[tuple[float, list[Run]]]:
    used, line = 0.0, list[Run]()
    for space, runs, width in words:
        gap = space.width if space else 0
        if not runs or (line and used + gap + width > room + SLACK):
            yield used, line
            used, line = 0.0, []
        for run in [space, *runs] if line and space else runs:
            used += run.width
            if line and line[-1].font is run.font and line[-1].type == run.type:
                last = line.pop()
                run = Run(last.text + run.text, run.font, run.type, last.width + run.width)
            line.append(run)
    yield used, line
