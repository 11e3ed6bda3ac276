"""The elements and attributes that a template may use. docs/templates.md describes each."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from playaids.press.model.colours import read_ink

USUAL_TYPE, SMALLEST_TYPE, SMALLEST_FINE_PRINT = 9, 7.0, 6.0
"""Type sizes, in points."""
NUMBER = re.compile(r"-?\d+(\.\d+)?(e-\d+)?")
Reader = Callable[[str], Any]
"""Turns an attribute's text into its value, or raises ValueError with what it wants."""


def between(low: float, high: float) -> Reader:
    def read(text: str) -> float:
        if not NUMBER.fullmatch(text) or not low <= float(text) <= high:
            raise ValueError(f"a number from {low:g} to {high:g}, with no unit")
        return float(text)

    return read


def one_of(*choices: str) -> Reader:
    def read(text: str) -> str:
        if text not in choices:
            raise ValueError(f"one of {', '.join(choices)}")
        return text

    return read


def several(each: Reader, *counts: int) -> Reader:
    def read(text: str) -> tuple[Any, ...]:
        if counts and len(text.split()) not in counts:
            raise ValueError(f"{' or '.join(map(str, counts))} values with spaces between")
        return tuple(map(each, text.split()))

    return read


def flag(text: str) -> bool:
    return one_of("yes", "no", "true", "false")(text.lower()) in ("yes", "true")


def count(text: str) -> int:
    return int(between(1, 99)(text))


def padding(text: str) -> tuple[float, ...]:
    """Reads one, two or four lengths as top, right, bottom and left."""
    given = several(length, 1, 2, 4)(text)
    return tuple(given * (4 // len(given)))


def column_width(text: str) -> float | str:
    if re.fullmatch(r"auto|([1-9][0-9]{0,2})?\*", text):
        return text
    try:
        return float(length(text))
    except ValueError:
        raise ValueError("widths such as 12, auto, * or 2*") from None


def file_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w ,.\[\]-]{0,100}", text):
        raise ValueError("a bare name, with no folder")
    return text


length = between(0, 1000)
offset = between(-1000, 1000)
weight = between(0, 20)

TYPE: Mapping[str, Reader] = {
    "font": str,
    "size": between(1, 200),
    "bold": flag,
    "italic": flag,
    "caps": flag,
    "tracking": between(0, 10),
    "leading": between(0.1, 5),
    "align": one_of("left", "center", "right"),
    "ink": read_ink,
    "fine": flag,
    "hyphens": one_of("yes", "long", "no"),
}
BOX: Mapping[str, Reader] = {
    "style": str,
    "width": length,
    "height": length,
    "grow": between(0, 99),
    "pad": padding,
    "border": weight,
    "sides": several(one_of("top", "right", "bottom", "left")),
    "dash": length,
    "radius": length,
    "fill": read_ink,
    "justify": one_of("start", "center", "end", "spread"),
    "place": one_of("start", "center", "end", "baseline"),
    "gap": length,
    "x": offset,
    "y": offset,
    "at": several(offset, 2),
    "room": length,
    "keep": flag,
    "together": flag,
    "anchor": str,
    "level": count,
    "on": one_of("first", "later", "last", "several", "single"),
    "turn": one_of("0", "180"),
    **TYPE,
}


class ElementKind(NamedTuple):
    own: Mapping[str, Reader]
    shared: Mapping[str, Reader]
    children: frozenset[str]
    required: tuple[str, ...] = ()


NOTHING: frozenset[str] = frozenset()
READER = one_of("gm", "players")
INLINE = frozenset(
    {"b", "i", "span", "br", "page-number", "card-number", "link", "icon", "markdown"}
)
BLOCKS = frozenset(
    {"box", "row", "stack", "table", "grid", "text", "icon", "rule", "line", "space"}
    | {"field", "tick", "markdown", "image", "first-fit", "contents"}
)
FONT_FILES = dict.fromkeys(("regular", "bold", "italic"), file_name)
SHEET: Mapping[str, Reader] = {"name": str, "width": between(10, 1000), "height": between(10, 1000)}
FORM: Mapping[str, Reader] = {"name": file_name, "tip": str}
RUN: Mapping[str, Reader] = {"run-on": one_of("cards", "back"), "copies": between(0, 10_000)}
LEAST_SIZE = {"least-size": between(SMALLEST_TYPE, 200)}
CELLS = {"gutter": length, "lines": weight}

ELEMENTS: Mapping[str, ElementKind] = {
    "stationery": ElementKind({}, {}, frozenset({"paper", "stock"})),
    "paper": ElementKind(
        {**SHEET, "margin": length, "small": flag}, {}, NOTHING, (*SHEET, "margin")
    ),
    "stock": ElementKind(
        {**SHEET, "per-sheet": count, "safe": length, "cards": flag}, {}, NOTHING, ("name",)
    ),
    "document": ElementKind(
        {"title": str, "lang": str, "reader": READER},
        {},
        frozenset({"font", "style", "stock", "page", "cut"}),
        ("title",),
    ),
    "screens": ElementKind({}, {}, frozenset({"font", "style", "stock", "screen"})),
    "screen": ElementKind(
        {
            "name": str,
            "squares": several(count, 2),
            "square": between(5, 100),
            "pixels": between(10, 400),
            "clear": flag,
        },
        BOX,
        BLOCKS,
        ("name",),
    ),
    "font": ElementKind(
        {"name": str, **FONT_FILES, "fallback": file_name}, {}, NOTHING, ("name", "regular")
    ),
    "style": ElementKind({"name": str}, BOX, NOTHING, ("name",)),
    "page": ElementKind(
        {"zoom": between(1, 4), "reader": READER, "kind": str, "whole-sheet": flag, "links": str},
        BOX,
        BLOCKS | {"flow", "back"},
    ),
    "cut": ElementKind(
        {"stock": str, "zoom": between(1, 4), "most-zoom": between(1, 100), "reader": READER},
        {},
        frozenset({"margin", "card"}),
        ("stock",),
    ),
    "card": ElementKind(
        {"name": str, "title": str, "kind": str, "filler": flag, **RUN},
        BOX,
        BLOCKS | {"flow", "back", "page"},
    ),
    "flow": ElementKind(
        {"columns": count, "gutter": length, "keep-sections": flag, **LEAST_SIZE}, BOX, BLOCKS
    ),
    "contents": ElementKind({"depth": count, "from-pages": count}, BOX, BLOCKS),
    "first-fit": ElementKind(
        {"name": str, "warn": str, "tightest": count}, BOX, frozenset({"layout"})
    ),
    "layout": ElementKind({"zoom": between(1, 100)}, BOX, BLOCKS | {"flow"}),
    "box": ElementKind({"across": flag}, BOX, BLOCKS | {"continued", "flow"}),
    "continued": ElementKind({}, {}, BLOCKS),
    **dict.fromkeys(("margin", "back"), ElementKind({}, BOX, BLOCKS)),
    **dict.fromkeys(("row", "stack"), ElementKind({}, BOX, BLOCKS | {"flow"})),
    "table": ElementKind(
        {"columns": several(column_width), **CELLS}, BOX, frozenset({"row"}), ("columns",)
    ),
    "grid": ElementKind({"columns": count, **CELLS}, BOX, BLOCKS, ("columns",)),
    "text": ElementKind({"most-lines": count, "shorten": flag, **LEAST_SIZE}, BOX, INLINE),
    "markdown": ElementKind(
        {"src": str, "reader": READER, "stat-boxes": flag, "icons": flag, "breaks": flag},
        BOX,
        NOTHING,
    ),
    "b": ElementKind({}, {}, INLINE),
    "i": ElementKind({}, {}, INLINE),
    "span": ElementKind({"style": str}, TYPE, INLINE),
    "link": ElementKind({"to": str}, {}, INLINE, ("to",)),
    **dict.fromkeys(("page-number", "card-number"), ElementKind({}, {}, NOTHING)),
    "br": ElementKind({}, {}, NOTHING),
    "icon": ElementKind({"name": file_name}, BOX, NOTHING, ("name",)),
    "image": ElementKind(
        {"src": str, "fit": one_of("contain", "cover"), "alt": str}, BOX, NOTHING, ("src",)
    ),
    "rule": ElementKind({"weight": weight}, BOX, NOTHING),
    "line": ElementKind(
        {"to": several(offset, 2), "weight": weight, "arrow": flag}, BOX, NOTHING, ("to",)
    ),
    "space": ElementKind({}, BOX, NOTHING),
    "field": ElementKind({**FORM, "weight": weight, "spacing": between(3, 99)}, BOX, NOTHING),
    "tick": ElementKind({**FORM, "weight": weight}, BOX, NOTHING),
}
HOLDS_TEXT = frozenset(
    {"text", "b", "i", "span", "link", "_struck", "_marked", "_boxed", "_raised", "_lowered"}
)
"""Only Markdown makes those with an underscore."""
