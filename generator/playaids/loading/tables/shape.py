"""The table that a game asks for: what an entry is, and what its column may be headed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from playaids.loading.tables.words import forms, heading, is_headed, words

COUNTS = ("weight", "quantity", "copies")
"""The kinds of heading whose column says how often, unless the table is of things."""


def key_of(title: str) -> str:
    """A heading as a row's key: "Trade goods" is trade_goods."""
    return "_".join(title.lower().split())


@dataclass(frozen=True)
class TableShape:
    name: str
    entry: Any = str
    """Text, or a dataclass whose first field is the entry's name."""
    synonyms: Sequence[str] = ()
    """Other headings for its column, the best first."""
    groups: Sequence[str] = ()
    """Headings of columns or sections that each hold a part of it."""
    neighbours: Sequence[str] = ()
    """Headings of the other tables that may share its file."""
    defaults: Mapping[str, str] = field(default_factory=dict)
    """What a field counts as, with a warning, where the table does not give it."""
    weighted: bool = True
    cells: Sequence[str] = ()
    """The keys of other columns that are read, and so are not spare."""
    of_things: bool = False
    """Whether a weight or a quantity may describe an entry, and not say how often it comes."""
    is_dealt: bool = True
    """False for a table that is only printed, in which "Roll twice" is an entry like any other."""

    def is_read(self, title: str) -> bool:
        return key_of(title) in self.cells

    @cached_property
    def columns(self) -> list[str]:
        return [each.name for each in fields(self.entry)] if is_dataclass(self.entry) else ["name"]

    @cached_property
    def choices(self) -> Sequence[str]:
        """What a list may give after each name, where the only other field is a choice."""
        kind = fields(self.entry)[1].type if len(self.columns) == 2 else None
        return get_args(kind) if get_origin(kind) is Literal else ()

    @cached_property
    def own_headings(self) -> list[str]:
        return forms([self.name, *self.synonyms])

    @cached_property
    def headings(self) -> list[str]:
        """What the column of entries may be called, the best first."""
        return [*self.own_headings, heading(self.columns[0]), *forms(words("entry"))]

    def is_own(self, cell: str) -> bool:
        return heading(cell) in self.own_headings

    def is_group(self, cell: str) -> bool:
        return bool(self.groups) and self._noun.sub("", heading(cell)) in self._groups

    def is_neighbour(self, cell: str) -> bool:
        return heading(cell) in self._neighbours

    def is_label(self, cell: str) -> bool:
        return self.is_own(cell) or self.is_group(cell) or self.is_neighbour(cell)

    def is_named_in(self, cells: Sequence[str]) -> bool:
        """Whether the cells head this table. One group's word, such as "female", is not enough."""
        named = any(heading(x) in self.headings or is_headed(x, *COUNTS, "often") for x in cells)
        return named or len({heading(cell) for cell in cells if self.is_group(cell)}) > 1

    @cached_property
    def _noun(self) -> re.Pattern[str]:
        noun = re.escape(heading(self.name).removesuffix("s"))
        return re.compile(rf"(['’]s?)?((first|given)?{noun}s?)?$")

    @cached_property
    def _groups(self) -> set[str]:
        return {*forms(self.groups)}

    @cached_property
    def _neighbours(self) -> set[str]:
        return {*forms(self.neighbours)} - {*self.own_headings}
