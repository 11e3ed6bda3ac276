"""Splits an element into slices that a column may end between, and sets any run of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise
from math import fsum
from typing import NamedTuple

from playaids.press.layout.context import NO_PADDING, Engine, Overflow, Type
from playaids.press.layout.line_breaking import Breaker
from playaids.press.layout.paragraphs import Paragraph
from playaids.press.layout.tables import column_widths, grid_as_box
from playaids.press.layout.widths import child_widths, sides
from playaids.press.model.display_list import MM_PER_PT, SLACK
from playaids.press.template.xml_tree import FROM_MARKDOWN, SPACER, UNBROKEN, Element

FEWEST_LINES = 4
SHORT_TABLE, TALL_ROW = 0.2, 0.35
"""The shares of a column's height over which a table and a row may be split."""
SHORT_TABLE_IN_A_SECTION = 1 / 3
SMALL_PART = 1 / 3


class Bond(IntEnum):
    """What holds a slice to the next."""

    NONE = 0
    LONE_LINE = 1
    KEEP = 2


class Slice(NamedTuple):
    """A strip that stays whole, with its `gap` above and what it adds at a column's two ends."""

    height: float
    bond: Bond = Bond.NONE
    gap: float = 0
    opening: float = 0
    closing: float = 0
    is_tied: bool = False
    """The next slice belongs on the same page."""
    is_heading: bool = False
    is_held: bool = False
    """The next slice belongs in the same column, unless that leaves a big hole."""


class Sliced(NamedTuple):
    slices: list[Slice]
    part: Callable[[int, int], Element]


class Splitter(NamedTuple):
    """Slices elements. Except in `sliced`, `type` and `width` are those inside the element."""

    engine: Engine
    room: float
    keeps_sections: bool = False
    is_thrifty: bool = False
    """Whether all that is not small may be split, as on a card."""

    def column(self, box: Element, type: Type, width: float) -> Sliced:
        """Slices all that runs through a flow's columns."""
        sliced = self.box(box, type, width)
        if self.keeps_sections:
            _hold_sections(sliced.slices, self.room)
        return sliced

    def sliced(self, element: Element, type: Type, width: float, *, must: bool = False) -> Sliced:
        sliced = self._sliced(element, type, width, must=must)
        if self.keeps_sections and _opens_with_heading(element):
            sliced.slices[0] = sliced.slices[0]._replace(is_heading=True)
        return sliced

    def _sliced(self, element: Element, type: Type, width: float, *, must: bool) -> Sliced:
        attrs, tag = element.attrs, element.tag
        try:
            height = self.engine.lay(element, type, width).height
        except Overflow:
            return _whole(element, self.room)
        most = SMALL_PART * self.room if self.is_thrifty and tag != "row" else self.room
        must = must or height > most + SLACK
        type, width = self.engine.inherit(type, element), width - sides(element)
        short_table = SHORT_TABLE_IN_A_SECTION if self.keeps_sections else SHORT_TABLE
        is_unbroken = UNBROKEN in attrs and height <= self.room
        if "height" in attrs or not element.content or is_unbroken:
            return _whole(element, height)
        is_long = height > min((FEWEST_LINES - 1) * type.points * MM_PER_PT, self.room)
        if tag == "text" and is_long:
            inner = self.text(element, type, width)
        elif tag == "table" and (must or height > short_table * self.room):
            inner = self.table(element, type, width)
        elif tag == "grid" and must and self.is_thrifty:
            inner = self.grid(element, type, width)
        elif tag == "box" and attrs.get("together"):
            (*tied, last), part = self.box(element, type, width)
            inner = Sliced([*(each._replace(is_tied=True) for each in tied), last], part)
        elif tag == "box" and (must or FROM_MARKDOWN in attrs):
            inner = self.box(element, type, width)
        elif tag == "row" and (must or FROM_MARKDOWN in attrs):
            widths = child_widths(element, self.engine, type, width)
            cells = [
                cell if "width" in cell.attrs else cell.having(width=wide)
                for cell, wide in zip(element.children, widths, strict=True)
            ]
            inner = self.row(element.holding(cells), type, widths, must=must)
        else:
            return _whole(element, height)
        return _framed(element, inner, height)

    def text(self, element: Element, type: Type, width: float) -> Sliced:
        element = Breaker(element, self.engine, type, width).with_breaks_marked()
        paragraph = Paragraph(element, self.engine, type)
        lines = list(paragraph.lines(width))
        if any(wrapper.tag == "span" for _, wrappers in paragraph.leaves for wrapper in wrappers):
            heights = [self.engine.lay(paragraph.bare(*x), type, 1e6).height for x in lines]
        else:
            heights = [type.points * type.leading * MM_PER_PT] * len(lines)
        slices = [Slice(height) for height in heights]
        _bind(slices, (0, len(slices) - 2), Bond.LONE_LINE)

        def part(start: int, end: int) -> Element:
            return element.holding(paragraph.content(lines[start][0], lines[end - 1][1]))

        return Sliced(slices, part)

    def box(self, element: Element, type: Type, width: float) -> Sliced:
        widths = child_widths(element, self.engine, type, width)
        children = [self.sliced(c, type, w) for c, w in zip(element.children, widths, strict=True)]
        slices, starts = _joined(children, element.attrs.get("gap", 0))
        for child, at in zip(element.children, starts, strict=False):
            if SPACER in child.attrs:  # At a column's top it is left out, with the gap below it.
                height, _, gap, *_ = slices[at]
                slices[at] = Slice(0, Bond.KEEP, gap + height, opening=-gap)
        heads = [Element("box", {}, x.content, x.source) for x in element.tagged("continued")]
        for head in heads:
            more = self.sliced(head, type, width).slices[0].height + element.attrs.get("gap", 0)
            slices[1:] = [each._replace(opening=each.opening + more) for each in slices[1:]]

        def part(start: int, end: int) -> Element:
            parts = _parts(children, starts, start, end)
            parts = parts[1:] if parts[1:] and SPACER in parts[0].attrs else parts
            return element.holding([*heads, *parts] if start else parts)

        return Sliced(slices, part)

    def row(self, row: Element, type: Type, widths: Sequence[float], *, must: bool) -> Sliced:
        """Slices a row where its tallest cell breaks. The other cells keep level with that one."""
        cells = [
            self.sliced(cell, type, wide, must=must)
            for cell, wide in zip(row.children, widths, strict=True)
        ]
        bottoms = [list(accumulate(s.gap + s.height for s in cell.slices)) for cell in cells]
        tallest = max(range(len(cells)), key=lambda index: bottoms[index][-1])
        slices, cuts = list(cells[tallest].slices), bottoms[tallest]
        levels: list[Sequence[int]] = []
        for index, (cell, own) in enumerate(zip(cells, bottoms, strict=True)):
            tops = [bottom - each.height for bottom, each in zip(own, cell.slices, strict=True)]
            firsts = [min(bisect_right(cuts, top + SLACK), len(cuts) - 1) for top in tops]
            levels.append(range(len(cuts)) if index == tallest else firsts)
            for first, bottom in zip(levels[-1], own, strict=True):
                _bind(slices, range(first, bisect_left(cuts, bottom - SLACK)), Bond.LONE_LINE)

        def part(start: int, end: int) -> Element:
            runs = [(bisect_left(each, start), bisect_left(each, end)) for each in levels]
            return row.holding(
                cell.part(*run) if run[0] < run[1] else Element("space", {"width": wide})
                for cell, run, wide in zip(cells, runs, widths, strict=True)
            )

        return Sliced(slices, part)

    def grid(self, grid: Element, type: Type, width: float) -> Sliced:
        """Slices a grid between its rows. It takes one column, if a row would have to be split."""
        box = grid_as_box(grid, width)
        if any(self.engine.lay(row, type, width).height > self.room for row in box.children):
            box = grid_as_box(grid.having(columns=1), width)
        return self.box(box, type, width)

    def table(self, table: Element, type: Type, width: float) -> Sliced:
        columns = column_widths(table, self.engine, type, width)
        table, attrs = table.having(columns=columns), table.attrs
        bare = {key: table.attrs[key] for key in ("columns", "gutter", "place") if key in attrs}
        has_head = len(table.children) > 1 and _is_head(table.children[0])
        rows: list[Sliced] = []
        for row in table.children:
            height = self.engine.lay(Element("table", bare, (row,), row.source), type, width).height
            is_tall = height > TALL_ROW * self.room and "height" not in row.attrs
            if is_tall and (rows or not has_head):
                inner = self.row(row, self.engine.inherit(type, row), columns, must=True)
                rows.append(_framed(row, inner, height))
            else:
                rows.append(_whole(row, height))
        gap = attrs.get("gap", 0)
        gap += gap + attrs["lines"] * MM_PER_PT if "lines" in attrs else 0
        slices, starts = _joined(rows, gap)
        _bind(slices, (int(has_head), len(slices) - 2), Bond.LONE_LINE)
        if has_head:
            _bind(slices, [0], Bond.KEEP)
            head = slices[0].height + gap
            slices[1:] = [each._replace(opening=each.opening + head) for each in slices[1:]]

        def part(start: int, end: int) -> Element:
            repeated = table.children[:1] if has_head and start else ()
            return table.holding([*repeated, *_parts(rows, starts, start, end)])

        return Sliced(slices, part)


def _opens_with_heading(element: Element) -> bool:
    if "level" in element.attrs:
        return True
    return element.tag == "box" and any(map(_opens_with_heading, element.children[:1]))


def _hold_sections(slices: list[Slice], room: float) -> None:
    """Holds the slices from one run of headings to the next together, if a column has room."""
    starts, free = [], 0
    for index, each in enumerate(slices):
        if each.is_heading:
            starts.append(free)
        if each.bond != Bond.KEEP:
            free = index + 1
    for start, end in pairwise([*dict.fromkeys(starts), len(slices)]):
        first, section = slices[start], slices[start:end]
        if first.opening - first.gap + fsum(each.gap + each.height for each in section) <= room:
            slices[start : end - 1] = [each._replace(is_held=True) for each in section[:-1]]


def _whole(element: Element, height: float) -> Sliced:
    bond = Bond.KEEP if element.attrs.get("keep") or element.tag == "continued" else Bond.NONE
    return Sliced([Slice(height, bond)], lambda start, end: element)


def _framed(element: Element, inner: Sliced, height: float) -> Sliced:
    """Adds the element's padding to its content's slices, so that every part has it."""
    if len(inner.slices) < 2:
        whole = _whole(element, height)
        _bind(whole.slices, [0], inner.slices[0].bond)
        return whole
    top, _, bottom, _ = element.attrs.get("pad", NO_PADDING)
    first, *middle, last = inner.slices
    unsliced = max(0, height - top - bottom - fsum(s.gap + s.height for s in inner.slices))
    slices = [
        first._replace(height=first.height + top + unsliced, closing=first.closing + bottom),
        *[s._replace(opening=s.opening + top, closing=s.closing + bottom) for s in middle],
        last._replace(height=last.height + bottom, opening=last.opening + top),
    ]
    if element.attrs.get("keep"):
        _bind(slices, range(len(slices) - 1), Bond.LONE_LINE)
        _bind(slices, [len(slices) - 1], Bond.KEEP)
    return Sliced(slices, lambda a, b: element if b - a == len(slices) else inner.part(a, b))


def _bind(slices: list[Slice], indexes: Sequence[int], bond: Bond) -> None:
    for index in indexes:
        if 0 <= index < len(slices) - (bond == Bond.LONE_LINE):
            slices[index] = slices[index]._replace(bond=max(bond, slices[index].bond))


def _joined(children: Sequence[Sliced], gap: float) -> tuple[list[Slice], list[int]]:
    slices: list[Slice] = []
    for child in children:
        slices += [child.slices[0]._replace(gap=gap if slices else 0), *child.slices[1:]]
    return slices, list(accumulate((len(child.slices) for child in children), initial=0))


def _parts(children: Sequence[Sliced], starts: list[int], start: int, end: int) -> list[Element]:
    return [
        children[index].part(
            max(0, start - starts[index]), min(end, starts[index + 1]) - starts[index]
        )
        for index in range(bisect_right(starts, start) - 1, bisect_left(starts, end))
    ]


def _is_head(row: Element) -> bool:
    def stands_out(element: Element) -> bool:
        if element.tag in ("b", "i") or element.attrs.get("bold") or element.attrs.get("italic"):
            return True
        worded = [child for child in element.children if any(child.texts())]
        is_plain = any(isinstance(each, str) and each.strip() for each in element.content)
        return bool(worded) and not is_plain and all(map(stands_out, worded))

    return bool(row.attrs.get("keep")) or (FROM_MARKDOWN not in row.attrs and stands_out(row))
