"""Sets a <text>: measures its words, and breaks them into lines."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from playaids.press.fonts.families import missing_glyph
from playaids.press.fonts.shaping import CJK, Font
from playaids.press.layout.context import Engine, Frame, TooWide, Type, share
from playaids.press.layout.hyphenating import Hyphenator
from playaids.press.layout.inline_icons import ICON_SIGN, icon_ems, placed_icon
from playaids.press.layout.retyping import spaced
from playaids.press.model.colours import hard_to_read
from playaids.press.model.display_list import MM_PER_PT, SLACK, Bounds, Group, Link, Shape, Text
from playaids.press.model.shapes import rectangle, shape
from playaids.press.template.xml_tree import LEADER, LEADS_TO, Element
from playaids.problems import Place, Problem
from playaids.text.alphabets import upper
from playaids.text.soft_hyphens import SOFT_HYPHEN

TOKEN = re.compile(rf"[ \t\n]+|[{CJK}]|[^ \t\n{CJK}]+?(?<=\w\w)-(?=\w\w)|[^ \t\n{CJK}]+")
CHUNK = re.compile(r" ?[^ ]+| +")
BREAKS_AFTER = re.compile(rf"(\w-|[{CJK}])$")
DESCENDERS = frozenset("gjpqyQ,;()")
DESCENT = 0.2
SOFT_BREAK = re.compile(r"(?<=\w)\xad(?=\w)")
HIGHLIGHTER = "#ffe98a"
LEADER_GAP = 1.2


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
    soft: tuple[int, ...] = ()
    """How many letters stand before each soft hyphen, where it may break after all."""


def text_width(element: Element, engine: Engine, type: Type) -> float:
    words = _words(element, engine, type, [])
    return max(width for width, _ in _lines(words, float("inf")))


def lay_text(element: Element, frame: Frame) -> Group:
    problems: list[Problem] = []
    base = frame.type
    cap_height = frame.engine.fonts.main_font(base.font, base.bold, base.italic).cap_height
    words = _words(element, frame.engine, base, problems)
    lines = list(_lines(words, frame.width, _hyphenator(frame.engine, base, words)))
    points = base.points
    sizes = [
        max([points if run.type is base else run.type.points for run in runs] or [points])
        for _, runs in lines
    ]
    needed = sum(sizes) * base.leading * MM_PER_PT
    height = frame.height_for(element, needed)
    if any(width > frame.width + SLACK for width, _ in lines):
        raise TooWide(element)
    top = (height - needed) * share(element.attrs.get("justify", ""))
    texts, baselines, source = [], [], element.blamed
    shapes: list[Shape] = []
    links: list[Link] = []
    icons: list[tuple[float, float, Group]] = []
    for (width, runs), size in zip(lines, sizes, strict=True):
        # Capitals sit in the middle of their line, so that centred text looks centred.
        baselines.append(top + (base.leading + cap_height) * size * MM_PER_PT / 2)
        x = (frame.width - width) * share(base.align)
        if any(run.type.boxed for run in runs):
            shapes += _boxes(runs, x, baselines[-1])
        for run in runs:
            if icon := run.type.icon:
                for index in range(len(run.text)):
                    left = x + run.width * index / len(run.text)
                    icons.append(placed_icon(icon, frame.engine, run.type, left, baselines[-1]))
            else:
                texts.append(
                    _placed_text(
                        run, x, baselines[-1], source, size if len(runs) == 1 else run.type.points
                    )
                )
            if run.type.struck or run.type.marked:
                shapes += _pen_marks(run, x, baselines[-1])
            if run.type.leads_to:
                bottom = top + size * base.leading * MM_PER_PT
                links.append(Link(Bounds(x, top, x + run.width, bottom), run.type.leads_to))
            x += run.width
        top += size * base.leading * MM_PER_PT
    if LEADER in element.attrs and x + LEADER_GAP < frame.width:
        dots = [(frame.width, baselines[-1]), (x + LEADER_GAP, baselines[-1])]
        shapes.append(shape([dots], 0.5, base.ink, dash=0.3))
    group = Group(frame.width, height, icons, baseline=baselines[0], shapes=shapes, texts=texts)
    group.links, group.problems = links, problems
    return group


def takes_at_most(most: int, element: Element, engine: Engine, type: Type, width: float) -> bool:
    """Says whether a text fits on so many lines, with no word hyphenated."""
    widths = [each for each, _ in _lines(_words(element, engine, type, []), width)]
    return len(widths) <= most and max(widths) <= width + SLACK


def words_per_line(element: Element, engine: Engine, type: Type, width: float) -> list[int]:
    """Returns how many words each line takes, of a text with no line breaks or soft hyphens."""
    counts, used = list[int](), 0.0
    for space, _, wide, _ in _words(element, engine, type, []):
        used += (space.width if space else 0) + wide
        if not counts or used > width + SLACK:
            counts.append(0)
            used = wide
        counts[-1] += 1
    return counts


def with_breaks_marked(element: Element, engine: Engine, type: Type, width: float) -> Element:
    """Returns the text with soft hyphens in the words that its lines would hyphenate."""
    words = _words(element, engine, type, [])
    if not (hyphenator := _hyphenator(engine, type, words)):
        return element
    list(_lines(words, width, hyphenator))
    return hyphenator.marked(spaced(element, engine.writing.language))


def _hyphenator(engine: Engine, type: Type, words: list[Word]) -> Hyphenator | None:
    if type.hyphens == "no" and not type.must_break:
        return None
    return Hyphenator(engine.writing.patterns, type, len(words))


def _pen_marks(run: Run, x: float, baseline: float) -> Iterator[Shape]:
    """Yields the highlight behind a run, and the line through it."""
    em, right = run.type.points * MM_PER_PT, x + run.width
    if run.type.marked:
        behind = Bounds(x, baseline - 0.82 * em, right, baseline + 0.24 * em)
        yield shape([rectangle(behind)], 0, fill=HIGHLIGHTER)
    if run.type.struck:
        through = Bounds(x, baseline - 0.29 * em, right, baseline - 0.22 * em)
        yield shape([rectangle(through)], 0, fill=run.type.ink)


def _boxes(runs: list[Run], x: float, baseline: float) -> Iterator[Shape]:
    """Yields a box around each stretch of a line that is a secret."""
    for is_boxed, group in groupby(runs, lambda run: run.type.boxed):
        stretch = list(group)
        left, x, type = x, x + sum(run.width for run in stretch), stretch[-1].type
        if is_boxed:
            em = type.points * MM_PER_PT
            around = Bounds(left, baseline - 0.84 * em, x, baseline + 0.24 * em)
            yield shape([rectangle(around)], 0.4, type.ink)


def _placed_text(run: Run, x: float, baseline: float, source: Place | None, size: float) -> Text:
    text, font, type, width = run
    below = 0 if DESCENDERS.isdisjoint(text) else DESCENT * size * MM_PER_PT
    bounds = Bounds(x, baseline - font.cap_height * size * MM_PER_PT, x + width, baseline + below)
    return Text(bounds, baseline, text, font, size, type.tracking, type.ink, type.fine, source)


def _spans(element: Element, engine: Engine, type: Type) -> Iterator[tuple[str | None, Type]]:
    for part in element.content:
        if isinstance(part, str):
            text = upper(part, engine.writing.language) if type.caps else part
            yield unicodedata.normalize("NFC", text), type
        elif part.tag == "br":
            yield None, type
        elif part.tag == "span":
            yield from _spans(part, engine, engine.inherit(type, part))
        elif LEADS_TO in part.attrs:
            yield from _spans(part, engine, type._replace(leads_to=part.attrs[LEADS_TO]))
        elif part.tag == "icon":
            yield ICON_SIGN, engine.inherit(type, part)._replace(icon=part)
        elif part.tag == "_struck":
            yield from _spans(part, engine, type._replace(struck=True))
        elif part.tag == "_boxed":
            yield from _spans(part, engine, type._replace(boxed=True))
        elif part.tag == "_marked":
            marked = type._replace(marked=True, ink="black", ground=HIGHLIGHTER)
            yield from _spans(part, engine, marked)
        else:
            bold, italic = type.bold or part.tag == "b", type.italic or part.tag == "i"
            yield from _spans(part, engine, type._replace(bold=bold, italic=italic))


def _words(element: Element, engine: Engine, base: Type, problems: list[Problem]) -> list[Word]:
    """Returns a text's measured words, and adds to `problems` what is wrong with them."""
    words: list[Word] = engine.words.get((element.content, base), [])
    if words:
        return words
    space, joins, lacking = None, False, set()
    for text, type in _spans(spaced(element, engine.writing.language), engine, base):
        if text is None:
            words.append(Word(None, [], 0))
            space, joins = None, False
            continue
        if text.strip() and (problem := hard_to_read(text, type.ink, type.ground, None)):
            problems.append(problem._replace(place=element.blamed))
        known, usual = engine.tokens.get(type) or engine.tokens.setdefault(type, ({}, {}))
        is_usual = False
        for chunk in CHUNK.findall(text):
            if is_usual and (word := usual.get(chunk)):
                words.append(word)
                space, joins = None, True
                continue
            before = len(words)
            for token in TOKEN.findall(chunk):
                if token not in known:
                    known[token] = _measured(token, engine, type)
                runs, width, missing, is_space, may_break = known[token]
                for character in missing:
                    if character not in lacking:
                        lacking.add(character)
                        problems.append(missing_glyph(character, element))
                if is_space:
                    space, joins = runs[0], False
                    if words and words[-1].runs and words[-1].runs[-1].font is not space.font:
                        space = _space_after(words[-1].runs[-1], space)
                elif runs:
                    soft = _soft_breaks(token) if SOFT_HYPHEN in token else ()
                    if joins:
                        last = words.pop()
                        letters = sum([len(run.text) for run in last.runs])
                        soft = (*last.soft, *[letters + at for at in soft])
                        space, runs = last.space, _joined(last.runs, runs)
                        width = sum([run.width for run in runs])
                    words.append(Word(space, runs, width, soft))
                    space, joins = None, not may_break
            # After a word in the space's own font, the same chunk always makes the same word.
            blank = known[" "].runs[0] if " " in known else None
            is_usual = bool(blank and joins and words[-1].runs[-1].font is blank.font)
            is_one_word = chunk[0] == " " and len(words) == before + 1 and not lacking
            if is_usual and is_one_word and words[-1].space is blank:
                usual[chunk] = words[-1]
    if not problems:  # A problem names its own element, so an equal text cannot share it.
        engine.words[element.content, base] = words
    return words


def _measured(token: str, engine: Engine, type: Type) -> Token:
    if type.icon:
        width = icon_ems(type.icon, engine) * type.points * MM_PER_PT
        font = engine.fonts.main_font(type.font, type.bold, type.italic)
        return Token([Run(token, font, type, width)], width, "", False, False)
    is_space = token[0] in " \t\n"
    text = " " if is_space else token.replace(SOFT_HYPHEN, "")
    if not text:
        return Token([], 0, "", False, False)
    pieces, missing = engine.fonts.pieces(type.font, type.bold, type.italic, text)
    em, tracking = type.points * MM_PER_PT, type.tracking * MM_PER_PT
    runs = [Run(s, font, type, ems * em + tracking * n) for s, font, ems, n in pieces]
    width = sum([run.width for run in runs])
    return Token(runs, width, missing, is_space, bool(BREAKS_AFTER.search(token)))


def _soft_breaks(token: str) -> tuple[int, ...]:
    starts = [found.start() for found in SOFT_BREAK.finditer(token)]
    return tuple(at - token.count(SOFT_HYPHEN, 0, at) for at in starts)


def _letters(word: Word, start: int, end: int | None) -> Word:
    """Returns a part of a word, with a hyphen unless it is the last."""
    runs, at = [], 0
    for text, font, type, width in word.runs:
        if part := text[max(0, start - at) : None if end is None else max(0, end - at)]:
            is_last = end is not None and at + len(text) >= end
            run = Run(text, font, type, width)
            runs.append(run if type.icon else _run(part + "-" * is_last, font, type))
        at += len(text)
    soft = tuple(each - start for each in word.soft if each > start and end is None)
    return Word(None if start else word.space, runs, sum([run.width for run in runs]), soft)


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
    if last.font is not font or last.type != type or type.icon:
        return before + after
    return [*before[:-1], _run(last.text + text, font, type), *after[1:]]


def _lines(
    words: list[Word], room: float, hyphenator: Hyphenator | None = None
) -> Iterator[tuple[float, list[Run]]]:
    """Yields each line's width and runs. Words of one type and font are one run."""
    used, line, most = 0.0, list[Run](), room + SLACK
    # The last run is kept in its parts while it grows, as that is where the time goes.
    text, font, type, wide = "", None, None, 0.0
    for word in words:
        space, runs, width, soft = word
        gap = space.width if space else 0
        if space and not soft and used + gap + width <= most and len(runs) == 1:
            run = runs[0]
            if run.font is font is space.font and run.type == type == space.type:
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
