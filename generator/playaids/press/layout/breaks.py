"""Divides Markdown at its page and column breaks, and around what spans the columns."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from playaids.press.template.xml_tree import (
    BREAKS,
    FROM_MARKDOWN,
    HOLDS_MARKDOWN,
    SPACER,
    WIDE_TABLE,
    Element,
)


class Piece(NamedTuple):
    kind: Literal["text", "wide", "page", "column"]
    element: Element


def pieces(element: Element, *, has_columns: bool) -> Iterator[Piece]:
    """Yields a box's stretches, each in a copy of the boxes around it, and the breaks between."""
    attrs = element.attrs
    if BREAKS in attrs:
        if has_columns or attrs[BREAKS] == "page":
            yield Piece(attrs[BREAKS], element)
    elif WIDE_TABLE in attrs and has_columns:
        yield Piece("wide", attrs[WIDE_TABLE])
    elif attrs.get("across") and has_columns:
        yield Piece("wide", element)
    elif element.tag != "box" or "height" in attrs or not _is_divided(element):
        yield Piece("text", element)
    else:
        inner = [p for child in element.children for p in pieces(child, has_columns=has_columns)]
        runs = [(kind, [p.element for p in run]) for kind, run in groupby(inner, lambda p: p.kind)]
        for index, (kind, run) in enumerate(runs):
            if kind == "text" and runs[index + 1 :] and runs[index + 1][0] == "wide":
                while run and (run[-1].attrs.get("keep") or SPACER in run[-1].attrs):
                    runs[index + 1][1].insert(0, run.pop())  # A heading goes with its table.
            if run:
                yield Piece(kind, element.holding(run))


def paged(element: Element) -> list[Element]:
    """Returns a copy for each page of its Markdown. What stands around the Markdown repeats."""
    if not _is_divided(element):
        return [element]
    if FROM_MARKDOWN in element.attrs:
        texts = [p.element for p in pieces(element, has_columns=False) if p.kind == "text"]
        return texts or [element.holding(())]
    pages = [paged(child) for child in element.children]
    return [
        element.holding(
            each[index] if each[index:] else each[-1].holding(()) if each[1:] else each[0]
            for each in pages
        )
        for index in range(max(map(len, pages)))
    ]


def _is_divided(element: Element) -> bool:
    attrs = element.attrs
    if BREAKS in attrs or WIDE_TABLE in attrs or attrs.get("across"):
        return True
    has_markdown = FROM_MARKDOWN in attrs or HOLDS_MARKDOWN in attrs
    return has_markdown and any(map(_is_divided, element.children))
