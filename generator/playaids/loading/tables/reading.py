"""How one file or list is read: what was asked for, and what was found, guessed and skipped."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playaids.loading.formats.delimited import UNREADABLE
from playaids.loading.formats.nodes import Node
from playaids.loading.tables.shape import TableShape
from playaids.problems import InputError, Place, Problem, Report

ELSEWHERE = "another table"
SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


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
