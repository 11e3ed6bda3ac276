"""How a table is read: the shape that a game asks for, and what was found, guessed and skipped."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args, get_origin

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.nodes import Node, folded
from playaids.problems import InputError, Place, Problem, Report

GENERAL = ("name", "names", "item", "items", "result", "results", "entry", "text")
WEIGHTS = ("weight", "qty", "quantity", "copies", "weights", "qty.")
ELSEWHERE = "another table"
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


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


class Draft(NamedTuple):
    """An entry before it is decoded, with its roll and weight as they were typed."""

    node: Node
    roll: str = ""
    weight: str = ""


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Reading:
    shape: TableShape
    place: Place
    """The file, or the line of a list in the settings."""
    report: Report
    wanted: str = ""
    """The setting's `column`."""
    use_weights: bool = True
    typed_path: str = ""
    entries: int = 0
    columns: list[str] = field(default_factory=list)
    weights: str = ""
    """Where they came from, in words."""
    die: str = ""
    guesses: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @property
    def weighs(self) -> bool:
        return self.use_weights and self.shape.weighted

    def at(self, line: int | None) -> Place:
        return Place(self.place.file, line)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, " ".join(text.replace(UNREADABLE, "").split()), reason))

    def skipped_above(self, line: int) -> list[str]:
        """The texts skipped above a line, nearest first. One may name the table's die."""
        above = sorted((each for each in self.skipped if each.line < line), reverse=True)
        return [each.text for each in above if each.reason != ELSEWHERE]

    def guess(self, line: int | None, message: str, fix: str) -> None:
        self.guesses.append(message)
        self.report.warn(self.at(line), message, fix)

    def refusal(self, line: int | None, message: str, fix: str) -> InputError:
        return InputError(Problem(self.at(line), message, fix))

    def setting(self, option: str) -> str:
        """The line to type in the settings."""
        path = self.typed_path or self.place.file.name
        path = f'"{path}"' if re.search(r"[,:#\[\]{}]", path) else path
        return f"{self.shape.name}: {{file: {path}, {option}}}"

    def is_spoilt(self, cells: Sequence[str], line: int) -> bool:
        """Reports a cell that a spreadsheet has made something else of."""
        for cell in cells:
            if cell[:1] == UNREADABLE or SPREADSHEET_ERROR.fullmatch(cell):
                fix = "Format the column as Text, and type the entry again."
                self.report.error(self.at(line), f"the cell holds {cell.lstrip(UNREADABLE)}", fix)
                return True
        return False
