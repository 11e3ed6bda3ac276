"""What a table holds, and the words that may head it. A game supplies its own words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal, get_args, get_origin

from playaids.loading.formats.nodes import folded

GENERAL = ("name", "names", "item", "items", "result", "results", "entry", "text")
WEIGHTS = ("weight", "qty", "quantity", "copies", "weights", "qty.")


def heading(cell: str) -> str:
    """A cell as headings are compared: "First Name:" and "First name (d6)" are firstname."""
    return folded(re.sub(r"(?<=\w)\s*\([^()]*\)$", "", cell[:80].strip(" \t#*=:[]")))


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
        words = [folded(word) for word in (self.name, *self.synonyms)]
        return [form for word in words for form in (word, word.removesuffix("s"), f"{word}s")]

    @cached_property
    def headings(self) -> list[str]:
        """What the column of entries may be called, the best first."""
        return [*self.own_headings, folded(self.columns[0]), *GENERAL]

    def is_own(self, cell: str) -> bool:
        return heading(cell) in self.own_headings

    def is_group(self, cell: str) -> bool:
        noun = re.escape(folded(self.name).removesuffix("s"))
        return re.sub(rf"(['’]s?)?((first|given)?{noun}s?)?$", "", heading(cell)) in self._groups

    def is_neighbour(self, cell: str) -> bool:
        return heading(cell).removesuffix("s") in self._neighbours

    def is_named_in(self, cells: Sequence[str]) -> bool:
        """Whether the cells head this table. One group's word, such as "female", is not enough."""
        named = any(heading(cell) in self.headings or folded(cell) in WEIGHTS for cell in cells)
        return named or len({heading(cell) for cell in cells if self.is_group(cell)}) > 1

    def is_like_a_title(self, text: str) -> bool:
        words = re.findall(r"\w+", text[:200].casefold())
        return any(word in self.headings or word in ("table", "list") for word in words)

    @cached_property
    def _groups(self) -> set[str]:
        return {folded(word) + plural for word in self.groups for plural in ("", "s")}

    @cached_property
    def _neighbours(self) -> set[str]:
        return {folded(word).removesuffix("s") for word in self.neighbours}
