"""<card run-on>: its flow shrinks to fit, and at the floor runs on to further cards."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple

from playaids.press.layout.breaks import pieces
from playaids.press.layout.card_parts import ONLY_CARD, Position, first_parts_moved, parts_for
from playaids.press.layout.context import Overflow, Type
from playaids.press.layout.engine import Layout
from playaids.press.layout.first_fit import pinned
from playaids.press.layout.flow import TALLEST_PICTURE, column_end
from playaids.press.layout.line_limits import scales
from playaids.press.layout.markdown_fitting import fitted
from playaids.press.layout.splitting import Splitter
from playaids.press.layout.squeezing import squeezed, stacked
from playaids.press.layout.widths import child_widths, width_inside
from playaids.press.model.display_list import SLACK
from playaids.press.template.xml_tree import (
    BREAKS,
    FROM_MARKDOWN,
    HOLDS_MARKDOWN,
    WIDE_TABLE,
    Element,
)
from playaids.problems import InputError, Problem

LEAST_ROOM = 1 / 5
"""The share of the first card that its head must leave, or else it joins the flow."""
HOLE = "_hole"
"""The attribute of the box that stands for the flow."""
WIDEST_FIRST, WIDEST_LAST = Position(1, 88), Position(88, 88)


class _Shell(NamedTuple):
    """A card without its flow's content, and the type and space that are left for that."""

    path: Sequence[Element]
    """From the card down to the hole."""
    type: Type
    width: float
    room: float

    def filled(self, content: Element) -> Element:
        made = self.path[-1].holding([content])
        for parent, old in zip(self.path[-2::-1], self.path[::-1], strict=False):
            made = parent.holding([made if child is old else child for child in parent.children])
        return made


def run_on(card: Element, layout: Layout, width: float, height: float) -> list[Element]:
    """Returns a copy of the card for each share of its flow."""
    flows = list(flows_in(card))
    if flows[1:]:
        raise InputError(Problem(flows[1].source, "this is a second <flow>", "Keep one."))
    if not flows:
        only = parts_for(card, ONLY_CARD, layout)
        return [fitted(only, layout, layout.base_type, width, TALLEST_PICTURE * height)]
    if flows[0].attrs.get("columns", 1) > 1:
        fix = "Take its columns away, or put a <grid> in it."
        raise InputError(Problem(flows[0].source, "a card that runs on has one column", fix))
    runner = _Runner(card, flows[0], layout, width, height)
    if whole := runner.on_one_card():
        return [whole]
    if runner.shell(WIDEST_FIRST).room < LEAST_ROOM * height:
        card = first_parts_moved(card, flows[0], layout)
        runner = _Runner(card, next(flows_in(card)), layout, width, height)
    return runner.on_several()


def flows_in(element: Element) -> Iterator[Element]:
    for child in element.children:
        if child.tag == "flow":
            yield child
        elif child.tag in ("box", "row", "stack"):
            yield from flows_in(child)


class _Runner:
    def __init__(
        self, card: Element, flow: Element, layout: Layout, width: float, height: float
    ) -> None:
        self.flow, self.layout, self.width, self.height = flow, layout, width, height
        self.card = _with_hole(card, flow)

    def shell(self, position: Position) -> _Shell:
        layout, type, width = self.layout, self.layout.base_type, self.width
        card = parts_for(self.card, position, layout)
        card = fitted(card, layout, type, width, TALLEST_PICTURE * self.height)
        card = squeezed(card, layout, type, width)
        room = self.height - _height(card, layout, type, width)
        if not (path := _path_to_hole(card)):
            fix = 'Take "on" off it, and off what holds it.'
            raise InputError(Problem(self.flow.source, "this <flow> is not on every card", fix))
        for parent, child in pairwise(path):
            type, width = layout.inherit(type, parent), width_inside(parent, width)
            width = child_widths(parent, layout, type, width)[parent.children.index(child)]
        return _Shell(path, layout.inherit(type, path[-1]), width_inside(path[-1], width), room)

    def content(self, shell: _Shell, scale: float) -> Element:
        """Returns what is in the flow, at that scale and fitted to the shell's width."""
        attrs = {k: v for k, v in self.flow.attrs.items() if k in ("gap", "place", HOLDS_MARKDOWN)}
        box = Element("box", {**attrs, "scale": scale}, self.flow.children, self.flow.source)
        where = self.layout, shell.type, shell.width
        tallest = min(TALLEST_PICTURE * self.height, max(shell.room, LEAST_ROOM * self.height))
        return squeezed(fitted(pinned(box, *where), *where, tallest), *where)

    def on_one_card(self) -> Element | None:
        """Returns the card with its flow as large as fits, if it does at the floor."""
        shell = self.shell(ONLY_CARD)
        steps = scales(shell.type, self.flow)

        @cache
        def tried(step: int) -> tuple[Element, float]:
            content = self.content(shell, steps[step])
            if _holds(content, BREAKS) or (steps[step + 1 :] and _holds(content, WIDE_TABLE)):
                return content, inf
            return content, _height(content, self.layout, shell.type, shell.width)

        def fits(step: int) -> bool:
            return tried(step)[1] <= shell.room + SLACK

        step = 0
        if not fits(0):
            # Prose takes room by the square of its size, so this is the step to try first.
            likely = steps[0] * sqrt(max(shell.room, 0) / (tried(0)[1] or 1))
            step = min(sum(scale > likely for scale in steps), len(steps) - 1)
            while step and fits(step) and fits(step - 1):
                step -= 1
            while not fits(step):
                if (step := step + 1) == len(steps):
                    return None
        return shell.filled(self._spread(tried(step)[0]))

    def _spread(self, content: Element) -> Element:
        """Gives the content all of the hole, if it has a use for spare room."""
        justify = self.flow.attrs.get("justify")
        if justify == "spread" or any(child.attrs.get("grow") for child in content.children):
            return content.having(grow=1, justify=justify or "start")
        return content

    def on_several(self) -> list[Element]:
        first, later = self.shell(WIDEST_FIRST), self.shell(WIDEST_LAST)
        tightest = first._replace(
            width=min(first.width, later.width), room=max(1, min(first.room, later.room))
        )
        content = self.content(tightest, scales(first.type, self.flow)[-1])
        shares, all_fit = self._shares(content, tightest, first.room, later.room)
        if not all_fit:
            plain = stacked(content, tightest.room)
            plain = squeezed(plain, self.layout, tightest.type, tightest.width)
            shares, _ = self._shares(plain, tightest, first.room, later.room)
        return [
            self.shell(Position(number, len(shares))).filled(share)
            for number, share in enumerate(shares, 1)
        ]

    def _shares(
        self, content: Element, shell: _Shell, room: float, later_room: float
    ) -> tuple[list[Element], bool]:
        """Returns each card's share, and whether all of them fit."""
        layout, shares, all_fit = self.layout, [], True
        splitter = Splitter(layout, shell.room, is_thrifty=True)
        for stretch in _stretches(content):
            slices, part = splitter.column(
                stretch, layout.inherit(shell.type, content), shell.width
            )
            start = 0
            while start < len(slices):
                for end in range(column_end(slices, start, room, room), start, -1):
                    share = part(start, end)
                    if _height(share, layout, shell.type, shell.width) <= room + SLACK:
                        break
                else:
                    all_fit = False
                shares.append(share)
                start, room = end, later_room
        return shares or [content.holding(())], all_fit


def _stretches(content: Element) -> list[Element]:
    """Returns the content between its Markdown's page breaks, each of which starts a card."""
    return [each.element for each in pieces(content, has_columns=False) if each.kind == "text"]


def _height(element: Element, layout: Layout, type: Type, width: float) -> float:
    try:
        return layout.lay(element, type, width).height
    except Overflow:
        return inf


def _with_hole(element: Element, flow: Element) -> Element:
    if element is flow:
        return Element("box", {**flow.attrs, HOLE: True}, (), flow.source)
    if element.tag not in ("card", "box", "row", "stack"):
        return element
    children = tuple([_with_hole(child, flow) for child in element.children])
    return element if children == element.children else element.holding(children)


def _path_to_hole(element: Element) -> list[Element]:
    if HOLE in element.attrs:
        return [element]
    for child in element.children:
        if child.tag in ("box", "row", "stack") and (path := _path_to_hole(child)):
            return [element, *path]
    return []


def _holds(element: Element, attribute: str) -> bool:
    """Says whether the Markdown in it has a block with this attribute."""
    attrs = element.attrs
    inside = element.children if FROM_MARKDOWN in attrs or HOLDS_MARKDOWN in attrs else ()
    return attribute in attrs or any(_holds(c, attribute) for c in inside if c.tag != "text")
