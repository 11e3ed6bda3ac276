"""Splits a <text> into words, and measures them."""

import re
import unicodedata
from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from playaids.press.fonts.families import missing_glyph
from playaids.press.fonts.shaping import CJK, Font
from playaids.press.layout.context import Engine, Type
from playaids.press.layout.inline_icons import ICON_SIGN, icon_ems
from playaids.press.layout.retyping import spaced
from playaids.press.model.colours import hard_to_read
from playaids.press.model.display_list import MM_PER_PT
from playaids.press.template.xml_tree import LEADS_TO, Element
from playaids.problems import Problem
from playaids.text.alphabets import upper
from playaids.text.soft_hyphens import SOFT_HYPHEN

TOKEN = re.compile(rf"[ \t\n]+|[{CJK}]|[^ \t\n{CJK}]+?(?<=\w\w)-(?=\w\w)|[^ \t\n{CJK}]+")
CHUNK = re.compile(r" ?[^ ]+| +")
BREAKS_AFTER = re.compile(rf"(\w-|[{CJK}])$")
SOFT_BREAK = re.compile(r"(?<=\w)\xad(?=\w)")
HIGHLIGHTER = "#ffe98a"
RISES = {"_raised": 0.45, "_lowered": -0.2}
SHIFTED_SIZE = 0.72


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


def words_of(element: Element, engine: Engine, base: Type, problems: list[Problem]) -> list[Word]:
    """Returns a text's measured words, and adds to `problems` what is wrong with them."""
    words: list[Word] = engine.words.get((element.content, base), [])
    if words:
        return words
    space, joins, lacking = None, False, set()
    for text, style in _spans(spaced(element, engine.writing.language), engine, base):
        if text is None:
            words.append(Word(None, [], 0))
            space, joins = None, False
            continue
        if text.strip() and (problem := hard_to_read(text, style.ink, style.ground, None)):
            problems.append(problem._replace(place=element.blamed))
        # Equal types become one object, which lines compare quickest.
        type, known, usual = engine.tokens.setdefault(style, (style, {}, {}))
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
                        width = fsum([run.width for run in runs])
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
        elif part.tag in RISES:
            small = type._replace(size=type.points * SHIFTED_SIZE, scale=1, least=0, fine=True)
            yield from _spans(part, engine, small._replace(rise=RISES[part.tag]))
        elif part.tag == "_boxed":
            yield from _spans(part, engine, type._replace(boxed=True))
        elif part.tag == "_marked":
            marked = type._replace(marked=True, ink="black", ground=HIGHLIGHTER)
            yield from _spans(part, engine, marked)
        else:
            bold, italic = type.bold or part.tag == "b", type.italic or part.tag == "i"
            yield from _spans(part, engine, type._replace(bold=bold, italic=italic))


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
    width = fsum([run.width for run in runs])
    return Token(runs, width, missing, is_space, bool(BREAKS_AFTER.search(token)))


def _soft_breaks(token: str) -> tuple[int, ...]:
    starts = [found.start() for found in SOFT_BREAK.finditer(token)]
    return tuple(at - token.count(SOFT_HYPHEN, 0, at) for at in starts)


def _space_after(run: Run, space: Run) -> Run:
    """Returns the space in the font of the word before it: readers drop one that stands alone."""
    if run.type != space.type or not run.font.has(" "):
        return space
    return run_of(" ", run.font, run.type)


def run_of(text: str, font: Font, type: Type) -> Run:
    ems, letters = font.measure(text)
    return Run(text, font, type, (ems * type.points + letters * type.tracking) * MM_PER_PT)


def _joined(before: list[Run], after: list[Run]) -> list[Run]:
    """Joins two parts of a word. Runs of one style are drawn as one, so they are kerned as one."""
    last, (text, font, type, _) = before[-1], after[0]
    if last.font is not font or last.type != type or type.icon:
        return before + after
    return [*before[:-1], run_of(last.text + text, font, type), *after[1:]]
