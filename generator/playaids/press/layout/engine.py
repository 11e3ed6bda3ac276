"""Lays out any element: its padding, border and fill, and shrinking its text to fit."""

import gc
from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from playaids.press.fonts.families import Fonts
from playaids.press.images.icons import Icons
from playaids.press.layout import (
    containers,
    first_fit,
    image,
    leaves,
    line_limits,
    tables,
    typesetting,
)
from playaids.press.layout.context import (
    NO_PADDING,
    Engine,
    Frame,
    Overflow,
    TooWide,
    Type,
    Writing,
)
from playaids.press.layout.credit_line import CREDIT_ROOM, credited, keeping_room
from playaids.press.model.display_list import SLACK, Bounds, Group, Link, Shape
from playaids.press.model.shapes import edges, rectangle, shape
from playaids.press.template.vocabulary import SMALLEST_TYPE
from playaids.press.template.xml_tree import IS_TARGET, PROBLEMS, Element
from playaids.problems import InputError, Problem, quoted

SHRINK_STEPS = (*(0.95**step for step in range(1, 18)), 0.3, 0.2, 0.0)
PICTURE_STEP = 0.2
ENGLISH = Writing()


class Kind(NamedTuple):
    lay: Callable[[Element, Frame], Group]
    natural_width: Callable[[Element, Engine, Type], float] = lambda element, engine, type: 0.0


def _refuse_flow(element: Element, frame: Frame) -> Group:
    fix = "Put it directly in the <page> or <card>, or give its card run-on."
    raise InputError(Problem(element.source, "a <flow> cannot stand here", fix))


BOX = Kind(containers.lay_box, containers.widest_child)
KINDS = {
    **dict.fromkeys(("box", "page", "card", "back", "margin"), BOX),
    "row": Kind(containers.lay_row, containers.row_width),
    "stack": Kind(containers.lay_stack, containers.widest_child),
    "first-fit": Kind(first_fit.lay_first_fit, first_fit.first_fit_width),
    "table": Kind(tables.lay_table, tables.table_width),
    "grid": Kind(tables.lay_grid, tables.grid_width),
    "text": Kind(line_limits.lay_text, typesetting.text_width),
    "icon": Kind(leaves.lay_icon, leaves.icon_width),
    "image": Kind(image.lay_image, image.image_width),
    "tick": Kind(leaves.lay_tick, leaves.tick_width),
    "flow": Kind(_refuse_flow),
    "rule": Kind(leaves.lay_rule),
    "line": Kind(leaves.lay_line),
    "space": Kind(leaves.lay_space),
    "continued": Kind(leaves.lay_space),
    "contents": Kind(leaves.lay_space),
    "field": Kind(leaves.lay_field),
}


class Layout:
    """Lays out elements. It keeps each result, so what cards share is measured and drawn once."""

    def __init__(
        self, fonts: Fonts, icons: Icons, least_type: float = 0, writing: Writing = ENGLISH
    ) -> None:
        self.fonts, self.icons, self.writing = fonts, icons, writing
        self.base_type = Type(fonts.default, least=least_type, hyphens=writing.hyphens)
        self._sides: dict[tuple[Element, float, float, float], Group] = {}
        self.shares: dict[tuple[Element, float, float], list[Element]] = {}
        self.parts: dict[tuple[Element, object], Element] = {}
        self.tokens: dict[Type, Any] = {}
        self.words: dict[tuple[object, Type], Any] = {}
        self._types: dict[tuple[object, ...], Type] = {}
        self._widths: dict[tuple[Element, Type], float] = {}
        self._groups: dict[tuple[Element, Type, float, float | None], Group] = {}
        self._older_groups = self._groups.copy()

    def forget(self) -> None:
        """Lets go of its work, but for the groups that were used since the last call."""
        self._older_groups, self._groups = self._groups, {}
        self.words, self.parts, self._widths = {}, {}, {}
        gc.collect(0)  # Markdown's parser leaves cycles, and the command collects no others.

    def inherit(self, type: Type, element: Element) -> Type:
        if not element.type_attrs:
            return type
        key = (type, element.type_attrs)
        if key not in self._types:
            own = self._types[key] = type._replace(**dict(element.type_attrs))
            if own.font not in self.fonts:
                fix = f"Use one of {', '.join(self.fonts)}, or define it with <font>."
                raise InputError(Problem(element.source, f'there is no font "{own.font}"', fix))
        return self._types[key]

    def natural_width(self, element: Element, type: Type) -> float:
        width: float | None = element.attrs.get("width", self._widths.get((element, type)))
        if width is None:
            _, right, _, left = element.attrs.get("pad", NO_PADDING)
            inner = KINDS[element.tag].natural_width(element, self, self.inherit(type, element))
            width = self._widths[element, type] = inner + left + right
        return width

    def lay(self, element: Element, type: Type, width: float, height: float | None = None) -> Group:
        key = (element, type, width, height)
        if (group := self._groups.get(key)) is None:
            if key in self._older_groups:
                group = self._older_groups[key]
            elif "height" in element.attrs:
                group = self.fit(element, type, width, height or element.attrs["height"])
            else:
                group = self._boxed(element, self.inherit(type, element), width, height)
            self._groups[key] = group
        return group

    def side(self, element: Element, width: float, height: float, zoom: float) -> Group:
        """Lays out a whole page or card. Equal ones are one group."""
        key = (element, width, height, zoom)
        if key not in self._sides:
            self._sides[key] = self.fit(element, self.base_type, width, height).enlarged(zoom)
        return self._sides[key]

    def fit(self, element: Element, type: Type, width: float, height: float) -> Group:
        """Shrinks an element into a fixed size. What cannot fit is a problem for the preflight."""
        outer, type = type, self.inherit(type, element)
        if type.tallest_picture != inf:
            type = type._replace(tallest_picture=inf)
        try:
            return self._boxed(element, type, width, height)
        except Overflow as overflow:
            last = overflow
        elastic = image.holds_elastic(element)
        lay = self._with_smaller_pictures if elastic else self._boxed
        for step in (1, *SHRINK_STEPS) if elastic else SHRINK_STEPS:
            try:
                return lay(element, type._replace(scale=type.scale * step), width, height)
            except Overflow as overflow:
                last = overflow
        if isinstance(last, TooWide) and not type.must_break:
            return self.fit(element, outer._replace(must_break=True), width, height)
        return Group(width, height, problems=[_misfit(last.element, type)])

    def _with_smaller_pictures(
        self, element: Element, type: Type, width: float, height: float | None
    ) -> Group:
        """Lays out an element with its pictures shrunk, as tall as there is room for."""
        too_tall = height or 0
        fits = min(image.SMALLEST_PICTURE, too_tall / 4)
        group = self._boxed(element, type._replace(tallest_picture=fits), width, height)
        while too_tall - fits > PICTURE_STEP:
            tried = (fits + too_tall) / 2
            try:
                group = self._boxed(element, type._replace(tallest_picture=tried), width, height)
                fits = tried
            except Overflow:
                too_tall = tried
        return group

    def _boxed(self, element: Element, type: Type, width: float, height: float | None) -> Group:
        if "on" in element.attrs:
            fix = "Use it in a card with run-on, outside the <flow> and the <back>."
            raise InputError(Problem(element.source, '"on" means nothing here', fix))
        if CREDIT_ROOM in element.attrs:
            group = self._upright(keeping_room(element), type, width, height)
            group = credited(group, element, self)
        else:
            group = self._upright(element, type, width, height)
        if PROBLEMS in element.attrs:
            group.problems = [*group.problems, *element.attrs[PROBLEMS]]
        if IS_TARGET in element.attrs:
            target = Link(Bounds(0, 0, width, group.height), element.attrs[IS_TARGET], True)
            group = replace(group, links=[target, *group.links])
        if element.attrs.get("turn") != "180":
            return group
        if any(inner.fields for _, _, inner in group.walk()):
            message = "a form field cannot be upside down"
            raise InputError(Problem(element.source, message, "Take the name off the blank in it."))
        return Group(group.width, group.height, inner=group, scale=-1)

    def _upright(self, element: Element, type: Type, width: float, height: float | None) -> Group:
        attrs, lay = element.attrs, KINDS[element.tag].lay
        if "pad" not in attrs and "border" not in attrs and "fill" not in attrs:
            return lay(element, Frame(self, type, width, height))
        top, right, bottom, left = attrs.get("pad", NO_PADDING)
        room = None if height is None else round(height - top - bottom, 4)
        if width - left - right < -SLACK or (room or 0) < -SLACK:
            raise Overflow(element)
        type = type._replace(ground=attrs["fill"]) if "fill" in attrs else type
        inner = lay(element, Frame(self, type, width - left - right, room))
        height = inner.height + top + bottom
        placed = [(left, top, inner)]
        shapes = _decoration(element, Bounds(0, 0, width, height), type.ink)
        if inner.pictures and attrs.get("border"):
            # The picture would hide the inner half of its border.
            lines = [each._replace(fill=None) for each in shapes if each.weight]
            placed.append((0, 0, Group(width, height, shapes=lines)))
            shapes = [each._replace(weight=0) for each in shapes if each.fill]
        baseline = None if inner.baseline is None else top + inner.baseline
        return Group(width, height, placed, baseline=baseline, shapes=shapes)


def _decoration(element: Element, box: Bounds, ink: str) -> list[Shape]:
    attrs = element.attrs
    border, fill, dash = attrs.get("border", 0), attrs.get("fill"), attrs.get("dash", 0)
    if not (border or fill):
        return []
    outline = rectangle(box, attrs.get("radius", 0))
    if not attrs.get("sides"):
        return [shape([outline], border, fill if fill == "black" else ink, fill=fill, dash=dash)]
    sides = [shape(edges(box, attrs["sides"]), border, ink, dash=dash)] if border else []
    return [shape([outline], 0, fill=fill), *sides] if fill else sides


def _misfit(element: Element, type: Type) -> Problem:
    texts = tuple(text for text in element.texts() if text)
    if not texts:
        return Problem(element.blamed, f"this <{element.tag}> does not fit", "Give it more room.")
    origin = element.origin
    subject = quoted(origin or max(texts, key=len))
    subject = subject if len(texts) == 1 else f"the <{element.tag}> that holds {subject}"
    how = "in large print" if type.least else f"even wrapped and shrunk to {SMALLEST_TYPE:g} pt"
    message = f"{subject} does not fit, {how}"
    where = f" in {element.source}" if origin and element.source else ""
    return Problem(element.blamed, message, f"Shorten the text, or give it more room{where}.")
