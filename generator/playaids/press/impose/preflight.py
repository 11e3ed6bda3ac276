"""Checks what was actually placed, whichever template placed it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaids.press.model.display_list import Bounds, Group, Picture, Shape, Text, union
from playaids.press.model.sheets import Page, Paper, Placement
from playaids.press.template.vocabulary import SMALLEST_FINE_PRINT, SMALLEST_TYPE
from playaids.problems import Problem, quoted

MOVE_IT = "Move it or make it smaller in the template."


class Survey(NamedTuple):
    ink: Bounds | None
    text: Bounds | None
    problems: tuple[Problem, ...]


class Findings(NamedTuple):
    errors: list[Problem]
    warnings: list[Problem]


class Preflight:
    """Finds the faults on laid-out pages. It surveys a group once, however often it is placed."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._surveys: dict[Group, Survey] = {}

    def check(self, pages: Sequence[Page]) -> Findings:
        """The pages' errors and warnings. One that repeats is given where it first appears."""
        found: dict[Problem, Problem] = {}
        shifted: list[Problem] = []
        for number, (side, _) in enumerate(pages, 1):
            surveys = [self.survey(placement.group) for placement in side.placements]
            if surveys and not any(survey.ink or survey.problems for survey in surveys):
                blank = Problem(None, f"page {number}: the page is blank", "Fill it or remove it.")
                found[blank] = blank
            for placement in side.placements:
                where = f"page {number}, {placement.name}" if placement.name else f"page {number}"
                for problem in self._placement_problems(placement):
                    located = problem._replace(message=f"{where}: {problem.message}")
                    found.setdefault(problem, located)
                if any(side.offset) and not shifted and self._strays(placement, side.offset):
                    message = f"page {number}: the back offset pushes ink off the printable area"
                    fix = "The printer may clip the backs. Try a smaller offset, or --duplex fold."
                    shifted.append(Problem(None, message, fix))
        warnings = [each for each in found.values() if each.severity == "warning"]
        return Findings([e for e in found.values() if e.severity != "warning"], warnings + shifted)

    def survey(self, group: Group) -> Survey:
        if known := self._surveys.get(group):
            return known
        ink = [shape.bounds for shape in group.shapes]
        ink += [picture.bounds for picture in group.pictures]
        text = [mark.bounds for mark in group.texts]
        problems = [*group.problems, *filter(None, map(_too_small, group.texts))]
        for x, y, child in group.children:
            inner = self._surveys.get(child) or self.survey(child)
            problems += inner.problems
            if inner.ink:
                ink.append(inner.ink.moved(x, y) if x or y else inner.ink)
            if inner.text:
                text.append(inner.text.moved(x, y) if x or y else inner.text)
        if group.inner:
            inner = self.survey(group.inner)
            problems += inner.problems
            ink += [group.from_inner(inner.ink)] if inner.ink else []
            text += [group.from_inner(inner.text)] if inner.text else []
        if len(text) > 1 and any(_meetings(text)):
            problems += _overlaps(group)
        all_text = union(text)
        known = Survey(union([*ink, all_text] if all_text else ink), all_text, tuple(problems))
        self._surveys[group] = known
        return known

    def _strays(self, placement: Placement, offset: tuple[float, float] = (0, 0)) -> bool:
        ink = self.survey(placement.group).ink
        return bool(ink and not self._paper.printable.holds(placement.on_sheet(ink).moved(*offset)))

    def _placement_problems(self, placement: Placement) -> Iterator[Problem]:
        group, printable = placement.group, self._paper.printable
        ink, text, problems = self.survey(group)
        yield from problems
        if placement.safe is not None:
            card = Bounds(0, 0, group.width, group.height)
            if ink and not card.inset(-placement.bleed).holds(ink):
                yield _stray(Placement(group), card, "leaves its card")
            elif text and not (safe := card.inset(placement.safe)).holds(text):
                yield _stray(Placement(group), safe, f"is within {placement.safe:g} mm of a cut")
        if self._strays(placement):
            how = f"is outside the printable area, within {self._paper.margin:g} mm of the edge"
            stray = _stray(placement, printable, how)
            pad = f" A <page> needs a pad of {self._paper.margin:g} or more."
            yield stray._replace(fix=stray.fix + pad * (placement.safe is None))


def _too_small(text: Text) -> Problem | None:
    floor = SMALLEST_FINE_PRINT if text.fine else SMALLEST_TYPE
    if text.size >= floor:
        return None
    message = f"{quoted(text.string)} is set at {text.size:g} pt, under the floor of {floor:g} pt"
    fix = f'Use a larger size. Only fine="yes" text goes down to {SMALLEST_FINE_PRINT:g} pt.'
    return Problem(text.source, message, fix)


def _texts(group: Group) -> list[Text]:
    found = []
    for x, y, inner in group.walk():
        texts = [text for text in inner.texts if not text.string.isspace()]
        for text in _texts(inner.inner) if inner.inner else ():
            texts.append(text._replace(bounds=inner.from_inner(text.bounds)))
        found += [text._replace(bounds=text.bounds.moved(x, y)) for text in texts]
    return found


def _meetings(boxes: Sequence[Bounds]) -> Iterator[tuple[int, int]]:
    order = sorted(range(len(boxes)), key=lambda index: boxes[index].top)
    for position, first in enumerate(order):
        for second in order[position + 1 :]:
            if boxes[second].top >= boxes[first].bottom:
                break
            if boxes[first].meets(boxes[second]):
                yield first, second


def _overlaps(group: Group) -> Iterator[Problem]:
    texts = _texts(group)
    for first, second in _meetings([text.bounds for text in texts]):
        under, over = texts[first], texts[second]
        message = f"{quoted(over.string)} overlaps {quoted(under.string)}"
        yield Problem(over.source, message, "Move them apart in the template.")


def _stray(placement: Placement, allowed: Bounds, how: str) -> Problem:
    for text in _texts(placement.group):
        if not allowed.holds(placement.on_sheet(text.bounds)):
            return Problem(text.source, f"{quoted(text.string)} {how}", MOVE_IT)
    for x, y, inner in placement.group.walk():
        marks: list[Shape | Picture] = [*inner.shapes, *inner.pictures]
        for mark in marks:
            if not allowed.holds(box := placement.on_sheet(mark.bounds.moved(x, y))):
                kind = "picture" if isinstance(mark, Picture) else "drawing"
                at = f"{box.left:.0f} mm across and {box.top:.0f} mm down"
                return Problem(None, f"the {kind} at {at} {how}", MOVE_IT)
    return Problem(None, f"a space in the text {how}", MOVE_IT)
