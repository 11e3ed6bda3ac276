"""The tree of elements that a template gives, and that layout reads."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from playaids.press.template.source_map import Mixed
from playaids.press.template.vocabulary import HOLDS_TEXT, TYPE
from playaids.problems import Cell, InputError, Located, Place, Problem

SHORT_TEXT = 20
"""The length of text that any template should have room for, or else is to blame."""
# Attributes that the press sets and no template can.
FROM_MARKDOWN = "_markdown"
HOLDS_MARKDOWN = "_holds_markdown"
INLINE_MARKDOWN = "_inline_markdown"
SPACER = "_spacer"
BREAKS = "_breaks"
"""On a <space>: "page" or "column"."""
PROBLEMS = "_problems"
"""What to report if the element is printed."""
TICKED = "_ticked"
WIDE_TABLE = "_wide_table"
"""On a table that was divided to fit its column: the table as it was."""
WIDEST = "_widest"
"""The width that Markdown asks for a picture."""
IS_TARGET, LEADS_TO, PAGE_OF = "_is_target", "_leads_to", "_page_of"
"""The Anchor that an element is, that a <link> leads to, or whose page number it holds."""
LEADER = "_leader"
"""On a <text>: dots fill its last line."""
ENTRY_STYLES = "_entry_styles"
"""On a <contents>: the document's styles, among them those of its entries."""
UNBROKEN = "_unbroken"
"""On a box that a flow splits only if no column holds it."""
LAYOUTS = "_layouts"
"""The tag, and its attribute, that stand for layouts which are rendered only when tried."""
INHERITED = frozenset({*TYPE, "scale"})
"""The attributes of type. Only the press sets a scale."""


class Element:
    """A tag with its attributes, content and place in a template. A user's text is `Located`."""

    __slots__ = ("attrs", "children", "content", "source", "tag", "type_attrs")

    def __init__(
        self,
        tag: str,
        attrs: Mapping[str, Any],
        content: tuple["Element | str", ...] = (),
        source: Place | None = None,
    ) -> None:
        self.tag, self.attrs, self.content, self.source = tag, attrs, content, source
        self.children = tuple([each for each in content if isinstance(each, Element)])
        self.type_attrs = tuple([item for item in attrs.items() if item[0] in INHERITED])

    def having(self, **attrs: Any) -> "Element":
        return Element(self.tag, {**self.attrs, **attrs}, self.content, self.source)

    def holding(self, content: Iterable["Element | str"]) -> "Element":
        return Element(self.tag, self.attrs, tuple(content), self.source)

    def tagged(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def origins(self) -> Iterator[Located]:
        for each in (*self.attrs.values(), *self.content):
            if isinstance(each, Located):
                yield from each.parts if isinstance(each, Mixed) else [each]
            elif isinstance(each, Element):
                yield from each.origins()

    @property
    def origin(self) -> Located | None:
        """The user's text that is the likeliest cause if this element goes wrong."""
        suspects = [o for o in self.origins() if isinstance(o, Cell) or len(o) > SHORT_TEXT]
        return max(suspects, key=len, default=None)

    @property
    def blamed(self) -> Place | None:
        origin = self.origin
        return origin.place if origin else self.source

    def texts(self) -> Iterator[str]:
        if self.tag in HOLDS_TEXT:
            parts = (
                each if isinstance(each, str) else "".join(each.texts()) for each in self.content
            )
            yield " ".join("".join(parts).split())
        else:
            for child in self.children:
                yield from child.texts()


class Layouts:
    """So many <layout>s, each made when it is first asked for."""

    def __init__(self, count: int, make: Callable[[int], Element]) -> None:
        self._indexes, self._make = range(count), make
        self._made: dict[int, Element] = {}

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[Element]:
        return map(self.__getitem__, self._indexes)

    def __getitem__(self, index: int) -> Element:
        if (index := self._indexes[index]) not in self._made:
            self._made[index] = self._make(index)
        return self._made[index]


def layouts_of(first_fit: Element) -> Layouts | tuple[Element, ...]:
    children, lazy = first_fit.children, first_fit.tagged(LAYOUTS)
    layouts = lazy[0].attrs[LAYOUTS] if lazy else children
    if not layouts or (lazy and children[1:]):
        fix = "Give it one or more <layout>s, or one call of layouts() and nothing else."
        raise InputError(Problem(first_fit.source, "this <first-fit> cannot choose", fix))
    return layouts
