"""Sets a <text>: places its lines, with their icons, links and pen marks."""

from collections.abc import Iterator
from itertools import groupby
from math import fsum

from playaids.press.layout.context import Engine, Frame, TooWide, Type, share
from playaids.press.layout.inline_icons import placed_icon
from playaids.press.layout.line_breaking import Breaker, filled_lines
from playaids.press.layout.words import HIGHLIGHTER, Run, words_of
from playaids.press.model.display_list import MM_PER_PT, SLACK, Bounds, Group, Link, Shape, Text
from playaids.press.model.shapes import rectangle, shape
from playaids.press.template.xml_tree import LEADER, Element
from playaids.problems import Place

DESCENDERS = frozenset("gjpqyQ,;()")
DESCENT = 0.2
LEADER_GAP = 1.2


def text_width(element: Element, engine: Engine, type: Type) -> float:
    words = words_of(element, engine, type, [])
    return max(width for width, _ in filled_lines(words, float("inf")))


def lay_text(element: Element, frame: Frame) -> Group:
    base = frame.type
    cap_height = frame.engine.fonts.main_font(base.font, base.bold, base.italic).cap_height
    breaker = Breaker(element, frame.engine, base, frame.width)
    lines = breaker.lines()
    points = base.points
    sizes = [
        max([points if run.type is base else run.type.points for run in runs] or [points])
        for _, runs in lines
    ]
    needed = fsum(sizes) * base.leading * MM_PER_PT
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
                own = points if run.type is base else run.type.points
                texts.append(_placed_text(run, x, baselines[-1], own, source))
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
    group.links, group.problems = links, breaker.problems
    return group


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
        left, x, type = x, x + fsum(run.width for run in stretch), stretch[-1].type
        if is_boxed:
            em = type.points * MM_PER_PT
            around = Bounds(left, baseline - 0.84 * em, x, baseline + 0.24 * em)
            yield shape([rectangle(around)], 0.4, type.ink)


def _placed_text(run: Run, x: float, baseline: float, size: float, source: Place | None) -> Text:
    text, font, type, width = run
    baseline -= type.rise * size * MM_PER_PT
    below = 0 if DESCENDERS.isdisjoint(text) else DESCENT * size * MM_PER_PT
    bounds = Bounds(x, baseline - font.cap_height * size * MM_PER_PT, x + width, baseline + below)
    return Text(bounds, baseline, text, font, size, type.tracking, type.ink, type.fine, source)
