"""Fits Markdown to its width, once that is known: columns, long words and pictures' sizes."""

from collections.abc import Sequence
from math import fsum, inf

from playaids.press.layout.context import Engine, Overflow, Type
from playaids.press.layout.image import LEAST_DPI
from playaids.press.layout.line_breaking import Breaker
from playaids.press.layout.paragraphs import Paragraph
from playaids.press.layout.tables import column_widths, natural_column, room_for_cells
from playaids.press.layout.widths import child_widths, sides
from playaids.press.template.xml_tree import (
    FROM_MARKDOWN,
    HOLDS_MARKDOWN,
    PROBLEMS,
    WIDE_TABLE,
    WIDEST,
    Element,
)
from playaids.problems import Problem

LONGEST_WORDS = 5
"""How many of a column's words, those with the most letters, are measured for its widest."""
LONGEST_WORD = 30
"""What has more letters, such as an address, is no word, and may be broken in a table."""
TIGHT_GUTTER = 0.5


def fitted(element: Element, engine: Engine, type: Type, width: float, tallest: float) -> Element:
    """Returns the element with its Markdown fitted to `width`, and no picture over `tallest`."""
    is_markdown = FROM_MARKDOWN in element.attrs
    if not (is_markdown or HOLDS_MARKDOWN in element.attrs):
        return element
    inside, room = engine.inherit(type, element), width - sides(element)
    if element.tag == "image":
        return _picture(element, engine, type, width, tallest)
    if element.tag == "text":
        try:
            engine.lay(element, type, width)
        except Overflow:
            return with_words_broken(element, engine, type, width)
        return element

    def holding(parent: Element, type: Type, widths: Sequence[float]) -> Element:
        pairs = zip(parent.children, widths, strict=False)
        children = tuple([fitted(child, engine, type, wide, tallest) for child, wide in pairs])
        children += parent.children[len(children) :]
        return parent if children == parent.children else parent.holding(children)

    if element.tag != "table":
        return holding(element, inside, child_widths(element, engine, inside, room))
    if is_markdown:
        if not _holds_its_words(element, engine, inside, room):
            tight = element.having(gutter=TIGHT_GUTTER * element.attrs.get("gutter", 0))
            if len(parts := _divided(tight, engine, inside, room)) > 1:
                return _stacked(element, [fitted(p, engine, type, width, tallest) for p in parts])
            element = tight
        element = element.having(columns=_fair_widths(element, engine, inside, room))
    columns = column_widths(element, engine, inside, room)
    return element.holding(
        holding(row, engine.inherit(inside, row), columns) for row in element.children
    )


def with_words_broken(text: Element, engine: Engine, type: Type, width: float) -> Element:
    """Returns a <text> with its too wide words hyphenated, or else broken."""
    inside, room = engine.inherit(type, text), width - sides(text)
    if room <= 0:
        return text
    text = Breaker(text, engine, inside._replace(must_break=True), room).with_breaks_marked()
    return Paragraph(text, engine, inside).with_long_words_broken(room)


def _picture(image: Element, engine: Engine, type: Type, width: float, tallest: float) -> Element:
    """Sizes a picture to its column, unless that would make it too tall or blurred."""
    artwork = engine.icons.pictures.get(image)
    if "height" in image.attrs or artwork is None or isinstance(artwork, Problem):
        return image
    if artwork.has_pixels:
        tallest = min(tallest, artwork.height / LEAST_DPI * 25.4)
    if WIDEST in image.attrs:
        tallest = min(tallest, image.attrs[WIDEST] * artwork.height / artwork.width)
    is_tall = engine.lay(image, type, width).height > tallest
    return image.having(height=tallest) if is_tall else image


def _fair_widths(table: Element, engine: Engine, type: Type, width: float) -> tuple[float, ...]:
    """Returns column widths: short ones unwrapped, others their longest word and a fair share."""
    room, across = max(0.0, room_for_cells(table, width)), range(len(table.attrs["columns"]))
    most = [max(1.0, natural_column(table, index, engine, type)) for index in across]
    if fsum(most) <= room:
        return tuple(each * room / fsum(most) for each in most)
    words = [min(most[index], _widest_word(table, index, engine, type)) for index in across]
    least = [m if m <= room / len(most) else w for m, w in zip(most, words, strict=True)]
    if fsum(least) > room:
        least = words
    if fsum(least) > room:
        most, least = words, _least_widths(table, engine, type)
    if fsum(least) > room:
        return tuple(each * room / fsum(least) for each in least)
    share = (room - fsum(least)) / (fsum(most) - fsum(least))
    return tuple(low + (high - low) * share for low, high in zip(least, most, strict=True))


def _widest_word(
    table: Element, index: int, engine: Engine, type: Type, letters: float = inf
) -> float:
    widest = 1.0
    for row in table.children:
        cell = row.children[index]
        if cell.tag == "text":
            text = Paragraph(cell, engine, engine.inherit(engine.inherit(type, row), cell))
            words = [(start, end) for start, end in text.words() if end - start <= letters]
            longest = sorted(words, key=lambda word: word[0] - word[1])[:LONGEST_WORDS]
            widest = max([widest, *(text.width(*word) for word in longest)])
    return widest


def _least_widths(table: Element, engine: Engine, type: Type) -> list[float]:
    across = range(len(table.attrs["columns"]))
    return [_widest_word(table, index, engine, type, LONGEST_WORD) for index in across]


def _holds_its_words(table: Element, engine: Engine, type: Type, width: float) -> bool:
    return fsum(_least_widths(table, engine, type)) <= room_for_cells(table, width)


def _divided(table: Element, engine: Engine, type: Type, width: float) -> list[Element]:
    """Deals a table's columns into tables that fit. Each starts with the first, if it has room."""

    def having(columns: Sequence[int]) -> Element:
        rows = (row.holding(row.children[at] for at in columns) for row in table.children)
        return table.holding(rows).having(columns=("*",) * len(columns))

    least = _least_widths(table, engine, type)

    def fits(columns: Sequence[int]) -> bool:
        return fsum(least[at] for at in columns) <= room_for_cells(having(columns), width)

    parts = [[0]]
    for at in range(1, len(least)):
        if fits([*parts[-1], at]):
            parts[-1].append(at)
        else:
            parts.append([0, at] if fits([0, at]) else [at])
    return [having(columns) for columns in parts]


def _stacked(table: Element, parts: Sequence[Element]) -> Element:
    message = f"the table is too wide for its words, so it prints as {len(parts)} tables"
    warning = Problem(table.source, message, "Give it fewer columns, or more room.", "warning")
    attrs = {"gap": table.attrs.get("gutter", 0), WIDE_TABLE: table, PROBLEMS: (warning,)}
    return Element("box", {**attrs, FROM_MARKDOWN: True}, tuple(parts), table.source)
